//! Making a tree the widget's own, and going back to an earlier one.

use super::history::Work;
use crate::notation::Case;
use crate::widget::board::{Board, Source};
use crate::widget::highlight::unknown_highlight;
use crate::widget::settings::{Name, Settings};
use crate::widget::state::{TreeText, Widget};
use crate::widget::view::Spot;

/// The settings that belong to a piece of work. The others are the host's, or matters of taste.
const POSITION: [Name; 9] = [
    Name::X,
    Name::Mode,
    Name::Overlay,
    Name::Predict,
    Name::Side,
    Name::Y,
    Name::Moves,
    Name::Step,
    Name::Searched,
];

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
        case: Case,
        source: Option<Source>,
        viewpoint: Viewpoint,
        position: impl FnOnce(&mut Settings),
    ) {
        let tree = &case.reading.tree;
        let stored = Source::stored(tree);
        self.change(|settings| {
            (settings.tree, settings.notation) = (stored.text.clone(), stored.notation);
            position(settings);
            if unknown_highlight(tree, settings).is_some() {
                settings.highlight = None;
            }
        });
        let source = source.unwrap_or(stored);
        self.text_box.hold(source.clone(), None);
        self.text_box.complaint = None;
        (self.good, self.tree_text, self.screen.flight) = (Some(source), TreeText::Stored, None);
        self.board = Some(match self.board.take() {
            Some(board) if board.tree() == tree => Board { case, ..board },
            earlier => {
                self.tree_id += 1;
                let earlier = earlier.map(|board| board.diagram).filter(|_| viewpoint == Viewpoint::Kept);
                Board::new(case, self.settings().state(), self.screen.window, earlier)
            }
        });
    }

    /// Shows a refusal under the box. The text and the picture stay.
    pub(in crate::widget) fn complain(&mut self, message: String) {
        self.text_box.complaint = Some(message);
        self.news.reveal = Some(Spot::Editor);
    }

    pub(in crate::widget) fn work(&self) -> Work {
        let settings = Settings { x: self.x(), ..self.settings().clone() };
        let draft = Some(self.text_box.source.clone()).filter(|draft| Some(draft) != self.good.as_ref());
        Work { good: self.good.clone(), draft, position: POSITION.map(|name| settings.write(name)).into() }
    }

    /// Keeps the present work for undo, as the reader is about to change it.
    pub(in crate::widget) fn record(&mut self) {
        self.history.record(self.work());
        if let Some(detour) = &mut self.detour {
            detour.is_touched = true;
        }
    }

    pub(in crate::widget) fn undo(&mut self) -> Option<()> {
        let (x, (work, keeps_x)) = (self.x(), self.history.undo(self.work())?);
        self.resume(work, Viewpoint::Kept);
        if keeps_x && self.node(x).is_some() && x != self.x() {
            self.change(|settings| settings.start_at(x));
        }
        Some(())
    }

    pub(in crate::widget) fn redo(&mut self) -> Option<()> {
        let work = self.history.redo(self.work())?;
        self.resume(work, Viewpoint::Kept);
        Some(())
    }

    pub(super) fn resume(&mut self, Work { good, draft, position }: Work, viewpoint: Viewpoint) {
        // Outside editing, the other tree may be nothing like this one.
        let viewpoint = if self.reader.is_editing { viewpoint } else { Viewpoint::Whole };
        self.make_room_for(good.as_ref().map_or(0, |good| good.text.len()));
        if let Some(Ok(case)) = good.as_ref().map(|good| good.read(true)) {
            self.adopt(case, good, viewpoint, |settings| {
                position.iter().for_each(|it| _ = settings.read(it))
            });
        }
        if let Some(draft) = draft {
            let problem = draft.read(false).err();
            self.text_box.hold(draft, problem);
        }
    }
}
