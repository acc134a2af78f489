//! The reader's own trees: typed, pasted, generated or edited on the picture, and never lost.

mod adopt;

mod detour;
mod editing;
mod history;
mod messages;
mod saved;
mod state;
mod text_box;
mod writing;

pub(crate) use saved::Saved;
pub(super) use state::{DetourKind, Editor};
