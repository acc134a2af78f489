//! Ways through a tree, found without walking them.

use super::{NodeId, Tree};

/// Climbing this far is about as quick as a binary search, and needs no table.
const SHORT_CLIMB: u32 = 64;

impl Tree {
    /// The neighbour of `from` on the way to another node.
    pub(crate) fn towards(&self, from: NodeId, to: NodeId) -> NodeId {
        let mut children = self.children(from).into_iter().flatten();
        children.find(|&child| self.subtree(child).contains(&to)).or(self.parent(from)).unwrap_or(from)
    }

    /// The last node that meets a condition, which holds up to some place in preorder. At least the root.
    pub(crate) fn last_in_preorder(&self, holds: impl Fn(NodeId) -> bool) -> NodeId {
        let bits = (0..=self.size().ilog2()).rev().map(|bit| 1 << bit);
        let is_before_end = |id| id < self.size() && holds(NodeId(id));
        NodeId(bits.fold(0, |id, bit| if is_before_end(id + bit) { id + bit } else { id }))
    }

    /// The lowest node whose subtree holds both.
    pub(crate) fn common_ancestor(&self, one: NodeId, other: NodeId) -> NodeId {
        let (upper, lower) = if self.depth(one) <= self.depth(other) { (one, other) } else { (other, one) };
        self.lineage(upper).find(|&node| self.subtree(node).contains(&lower)).unwrap_or(NodeId::ROOT)
    }

    /// The node so many edges above this one, in O(log n). `climb` is at most the node's depth.
    pub(crate) fn ancestor(&self, node: NodeId, climb: u32) -> NodeId {
        if climb <= SHORT_CLIMB {
            return self.lineage(node).nth(climb as usize).unwrap_or(NodeId::ROOT);
        }
        // Of the nodes on its level, the ancestor is the last that precedes `node` in preorder.
        let (levels, depth) = (self.0.levels.get_or_init(|| self.level_order()), self.depth(node) - climb);
        levels[levels.partition_point(|&other| (self.depth(other), other) <= (depth, node)) - 1]
    }
}
