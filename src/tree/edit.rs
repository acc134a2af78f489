//! Changes to a tree. Each gives a new tree, or `None` where the change is impossible.

use super::{Link, MAX_NODES, NodeId, Outline, Side, Tree};

/// Adds a leaf at an empty slot. It gets the smallest positive value not in use.
pub(crate) fn add_child(tree: &Tree, parent: NodeId, side: Side) -> Option<Tree> {
    if tree.child(parent, side).is_some() || tree.size() as usize == MAX_NODES {
        return None;
    }
    let unused = (1..).find(|&value| tree.node(value).is_err())?;
    let mut outline = copy(tree, |node| tree.side(node));
    outline.push(unused, Link::new(parent.index(), side));
    Some(outline.build_distinct())
}

/// Removes a node and everything below it. The root stays, since a tree needs a node.
pub(crate) fn remove_subtree(tree: &Tree, top: NodeId) -> Option<Tree> {
    if top == NodeId::ROOT {
        return None;
    }
    let removed = tree.subtree(top);
    let side_of = |node| if removed.contains(&node) { None } else { tree.side(node) };
    Some(copy(tree, side_of).build_distinct())
}

/// Exchanges a node's left and right subtrees. A leaf has none.
pub(crate) fn swap_sides(tree: &Tree, parent: NodeId) -> Option<Tree> {
    let swapped = |node| {
        let side = tree.side(node)?;
        Some(if tree.parent(node) == Some(parent) { side.opposite() } else { side })
    };
    (tree.subtree_size(parent) > 1).then(|| copy(tree, swapped).build_distinct())
}

/// The same shape with the values 1..n in level order.
pub(crate) fn renumber(tree: &Tree) -> Tree {
    let mut outline = copy(tree, |node| tree.side(node));
    for (node, value) in tree.level_order().into_iter().zip(1..) {
        outline.values[node.index()] = value;
    }
    outline.build_distinct()
}

impl Outline {
    /// Builds the tree with the values 1..n in level order, whatever values the outline holds.
    pub(crate) fn build_renumbered(mut self) -> Tree {
        self.values = (1..=self.links.len() as i32).collect();
        renumber(&self.build_distinct())
    }
}

/// Lists the root, then in preorder every node that `side_of` gives a side.
fn copy(tree: &Tree, side_of: impl Fn(NodeId) -> Option<Side>) -> Outline {
    let mut outline = Outline::default();
    let mut positions = vec![0; tree.size() as usize];
    outline.push(tree.value(NodeId::ROOT), Link::ROOT);
    for node in tree.preorder() {
        if let (Some(parent), Some(side)) = (tree.parent(node), side_of(node)) {
            positions[node.index()] =
                outline.push(tree.value(node), Link::new(positions[parent.index()], side));
        }
    }
    outline
}
