use super::{Mistake, exposed};
use crate::tree::Region;
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Tree};

fn affected(mistake: Mistake, tree: &Tree, x: NodeId) -> Vec<i32> {
    let nodes = tree.ascending().iter().filter(|&&node| mistake.affects(tree, x, node));
    nodes.map(|&node| tree.value(node)).collect()
}

fn small_trees() -> impl Iterator<Item = Tree> {
    let of_size = |n| Family::ALL.map(|family| generate(family, n, n.into()).unwrap());
    (1..=40).flat_map(of_size)
}

#[test]
fn the_nodes_that_each_smallest_case_gets_wrong() {
    let nodes = Mistake::ALL.map(|mistake| {
        let (text, x) = mistake.smallest_case();
        let tree: Tree = text.parse().unwrap();
        affected(mistake, &tree, tree.node(x).unwrap())
    });
    assert_eq!(nodes, [vec![2], vec![1, 3], vec![3, 4, 5], vec![2], vec![2, 3], vec![2]]);
}

#[test]
fn an_exposed_mistake_affects_a_node() {
    for tree in small_trees() {
        for x in tree.preorder() {
            for exposure in exposed(&tree, x) {
                assert_ne!(affected(exposure.mistake, &tree, x).len(), 0, "{exposure:?} in {tree}");
            }
        }
    }
}

#[test]
fn values_as_places_misplaces_the_nodes_that_the_complete_tree_has_elsewhere() {
    for tree in small_trees() {
        let complete = generate(Family::Complete, tree.size(), 0).unwrap();
        let region = |tree: &Tree, x, node| Region::of(tree, tree.node(x).unwrap(), tree.node(node).unwrap());
        for x in tree.value_range() {
            let is_elsewhere = |&node: &i32| region(&tree, x, node) != region(&complete, x, node);
            let expected: Vec<i32> = tree.value_range().filter(is_elsewhere).collect();
            assert_eq!(affected(Mistake::ValuesAsPlaces, &tree, tree.node(x).unwrap()), expected, "{tree}");
        }
    }
}
