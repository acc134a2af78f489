use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<TreeNode>>>;

fn size( // @enter
  link: &Link, x: i32, at_x: &mut (i32, i32),
) -> i32 {
  let Some(node) = link else { return 0 };
  let node = node.borrow();
  let a = size(&node.left, x, at_x);
  let b = size(&node.right, x, at_x);
  if node.val == x {
    *at_x = (a, b); // @record
  }
  a + b + 1 // @leave
}

impl Solution {
  pub fn btree_game_winning_move(
    root: Link, n: i32, x: i32,
  ) -> bool {
    let mut at_x = (0, 0);
    size(&root, x, &mut at_x); // @start
    let (left, right) = at_x;
    let parent = n - (left + right + 1); // @parent
    let largest = left.max(right).max(parent); // @largest
    largest > n / 2 // @compare
  }
}
