//! Where each node stands: a column for each node, and its depth for a row. Numbers only.

mod apart;
mod levels;
mod tidy;

use std::ops::RangeInclusive;

pub(crate) use levels::Levels;
#[cfg(test)]
pub(crate) use tidy::SEPARATION;

use crate::tree::{NodeId, Tree};

/// A tidy drawing of one tree.
#[derive(Clone, Debug)]
pub struct Layout {
    columns: Box<[i32]>,
    extent: RangeInclusive<i32>,
    levels: Levels,
    /// The node that is taken out, and each node's offset in columns and rows.
    apart: Option<(NodeId, Vec<[f64; 2]>)>,
}

impl Layout {
    /// Lays a tree out in O(n).
    pub fn new(tree: &Tree) -> Self {
        let (columns, extent) = tidy::columns(tree);
        Self { columns, extent, levels: Levels::new(tree), apart: None }
    }

    /// Moves the regions of x apart, or with `None` together again. Returns whether that is a change.
    pub(crate) fn take_out(&mut self, tree: &Tree, x: Option<NodeId>) -> bool {
        let is_new = x != self.apart.as_ref().map(|(x, _)| *x);
        if is_new {
            self.apart = x.map(|x| (x, apart::offsets(tree, &self.columns, x)));
        }
        is_new
    }

    /// How many columns and rows a node stands from its place.
    pub(crate) fn offset(&self, node: NodeId) -> [f64; 2] {
        self.apart.as_ref().map_or([0.0; 2], |(_, offsets)| offsets[node.index()])
    }

    /// A node's column. The root's is 0, and two nodes of one row are at least 2 apart.
    pub fn column(&self, node: NodeId) -> i32 {
        self.columns[node.index()]
    }

    /// The leftmost and the rightmost column in use.
    pub fn extent(&self) -> &RangeInclusive<i32> {
        &self.extent
    }

    /// The nodes of each row.
    pub(crate) fn levels(&self) -> &Levels {
        &self.levels
    }
}
