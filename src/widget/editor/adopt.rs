//! Making a tree the widget's own, and going back to an earlier one.

use super::history::Snapshot;
use super::state::DetourKind;
use crate::notation::Reading;
use crate::widget::board::{Board, Source};
use crate::widget::settings::{Name, Settings};
use crate::widget::state::{TreeText, Widget};
use crate::widget::view::Section;

/// Where a new tree is seen from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Viewpoint {
    Whole,
    /// The reader's zoom and place stay.
    Kept,
}

impl Widget {
    /// Puts a tree on the board and into the settings. Without a source, the box gets its stored form.
    pub(super) fn adopt(
        &mut self,
        case: Reading,
        source: Option<Source>,
        viewpoint: Viewpoint,
        position: impl FnOnce(&mut Settings),
    ) {
        let tree = &case.tree;
        let stored = Source::stored(tree);
        self.change(|settings| {
            stored.write_to(settings);
            position(settings);
            if settings.unknown_highlight(tree).is_some() {
                settings.reset(Name::Highlight);
            }
        });
        self.editor.hold(source.unwrap_or(stored), None);
        self.editor.other_error = None;
        self.interaction.text_lacks_x = false;
        self.tree_text = TreeText::Stored;
        self.board = Some(match self.board.take() {
            Some(mut board) if board.tree() == tree => {
                board.case = case;
                board
            }
            earlier => {
                self.tree_id += 1;
                let earlier = earlier.map(|board| board.diagram).filter(|_| viewpoint == Viewpoint::Kept);
                Board::new(case, self.settings().state(), self.window, earlier)
            }
        });
    }

    /// Shows an error under the box. The text and the picture stay.
    pub fn show_editor_error(&mut self, message: String) {
        self.editor.other_error = Some(message);
        self.effects.reveal = Some(Section::Editor);
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        self.editor.snapshot(&self.effective_settings())
    }

    /// Keeps the present work for undo, as the reader is about to change it.
    pub fn record(&mut self) {
        if self.editor.detour() == Some(DetourKind::Link) {
            self.abandon_detour();
        }
        self.editor.history.record(self.snapshot());
        if let Some(detour) = &mut self.editor.detour {
            detour.is_changed = true;
        }
    }

    pub fn undo(&mut self) {
        let x = self.x();
        let Some((work, keeps_x)) = self.editor.history.undo(self.snapshot()) else { return };
        self.resume(work, Viewpoint::Kept);
        if keeps_x && self.node(x).is_some() && x != self.x() {
            self.change(|settings| settings.start_at(x));
        }
    }

    pub fn redo(&mut self) {
        if let Some(work) = self.editor.history.redo(self.snapshot()) {
            self.resume(work, Viewpoint::Kept);
        }
    }

    pub(super) fn resume(&mut self, work: Snapshot, viewpoint: Viewpoint) {
        let Snapshot { source, draft, settings: saved } = work;
        // Outside editing, the other tree may be nothing like this one.
        let viewpoint = if self.editor.is_editing { viewpoint } else { Viewpoint::Whole };
        source.as_ref().inspect(|source| self.make_room_for(source));
        let restore = |settings: &mut Settings| saved.iter().for_each(|it| _ = settings.read(it));
        match source.as_ref().map(|source| source.read(true)) {
            Some(Ok(case)) => self.adopt(case, source, viewpoint, restore),
            _ => self.change(restore),
        }
        self.editor.hold_draft(draft);
    }
}
