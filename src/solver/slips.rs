//! Counting slips: the ways in which a solution gets its three counts wrong.
//!
//! One wrong true or false fits many causes. The three counts that a solution prints fit few.

use super::mistakes::{counts_by_place, place};
use super::regions;
use crate::tree::{NodeId, Tree};

/// The variants' names are the codes that programs see, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(strum::IntoStaticStr, strum::VariantArray),
    strum(serialize_all = "kebab-case")
)]
pub(crate) enum Slip {
    /// The counts go into local copies.
    CountsNotKept,
    /// They are recorded at every node, so the root's remain.
    CountsAtRoot,
    /// Every call keeps its children's sizes in the same two variables.
    CountsOverwritten,
    HeightForSize,
    EdgesForNodes,
    XInSubtrees,
    XNotSubtracted,
    ValuesAsPlaces,
}

/// The slips that give exactly these left, right and parent counts. None if the counts are right.
#[cfg(feature = "web")]
pub(crate) fn fitting(tree: &Tree, x: NodeId, counts: [i64; 3]) -> Vec<Slip> {
    let is_wrong = counts != right_counts(tree, x);
    let all = <Slip as strum::VariantArray>::VARIANTS.iter().copied();
    all.filter(|slip| is_wrong && slip.counts(tree, x) == Some(counts)).collect()
}

pub(crate) fn right_counts(tree: &Tree, x: NodeId) -> [i64; 3] {
    let solution = regions::solve(tree, x);
    [solution.left, solution.right, solution.parent].map(i64::from)
}

impl Slip {
    /// What a solution with this slip counts; `None` where it does not apply.
    fn counts(self, tree: &Tree, x: NodeId) -> Option<[i64; 3]> {
        let [left, right, parent] = right_counts(tree, x);
        let [left, right] = match self {
            Self::CountsNotKept => [0, 0],
            Self::CountsAtRoot => return Some(right_counts(tree, NodeId::ROOT)),
            Self::CountsOverwritten => overwritten(tree),
            Self::HeightForSize => tree.children(x).map(|child| child.map_or(0, |child| height(tree, child))),
            Self::EdgesForNodes => [left, right].map(|size| (size - 1).max(0)),
            Self::XInSubtrees => [left + 1, right + 1],
            Self::XNotSubtracted => return Some([left, right, parent + 1]),
            Self::ValuesAsPlaces => {
                return Some(counts_by_place(place(tree, x)?, tree.size()).map(i64::from));
            }
        };
        Some([left, right, i64::from(tree.size() - 1).saturating_sub(left).saturating_sub(right)])
    }
}

/// In nodes.
fn height(tree: &Tree, top: NodeId) -> i64 {
    let below = tree.preorder().filter(|node| tree.subtree(top).contains(node));
    below.map(|node| i64::from(tree.depth(node) - tree.depth(top) + 1)).max().unwrap_or(0)
}

/// What `left = size(node.left); right = size(node.right); return left + right + 1` leaves in the shared variables.
fn overwritten(tree: &Tree) -> [i64; 2] {
    // Children come before parents, and a left child's result is on top of its sibling's.
    let mut results: Vec<[i64; 2]> = Vec::new();
    for node in tree.preorder().rev() {
        let [left, right] = tree.children(node).map(|child| child.and_then(|_| results.pop()));
        let returned = |call: Option<[i64; 2]>| {
            call.map_or(0, |[left, right]| left.saturating_add(right).saturating_add(1))
        };
        // The call on the right child overwrites `left`.
        results.push([right.map_or(returned(left), |[overwritten, _]| overwritten), returned(right)]);
    }
    results[0]
}
