//! What the words around a tree say about it, in English, in Chinese and in code.

use super::groups::Cursor;
use super::token::{Kind, Token};

/// Whether a label or a variable says that its value is the tree.
pub(super) fn names_tree(word: &Token) -> bool {
    let in_chinese = ["树", "樹", "树为", "输入", "輸入", "用例"].iter().any(|end| word.text.ends_with(end));
    (in_chinese || word.mentions(&["root", "tree", "input", "testcase"]))
        && !word.mentions(&["subtree", "子树", "子樹"])
        && !is_measure(word)
}

/// Whether a word is nothing but a name for the tree, as in `root`, `root2` and `tree_1`.
pub(super) fn is_tree_name(word: &Token) -> bool {
    let text = word.text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    Token { text, ..*word }.is(&["root", "tree", "input", "输入", "輸入"])
}

pub(super) fn is_solver(callee: &Token) -> bool {
    callee.mentions(&["winning"]) || has_word(callee, &["wins"])
}

/// Whether a word is the solver's name in code, and not the "wins" of prose.
pub(super) fn names_solver(word: Cursor) -> bool {
    is_solver(&word) && (word.call().is_some() || word.mentions(&["move"]))
}

/// Whether a function makes a tree of what it is given.
pub(super) fn is_builder(callee: &Token) -> bool {
    let stems = ["tree", "node", "build", "deser", "construct"];
    callee.mentions(&stems) && !is_solver(callee) && !is_measure(callee)
}

pub(super) fn takes_tree(callee: &Token) -> bool {
    is_builder(callee) || is_solver(callee)
}

/// Whether a name such as `countNodes` or `treeSize` is about a tree, and neither holds nor makes one.
pub(super) fn is_measure(name: &Token) -> bool {
    name.mentions(&["count", "size", "find"])
}

/// Whether a function's arguments are the items of a list.
pub(super) fn makes_list(callee: &Token) -> bool {
    callee.is(&["of"]) || callee.mentions(&["list", "array"]) || is_builder(callee)
}

/// `Some(`, `Rc::new(` and the like, which hold a node and leave it as it is.
pub(super) fn is_wrapper(callee: &Token) -> bool {
    callee.is(&["some", "rc", "arc", "refcell", "box", "move"])
}

/// Whether a function that is given a finished tree can be trusted to return the same tree.
pub(super) fn keeps_tree(callee: &Token) -> bool {
    let copies = ["new", "of", "from", "into", "clone", "copy", "deepcopy", "build"];
    let wraps = ["get", "as", "cast", "borrow", "wrap", "unwrap", "boxed", "ptr", "ref", "release", "freeze"];
    let converts = ["totree", "totreenode", "to_tree", "createtree", "create_tree", "maketree", "make_tree"];
    callee.is_capitalized()
        || is_wrapper(callee)
        || callee.is(&converts)
        || callee.mentions(&["serialize", "stringify", "parse", "require"])
        || has_word(callee, &copies)
        || has_word(callee, &wraps)
}

/// Whether a function changes a tree or a list, when it is also given something to change it by.
pub(super) fn changes_tree(callee: &Token) -> bool {
    let adds = ["insert", "add", "append", "attach", "push", "unshift", "extend", "link", "connect", "grow"];
    has_word(callee, &adds) || has_word(callee, &["set", "remove", "delete", "splice"])
}

/// Whether a function changes a tree or a list with no other argument. The verb comes first: `isMirror` only asks.
pub(super) fn rearranges(callee: &Token) -> bool {
    let verbs = ["invert", "mirror", "flip", "swap", "shuffle", "rotate", "prune"];
    callee.is(&["reverse", "sort"]) || starts_with_word(callee.text.as_bytes(), &verbs)
}

/// Whether a function returns a different list and leaves the given one alone.
pub(super) fn derives_list(callee: &Token) -> bool {
    callee.is(&[
        "sorted", "reversed", "rev", "concat", "plus", "chain", "slice", "sublist", "take", "drop", "skip",
    ])
}

/// Whether a name in snake case or camel case has one of these words: `add` is in `addLeft`, and not in `padded`.
fn has_word(name: &Token, words: &[&str]) -> bool {
    let text = name.text.as_bytes();
    let is_lowercase = |at: usize| text.get(at).is_some_and(u8::is_ascii_lowercase);
    let is_hump = |at: usize| text[at].is_ascii_uppercase() && (is_lowercase(at - 1) || is_lowercase(at + 1));
    let mut starts =
        (0..text.len()).filter(|&at| at == 0 || !text[at - 1].is_ascii_alphabetic() || is_hump(at));
    name.kind == Kind::Word && starts.any(|at| starts_with_word(&text[at..], words))
}

fn starts_with_word(text: &[u8], words: &[&str]) -> bool {
    /// People also run these into the verb, as in `insertnode`.
    const ENDINGS: [&str; 6] = ["", "node", "tree", "child", "left", "right"];
    fn after<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
    }
    let mut rests = words.iter().filter_map(|word| after(text, word));
    let ends_word = |rest: &[u8]| !rest.first().is_some_and(u8::is_ascii_lowercase);
    rests.any(|rest| ENDINGS.iter().any(|ending| after(rest, ending).is_some_and(ends_word)))
}

/// Whether a name says that a list is not in level order.
pub(super) fn names_other_order(name: &Token) -> bool {
    let is_search_tree = name.text.contains("BST") || name.text.ends_with("bst");
    is_search_tree || name.mentions(&["preorder", "inorder", "postorder"])
}

/// Whether a word shows that the text holds a solution.
pub(super) fn is_program(word: &Token) -> bool {
    word.text == "return"
        || (word.opens_line && (matches!(word.text, "class" | "impl") || defines_function(word)))
}

/// Whether a word before a round bracket makes no call of it.
pub(super) fn is_keyword(word: &Token) -> bool {
    matches!(word.text, "if" | "for" | "while" | "try" | "var" | "let" | "return" | "assert")
}

pub(super) fn defines_function(word: &Token) -> bool {
    matches!(word.text, "def" | "fn" | "fun" | "func" | "function")
}

pub(super) fn is_output_label(word: &Token) -> bool {
    word.is(&["output", "answer", "输出", "輸出", "测试结果"])
}

pub(super) fn is_expected_label(word: &Token) -> bool {
    word.is(&["expected", "expected_answer", "expected_output", "预期", "预期结果", "期望结果"])
        || word.is(&["預期", "預期結果"])
}

/// Whether a label heads what a submission printed.
pub(super) fn is_log_label(word: &Token) -> bool {
    word.is(&["stdout", "标准输出", "標準輸出"])
}

/// Whether a label heads a result and not a test case.
pub(super) fn is_result_label(word: &Token) -> bool {
    let is_explanation = word.is(&["explanation", "解释", "解釋"]);
    is_explanation || is_output_label(word) || is_expected_label(word) || is_log_label(word)
}
