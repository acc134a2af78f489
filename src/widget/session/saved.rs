//! A session as plain data, which the page keeps in its history and an element while it is out of the document.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::history::{Detour, History, Snapshot};
use super::{Origin, Parsed, Session, Source};
use crate::explain::Hint;
use crate::widget::settings::{Name, Setting, TrackedSettings};

/// This much of undo is kept, since a page saves after every action.
const HISTORY_BYTES: usize = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(type = "object")]
pub(crate) struct Saved {
    /// With every setting, and not only the position.
    work: Snapshot,
    replaced: Vec<Setting>,
    /// Left out where it is the text of `work`.
    authors_text: Option<Source>,
    hint: Hint,
    history: History,
    detour: Option<Detour>,
}

impl Session {
    pub fn save(&self) -> Saved {
        let authors_text = self.cues.authors_text();
        Saved {
            work: Snapshot { settings: self.settings.texts(), ..self.snapshot() },
            replaced: self.settings.replaced().into(),
            authors_text: (authors_text != self.document.current().source()).then(|| authors_text.clone()),
            hint: self.position.hint,
            history: self.history.abridged(HISTORY_BYTES),
            detour: self.detour.clone(),
        }
    }

    /// Becomes a saved session. False, and no change, if its tree no longer reads.
    ///
    /// A widget that is already in a page `keeps_lang`, since the page decides that.
    pub fn reopen(&mut self, saved: Saved, keeps_lang: bool) -> bool {
        let Saved { work, replaced, authors_text, hint, history, detour } = saved;
        let good = work.good.map(|source| self.document.parse(source));
        if good.as_ref().is_some_and(|text| text.reading().is_none()) {
            return false;
        }
        self.document.clear();
        for text in good.into_iter().chain(work.broken.map(Parsed::new)) {
            self.document.replace(text);
        }
        let lang = self.settings().write(Name::Lang);
        self.settings = TrackedSettings::restored(work.settings, replaced);
        if keeps_lang {
            self.settings.set(lang);
        }
        self.case = work.case;
        self.history = history;
        self.detour = detour;
        self.cues.start_from(authors_text.unwrap_or_else(|| self.document.current().source().clone()));
        self.begin_position();
        self.position.hint = hint;
        self.changes.tree = Some(Origin::Host);
        self.changes.tree_attribute = Some(self.document.attribute().text);
        true
    }
}
