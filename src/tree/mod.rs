//! A binary tree in flat arrays, numbered in preorder, so that every subtree is a range of ids.

mod ancestry;
mod by_value;
pub(crate) mod edit;
pub(crate) mod generate;
mod outline;
mod region;

use std::iter;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub(crate) use outline::Outline;
pub use region::Region;

/// The most nodes a tree may have.
pub(crate) const MAX_NODES: usize = 1 << 20;

/// A node's place in one [`Tree`]. People name nodes by value; [`Tree::node`] translates.
///
/// Ids order as preorder does, which on one level is left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The root of every tree.
    pub const ROOT: Self = Self(0);

    /// The position in preorder, for indexing side tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which child of its parent a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Side {
    /// The left child.
    Left,
    /// The right child.
    Right,
}

impl Side {
    /// Left, then right.
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other side.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Where a node hangs: the position of its parent, and the side.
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

    fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::Left } else { Side::Right }
    }
}

/// No node of the tree has this value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownNode(pub i32);

impl std::error::Error for UnknownNode {}

/// An immutable binary tree of at least one node, with distinct values. Clones share their memory.
///
/// ```
/// use tree_coloring_game::tree::{Side, Tree};
///
/// let tree: Tree = "[1,2,3,null,4]".parse()?;
/// let two = tree.node(2)?;
///
/// assert_eq!((tree.size(), tree.subtree_size(two)), (4, 2));
/// assert_eq!(tree.child(two, Side::Right).map(|child| tree.value(child)), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Arc<Tables>);

/// One array for each field, indexed by `NodeId`. A pass reads only the fields that it needs, and arrays of one
/// size can reuse the memory that the reader freed, which matters because wasm memory never shrinks.
#[derive(Debug, Eq)]
struct Tables {
    values: Box<[i32]>,
    sizes: Box<[u32]>,
    links: Box<[Link]>,
    depths: Box<[u32]>,
    by_value: Box<[NodeId]>,
    height: u32,
    /// The level order, made when a long climb first needs it.
    levels: OnceLock<Vec<NodeId>>,
    /// When a depth-first walk enters each node, made when a trace first needs it.
    entries: OnceLock<Vec<u32>>,
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values && self.links == other.links
    }
}

impl Tree {
    /// The number of nodes, n.
    pub fn size(&self) -> u32 {
        self.0.values.len() as u32
    }

    /// The depth of the deepest node: 0 for a lone root.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The node with this value.
    pub fn node(&self, value: i32) -> Result<NodeId, UnknownNode> {
        let ascending = self.ascending();
        let found = ascending.binary_search_by_key(&value, |&node| self.value(node));
        found.map(|rank| ascending[rank]).map_err(|_| UnknownNode(value))
    }

    /// The value that names this node.
    pub fn value(&self, node: NodeId) -> i32 {
        self.0.values[node.index()]
    }

    /// The number of nodes in this node's subtree, itself included.
    #[inline(always)]
    pub fn subtree_size(&self, node: NodeId) -> u32 {
        self.0.sizes[node.index()]
    }

    /// The ids of this node's subtree, itself included.
    pub(crate) fn subtree(&self, node: NodeId) -> RangeInclusive<NodeId> {
        node..=NodeId(node.0 + self.subtree_size(node) - 1)
    }

    /// The number of edges between this node and the root.
    #[inline(always)]
    pub fn depth(&self, node: NodeId) -> u32 {
        self.0.depths[node.index()]
    }

    /// The node above this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| NodeId(self.0.links[node.index()].parent() as u32))
    }

    /// The left and the right child.
    pub fn children(&self, node: NodeId) -> [Option<NodeId>; 2] {
        self.children_inline(node)
    }

    /// For loops over a whole tree. The wasm is compiled for size, and inlines nothing unless it is told to.
    #[inline(always)]
    pub(crate) fn children_inline(&self, node: NodeId) -> [Option<NodeId>; 2] {
        let first = NodeId(node.0 + 1);
        let end = NodeId(node.0 + self.subtree_size(node));
        if first == end {
            return [None, None];
        }
        let second = NodeId(first.0 + self.subtree_size(first));
        match self.0.links[first.index()].side() {
            Side::Left => [Some(first), if second.0 < end.0 { Some(second) } else { None }],
            Side::Right => [None, Some(first)],
        }
    }

    /// The child on one side.
    pub fn child(&self, node: NodeId, side: Side) -> Option<NodeId> {
        self.children(node)[side as usize]
    }

    /// The left child, the right child and the parent.
    #[inline]
    pub(crate) fn neighbours(&self, node: NodeId) -> [Option<NodeId>; 3] {
        let [left, right] = self.children(node);
        [left, right, self.parent(node)]
    }

    /// Which child this node is; `None` for the root.
    pub fn side(&self, node: NodeId) -> Option<Side> {
        (node != NodeId::ROOT).then(|| self.0.links[node.index()].side())
    }

    /// This node, its parent, and so on up to the root.
    pub(crate) fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Every node, parents before children. Reversed, children come before parents.
    pub fn preorder(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        (0..self.size()).map(NodeId)
    }

    /// Every node, level by level and left to right.
    pub fn level_order(&self) -> Vec<NodeId> {
        let mut order = Vec::with_capacity(self.size() as usize);
        order.push(NodeId::ROOT);
        let mut visited = 0;
        while let Some(&node) = order.get(visited) {
            order.extend(self.children(node).into_iter().flatten());
            visited += 1;
        }
        order
    }

    /// Every node, by ascending value.
    pub fn ascending(&self) -> &[NodeId] {
        &self.0.by_value
    }

    /// Whether the values are 1..n, as in LeetCode's cases.
    pub(crate) fn is_numbered(&self) -> bool {
        self.value_range() == (1..=self.size() as i32)
    }

    /// The smallest and the largest value.
    pub(crate) fn value_range(&self) -> RangeInclusive<i32> {
        let ascending = self.ascending();
        self.value(ascending[0])..=self.value(ascending[ascending.len() - 1])
    }
}
