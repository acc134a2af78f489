//! The nodes of each level, left to right.
//!
//! Along a level both ids and columns ascend, so a binary search finds a subtree, an ancestor or the edge
//! of the screen. That is what lets a picture cost its pixels and not its nodes.

use std::ops::RangeInclusive;

use crate::tree::{NodeId, Tree};

/// An index of one tree by depth.
#[derive(Clone, Debug)]
pub struct Levels {
    nodes: Box<[NodeId]>,
    /// Where each level begins in `nodes`, and where the last ends.
    starts: Box<[u32]>,
    /// A tournament of the depths: each entry is the fuller of the two at twice its index. The depths
    /// themselves, padded to a power of two, would be its second half.
    fullest: Box<[u32]>,
}

impl Levels {
    pub(super) fn new(tree: &Tree) -> Self {
        let depths = tree.height() as usize + 1;
        let mut starts: Box<[u32]> = vec![0; depths + 1].into();
        for node in tree.preorder() {
            starts[tree.depth(node) as usize] += 1;
        }
        for depth in 1..depths + 1 {
            starts[depth] += starts[depth - 1];
        }
        let mut nodes: Box<[NodeId]> = vec![NodeId::ROOT; tree.size() as usize].into();
        for node in tree.preorder().rev() {
            let start = &mut starts[tree.depth(node) as usize];
            *start -= 1;
            nodes[*start as usize] = node;
        }

        let mut levels = Self { nodes, starts, fullest: vec![0; depths.next_power_of_two()].into() };
        for index in (1..levels.fullest.len()).rev() {
            let (upper, lower) = (levels.contender(2 * index), levels.contender(2 * index + 1));
            let is_lower_fuller = lower < depths && levels.width(lower) > levels.width(upper);
            levels.fullest[index] = if is_lower_fuller { lower } else { upper } as u32;
        }
        levels
    }

    /// The nodes at this depth.
    pub fn level(&self, depth: u32) -> &[NodeId] {
        &self.nodes[self.starts[depth as usize] as usize..self.starts[depth as usize + 1] as usize]
    }

    /// The nodes at this depth whose ids are in the range, which is usually a subtree.
    pub fn within(&self, depth: u32, ids: &RangeInclusive<NodeId>) -> &[NodeId] {
        let level = self.level(depth);
        let rest = &level[level.partition_point(|node| node < ids.start())..];
        &rest[..rest.partition_point(|node| node <= ids.end())]
    }

    /// The ancestor of a node at a depth no greater than its own.
    pub fn ancestor(&self, node: NodeId, depth: u32) -> NodeId {
        let level = self.level(depth);
        level[level.partition_point(|&other| other <= node) - 1]
    }

    /// The nearest nodes to the left and to the right on the node's own level.
    pub fn beside(&self, node: NodeId, depth: u32) -> [Option<NodeId>; 2] {
        let level = self.level(depth);
        let place = level.partition_point(|&other| other < node);
        [level[..place].last().copied(), level.get(place + 1).copied()]
    }

    /// The depth with the most nodes in the `run`-th run of `stride` levels. `stride` is a power of two.
    pub fn fullest(&self, stride: u32, run: u32) -> u32 {
        self.contender((self.fullest.len() / stride as usize).max(1) + run as usize) as u32
    }

    fn contender(&self, index: usize) -> usize {
        if index < self.fullest.len() { self.fullest[index] as usize } else { index - self.fullest.len() }
    }

    fn width(&self, depth: usize) -> u32 {
        self.starts[depth + 1] - self.starts[depth]
    }
}
