//! Help with a question or a game: hints, another try, and the answer.

use super::Session;
use crate::explain::{CountQuestion, Hint, Move, Presenter, StateError};
use crate::solver::{Winner, regions};
use crate::tree::Region;

impl Session {
    /// How the settings and the reader's progress have the position shown.
    pub fn presenter(&self) -> Presenter {
        Presenter {
            hint: self.position.hint,
            chose_x: self.case.played_x.is_some() && self.case.played_x == self.settings().x,
            count_question: self.count_question(),
            ..self.settings().presenter()
        }
    }

    pub fn ask_for_counts(&mut self) {
        self.case.asks_counts = true;
    }

    pub fn count_question(&self) -> Option<CountQuestion> {
        if !self.case.asks_counts || !self.settings().is_counting() {
            return None;
        }
        let is_solved = self.submission().counts == self.right_counts()?;
        Some(if is_solved { CountQuestion::Solved } else { CountQuestion::Open })
    }

    /// After a wrong answer, it also opens the question again.
    pub fn next_hint(&mut self) {
        let hint = self.position.hint.next();
        if self.settings().state().is_question() && self.settings().y.is_some() {
            self.change(|settings| settings.answer(None));
        }
        self.position.hint = hint;
    }

    /// Opens the question again. Hints stay for another try, but not once it has been solved.
    pub fn retry(&mut self, is_solved: bool) {
        let hint = if is_solved { Hint::None } else { self.position.hint };
        self.change(|settings| settings.answer(None));
        self.position.hint = hint;
    }

    /// Gives the right answer, or plays the game out, in the reader's place.
    pub fn show_answer(&mut self) -> Result<(), StateError> {
        if self.settings().state().is_game() {
            return self.play(Move::PlayOut);
        }
        if self.count_question().is_some() {
            self.set_counts(self.right_counts().unwrap_or_default());
        } else if let Some((tree, x)) = self.tree_and_x() {
            let solution = regions::solve(tree, x);
            self.play(match solution.best_y {
                Some(y) if solution.winner == Winner::Blue => Move::Pick(tree.value(y)),
                _ => Move::NoneWins,
            })?;
        }
        self.position.hint = Hint::Answer;
        Ok(())
    }

    fn right_counts(&self) -> Option<super::Counts> {
        let (tree, x) = self.tree_and_x()?;
        let solution = regions::solve(tree, x);
        Some(Region::ALL.map(|region| Some(solution.count(region) as i32)))
    }
}
