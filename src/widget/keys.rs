//! What each key means, where.

use super::action::{Command, Focus};
use super::state::Widget;
use crate::explain::diagram::Direction;
use crate::tree::Side;

impl Widget {
    /// `None` leaves the key to the browser.
    pub(super) fn key(&mut self, chord: &str, focus: Focus) -> Option<()> {
        let is_stepping = self.board.as_ref().is_some_and(|board| board.explanation().trace().is_some());
        let command = match (chord, focus) {
            (_, Focus::Field) => return None,
            ("Ctrl+z", _) if self.offers_editor() => Command::Undo,
            ("Ctrl+Shift+z" | "Ctrl+y", _) if self.offers_editor() => Command::Redo,
            (_, Focus::TextBox) | (" ", Focus::Button) => return None,
            ("ArrowLeft", _) if is_stepping => Command::StepBack,
            ("ArrowRight", _) if is_stepping => Command::StepForward,
            ("Home", _) if is_stepping => Command::FirstStep,
            ("End", _) if is_stepping => Command::LastStep,
            (" ", _) if is_stepping => Command::Run,
            (_, Focus::Picture) => return self.key_in_picture(chord),
            _ => return None,
        };
        // A key that means something is taken even while that is not allowed, lest the page scroll.
        self.press(command);
        Some(())
    }

    fn key_in_picture(&mut self, chord: &str) -> Option<()> {
        let (cursor, is_editing) = (self.cursor()?, self.reader.is_editing);
        match chord {
            "ArrowUp" => self.move_cursor(Direction::Up),
            "ArrowDown" => self.move_cursor(Direction::Down),
            "ArrowLeft" | "Shift+ArrowLeft" => self.move_cursor(Direction::Along(Side::Left)),
            "ArrowRight" | "Shift+ArrowRight" => self.move_cursor(Direction::Along(Side::Right)),
            "Enter" | " " => {
                self.reader.cursor = Some(cursor);
                self.pick(cursor);
                None
            }
            "+" | "=" => self.zoom(2.0),
            "-" => self.zoom(0.5),
            "0" => self.press(Command::Fit),
            "l" | "r" if is_editing => {
                self.add_child(cursor, if chord == "l" { Side::Left } else { Side::Right });
                // Unlike a click, a key leaves the cursor where it is, ready for the other child.
                self.reader.cursor = Some(cursor);
                None
            }
            "s" if is_editing => self.swap_sides(),
            "Delete" | "Backspace" if is_editing => self.remove_subtree(),
            _ => return None,
        };
        Some(())
    }

    fn move_cursor(&mut self, direction: Direction) -> Option<()> {
        let node = self.node(self.cursor())?;
        let board = self.board.as_mut()?;
        let next = board.diagram.neighbour(node, direction).unwrap_or(node);
        board.diagram.reveal(next);
        self.reader.cursor = Some(board.tree().value(next));
        Some(())
    }

    /// Where the cursor is, or else where it last was, or else the node that the picture is about.
    pub(super) fn cursor(&self) -> Option<i32> {
        let board = self.board.as_ref()?;
        let node = self.node(self.reader.cursor).or(self.node(self.reader.resume_at));
        Some(board.tree().value(node.unwrap_or(board.explanation().focus())))
    }

    pub(super) fn focus(&mut self, has_focus: bool) -> Option<()> {
        let cursor = if has_focus || self.reader.is_editing { self.cursor() } else { None };
        if cursor == self.reader.cursor {
            return None;
        }
        self.reader.resume_at = self.reader.cursor.or(self.reader.resume_at);
        self.reader.cursor = cursor;
        if let Some((node, board)) = self.node(cursor).zip(self.board.as_mut()) {
            board.diagram.reveal(node);
        }
        Some(())
    }
}
