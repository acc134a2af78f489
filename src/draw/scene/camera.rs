//! Which part of the layout is on screen. All in `f64`, which is exact at the end of any chain.

use super::scale::{self, Metrics};
use super::shape::{Between, Point};
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

/// Up to this size nothing is folded, thinned or left out.
const SMALL_TREE: u32 = 255;
/// Room around the outermost centres for the nodes themselves and their tags.
const MARGIN: Point = Point { x: 34.0, y: 56.0 };
const LARGEST_RADIUS: f64 = 25.0;

/// A window onto one laid-out tree. Places in the layout are points of (column, depth).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Camera {
    pub(crate) size: Point,
    first_column: f64,
    /// How many columns and rows the tree covers.
    span: Point,
    pub(super) metrics: Metrics,
    /// A small tree has every node drawn.
    pub(crate) is_small: bool,
    /// How many columns each row is moved aside from the one above. See `fit`.
    lean: f64,
    /// Whether the nodes are so large that zooming would show nothing new.
    pub(super) is_roomy: bool,
    /// 1 fits the whole tree.
    pub(super) zoom: f64,
    centre: Point,
    /// Pixels for a column and for a row, which follow from the rest.
    pub(super) step: Point,
}

impl Camera {
    /// A camera that shows the whole tree with this lean, which must be 0 for a large tree.
    pub(super) fn with_lean(tree: &Tree, layout: &Layout, size: Point, lean: f64) -> Self {
        let values = tree.value_range();
        let characters = scale::characters(*values.start()).max(scale::characters(*values.end()));
        let is_small = tree.size() <= SMALL_TREE;
        let mut first = f64::from(*layout.extent().start());
        let mut last = f64::from(*layout.extent().end());
        let mut rows = f64::from(tree.height());
        if is_small {
            let places = || tree.preorder().map(|node| Self::place(tree, layout, node));
            let columns = || places().map(|place| place.x + lean * place.y);
            (first, last) = (columns().fold(0.0, f64::min), columns().fold(0.0, f64::max));
            rows = places().map(|place| place.y).fold(0.0, f64::max);
        }
        let mut camera = Self {
            size,
            first_column: first,
            span: Point { x: last - first, y: rows },
            metrics: Metrics { stretch: scale::stretch(characters), has_badges: false },
            is_small,
            lean,
            is_roomy: false,
            zoom: 1.0,
            centre: Point::default(),
            step: Point::default(),
        };
        camera.refit(size, false);
        camera
    }

    /// The window's width.
    pub fn width(&self) -> f64 {
        self.size.x
    }

    /// The window's height.
    pub fn height(&self) -> f64 {
        self.size.y
    }

    /// Keeps the centre and the zoom through a change of window or of badges.
    pub fn refit(&mut self, size: Point, has_badges: bool) {
        let finite = |length: f64| if length.is_finite() { length.max(0.0) } else { 0.0 };
        self.size = Point { x: finite(size.x), y: finite(size.y) };
        self.metrics.has_badges = has_badges;
        self.constrain();
    }

    /// Looks at the same place as another camera, from as close, as far as this tree allows.
    pub(crate) fn follow(&mut self, other: &Self) {
        (self.zoom, self.centre) = (other.zoom, self.leaning(other.unproject(other.middle())));
        self.constrain();
    }

