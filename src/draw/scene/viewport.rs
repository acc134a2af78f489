//! Chooses the nodes, edges and wedges to draw, in time that depends on the window and not on the tree.
//!
//! Levels too close together are thinned to one row for each run of levels. Subtrees too narrow to show their
//! nodes are folded into wedges. Along each row, binary searches skip what is off screen, folded or too close to
//! what was just drawn.

use super::camera::Camera;
use super::shape::{Between, Point};
use crate::draw::layout::Layout;
use crate::tree::{NodeId, Tree};

/// Levels closer than this are thinned…
pub(super) const CLOSEST_LEVELS: f64 = 7.0;
/// …to rows at least this far apart.
const THINNED_ROW: f64 = 14.0;
/// Columns narrower than this fold…
const NARROWEST_COLUMN: f64 = 7.0;
/// …into wedges about this wide at most. A subtree is seldom wider in columns than it has nodes.
const WIDEST_WEDGE: f64 = 84.0;
/// Of nodes closer than this along a row, only the first is drawn.
const CLOSEST_NODES: f64 = 6.0;
/// How far off screen a node can be and still show a part of itself.
const OVERHANG: f64 = 60.0;

pub(super) struct Viewport<'a> {
    pub tree: &'a Tree,
    pub layout: &'a Layout,
    pub camera: &'a Camera,
    /// The nodes that are drawn at any zoom, the most important first.
    pub pinned: &'a [NodeId],
    /// The depths that are drawn, from just above the screen to just below it.
    pub rows: Vec<u32>,
    /// How many levels one row stands for.
    pub stride: u32,
    pub nodes: Vec<NodeId>,
    /// The upper and the lower end of each edge.
    pub edges: Vec<(NodeId, NodeId)>,
    /// The tops of the folded subtrees, in preorder.
    pub wedges: Vec<NodeId>,
}

impl<'a> Viewport<'a> {
    pub fn new(tree: &'a Tree, layout: &'a Layout, camera: &'a Camera, pinned: &'a [NodeId]) -> Self {
        let mut viewport = Self {
            tree,
            layout,
            camera,
            pinned,
            rows: Vec::new(),
            stride: 1,
            nodes: Vec::new(),
            edges: Vec::new(),
            wedges: Vec::new(),
        };
        if camera.is_small {
            viewport.rows.extend(0..=tree.height());
            tree.preorder().for_each(|node| viewport.add(node));
            return viewport;
        }
        viewport.choose_rows();
        let rows = viewport.rows.clone();
        rows.iter().for_each(|&depth| viewport.sweep(layout.levels().level(depth)));
        // The sweep may have skipped some of the way down to a pin.
        for &pin in pinned {
            for &depth in rows.iter().filter(|&&depth| depth <= tree.depth(pin)) {
                let node = layout.levels().ancestor(pin, depth);
                if viewport.is_on_screen(node) && !viewport.nodes.contains(&node) {
                    viewport.add(node);
                }
            }
        }
        viewport
    }

    fn choose_rows(&mut self) {
        let Self { tree, layout, camera, pinned, .. } = *self;
        if camera.step.y < CLOSEST_LEVELS {
            self.stride = ((THINNED_ROW / camera.step.y) as u32).next_power_of_two();
        }
        let stride = self.stride;
        let height = tree.height();
        let run_at = |y| (camera.unproject(Point { x: 0.0, y }).y as u32).min(height) / stride;
        let runs = run_at(-OVERHANG).saturating_sub(1)..=(run_at(camera.height()) + 2).min(height / stride);
        self.rows.extend(runs.clone().map(|run| layout.levels().fullest(stride, run)));
        let always = pinned.iter().map(|&node| tree.depth(node)).chain([0, height]);
        for depth in always.filter(|depth| runs.contains(&(depth / stride))) {
            if let Err(place) = self.rows.binary_search(&depth) {
                self.rows.insert(place, depth);
            }
        }
    }

    pub fn at(&self, node: NodeId) -> Point {
        self.camera.project(Camera::place(self.tree, self.layout, node))
    }

    /// The distance to the nearest node of the same level.
    pub fn room_in_row(&self, node: NodeId) -> f64 {
        let beside = self.layout.levels().beside(node, self.tree.depth(node)).into_iter().flatten();
        beside.map(|other| (self.at(other).x - self.at(node).x).abs()).fold(f64::MAX, f64::min)
    }

