//! One node: a labelled body where there is room, a dot where there is not, and the number under it.

use super::capsule::Capsule;
use super::node_geometry::{Body, font_size};
use super::palette::Hue;
use super::picture::Node;
use super::placer::{Anchor, DOWN, LEFT, Placer, RIGHT, Request, UP};
use super::scale::{self, BADGE_ROOM, CORNER_REACH, CROWD, LABELLED_RADIUS, LEGIBLE_RADIUS};
use super::shape::{Between, Paint, Point, Shape, text_width};
use super::style::{Fill, NodeStyle, TreeStyle};
use super::viewport::Viewport;
use crate::tree::{NodeId, Tree};

const CALLOUT_RADIUS: f64 = 9.0;
/// Nodes this large have room for numbers at full strength.
const ROOMY_RADIUS: f64 = 12.0;

/// A node while it is being drawn.
pub(super) struct NodeBuilder {
    pub body: Body,
    /// Whether it is pinned or pointed at.
    pub is_emphasised: bool,
    style: NodeStyle,
    rings: Vec<Paint>,
    /// What carries the value, the rings and the badge: the body, or its callout.
    face: Capsule,
    pub badge: Option<Capsule>,
    trim: Vec<Shape>,
}

impl NodeBuilder {
    pub fn new(mut body: Body, tree: &Tree, tree_style: &TreeStyle) -> Self {
        let pins = || tree_style.pins.iter().filter(move |pin| pin.node == body.node);
        let style = (tree_style.node)(body.node);
        let rings = Vec::from_iter(pins().filter_map(|pin| pin.ring));
        // A tag such as "x = 7" is callout enough, unless there is more to show than the value.
        let names_it = |(tag, _): &(String, Hue)| tag.ends_with(&format!("= {}", tree.value(body.node)));
        let is_named = pins().filter_map(|pin| pin.tag.as_ref()).any(names_it);
        let is_emphasised = tree_style.pointed.contains(&body.node) || pins().next().is_some();
        body.has_callout &= !(is_named && rings.is_empty() && style.badge.is_none());
        Self { body, is_emphasised, style, rings, face: body.form, badge: None, trim: Vec::new() }
    }

    /// The room that the node takes where it stands.
    pub fn footprint(&self) -> Capsule {
        if self.body.has_callout { self.body.form.grown(1.0) } else { self.with_rings(self.body.form) }
    }

    /// What a tag should stand beside.
    pub fn anchor(&self) -> Capsule {
        let is_dot = self.face.half.y < LABELLED_RADIUS;
        if is_dot { self.footprint() } else { self.with_rings(self.face).grown(1.6) }
    }

    pub fn add_callout(&mut self, viewport: &Viewport, placer: &mut Placer, centre: Option<NodeId>) {
        let tree = viewport.tree;
        let Body { node, form, has_callout } = self.body;
        if !has_callout || !placer.shows(form.centre) {
            return;
        }
        // Around the centre, callouts stand as the nodes do.
        let preferred_side = match tree.side(node) {
            Some(side) if tree.parent(node) == centre => [LEFT, RIGHT][side as usize],
            _ if Some(node) == centre => DOWN,
            _ => UP,
        };
        let large = Body::new(viewport, node, CALLOUT_RADIUS).form;
        let anchor = Anchor(form, preferred_side, 0.0);
        let half = self.with_rings(large).grown(-1.0).half;
        let Some(place) = placer.place(&Request::new(vec![anchor], half, true)) else { return };
        self.face = Capsule { centre: place.form.centre, ..large };
        self.add_leader(&place.leader, self.style.hue);
        self.trim.extend(self.labelled(self.face, tree.value(node)));
    }

