//! The counting pass, step by step.
//!
//! A depth-first walk enters nodes in preorder, and takes two steps for each. So where it is at any step follows
//! from the tree's own tables, and nothing need be stored.

use super::regions::{Solution, solve};
use crate::tree::{NodeId, Tree};

/// What happens in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing has run yet.
    Start,
    /// The call for this node begins.
    Enter(NodeId),
    /// The call for this node returns its size. At x it records left and right first.
    Leave(NodeId),
    /// The parent side is found by subtraction.
    ParentSide,
    /// The largest region is picked.
    Largest,
    /// The largest region is compared with n / 2.
    Compare,
}

/// One pass over a tree. Any step opens in O(log n).
///
/// ```
/// use tree_coloring_game::trace::{Event, Trace};
/// use tree_coloring_game::tree::Tree;
///
/// let tree: Tree = "[1,2,3]".parse()?;
/// let x = tree.node(2)?;
/// let trace = Trace::record(&tree, x);
///
/// assert_eq!([trace.event(2), trace.event(3)], [Event::Enter(x), Event::Leave(x)]);
/// assert_eq!([trace.size_at(2, x), trace.size_at(3, x)], [None, Some(1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    tree: Tree,
    solution: Solution,
}

impl Trace {
    /// The pass that counts the regions of x.
    pub fn record(tree: &Tree, x: NodeId) -> Self {
        Self { tree: tree.clone(), solution: solve(tree, x) }
    }

    /// The number of a tree's last step, 2n + 3.
    pub fn last_step(tree: &Tree) -> u32 {
        2 * tree.size() + 3
    }

    /// What happens in a step. Steps past the end count as the last.
    pub fn event(&self, step: u32) -> Event {
        match (self.current(step), Self::last_step(&self.tree).saturating_sub(step)) {
            (Some(node), _) if self.enters(node) == step => Event::Enter(node),
            (Some(node), _) => Event::Leave(node),
            (_, 0) => Event::Compare,
            (_, 1) => Event::Largest,
            (_, 2) => Event::ParentSide,
            _ => Event::Start,
        }
    }

    /// The step in which a node is entered.
    pub(crate) fn enters(&self, node: NodeId) -> u32 {
        1 + self.tree.entry(node)
    }

    /// The step in which a node is left: two steps pass for each node below it.
    pub(crate) fn leaves(&self, node: NodeId) -> u32 {
        self.enters(node) + 2 * self.tree.subtree_size(node) - 1
    }

    /// The size a node has returned by this step.
    pub fn size_at(&self, step: u32, node: NodeId) -> Option<u32> {
        (self.leaves(node) <= step).then(|| self.tree.subtree_size(node))
    }

    /// The node whose call is running in this step.
    pub(crate) fn current(&self, step: u32) -> Option<NodeId> {
        let entered = self.tree.last_entered(step.checked_sub(1)?);
        // Each step since then has left a node, from that one upward.
        let climb = (step - self.enters(entered)).saturating_sub(1);
        (step <= 2 * self.tree.size()).then(|| self.tree.ancestor(entered, climb))
    }

    /// The call stack in this step, innermost first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = NodeId> {
        self.current(step).into_iter().flat_map(|node| self.tree.lineage(node))
    }

    /// The most calls on nodes that are ever open at once.
    pub(crate) fn greatest_depth(&self) -> u32 {
        self.tree.height() + 1
    }

    /// What the pass ends with.
    pub fn solution(&self) -> Solution {
        self.solution
    }
}
