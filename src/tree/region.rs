//! The three parts into which a node cuts its tree.

use super::{NodeId, Side, Tree};

/// One of the three parts that remain when x is taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Region {
    /// The subtree of x's left child.
    Left,
    /// The subtree of x's right child.
    Right,
    /// Everything outside x's subtree.
    Parent,
}

impl Region {
    /// In the order that breaks ties.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Parent];

    /// Its name in markup, as in `data-region`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Parent => "parent",
        }
    }

    /// The region that holds `node`; `None` for x itself.
    pub fn of(tree: &Tree, x: NodeId, node: NodeId) -> Option<Self> {
        if node == x {
            None
        } else if !tree.subtree(x).contains(&node) {
            Some(Self::Parent)
        } else if tree.children(x)[1].is_some_and(|right| node >= right) {
            Some(Self::Right)
        } else {
            Some(Self::Left)
        }
    }

    /// The neighbour of x in this region; `None` when the region is empty.
    pub fn gate(self, tree: &Tree, x: NodeId) -> Option<NodeId> {
        match self {
            Self::Left => tree.child(x, Side::Left),
            Self::Right => tree.child(x, Side::Right),
            Self::Parent => tree.parent(x),
        }
    }

    /// The nodes of this region, by ascending value.
    pub fn nodes(self, tree: &Tree, x: NodeId) -> impl Iterator<Item = NodeId> {
        tree.ascending().iter().copied().filter(move |&node| Self::of(tree, x, node) == Some(self))
    }
}
