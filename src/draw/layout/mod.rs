//! Where each node stands: a column for each node, and its depth for a row. Numbers only.

mod levels;
mod tidy;

use std::ops::RangeInclusive;

pub use levels::Levels;
pub use tidy::SEPARATION;

use crate::tree::{NodeId, Tree};

/// A tidy drawing of one tree.
#[derive(Clone, Debug)]
pub struct Layout {
    columns: Box<[i32]>,
    extent: RangeInclusive<i32>,
    levels: Levels,
}

impl Layout {
    /// Lays a tree out in O(n).
    pub fn new(tree: &Tree) -> Self {
        let (columns, extent) = tidy::columns(tree);
        Self { columns, extent, levels: Levels::new(tree) }
    }

    /// A node's column. The root's is 0.
    pub fn column(&self, node: NodeId) -> i32 {
        self.columns[node.index()]
    }

    /// The leftmost and the rightmost column in use.
    pub fn extent(&self) -> &RangeInclusive<i32> {
        &self.extent
    }

    /// The nodes of each row.
    pub fn levels(&self) -> &Levels {
        &self.levels
    }
}
