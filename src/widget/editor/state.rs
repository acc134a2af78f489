//! What the editor holds. Only this folder touches its history and its detour.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::history::{History, Snapshot};
use super::text_box::TextBox;
use crate::notation::{ParseError, Reading};
use crate::widget::board::Source;
use crate::widget::settings::{Scope, Settings};

#[derive(Default)]
pub(crate) struct Editor {
    pub(in crate::widget) text_box: TextBox,
    /// What the board was read from.
    pub(super) last_valid_source: Option<Source>,
    pub(super) history: History,
    pub(super) detour: Option<Detour>,
    /// An error that is not about the text, such as a file that cannot be read.
    pub other_error: Option<String>,
    /// Whether the tree is being edited on the picture.
    pub is_editing: bool,
    pub(super) shows_tools: bool,
}

/// Another tree takes the board for a while. The reader's own work waits until they return.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Detour {
    pub home: Snapshot,
    pub kind: DetourKind,
    /// The reader has changed the visiting tree, which makes it their work too.
    pub is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DetourKind {
    /// A quiz, or the smallest case of a mistake.
    Case,
    /// A link or a lesson that the page followed.
    Link,
}

impl Editor {
    /// The whole text, of which the box may show only a part.
    pub fn text(&self) -> &str {
        &self.text_box.source.text
    }

    pub fn detour(&self) -> Option<DetourKind> {
        self.detour.as_ref().map(|detour| detour.kind)
    }

    pub fn forget_detour(&mut self) {
        self.detour = None;
    }

    pub(in crate::widget) fn last_valid_case(&self) -> Option<Reading> {
        self.last_valid_source.as_ref()?.read(true).ok()
    }

    /// Puts a text into the box. Without an error, it is also what the board is read from.
    pub(in crate::widget) fn hold(&mut self, source: Source, error: Option<ParseError>) {
        if error.is_none() {
            self.last_valid_source = Some(source.clone());
        }
        self.text_box.hold(source, error);
    }

    /// Frees the texts.
    pub fn clear(&mut self) {
        self.text_box = TextBox::default();
        self.last_valid_source = None;
    }

    pub fn show_whole_text(&mut self) {
        self.text_box.part = 0..self.text().len();
    }

    /// The reader has left the box, so the text must now be complete.
    pub fn finish_writing(&mut self) {
        let text_box = &mut self.text_box;
        if std::mem::take(&mut text_box.is_typing) {
            text_box.error = text_box.source.read(false).err();
            text_box.error_deferred = false;
        }
    }

    /// The reader is about to pick another x. A game that they have begun is kept for undo.
    pub fn note_new_x(&mut self, settings: &Settings) {
        self.history.keeps_x = self.history.was_edit;
        if settings.y.is_some() {
            self.history.record(self.snapshot(settings));
        }
    }

    /// The texts, with the reader's position.
    pub(super) fn snapshot(&self, settings: &Settings) -> Snapshot {
        let settings = settings.write_all(Scope::Position);
        Snapshot { source: self.last_valid_source.clone(), draft: self.draft(), settings }
    }

    /// What the box holds, where that is not what the board was read from.
    pub(super) fn draft(&self) -> Option<Source> {
        Some(self.text_box.source.clone()).filter(|draft| Some(draft) != self.last_valid_source.as_ref())
    }

    pub(super) fn hold_draft(&mut self, draft: Option<Source>) {
        let Some(draft) = draft else { return };
        let error = draft.read(false).err();
        self.text_box.hold(draft, error);
    }
}
