//! Puts a picture together: what is visible, how large it is, and then what stands beside it.

use super::bodies::{Bodies, Emphasis};
use super::capsule::Capsule;
use super::dressing::{Area, Dressing, Slots};
use super::node::Sketch;
use super::palette::Hue;
use super::placer::Placer;
use super::scale::{LABELLED_RADIUS, LEGIBLE_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::silhouette::Silhouette;
use super::tags::{self, Draft, Grounds};
use super::visible::{Viewport, Visible};
use super::{Camera, Captions, Edge, Picture, Scene, Spotlight, Tag, area, slot};
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

impl Picture {
    /// Draws what the camera sees. The work follows the number of pixels, not of nodes.
    pub fn new(
        tree: &Tree,
        layout: &Layout,
        camera: &Camera,
        dressing: &Dressing,
        emphasis: &Emphasis,
        captions: &Captions,
    ) -> Self {
        let neighbours = emphasis.centre.into_iter().flat_map(|centre| tree.neighbours(centre)).flatten();
        let pins = dressing.pins.iter().map(|pin| pin.node);
        // Nudges come first, so that no passing pin has a say in them.
        let pinned: Vec<NodeId> = if camera.draws_every_node() {
            emphasis.centre.into_iter().chain(neighbours).chain(pins).collect()
        } else {
            pins.chain(neighbours).collect()
        };
        let mut viewport = Viewport::new(tree, layout, camera, &pinned);
        let visible = Visible::new(&viewport);
        let bodies = Bodies::new(&viewport, &visible.nodes, emphasis);
        viewport.nudged =
            bodies.all.iter().filter(|body| body.matters).map(|body| (body.node, body.form.centre)).collect();
        let outlines = dressing.areas.iter().map(|area| area::outline(&viewport, area)).collect();
        let margin = area::margin(camera, bodies.least_radius);
        Painter { viewport, visible, bodies, outlines, margin, dressing, captions }.paint(emphasis)
    }
}

/// A picture whose geometry is settled.
struct Painter<'a> {
    viewport: Viewport<'a>,
    visible: Visible,
    bodies: Bodies,
    outlines: Vec<Vec<Silhouette>>,
    /// How far an area reaches beyond its outline.
    margin: f64,
    dressing: &'a Dressing<'a>,
    captions: &'a Captions<'a>,
}

