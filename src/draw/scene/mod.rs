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
pub(crate) mod palette;
pub(super) mod picture;
mod placer;
mod scale;
mod shape;
mod silhouette;
mod slot;
mod spacing;
mod style;
mod tags;
mod viewport;

pub(crate) use camera::Camera;
pub(crate) use fit::{Format, SMALLEST_SLIDE};
pub(crate) use flight::Flight;
pub(crate) use node::swatch;
pub(crate) use picture::{Highlight, Target};
pub use picture::{Node, Picture};
pub use shape::Point;
pub(crate) use shape::{Paint, Shape, is_wide, text_width};
pub(crate) use style::{Area, Fill, IsLit, NodeStyle, Pin, Slots, TreeStyle};
