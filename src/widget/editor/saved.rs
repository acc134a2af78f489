//! The reader's work as plain data, which the page keeps in its history and an element while it is out of the document.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::history::History;
use super::state::{Detour, Editor};
use crate::widget::board::{Board, Source};
use crate::widget::settings::{Name, Setting, TrackedSettings};
use crate::widget::state::{Interaction, Transient, TreeText, Widget};
use crate::widget::view::View;

/// This much of undo is kept, since a page saves after every action.
const HISTORY_BYTES: usize = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(type = "object")]
pub(crate) struct Saved {
    settings: Vec<Setting>,
    replaced: Vec<Setting>,
    tree_text: TreeText,
    /// Left out where it is what the settings say.
    last_valid_source: Option<Source>,
    draft: Option<Source>,
    history: History,
    detour: Option<Detour>,
    shows_mistakes: bool,
    text_lacks_x: bool,
}

impl Widget {
    pub fn save(&self) -> Saved {
        let given = Source::of(self.settings());
        Saved {
            settings: self.settings.texts(),
            replaced: self.settings.replaced().into(),
            tree_text: self.tree_text,
            last_valid_source: self.editor.last_valid_source.clone().filter(|source| *source != given),
            draft: self.editor.draft(),
            history: self.editor.history.abridged(HISTORY_BYTES),
            detour: self.editor.detour.clone(),
            shows_mistakes: self.interaction.shows_mistakes,
            text_lacks_x: self.interaction.text_lacks_x,
        }
    }

    /// A widget that is already in a page `keeps_lang`, since the page decides that. If the saved tree no longer
    /// reads, there is no view and no change.
    pub fn restore(&mut self, saved: Saved, keeps_lang: bool) -> Option<View> {
        let Saved { tree_text, history, detour, shows_mistakes, text_lacks_x, .. } = saved;
        let mut settings = TrackedSettings::restored(saved.settings, saved.replaced);
        if keeps_lang {
            settings.set(self.settings().write(Name::Lang));
        }
        let (given, is_wrong) = (Source::of(settings.get()), tree_text == TreeText::Wrong);
        self.make_room_for(&given);
        let mut editor = Editor { history, detour, ..Editor::default() };
        if let Some(source) = saved.last_valid_source.or((!is_wrong).then_some(given)) {
            editor.hold(source, None);
        }
        editor.hold_draft(saved.draft);
        let case = editor.last_valid_case();
        if case.is_none() && !is_wrong {
            return None;
        }
        self.board = case.map(|case| Board::new(case, settings.get().state(), self.window, None));
        self.settings = settings;
        self.editor = editor;
        self.tree_text = tree_text;
        self.tree_id += 1;
        self.interaction = Interaction { shows_mistakes, text_lacks_x, ..Interaction::default() };
        self.transient = Transient::default();
        Some(self.finish())
    }
}
