//! A tree and a [`State`], turned into what the reader is shown and told.
//!
//! Each mode is one `Activity` in a file of its own. It chooses what to say, and `words` says it.

#[cfg(feature = "web")]
pub(crate) mod debugger;
mod diagram;
mod explanation;
mod modes;
mod presenter;
mod report;
mod state;

pub(crate) mod words;

#[cfg(feature = "web")]
pub(crate) use debugger::Code;
pub use diagram::{Attention, Diagram, Direction};
pub use explanation::Explanation;
pub use modes::growth;
pub(crate) use presenter::{Layers, Presenter, region_hue, with_places};
pub use report::{Entry, Hint, Key, Panel, Report};
pub use state::{Action, Mode, Overlay, Reply, Seat, State, StateError};
pub(crate) use words::{Advice, ErrorMessage, Idea, Label, Lang, Sentence, Unit};
