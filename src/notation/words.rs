//! What the words around a tree say about it, in English, in Chinese and in code.

use super::token::Token;

/// Whether a label or a variable says that its value is the tree.
pub(super) fn names_tree(word: Token) -> bool {
    let in_chinese = ["树", "樹", "树为", "输入", "輸入", "用例"].iter().any(|end| word.text.ends_with(end));
    (in_chinese || word.mentions(&["root", "tree", "input", "testcase"]))
        && !word.mentions(&["subtree", "子树", "子樹"])
        && !is_measure(word)
}

/// Whether a word is nothing but a name for the tree, as in `root`, `root2` and `tree_1`.
pub(super) fn is_tree_name(word: Token) -> bool {
    let text = word.text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    Token { text, ..word }.is(&["root", "tree", "input", "输入", "輸入"])
}

pub(super) fn is_solver(callee: Token) -> bool {
    callee.mentions(&["winning"])
}

/// Whether a function makes a tree of what it is given.
pub(super) fn is_builder(callee: Token) -> bool {
    callee.mentions(&["tree", "node", "build", "deser", "construct"])
        && !is_solver(callee)
        && !is_measure(callee)
}

/// Whether a name such as `countNodes` or `treeSize` is about a tree, and neither holds nor makes one.
pub(super) fn is_measure(name: Token) -> bool {
    name.mentions(&["count", "size", "find"])
}

/// Whether a function's arguments are the items of a list.
pub(super) fn makes_list(callee: Token) -> bool {
    callee.is(&["of"]) || callee.mentions(&["list", "array"]) || is_builder(callee)
}

/// Whether a function would change the tree or the list that it is given, had it run.
pub(super) fn changes_tree(callee: Token) -> bool {
    callee.mentions(&["insert", "add", "set", "append", "attach", "push", "extend", "remove", "delete"])
        || begins_with(callee, &["link", "connect", "grow"])
}

/// Whether a function needs nothing but a tree or a list to make it another.
pub(super) fn rearranges(callee: Token) -> bool {
    callee.is(&["reverse", "sort"])
        || begins_with(callee, &["invert", "mirror", "flip", "swap", "shuffle", "rotate", "prune"])
}

/// Whether a name says that a list is not in level order.
pub(super) fn names_other_order(name: Token) -> bool {
    name.mentions(&["preorder", "inorder", "postorder"])
        || name.text.contains("BST")
        || name.text.ends_with("bst")
}

fn begins_with(word: Token, verbs: &[&str]) -> bool {
    verbs.iter().any(|verb| word.text.get(..verb.len()).is_some_and(|start| start.eq_ignore_ascii_case(verb)))
}

/// Whether a word shows that the text holds a solution.
pub(super) fn is_program(word: Token) -> bool {
    word.text == "return"
        || (word.opens_line && (matches!(word.text, "class" | "impl") || defines_function(word)))
}

pub(super) fn defines_function(word: Token) -> bool {
    matches!(word.text, "def" | "fn" | "fun" | "func" | "function")
}

pub(super) fn is_output_label(word: Token) -> bool {
    word.is(&["output", "answer", "输出", "輸出", "测试结果"])
}

pub(super) fn is_expected_label(word: Token) -> bool {
    word.is(&[
        "expected",
        "expected_answer",
        "expected_output",
        "预期",
        "预期结果",
        "期望结果",
        "預期",
        "預期結果",
    ])
}

/// Whether a label heads what a submission printed.
pub(super) fn is_log_label(word: Token) -> bool {
    word.is(&["stdout", "标准输出", "標準輸出"])
}

/// Whether a label heads a result and not a test case.
pub(super) fn is_result_label(word: Token) -> bool {
    is_output_label(word)
        || is_expected_label(word)
        || is_log_label(word)
        || word.is(&["explanation", "解释", "解釋"])
}
