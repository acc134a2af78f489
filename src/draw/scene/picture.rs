//! A scene, with its tags and its highlight apart, so that a page can style them.

use super::Scene;
use super::shape::Shape;
use crate::tree::{NodeId, Side, Tree};

/// All that is drawn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "web", tsify(missing_as_null))]
pub(crate) struct Picture {
    /// Its marks are without the tags.
    pub scene: Scene,
    /// They lie in front of the scene.
    pub tags: Vec<Tag>,
    /// The highlight, if there is one.
    pub spotlight: Option<Spotlight>,
}

/// Words beside a node or an area.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "web", tsify(missing_as_null))]
pub(crate) struct Tag {
    /// `left`, `right` or `parent`, for an area's tag.
    pub region: Option<&'static str>,
    /// A leader if it needs one, a pill, and the text.
    pub shapes: Vec<Shape>,
    /// Whether there is a spotlight, and it is on what the tag names.
    pub is_lit: bool,
}

/// What stands out while the rest fades.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct Spotlight {
    /// By value.
    pub nodes: Vec<i32>,
    /// Those between two lit nodes, by the value of the lower one.
    pub edges: Vec<i32>,
    /// Indexes into the scene's ground.
    pub ground: Vec<usize>,
}

/// What a [`Dressing`](super::Dressing) does not say.
pub(crate) struct Captions<'a> {
    /// All that a screen reader says of a node, given the meaning of its look.
    pub place: &'a dyn Fn(NodeId, &str) -> String,
    /// The highlight. An area or a wedge is lit when its nodes are.
    pub is_lit: Option<&'a dyn Fn(NodeId) -> bool>,
}

/// Where a node is and what its look means, in English.
pub(crate) fn describe(tree: &Tree, node: NodeId, meaning: &str) -> String {
    let place = match tree.parent(node).zip(tree.side(node)) {
        Some((parent, Side::Left)) => format!("left child of {}", tree.value(parent)),
        Some((parent, Side::Right)) => format!("right child of {}", tree.value(parent)),
        None => "root".into(),
    };
    let comma = if meaning.is_empty() { "" } else { ", " };
    format!("{}, {place}{comma}{meaning}", tree.value(node))
}

impl Picture {
    /// The scene with the tags among its marks.
    pub fn flatten(self) -> Scene {
        let Self { mut scene, tags, .. } = self;
        scene.marks.extend(tags.into_iter().flat_map(|tag| tag.shapes));
        scene
    }
}
