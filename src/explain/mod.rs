//! A tree and a [`State`], turned into what the reader is shown and told.
//!
//! `rules` says what a move does to a state. Each mode is one `Activity` in a file of its own. It chooses what to say, and `words` says it.

#[cfg(feature = "web")]
pub(crate) mod debugger;
mod diagram;
mod explanation;
mod hint;
mod modes;
mod presenter;
mod record;
mod report;
mod rules;
mod state;

pub(crate) mod words;

#[cfg(feature = "web")]
pub(crate) use debugger::Code;
pub(crate) use diagram::Direction;
pub use diagram::{Attention, Diagram};
pub use explanation::Explanation;
pub(crate) use modes::growth;
pub(crate) use presenter::{CountQuestion, Hint, Layers, Presenter, with_places};
pub use report::Report;
pub(crate) use report::{Entry, Panel};
pub(crate) use rules::{Move, advance};
pub use state::{Mode, Overlay, Reply, Seat, State, StateError};
pub(crate) use words::{Advice, ErrorMessage, Label, Lang, Sentence, Unit};
