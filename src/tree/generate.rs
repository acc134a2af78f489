//! Trees of a chosen size and shape, with the values 1..n in level order.

use fastrand::Rng;

use super::{Link, MAX_NODES, Outline, Side, Tree};

/// A family of trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum Family {
    /// Every level is full but the last, which fills from the left.
    Complete,
    /// Shaped like a search tree after insertions in random order.
    Random,
    /// Left children only.
    Chain,
    /// A chain that turns at every node.
    Zigzag,
    /// A chain with a leaf on each of its nodes.
    Caterpillar,
}

impl Family {
    #[cfg(test)]
    pub const ALL: [Self; 5] = [Self::Complete, Self::Random, Self::Chain, Self::Zigzag, Self::Caterpillar];

    /// How many nodes of a subtree of this size go to the left.
    fn left_share(self, size: u32, rng: &mut Rng) -> u32 {
        let below = size - 1;
        match self {
            Self::Complete => {
                let half_of_last_level = (1 << size.ilog2()) / 2;
                (2 * half_of_last_level - 1).min(size - half_of_last_level)
            }
            // Ranges of u32 draw alike on every platform; ranges of usize do not.
            Self::Random => rng.u32(0..size),
            Self::Chain => below,
            Self::Zigzag => below * (size % 2),
            Self::Caterpillar => 1,
        }
    }
}

/// A tree of `size` nodes, or `None` unless `1 <= size <= MAX_NODES`. Equal seeds give equal trees.
pub(crate) fn generate(shape: Family, size: u32, seed: u64) -> Option<Tree> {
    if !(1..=MAX_NODES).contains(&(size as usize)) {
        return None;
    }
    let mut rng = Rng::with_seed(seed);
    let mut outline = Outline::default();
    let mut sizes = vec![size];
    outline.push(1, Link::ROOT);
    for parent in 0..size as usize {
        let whole = sizes[parent];
        let left = if whole > 1 { shape.left_share(whole, &mut rng) } else { 0 };
        for (side, share) in [(Side::Left, left), (Side::Right, whole - 1 - left)] {
            if share > 0 {
                sizes.push(share);
                outline.push(sizes.len() as i32, Link::new(parent, side));
            }
        }
    }
    Some(outline.build_distinct())
}
