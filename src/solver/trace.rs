//! The counting pass, run for real and recorded so that any step opens at once.

use crate::solver::regions::Solution;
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

/// A recording of one pass: a node for each step and a size for each node, never a snapshot.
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
    /// The node entered or left in steps 1 to 2n.
    walk: Vec<NodeId>,
    entered_at: Vec<u32>,
    returned: Vec<u32>,
    greatest_depth: u32,
    solution: Solution,
}

/// A call in progress.
struct Call {
    node: NodeId,
    /// The children's sizes, as far as they have been asked for.
    sizes: [u32; 2],
    asked: u8,
}

impl Trace {
    /// Runs the depth-first count on an explicit stack. It does not look at the sizes the tree knows.
    pub fn record(tree: &Tree, x: NodeId) -> Self {
        let n = tree.size() as usize;
        let (mut walk, mut entered_at, mut returned) = (Vec::with_capacity(2 * n), vec![1; n], vec![0; n]);
        let (mut at_x, mut greatest_depth) = ([0, 0], 1);
        let mut stack = Vec::with_capacity(tree.height() as usize + 1);
        stack.push(Call { node: NodeId::ROOT, sizes: [0, 0], asked: 0 });
        walk.push(NodeId::ROOT);
        while let Some(call) = stack.last_mut() {
            if let Some(&child) = tree.children(call.node).get(usize::from(call.asked)) {
                call.asked += 1;
                if let Some(node) = child {
                    walk.push(node);
                    entered_at[node.index()] = walk.len() as u32;
                    stack.push(Call { node, sizes: [0, 0], asked: 0 });
                    greatest_depth = greatest_depth.max(stack.len() as u32);
                }
                continue;
            }
            let size = call.sizes[0] + call.sizes[1] + 1;
            if call.node == x {
                at_x = call.sizes;
            }
            returned[call.node.index()] = size;
            walk.push(call.node);
            stack.pop();
            if let Some(caller) = stack.last_mut() {
                caller.sizes[usize::from(caller.asked) - 1] = size;
            }
        }
        let solution = Solution::from_counts(tree, x, at_x[0], at_x[1]);
        Self { tree: tree.clone(), walk, entered_at, returned, greatest_depth, solution }
    }

    /// The number of a tree's last step, 2n + 3.
    pub fn last_step(tree: &Tree) -> u32 {
        2 * tree.size() + 3
    }

    /// What happens in a step. Steps past the end count as the last.
    pub fn event(&self, step: u32) -> Event {
        let Some(walked) = (step as usize).checked_sub(1) else { return Event::Start };
        match self.walk.get(walked) {
            Some(&node) if self.enters(node) == step => Event::Enter(node),
            Some(&node) => Event::Leave(node),
            None => [Event::ParentSide, Event::Largest, Event::Compare][(walked - self.walk.len()).min(2)],
        }
    }

    /// The step in which a node is entered.
    pub fn enters(&self, node: NodeId) -> u32 {
        self.entered_at[node.index()]
    }

    /// The step in which a node is left: two steps pass for each node below it.
    pub fn leaves(&self, node: NodeId) -> u32 {
        self.enters(node) + 2 * self.returned[node.index()] - 1
    }

    /// The size a node has returned by this step.
    pub fn size_at(&self, step: u32, node: NodeId) -> Option<u32> {
        (self.leaves(node) <= step).then(|| self.returned[node.index()])
    }

    /// The node whose call is running in this step.
    pub fn current(&self, step: u32) -> Option<NodeId> {
        self.walk.get((step as usize).checked_sub(1)?).copied()
    }

    /// The call stack in this step, innermost first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = NodeId> {
        self.current(step).into_iter().flat_map(|node| self.tree.lineage(node))
    }

    /// The most calls on nodes that are ever open at once.
    pub fn greatest_depth(&self) -> u32 {
        self.greatest_depth
    }

    /// What the pass ends with.
    pub fn solution(&self) -> Solution {
        self.solution
    }
}