    /// Shows the whole tree.
    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.constrain();
    }

    /// Drags the picture by this many pixels.
    pub fn pan(&mut self, by: Point) {
        self.centre = self.centre.moved(-by.x / self.step.x, -by.y / self.step.y);
        self.constrain();
    }

    /// Magnifies the picture while the pixel `about` keeps showing the same place.
    pub fn zoom_by(&mut self, factor: f64, about: Point) {
        let place = self.unproject(about);
        self.set_zoom(self.zoom * factor);
        self.hold(place, about);
    }

    /// Centres a place if it is off screen or near the edge.
    pub fn reveal(&mut self, place: Point) {
        if !self.has_in_view(place) {
            self.hold(place, self.middle());
        }
    }

    /// A node's place in the layout.
    pub fn place(tree: &Tree, layout: &Layout, node: NodeId) -> Point {
        let [across, down] = layout.offset(node);
        Point { x: f64::from(layout.column(node)) + across, y: f64::from(tree.depth(node)) + down }
    }

    pub(super) fn project(&self, place: Point) -> Point {
        let place = self.leaning(place);
        self.middle().moved((place.x - self.centre.x) * self.step.x, (place.y - self.centre.y) * self.step.y)
    }

    pub(super) fn unproject(&self, at: Point) -> Point {
        let middle = self.middle();
        let place = self.centre.moved((at.x - middle.x) / self.step.x, (at.y - middle.y) / self.step.y);
        place.moved(-self.lean * place.y, 0.0)
    }

    /// Whether a place is on screen and not near the edge.
    pub(super) fn has_in_view(&self, place: Point) -> bool {
        let at = self.project(place);
        let margin = self.margin();
        let is_inside = |at: f64, size: f64, margin: f64| (margin - 1.0..=size - margin + 1.0).contains(&at);
        is_inside(at.x, self.size.x, margin.x.min(MARGIN.x)) && is_inside(at.y, self.size.y, margin.y)
    }

    pub(super) fn set_zoom(&mut self, zoom: f64) {
        self.zoom = zoom;
        self.constrain();
    }

    /// The radius up to which the outermost nodes, and the areas around them, stay inside the window.
    pub(super) fn largest_radius(&self) -> f64 {
        let Point { x, y } = self.margin();
        let within = |margin: f64| margin - (0.3 * margin).min(10.0);
        (within(x) / self.metrics.stretch).min(within(y)).min(LARGEST_RADIUS)
    }

    /// The radius all nodes share, when they are far enough apart to be legible.
    pub(super) fn radius(&self) -> Option<f64> {
        self.metrics.radius(self.step)
    }

    /// Whether the view is closer than the one that fits everything.
    pub fn can_zoom_out(&self) -> bool {
        self.zoom > 1.0
    }

    pub(crate) fn middle(&self) -> Point {
        Point { x: self.size.x / 2.0, y: self.size.y / 2.0 }
    }

    pub(super) fn fitting_step(&self) -> Point {
        self.metrics.fit(self.span, self.room(self.fitting_margin()))
    }

    pub(super) fn comfortable_zoom(&self) -> f64 {
        self.zoom_for(self.metrics.comfortable())
    }

    pub(super) fn zoom_for(&self, step: Point) -> f64 {
        let fit = self.fitting_step();
        (step.x / fit.x).max(step.y / fit.y).max(1.0)
    }

    /// Puts a place under a pixel, as far as the bounds allow.
    pub(super) fn hold(&mut self, place: Point, at: Point) {
        self.centre = self.leaning(place);
        self.pan(at.moved(-self.size.x / 2.0, -self.size.y / 2.0));
    }

    fn leaning(&self, place: Point) -> Point {
        place.moved(self.lean * place.y, 0.0)
    }

    fn usual_margin(&self) -> Point {
        // Few columns make large nodes, which reach further.
        let side = MARGIN.x + (0.35 * self.size.x / (self.span.x + 2.0) - 4.0).between(0.0, 18.0);
        Point {
            x: side + 8.0 * (self.metrics.stretch - 1.0),
            y: (0.19 * self.size.y).between(30.0, MARGIN.y),
        }
    }

    /// The margin of the whole view. A small tree's is tight: it depends on how large its nodes will be.
    fn fitting_margin(&self) -> Point {
        if !self.is_small {
            return self.usual_margin();
        }
        let rough_step = |size: f64, span: f64| (size - 36.0).max(1.0) / span;
        let column = rough_step(self.size.x, self.span.x);
        let row = rough_step(self.size.y, self.span.y);
        let side = (10.0 + 0.7 * column.min(row)).between(16.0, 44.0);
        // A wide tree has room for its tags only above and below it.
        let least_top = if self.span.x > 1.1 * self.span.y { 35.0 } else { 18.0 };
        Point {
            x: (side * f64::midpoint(1.0, self.metrics.stretch)).min(side.max(0.18 * self.size.x)),
            y: (13.0 + 0.6 * row).between(least_top, 60.0),
        }
    }

    /// A tight margin widens as zooming makes the nodes grow.
    pub(super) fn margin(&self) -> Point {
        let fitting = self.fitting_margin();
        let usual = self.usual_margin();
        let widest = Point { x: fitting.x.max(usual.x), y: fitting.y.max(usual.y) };
        fitting.toward(widest, (self.zoom - 1.0).min(1.0))
    }

    fn room(&self, margin: Point) -> Point {
        Point { x: (self.size.x - 2.0 * margin.x).max(16.0), y: (self.size.y - 2.0 * margin.y).max(16.0) }
    }

    /// A tree that is comfortable when it fits has no use for zoom.
    pub(super) fn closest_zoom(&self) -> f64 {
        let is_comfortable = self.is_roomy || self.comfortable_zoom() <= 1.0;
        if is_comfortable { 1.0 } else { self.zoom_for(self.metrics.roomiest()) }
    }

    /// Brings zoom and centre within bounds. An axis that fits is centred. Unlike `clamp`, `max` replaces a NaN.
    fn constrain(&mut self) {
        self.zoom = self.zoom.max(1.0).min(self.closest_zoom());
        self.step = self.metrics.zoomed(self.fitting_step(), self.zoom);
        let bounded = |centre: f64, first: f64, span: f64, shown: f64| {
            let half = shown.min(span) / 2.0;
            centre.max(first + half).min(first + span - half)
        };
        let room = self.room(self.margin());
        self.centre = Point {
            x: bounded(self.centre.x, self.first_column, self.span.x, room.x / self.step.x),
            y: bounded(self.centre.y, 0.0, self.span.y, room.y / self.step.y),
        };
    }
}
