//! The sentences about a result, which every mode shares.

use super::words::{Outcome, Sentence};
use crate::solver::{Score, Solution};
use crate::tree::Tree;

pub(super) fn outcome(tree: &Tree, blue: u32) -> Outcome {
    Score::with_blue(blue, tree).into()
}

pub(super) fn sentence(tree: &Tree, solution: &Solution) -> Sentence {
    Sentence::Verdict(outcome(tree, solution.blue()), solution.best_y.map(|y| tree.value(y)))
}

pub(super) fn reason(tree: &Tree, solution: &Solution) -> Sentence {
    let Solution { winner, best_y: Some(_), .. } = *solution else { return Sentence::AllEmpty };
    Sentence::Reason { largest: solution.largest(), size: solution.blue(), n: tree.size(), winner }
}
