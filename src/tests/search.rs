use crate::regions::solve;
use crate::search::{COUNTLESS, Search, estimate_games};
use crate::strategy::Replies;
use crate::tree::generate::{Family, generate};

use crate::tests::model::{EXAMPLE, parsed, shapes};

#[test]
fn brute_force_and_counting_agree_on_every_shape_of_up_to_nine_nodes() {
    let mut trees = 0;
    let mut openings = 0;
    for tree in (1..=9).flat_map(shapes).map(|model| model.tree()) {
        trees += 1;
        for x in tree.preorder() {
            openings += 1;
            let search = Search::complete(&tree, x);
            let replies = Replies::new(&tree, x);
            assert_eq!(search.blue(), Some(solve(&tree, x).blue()), "{tree}, x = {}", tree.value(x));
            assert_eq!(search.findings().len() as u32, tree.size() - 1);
            assert!(
                search.findings().iter().all(|found| replies.blue(found.y) == Some(found.blue)),
                "{tree}"
            );
        }
    }
    assert_eq!((trees, openings), (6_917, 59_279));
}

#[test]
fn known_numbers_of_games() {
    let cases = [
        (EXAMPLE, 3, 4_096),
        (EXAMPLE, 2, 7_520),
        ("[1,2,3]", 1, 2),
        ("[1,2,3,4,5,6,7]", 3, 60),
        ("[1]", 1, 0),
        ("[1,2,3,4,5]", 2, 12),
        ("[1,null,2,null,3]", 2, 2),
        ("[6,3,null,7,4,null,null,null,2,null,1,null,5]", 3, 46),
        ("[1,2,3,4]", 1, 4),
        ("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]", 3, 1_964_800),
    ];
    for (text, x, games) in cases {
        let (tree, x) = parsed(text, x);
        assert_eq!(Search::complete(&tree, x).games(), games, "{text}");
    }
}

#[test]
fn slices_give_the_same_result_and_no_verdict_before_the_end() {
    let (tree, x) = parsed(EXAMPLE, 3);
    let mut search = Search::new(&tree, x);
    let mut progress = 0.0;
    while !search.is_done() {
        assert_eq!(search.blue(), None);
        search.advance(7);
        assert!(search.progress() >= progress);
        progress = search.progress();
    }
    assert_eq!((search.games(), search.blue(), progress), (4_096, Some(8), 1.0));
    assert_eq!(search.findings(), Search::complete(&tree, x).findings());
}

#[test]
fn estimates_are_within_a_factor_of_two() {
    let estimate = |size| {
        let tree = generate(Family::Complete, size, 0).unwrap();
        estimate_games(&tree, tree.node(3).unwrap())
    };
    for (size, games) in [(7, 60.0), (11, 4_096.0), (15, 1_964_800.0), (19, 1_489_331_200.0)] {
        assert!((0.5..2.0).contains(&(estimate(size) / games)), "n = {size}");
    }
    assert_eq!(estimate(99), COUNTLESS);
}
