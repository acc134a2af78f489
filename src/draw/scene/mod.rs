//! What is visible, as a bounded list of shapes. The screen and the exported file both draw this.
//!
//! A scene knows nothing of the game. A [`Dressing`] tells it how each node should look.

mod area;
mod badge;
mod bodies;
mod camera;
mod capsule;
mod dressing;
mod flight;
mod node;
mod painter;
pub mod palette;
mod picture;
mod placer;
mod scale;
mod shape;
mod silhouette;
mod slot;
mod spacing;
mod spread;
mod tags;
mod visible;

pub(crate) use bodies::Emphasis;
pub use camera::Camera;
pub use dressing::{Area, Dressing, Fill, Look, Pin, Slots};
pub use flight::Flight;
pub use node::{Node, swatch};
pub(crate) use picture::{Captions, Picture, Spotlight, Tag, describe};
pub use shape::{Paint, Point, Shape, text_width};

use crate::draw::layout::Layout;
use crate::tree::Tree;

/// One picture, in pixels, listed from the back to the front.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Scene {
    /// The picture's width.
    pub width: f64,
    /// The picture's height.
    pub height: f64,
    /// Areas and wedges.
    pub ground: Vec<Shape>,
    /// The lines between nodes.
    pub edges: Vec<Edge>,
    /// The nodes that are drawn.
    pub nodes: Vec<Node>,
    /// Names, counts and empty slots.
    pub marks: Vec<Shape>,
    /// Where a child can be added.
    pub slots: Vec<Slot>,
    /// Whether `nodes` holds every node of the tree, on screen or not.
    pub is_whole: bool,
    /// Whether zooming in would show more.
    pub can_zoom_in: bool,
    /// Whether the view is closer than the one that fits everything.
    pub can_zoom_out: bool,
}

/// The line from a node up to its parent, or to the nearest ancestor that is drawn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Edge {
    /// The value of the lower node.
    pub value: i32,
    /// The upper end.
    pub from: Point,
    /// The lower end.
    pub to: Point,
    /// Its stroke.
    pub paint: Paint,
}

/// An empty place for a child.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Slot {
    /// The value of the parent.
    pub value: i32,
    /// Whether it is the left child's place.
    pub is_left: bool,
    /// Its centre.
    pub at: Point,
}

impl Scene {
    /// Draws what the camera sees. The work follows the number of pixels, not of nodes.
    pub fn new(tree: &Tree, layout: &Layout, camera: &Camera, dressing: &Dressing) -> Self {
        let captions = Captions { place: &|node, meaning| describe(tree, node, meaning), is_lit: None };
        Picture::new(tree, layout, camera, dressing, &Emphasis::default(), &captions).flatten()
    }
}
