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

    /// The last node that a depth-first walk has entered after this many steps, each along one edge.
    pub(crate) fn last_entered(&self, steps: u32) -> NodeId {
        let entries = self.0.entries.get_or_init(|| self.preorder().map(|node| self.entry(node)).collect());
        NodeId(entries.partition_point(|&entry| entry <= steps) as u32 - 1)
    }

    /// The steps that the walk takes to reach a node: down to each earlier one, and up from all but its ancestors.
    pub(crate) fn entry(&self, node: NodeId) -> u32 {
        2 * node.0 - self.depth(node)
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
        let levels = self.0.levels.get_or_init(|| self.level_order());
        let depth = self.depth(node) - climb;
        levels[levels.partition_point(|&other| (self.depth(other), other) <= (depth, node)) - 1]
    }
}
