//! Moves. The rules give the next position, and this keeps it, with what follows from that for undo and hints.

use std::mem;

use super::Session;
use crate::explain::{Hint, Mode, Move, State, StateError, advance};
use crate::widget::settings::Name;

impl Session {
    /// The reader makes a move, or hears why the rules forbid it.
    pub fn play(&mut self, chosen: Move) -> Result<(), StateError> {
        let Some(tree) = self.document.tree() else { return Ok(()) };
        let before = self.settings().state();
        let mut next = advance(tree, before.clone(), chosen)?;
        if self.settings().fixed && next.x != before.x {
            if !before.is_game() {
                return Ok(());
            }
            // A fixed game can be given its first x, and restarts from there.
            next = advance(tree, State { x: before.x.or(next.x), ..next }, Move::Wait)?;
        }
        self.note_x(&before, next.x);

        let earlier = mem::take(&mut self.position);
        let is_another_try = before.is_question() && next.is_question() && earlier.hint != Hint::Answer;
        self.change(|settings| settings.set_game(next));
        self.changes.awaits_reply = false;
        if is_another_try {
            self.position.hint = earlier.hint;
        } else if matches!(chosen, Move::Undo | Move::Restart) {
            self.position.undone = earlier.undone;
            self.position.undone.push(before);
        }
        Ok(())
    }

    /// Brings back the game that the last `Undo` or `Restart` left.
    pub fn redo_move(&mut self) {
        let mut undone = mem::take(&mut self.position.undone);
        if let Some(game) = undone.pop() {
            self.change(|settings| settings.set_game(game));
        }
        self.position.undone = undone;
    }

    /// For a position that came from no move, such as a link's or one in which the reader has changed sides.
    pub fn let_opponent_move(&mut self) {
        if !mem::take(&mut self.changes.awaits_reply) || self.settings().mode != Mode::Play {
            return;
        }
        // A move would overwrite the host's mistake, and with it the message.
        let is_wrong = self.document.is_attribute_wrong()
            || self.settings.invalid().any(|setting| matches!(setting.name, Name::X | Name::Y | Name::Moves));
        if !is_wrong
            && let Some(tree) = self.document.tree()
            && let Ok(next) = advance(tree, self.settings().state(), Move::Wait)
        {
            self.settings.change(|settings| settings.set_game(next));
        }
    }

    /// What follows when a move is about to leave x as this.
    fn note_x(&mut self, before: &State, x: Option<i32>) {
        if before.is_game() {
            if before.x.is_none() {
                self.case.played_x = x;
            }
            if x.is_none() {
                self.keep_x_absent();
            }
        } else if !before.is_question() {
            self.case.lacks_x = false;
            if x != before.x {
                self.record_new_x();
            }
        }
    }
}
