//! Puts a picture together: what is visible, how large it is, and then what stands beside it.

use super::area::Silhouette;
use super::camera::Camera;
use super::capsule::Capsule;
use super::node::NodeBuilder;
use super::node_geometry::NodeGeometry;
use super::palette::Hue;
use super::picture::{Edge, Highlight, Picture, Tag};
use super::placer::Placer;
use super::scale::{LABELLED_RADIUS, LEGIBLE_RADIUS, SLOT_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::style::{Area, Slots, TreeStyle};
use super::tags::{Areas, TagText};
use super::viewport::{Viewport, Visible};
use super::{area, slot, tags};
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

impl Picture {
    /// Draws what the camera sees. The work depends on the number of pixels, not of nodes.
    pub fn new(tree: &Tree, layout: &Layout, camera: &Camera, style: &TreeStyle) -> Self {
        let neighbours = style.centre.into_iter().flat_map(|centre| tree.neighbours(centre)).flatten();
        let pinned: Vec<NodeId> = style.pins.iter().map(|pin| pin.node).chain(neighbours).collect();
        let viewport = Viewport::new(tree, layout, camera, &pinned);
        let visible = Visible::new(&viewport);
        let bodies = NodeGeometry::new(&viewport, &visible.nodes, style);
        let outlines = style.areas.iter().map(|area| area::outline(&viewport, area)).collect();
        let margin = area::margin(camera, bodies.least_radius);
        Painter { viewport, visible, bodies, outlines, margin, style }.paint()
    }
}

/// A picture whose geometry is settled.
struct Painter<'a> {
    viewport: Viewport<'a>,
    visible: Visible,
    bodies: NodeGeometry,
    outlines: Vec<Vec<Silhouette>>,
    /// How far an area reaches beyond its outline.
    margin: f64,
    style: &'a TreeStyle<'a>,
}

