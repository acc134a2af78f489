use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, NodeId, Side, Tree, edit};
use proptest::prelude::*;

use crate::tests::model::{models_with_node, seeded, values};

#[test]
fn each_shape_of_seven_nodes() {
    let text = |shape| generate(shape, 7, 0).unwrap().to_string();
    assert_eq!(text(Family::Complete), "[1,2,3,4,5,6,7]");
    assert_eq!(text(Family::Chain), "[1,2,null,3,null,4,null,5,null,6,null,7]");
    assert_eq!(text(Family::Zigzag), "[1,2,null,null,3,4,null,null,5,6,null,null,7]");
    assert_eq!(text(Family::Caterpillar), "[1,2,3,null,null,4,5,null,null,6,7]");
}

#[test]
fn every_shape_has_the_size_asked_for() {
    for (shape, size) in Family::ALL.into_iter().flat_map(|shape| (1..70).map(move |size| (shape, size))) {
        let tree = generate(shape, size, size.into()).unwrap();
        assert_eq!(values(&tree, tree.level_order()), Vec::from_iter(1..=size as i32));
        assert!(shape != Family::Complete || !tree.to_string().contains("null"));
    }
    assert_eq!([0, MAX_NODES as u32 + 1].map(|size| generate(Family::Chain, size, 0)), [None, None]);
}

#[test]
fn the_seed_decides_a_random_tree() {
    let [first, again, other] = [1, 1, 2].map(|seed| generate(Family::Random, 31, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_new_leaf_takes_the_least_free_value_and_renumbering_follows_level_order() {
    let tree: Tree = "[1,4,2]".parse().unwrap();
    let grown = edit::add_child(&tree, tree.node(2).unwrap(), Side::Right).unwrap();
    assert_eq!(grown.to_string(), "[1,4,2,null,null,null,3]");
    assert_eq!(edit::renumber(&grown).to_string(), "[1,2,3,null,null,null,4]");
    assert_eq!(edit::remove_subtree(&tree, NodeId::ROOT), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn swapping_changes_only_that_node((model, node) in models_with_node(40)) {
        let tree = model.tree();
        let mut expected = model.clone();
        expected.children[node].reverse();
        let has_child = model.children[node] != [None, None];
        prop_assert_eq!(edit::swap_sides(&tree, model.id(&tree, node)), has_child.then(|| expected.tree()));
    }

    #[test]
    fn removing_undoes_adding((model, node) in models_with_node(40)) {
        let tree = model.tree();
        for side in Side::BOTH {
            let grown = edit::add_child(&tree, model.id(&tree, node), side);
            prop_assert_eq!(grown.is_some(), model.children[node][side as usize].is_none());
            if let Some(grown) = grown {
                let leaf = grown.child(model.id(&grown, node), side).unwrap();
                prop_assert_eq!(edit::remove_subtree(&grown, leaf), Some(tree.clone()));
            }
        }
    }

    #[test]
    fn removing_a_subtree_leaves_the_parent_side((model, node) in models_with_node(40)) {
        let tree = model.tree();
        let rest = edit::remove_subtree(&tree, model.id(&tree, node));
        let kept = rest.map_or(Vec::new(), |rest| values(&rest, rest.ascending().iter().copied()));
        prop_assert_eq!(kept, model.flood(model.parent(node), node));
    }
}
