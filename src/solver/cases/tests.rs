use std::collections::{BTreeSet, HashSet};

use super::checker::checker_trees;
use super::grader::{TestCase, test_cases};
use crate::solver::mistakes::{Mistake, exposed};
use crate::solver::regions::{centroid, solve};
use crate::tree::{Region, Tree, edit};

fn cases(count: u32, seed: u64) -> Vec<TestCase> {
    let mut cases = Vec::new();
    test_cases(count, seed, |case| cases.push(case));
    cases
}

fn keeps_limits(tree: &Tree) -> bool {
    tree.size() % 2 == 1 && tree.size() <= 100 && tree.is_numbered()
}

#[test]
fn a_graders_cases_are_distinct_balanced_and_of_every_size() {
    let small = (1..=45).flat_map(|count| (0..8).map(move |seed| (count, seed)));
    for (count, seed) in small.chain([(1_000, 1), (20_001, 2)]) {
        let cases = cases(count, seed);
        let distinct: HashSet<_> = cases.iter().map(|case| (case.tree.to_string(), case.x)).collect();
        assert_eq!((cases.len(), distinct.len()), (count as usize, count as usize));
        assert!(cases.iter().all(|case| keeps_limits(&case.tree)));

        let trues = cases.iter().filter(|case| case.expected).count() as u32;
        assert!(trues == count / 2 || trues == count.div_ceil(2), "{trues} of {count}");

        let sizes: Vec<_> = cases.iter().map(|case| case.tree.size()).collect();
        assert!(sizes.is_sorted());
        assert_eq!((sizes[0], sizes[sizes.len() - 1]), (1, if count == 1 { 1 } else { 99 }));
        assert!(count < 1_000 || BTreeSet::from_iter(sizes).len() == 50);
    }
}

#[test]
fn from_twenty_on_a_graders_cases_expose_every_mistake() {
    for seed in 0..400 {
        let cases = cases(20 + seed as u32 % 4, seed);
        let exposures: Vec<_> = cases.iter().flat_map(|case| exposed(&case.tree, case.x)).collect();
        for mistake in Mistake::ALL {
            assert!(exposures.iter().any(|it| it.mistake == mistake), "seed {seed} misses {mistake:?}");
        }
    }
}

#[test]
fn the_checker_has_every_small_shape_with_plain_and_with_shuffled_values() {
    let trees = checker_trees();
    assert!(trees.iter().all(keeps_limits));
    assert!(trees.is_sorted_by_key(Tree::size));
    for (size, catalan) in [(3, 5), (5, 42), (7, 429)] {
        for is_plain in [true, false] {
            let chosen =
                trees.iter().filter(|&it| it.size() == size && (*it == edit::renumber(it)) == is_plain);
            let shapes: HashSet<_> = chosen.map(|tree| edit::renumber(tree).to_string()).collect();
            assert_eq!(shapes.len(), catalan);
        }
    }
}

#[test]
fn the_checker_has_a_close_call_of_every_size_and_the_deepest_tree() {
    let trees = checker_trees();
    let is_close = |tree: &Tree, region| solve(tree, centroid(tree)).count(region) == tree.size() / 2;
    for size in (1..100).step_by(2) {
        let mut of_size = trees.iter().filter(|tree| tree.size() == size);
        assert!(of_size.any(|tree| Region::ALL.iter().any(|&region| is_close(tree, region))), "{size}");
    }
    for region in Region::ALL {
        assert!(trees.iter().any(|tree| tree.size() == 99 && is_close(tree, region)), "{region:?}");
    }
    assert!(trees.iter().any(|tree| tree.height() == 98));
}
