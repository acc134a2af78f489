use crate::mistakes::{Mistake, exposed};
use crate::tree::MAX_NODES;
use crate::tree::generate::{Family, generate};
use proptest::prelude::*;

use crate::tests::model::{EXAMPLE, Model, models_with_node, parsed, seeded, shapes};

/// A solution's code, its three counts, what it compares with half, and its answer.
type Run = (&'static str, [u32; 3], u32, bool);

fn size_by_value(value: u32, n: u32) -> u32 {
    if value > n { 0 } else { size_by_value(2 * value, n) + size_by_value(2 * value + 1, n) + 1 }
}

/// The six wrong solutions as people write them, less those that are right on this case.
fn wrong_runs(model: &Model, x: usize) -> Vec<Run> {
    let n = model.size() as u32;
    let [l, r, p] = model.neighbours(x).map(|gate| model.flood(gate, x).len() as u32);
    let over_half = |code, counts, largest| (code, counts, largest, largest > n / 2);
    let mut runs = vec![
        ("at-least-half", [l, r, p], l.max(r).max(p), l >= n / 2 || r >= n / 2 || p >= n / 2),
        over_half("no-parent-side", [l, r, 0], l.max(r)),
        match model.parent(x) {
            Some(_) => over_half("parent-side-only", [0, 0, p], p),
            None => over_half("parent-side-only", [l, r, 0], l.max(r)),
        },
        over_half("x-not-subtracted", [l, r, n - l - r], l.max(r).max(n - l - r)),
        over_half("subtrees-added", [l, r, p], p.max(l + r)),
    ];
    if (1..=n as i32).all(|value| model.values.contains(&value)) {
        let x = model.values[x] as u32;
        let [l, r, p] = [size_by_value(2 * x, n), size_by_value(2 * x + 1, n), n - size_by_value(x, n)];
        runs.push(over_half("values-as-places", [l, r, p], l.max(r).max(p)));
    }
    let blue_wins = [l, r, p].into_iter().any(|blue| blue > n - blue);
    runs.retain(|&(.., answer)| answer != blue_wins);
    runs
}

fn listed(model: &Model, x: usize) -> Vec<Run> {
    let tree = model.tree();
    let exposures = exposed(&tree, model.id(&tree, x));
    exposures.iter().map(|run| (run.mistake.code(), run.counts, run.largest, run.answer)).collect()
}

fn mistakes(text: &str, x: i32) -> Vec<Mistake> {
    let (tree, x) = parsed(text, x);
    exposed(&tree, x).iter().map(|exposure| exposure.mistake).collect()
}

#[test]
fn the_list_is_the_wrong_solutions_that_fail_on_every_shape_of_up_to_nine_nodes() {
    for model in (1..=9).flat_map(shapes) {
        for x in 0..model.size() {
            assert_eq!(listed(&model, x), wrong_runs(&model, x), "{model:?}, x at {x}");
        }
    }
}

#[test]
fn the_first_example_exposes_one_mistake_at_3_and_another_at_2() {
    assert_eq!(mistakes(EXAMPLE, 3), [Mistake::NoParentSide]);
    assert_eq!(mistakes(EXAMPLE, 2), [Mistake::SubtreesAdded]);
}

#[test]
fn a_smallest_case_exposes_its_mistake_and_no_smaller_game_does() {
    for mistake in Mistake::ALL {
        let (text, x) = mistake.smallest_case();
        assert!(mistakes(text, x).contains(&mistake), "{mistake:?}");
        for model in (3..parsed(text, x).0.size() as usize).step_by(2).flat_map(shapes) {
            let mut runs = (0..model.size()).flat_map(|x| wrong_runs(&model, x));
            assert!(runs.all(|(code, ..)| code != mistake.code()), "{mistake:?} in {model:?}");
        }
    }
}

#[test]
fn places_are_counted_in_the_largest_tree() {
    let n = MAX_NODES as u32;
    let tree = generate(Family::Chain, n, 0).unwrap();
    let exposure = exposed(&tree, tree.node(1).unwrap()).pop().unwrap();
    assert_eq!((exposure.mistake, exposure.counts), (Mistake::ValuesAsPlaces, [n / 2, n / 2 - 1, 0]));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_list_is_right_whatever_the_values((model, x) in models_with_node(30)) {
        prop_assert_eq!(listed(&model, x), wrong_runs(&model, x));
    }
}
