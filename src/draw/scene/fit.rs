//! Fits a tree into a window, so that all of it shows and its nodes are as large as can be.
//!
//! Columns and rows stretch to fill the window. That is no help to a zigzag, whose nodes stand in two
//! columns, so a small, tall tree may also lean: each row is moved a little further aside than the one above.
//! The lean is less than a column, so a left child stays to the left of its parent.

use std::iter::successors;

use super::camera::Camera;
use super::scale::{self, BADGE_ROOM, CROWD, LABELLED_RADIUS, LEGIBLE_RADIUS, PINNED_RADIUS};
use super::shape::Point;
use crate::draw::layout::Layout;
use crate::tree::Tree;

/// Smaller nodes are hard to tap, so the reader may zoom in on them.
const ROOMY_RADIUS: f64 = 12.0;
/// In columns for each row.
const LEANS: [f64; 9] = [0.03, 0.06, 0.09, 0.12, 0.16, 0.2, 0.25, 0.32, 0.4];
/// Rows taller than this keep a tree upright.
const TALLEST_LEANING_ROW: f64 = 20.0;
/// An exported picture starts this narrow, so that it can be read on a phone.
const NARROWEST_PAGE: f64 = 420.0;
/// The size of an exported picture of a large tree.
const LARGE_PAGE: Point = Point { x: 1280.0, y: 720.0 };

impl Camera {
    /// A camera that fits the whole tree into a window of this size, with room for badges if asked.
    pub fn new(tree: &Tree, layout: &Layout, size: Point, has_badges: bool) -> Self {
        // Badges are ignored here, so that nodes stay where they are from one mode to the next.
        let mut best = Self::with_lean(tree, layout, size, 0.0);
        if best.is_small {
            let mut radius = best.least_radius(tree, layout);
            // The first lean must gain 15%, and each further one 3% more.
            let mut to_beat = 1.15 * radius;
            let leans = if best.step.y < TALLEST_LEANING_ROW { &LEANS[..] } else { &[] };
            for lean in leans.iter().flat_map(|&lean| [lean, -lean]) {
                let camera = Self::with_lean(tree, layout, size, lean);
                let reached = camera.least_radius(tree, layout);
                if reached > to_beat {
                    (best, radius, to_beat) = (camera, reached, 1.03 * reached);
                }
            }
            best.is_roomy = radius >= ROOMY_RADIUS;
        }
        best.refit(size, has_badges);
        best
    }

    /// A camera for an exported picture: the narrowest page on which every node of a small tree is easy to read.
    pub(crate) fn for_page(tree: &Tree, layout: &Layout, has_badges: bool) -> Self {
        let page = |width: f64| {
            let height = (120.0 + 70.0 * f64::from(tree.height())).min(120.0 + width * 2.0 / 3.0);
            Self::new(tree, layout, Point { x: width.round(), y: height.round() }, has_badges)
        };
        let is_legible =
            |camera: &Self| camera.least_radius(tree, layout) >= if has_badges { 10.0 } else { 8.5 };
        let pages = successors(Some(NARROWEST_PAGE), |width| Some(width * 1.15)).map(page);
        let legible = pages.take(32).take_while(|camera| camera.is_small).find(is_legible);
        legible.unwrap_or_else(|| Self::new(tree, layout, LARGE_PAGE, has_badges))
    }

    fn least_radius(&self, tree: &Tree, layout: &Layout) -> f64 {
        radii(tree, layout, self).into_iter().fold(f64::MAX, f64::min)
    }
}

const LARGEST_DOT: f64 = 5.0;
/// Unless they are a crowd, nodes shrink to make room for their badges, but not below this.
const SMALLEST_BADGED: f64 = 8.0;

struct Position {
    at: Point,
    depth: u32,
    stretch: f64,
    parent: Option<Point>,
}

/// The largest radius that a level allows its nodes, with their values and without.
#[derive(Clone, Copy)]
struct Limit {
    labelled: f64,
    dot: f64,
}

/// The radius of the nodes at each depth. All are alike if that is legible. Otherwise the levels above
/// the crowd keep their labels, and nodes never grow on the way down.
///
/// It measures real distances: in a chain, rows 8 pixels apart can hold nodes 16 pixels high.
pub(super) fn radii(tree: &Tree, layout: &Layout, camera: &Camera) -> Vec<f64> {
    let at = |node| camera.project(Camera::place(tree, layout, node));
    let stretch = |node| scale::stretch(scale::characters(tree.value(node)));
    let position = |node| Position {
        at: at(node),
        depth: tree.depth(node),
        stretch: stretch(node),
        parent: tree.parent(node).map(at),
    };
    let positions = Vec::from_iter(tree.level_order().into_iter().map(position));

    let wants_badges = camera.metrics.has_badges && tree.size() <= CROWD;
    let mut limit = Limit { labelled: camera.largest_radius(), dot: LARGEST_DOT };
    let mut limits = Vec::new();
    let mut rest = &positions[..];
    for level in positions.chunk_by(|a, b| a.depth == b.depth) {
        for position in level {
            rest = &rest[1..];
            let reach = 4.0 * limit.labelled.max(limit.dot) + camera.step.y;
            for other in rest.iter().filter(|other| other.at.y - position.at.y < reach) {
                limit.tighten(position, other, wants_badges);
            }
        }
        limits.push(limit);
    }

    let radius = |level: Limit| match level.labelled {
        _ if limit.labelled >= LEGIBLE_RADIUS => limit.labelled,
        labelled if labelled >= LABELLED_RADIUS => labelled.min(PINNED_RADIUS),
        _ => level.dot,
    };
    limits.into_iter().map(radius).collect()
}

impl Limit {
    fn tighten(&mut self, upper: &Position, lower: &Position, wants_badges: bool) {
        let (across, down) = ((upper.at.x - lower.at.x).abs(), (lower.at.y - upper.at.y).abs());
        let (distance, stretch) = (upper.at.distance(lower.at), f64::midpoint(upper.stretch, lower.stretch));
        let wide_distance = if stretch > 1.0 { down.max(across / stretch) } else { distance };
        self.labelled = self.labelled.min(radius_for(wide_distance));
        self.dot = self.dot.min(radius_for(distance));

        if lower.parent == Some(upper.at) {
            // Some of the edge should show.
            self.labelled = self.labelled.min((0.34 * distance).max(LEGIBLE_RADIUS + 1.0));
        } else {
            // A node on another's edge would seem to be part of it.
            for (position, other) in [(upper, lower), (lower, upper)] {
                let Some(parent) = other.parent else { continue };
                let clearance = position.at.distance_to_line([parent, other.at]) - 1.0;
                self.labelled = self.labelled.min(clearance.max(LEGIBLE_RADIUS));
            }
        }
        let badged = (down - BADGE_ROOM) / 2.0;
        if wants_badges && across < self.labelled + 10.0 && badged >= SMALLEST_BADGED {
            self.labelled = self.labelled.min(badged);
        }
    }
}

/// The radius that keeps two nodes this far apart clear of each other, even corner to corner.
fn radius_for(distance: f64) -> f64 {
    let half = distance / 2.0;
    (half / scale::CORNER_REACH).min(0.58 * half + 3.4)
}
