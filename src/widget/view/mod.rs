//! What the front end draws: `types` says what a view is, and the other files fill one in. Nothing here changes
//! the widget.

mod allowed;
mod frame;
mod messages;
mod mistakes;
mod panel;
mod picture;
mod types;

pub(super) use frame::build;
pub(super) use panel::{other_detail, spoken};
pub(super) use picture::{attention, lit_nodes};
#[cfg(test)]
pub(super) use types::Mistakes;
pub(super) use types::{Answer, CheckRequest, Effects, Section, Timer};
pub(crate) use types::{SolutionView, View};
