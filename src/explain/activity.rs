//! What each mode contributes to an explanation.

use super::presenter::Presenter;
use super::report::Report;
use super::state::{Action, State, StateError};
use crate::draw::TreeStyle;
use crate::solver::{Search, Trace};
use crate::tree::NodeId;

pub(super) trait Activity {
    fn report(&self, presenter: Presenter) -> Report;

    fn tree_style(&self, presenter: Presenter) -> TreeStyle<'_>;

    /// Changes the state as the action asks. In most modes a click picks x, and nothing else applies.
    fn act(&self, action: Action, state: &mut State) -> Result<(), StateError> {
        if let Action::Pick(x) = action {
            state.choose_x(Some(x));
        }
        Ok(())
    }

    /// Takes on a state without starting over, if nothing that was costly to work out has changed.
    fn follow(&mut self, _old: &State, _new: &State) -> bool {
        false
    }

    /// The node to keep in view, if it is not x.
    fn focus(&self) -> Option<NodeId> {
        None
    }

    /// Whether nodes carry numbers, which need room.
    fn has_badges(&self) -> bool {
        false
    }

    fn search(&mut self) -> Option<&mut Search> {
        None
    }

    fn trace(&self) -> Option<&Trace> {
        None
    }
}
