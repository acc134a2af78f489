//! What a camera sees of a tree, as a bounded list of shapes. The screen and exported files both draw this.
//!
//! Nothing here knows the game: a [`TreeStyle`] says how each node should look. `painter` is the entry point.

mod area;
mod camera;
mod capsule;
mod fit;
mod flight;
mod node;
mod node_geometry;
mod painter;
pub mod palette;
pub(super) mod picture;
mod placer;
mod scale;
mod shape;
mod slot;
mod style;
mod tags;
mod viewport;

pub use camera::Camera;
pub use flight::Flight;
pub use node::swatch;
pub use picture::{Edge, Node, Slot};
pub(crate) use picture::{Highlight, Picture, Target};
pub(crate) use shape::is_wide;
pub use shape::{Paint, Point, Shape, text_width};
pub use style::{Area, Fill, NodeStyle, Pin, Slots};
pub(crate) use style::{IsLit, TreeStyle};