impl Painter<'_> {
    fn paint(&self) -> Picture {
        let Self { viewport, style, .. } = self;
        let camera = viewport.camera;
        let areas = style.areas.iter().zip(&self.outlines);
        let (wedges, counts): (Vec<_>, Vec<_>) =
            self.visible.wedges.iter().map(|&top| area::wedge(viewport, style, top)).unzip();
        let mut picture = Picture {
            width: camera.width(),
            height: camera.height(),
            ground: areas
                .flat_map(|(area, outline)| area::fill(area, outline, self.margin))
                .chain(wedges)
                .collect(),
            edges: self.visible.edges.iter().map(|&(upper, lower)| self.edge(upper, lower)).collect(),
            marks: counts.into_iter().flatten().collect(),
            slots: slot::offer(viewport, &self.bodies.all, style.slots),
            is_whole: camera.draws_every_node(),
            can_zoom_in: camera.can_zoom_in(),
            can_zoom_out: camera.can_zoom_out(),
            highlight: style.is_lit.as_ref().map(|_| self.highlight()),
            ..Picture::default()
        };
        let builder = |&body| NodeBuilder::new(body, viewport.tree, style);
        let mut builders: Vec<NodeBuilder> = self.bodies.all.iter().map(builder).collect();
        let mut placer = self.placer(&picture, &builders);
        picture.marks.extend(picture.slots.iter().flat_map(slot::draw));

        for builder in &mut builders {
            builder.add_callout(viewport, &mut placer, style.centre);
        }
        let (first, rest): (Vec<_>, Vec<_>) = builders.iter_mut().partition(|builder| builder.is_emphasised);
        for builder in first.into_iter().chain(rest) {
            builder.add_badge(viewport, &mut placer);
        }
        picture.tags = self.tags(&placer, &builders);
        picture.nodes = builders.into_iter().map(|builder| builder.finish(viewport)).collect();
        picture
    }

    fn edge(&self, upper: NodeId, lower: NodeId) -> Edge {
        let viewport = &self.viewport;
        let mut paint = (self.style.edge)(lower).unwrap_or(Paint::line(Hue::Line, 1.5));
        paint.dashed |= viewport.tree.parent(lower) != Some(upper);
        if self.bodies.least_radius < LEGIBLE_RADIUS || viewport.camera.step().y < 2.0 * LEGIBLE_RADIUS {
            paint.width *= 0.7;
        }
        let (from, to) = (viewport.at(upper), viewport.at(lower));
        // Deep in a wide tree an edge is millions of pixels long, more than a browser draws accurately.
        let cut = |end: Point, other: Point| match viewport.keep_near(end.x) {
            x if x == end.x || other.x == end.x || viewport.camera.draws_every_node() => end,
            x => end.toward(other, (x - end.x) / (other.x - end.x)),
        };
        Edge { value: viewport.tree.value(lower), from: cut(from, to), to: cut(to, from), paint }
    }

    fn placer(&self, picture: &Picture, builders: &[NodeBuilder]) -> Placer {
        let mut placer = Placer { window: self.viewport.camera.size(), ..Placer::default() };
        placer.edges.extend(picture.edges.iter().map(|edge| [edge.from, edge.to]));
        placer.obstacles.extend(picture.slots.iter().map(|slot| Capsule::disc(slot.at, SLOT_RADIUS)));
        for builder in builders {
            let is_dot = !picture.is_whole && builder.body.radius() < LABELLED_RADIUS;
            if is_dot { &mut placer.dots } else { &mut placer.obstacles }.push(builder.footprint());
        }
        for count in &picture.marks {
            if let Shape::Text { x, y, size, ref text, .. } = *count {
                let half = Point { x: text_width(text, size) / 2.0, y: size / 2.0 };
                placer.dots.push(Capsule { centre: Point { x, y: y - 0.35 * size }, half });
            }
        }
        placer
    }

    fn tags(&self, placer: &Placer, builders: &[NodeBuilder]) -> Vec<Tag> {
        let (style, window) = (self.style, placer.window);
        let of_pins = style.pins.iter().filter_map(|pin| {
            let ((text, hue), index) = pin.tag.as_ref().zip(self.bodies.index(pin.node))?;
            let text =
                TagText { text, hue: *hue, is_filled: true, region: None, is_lit: self.is_lit(pin.node) };
            let request = tags::beside(builders[index].anchor(), text.half(window));
            Capsule::disc(self.viewport.at(pin.node), 0.0).is_within(window).then_some((text, request))
        });
        let outlined =
            Areas { viewport: &self.viewport, builders, outlines: &self.outlines, margin: self.margin };
        // The smallest areas, which come last, have the fewest places to choose from. Slots leave no room.
        let areas = style.areas.iter().enumerate().rev();
        let of_areas = areas.filter(|(_, area)| !area.tag.is_empty() && style.slots == Slots::Hidden).map(
            |(index, area)| {
                let region = area.region().or_else(|| (style.node)(area.top).region);
                let text = TagText {
                    text: &area.tag,
                    hue: area.hue,
                    is_filled: false,
                    region,
                    is_lit: self.is_area_lit(area),
                };
                let request = outlined.beside(placer, index, area, text.half(window));
                (text, request)
            },
        );
        let (texts, requests): (Vec<_>, Vec<_>) = of_pins.chain(of_areas).unzip();
        placer.place_all(&requests).iter().map(|(index, place)| texts[*index].draw(place, window)).collect()
    }

    fn highlight(&self) -> Highlight {
        let (tree, Visible { nodes, edges, wedges }) = (self.viewport.tree, &self.visible);
        let lit_edges = edges.iter().filter(|&&(upper, lower)| self.is_lit(upper) && self.is_lit(lower));
        // An area is two shapes, and a wedge one.
        let areas = self.style.areas.iter().flat_map(|area| [self.is_area_lit(area); 2]);
        let wedges = wedges.iter().map(|&top| self.is_lit(top) && self.is_lit(*tree.subtree(top).end()));
        Highlight {
            nodes: nodes.iter().filter(|&&node| self.is_lit(node)).map(|&node| tree.value(node)).collect(),
            edges: lit_edges.map(|&(_, lower)| tree.value(lower)).collect(),
            ground: areas
                .chain(wedges)
                .enumerate()
                .filter(|&(_, is_lit)| is_lit)
                .map(|(index, _)| index)
                .collect(),
        }
    }

    fn is_lit(&self, node: NodeId) -> bool {
        self.style.is_lit.as_ref().is_some_and(|is_lit| is_lit(node))
    }

    fn is_area_lit(&self, area: &Area) -> bool {
        let mut drawn = self.visible.nodes.iter().filter(|&&node| area.holds(self.viewport.tree, node));
        self.is_lit(area.top) && drawn.all(|&node| self.is_lit(node))
    }
}
