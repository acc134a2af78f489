//! One node: a labelled body where there is room, a dot where there is not, and the number under it.

use super::capsule::Capsule;
use super::node_geometry::{Body, font_size};
use super::palette::Hue;
use super::picture::Node;
use super::placer::{Anchor, DOWN, LEFT, Placement, Placer, RIGHT, Request, UP};
use super::scale::{self, BADGE_ROOM, CORNER_REACH, CROWD, LABELLED_RADIUS, LEGIBLE_RADIUS};
use super::shape::{Paint, Point, Shape, text_width};
use super::style::{Fill, NodeStyle, TreeStyle};
use super::viewport::Viewport;
use crate::tree::{NodeId, Tree};

const CALLOUT_RADIUS: f64 = 9.0;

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
    pub fn new(mut body: Body, tree: &Tree, style: &TreeStyle) -> Self {
        let value = tree.value(body.node);
        let pins = || style.pins.iter().filter(move |pin| pin.node == body.node);
        let (node_style, rings) =
            ((style.node)(body.node), pins().filter_map(|pin| pin.ring).collect::<Vec<_>>());
        // A tag such as "x = 7" is callout enough, unless there is more to show than the value.
        let is_named =
            || pins().filter_map(|pin| pin.tag.as_ref()).any(|(tag, _)| tag.ends_with(&format!("= {value}")));
        let is_emphasised = style.pointed.contains(&body.node) || pins().next().is_some();
        body.has_callout =
            body.has_callout && !(rings.is_empty() && node_style.badge.is_none() && is_named());
        Self { body, is_emphasised, style: node_style, rings, face: body.form, badge: None, trim: Vec::new() }
    }

    /// The room that the node takes where it stands.
    pub fn footprint(&self) -> Capsule {
        if self.body.has_callout { self.body.form.grown(1.0) } else { self.with_rings(self.body.form) }
    }

    /// What a tag should stand beside.
    pub fn anchor(&self) -> Capsule {
        if self.face.half.y < LABELLED_RADIUS {
            self.footprint()
        } else {
            self.with_rings(self.face).grown(1.6)
        }
    }

    pub fn add_callout(&mut self, viewport: &Viewport, placer: &mut Placer, centre: Option<NodeId>) {
        let (tree, Body { node, form, .. }) = (viewport.tree, self.body);
        if !self.body.has_callout || !Capsule::disc(form.centre, 0.0).is_within(placer.window) {
            return;
        }
        // Around the centre, callouts stand as the nodes do.
        let preferred_side = match tree.side(node) {
            Some(side) if tree.parent(node) == centre => [LEFT, RIGHT][side as usize],
            _ if Some(node) == centre => DOWN,
            _ => UP,
        };
        let large = Body::new(viewport, node, CALLOUT_RADIUS).form;
        let anchors = [Anchor { form, preferred_side, cost: 0.0 }];
        let request =
            Request { needs_leader: true, ..Request::new(anchors, self.with_rings(large).grown(-1.0).half) };
        let Some(place) = placer.place(&request) else { return };
        self.face = Capsule { centre: place.form.centre, ..large };
        self.add_leader(&place, self.style.hue);
        self.trim.extend(self.labelled(self.face, tree.value(node)));
    }

    pub fn add_badge(&mut self, viewport: &Viewport, placer: &mut Placer) {
        let Some(number) = self.style.badge else { return };
        let rim = if self.rings.is_empty() { self.face.grown(1.0) } else { self.with_rings(self.face) };
        let badge = Badge::new(viewport, number, self.face.half.y, self.is_emphasised);
        let Some(place) = badge.place(viewport, placer, self.body.node, rim, self.anchor()) else { return };
        self.add_leader(&place, Hue::Muted);
        self.trim.extend(badge.draw(self.relative(place.form.centre), placer.is_on_edge(place.form)));
        self.badge = Some(place.form);
    }

    pub fn finish(self, viewport: &Viewport) -> Node {
        let (tree, Body { node, form, .. }) = (viewport.tree, self.body);
        let rings = self.rings.iter().enumerate();
        let rings = rings.map(|(index, &ring)| {
            outline(
                &self.style,
                self.relative(self.face.centre),
                self.face.half,
                ring_gap(self.face, index),
                ring,
            )
        });
        Node {
            value: tree.value(node),
            at: form.centre,
            half: form.half,
            depth: tree.depth(node),
            region: self.style.region,
            label: self.style.meaning.clone(),
            body: self.labelled(form, tree.value(node)),
            trim: rings.chain(self.trim.iter().cloned()).collect(),
        }
    }

    fn add_leader(&mut self, place: &Placement, hue: Hue) {
        let lines: Vec<_> = place.leader.iter().map(|line| line.map(|end| self.relative(end))).collect();
        self.trim.extend((!lines.is_empty()).then(|| Shape::lines(&lines, Paint::line(hue, 1.0))));
    }

    /// The outline, and the value if it fits.
    fn labelled(&self, form: Capsule, value: i32) -> Vec<Shape> {
        let (at, radius) = (self.relative(form.centre), form.half.y);
        let ink = if self.style.fill == Fill::Solid { Hue::Surface } else { Hue::Text };
        // In a wide font a long value would run over the outline, and lose its minus sign.
        let squeeze = if scale::characters(value) > 5 { 0.9 } else { 1.0 };
        let text = font_size(radius).map(|size| Shape::text(at, size * squeeze, value.to_string(), ink));
        [outline(&self.style, at, form.half, 0.0, paint(&self.style, radius))]
            .into_iter()
            .chain(text)
            .collect()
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
    (form.half.y * 0.25).clamp(2.2, 4.5) + 3.5 * index as f64
}

