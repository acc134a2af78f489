//! What each key means, where.

use super::action::{Command, Focus};
use super::state::Widget;
use crate::explain::Direction;
use crate::tree::Side;

impl Widget {
    /// False leaves the key to the browser.
    pub(super) fn key(&mut self, chord: &str, focus: Focus) -> bool {
        let is_stepping = self.explanation().is_some_and(|explanation| explanation.trace().is_some());
        let command = match (chord, focus) {
            (_, Focus::Field) => return false,
            ("Ctrl+z", _) if self.settings().offers_editor() => Command::Undo,
            ("Ctrl+Shift+z" | "Ctrl+y", _) if self.settings().offers_editor() => Command::Redo,
            (_, Focus::TextBox) | (" ", Focus::Button) => return false,
            ("ArrowLeft", _) if is_stepping => Command::StepBack,
            ("ArrowRight", _) if is_stepping => Command::StepForward,
            ("Home", _) if is_stepping => Command::FirstStep,
            ("End", _) if is_stepping => Command::LastStep,
            (" ", _) if is_stepping => Command::Run,
            // A presenter's clicker. At either end the key is left to the slides.
            ("PageUp", _) => return is_stepping && self.press(Command::StepBack),
            ("PageDown", _) => return is_stepping && self.press(Command::StepForward),
            (_, Focus::Picture) => return self.key_in_picture(chord),
            _ => return false,
        };
        // The key is taken even while its command is not allowed, or else the page would scroll.
        self.press(command);
        true
    }

    fn key_in_picture(&mut self, chord: &str) -> bool {
        let (Some(cursor), is_editing) = (self.cursor(), self.editor.is_editing) else { return false };
        match chord {
            "ArrowUp" => self.move_cursor(Direction::Up),
            "ArrowDown" => self.move_cursor(Direction::Down),
            "ArrowLeft" | "Shift+ArrowLeft" => self.move_cursor(Direction::Along(Side::Left)),
            "ArrowRight" | "Shift+ArrowRight" => self.move_cursor(Direction::Along(Side::Right)),
            "Enter" | " " => {
                self.interaction.cursor = Some(cursor);
                self.pick(cursor);
            }
            "+" | "=" => self.zoom(2.0),
            "-" => self.zoom(0.5),
            "0" => _ = self.press(Command::Fit),
            "l" | "r" if is_editing => {
                self.add_child(cursor, if chord == "l" { Side::Left } else { Side::Right });
                // Unlike a click, a key leaves the cursor where it is, ready for the other child.
                self.interaction.cursor = Some(cursor);
            }
            "s" if is_editing => self.swap_sides(cursor),
            "Delete" | "Backspace" if is_editing => self.remove_subtree(cursor),
            _ => return false,
        }
        true
    }

    fn move_cursor(&mut self, direction: Direction) {
        let Some((node, board)) = self.node(self.cursor()).zip(self.board.as_ref()) else { return };
        self.interaction.cursor =
            Some(board.tree().value(board.diagram.neighbour(node, direction).unwrap_or(node)));
        self.reveal(self.interaction.cursor);
    }

    /// Where the cursor is, or else where it last was, or else the node that the picture is about.
    pub(super) fn cursor(&self) -> Option<i32> {
        let board = self.board.as_ref()?;
        let node = self.node(self.interaction.cursor).or(self.node(self.interaction.resume_at));
        Some(board.tree().value(node.unwrap_or(board.explanation().focus())))
    }

    /// Says whether the cursor moved.
    pub(super) fn focus(&mut self, has_focus: bool) -> bool {
        let cursor = self.cursor().filter(|_| has_focus || self.editor.is_editing);
        if cursor == self.interaction.cursor {
            return false;
        }
        self.interaction.resume_at = self.interaction.cursor.or(self.interaction.resume_at);
        self.interaction.cursor = cursor;
        self.reveal(cursor);
        true
    }
}
