//! What each mode contributes to an explanation.

use super::presenter::Presenter;
use super::report::Report;
use super::state::{Action, State, StateError};
use crate::draw::TreeStyle;
use crate::solver::Search;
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
}
