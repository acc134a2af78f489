//! The nodes of each level, left to right.
//!
//! Along a level both ids and columns ascend, so a binary search finds a subtree, an ancestor or the edge
//! of the screen. So the time to draw a picture depends on the window, and not on the tree.

use std::ops::RangeInclusive;

use crate::tree::{NodeId, Tree};

/// An index of one tree by depth.
#[derive(Clone, Debug)]
pub(crate) struct Levels {
    nodes: Box<[NodeId]>,
    /// Where each level begins in `nodes`, and where the last ends.
    starts: Box<[u32]>,
    /// A tournament tree for `fullest`. Each round holds the fuller level of every pair in the round before.
    /// The first round would be the depths themselves, and is not stored.
    rounds: Vec<Box<[u32]>>,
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

        let mut levels = Self { nodes, starts, rounds: Vec::new() };
        let mut remaining = depths;
        while remaining > 1 {
            let contender = |place: usize| levels.winner(levels.rounds.len(), place.min(remaining - 1));
            let pairs = (0..remaining.div_ceil(2)).map(|pair| (contender(2 * pair), contender(2 * pair + 1)));
            let round: Box<[u32]> = pairs.map(|(upper, lower)| levels.fuller(upper, lower)).collect();
            remaining = round.len();
            levels.rounds.push(round);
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
        self.winner(self.rounds.len().min(stride.ilog2() as usize), run as usize)
    }

    fn winner(&self, round: usize, place: usize) -> u32 {
        if round == 0 { place as u32 } else { self.rounds[round - 1][place] }
    }

    fn fuller(&self, upper: u32, lower: u32) -> u32 {
        let width = |depth: u32| self.starts[depth as usize + 1] - self.starts[depth as usize];
        if width(lower) > width(upper) { lower } else { upper }
    }
}
