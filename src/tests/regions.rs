use crate::regions::{Winner, centroids, solve};
use crate::solver::puzzle;
use crate::tree::Region;
use proptest::prelude::*;

use crate::tests::model::{EXAMPLE, models, models_with_node, parsed, seeded, values};

#[test]
fn known_cases() {
    let cases = [
        (EXAMPLE, 3, [1, 1, 8], Winner::Blue, Some(1)),
        (EXAMPLE, 2, [3, 3, 4], Winner::Red, Some(1)),
        ("[1,2,3]", 1, [1, 1, 0], Winner::Red, Some(2)),
        ("[1,2,3,4,5,6,7]", 3, [1, 1, 4], Winner::Blue, Some(1)),
        ("[1]", 1, [0, 0, 0], Winner::Red, None),
        ("[1,2,3,4,5]", 2, [1, 1, 2], Winner::Red, Some(1)),
        ("[1,null,2,null,3]", 2, [0, 1, 1], Winner::Red, Some(3)),
        ("[6,3,null,7,4,null,null,null,2,null,1,null,5]", 3, [1, 4, 1], Winner::Blue, Some(4)),
        ("[1,2,3,4]", 1, [2, 1, 0], Winner::Draw, Some(2)),
    ];
    for (text, x, counts, winner, best_y) in cases {
        let (tree, x) = parsed(text, x);
        let solution = solve(&tree, x);
        let found = (Region::ALL.map(|region| solution.count(region)), solution.winner);
        assert_eq!((found, solution.best_y.map(|y| tree.value(y))), ((counts, winner), best_y), "{text}");
    }
}

#[test]
fn a_puzzles_answer_cannot_be_guessed_from_its_depth_or_its_region() {
    let puzzles = Vec::from_iter((0..1000).map(puzzle).map(|(tree, x)| (tree.depth(x), solve(&tree, x))));
    assert!(puzzles.iter().all(|(_, solution)| solution.size() % 2 == 1));
    let won = Vec::from_iter(puzzles.iter().filter(|(_, solution)| solution.winner == Winner::Blue));
    assert!((450..=550).contains(&won.len()));
    for depth in 0..=puzzles.iter().map(|it| it.0).max().unwrap() {
        let all = puzzles.iter().filter(|it| it.0 == depth).count();
        let wins = won.iter().filter(|it| it.0 == depth).count();
        assert!((40..=60).contains(&(100 * wins / all)), "{wins} of {all} at depth {depth}");
    }
    for region in Region::ALL {
        let times = won.iter().filter(|(_, solution)| solution.largest() == region).count();
        assert!(5 * times >= won.len(), "{region:?}: {times} of {}", won.len());
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn regions_are_what_a_flood_fill_reaches((model, x) in models_with_node(60)) {
        let tree = model.tree();
        let id = model.id(&tree, x);
        let solution = solve(&tree, id);
        let flooded = model.neighbours(x).map(|gate| model.flood(gate, x));
        for (region, flooded) in Region::ALL.into_iter().zip(&flooded) {
            prop_assert_eq!(&values(&tree, region.nodes(&tree, id)), flooded);
            prop_assert_eq!(solution.count(region) as usize, flooded.len());
        }
        let largest = flooded.iter().map(Vec::len).max().unwrap();
        let first_largest = flooded.iter().position(|nodes| nodes.len() == largest).unwrap();
        prop_assert_eq!(solution.best_y, model.neighbours(x)[first_largest].map(|y| model.id(&tree, y)));
        prop_assert_eq!(solution.winner == Winner::Blue, largest > model.size() - largest);
        prop_assert_eq!(solution.winner == Winner::Draw, largest == model.size() - largest);
    }

    #[test]
    fn centroids_are_the_openings_that_do_not_lose(model in models(60)) {
        let tree = model.tree();
        let safe: Vec<_> =
            tree.ascending().iter().copied().filter(|&x| solve(&tree, x).winner != Winner::Blue).collect();
        prop_assert!(safe.len() == 1 || (safe.len() == 2 && tree.size().is_multiple_of(2)));
        prop_assert_eq!(centroids(&tree), safe);
    }
}
