use std::{cell::RefCell, rc::Rc};

type Link = Option<Rc<RefCell<TreeNode>>>;

fn size( // @enter
  node: &Link, x: i32, at_x: &mut (i32, i32),
) -> i32 {
  let Some(node) = node else { return 0 };
  let node = node.borrow();
  let a = size(&node.left, x, at_x); // @left
  let b = size(&node.right, x, at_x); // @right
  if node.val == x {
    *at_x = (a, b); // @record
  }
  a + b + 1 // @leave
}

impl Solution {
  pub fn btree_game_winning_move(
    root: Link, n: i32, x: i32,
  ) -> bool {
    let mut at_x = (0, 0); // @start
    size(&root, x, &mut at_x); // @root
    let (left, right) = at_x;
    let parent = n - (left + right + 1); // @parent
    let largest = left.max(right).max(parent); // @largest
    largest > n / 2 // @compare
  }
}
