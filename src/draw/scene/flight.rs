//! Where to look at a node from, and the way there.

use super::camera::Camera;
use super::shape::Point;
use super::viewport::CLOSEST_LEVELS;
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

/// A node and its neighbours are told apart when they are this many pixels from each other.
const APART: f64 = 24.0;
/// How many levels below a node should be in view from side to side.
const LEVELS_IN_VIEW: u32 = 3;

/// An animated move of the camera: it zooms out until the goal is in sight, then in on it.
#[derive(Clone, Debug)]
pub(crate) struct Flight {
    start: Camera,
    goal: Point,
    zoom_at_top: f64,
    zoom_at_goal: f64,
}

impl Flight {
    /// The view at a time from 0 to 1.
    pub fn at(&self, time: f64) -> Camera {
        let between = |from: f64, to: f64, time: f64| from * ((to / from).ln() * time.min(1.0)).exp();
        let share_of_climb = if self.zoom_at_top < self.start.zoom { 0.4 } else { 0.0 };
        let mut camera = self.start.clone();
        if share_of_climb > 0.0 {
            camera.set_zoom(between(camera.zoom, self.zoom_at_top, time / share_of_climb));
        }
        if time > share_of_climb {
            let time = (time - share_of_climb) / (1.0 - share_of_climb);
            let at = camera.project(self.goal).toward(camera.middle(), time);
            camera.set_zoom(between(self.zoom_at_top, self.zoom_at_goal, time));
            camera.hold(self.goal, at);
        }
        camera
    }
}

impl Camera {
    /// Plans a flight that ends with this place centred and legible.
    fn flight_to(&self, goal: Point) -> Flight {
        self.flight(goal, if self.radius().is_some() { self.zoom } else { self.comfortable_zoom() })
    }

    /// Plans a flight to a view of a node, and of the three parts of the tree that meet at it.
    pub(crate) fn flight_around(&self, tree: &Tree, layout: &Layout, node: NodeId) -> Flight {
        let place = Self::place(tree, layout, node);
        if self.is_small {
            return self.flight_to(place);
        }
        let mut end = self.clone();
        end.set_zoom(self.zoom_around(tree, layout, node));
        // Two of the three parts are below the node, so it stands above the middle.
        self.flight(place.moved(0.0, 0.15 * self.height() / end.step.y), end.zoom)
    }

    /// Whether the parts of the tree that meet at a node can be told apart from here.
    pub(crate) fn shows_around(&self, tree: &Tree, layout: &Layout, node: NodeId) -> bool {
        let place = |node| Self::place(tree, layout, node);
        let at = |node| self.project(place(node));
        let neighbours = || tree.neighbours(node).into_iter().flatten();
        let is_clear = |other| self.has_in_view(place(other)) && at(other).distance(at(node)) >= APART;
        let [left, right] = tree.children(node);
        let are_children_apart =
            left.zip(right).is_none_or(|(left, right)| at(right).x - at(left).x >= APART);
        let is_legible = self.step.y >= CLOSEST_LEVELS && self.has_in_view(place(node));
        is_legible && are_children_apart && neighbours().all(is_clear)
    }

    /// Near the root of a large tree, children are thousands of columns from their parent. A view in which
    /// every node is legible would show one node and some level lines.
    fn zoom_around(&self, tree: &Tree, layout: &Layout, node: NodeId) -> f64 {
        let columns_to = |other: NodeId| f64::from(layout.column(other).abs_diff(layout.column(node)));
        let column = self.fitting_step().x;
        let zoom_to_show = |columns: f64| 0.38 * self.width() / (columns.max(1.0) * column);

        let depths = tree.depth(node)..=tree.height().min(tree.depth(node) + LEVELS_IN_VIEW);
        let rows = depths.map(|depth| layout.levels().within(depth, &tree.subtree(node)));
        let near = rows.flatten().copied().chain(tree.parent(node));
        let for_all_near = zoom_to_show(near.map(columns_to).fold(0.0, f64::max));
        let for_rows = self.zoom_for(Point { x: 0.0, y: APART });
        let zoom = match tree.children(node) {
            [Some(child), Some(_)] => {
                let for_children = APART / (columns_to(child) * column);
                for_all_near.max(for_rows).max(for_children).min(zoom_to_show(columns_to(child)))
            }
            _ => for_all_near.max(for_rows),
        };
        zoom.min(self.comfortable_zoom())
    }

    fn flight(&self, goal: Point, zoom_at_goal: f64) -> Flight {
        let mut far = self.clone();
        far.fit();
        let from = far.project(self.unproject(self.middle()));
        let to = far.project(goal);
        let in_sight = (self.width() / (to.x - from.x).abs()).min(self.height() / (to.y - from.y).abs());
        Flight { start: self.clone(), goal, zoom_at_top: in_sight.max(1.0).min(self.zoom), zoom_at_goal }
    }
}
