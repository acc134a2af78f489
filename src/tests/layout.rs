use crate::draw::layout::{Layout, SEPARATION};
use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, NodeId};
use proptest::prelude::*;

use crate::tests::model::{models, seeded};

fn width(layout: &Layout) -> i32 {
    layout.extent().end() - layout.extent().start()
}

#[test]
fn a_zigzag_is_one_column_wide_however_deep() {
    let tree = generate(Family::Zigzag, MAX_NODES as u32, 0).unwrap();
    assert_eq!(width(&Layout::new(&tree)), 1);
}

#[test]
fn a_complete_tree_is_as_wide_as_its_leaves() {
    let tree = generate(Family::Complete, 1023, 0).unwrap();
    assert_eq!(width(&Layout::new(&tree)), 511 * SEPARATION);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn children_stand_on_their_own_side_with_the_parent_centred(model in models(120)) {
        let tree = model.tree();
        let layout = Layout::new(&tree);
        for node in tree.preorder() {
            let [left, right] =
                tree.children(node).map(|child| Some(layout.column(child?) - layout.column(node)));
            prop_assert!(left.is_none_or(|offset| offset < 0) && right.is_none_or(|offset| offset > 0));
            prop_assert!(left.zip(right).is_none_or(|(left, right)| left == -right));
        }
    }

    #[test]
    fn a_level_keeps_its_order_and_never_overlaps(model in models(120)) {
        let tree = model.tree();
        let layout = Layout::new(&tree);
        let order = tree.level_order();
        for pair in order.windows(2).filter(|pair| tree.depth(pair[0]) == tree.depth(pair[1])) {
            prop_assert!(layout.column(pair[1]) - layout.column(pair[0]) >= SEPARATION);
        }
        let levels: Vec<NodeId> = (0..=tree.height()).flat_map(|d| layout.levels().level(d).to_vec()).collect();
        prop_assert_eq!(levels, order);
    }

    #[test]
    fn each_run_of_levels_gives_the_first_of_its_fullest(model in models(120), power in 0..9u32) {
        let tree = model.tree();
        let stride = 1 << power;
        let layout = Layout::new(&tree);
        let depths = Vec::from_iter(0..=tree.height());
        for (run, depths) in depths.chunks(stride as usize).enumerate() {
            let fullest = depths.iter().rev().max_by_key(|&&depth| layout.levels().level(depth).len());
            prop_assert_eq!(Some(&layout.levels().fullest(stride, run as u32)), fullest);
        }
    }

    #[test]
    fn a_mirrored_tree_gives_the_mirrored_picture(model in models(120)) {
        let tree = model.tree();
        let mirror = model.mirrored().tree();
        let layout = Layout::new(&tree);
        let mirrored = Layout::new(&mirror);
        for node in 0..model.size() {
            prop_assert_eq!(layout.column(model.id(&tree, node)), -mirrored.column(model.id(&mirror, node)));
        }
    }

    #[test]
    fn width_is_at_most_linear(model in models(120)) {
        prop_assert!(width(&Layout::new(&model.tree())) <= SEPARATION * model.size() as i32);
    }
}
