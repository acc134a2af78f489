//! A scene, with its tags and its highlight apart, so that a page can style them.

use super::dressing::{Area, Dressing};
use super::shape::Shape;
use super::tags::Placer;
use super::visible::{Viewport, Visible};
use super::{Camera, Edge, Scene, area, edge, node, slot_shapes, slots};
use crate::layout::Layout;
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

/// What a [`Dressing`] does not say.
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
    /// Draws what the camera sees. The work follows the number of pixels, not of nodes.
    pub fn new(
        tree: &Tree,
        layout: &Layout,
        camera: &Camera,
        dressing: &Dressing,
        captions: &Captions,
    ) -> Self {
        let pinned: Vec<NodeId> = dressing.pins.iter().map(|pin| pin.node).collect();
        let viewport = Viewport::new(tree, layout, camera, &pinned);
        let visible = Visible::new(&viewport);
        let nodes = node::draw_all(&viewport, &visible.nodes, dressing, captions);
        let edges: Vec<Edge> =
            visible.edges.iter().map(|&(upper, lower)| edge(&viewport, dressing, upper, lower)).collect();

        let mut scene = Scene {
            width: camera.width(),
            height: camera.height(),
            ground: Vec::new(),
            marks: Vec::new(),
            slots: slots(&viewport, &visible.nodes, dressing.slots),
            is_whole: camera.draws_every_node(),
            can_zoom_in: camera.can_zoom_in(),
            can_zoom_out: camera.can_zoom_out(),
            edges,
            nodes,
        };
        let is_lit = |node| captions.is_lit.is_some_and(|is_lit| is_lit(node));
        let is_area_lit = |area: &Area| {
            is_lit(area.top) && visible.nodes.iter().all(|&node| !area.holds(tree, node) || is_lit(node))
        };
        let mut lit_ground = Vec::new();
        let outlines: Vec<_> = dressing.areas.iter().map(|area| area::outline(&viewport, area)).collect();
        for (area, outline) in dressing.areas.iter().zip(&outlines) {
            for shape in area::fill(&viewport, area, outline) {
                lit_ground.extend(is_area_lit(area).then_some(scene.ground.len()));
                scene.ground.push(shape);
            }
        }
        for &top in &visible.wedges {
            let (body, label) = area::wedge(&viewport, dressing, top);
            lit_ground
                .extend((is_lit(top) && is_lit(*tree.subtree(top).end())).then_some(scene.ground.len()));
            scene.ground.push(body);
            scene.marks.extend(label);
        }
        scene.marks.extend(scene.slots.iter().flat_map(slot_shapes));
        let tags = Placer::new(&scene, &outlines, area::margin(&viewport)).place_all(
            tree,
            dressing,
            &is_lit,
            &is_area_lit,
        );
        let spotlight = captions.is_lit.map(|is_lit| Spotlight {
            nodes: visible.nodes.iter().filter(|&&node| is_lit(node)).map(|&node| tree.value(node)).collect(),
            edges: (visible.edges.iter())
                .filter(|&&(upper, lower)| is_lit(upper) && is_lit(lower))
                .map(|&(_, lower)| tree.value(lower))
                .collect(),
            ground: lit_ground,
        });
        Self { scene, tags, spotlight }
    }

    /// The scene with the tags among its marks.
    pub fn flatten(self) -> Scene {
        let Self { mut scene, tags, .. } = self;
        scene.marks.extend(tags.into_iter().flat_map(|tag| tag.shapes));
        scene
    }
}