    /// Under the node, or else away from its only child. An emphasised node's number always shows, anywhere near it.
    /// In a crowded picture the others show only where they are clear of everything; the colour still tells.
    pub fn add_badge(&mut self, viewport: &Viewport, placer: &mut Placer) {
        let Viewport { tree, camera, .. } = viewport;
        let radius = self.face.half.y;
        let least_radius = if self.is_emphasised { LABELLED_RADIUS } else { LEGIBLE_RADIUS };
        let Some(badge) = self.style.badge else { return };
        if radius < least_radius {
            return;
        }
        let text = badge.to_string();
        let font = (radius * 0.7).between(10.0, 13.0).floor();
        let half =
            Point { x: (text_width(&text, font) / 2.0 + 2.0).max(font / 2.0 + 1.0), y: font / 2.0 + 1.0 };
        let is_tight = radius < ROOMY_RADIUS || camera.step.y < 2.0 * radius + BADGE_ROOM;
        let is_optional = !self.is_emphasised && is_tight && camera.is_small && tree.size() > CROWD;
        if is_optional && viewport.room_in_row(self.body.node) < 2.0 * half.x + 10.0 {
            return;
        }

        let corner = (CORNER_REACH - 1.0) * radius;
        let others: &[(Point, f64)] = match tree.children(self.body.node) {
            [Some(_), None] => &[(Point { x: 0.6, y: 0.8 }, corner), (RIGHT, corner)],
            [None, Some(_)] => &[(Point { x: -0.6, y: 0.8 }, corner), (LEFT, corner)],
            // Between two steep edges there is more room further down.
            _ if is_optional => &[(DOWN, 4.0), (DOWN, 8.0)],
            _ => &[],
        };
        let rim = if self.rings.is_empty() { self.face.grown(1.0) } else { self.with_rings(self.face) };
        let is_cropped = camera.can_zoom_out() && !rim.grown(2.0 * half.y).is_within(placer.window);
        let has_room = |&form: &Capsule| {
            (is_cropped || form.is_within(placer.window))
                && placer.is_free(form, if is_optional { 6.0 } else { 0.0 }, rim.centre)
                && !(is_optional && placer.is_on_edge(form))
        };
        let mut tries = [(DOWN, 0.0)].iter().chain(others).map(|&(side, gap)| rim.beside(half, side, gap));
        let form = if let Some(form) = tries.find(has_room) {
            placer.obstacles.push(form);
            form
        } else if self.is_emphasised && !is_cropped {
            let request = Request::new(vec![Anchor(self.anchor(), DOWN, 0.0)], half, false);
            let Some(place) = placer.place(&request) else { return };
            self.add_leader(&place.leader, Hue::Muted);
            place.form
        } else {
            return;
        };

        // A patch keeps an edge from striking the number through.
        let at = self.relative(form.centre);
        let patch = Shape::pill(at, half, Paint::filled(Hue::Surface.full()));
        self.trim.extend(placer.is_on_edge(form).then_some(patch));
        let is_strong = self.is_emphasised || (!is_optional && radius >= ROOMY_RADIUS);
        self.trim.push(Shape::text(at, font, text, if is_strong { Hue::Text } else { Hue::Muted }));
        self.badge = Some(form);
    }

    pub fn finish(self, tree: &Tree) -> Node {
        let Self { body: Body { node, form, .. }, face, .. } = self;
        let ring = |(index, &paint)| {
            outline(&self.style, self.relative(face.centre), face.half, ring_gap(face, index), paint)
        };
        Node {
            value: tree.value(node),
            at: form.centre,
            half: form.half,
            depth: tree.depth(node),
            region: self.style.region,
            is_x: self.style.is_x,
            body: self.labelled(form, tree.value(node)),
            trim: self.rings.iter().enumerate().map(ring).chain(self.trim.iter().cloned()).collect(),
            label: self.style.meaning,
        }
    }

    fn add_leader(&mut self, leader: &[[Point; 2]], hue: Hue) {
        let lines: Vec<_> = leader.iter().map(|line| line.map(|end| self.relative(end))).collect();
        self.trim.extend((!lines.is_empty()).then(|| Shape::lines(&lines, Paint::line(hue, 1.0))));
    }

    /// The outline, and the value if it fits.
    fn labelled(&self, form: Capsule, value: i32) -> Vec<Shape> {
        let at = self.relative(form.centre);
        let radius = form.half.y;
        let ink = if self.style.fill == Fill::Solid { Hue::Surface } else { Hue::Text };
        // In a wide font a long value would run over the outline, and lose its minus sign.
        let squeeze = if scale::characters(value) > 5 { 0.9 } else { 1.0 };
        let mut shapes = vec![outline(&self.style, at, form.half, 0.0, paint(&self.style, radius))];
        shapes.extend(font_size(radius).map(|size| Shape::text(at, size * squeeze, value.to_string(), ink)));
        shapes
    }

    fn with_rings(&self, form: Capsule) -> Capsule {
        let corners = if self.style.square { (CORNER_REACH - 1.0) * form.half.y } else { 0.0 };
        let rings = self.rings.len().checked_sub(1).map_or(0.0, |last| ring_gap(form, last));
        form.grown(corners + rings + 1.0)
    }

    fn relative(&self, point: Point) -> Point {
        point.moved(-self.body.form.centre.x, -self.body.form.centre.y)
    }
}

fn ring_gap(form: Capsule, index: usize) -> f64 {
    (form.half.y * 0.25).between(2.2, 4.5) + 3.5 * index as f64
}

fn paint(style: &NodeStyle, radius: f64) -> Paint {
    let fill = match style.fill {
        Fill::Hollow => Hue::Surface.full(),
        Fill::Tinted => style.hue.tint(),
        Fill::Solid => style.hue.full(),
    };
    let width = (radius / if style.dashed { 7.0 } else { 10.0 }).between(1.0, 2.2).min(radius / 2.0);
    Paint { fill: Some(fill), dashed: style.dashed && radius > 5.0, ..Paint::line(style.hue, width) }
}

fn outline(style: &NodeStyle, at: Point, half: Point, grown_by: f64, paint: Paint) -> Shape {
    // A square looks larger than a circle of its width.
    let (inset, corner) = if style.square { (half.y * 0.1, half.y * 0.37) } else { (0.0, half.y) };
    let size = |half: f64| 2.0 * (half - inset + grown_by);
    Shape::rounded(at, size(half.x), size(half.y), corner + grown_by, paint)
}

/// A node in miniature, centred on the origin, for a legend.
pub(crate) fn swatch(style: &NodeStyle) -> Shape {
    const HALF: Point = Point { x: 7.0, y: 7.0 };
    outline(style, Point::default(), HALF, 0.0, Paint { width: 1.5, ..paint(style, HALF.y) })
}
