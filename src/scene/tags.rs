//! Finds room for the words on a picture: each tries some places and takes the one that hides least.

use super::dressing::{Area, Dressing, Slots};
use super::palette::Hue;
use super::shape::{Paint, Point, Shape, clamp, text_width};
use super::silhouette::{Silhouette, Span};
use super::{SLOT_RADIUS, Scene, Tag};
use crate::tree::{NodeId, Tree};

const FONT: f64 = 13.0;

#[derive(Clone, Copy)]
struct Rect {
    centre: Point,
    half: Point,
}

impl Rect {
    fn overlap(self, other: Self) -> f64 {
        let along = |distance: f64, a: f64, b: f64| clamp(a + b - distance.abs(), 0.0, 2.0 * a.min(b));
        along(self.centre.x - other.centre.x, self.half.x, other.half.x)
            * along(self.centre.y - other.centre.y, self.half.y, other.half.y)
    }

    /// Whether a downward line passes through.
    fn is_crossed(self, from: Point, to: Point) -> bool {
        let (top, bottom) = (from.y.max(self.centre.y - self.half.y), to.y.min(self.centre.y + self.half.y));
        let x_at = |y: f64| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y) - self.centre.x;
        top < bottom
            && x_at(top).min(x_at(bottom)) < self.half.x
            && x_at(top).max(x_at(bottom)) > -self.half.x
    }
}

pub(super) struct Placer<'a> {
    scene: &'a Scene,
    outlines: &'a [Vec<Silhouette>],
    /// How far an area reaches beyond its outline.
    margin: f64,
    taken: Vec<Rect>,
}

impl<'a> Placer<'a> {
    pub fn new(scene: &'a Scene, outlines: &'a [Vec<Silhouette>], margin: f64) -> Self {
        let nodes = scene.nodes.iter().map(|node| {
            let has_badge = node.trim.iter().any(|shape| matches!(shape, Shape::Text { .. }));
            let (ring, badge) =
                (if node.trim.is_empty() { 1.0 } else { 5.0 }, if has_badge { 5.0 } else { 0.0 });
            Rect { centre: node.at.moved(0.0, badge), half: node.half.moved(ring, ring + badge) }
        });
        let slots = scene
            .slots
            .iter()
            .map(|slot| Rect { centre: slot.at, half: Point { x: SLOT_RADIUS, y: SLOT_RADIUS } });
        Self { scene, outlines, margin, taken: nodes.chain(slots).collect() }
    }

