//! The one form that nodes, badges and tags have in common, and the distances between such obstacles.

use super::shape::{Between, Point};

/// A rectangle with fully round ends. A circle is one, and so is a point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Capsule {
    pub centre: Point,
    /// Half the width and half the height, which is also the radius of the ends.
    pub half: Point,
}

impl Capsule {
    pub fn disc(centre: Point, radius: f64) -> Self {
        Self { centre, half: Point { x: radius, y: radius } }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { half: self.half.moved(by, by), ..self }
    }

    /// The clear distance to another; negative if they overlap.
    pub fn gap(self, other: Self) -> f64 {
        let across = ((self.centre.x - other.centre.x).abs() - self.spine() - other.spine()).max(0.0);
        length(across, self.centre.y - other.centre.y) - self.half.y - other.half.y
    }

    /// A capsule of this size that stands `gap` away, in a direction of unit length.
    pub fn beside(self, half: Point, direction: Point, gap: f64) -> Self {
        let other = Self { half, ..self };
        let distance = self.half.y + half.y + gap;
        let slide = (self.spine() + other.spine()) * (2.0 * direction.x).between(-1.0, 1.0);
        Self { centre: self.centre.moved(slide + direction.x * distance, direction.y * distance), half }
    }

    /// The shortest line from this rim to another's.
    pub fn bridge(self, other: Self) -> [Point; 2] {
        let from = self.spine_near(other.centre);
        let to = other.spine_near(from);
        let distance = from.distance(to).max(f64::EPSILON);
        [from.toward(to, self.half.y / distance), to.toward(from, other.half.y / distance)]
    }

    /// Whether a line passes through.
    pub fn is_crossed(self, [from, to]: [Point; 2]) -> bool {
        let overlaps_vertically =
            from.y.min(to.y) < self.centre.y + self.half.y && from.y.max(to.y) > self.centre.y - self.half.y;
        let is_near = |point: Point| point.distance_to_line([from, to]) < self.half.y;
        let spine = [-self.spine(), self.spine()].map(|shift| self.centre.moved(shift, 0.0));
        overlaps_vertically
            && (spine.into_iter().any(is_near)
                || [from, to].into_iter().any(|end| self.gap(Self::disc(end, 0.0)) < 0.0)
                || intersect(spine, [from, to]))
    }

    pub fn is_within(self, window: Point) -> bool {
        (self.half.x..=window.x - self.half.x).contains(&self.centre.x)
            && (self.half.y..=window.y - self.half.y).contains(&self.centre.y)
    }

    /// The same, pushed into a window until it is `inset` from the edges.
    pub fn kept_within(self, window: Point, inset: f64) -> Self {
        let keep = |at: f64, half: f64, size: f64| at.min(size - half - inset).max(half + inset);
        let x = keep(self.centre.x, self.half.x, window.x);
        let y = keep(self.centre.y, self.half.y, window.y);
        Self { centre: Point { x, y }, ..self }
    }

    /// Half the length of the line between the centres of the two ends.
    fn spine(self) -> f64 {
        (self.half.x - self.half.y).max(0.0)
    }

    fn spine_near(self, point: Point) -> Point {
        self.centre.moved((point.x - self.centre.x).min(self.spine()).max(-self.spine()), 0.0)
    }
}

/// Whether each line has its ends on opposite sides of the other.
pub(super) fn intersect(a: [Point; 2], b: [Point; 2]) -> bool {
    let splits = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [first, second] =
            ends.map(|end| (to.x - from.x) * (end.y - from.y) - (to.y - from.y) * (end.x - from.x));
        first * second < 0.0
    };
    splits(a, b) && splits(b, a)
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

impl Point {
    pub(super) fn distance(self, other: Self) -> f64 {
        length(self.x - other.x, self.y - other.y)
    }

    /// The point this share of the way to another.
    pub(super) fn toward(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(super) fn distance_to_line(self, [from, to]: [Self; 2]) -> f64 {
        let x = to.x - from.x;
        let y = to.y - from.y;
        let share = ((self.x - from.x) * x + (self.y - from.y) * y) / (x * x + y * y).max(f64::EPSILON);
        self.distance(from.toward(to, share.between(0.0, 1.0)))
    }
}