impl Painter<'_> {
    fn paint(&self, emphasis: &Emphasis) -> Picture {
        let Self { viewport, dressing, .. } = self;
        let camera = viewport.camera;
        let areas = dressing.areas.iter().zip(&self.outlines);
        let (wedges, counts): (Vec<_>, Vec<_>) =
            self.visible.wedges.iter().map(|&top| area::wedge(viewport, dressing, top)).unzip();
        let mut scene = Scene {
            width: camera.width(),
            height: camera.height(),
            ground: areas
                .flat_map(|(area, outline)| area::fill(area, outline, self.margin))
                .chain(wedges)
                .collect(),
            edges: self.visible.edges.iter().map(|&(upper, lower)| self.edge(upper, lower)).collect(),
            nodes: Vec::new(),
            marks: counts.into_iter().flatten().collect(),
            slots: slot::offer(viewport, &self.bodies.all, dressing.slots),
            is_whole: camera.draws_every_node(),
            can_zoom_in: camera.can_zoom_in(),
            can_zoom_out: camera.can_zoom_out(),
        };
        let mut sketches: Vec<Sketch> = self
            .bodies
            .all
            .iter()
            .map(|&body| {
                Sketch::new(
                    body,
                    viewport.tree.value(body.node),
                    dressing,
                    emphasis.pointed.contains(&body.node),
                )
            })
            .collect();
        let mut placer = self.placer(&scene, &sketches);
        scene.marks.extend(scene.slots.iter().flat_map(slot::draw));

        for sketch in &mut sketches {
            sketch.add_callout(viewport, &mut placer, emphasis.centre);
        }
        let (first, rest): (Vec<_>, Vec<_>) = sketches.iter_mut().partition(|sketch| sketch.is_singled_out);
        for sketch in first.into_iter().chain(rest) {
            sketch.add_badge(viewport, &mut placer);
        }
        let tags = self.tags(&placer, &sketches);
        scene.nodes = sketches.into_iter().map(|sketch| sketch.finish(viewport, self.captions)).collect();
        Picture { scene, tags, spotlight: self.captions.is_lit.map(|_| self.spotlight()) }
    }

    fn edge(&self, upper: NodeId, lower: NodeId) -> Edge {
        let viewport = &self.viewport;
        let mut paint = (self.dressing.edge)(lower).unwrap_or(Paint::line(Hue::Line, 1.5));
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

    fn placer(&self, scene: &Scene, sketches: &[Sketch]) -> Placer {
        let mut placer = Placer { window: self.viewport.camera.size(), ..Placer::default() };
        placer.edges.extend(scene.edges.iter().map(|edge| [edge.from, edge.to]));
        placer.things.extend(scene.slots.iter().map(|slot| Capsule::disc(slot.at, slot::RADIUS)));
        for sketch in sketches {
            let is_speck = !scene.is_whole && sketch.body.radius() < LABELLED_RADIUS;
            if is_speck { &mut placer.specks } else { &mut placer.things }.push(sketch.footprint());
        }
        for count in &scene.marks {
            if let Shape::Text { x, y, size, ref text, .. } = *count {
                let half = Point { x: text_width(text, size) / 2.0, y: size / 2.0 };
                placer.specks.push(Capsule { centre: Point { x, y: y - 0.35 * size }, half });
            }
        }
        placer
    }

    fn tags(&self, placer: &Placer, sketches: &[Sketch]) -> Vec<Tag> {
        let (dressing, window) = (self.dressing, placer.window);
        let of_pins = dressing.pins.iter().filter_map(|pin| {
            let ((text, hue), index) = pin.tag.as_ref().zip(self.bodies.index(pin.node))?;
            let draft =
                Draft { text, hue: *hue, is_filled: true, region: None, is_lit: self.is_lit(pin.node) };
            let wish = tags::beside(sketches[index].anchor(), draft.half(window));
            Capsule::disc(self.viewport.at(pin.node), 0.0).is_within(window).then_some((draft, wish))
        });
        let grounds =
            Grounds { viewport: &self.viewport, sketches, outlines: &self.outlines, margin: self.margin };
        // The smallest areas, which come last, have the fewest places to choose from. Slots leave no room.
        let areas = dressing.areas.iter().enumerate().rev();
        let of_areas = areas.filter(|(_, area)| !area.tag.is_empty() && dressing.slots == Slots::Hidden).map(
            |(index, area)| {
                let region = area.region().or_else(|| (dressing.look)(area.top).region);
                let draft = Draft {
                    text: &area.tag,
                    hue: area.hue,
                    is_filled: false,
                    region,
                    is_lit: self.is_area_lit(area),
                };
                let wish = grounds.beside(placer, index, area, draft.half(window));
                (draft, wish)
            },
        );
        let (drafts, wishes): (Vec<_>, Vec<_>) = of_pins.chain(of_areas).unzip();
        placer.place_all(&wishes).iter().map(|(index, place)| drafts[*index].draw(place, window)).collect()
    }

    fn spotlight(&self) -> Spotlight {
        let (tree, Visible { nodes, edges, wedges }) = (self.viewport.tree, &self.visible);
        let lit_edges = edges.iter().filter(|&&(upper, lower)| self.is_lit(upper) && self.is_lit(lower));
        // An area is two shapes, and a wedge one.
        let areas = self.dressing.areas.iter().flat_map(|area| [self.is_area_lit(area); 2]);
        let wedges = wedges.iter().map(|&top| self.is_lit(top) && self.is_lit(*tree.subtree(top).end()));
        Spotlight {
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
        self.captions.is_lit.is_some_and(|is_lit| is_lit(node))
    }

    fn is_area_lit(&self, area: &Area) -> bool {
        let mut drawn = self.visible.nodes.iter().filter(|&&node| area.holds(self.viewport.tree, node));
        self.is_lit(area.top) && drawn.all(|&node| self.is_lit(node))
    }
}
