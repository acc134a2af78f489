//! Cases to guess the answer of.

use fastrand::Rng;

use crate::solver::regions::centroid;
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Tree};

/// A small tree and an x for which the answer is `true` or `false` with equal chance.
///
/// A random x would nearly always lose, since only the centroid wins for Red. So x is the centroid or, to
/// look much the same, its neighbour with the most nodes below it.
pub(crate) fn puzzle(seed: u64) -> (Tree, NodeId) {
    let mut rng = Rng::with_seed(seed);
    let size = 2 * rng.u32(4..=8) + 1;
    let tree = generate(Family::Random, size, rng.u64(..)).expect("9 to 17 nodes are within the limit");
    let centre = centroid(&tree);
    let decoy = tree.neighbours(centre).into_iter().flatten().max_by_key(|&node| tree.subtree_size(node));
    let x = if rng.bool() { decoy.unwrap_or(centre) } else { centre };
    (tree, x)
}
