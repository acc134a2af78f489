//! What each button does. `view::allowed` says when it may.

use super::action::Command;
use super::diagnosis::Diagnosis;
use super::editor::{Edit, Remark, tools};
use super::state::Widget;
use super::view::{CheckRequest, Section};
use crate::explain::{Hint, Mode, Move};
use crate::notation;
use crate::solver::{Trace, puzzle};
use crate::tree::Side;

impl Widget {
    /// False if the command is not allowed.
    pub(super) fn press(&mut self, command: Command) -> bool {
        if !self.allowed.contains(&command) {
            return false;
        }
        let step = self.session.step();
        let zoom = if self.board.has_wedges() { 3.0 } else { 1.6 };
        let cursor = self.pointer.cursor().unwrap_or_default();
        match command {
            Command::UndoMove => self.play(Move::Undo),
            Command::RedoMove => self.session.redo_move(),
            Command::Restart => self.play(Move::Restart),
            Command::Hint => self.hint(),
            Command::PlayOut => self.play(Move::PlayOut),

            Command::FirstStep => self.run.go_to_step(&mut self.session, 0),
            Command::StepBack => self.run.go_to_step(&mut self.session, step - 1),
            Command::StepForward => self.run.go_to_step(&mut self.session, step + 1),
            Command::LastStep => self.run.go_to_step(&mut self.session, u32::MAX),
            Command::JumpToX => self.jump_to_x(),
            Command::Run => self.run.toggle(&mut self.session),
            Command::CopyCode => self.feedback.effects.copy = Some(self.settings().code.source()),

            Command::Quiz => {
                let (tree, x) = puzzle(self.rng.u64(..));
                let x = tree.value(x);
                self.session.visit_puzzle(tree, x);
                self.feedback.effects.reveal = Some(Section::Body);
            }
            Command::NoneWins => self.play(Move::NoneWins),
            Command::Retry => {
                self.session.retry(self.board.explanation().is_some_and(|it| !it.hides_answer()))
            }
            Command::ShowAnswer => self.show_answer(),
            Command::EndQuiz => self.end_quiz(),
            Command::Return => self.session.return_from_detour(),
            Command::Mistakes => self.session.toggle_mistakes(),
            Command::ShowStep => self.show_step(),
            Command::Check => {
                let solution = if let Some(Remark::Solution(text)) = self.editor.remark() {
                    Some(text.clone())
                } else {
                    None
                };
                self.feedback.effects.check = Some(CheckRequest { solution });
            }

            Command::ZoomIn => self.zoom(zoom),
            Command::ZoomOut => self.zoom(1.0 / zoom),
            // The camera never zooms out beyond the whole tree.
            Command::Fit => self.zoom(0.0),

            Command::Edit => self.toggle_editing(),
            Command::AddLeft => self.edit(cursor, Edit::Add(Side::Left)),
            Command::AddRight => self.edit(cursor, Edit::Add(Side::Right)),
            Command::Swap => self.edit(cursor, Edit::Swap),
            Command::Remove => self.edit(cursor, Edit::Remove),
            Command::Undo => self.session.undo(),
            Command::Redo => self.session.redo(),
            Command::Tools => {
                self.editor.toggle_tools();
                self.feedback.effects.reveal = Some(Section::Editor);
            }
            Command::EarlierCase => tools::move_to_case(&mut self.session, -1),
            Command::LaterCase => tools::move_to_case(&mut self.session, 1),
            Command::Renumber => {
                self.pointer.select(tools::renumber(&mut self.session, self.pointer.cursor()))
            }
            Command::WriteGap => tools::write_gap(&mut self.session),
            Command::WholeText => self.editor.text_box.show_whole(self.session.document()),
            Command::CopyTestcase => {
                self.feedback.effects.copy =
                    self.session.tree_and_x().map(|(tree, x)| notation::testcase(tree, x));
            }
        }
        true
    }

    fn hint(&mut self) {
        self.session.next_hint();
        self.follow_session();
        self.feedback.forget_rejection();
        self.feedback.ask_to_speak();
        if self.session.position().hint == Hint::Counts {
            self.board.reveal(self.board.explanation().and_then(|it| Some(it.tree().value(it.best_move()?))));
        }
    }

    fn show_answer(&mut self) {
        if self.session.show_answer().is_ok() {
            self.replay_answer();
            self.feedback.ask_to_speak();
        }
    }

    /// To the step that records x's two counts.
    fn jump_to_x(&mut self) {
        let step = self.session.tree_and_x().map_or(0, |(tree, x)| Trace::record(tree, x).leaves(x));
        self.run.go_to_step(&mut self.session, step);
    }

    /// To the step at which the reader's counts, or their comparison, went wrong.
    fn show_step(&mut self) {
        let are_counts_right = Diagnosis::of(&self.session).is_some_and(|it| it.are_counts_right());
        self.session.choose_mode(Mode::Steps);
        if are_counts_right {
            self.run.go_to_step(&mut self.session, u32::MAX);
        } else {
            self.jump_to_x();
        }
    }

    fn end_quiz(&mut self) {
        self.session.return_from_detour();
        if self.settings().predict {
            self.session.choose_mode(self.settings().mode);
        }
    }

    fn toggle_editing(&mut self) {
        let starts = !self.editor.is_editing();
        if starts && !self.settings().is_counting() {
            self.session.choose_mode(Mode::Regions);
        }
        self.editor.set_editing(starts);
        self.pointer.lift();
        self.pointer.select(if starts { self.settings().x } else { None });
        self.feedback.effects.reveal = starts.then_some(Section::Editing);
    }
}
