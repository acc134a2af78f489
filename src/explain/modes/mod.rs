//! One file for each mode: what it says, and how its nodes look.

mod brute_force;
mod play;
mod predict;
mod regions;
mod steps;

pub(super) use brute_force::BruteForce;
pub(crate) use brute_force::growth;
pub(super) use play::Match;
pub(super) use predict::Prediction;
pub(super) use regions::RegionsMode;
pub(super) use steps::Stepper;

use super::{Presenter, Report};
use crate::draw::TreeStyle;
use crate::solver::Search;
use crate::tree::NodeId;

/// What each mode contributes to an explanation.
pub(super) trait Activity {
    fn report(&self, presenter: Presenter) -> Report;

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_>;

    /// Whether the reader has yet to find the answer, so that nothing may give it away.
    fn hides_answer(&self, _: Presenter) -> bool {
        false
    }

    /// The node to keep in view, if it is not x.
    fn focus(&self) -> Option<NodeId> {
        None
    }

    /// The best node to take, if it is not y.
    fn best_move(&self) -> Option<NodeId> {
        None
    }

    /// Whether nodes carry numbers, which need room.
    fn has_badges(&self) -> bool {
        false
    }

    fn search(&mut self) -> Option<&mut Search> {
        None
    }
}
