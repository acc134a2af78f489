//! The reader's own trees: typed, pasted, generated or edited on the picture, and never lost.

mod adopt;
mod commands;
mod detour;
mod editing;
mod history;
mod messages;
mod state;
mod text_box;
mod writing;

pub(super) use state::{DetourKind, Editor, SavedEditor};
