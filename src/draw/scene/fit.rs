//! Fits a tree into a window, so that all of it shows and its nodes are as large as can be.
//!
//! Columns and rows stretch to fill the window. That is no help to a zigzag, whose nodes stand in two
//! columns, so a small, tall tree may also lean: each row is moved a little further aside than the one above.
//! The lean is less than a column, so a left child stays to the left of its parent.

use super::camera::Camera;
use super::shape::Point;
use super::spacing::radii;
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
/// A slide grows from this size for a tree that needs it, up to `LARGE_PAGE`.
pub(crate) const SMALLEST_SLIDE: Point = Point { x: 720.0, y: 405.0 };
/// How much of a slide's width the picture gets beside a caption.
const PICTURE_SHARE: f64 = 0.6;

/// The shape of an exported picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// As narrow as the tree allows, with any caption below.
    Page,
    /// 16:9, with any caption beside the tree.
    Slide { has_caption: bool },
}

impl Format {
    /// The size to try for a picture of a small tree, after this many that were too small.
    fn size(self, tree: &Tree, attempt: i32) -> Point {
        if self == Self::Page {
            let width = NARROWEST_PAGE * 1.15_f64.powi(attempt);
            let height = (120.0 + 70.0 * f64::from(tree.height())).min(120.0 + width * 2.0 / 3.0);
            return Point { x: width.round(), y: height.round() };
        }
        let growth = 5.0 * f64::from(attempt);
        self.picture_in(SMALLEST_SLIDE.moved(16.0 * growth, 9.0 * growth))
    }

    /// What a caption leaves of this room.
    fn picture_in(self, room: Point) -> Point {
        let share = if self == (Self::Slide { has_caption: true }) { PICTURE_SHARE } else { 1.0 };
        Point { x: room.x * share, y: room.y }
    }
}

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

    /// A camera for an exported picture: the smallest in which every node of a small tree is easy to read.
    pub(crate) fn for_file(tree: &Tree, layout: &Layout, has_badges: bool, format: Format) -> Self {
        let legible_radius = if has_badges { 10.0 } else { 8.5 };
        let attempts = if format == Format::Page { 32 } else { 7 };
        for attempt in 0..attempts {
            let camera = Self::new(tree, layout, format.size(tree, attempt), has_badges);
            if !camera.is_small {
                break;
            }
            if camera.least_radius(tree, layout) >= legible_radius {
                return camera;
            }
        }
        Self::new(tree, layout, format.picture_in(LARGE_PAGE), has_badges)
    }

    fn least_radius(&self, tree: &Tree, layout: &Layout) -> f64 {
        radii(tree, layout, self).into_iter().fold(f64::MAX, f64::min)
    }
}
