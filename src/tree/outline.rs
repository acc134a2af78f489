//! The one way to make a tree: list its nodes in any order that puts parents first.

use std::sync::Arc;

use super::{Node, NodeId, Side, Tables, Tree, by_value};

/// Where a node hangs: the position of its parent in the outline, and the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Link {
    /// Stands in for the link of the first node, which has none.
    pub const ROOT: Self = Self(0);

    pub fn new(parent: usize, side: Side) -> Self {
        Self((parent as u32) << 1 | side as u32)
    }

    fn parent(self) -> usize {
        (self.0 >> 1) as usize
    }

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
        self.build().unwrap_or_else(|_| unreachable!("the values are distinct"))
    }

    /// Builds a tree from values that nobody has checked.
    pub fn build(self) -> Result<Tree, Repeat> {
        match by_value::sorted(&self.values) {
            Ok(by_value) => Ok(self.arrange(by_value)),
            Err(position) => Err(Repeat { position, value: self.values[position] }),
        }
    }

    /// Counts the subtrees bottom-up, then uses the counts to put each node at its preorder position.
    fn arrange(self, mut by_value: Box<[NodeId]>) -> Tree {
        let Self { values, links } = self;
        let n = values.len();
        // One table serves both passes: a node's size is last read just as its id becomes known.
        let mut size_then_id = vec![1u32; n];
        for position in (1..n).rev() {
            size_then_id[links[position].parent()] += size_then_id[position];
        }

        let root = Node { value: values[0], size: n as u32, left_size: 0, parent: NodeId::ROOT, depth: 0 };
        let mut nodes = vec![root; n].into_boxed_slice();
        let mut height = 0;
        size_then_id[0] = 0;
        for position in 1..n {
            let (link, size) = (links[position], size_then_id[position]);
            let parent = NodeId(size_then_id[link.parent()]);
            let above = &mut nodes[parent.index()];
            // A left subtree opens its parent's range, and a right subtree closes it.
            let id = if link.is_left() {
                above.left_size = size;
                parent.0 + 1
            } else {
                parent.0 + above.size - size
            };
            let depth = above.depth + 1;
            nodes[id as usize] = Node { value: values[position], size, left_size: 0, parent, depth };
            size_then_id[position] = id;
            height = height.max(depth);
        }

        for node in &mut by_value {
            *node = NodeId(size_then_id[node.index()]);
        }
        Tree(Arc::new(Tables { nodes, by_value, height, levels: Default::default() }))
    }
}
