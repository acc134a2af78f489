//! Random trees within LeetCode's limits.

use fastrand::Rng;

use crate::tree::generate::{Family, generate};
use crate::tree::{Link, Outline, Tree};

pub(super) const MOST_NODES: u32 = 99;

/// The families that have one shape for each size.
pub(super) const REGULAR: [Family; 4] =
    [Family::Complete, Family::Chain, Family::Zigzag, Family::Caterpillar];

/// A tree with the values 1..n in level order.
pub(super) fn tree(family: Family, size: u32, rng: &mut Rng) -> Tree {
    generate(family, size, rng.u64(..)).expect("LeetCode's limit is within ours")
}

/// The same shape, with the values 1..n in random places.
pub(super) fn shuffled(tree: &Tree, rng: &mut Rng) -> Tree {
    let mut outline = Outline::default();
    for node in tree.preorder() {
        let link = match (tree.parent(node), tree.side(node)) {
            (Some(parent), Some(side)) => Link::new(parent.index(), side),
            _ => Link::ROOT,
        };
        let last = outline.push(node.index() as i32 + 1, link);
        // `Rng::shuffle` draws a usize, and so differs between platforms.
        outline.values.swap(last, rng.u32(0..last as u32 + 1) as usize);
    }
    outline.build_distinct()
}
