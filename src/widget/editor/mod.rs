//! The reader's own trees: typed, pasted, generated or edited on the picture, and never lost.

mod adopt;
mod detour;
mod history;
mod picture;
mod text_box;
mod writing;

pub(super) use detour::Detour;
pub(super) use history::History;
pub(super) use text_box::TextBox;
