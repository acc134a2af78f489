//! Chooses the nodes, edges and wedges to draw, in time that depends on the window and not on the tree.
//!
//! Along each row, binary searches skip what is off screen, folded or too close to what was just drawn.

use super::viewport::{OVERHANG, Viewport};
use crate::tree::NodeId;

/// Of nodes closer than this along a row, only the first is drawn.
const CLOSEST_NODES: f64 = 6.0;

/// The parts of a tree that are drawn.
#[derive(Default)]
pub(super) struct Visible {
    pub nodes: Vec<NodeId>,
    /// The upper and the lower end of each edge.
    pub edges: Vec<(NodeId, NodeId)>,
    /// The tops of the folded subtrees, in preorder.
    pub wedges: Vec<NodeId>,
}

impl Visible {
    pub fn new(viewport: &Viewport) -> Self {
        let mut visible = Self::default();
        if viewport.camera.draws_every_node() {
            viewport.tree.preorder().for_each(|node| visible.add(viewport, node));
            return visible;
        }
        for &depth in &viewport.rows {
            visible.sweep(viewport, viewport.layout.levels().level(depth));
        }
        // The sweep may have skipped some of the way down to a pin.
        for &pin in viewport.pinned {
            for &depth in viewport.rows.iter().filter(|&&depth| depth <= viewport.tree.depth(pin)) {
                let node = viewport.layout.levels().ancestor(pin, depth);
                if viewport.is_on_screen(viewport.at(node)) && !visible.nodes.contains(&node) {
                    visible.add(viewport, node);
                }
            }
        }
        visible
    }

    fn add(&mut self, viewport: &Viewport, node: NodeId) {
        self.edges.extend(viewport.above(node).map(|upper| (upper, node)));
        if viewport.is_on_screen(viewport.at(node)) {
            self.nodes.push(node);
        }
    }

    /// Goes along one level, through the nodes whose edge from above crosses the screen.
    fn sweep(&mut self, viewport: &Viewport, level: &[NodeId]) {
        // Edges never cross, so both ends ascend along the level.
        let ends = |node| (viewport.at(node).x, viewport.at(viewport.above(node).unwrap_or(node)).x);
        let ends_left_of_screen = |&node: &NodeId| matches!(ends(node), (a, b) if a.max(b) < -OVERHANG);
        let mut rest = &level[level.partition_point(ends_left_of_screen)..];
        while let Some(&node) = rest.first() {
            let (x, upper_x) = ends(node);
            if x.min(upper_x) > viewport.camera.width() + OVERHANG {
                break;
            }
            let last_covered = if viewport.folds(node) {
                *viewport.tree.subtree(self.fold(viewport, node)).end()
            } else {
                self.add(viewport, node);
                node
            };
            rest = skip_while(rest, |next| next <= last_covered || viewport.at(next).x < x + CLOSEST_NODES);
        }
    }

    /// Makes sure that the wedge around a node is drawn, and returns its top.
    fn fold(&mut self, viewport: &Viewport, node: NodeId) -> NodeId {
        let place = self.wedges.partition_point(|&top| top <= node);
        if let Some(&top) =
            self.wedges[..place].last().filter(|&&top| viewport.tree.subtree(top).contains(&node))
        {
            return top;
        }
        let top = viewport.top_of_fold(node);
        if viewport.tree.subtree_size(top) > 1 {
            self.wedges.insert(place, top);
        }
        if viewport.rows.first().is_some_and(|&first| viewport.tree.depth(top) >= first) {
            self.add(viewport, top);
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
