//! What is drawn, in pixels.

use super::capsule::Capsule;
use super::scale::SLOT_RADIUS;
use super::shape::{Paint, Point, Shape};
use crate::tree::{Region, Side};

/// One picture, listed from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Picture {
    /// In pixels, as all its measures are.
    pub width: f64,
    /// The picture's height.
    pub height: f64,
    /// Areas and wedges.
    pub(crate) ground: Vec<Shape>,
    pub(crate) edges: Vec<Edge>,
    /// The nodes that are drawn: all of them, unless the tree is large.
    pub nodes: Vec<Node>,
    /// The wedges' counts, and the slots' buttons.
    pub(crate) marks: Vec<Shape>,
    pub(crate) tags: Vec<Tag>,
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) slots: Vec<Slot>,
    pub(crate) highlight: Option<Highlight>,
    /// Whether `nodes` holds every node of the tree, on screen or not.
    pub(crate) is_whole: bool,
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) can_zoom_in: bool,
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) can_zoom_out: bool,
}

/// A drawn node. Its shapes are relative to `at`, so that it can glide as one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Node {
    /// Its value.
    pub value: i32,
    /// Its centre.
    pub at: Point,
    /// Half its body's width and height.
    pub(crate) half: Point,
    /// Its depth.
    pub(crate) depth: u32,
    pub(crate) region: Option<Region>,
    /// Whether the regions meet at it.
    pub(crate) is_x: bool,
    /// What a screen reader says of it.
    pub(crate) label: String,
    /// Its outline and, unless it is a dot, its value.
    pub(crate) body: Vec<Shape>,
    /// Its rings, its badge, and a larger copy of it if it must be read and is too small.
    pub(crate) trim: Vec<Shape>,
}

/// The line from a node up to its parent, or to the nearest ancestor that is drawn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Edge {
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
pub(crate) struct Slot {
    /// The value of the parent.
    pub value: i32,
    pub side: Side,
    /// Its centre.
    pub at: Point,
}

/// Words beside a node or an area.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct Tag {
    /// For an area's tag.
    pub region: Option<Region>,
    /// Where its pill stands.
    #[cfg_attr(feature = "web", serde(skip))]
    pub form: Capsule,
    /// A leader if it needs one, a pill, and the text.
    pub shapes: Vec<Shape>,
    /// Whether what the tag names is highlighted.
    pub is_lit: bool,
}

/// What stands out while the rest fades.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct Highlight {
    /// By value.
    pub nodes: Vec<i32>,
    /// Those between two lit nodes, by the value of the lower one.
    pub edges: Vec<i32>,
    /// Indexes into the picture's ground.
    pub ground: Vec<usize>,
}

/// Something on a picture that can be pointed at.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Node(&'a Node),
    Slot(&'a Slot),
    /// The tag of this region.
    Tag(Region),
}

impl Picture {
    /// The nearest accepted target that is at most `reach` away.
    pub(crate) fn nearest(
        &self,
        point: Point,
        reach: f64,
        accepts: fn(&Target) -> bool,
    ) -> Option<Target<'_>> {
        let nodes =
            self.nodes.iter().map(|node| (Target::Node(node), Capsule { centre: node.at, half: node.half }));
        let slots = self.slots.iter().map(|slot| (Target::Slot(slot), Capsule::disc(slot.at, SLOT_RADIUS)));
        let tags = self.tags.iter().filter_map(|tag| Some((Target::Tag(tag.region?), tag.form)));
        let gaps = nodes.chain(slots).chain(tags).map(|(it, form)| (it, form.gap(Capsule::disc(point, 0.0))));
        let near = gaps.filter(|(target, gap)| accepts(target) && *gap <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
    }
}
