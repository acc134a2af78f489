struct TreeNode {
    val: i32,
    left: Option<Box<TreeNode>>,
    right: Option<Box<TreeNode>>,
}

fn size(node: &Option<Box<TreeNode>>) -> i32 {
    node.as_ref().map_or(0, |node| 1 + size(&node.left) + size(&node.right))
}

fn btree_game_winning_move(root: Option<Box<TreeNode>>, n: i32, x: i32) -> bool {
    let Some(node) = root else { return false };
    if node.val != x {
        return btree_game_winning_move(node.left, n, x) || btree_game_winning_move(node.right, n, x);
    }
    let a = size(&node.left);
    let b = size(&node.right);
    a.max(b).max(n - a - b - 1) > n / 2
}
