// __ABOUT__
// __RUN__

#![allow(warnings)]

mod solution {
// ======== __BEGIN__

__SOLUTION__

// ======== __END__

    // Whatever the solution defines or imports itself comes before these.
    use crate::supplied::*;

    pub fn run_checker_case(items: &[&str], n: i32, x: i32) -> String {
        // Backwards through the level order, a node's children are the two oldest links that still wait.
        let mut links = std::collections::VecDeque::new();
        for place in (0..2 * n as usize + 1).rev() {
            let link = items.get(place).and_then(|item| item.parse().ok()).map(|val| {
                let right = links.pop_front().unwrap();
                let left = links.pop_front().unwrap();
                crate::Pointer::to(TreeNode { val, left, right })
            });
            links.push_back(link);
        }
        format!("{:?}", __CALL__(links.pop_front().unwrap(), n, x))
    }
}

mod supplied {
    pub use std::cell::RefCell;
    pub use std::cmp::{self, max, min};
    pub use std::collections::*;
    pub use std::rc::Rc;

    pub struct Solution;

    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode {
        pub val: i32,
        pub left: Option<Rc<RefCell<TreeNode>>>,
        pub right: Option<Rc<RefCell<TreeNode>>>,
    }

    impl TreeNode {
        pub fn new(val: i32) -> Self {
            TreeNode { val, left: None, right: None }
        }
    }
}

use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{cell::RefCell, env, rc::Rc, thread, time::Duration};

/// How a TreeNode holds its children: as on LeetCode or, in a solution's own, in a box.
trait Pointer<Node> {
    fn to(node: Node) -> Self;
}

impl<Node> Pointer<Node> for Rc<RefCell<Node>> {
    fn to(node: Node) -> Self {
        Rc::new(RefCell::new(node))
    }
}

impl<Node> Pointer<Node> for Box<Node> {
    fn to(node: Node) -> Self {
        Box::new(node)
    }
}

/// The child writes this to both of its streams before each case, with the case's number on standard output.
const MARK: &str = "\0next case\0";

// How the child ends, unless it crashes.
const ALL_PASSED: i32 = 70;
const WRONG_ANSWER: i32 = 71;
const NO_BOOLEAN: i32 = 72;
const TOO_SLOW: i32 = 73;

struct Case {
    items: Vec<&'static str>,
    n: i32,
    x: i32,
    expected: bool,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for line in CASES.split_whitespace() {
        let (only_false, level_order) = line.split_once(':').unwrap();
        let items: Vec<&str> = level_order.split(',').collect();
        let n = items.iter().filter(|item| !item.is_empty()).count() as i32;
        for x in 1..=n {
            cases.push(Case { items: items.clone(), n, x, expected: x.to_string() != only_false });
        }
    }
    cases
}

/// Nothing recovers from a stack overflow, so the program runs itself as a child, and reports how that ended.
fn main() {
    if env::args().nth(1).as_deref() == Some("--child") {
        process::exit(run_cases());
    }
    let program = env::current_exe().unwrap();
    let child = Command::new(program).arg("--child").env("RUST_BACKTRACE", "0").output().unwrap();
    let cases = cases();
    if child.status.code() == Some(ALL_PASSED) {
        return println!("{}", "__PASSED__".replace("%d", &cases.len().to_string()));
    }

    let [stdout, stderr] = [&child.stdout, &child.stderr].map(|bytes| {
        String::from_utf8_lossy(bytes).rsplit(MARK).next().unwrap().to_string()
    });
    let (index, printed) = stdout.split_once('\n').unwrap();
    let Case { items, n, x, expected } = &cases[index.parse::<usize>().unwrap()];
    let output = match child.status.code() {
        Some(WRONG_ANSWER) if *expected => "false",
        Some(WRONG_ANSWER) => "true",
        Some(NO_BOOLEAN) => "__NO_BOOLEAN__",
        Some(TOO_SLOW) => "__TOO_SLOW__",
        _ => "__CRASHED__",
    };

    let root: Vec<&str> = items.iter().map(|&item| if item.is_empty() { "null" } else { item }).collect();
    println!("__FAILED__\nInput\nroot = [{}]\nn = {n}\nx = {x}\nStdout", root.join(","));
    for text in [printed, stderr.trim()] {
        let tail: String = text.chars().skip(text.chars().count().saturating_sub(__LOG_LENGTH__)).collect();
        for line in tail.lines() {
            println!("| {}", line.replace(|c| c < ' ' && c != '\t', " "));
        }
    }
    println!("Output\n{output}\nExpected\n{expected}");
    process::exit(1);
}

fn run_cases() -> i32 {
    /// The tenths of a second that the present case has taken.
    static TICKS: AtomicUsize = AtomicUsize::new(0);
    thread::spawn(|| loop {
        thread::sleep(Duration::from_millis(100));
        if TICKS.fetch_add(1, Ordering::Relaxed) >= 10 * __SECONDS__ {
            process::exit(TOO_SLOW);
        }
    });
    for (index, case) in cases().iter().enumerate() {
        println!("{MARK}{index}");
        eprint!("{MARK}");
        let answer = solution::run_checker_case(&case.items, case.n, case.x);
        if answer != "true" && answer != "false" {
            eprintln!("__RETURNED__{answer}");
            return NO_BOOLEAN;
        }
        if answer != case.expected.to_string() {
            return WRONG_ANSWER;
        }
        TICKS.store(0, Ordering::Relaxed);
    }
    ALL_PASSED
}

// __FORMAT__
const CASES: &str = "
__CASES__
";
