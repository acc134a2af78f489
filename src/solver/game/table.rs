//! A value for each node of a tree, in memory that grows with the number of nodes set.
//!
//! A thousand games on a million nodes would need gigabytes with plain arrays.

use std::collections::HashMap;

use crate::tree::{NodeId, Tree};

/// A map becomes an array once one node in this many is set. By then the array is not much larger.
const DENSE_FROM: usize = 32;

/// A node that was never set has the default value.
#[derive(Clone, Debug)]
pub(super) struct Table<T> {
    /// One value for every node, or empty while `sparse` holds them.
    dense: Box<[T]>,
    sparse: HashMap<NodeId, T>,
    tree_size: usize,
}

impl<T: Copy + Default> Table<T> {
    pub fn new(tree: &Tree) -> Self {
        Self { dense: Box::default(), sparse: HashMap::new(), tree_size: tree.size() as usize }
    }

    #[inline]
    pub fn get(&self, node: NodeId) -> T {
        self.dense.get(node.index()).copied().unwrap_or_else(|| self.get_sparse(node))
    }

    #[inline]
    pub fn set(&mut self, node: NodeId, value: T) {
        match self.dense.get_mut(node.index()) {
            Some(slot) => *slot = value,
            None => self.set_sparse(node, value),
        }
    }

    #[cold]
    fn get_sparse(&self, node: NodeId) -> T {
        self.sparse.get(&node).copied().unwrap_or_default()
    }

    #[cold]
    fn set_sparse(&mut self, node: NodeId, value: T) {
        self.sparse.insert(node, value);
        if self.sparse.len() * DENSE_FROM >= self.tree_size {
            self.dense = vec![T::default(); self.tree_size].into();
            for (node, value) in std::mem::take(&mut self.sparse) {
                self.dense[node.index()] = value;
            }
        }
    }
}
