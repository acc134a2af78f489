struct Solution;

struct TreeNode {
    val: i32,
    left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
    right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
}

trait Show {
    fn show(&self) -> String;
}

impl Show for bool {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for i32 {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for (i32, i32) {
    fn show(&self) -> String {
        format!("{self:?}")
    }
}

impl Show for TreeNode {
    fn show(&self) -> String {
        self.val.show()
    }
}

impl Show for Option<Rc<RefCell<TreeNode>>> {
    fn show(&self) -> String {
        self.as_ref().map_or("null".into(), |node| node.borrow().show())
    }
}

macro_rules! probe {
    ($($value:expr),*) => { println!("{}", [$($value.show()),*].join("\t")) };
}

// The solution goes here.

fn main() {
    for line in std::io::stdin().lines() {
        let mut nodes: Vec<Rc<RefCell<TreeNode>>> = Vec::new();
        for (slot, field) in line.unwrap().split(' ').enumerate().filter(|&(_, field)| field != "0") {
            let node = Rc::new(RefCell::new(TreeNode { val: field.parse().unwrap(), left: None, right: None }));
            if slot % 2 == 1 {
                nodes[(slot - 1) / 2].borrow_mut().left = Some(node.clone());
            } else if slot > 0 {
                nodes[(slot - 1) / 2].borrow_mut().right = Some(node.clone());
            }
            nodes.push(node);
        }
        for node in &nodes {
            let root = Some(nodes[0].clone());
            let x = node.borrow().val;
            probe!(Solution::btree_game_winning_move(root, nodes.len() as i32, x));
        }
    }
}
