//! One node: a labelled body where there is room, a dot where there is not.

use super::Captions;
use super::dressing::{Dressing, Fill, Look};
use super::palette::Hue;
use super::scale::{self, LEGIBLE_RADIUS};
use super::shape::{Paint, Point, Shape, clamp, text_width};
use super::visible::Viewport;
use crate::tree::NodeId;

/// The size of a pinned node among dots.
pub(super) const PINNED_RADIUS: f64 = 10.0;

/// A drawn node. Its shapes are relative to `at`, so that it can glide as one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "web", tsify(missing_as_null))]
pub struct Node {
    /// Its value.
    pub value: i32,
    /// Its centre.
    pub at: Point,
    /// Half its body's width and height.
    pub half: Point,
    /// Its depth.
    pub depth: u32,
    /// `x`, `left`, `right` or `parent`.
    pub region: Option<&'static str>,
    /// What a screen reader says of it.
    pub label: String,
    /// Its outline and, unless it is a dot, its value.
    pub body: Vec<Shape>,
    /// Its rings and its badge.
    pub trim: Vec<Shape>,
}

/// Draws the nodes. Among dots, pinned nodes come last, so that they lie on top.
pub(super) fn draw_all(
    viewport: &Viewport,
    nodes: &[NodeId],
    dressing: &Dressing,
    captions: &Captions,
) -> Vec<Node> {
    let mut enlarged: Vec<NodeId> = Vec::new();
    if viewport.camera.radius().is_none() {
        let is_clear_of = |a: NodeId, b: NodeId| {
            let width = 2.0 * PINNED_RADIUS * viewport.camera.needs().stretch;
            (viewport.at(a).x - viewport.at(b).x).abs() > width
                || (viewport.at(a).y - viewport.at(b).y).abs() > 2.0 * PINNED_RADIUS
        };
        for pin in dressing.pins.iter().filter(|pin| nodes.contains(&pin.node)) {
            if enlarged.iter().all(|&other| is_clear_of(pin.node, other)) {
                enlarged.push(pin.node);
            }
        }
    }
    let plain = nodes.iter().filter(|node| !enlarged.contains(node)).map(|&node| (node, 0.0));
    let sized = plain.chain(enlarged.iter().map(|&node| (node, PINNED_RADIUS)));
    sized.map(|(node, least_radius)| draw(viewport, dressing, captions, node, least_radius)).collect()
}

fn draw(
    viewport: &Viewport,
    dressing: &Dressing,
    captions: &Captions,
    node: NodeId,
    least_radius: f64,
) -> Node {
    let (tree, look) = (viewport.tree, (dressing.look)(node));
    let text = tree.value(node).to_string();
    let radius = viewport
        .camera
        .radius()
        .unwrap_or_else(|| radius_in_crowd(viewport, node, text.len()))
        .max(least_radius);
    let is_legible = radius >= LEGIBLE_RADIUS;
    let font = clamp(radius * 0.95, 10.0, 16.0);
    let half_text =
        if is_legible && text.len() > 2 { text_width(&text, font) / 2.0 + radius * 0.2 } else { 0.0 };
    let half = Point { x: radius.max(half_text), y: radius };

    let mut trim = Vec::new();
    let rings = dressing.pins.iter().filter(|pin| pin.node == node).filter_map(|pin| pin.ring);
    for (ring, index) in rings.zip(0..) {
        trim.push(outline(&look, half, clamp(radius * 0.25, 3.0, 4.5) + 3.5 * f64::from(index), ring));
    }
    if let Some(number) = look.badge.filter(|_| is_legible) {
        trim.extend(badge(number.to_string(), radius));
    }

    let label = (captions.place)(node, &look.meaning);
    let mut body = vec![outline(&look, half, 0.0, paint(&look, radius))];
    if is_legible {
        let ink = if look.fill == Fill::Solid { Hue::Surface } else { Hue::Text };
        body.push(Shape::text(Point::default(), font, text, ink));
    }
    Node {
        value: tree.value(node),
        at: viewport.at(node),
        half,
        depth: tree.depth(node),
        region: look.region,
        label,
        body,
        trim,
    }
}

/// When not all nodes can be legible, each is as large as its neighbours on the level allow.
fn radius_in_crowd(viewport: &Viewport, node: NodeId, characters: usize) -> f64 {
    let beside = viewport.layout.levels().beside(node, viewport.tree.depth(node)).into_iter().flatten();
    let room =
        beside.map(|other| (viewport.at(other).x - viewport.at(node).x).abs()).fold(f64::MAX, f64::min);
    let row = viewport.camera.step().y;
    let labelled = scale::radius_within(room / 2.0 / scale::stretch(characters))
        .min(viewport.camera.needs().radius_in_row(row));
    if labelled >= LEGIBLE_RADIUS {
        labelled.min(PINNED_RADIUS)
    } else {
        clamp(0.36 * room.min(row * f64::from(viewport.stride)), 1.5, 3.5)
    }
}

fn paint(look: &Look, radius: f64) -> Paint {
    let fill = match look.fill {
        Fill::Hollow => Hue::Surface.full(),
        Fill::Tinted => look.hue.tint(),
        Fill::Solid => look.hue.full(),
    };
    let width = clamp(radius / if look.dashed { 7.0 } else { 10.0 }, 1.0, 2.2);
    Paint { fill: Some(fill), dashed: look.dashed && radius > 5.0, ..Paint::line(look.hue, width) }
}

fn outline(look: &Look, half: Point, grown_by: f64, paint: Paint) -> Shape {
    // A square looks larger than a circle of its width.
    let (inset, corner) = if look.square { (half.y * 0.07, half.y * 0.3) } else { (0.0, half.y) };
    let size = |half: f64| 2.0 * (half - inset + grown_by);
    Shape::rounded(Point::default(), size(half.x), size(half.y), corner + grown_by, paint)
}

fn badge(text: String, radius: f64) -> [Shape; 2] {
    let font = clamp(radius * 0.7, 10.0, 13.0);
    let height = font + 4.0;
    let at = Point { x: 0.0, y: radius + height / 2.0 - clamp(radius - 12.0, -0.5, 4.0) };
    let width = (text_width(&text, font) + radius * 0.4).max(height);
    [
        Shape::pill(
            at,
            width + 1.0,
            height + 1.0,
            Paint { fill: Some(Hue::Text.full()), ..Paint::line(Hue::Surface, 1.0) },
        ),
        Shape::text(at, font, text, Hue::Surface),
    ]
}

/// A look in miniature, centred on the origin, for a legend.
pub fn swatch(look: &Look) -> Shape {
    const RADIUS: f64 = 7.0;
    outline(look, Point { x: RADIUS, y: RADIUS }, 0.0, Paint { width: 1.5, ..paint(look, RADIUS) })
}