fn paint(style: &NodeStyle, radius: f64) -> Paint {
    let fill = match style.fill {
        Fill::Hollow => Hue::Surface.full(),
        Fill::Tinted => style.hue.tint(),
        Fill::Solid => style.hue.full(),
    };
    let width = (radius / if style.dashed { 7.0 } else { 10.0 }).clamp(1.0, 2.2).min(radius / 2.0);
    Paint { fill: Some(fill), dashed: style.dashed && radius > 5.0, ..Paint::line(style.hue, width) }
}

fn outline(style: &NodeStyle, at: Point, half: Point, grown_by: f64, paint: Paint) -> Shape {
    // A square looks larger than a circle of its width.
    let (inset, corner) = if style.square { (half.y * 0.1, half.y * 0.37) } else { (0.0, half.y) };
    let size = |half: f64| 2.0 * (half - inset + grown_by);
    Shape::rounded(at, size(half.x), size(half.y), corner + grown_by, paint)
}

/// A node in miniature, centred on the origin, for a legend.
pub fn swatch(style: &NodeStyle) -> Shape {
    const RADIUS: f64 = 7.0;
    outline(
        style,
        Point::default(),
        Point { x: RADIUS, y: RADIUS },
        0.0,
        Paint { width: 1.5, ..paint(style, RADIUS) },
    )
}

/// Nodes this large have room for numbers at full strength.
const ROOMY_RADIUS: f64 = 12.0;

/// In a crowded picture a number is left out where it has no room; the colour still shows.
struct Badge {
    text: String,
    font: f64,
    half: Point,
    node_radius: f64,
    /// Its node is pinned or pointed at, so it always shows.
    is_required: bool,
    /// The picture is crowded, so it shows only where it is clear of everything.
    is_optional: bool,
}

impl Badge {
    pub fn new(viewport: &Viewport, number: u32, node_radius: f64, is_required: bool) -> Self {
        let (text, font) = (number.to_string(), (node_radius * 0.7).clamp(10.0, 13.0).floor());
        let y = font / 2.0 + 1.0;
        let half = Point { x: (text_width(&text, font) / 2.0 + 2.0).max(y), y };
        let is_tight =
            node_radius < ROOMY_RADIUS || viewport.camera.step().y < 2.0 * node_radius + BADGE_ROOM;
        let is_optional =
            !is_required && is_tight && viewport.camera.draws_every_node() && viewport.tree.size() > CROWD;
        Self { text, font, half, node_radius, is_required, is_optional }
    }

    /// Under the node's `rim`, or else away from its only child. Failing both, anywhere near `anchor`.
    pub fn place(
        &self,
        viewport: &Viewport,
        placer: &mut Placer,
        node: NodeId,
        rim: Capsule,
        anchor: Capsule,
    ) -> Option<Placement> {
        let Viewport { tree, camera, .. } = *viewport;
        if self.node_radius < if self.is_required { LABELLED_RADIUS } else { LEGIBLE_RADIUS } {
            return None;
        }
        let is_optional = self.is_optional;
        if is_optional && viewport.room_in_row(node) < 2.0 * self.half.x + 10.0 {
            return None;
        }
        let sides: &[Point] = match tree.children(node) {
            [Some(_), None] => &[DOWN, Point { x: 0.6, y: 0.8 }, RIGHT],
            [None, Some(_)] => &[DOWN, Point { x: -0.6, y: 0.8 }, LEFT],
            _ => &[DOWN],
        };
        let is_cropped = camera.can_zoom_out() && !rim.grown(2.0 * self.half.y).is_within(placer.window);
        let has_room = |&form: &Capsule| {
            (is_cropped || form.is_within(placer.window))
                && placer.is_free(form, if is_optional { 6.0 } else { 0.0 }, rim.centre)
                && !(is_optional && placer.is_on_edge(form))
        };
        // Between two steep edges there is more room further down.
        let lower = [4.0, 8.0].map(|gap| (DOWN, gap)).into_iter().filter(|_| is_optional && sides.len() == 1);
        let corner = (CORNER_REACH - 1.0) * self.node_radius;
        let tries = sides.iter().map(|&side| (side, if side == DOWN { 0.0 } else { corner })).chain(lower);
        match tries.map(|(side, gap)| rim.beside(self.half, side, gap)).find(has_room) {
            Some(form) => Some(placer.take(form)),
            None if self.is_required && !is_cropped => placer
                .place(&Request::new([Anchor { form: anchor, preferred_side: DOWN, cost: 0.0 }], self.half)),
            None => None,
        }
    }

    /// The number, on a patch if an edge would strike it through.
    pub fn draw(self, at: Point, is_crossed: bool) -> impl Iterator<Item = Shape> {
        let is_strong = self.is_required || (!self.is_optional && self.node_radius >= ROOMY_RADIUS);
        let ink = if is_strong { Hue::Text } else { Hue::Muted };
        let patch = Shape::pill(at, 2.0 * self.half.x, 2.0 * self.half.y, Paint::filled(Hue::Surface.full()));
        is_crossed.then_some(patch).into_iter().chain([Shape::text(at, self.font, self.text, ink)])
    }
}
