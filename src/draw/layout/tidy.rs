//! Reingold and Tilford, "Tidier Drawings of Trees" (1981), without recursion.
//!
//! Each subtree is drawn once, on its own. Two siblings are then pushed apart until their facing contours
//! clear each other on every level, and their parent is centred above them. Only the levels both have are
//! walked, which adds up to O(n). Where the shorter one ends, a *thread* leads its outer contour on into the
//! taller one, so that later walks never search for the next contour node.

use std::mem;
use std::ops::RangeInclusive;

use crate::tree::{NodeId, Tree};

/// The least distance between two nodes of one level. An only child stands half of it to its own side.
pub(crate) const SEPARATION: i32 = 2;

/// A node, and its column relative to the root of the subtree in hand.
#[derive(Clone, Copy)]
struct ContourNode {
    node: NodeId,
    column: i32,
}

impl ContourNode {
    fn shifted(self, by: i32) -> Self {
        Self { column: self.column + by, ..self }
    }
}

/// The leftmost and the rightmost node on a subtree's deepest level.
type Extremes = [ContourNode; 2];

const LEFT: usize = 0;
const RIGHT: usize = 1;

struct Contours<'a> {
    tree: &'a Tree,
    /// For a parent, how far its children stand to either side. For a leaf, how far right its thread leads.
    reach: Box<[i32]>,
    /// Where a leaf's thread leads. The root, to which none can lead, stands for no thread.
    threads: Box<[NodeId]>,
}

/// Each node's column, and the range of them all.
pub(super) fn columns(tree: &Tree) -> (Box<[i32]>, RangeInclusive<i32>) {
    let n = tree.size() as usize;
    let mut contours = Contours { tree, reach: vec![0; n].into(), threads: vec![NodeId::ROOT; n].into() };
    // In reverse preorder a node's first subtree is the latest one drawn, and its second is on this stack.
    let mut latest: Extremes = [ContourNode { node: NodeId::ROOT, column: 0 }; 2];
    let mut waiting: Vec<Extremes> = Vec::new();
    for node in tree.preorder().rev() {
        match tree.children_inline(node) {
            [None, None] => {
                waiting.push(latest);
                latest = [ContourNode { node, column: 0 }, ContourNode { node, column: 0 }];
            }
            [Some(left), Some(right)] => {
                let second = waiting.pop().expect("the right subtree was drawn before the left");
                latest = contours.join(node, (left, &latest), (right, &second));
            }
            [left, _] => {
                let reach = SEPARATION / 2;
                let shift = if left.is_some() { -reach } else { reach };
                contours.reach[node.index()] = reach;
                latest = [latest[LEFT].shifted(shift), latest[RIGHT].shifted(shift)];
            }
        }
    }
    sum_reaches(tree, contours.reach)
}

/// Turns each node's reach into its column, in place, since fresh memory is slow.
fn sum_reaches(tree: &Tree, mut table: Box<[i32]>) -> (Box<[i32]>, RangeInclusive<i32>) {
    let mut column = 0;
    let mut least = 0;
    let mut most = 0;
    // The columns of the right children that preorder has yet to come back to.
    let mut waiting = Vec::new();
    for node in tree.preorder() {
        let reach = mem::replace(&mut table[node.index()], column);
        (least, most) = (least.min(column), most.max(column));
        column = match tree.children_inline(node) {
            [Some(_), Some(_)] => {
                waiting.push(column + reach);
                column - reach
            }
            [Some(_), None] => column - reach,
            [None, Some(_)] => column + reach,
            [None, None] => waiting.pop().unwrap_or_default(),
        };
    }
    (table, least..=most)
}

impl Contours<'_> {
    fn join(&mut self, parent: NodeId, left: (NodeId, &Extremes), right: (NodeId, &Extremes)) -> Extremes {
        let mut in_left = Some(ContourNode { node: left.0, column: 0 });
        let mut in_right = Some(ContourNode { node: right.0, column: 0 });
        let mut distance = 0;
        while let (Some(a), Some(b)) = (in_left, in_right) {
            distance = distance.max(a.column - b.column + SEPARATION);
            (in_left, in_right) = (self.below(a, RIGHT), self.below(b, LEFT));
        }
        // Rounding up keeps columns whole and the parent exactly centred, so mirrors match.
        let reach = (distance + 1) / 2;
        self.reach[parent.index()] = reach;

        let leftmost = left.1[LEFT].shifted(-reach);
        let rightmost = right.1[RIGHT].shifted(reach);
        if let Some(deeper) = in_left {
            self.thread(rightmost, deeper.shifted(-reach));
            [leftmost, left.1[RIGHT].shifted(-reach)]
        } else if let Some(deeper) = in_right {
            self.thread(leftmost, deeper.shifted(reach));
            [right.1[LEFT].shifted(reach), rightmost]
        } else {
            [leftmost, rightmost]
        }
    }

    fn thread(&mut self, leaf: ContourNode, to: ContourNode) {
        self.threads[leaf.node.index()] = to.node;
        self.reach[leaf.node.index()] = to.column - leaf.column;
    }

    /// The next node down the left or the right contour.
    #[inline(always)]
    fn below(&self, from: ContourNode, contour: usize) -> Option<ContourNode> {
        let reach = self.reach[from.node.index()];
        let (node, step) = match self.tree.children_inline(from.node) {
            [Some(left), right] if contour == LEFT || right.is_none() => (left, -reach),
            [_, Some(right)] => (right, reach),
            _ => (self.threads[from.node.index()], reach),
        };
        if node == NodeId::ROOT { None } else { Some(ContourNode { node, column: from.column + step }) }
    }
}
