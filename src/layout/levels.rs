//! The nodes of each level, left to right.
//!
//! Along a level both ids and columns ascend, so a binary search finds a subtree, an ancestor or the edge
//! of the screen. That is what lets a picture cost its pixels and not its nodes.

use std::ops::RangeInclusive;

use crate::tree::{NodeId, Tree};

/// An index of one tree by depth.
#[derive(Clone, Debug)]
pub struct Levels {
    nodes: Vec<NodeId>,
    /// Where each level begins in `nodes`, and where the last ends.
    starts: Vec<u32>,
    /// `fullest[k][i]` is the fullest of the `i`-th run of `2 << k` levels.
    fullest: Vec<Vec<u32>>,
}

impl Levels {
    pub(super) fn new(tree: &Tree) -> Self {
        let depths = tree.height() as usize + 1;
        let mut starts = vec![0u32; depths + 1];
        for node in tree.preorder() {
            starts[tree.depth(node) as usize] += 1;
        }
        for depth in 1..=depths {
            starts[depth] += starts[depth - 1];
        }
        let mut nodes = vec![NodeId::ROOT; tree.size() as usize];
        for node in tree.preorder().rev() {
            let start = &mut starts[tree.depth(node) as usize];
            *start -= 1;
            nodes[*start as usize] = node;
        }

        let mut levels = Self { nodes, starts, fullest: Vec::new() };
        let mut runs = depths as u32;
        while runs > 1 {
            let stride = 1 << levels.fullest.len();
            let fuller_of_pair = |pair: u32| {
                let upper = levels.fullest(stride, 2 * pair);
                let lower = levels.fullest(stride, (2 * pair + 1).min(runs - 1));
                if levels.level(lower).len() > levels.level(upper).len() { lower } else { upper }
            };
            let merged = (0..runs.div_ceil(2)).map(fuller_of_pair).collect();
            levels.fullest.push(merged);
            runs = runs.div_ceil(2);
        }
        levels
    }

    /// The nodes at this depth.
    #[inline]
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
    #[inline]
    pub fn fullest(&self, stride: u32, run: u32) -> u32 {
        match stride.ilog2().checked_sub(1) {
            Some(tier) => self.fullest[tier as usize][run as usize],
            None => run,
        }
    }
}