    fn is_on_screen(&self, node: NodeId) -> bool {
        let at = self.at(node);
        let Point { x, y } = self.camera.size;
        let is_within = |at: f64, size: f64| (-OVERHANG..size + OVERHANG).contains(&at);
        self.camera.is_small || (is_within(at.x, x) && is_within(at.y, y))
    }

    /// Limits an x to where browsers still draw accurately.
    pub fn keep_near(&self, x: f64) -> f64 {
        x.between(-8_000.0, self.camera.width() + 8_000.0)
    }

    /// The node's ancestor on the nearest row above it.
    fn above(&self, node: NodeId) -> Option<NodeId> {
        if self.stride == 1 {
            return self.tree.parent(node);
        }
        let higher = &self.rows[..self.rows.partition_point(|&row| row < self.tree.depth(node))];
        higher.last().map(|&depth| self.layout.levels().ancestor(node, depth))
    }

    /// If a node folds then so do all below it, so wedges never nest.
    fn folds(&self, node: NodeId) -> bool {
        let column = self.camera.step.x;
        let subtree = self.tree.subtree(node);
        column < NARROWEST_COLUMN
            && f64::from(self.tree.subtree_size(node)) * column <= WIDEST_WEDGE
            && !self.pinned.iter().any(|pin| subtree.contains(pin))
    }

    /// The highest ancestor that folds, of a node that does.
    fn top_of_fold(&self, node: NodeId) -> NodeId {
        if !self.tree.parent(node).is_some_and(|parent| self.folds(parent)) {
            return node;
        }
        let ancestor = |depth| self.layout.levels().ancestor(node, depth);
        let mut high = 0;
        let mut low = self.tree.depth(node);
        while high < low {
            let middle = (high + low) / 2;
            if self.folds(ancestor(middle)) { low = middle } else { high = middle + 1 }
        }
        ancestor(low)
    }

    fn add(&mut self, node: NodeId) {
        self.edges.extend(self.above(node).map(|upper| (upper, node)));
        self.nodes.extend(self.is_on_screen(node).then_some(node));
    }

    /// The x of a node, and of the upper end of its edge.
    fn ends(&self, node: NodeId) -> (f64, f64) {
        (self.at(node).x, self.at(self.above(node).unwrap_or(node)).x)
    }

    /// Goes along one level, through the nodes whose edge from above crosses the screen.
    fn sweep(&mut self, level: &[NodeId]) {
        // Edges never cross, so both ends ascend along the level.
        let ends_left_of_screen = |&node: &NodeId| matches!(self.ends(node), (a, b) if a.max(b) < -OVERHANG);
        let mut rest = &level[level.partition_point(ends_left_of_screen)..];
        while let Some(&node) = rest.first() {
            let (x, upper_x) = self.ends(node);
            if x.min(upper_x) > self.camera.width() + OVERHANG {
                break;
            }
            let last_covered = if self.folds(node) {
                *self.tree.subtree(self.fold(node)).end()
            } else {
                self.add(node);
                node
            };
            rest = skip_while(rest, |next| next <= last_covered || self.at(next).x < x + CLOSEST_NODES);
        }
    }

    /// Makes sure that the wedge around a node is drawn, and returns its top.
    fn fold(&mut self, node: NodeId) -> NodeId {
        let place = self.wedges.partition_point(|&top| top <= node);
        if let Some(&top) = self.wedges[..place].last().filter(|&&it| self.tree.subtree(it).contains(&node)) {
            return top;
        }
        let top = self.top_of_fold(node);
        if self.tree.subtree_size(top) > 1 {
            self.wedges.insert(place, top);
        }
        if self.rows.first().is_some_and(|&first| self.tree.depth(top) >= first) {
            self.add(top);
        }
        top
    }
}

/// Drops the leading nodes that are `skipped`. They are usually few, so this is an exponential search.
fn skip_while(nodes: &[NodeId], skipped: impl Fn(NodeId) -> bool) -> &[NodeId] {
    let mut reach = 1;
    while nodes.get(reach).is_some_and(|&node| skipped(node)) {
        reach *= 2;
    }
    let unsure = &nodes[reach / 2..reach.min(nodes.len())];
    &nodes[reach / 2 + unsure.partition_point(|&node| skipped(node))..]
}