    pub fn place_all(
        mut self,
        tree: &Tree,
        dressing: &Dressing,
        is_lit: &dyn Fn(NodeId) -> bool,
        is_area_lit: &dyn Fn(&Area) -> bool,
    ) -> Vec<Tag> {
        let mut shapes = Vec::new();
        for (pin, (text, hue)) in dressing.pins.iter().filter_map(|pin| Some((pin, pin.tag.as_ref()?))) {
            let half = Point { x: text_width(text, FONT) / 2.0 + 5.0, y: 9.0 };
            let places = self.around_node(tree.value(pin.node), half);
            shapes.extend(self.place(&places, half, None).map(|at| Tag {
                region: None,
                shapes: tag(at, half, text, Paint::filled(hue.full()), Hue::Surface).into(),
                is_lit: is_lit(pin.node),
            }));
        }
        // The smallest areas, which come last, have the fewest places to choose from. Slots leave no room.
        for (index, area) in dressing
            .areas
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, area)| dressing.slots == Slots::Hidden && !area.tag.is_empty())
        {
            let half = Point { x: text_width(&area.tag, FONT) / 2.0 + 7.0, y: 10.5 };
            let places = self.around_area(&self.outlines[index], half);
            let paint = Paint { fill: Some(Hue::Surface.full()), ..Paint::line(area.hue, 1.5) };
            shapes.extend(self.place(&places, half, Some(index)).map(|at| Tag {
                region: area.region().or((dressing.look)(area.top).region),
                shapes: tag(at, half, &area.tag, paint, Hue::Text).into(),
                is_lit: is_area_lit(area),
            }));
        }
        shapes
    }

    fn is_on_screen(&self, at: Point) -> bool {
        (0.0..=self.scene.width).contains(&at.x) && (0.0..=self.scene.height).contains(&at.y)
    }

    /// Centres for a tag beside a node, the best-liked first.
    fn around_node(&self, value: i32, half: Point) -> Vec<Point> {
        let found = self
            .scene
            .nodes
            .iter()
            .zip(&self.taken)
            .find(|(node, _)| node.value == value && self.is_on_screen(node.at));
        let Some((_, body)) = found else { return Vec::new() };
        let reach = body.half.moved(half.x + 2.0, half.y + 2.0);
        let directions = [
            (1.0, 0.0),
            (-1.0, 0.0),
            (0.0, -1.0),
            (1.0, -0.7),
            (-1.0, -0.7),
            (0.0, 1.0),
            (1.0, 0.7),
            (-1.0, 0.7),
            (0.7, -1.0),
            (-0.7, -1.0),
        ];
        directions.into_iter().map(|(x, y)| body.centre.moved(x * reach.x, y * reach.y)).collect()
    }

    /// Centres for a tag on the rim of an area, or failing that inside it, the best-liked first.
    fn around_area(&self, parts: &[Silhouette], half: Point) -> Vec<Point> {
        const MOST_ROWS: usize = 10;
        let cropped = |span: &Span| {
            let span = Span { y: span.y, left: span.left.max(0.0), right: span.right.min(self.scene.width) };
            (span.left <= span.right && (0.0..=self.scene.height).contains(&span.y)).then_some(span)
        };
        let spans: Vec<Span> = parts.iter().flat_map(|part| part.0.iter().filter_map(cropped)).collect();
        let Some(&first) = spans.first() else { return Vec::new() };
        let lowest = spans.iter().fold(first, |lowest, &span| if span.y > lowest.y { span } else { lowest });
        let middle = |span: Span| Point { x: (span.left + span.right) / 2.0, y: span.y };
        let reach = half.moved(self.margin - 1.0, self.margin - 1.0);

        let below = middle(lowest).moved(0.0, reach.y);
        let mut places = [0.0, 12.0, 24.0, 36.0].map(|drop| below.moved(0.0, drop)).to_vec();
        if parts.len() > 1 {
            places.insert(0, middle(first).moved(0.0, -reach.y));
        }
        places.extend([-0.6, 0.6].map(|shift| below.moved(shift * half.x, 0.0)));
        let sampled = spans.iter().step_by(spans.len().div_ceil(MOST_ROWS));
        for &Span { y, left, right } in sampled.clone() {
            places.extend([Point { x: left - reach.x, y }, Point { x: right + reach.x, y }]);
        }
        places.push(middle(first).moved(0.0, -reach.y));
        places.extend(
            sampled.flat_map(|&span| [-reach.y, reach.y].map(|shift| middle(span).moved(0.0, shift))),
        );
        places
    }

    /// Takes the cheapest of the places. `own_area` is the one area the tag may lie on, if it names one.
    fn place(&mut self, places: &[Point], half: Point, own_area: Option<usize>) -> Option<Point> {
        let mut best: Option<(f64, Rect)> = None;
        for (rank, place) in places.iter().enumerate() {
            let inside = |at: f64, half: f64, size: f64| clamp(at, half + 3.0, size - half - 3.0);
            let centre = Point {
                x: inside(place.x, half.x, self.scene.width),
                y: inside(place.y, half.y, self.scene.height),
            };
            let rect = Rect { centre, half };
            if best.is_some_and(|(least, _)| least <= rank as f64) {
                break;
            }
            let cost =
                rank as f64 + self.hidden_by(rect) + own_area.map_or(0.0, |own| self.trespass(rect, own));
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, rect));
            }
        }
        let (_, rect) = best?;
        self.taken.push(Rect { half: half.moved(2.0, 2.0), ..rect });
        Some(rect.centre)
    }

    fn hidden_by(&self, rect: Rect) -> f64 {
        let crossings = self.scene.edges.iter().filter(|edge| rect.is_crossed(edge.from, edge.to)).count();
        self.taken.iter().map(|&other| rect.overlap(other)).sum::<f64>() + 20.0 * crossings as f64
    }

    /// A name on another's area would seem to name that one.
    fn trespass(&self, rect: Rect, own: usize) -> f64 {
        let others =
            self.outlines.iter().enumerate().filter(|&(index, _)| index != own).flat_map(|(_, parts)| parts);
        let covered = |span: Span| {
            let half = Point { x: (span.right - span.left) / 2.0 + self.margin, y: 0.75 };
            rect.overlap(Rect { centre: Point { x: (span.left + span.right) / 2.0, y: rect.centre.y }, half })
        };
        others
            .filter_map(|part| part.span_at(rect.centre.y, self.margin + rect.half.y / 2.0))
            .map(covered)
            .sum()
    }
}

fn tag(at: Point, half: Point, text: &str, paint: Paint, hue: Hue) -> [Shape; 2] {
    [
        Shape::pill(at, 2.0 * half.x, 2.0 * half.y, paint),
        Shape::text(at.moved(0.0, -0.5), FONT, text.into(), hue),
    ]
}
