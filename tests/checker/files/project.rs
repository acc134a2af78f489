#![allow(dead_code)]
use crate::util::tree::{to_tree, TreeNode};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Solution {}

const TEXT: &str = r#"
use x; "$& __CASES__ {"#;

fn size<'a>(node: Option<Rc<RefCell<TreeNode>>>, x: i32, below: &'a mut HashMap<char, i32>) -> i32 {
    let Some(node) = node else { return 0 };
    let node = Rc::try_unwrap(node).expect("one owner").into_inner();
    let a = size(node.left, x, below);
    let b = size(node.right, x, below);
    if node.val == x {
        below.extend([('{', a), ('"', b)]);
    }
    a + b + 1
}

impl crate::Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut below = HashMap::new();
        size(root, x, &mut below);
        below.values().any(|&size| size > n / 2) || below.values().sum::<i32>() < n / 2
    }
}

fn main() {
    panic!("not this main");
}

#[cfg(test)]
mod tests {
    use super::*;
}
