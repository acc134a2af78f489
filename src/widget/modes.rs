//! What the reader does within the modes: picks, moves, hints, steps and the search.

use super::state::{Help, Widget};
use crate::explain::words::Sentence;
use crate::explain::{Action, Mode, Panel, State};
use crate::solver::search::Search;
use crate::solver::trace::Trace;
use crate::widget::error::Failure;

/// Short enough for a click to be heard, and long enough to outweigh drawing the progress.
const SLICE_MS: f64 = 30.0;
/// About half a millisecond's worth, so that reading the clock costs nothing.
const MOVES_BETWEEN_LOOKS: u32 = 30_000;

impl Widget {
    /// Leaving a question drops its answer, but a detour stays open.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.change(|settings| {
            if settings.predict {
                (settings.predict, settings.y, settings.moves) = (false, None, Vec::new());
            }
            settings.mode = mode;
        });
    }

    /// A click on a node: x, y or a move, whichever is due.
    pub(super) fn pick(&mut self, value: i32) {
        let settings = self.settings();
        let is_x = settings.mode != Mode::Play && !(settings.predict && self.x().is_some());
        if is_x && settings.fixed {
            return;
        }
        if is_x && self.x() != Some(value) {
            self.history.note_new_x();
            if !self.settings().moves.is_empty() {
                self.record();
            }
        }
        self.act(Action::Pick(value));
    }

    /// Does something that the rules have a say in, or says why they forbid it.
    pub(super) fn act(&mut self, action: Action) {
        let kept_x = self.x().filter(|_| self.settings().fixed);
        let Some(board) = &mut self.board else { return };
        let done = board.diagram.update(|explanation| {
            explanation.act(action)?;
            match kept_x.filter(|_| explanation.state().x.is_none()) {
                Some(x) => explanation.set(State { x: Some(x), ..explanation.state().clone() }),
                None => Ok(()),
            }
        });
        match done {
            Ok(()) => {
                self.take_position();
                self.change(|_| ());
            }
            Err(error) => self.refuse(Failure::of_state(error, self.words()).message),
        }
    }

    /// Undoes or restarts, and keeps the game for redo.
    pub(super) fn take_back(&mut self, action: Action) {
        let mut undone = std::mem::take(&mut self.undone);
        undone.push(self.wanted_state());
        self.act(action);
        self.undone = undone;
    }

    pub(super) fn redo_move(&mut self) {
        let mut undone = std::mem::take(&mut self.undone);
        if let Some(State { x, y, moves, .. }) = undone.pop() {
            self.change(|settings| (settings.x, settings.y, settings.moves) = (x, y, moves));
        }
        self.undone = undone;
    }

    /// Gives the idea first, and then the node.
    pub(super) fn hint(&mut self) -> Option<()> {
        let board = self.board.as_mut()?;
        let Panel::Play { hint: Some(hint), .. } = board.explanation().summary().panel else { return None };
        self.remarks.refusal = None;
        if self.remarks.help == Help::None {
            self.remarks.help = Help::Idea;
            self.announce(hint.idea.into());
        } else {
            board.diagram.reveal(board.tree().node(hint.node).ok()?);
            self.remarks.help = Help::Node(hint.node);
            self.announce(self.words().sentence(Sentence::Take(hint.node)));
        }
        Some(())
    }

    pub(super) fn shown_step(&self) -> u32 {
        self.shown_state().map_or(0, |state| state.step)
    }

    fn last_step(&self) -> u32 {
        self.tree().map_or(0, Trace::last_step)
    }

    pub(super) fn go_to_step(&mut self, step: u32) {
        self.clock.is_running = false;
        let step = step.min(self.last_step());
        self.change(|settings| settings.step = step);
    }

    pub(super) fn toggle_run(&mut self) {
        let starts = !self.clock.is_running;
        if self.settings().mode == Mode::Steps && starts && self.shown_step() == self.last_step() {
            self.go_to_step(0);
        } else if self.settings().mode == Mode::BruteForce && self.settings().searched {
            self.change(|settings| settings.searched = false);
        }
        self.clock.is_running = starts;
        self.clock.timer_id += 1;
    }

    pub(super) fn tick(&mut self) {
        self.clock.timer_id += 1;
        if self.text_box.is_patient {
            self.text_box.is_patient = false;
        } else if self.clock.is_running && self.settings().mode == Mode::Steps {
            self.go_to_step(self.shown_step() + 1);
            self.clock.is_running = self.settings().step < self.last_step();
        } else if self.clock.is_running && self.search_one_slice() {
            self.clock.is_running = false;
            if !self.settings().searched {
                self.change(|settings| settings.searched = true);
            }
        }
    }

    /// Says whether nothing is left to search.
    fn search_one_slice(&mut self) -> bool {
        let now = self.clock.now;
        let Some(board) = &mut self.board else { return true };
        let searched = board.diagram.update(|explanation| {
            let Some(search) = explanation.search() else { return Ok(true) };
            Ok(search_until(search, now, now() + SLICE_MS))
        });
        searched.unwrap_or(true)
    }
}

/// Searches until the clock says so, and says whether the search is finished.
pub(crate) fn search_until(search: &mut Search, now: fn() -> f64, deadline: f64) -> bool {
    loop {
        search.advance(MOVES_BETWEEN_LOOKS);
        if search.is_done() || now() >= deadline {
            return search.is_done();
        }
    }
}
