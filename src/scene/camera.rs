//! Which part of the layout is on screen. All in `f64`, which is exact at the end of any chain.

use super::scale::{self, Needs};
use super::shape::{Point, clamp};
use crate::layout::Layout;
use crate::tree::{NodeId, Tree};

/// Up to this size nothing is folded, thinned or left out.
const SMALL_TREE: u32 = 255;
/// Room around the outermost centres for the nodes themselves and their tags.
const MARGIN: Point = Point { x: 34.0, y: 56.0 };

/// A window onto one laid-out tree. Places in the layout are points of (column, depth).
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    size: Point,
    first_column: f64,
    span: Point,
    needs: Needs,
    is_small: bool,
    /// 1 fits the whole tree.
    zoom: f64,
    centre: Point,
    /// Pixels for a column and for a row, which follow from the rest.
    step: Point,
}

/// A journey from one view to another: out until the goal is near, then in on it.
#[derive(Clone, Debug)]
pub struct Flight {
    start: Camera,
    goal: Point,
    zoom_at_top: f64,
    zoom_at_goal: f64,
}

impl Camera {
    /// A camera that fits the whole tree into a window of this size, with room for badges if asked.
    pub fn new(tree: &Tree, layout: &Layout, size: Point, has_badges: bool) -> Self {
        let (columns, values) = (layout.extent(), tree.value_range());
        let characters = values.start().to_string().len().max(values.end().to_string().len());
        let mut camera = Self {
            size,
            first_column: f64::from(*columns.start()),
            span: Point { x: f64::from(columns.end() - columns.start()), y: f64::from(tree.height()) },
            needs: Needs { stretch: scale::stretch(characters), has_badges },
            is_small: tree.size() <= SMALL_TREE,
            zoom: 1.0,
            centre: Point::default(),
            step: Point::default(),
        };
        camera.settle();
        camera
    }

    /// A window size for a picture that need not fit a screen: a small tree is legible in it.
    pub fn natural_size(&self) -> Point {
        if !self.is_small {
            return Point { x: 1280.0, y: 720.0 };
        }
        let room = Point { x: 900.0, y: 520.0 };
        let (fit, least) = (self.needs.fit(self.span, room), self.needs.comfortable());
        let width = self.span.x * fit.x.max(least.x) + 2.0 * MARGIN.x + 140.0;
        Point {
            x: width.max(560.0).ceil(),
            y: (self.span.y * fit.y.max(least.y) + 2.0 * MARGIN.y + 24.0).ceil(),
        }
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
        (self.size, self.needs.has_badges) = (size, has_badges);
        self.settle();
    }

    /// Looks at the same place as another camera, from as close, as far as this tree allows.
    pub(crate) fn follow(&mut self, other: &Self) {
        (self.zoom, self.centre) = (other.zoom, other.centre);
        self.settle();
    }

