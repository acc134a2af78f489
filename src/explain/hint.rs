//! Hints, in the same three steps for a question and for a game: something to think about, the regions, and then
//! their counts with the node to take.

use super::presenter::{Hint, Presenter};
use super::words::{Label, Sentence};
use crate::draw::{Hue, Pin, TreeStyle};
use crate::solver::regions;
use crate::tree::{NodeId, Tree};

/// What to say to a reader who is looking for y.
pub(super) fn about_y(hint: Hint, tree: &Tree, x: NodeId) -> Option<Sentence> {
    let solution = regions::solve(tree, x);
    match hint {
        Hint::Think => Some(Sentence::ThinkOfY),
        Hint::Regions => Some(Sentence::SeeRegions),
        Hint::Counts => Some(Sentence::SeeDoor(solution, tree.value(solution.best_y?))),
        Hint::None | Hint::Answer => None,
    }
}

/// Marks the door of the largest region, at the last hint.
pub(super) fn mark_door(style: &mut TreeStyle, presenter: Presenter, tree: &Tree, x: NodeId) {
    if presenter.hint == Hint::Counts
        && let Some(door) = regions::solve(tree, x).best_y
    {
        style.pins.push(Pin::tagged(door, &presenter.lang.label(Label::Door), Hue::Text));
    }
}
