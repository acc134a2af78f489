//! What the front end draws: `types` says what a view is, and the other files fill one in.

mod frame;
mod messages;
mod panel;
mod types;

pub(crate) use types::{ByValue, View};
pub(super) use types::{News, Spot};
