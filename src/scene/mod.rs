//! What is visible, as a bounded list of shapes. The screen and the exported file both draw this.
//!
//! A scene knows nothing of the game. A [`Dressing`] tells it how each node should look.

mod area;
mod camera;
mod dressing;
mod node;
pub mod palette;
mod picture;
mod scale;
mod shape;
mod silhouette;
mod tags;
mod visible;

pub use camera::{Camera, Flight};
pub use dressing::{Area, Dressing, Fill, Look, Pin, Slots};
pub use node::{Node, swatch};
pub(crate) use picture::{Captions, Picture, Spotlight, Tag, describe};
pub use shape::{Paint, Point, Shape, text_width};

use crate::layout::Layout;
use crate::tree::{NodeId, Side, Tree};
use palette::Hue;
use visible::Viewport;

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
        Picture::new(tree, layout, camera, dressing, &captions).flatten()
    }
}

fn edge(viewport: &Viewport, dressing: &Dressing, upper: NodeId, lower: NodeId) -> Edge {
    let mut paint = (dressing.edge)(lower).unwrap_or(Paint::line(Hue::Line, 1.5));
    paint.dashed |= viewport.tree.parent(lower) != Some(upper);
    if viewport.camera.radius().is_none() {
        paint.width *= 0.7;
    }
    let (from, to) = (viewport.at(upper), viewport.at(lower));
    // Deep in a wide tree an edge is millions of pixels long, more than a browser draws accurately.
    let cut = |end: Point, other: Point| match viewport.keep_near(end.x) {
        x if x == end.x || other.x == end.x || viewport.camera.draws_every_node() => end,
        x => Point { x, y: end.y + (other.y - end.y) * (x - end.x) / (other.x - end.x) },
    };
    Edge { value: viewport.tree.value(lower), from: cut(from, to), to: cut(to, from), paint }
}

const SLOT_RADIUS: f64 = 8.0;

fn slots(viewport: &Viewport, nodes: &[NodeId], wanted: Slots) -> Vec<Slot> {
    let Slots::Offered { selected } = wanted else { return Vec::new() };
    let step = viewport.camera.step();
    let radius = viewport.camera.radius().unwrap_or(node::PINNED_RADIUS);
    let room_for_all = step.x >= 2.6 * SLOT_RADIUS && step.y >= 2.0 * radius + 1.4 * SLOT_RADIUS;
    let offset =
        Point { x: (step.x * 0.42).max(SLOT_RADIUS + 1.0), y: (step.y * 0.5).max(radius + SLOT_RADIUS) };
    let mut slots = Vec::new();
    for &node in nodes.iter().filter(|&&node| room_for_all || Some(node) == selected) {
        for (side, direction) in [(Side::Left, -1.0), (Side::Right, 1.0)] {
            if viewport.tree.child(node, side).is_none() {
                let at = viewport.at(node).moved(direction * offset.x, offset.y);
                slots.push(Slot { value: viewport.tree.value(node), is_left: side == Side::Left, at });
            }
        }
    }
    slots
}

fn slot_shapes(slot: &Slot) -> [Shape; 2] {
    let outline = Paint { fill: Some(Hue::Surface.full()), ..Paint::line(Hue::Muted, 1.0) };
    let size = 2.0 * SLOT_RADIUS;
    [Shape::pill(slot.at, size, size, outline), Shape::text(slot.at, 13.0, "+".into(), Hue::Text)]
}
