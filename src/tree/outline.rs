//! The one way to make a tree: list its nodes in any order that puts parents first.

use std::sync::Arc;

use super::{Columns, NodeId, Side, Tree, by_value};

/// Where a node hangs: the position of its parent in the outline, and the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Link {
    /// Stands in for the link of the first node, which has none.
    pub const ROOT: Self = Self(0);

    #[inline]
    pub fn new(parent: usize, side: Side) -> Self {
        Self((parent as u32) << 1 | side as u32)
    }

    #[inline]
    fn parent(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline]
    fn is_left(self) -> bool {
        self.0 & 1 == 0
    }
}

/// Two parallel lists, never empty when built. No two nodes share a link.
#[derive(Default)]
pub(crate) struct Outline {
    pub values: Vec<i32>,
    pub links: Vec<Link>,
}

/// The node at this position of the outline repeats an earlier value.
#[derive(Debug)]
pub(crate) struct Repeat {
    pub position: usize,
    pub value: i32,
}

impl Outline {
    /// Adds a node and returns its position.
    pub fn push(&mut self, value: i32, link: Link) -> usize {
        self.values.push(value);
        self.links.push(link);
        self.values.len() - 1
    }

    /// Builds the tree with the values 1..n in level order, whatever values the outline holds.
    pub fn build_renumbered(mut self) -> Tree {
        self.values = (1..=self.links.len() as i32).collect();
        super::edit::renumber(&self.build_distinct())
    }

    /// Builds a tree whose values are distinct by construction.
    pub fn build_distinct(self) -> Tree {
        let by_value = by_value::sorted(&self.values);
        self.arrange(by_value)
    }

    /// Builds a tree from values that nobody has checked.
    pub fn build(self) -> Result<Tree, Repeat> {
        let by_value = by_value::sorted(&self.values);
        match by_value::first_repeat(&self.values, &by_value) {
            Some(position) => Err(Repeat { position, value: self.values[position] }),
            None => Ok(self.arrange(by_value)),
        }
    }

    /// Counts the subtrees bottom-up, then uses the counts to put each node at its preorder position.
    fn arrange(self, mut by_value: Vec<NodeId>) -> Tree {
        let n = self.values.len();
        // One table serves both passes: a node's size is last read just as its id becomes known.
        let mut size_then_id = vec![1u32; n];
        for (position, link) in self.links.iter().enumerate().skip(1).rev() {
            size_then_id[link.parent()] += size_then_id[position];
        }

        let mut tree = Columns {
            values: vec![self.values[0]; n],
            sizes: vec![n as u32; n],
            parents: vec![NodeId::ROOT; n],
            depths: vec![0; n],
            has_left: vec![false; n],
            by_value: Vec::new(),
            height: 0,
        };
        size_then_id[0] = 0;
        for (position, link) in self.links.iter().enumerate().skip(1) {
            let (parent, size) = (NodeId(size_then_id[link.parent()]), size_then_id[position]);
            let depth = tree.depths[parent.index()] + 1;
            // A left subtree opens its parent's range, and a right subtree closes it.
            let id = NodeId(parent.0 + if link.is_left() { 1 } else { tree.sizes[parent.index()] - size });
            size_then_id[position] = id.0;
            tree.has_left[parent.index()] |= link.is_left();
            tree.values[id.index()] = self.values[position];
            tree.sizes[id.index()] = size;
            tree.parents[id.index()] = parent;
            tree.depths[id.index()] = depth;
            tree.height = tree.height.max(depth);
        }

        for node in &mut by_value {
            *node = NodeId(size_then_id[node.index()]);
        }
        Tree(Arc::new(Columns { by_value, ..tree }))
    }
}