    /// Shows the whole tree.
    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.settle();
    }

    /// The opening view: the whole tree, unless it is small and would be illegible; then the part around `focus`.
    pub fn open_on(&mut self, focus: Point) {
        self.fit();
        if self.is_small && self.radius().is_none() {
            (self.zoom, self.centre) = (self.zoom_for(self.needs.comfortable()), focus);
            self.settle();
        }
    }

    /// Drags the picture by this many pixels.
    pub fn pan(&mut self, by: Point) {
        self.centre = self.centre.moved(-by.x / self.step.x, -by.y / self.step.y);
        self.settle();
    }

    /// Magnifies the picture while the pixel `about` keeps showing the same place.
    pub fn zoom_by(&mut self, factor: f64, about: Point) {
        let place = self.unproject(about);
        self.zoom *= factor;
        self.hold(place, about);
    }

    /// Centres a place if it is off screen or near the edge.
    pub fn reveal(&mut self, place: Point) {
        let at = self.project(place);
        let is_inside = |at: f64, size: f64, margin: f64| (margin - 1.0..=size - margin + 1.0).contains(&at);
        if !is_inside(at.x, self.size.x, MARGIN.x) || !is_inside(at.y, self.size.y, MARGIN.y) {
            self.centre = place;
            self.settle();
        }
    }

    /// Plans a flight that ends with this place centred and legible.
    pub fn flight_to(&self, goal: Point) -> Flight {
        let zoom_at_goal =
            if self.radius().is_some() { self.zoom } else { self.zoom_for(self.needs.comfortable()) };
        let away = Point { x: (goal.x - self.centre.x).abs(), y: (goal.y - self.centre.y).abs() };
        let fit = self.fitting_step();
        let in_sight = (self.size.x / (away.x * fit.x)).min(self.size.y / (away.y * fit.y));
        Flight { start: self.clone(), goal, zoom_at_top: clamp(in_sight, 1.0, self.zoom), zoom_at_goal }
    }

    /// A node's place in the layout.
    pub fn place(tree: &Tree, layout: &Layout, node: NodeId) -> Point {
        Point { x: f64::from(layout.column(node)), y: f64::from(tree.depth(node)) }
    }

    pub(super) fn project(&self, place: Point) -> Point {
        self.middle().moved((place.x - self.centre.x) * self.step.x, (place.y - self.centre.y) * self.step.y)
    }

    pub(super) fn unproject(&self, at: Point) -> Point {
        self.centre.moved((at.x - self.size.x / 2.0) / self.step.x, (at.y - self.size.y / 2.0) / self.step.y)
    }

    pub(super) fn step(&self) -> Point {
        self.step
    }

    pub(super) fn needs(&self) -> Needs {
        self.needs
    }

    /// The radius all nodes share, when they are far enough apart to be legible.
    pub(super) fn radius(&self) -> Option<f64> {
        self.needs.radius(self.step)
    }

    pub(super) fn draws_every_node(&self) -> bool {
        self.is_small
    }

    pub(super) fn can_zoom_in(&self) -> bool {
        self.zoom < self.closest_zoom()
    }

    /// Whether the view is closer than the one that fits everything.
    pub fn can_zoom_out(&self) -> bool {
        self.zoom > 1.0
    }

    fn middle(&self) -> Point {
        Point { x: self.size.x / 2.0, y: self.size.y / 2.0 }
    }

    /// The window without its margins.
    fn room(&self) -> Point {
        // Few columns make large nodes, which reach further.
        let side = MARGIN.x + clamp(0.35 * self.size.x / (self.span.x + 2.0) - 4.0, 0.0, 18.0);
        let side = side + 8.0 * (self.needs.stretch - 1.0);
        Point { x: (self.size.x - 2.0 * side).max(16.0), y: (self.size.y - 2.0 * MARGIN.y).max(16.0) }
    }

    fn fitting_step(&self) -> Point {
        self.needs.fit(self.span, self.room())
    }

    fn zoom_for(&self, step: Point) -> f64 {
        let fit = self.fitting_step();
        (step.x / fit.x).max(step.y / fit.y).max(1.0)
    }

    /// A tree that is comfortable when it fits has no use for zoom.
    fn closest_zoom(&self) -> f64 {
        if self.zoom_for(self.needs.comfortable()) > 1.0 { self.zoom_for(self.needs.roomiest()) } else { 1.0 }
    }

    /// Puts a place under a pixel, as far as the bounds allow.
    fn hold(&mut self, place: Point, at: Point) {
        self.settle();
        self.centre = place;
        self.pan(at.moved(-self.size.x / 2.0, -self.size.y / 2.0));
    }

    /// Brings zoom and centre within bounds. An axis that fits is centred.
    fn settle(&mut self) {
        self.zoom = clamp(self.zoom, 1.0, self.closest_zoom());
        self.step = self.needs.zoomed(self.fitting_step(), self.zoom);
        let bounded = |centre: f64, first: f64, span: f64, shown: f64| {
            let half = shown.min(span) / 2.0;
            clamp(centre, first + half, first + span - half)
        };
        let room = self.room();
        self.centre = Point {
            x: bounded(self.centre.x, self.first_column, self.span.x, room.x / self.step.x),
            y: bounded(self.centre.y, 0.0, self.span.y, room.y / self.step.y),
        };
    }
}

impl Flight {
    /// The view at a time from 0 to 1.
    pub fn at(&self, time: f64) -> Camera {
        let share_of_climb = if self.zoom_at_top < self.start.zoom { 0.4 } else { 0.0 };
        let mut camera = self.start.clone();
        if share_of_climb > 0.0 {
            camera.zoom = between(camera.zoom, self.zoom_at_top, (time / share_of_climb).min(1.0));
            camera.settle();
        }
        if time > share_of_climb {
            let time = (time - share_of_climb) / (1.0 - share_of_climb);
            let (from, to) = (camera.project(self.goal), camera.middle());
            camera.zoom = between(self.zoom_at_top, self.zoom_at_goal, time);
            camera.hold(self.goal, from.moved((to.x - from.x) * time, (to.y - from.y) * time));
        }
        camera
    }
}

/// `from * (to / from).powf(time)` by repeated square roots, since `powf` would add 2 KB to the download.
fn between(from: f64, to: f64, time: f64) -> f64 {
    let (mut value, mut ratio, mut bits) = (from, to / from, time);
    for _ in 0..16 {
        if bits >= 1.0 {
            (value, bits) = (value * ratio, bits - 1.0);
        }
        (ratio, bits) = (ratio.sqrt(), bits * 2.0);
    }
    value
}
