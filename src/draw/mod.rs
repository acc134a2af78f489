//! Drawing a tree, with no knowledge of the game: [`layout`] gives each node a column, [`scene`] turns what a
//! camera sees into shapes, and [`svg`] writes those as a file.

pub mod layout;
pub(crate) mod numbers;
pub(crate) mod scene;
pub(crate) mod svg;
