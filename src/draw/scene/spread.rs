//! Spreads a small tree over a window, so that all of it shows and its nodes are as large as can be.
//!
//! Columns and rows stretch to fill the window. That is no help to a zigzag, whose nodes stand in two
//! columns, so a tall tree may also *lean*: each row is moved a little further aside than the one above.
//! The lean is less than a column, and so a left child stays to the left of its parent.

use super::shape::Point;
use super::{Camera, spacing};
use crate::draw::layout::Layout;
use crate::tree::Tree;

pub(super) const LARGEST_RADIUS: f64 = 25.0;
/// Smaller nodes are hard to tap, so the reader may zoom in on them.
const ROOMY_RADIUS: f64 = 12.0;
/// In columns for each row.
const LEANS: [f64; 9] = [0.03, 0.06, 0.09, 0.12, 0.16, 0.2, 0.25, 0.32, 0.4];
/// Rows taller than this keep a tree upright.
const TALLEST_LEANING_ROW: f64 = 20.0;

/// How one tree fills one window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spread {
    pub lean: f64,
    /// Whether the nodes are so large that zooming would show nothing new.
    pub is_roomy: bool,
}

impl Camera {
    /// A camera that opens on the whole tree, however tall or wide.
    pub(crate) fn whole(tree: &Tree, layout: &Layout, size: Point, has_badges: bool) -> Self {
        // Badges have no say, so that nodes stay where they are from one mode to the next.
        let plain = Self::new(tree, layout, size, false);
        let mut camera = if plain.draws_every_node() { plain.best_spread(tree, layout) } else { plain };
        camera.refit(size, has_badges);
        camera
    }

    /// The radius of the smallest node of a small tree.
    pub(crate) fn least_radius(&self, tree: &Tree, layout: &Layout) -> f64 {
        spacing::radii(tree, layout, self).into_iter().fold(f64::MAX, f64::min)
    }

    fn best_spread(&self, tree: &Tree, layout: &Layout) -> Self {
        let leaning = |lean| self.spread(tree, layout, Spread { lean, is_roomy: false });
        let upright = leaning(0.0);
        let (mut best, mut radius) = (0.0, upright.least_radius(tree, layout));
        if upright.step().y < TALLEST_LEANING_ROW {
            // Leaning has to be worth it, and so has leaning further.
            let mut to_beat = 1.15 * radius;
            for lean in LEANS.into_iter().flat_map(|lean| [lean, -lean]) {
                let reached = leaning(lean).least_radius(tree, layout);
                if reached > to_beat {
                    (best, radius, to_beat) = (lean, reached, 1.03 * reached);
                }
            }
        }
        self.spread(tree, layout, Spread { lean: best, is_roomy: radius >= ROOMY_RADIUS })
    }
}

/// The room around the outermost centres. Few rows and columns make large nodes, which reach further, and
/// a wide tree has room for its tags only above and below it.
pub(super) fn margin(window: Point, span: Point, stretch: f64) -> Point {
    let rough = |size: f64, span: f64| (size - 36.0).max(1.0) / span;
    let (column, row) = (rough(window.x, span.x), rough(window.y, span.y));
    let least = if span.x > 1.1 * span.y { 35.0 } else { 18.0 };
    let side = (10.0 + 0.7 * column.min(row)).clamp(16.0, 44.0);
    Point {
        x: (side * f64::midpoint(1.0, stretch)).min(side.max(0.18 * window.x)),
        y: (13.0 + 0.6 * row).clamp(least, 60.0),
    }
}

/// The pixels for a column and for a row that fill this much room, as far as a tree still looks like one.
pub(super) fn step(room: Point, span: Point, stretch: f64) -> Point {
    let column = room.x / span.x;
    // Rows much taller than columns are wide would hide which side an only child is on.
    let row = (room.y / span.y).min((3.0 * column).clamp(60.0, 108.0));
    let widest = (row * (0.45 + 0.17 * span.y)).clamp(44.0, 74.0).max(26.0 * stretch);
    Point { x: column.min(widest), y: row }
}
