//! How many pixels a column and a row get, and how large that lets a node be.
//!
//! The two axes scale apart, because trees are far wider than deep, or the reverse.

use super::shape::{Between, Point};

/// The smallest node that carries its value.
pub(super) const LABELLED_RADIUS: f64 = 6.4;
/// The smallest node whose value is read without effort.
pub(super) const LEGIBLE_RADIUS: f64 = 7.5;
/// The size of a node that stands out among dots.
pub(super) const PINNED_RADIUS: f64 = 10.0;
pub(super) const SLOT_RADIUS: f64 = 8.0;
const LARGEST_RADIUS: f64 = 22.0;
/// How far the corner of a square node is from its centre, in radii.
pub(super) const CORNER_REACH: f64 = 1.12;
/// The height a badge adds under its node.
pub(super) const BADGE_ROOM: f64 = 17.0;
/// A tree with more nodes than this is crowded, and its badges are optional.
pub(super) const CROWD: u32 = 40;
const TALLEST_ROW: f64 = 96.0;

/// What decides how much room the nodes of one picture need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Metrics {
    /// How much wider than high the widest node is.
    pub stretch: f64,
    pub has_badges: bool,
}

/// The length of a value as it is written.
pub(super) fn characters(value: i32) -> usize {
    value.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1 + usize::from(value < 0)
}

/// How much wider than high a node must be for a value of this many characters.
pub(super) fn stretch(characters: usize) -> f64 {
    if characters <= 2 { 1.0 } else { 0.38 * characters as f64 + 0.25 }
}

/// The radius that leaves a gap between two nodes whose centres are twice `half_distance` apart.
pub(super) fn radius_within(half_distance: f64) -> f64 {
    half_distance - (0.42 * half_distance - 3.4).max(0.6)
}

impl Metrics {
    /// The step at which nodes are easy to read and to tap.
    pub fn comfortable(self) -> Point {
        Point { x: 15.0 * self.stretch, y: if self.has_badges { 44.0 } else { 36.0 } }
    }

    /// The step beyond which zooming shows nothing new.
    pub fn roomiest(self) -> Point {
        Point { x: (22.0 * self.stretch).max(58.0), y: TALLEST_ROW }
    }

    /// The step that fills this much room with this many columns and rows, as far as a tree still looks like one.
    pub fn fit(self, span: Point, room: Point) -> Point {
        let column = room.x / span.x;
        // Rows much taller than columns are wide would hide which side an only child is on.
        let row = (room.y / span.y).min((3.0 * column).between(60.0, 108.0));
        let widest = (row * (0.45 + 0.17 * span.y)).between(44.0, 74.0).max(26.0 * self.stretch);
        Point { x: column.min(widest), y: row }
    }

    /// The fitting step magnified. Rows grow only once the columns have, so that a wide tree keeps its levels in view.
    pub fn zoomed(self, fit: Point, zoom: f64) -> Point {
        let x = (fit.x * zoom).min(self.roomiest().x);
        let tallest = (2.8 * x / self.stretch).between(self.comfortable().y, TALLEST_ROW);
        let y = (fit.y * zoom).min(tallest.max(fit.y));
        let widest = (0.8 * y).max(22.0 * self.stretch);
        Point { x: x.min(widest).max(fit.x), y }
    }

    /// The largest radius that rows of this height allow.
    pub fn radius_in_row(self, row: f64) -> f64 {
        (if self.has_badges { (row - BADGE_ROOM) / 2.0 } else { row }).min(0.37 * row)
    }

    /// The radius that all nodes share at this step, if that is legible.
    pub fn radius(self, step: Point) -> Option<f64> {
        let radius = radius_within(step.x / self.stretch).min(self.radius_in_row(step.y)).min(LARGEST_RADIUS);
        (radius >= LEGIBLE_RADIUS).then_some(radius)
    }
}
