//! The checker's trees. The build writes them out, so they add nothing to the wasm.

use fastrand::Rng;

use super::random::{self, MOST_NODES, REGULAR};
use crate::solver::regions::{centroid, solve};
use crate::tree::generate::Family;
use crate::tree::{Link, Outline, Region, Side, Tree};

/// Up to this size there is every shape.
const EVERY_SHAPE: u32 = 7;
/// Up to this size a failure is still easy to read, so there are more trees.
const READABLE: u32 = 15;

/// The trees on which a checker tries every x, smallest first.
pub fn checker_trees() -> Vec<Tree> {
    let rng = &mut Rng::with_seed(1145);
    let mut trees = Vec::new();
    for size in (1..=MOST_NODES).step_by(2) {
        if size <= EVERY_SHAPE {
            let shapes = every_shape(size);
            trees.extend_from_slice(&shapes);
            trees.extend(shapes.iter().filter(|shape| shape.size() > 1).map(|shape| relabelled(shape, rng)));
        } else {
            trees.extend(larger_shapes(size, rng).iter().map(|shape| relabelled(shape, rng)));
        }
    }
    trees
}

/// With the values 1..n in level order. Bit i of a mask says whether the i-th place for a child is filled.
fn every_shape(size: u32) -> Vec<Tree> {
    let mut shapes = Vec::new();
    for mask in (0..1_u32 << (2 * size)).filter(|mask| mask.count_ones() == size - 1) {
        let mut outline = Outline::default();
        outline.push(1, Link::ROOT);
        let mut place = 0;
        while place < 2 * outline.values.len() {
            if mask >> place & 1 == 1 {
                outline.push(outline.values.len() as i32 + 1, Link::new(place / 2, Side::BOTH[place % 2]));
            }
            place += 1;
        }
        if outline.values.len() == size as usize {
            shapes.push(outline.build_distinct());
        }
    }
    shapes
}

fn larger_shapes(size: u32, rng: &mut Rng) -> Vec<Tree> {
    let mut shapes = Vec::new();
    if size <= READABLE || size == MOST_NODES {
        shapes.extend(REGULAR.map(|family| random::tree(family, size, rng)));
        shapes.extend(Region::ALL.map(|region| close_call(size, region, rng)));
    } else {
        shapes.push(close_call(size, Region::ALL[size as usize % 3], rng));
    }
    // A solution that keeps a node's path in a number overflows only on a deep tree.
    if size == 35 || size == 67 {
        shapes.extend([Family::Chain, Family::Zigzag].map(|family| random::tree(family, size, rng)));
    }
    shapes
}

/// A tree in which this region of the centroid is one node short of winning, so that any miscount shows.
fn close_call(size: u32, region: Region, rng: &mut Rng) -> Tree {
    loop {
        let tree = random::tree(Family::Random, size, rng);
        if solve(&tree, centroid(&tree)).count(region) == size / 2 {
            return tree;
        }
    }
}

/// The same shape with its values in other places. It needs more than one node.
fn relabelled(shape: &Tree, rng: &mut Rng) -> Tree {
    loop {
        let tree = random::shuffled(shape, rng);
        if tree != *shape {
            return tree;
        }
    }
}
