//! How large the nodes of a small tree can be without touching.

use super::camera::Camera;
use super::scale::{self, BADGE_ROOM, CROWD, LABELLED_RADIUS, LEGIBLE_RADIUS, PINNED_RADIUS};
use super::shape::Point;
use crate::draw::layout::Layout;
use crate::tree::Tree;

const LARGEST_DOT: f64 = 5.0;
/// In a deep tree, nodes up to this size may reach into the next level, so that they can be read and tapped.
const LARGEST_ACROSS_LEVELS: f64 = 12.0;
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
    // Nodes that are far apart sideways could otherwise grow into the next level.
    let within_level = (0.44 * camera.step.y).max(LARGEST_ACROSS_LEVELS);
    let mut limit = Limit { labelled: camera.largest_radius().min(within_level), dot: LARGEST_DOT };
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
        let across = (upper.at.x - lower.at.x).abs();
        let down = (lower.at.y - upper.at.y).abs();
        let distance = upper.at.distance(lower.at);
        let stretch = f64::midpoint(upper.stretch, lower.stretch);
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
