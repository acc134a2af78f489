//! Puts a picture together: what is visible, how large it is, and then what stands beside it.

use super::area;
use super::camera::Camera;
use super::capsule::Capsule;
use super::node::NodeBuilder;
use super::palette::Hue;
use super::picture::{Edge, Highlight, Picture};
use super::placer::Placer;
use super::scale::{LABELLED_RADIUS, LEGIBLE_RADIUS, SLOT_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::silhouette::Silhouette;
use super::style::{Area, TreeStyle};
use super::viewport::Viewport;
use super::{node_geometry, slot};
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

/// A picture whose geometry is settled.
pub(super) struct Painter<'a> {
    pub viewport: Viewport<'a>,
    pub style: &'a TreeStyle<'a>,
    /// The drawn nodes, from the back to the front.
    pub nodes: Vec<NodeBuilder>,
    /// The parts of each area.
    pub outlines: Vec<Vec<Silhouette>>,
    /// How far an area reaches beyond its outline.
    pub margin: f64,
}

impl Picture {
    /// Draws what the camera sees. The work depends on the number of pixels, not of nodes.
    pub(crate) fn new(tree: &Tree, layout: &Layout, camera: &Camera, style: &TreeStyle) -> Self {
        let neighbours = style.centre.into_iter().flat_map(|centre| tree.neighbours(centre)).flatten();
        let pinned: Vec<NodeId> = style.pins.iter().map(|pin| pin.node).chain(neighbours).collect();
        let viewport = Viewport::new(tree, layout, camera, &pinned);
        let (bodies, least_radius) = node_geometry::bodies(&viewport, style);
        let outlines = Vec::from_iter(style.areas.iter().map(|area| area::outline(&viewport, area)));
        let margin = area::margin(camera, least_radius);
        let areas =
            style.areas.iter().zip(&outlines).flat_map(|(area, parts)| area::fill(area, parts, margin));
        let (wedges, counts): (Vec<_>, Vec<_>) =
            viewport.wedges.iter().map(|&top| area::wedge(&viewport, style, top)).unzip();
        let is_dense = least_radius < LEGIBLE_RADIUS || camera.step.y < 2.0 * LEGIBLE_RADIUS;
        let mut picture = Picture {
            width: camera.width(),
            height: camera.height(),
            ground: areas.chain(wedges).collect(),
            edges: viewport.edges.iter().map(|&ends| edge(&viewport, style, ends, is_dense)).collect(),
            marks: counts.into_iter().flatten().collect(),
            slots: slot::offer(&viewport, &bodies, style.slots),
            is_whole: camera.is_small,
            can_zoom_in: camera.zoom < camera.closest_zoom(),
            can_zoom_out: camera.can_zoom_out(),
            ..Picture::default()
        };

        let mut nodes = Vec::from_iter(bodies.into_iter().map(|body| NodeBuilder::new(body, tree, style)));
        let mut placer = placer(&picture, &nodes);
        picture.marks.extend(picture.slots.iter().flat_map(slot::draw));
        nodes.iter_mut().for_each(|node| node.add_callout(&viewport, &mut placer, style.centre));
        let (first, rest): (Vec<_>, Vec<_>) = nodes.iter_mut().partition(|node| node.is_emphasised);
        first.into_iter().chain(rest).for_each(|node| node.add_badge(&viewport, &mut placer));

        let painter = Painter { viewport, style, nodes, outlines, margin };
        picture.tags = painter.tags(&placer);
        picture.highlight = style.is_lit.as_ref().map(|_| painter.highlight());
        picture.nodes = painter.nodes.into_iter().map(|node| node.finish(tree)).collect();
        picture
    }
}

fn edge(viewport: &Viewport, style: &TreeStyle, (upper, lower): (NodeId, NodeId), is_dense: bool) -> Edge {
    let mut paint = (style.edge)(lower).unwrap_or(Paint::line(Hue::Line, 1.5));
    // A broken edge is too faint to stand out as it is.
    if paint.dashed && style.is_lit.as_ref().is_some_and(|is_lit| is_lit(upper) && is_lit(lower)) {
        paint = Paint::line(Hue::Text, 4.0);
    }
    paint.dashed |= viewport.tree.parent(lower) != Some(upper);
    paint.width *= if is_dense { 0.7 } else { 1.0 };
    let from = viewport.at(upper);
    let to = viewport.at(lower);
    // Deep in a wide tree an edge is millions of pixels long, more than a browser draws accurately.
    let cut = |end: Point, other: Point| match viewport.keep_near(end.x) {
        x if x == end.x || other.x == end.x || viewport.camera.is_small => end,
        x => end.toward(other, (x - end.x) / (other.x - end.x)),
    };
    Edge { value: viewport.tree.value(lower), from: cut(from, to), to: cut(to, from), paint }
}

/// All that labels must keep clear of.
fn placer(picture: &Picture, nodes: &[NodeBuilder]) -> Placer {
    let mut placer = Placer { window: Point { x: picture.width, y: picture.height }, ..Placer::default() };
    placer.edges.extend(picture.edges.iter().map(|edge| [edge.from, edge.to]));
    placer.obstacles.extend(picture.slots.iter().map(|slot| Capsule::disc(slot.at, SLOT_RADIUS)));
    for node in nodes {
        let is_dot = !picture.is_whole && node.body.radius() < LABELLED_RADIUS;
        if is_dot { &mut placer.dots } else { &mut placer.obstacles }.push(node.footprint());
    }
    for count in &picture.marks {
        if let Shape::Text { x, y, size, ref text, .. } = *count {
            let half = Point { x: text_width(text, size) / 2.0, y: size / 2.0 };
            placer.dots.push(Capsule { centre: Point { x, y: y - 0.35 * size }, half });
        }
    }
    placer
}

impl Painter<'_> {
    fn highlight(&self) -> Highlight {
        let Viewport { tree, nodes, edges, wedges, .. } = &self.viewport;
        let lit_edges = edges.iter().filter(|&&(upper, lower)| self.is_lit(upper) && self.is_lit(lower));
        // An area is two shapes, and a wedge one.
        let areas = self.style.areas.iter().flat_map(|area| [self.is_area_lit(area); 2]);
        let wedges = wedges.iter().map(|&top| self.is_lit(top) && self.is_lit(*tree.subtree(top).end()));
        Highlight {
            nodes: nodes.iter().filter(|&&node| self.is_lit(node)).map(|&node| tree.value(node)).collect(),
            edges: lit_edges.map(|&(_, lower)| tree.value(lower)).collect(),
            ground: areas.chain(wedges).zip(0..).filter_map(|(is_lit, at)| is_lit.then_some(at)).collect(),
        }
    }

    pub fn is_lit(&self, node: NodeId) -> bool {
        self.style.is_lit.as_ref().is_some_and(|is_lit| is_lit(node))
    }

    pub fn is_area_lit(&self, area: &Area) -> bool {
        self.is_lit(area.top) && self.nodes_in(area).all(|node| self.is_lit(node.body.node))
    }

    pub fn nodes_in(&self, area: &Area) -> impl Iterator<Item = &NodeBuilder> {
        self.nodes.iter().filter(|node| area.holds(self.viewport.tree, node.body.node))
    }
}
