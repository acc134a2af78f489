//! What the front end draws: `types` says what a view is, and the other files fill one in.

mod frame;
mod types;

pub(super) use types::{Answer, EditorView, Effects, Message, MistakeView, Mistakes, Section};
pub(crate) use types::{SolutionView, View};
