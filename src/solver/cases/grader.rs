//! Cases that tell solutions apart, which random ones do not: all but one x of a tree answer `true`.

use fastrand::Rng;

use super::random::{self, MOST_NODES, REGULAR};
use crate::solver::mistakes::{Mistake, exposed};
use crate::solver::regions::{Winner, centroid, solve};
use crate::tree::generate::Family;
use crate::tree::{NodeId, Tree};

/// From this count on, the cases expose every common mistake.
const ENOUGH_FOR_MISTAKES: u32 = 20;
/// Smaller trees cannot expose them all.
const NODES_FOR_MISTAKES: u32 = 7;
/// After this many useless draws in a row, a size counts as used up.
const PATIENCE: u32 = 100;

pub(crate) struct TestCase {
    pub tree: Tree,
    pub x: NodeId,
    pub expected: bool,
}

/// Hands over `count` distinct cases, half of them `true`, in sizes that rise evenly from 1 to 99 nodes.
pub(crate) fn test_cases(count: u32, seed: u64, mut take: impl FnMut(TestCase)) {
    let mut rng = Rng::with_seed(seed);
    let mut unexposed: &[Mistake] = if count >= ENOUGH_FOR_MISTAKES { &Mistake::ALL } else { &[] };
    // How many more may answer false, and true.
    let mut room = [count.div_ceil(2); 2];
    // Indexed by hash. A new case that collides with an old one is only drawn again.
    let mut is_taken = vec![false; 16 * count as usize];
    let mut size = 1;

    for index in 0..count {
        size = size.max(1 + 2 * (MOST_NODES / 2 * index / (count - 1).max(1)));
        let mut target = None;
        if size >= NODES_FOR_MISTAKES {
            target = unexposed.split_off_first();
        }
        for attempt in 1.. {
            if attempt % PATIENCE == 0 {
                size = MOST_NODES.min(size + 2);
            }
            let case = TestCase::draw(size, &mut rng);
            let slot = case.hash() as usize % is_taken.len();
            let room = &mut room[usize::from(case.expected)];
            if *room > 0 && !is_taken[slot] && target.is_none_or(|&mistake| case.exposes(mistake)) {
                *room -= 1;
                is_taken[slot] = true;
                take(case);
                break;
            }
        }
    }
}

impl TestCase {
    /// Half of the time x is the centroid. Otherwise it is a neighbour of that, where the answer is close, or any node.
    fn draw(size: u32, rng: &mut Rng) -> Self {
        let family = REGULAR.get(rng.u32(0..16) as usize).copied().unwrap_or(Family::Random);
        let mut tree = random::tree(family, size, rng);
        if rng.u32(0..4) > 0 {
            tree = random::shuffled(&tree, rng);
        }
        let centre = centroid(&tree);
        let x = match rng.u32(0..4) {
            0 => tree.ascending()[rng.u32(0..size) as usize],
            1 => solve(&tree, centre).best_y.unwrap_or(centre),
            _ => centre,
        };
        Self { expected: solve(&tree, x).winner == Winner::Blue, tree, x }
    }

    fn exposes(&self, mistake: Mistake) -> bool {
        exposed(&self.tree, self.x).iter().any(|exposure| exposure.mistake == mistake)
    }

    fn hash(&self) -> u32 {
        let mut hash = self.x.index() as u32;
        for node in self.tree.preorder() {
            let side = self.tree.side(node).map_or(0, |side| side as u32);
            let facts = (self.tree.value(node) as u32) << 8 | self.tree.depth(node) << 1 | side;
            hash = (hash ^ facts).wrapping_mul(0x9e37_79b9).rotate_left(16);
        }
        hash
    }
}
