//! What the reader does within the modes: picks, moves, hints, steps and the search.

use std::mem;

use super::board::Source;
use super::error::CodedError;
use super::run::search_for;
use super::state::{HintStage, TreeText, Widget};
use crate::explain::{self, Mode, Panel, Sentence, State};
use crate::solver::{Search, Trace};

/// Short enough for a click to get through, and long enough to outweigh drawing the progress.
const SLICE_MS: f64 = 30.0;

impl Widget {
    /// Leaving a question drops its answer, but a detour stays open.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        let was_asking = self.settings().is_asking();
        self.change(|settings| {
            if mem::take(&mut settings.predict) {
                settings.answer(None);
            }
            settings.mode = mode;
        });
        self.transient.has_left_quiz = was_asking;
    }

    /// A click on a node: x, y or a move, whichever is due.
    pub(super) fn pick(&mut self, value: i32) {
        let settings = self.settings();
        let is_x = settings.mode != Mode::Play && !(settings.predict && self.x().is_some());
        if is_x && settings.fixed {
            return;
        }
        self.interaction.text_lacks_x &= !is_x;
        if is_x && self.x() != Some(value) {
            self.editor.note_new_x(&self.effective_settings());
        }
        self.act(explain::Action::Pick(value));
    }

    /// Does something that the game's rules decide, or says why they forbid it.
    pub(super) fn act(&mut self, action: explain::Action) {
        let fixed_x = self.x().filter(|_| self.settings().fixed);
        let Some(board) = &mut self.board else { return };
        match board.diagram.update(|explanation| explanation.act(action)) {
            Ok(()) => {
                let game = board.explanation().state().clone();
                let game = State { x: game.x.or(fixed_x), ..game };
                self.keep_x_explicit(game.x);
                self.change(|settings| settings.set_game(game));
            }
            Err(error) => self.reject(CodedError::of_state(error, self.lang()).message),
        }
    }

    /// Before x becomes `next`. An x that only the host's text names must not come back once it is cleared.
    pub(super) fn keep_x_explicit(&mut self, next: Option<i32>) {
        let (x, Some(board)) = (self.x(), &self.board) else { return };
        self.settings.change(|settings| settings.x = x);
        if next.is_none() && self.tree_text == TreeText::FromHost && board.named_x().is_some() {
            let stored = Source::stored(board.tree());
            self.settings.change(|settings| stored.write_to(settings));
            self.tree_text = TreeText::Stored;
        }
    }

    /// Undoes or restarts, and keeps the game for redo.
    pub(super) fn take_back(&mut self, action: explain::Action) {
        let mut undone = mem::take(&mut self.transient.undone);
        undone.push(self.state());
        self.act(action);
        self.transient.undone = undone;
    }

    pub(super) fn redo_move(&mut self) {
        let mut undone = mem::take(&mut self.transient.undone);
        if let Some(game) = undone.pop() {
            self.change(|settings| settings.set_game(game));
        }
        self.transient.undone = undone;
    }

    /// Gives the idea first, and then the node.
    pub(super) fn hint(&mut self) {
        let panel = self.explanation().map(|explanation| explanation.report().panel);
        let Some(Panel::Play { hint: Some(hint), .. }) = panel else { return };
        self.transient.rejection = None;
        if self.transient.hint == HintStage::None {
            self.transient.hint = HintStage::Idea;
            self.announce(hint.idea.into());
        } else {
            self.transient.hint = HintStage::Node(hint.node);
            self.reveal(Some(hint.node));
            self.announce(self.lang().say(&[Sentence::Take(hint.node)]));
        }
    }

    /// Pans to a node if it is out of view.
    pub(super) fn reveal(&mut self, value: Option<i32>) {
        if let Some((node, board)) = self.node(value).zip(self.board.as_mut()) {
            board.diagram.reveal(node);
        }
    }

    pub(super) fn shown_step(&self) -> u32 {
        self.explanation().map_or(0, |explanation| explanation.state().step)
    }

    pub(super) fn last_step(&self) -> u32 {
        self.tree().map_or(0, Trace::last_step)
    }

    /// The step that records x's two counts.
    pub(super) fn step_at_x(&self) -> u32 {
        self.case().map_or(0, |(tree, x)| Trace::record(tree, x).leaves(x))
    }

    pub(super) fn go_to_step(&mut self, step: u32) {
        self.run.is_running = false;
        let step = step.min(self.last_step());
        self.change(|settings| settings.step = step);
    }

    pub(super) fn toggle_run(&mut self) {
        let starts = !self.run.is_running;
        if self.settings().mode == Mode::Steps && starts && self.shown_step() == self.last_step() {
            self.go_to_step(0);
        } else if self.settings().mode == Mode::BruteForce && self.settings().searched {
            self.change(|settings| settings.searched = false);
        }
        self.run.is_running = starts;
        self.run.restart_timer();
    }

    pub(super) fn tick(&mut self) {
        self.run.restart_timer();
        if let Some(shown) = self.transient.replayed_moves {
            /// A long game takes several moves in each.
            const MOST_TICKS: usize = 30;
            let moves = self.settings().moves.len();
            self.transient.replayed_moves =
                Some(shown + moves.div_ceil(MOST_TICKS)).filter(|&next| next < moves);
        }
        if mem::take(&mut self.editor.text_box.error_deferred) || !self.run.is_running {
            return;
        }
        if self.settings().mode == Mode::Steps {
            self.go_to_step(self.shown_step() + 1);
            self.run.is_running = self.settings().step < self.last_step();
        } else if self.search_slice() {
            self.run.is_running = false;
            if !self.settings().searched {
                self.change(|settings| settings.searched = true);
            }
        }
    }

    /// Searches for a moment, and says whether nothing is left to search.
    fn search_slice(&mut self) -> bool {
        let Some(board) = &mut self.board else { return true };
        let slice = |search: &mut Search| search_for(search, self.run.now, SLICE_MS);
        board.diagram.update(|it| Ok(it.search().is_none_or(slice))).unwrap_or(true)
    }
}
