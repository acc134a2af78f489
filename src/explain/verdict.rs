//! The words for regions and results, which every mode shares.

use crate::game::Score;
use crate::numbers::count;
use crate::regions::{Region, Solution, Winner};
use crate::tree::Tree;

pub(super) fn region_name(region: Region) -> &'static str {
    ["left subtree", "right subtree", "parent side"][region as usize]
}

/// `Blue wins, 8 to 3`, without a full stop.
pub(super) fn result(tree: &Tree, blue: u32) -> String {
    let score = Score::with_blue(blue, tree);
    let outcome = match Winner::when_blue_gets(blue, tree.size()) {
        Winner::Blue => "Blue wins",
        Winner::Red => "Red wins",
        Winner::Draw => "A draw",
    };
    format!("{outcome}, {} to {}", count(score.red.max(score.blue)), count(score.red.min(score.blue)))
}

pub(super) fn sentence(tree: &Tree, solution: &Solution) -> String {
    let result = result(tree, solution.blue());
    match (solution.best_y.map(|y| tree.value(y)), solution.winner) {
        (None, _) => result + ": no node is left for Blue.",
        (Some(_), Winner::Red) => result + ", even against Blue's best y.",
        (Some(y), Winner::Blue) => format!("{result}, by taking y\u{a0}=\u{a0}{y}."),
        (Some(y), Winner::Draw) => format!("{result}, if Blue takes y\u{a0}=\u{a0}{y}."),
    }
}

pub(super) fn reason(tree: &Tree, solution: &Solution) -> String {
    if solution.best_y.is_none() {
        return "All three regions are empty.".into();
    }
    let comparison = match solution.winner {
        Winner::Blue => "more than half",
        Winner::Red => "less than half",
        Winner::Draw => "exactly half, which is not enough",
    };
    let (name, largest, n) = (region_name(solution.largest()), count(solution.blue()), count(tree.size()));
    format!(
        "Blue can seal off one region. The largest, the {name}, holds {largest} of {n} nodes: {comparison}."
    )
}
