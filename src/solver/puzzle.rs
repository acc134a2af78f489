//! Cases to guess the answer of.

use fastrand::Rng;

use super::regions::{Winner, solve};
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Region, Tree};

/// How far the largest region may be from half, so that one has to count.
const MARGIN: u32 = 2;

/// A small tree and an x for which the answer is `true` or `false` with equal chance.
///
/// A random x would nearly always lose, and one at the root most often. So the size, x's depth and the answer are each
/// chosen by themselves, and then trees are drawn until one fits all three.
pub(crate) fn puzzle(seed: u64) -> (Tree, NodeId) {
    let mut rng = Rng::with_seed(seed);
    let size = 2 * rng.u32(5..=8) + 1;
    let depth = rng.u32(0..=3);
    let blue_wins = rng.bool();
    // The root has no parent side, so that comes up more often below it.
    let regions: &[_] = match depth {
        0 => &[Region::Left, Region::Right],
        _ => &[Region::Left, Region::Right, Region::Parent, Region::Parent],
    };
    let winning = blue_wins.then(|| regions[rng.u32(..regions.len() as u32) as usize]);
    loop {
        let tree = generate(Family::Random, size, rng.u64(..)).expect("17 nodes are within the limit");
        let fits = |&x: &NodeId| {
            let solution = solve(&tree, x);
            let is_close = solution.blue().abs_diff(size / 2) <= MARGIN;
            let answer = (solution.winner == Winner::Blue).then(|| solution.largest());
            tree.depth(x) == depth && is_close && answer == winning
        };
        if let Some(x) = tree.preorder().find(fits) {
            return (tree, x);
        }
    }
}
