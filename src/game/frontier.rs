//! The nodes that one player can take, in a list whose every change can be undone exactly.

use crate::tree::{NodeId, Tree};

/// It never grows, so that brute force's inner loop makes no calls.
#[derive(Clone, Debug)]
pub(super) struct Frontier {
    nodes: Box<[NodeId]>,
    len: usize,
}

impl Frontier {
    /// Each option leads to a leaf of its own or to the root, and at most half of the nodes are leaves.
    pub fn new(tree: &Tree) -> Self {
        Self { nodes: vec![NodeId::ROOT; tree.size() as usize / 2 + 2].into(), len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn as_slice(&self) -> &[NodeId] {
        &self.nodes[..self.len]
    }

    /// Looks from the end, where the newest options are, so that replaying a long game stays linear.
    pub fn place_of(&self, node: NodeId) -> Option<usize> {
        self.as_slice().iter().rposition(|&option| option == node)
    }

    #[inline(always)]
    pub fn push(&mut self, node: NodeId) {
        self.nodes[self.len] = node;
        self.len += 1;
    }

    /// Takes out the node at a place, and puts the last one there.
    #[inline(always)]
    pub fn take(&mut self, place: usize) -> NodeId {
        let node = self.nodes[place];
        self.len -= 1;
        self.nodes[place] = self.nodes[self.len];
        node
    }

    /// Undoes [`Self::take`], and the `pushed` pushes after it.
    #[inline(always)]
    pub fn put_back(&mut self, place: usize, node: NodeId, pushed: usize) {
        self.len -= pushed;
        self.push(self.nodes[place]);
        self.nodes[place] = node;
    }
}
