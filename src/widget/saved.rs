//! A widget put away, as the page keeps it in its history and an element while it is out of the document.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::board::Source;
use super::editor::{Detour, History};
use super::settings::{Ledger, Name, Setting};
use super::state::{Reader, Remarks, TreeText, Widget};
use super::view::View;

/// Undo is kept this far, since a page saves after every action.
const HISTORY_BYTES: usize = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(type = "object")]
pub(crate) struct Saved {
    settings: Vec<Setting>,
    by_reader: Vec<Name>,
    tree_text: TreeText,
    /// What the board was read from, where that is not the `tree` setting.
    good: Option<Source>,
    /// What the box holds, where that is not what the board was read from.
    draft: Option<Source>,
    history: History,
    detour: Option<Detour>,
    shows_mistakes: bool,
}

impl Widget {
    pub fn save(&self) -> Saved {
        Saved {
            settings: self.ledger.texts(),
            by_reader: self.ledger.by_reader().into(),
            tree_text: self.tree_text,
            good: self.good.clone().filter(|good| *good != self.tree_setting()),
            draft: self.work().draft,
            history: self.history.abridged(HISTORY_BYTES),
            detour: self.detour.clone(),
            shows_mistakes: self.reader.shows_mistakes,
        }
    }

    /// A widget that is already in a page `keeps_lang`, since the page decides that.
    pub fn restore(&mut self, saved: Saved, keeps_lang: bool) -> View {
        let lang = self.settings().write(Name::Lang);
        self.ledger = Ledger::restored(saved.settings, saved.by_reader);
        if keeps_lang {
            self.ledger.set(lang);
        }
        let is_good = saved.tree_text != TreeText::Wrong;
        self.good = saved.good.or_else(|| is_good.then(|| self.tree_setting()));
        let problem = saved.draft.as_ref().and_then(|draft| draft.read(false).err());
        self.text_box = Default::default();
        self.text_box.hold(saved.draft.or_else(|| self.good.clone()).unwrap_or_default(), problem);
        (self.board, self.tree_text, self.history, self.detour) =
            (None, saved.tree_text, saved.history, saved.detour);
        self.reader = Reader { shows_mistakes: saved.shows_mistakes, ..Reader::default() };
        (self.remarks, self.undone, self.screen.flight) = (Remarks::default(), Vec::new(), None);
        self.tree_id += 1;
        self.view()
    }

    pub(super) fn tree_setting(&self) -> Source {
        Source { text: self.settings().tree.clone(), notation: self.settings().notation, case: 0 }
    }
}
