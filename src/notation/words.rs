//! What the words around a tree say about it, in English, in Chinese and in code.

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

/// Whether a name says that a list is no tree.
pub(super) fn names_other_list(name: &Token) -> bool {
    name.has_word(&["head", "edges", "parents", "expected", "want", "result", "output", "answer", "path"])
}

/// Whether a name says that a list is not in level order.
pub(super) fn names_other_order(name: &Token) -> bool {
    name.mentions(&["preorder", "inorder", "postorder", "pre_order", "in_order", "post_order", "sorted"])
        || name.is(&["pre", "post"])
}

pub(super) fn is_solver(callee: &Token) -> bool {
    (callee.mentions(&["winning"]) || callee.has_word(&["wins"])) && !callee.mentions(&["test"])
}

/// Whether a function that is given a tree and two numbers takes them for a test case.
pub(super) fn takes_case(callee: &Token) -> bool {
    callee.mentions(&["check", "test", "case", "verify", "assert", "solve", "arguments", "inlinedata"])
        || callee.is(&["run", "of", "param", "row", "datarow"])
}

pub(super) fn is_node_type(name: &Token) -> bool {
    name.is_capitalized()
        && name.mentions(&["node", "tree", "bst"])
        && !name.mentions(&["list"])
        && !is_measure(name)
}

/// Whether a function that is given one number makes a node of it.
pub(super) fn makes_node(callee: &Token) -> bool {
    let allocates = callee.mentions(&["node"]) && callee.mentions(&["new", "create", "make", "get", "alloc"]);
    let is_type =
        is_node_type(callee) && (callee.mentions(&["node"]) || callee.is(&["tree", "binarytree", "bst"]));
    allocates || is_type || callee.is(&["node", "treenode", "make_shared", "make_unique"])
}

/// Whether a function that is given a list makes a tree of it.
pub(super) fn is_builder(callee: &Token) -> bool {
    let makes = callee.mentions(&["tree", "node", "build", "deser", "construct", "bst"])
        || callee.has_word(&["from", "create", "make", "parse", "decode"]);
    makes && !is_solver(callee) && !only_looks(callee) && !callee.is(&["from"])
}

/// Whether a builder's name says that it does not take level order.
pub(super) fn builds_otherwise(callee: &Token) -> bool {
    names_other_order(callee)
        || callee.has_word(&["bst", "search", "heap", "balanced", "random", "insert", "max", "maximum"])
        || callee.mentions(&["listnode", "linked", "mirror", "invert", "revers"])
}

/// Whether a name such as `countNodes` or `treeSize` is about a tree, and neither holds nor makes one.
fn is_measure(name: &Token) -> bool {
    name.mentions(&["count", "size", "find"])
}

/// Whether a function's arguments are the items of a list, or it gives a list back with the same items.
pub(super) fn makes_list(callee: &Token) -> bool {
    callee.is(&["of", "from", "tuple", "deque", "loads", "copy", "clone", "to_vec", "split"])
        || (callee.mentions(&["list", "array"]) && !is_builder(callee) && !only_looks(callee))
}

/// `Some(`, `Rc::new(`, `.borrow_mut()` and the like, which give back what they are given.
pub(super) fn is_wrapper(callee: &Token) -> bool {
    callee.is(&["some", "rc", "arc", "refcell", "box", "move", "wrap", "unwrap", "into", "get"])
        || callee.is(&["borrow", "borrow_mut", "as_ref", "as_mut", "option"])
}

/// Whether a function is known to leave what it is given as it is.
pub(super) fn only_looks(callee: &Token) -> bool {
    let prints =
        ["print", "println", "printf", "log", "puts", "cout", "show", "display", "format", "stringify"];
    callee.has_word(&prints)
        || callee.has_word(&["assert", "expect", "equal", "equals", "len", "length", "size", "count"])
        || callee.is(&[
            "writeline",
            "str",
            "repr",
            "join",
            "isinstance",
            "range",
            "max",
            "min",
            "abs",
            "sizeof",
        ])
}

/// Whether a function makes something new of a list, and leaves the list as it is.
pub(super) fn reads_list(callee: &Token) -> bool {
    callee.is(&[
        "sorted",
        "reversed",
        "enumerate",
        "zip",
        "sum",
        "map",
        "filter",
        "slice",
        "concat",
        "foreach",
        "iter",
    ])
}

/// Whether a function changes a tree or a list, when it is also given something to change it by.
pub(super) fn adds_or_removes(callee: &Token) -> bool {
    callee.has_word(&[
        "insert", "add", "append", "attach", "extend", "link", "connect", "grow", "remove", "delete",
    ]) || callee.mentions(&["insertnode", "addnode", "deletenode"])
}

/// Whether a list's own method changes it.
pub(super) fn edits_list(method: &Token) -> bool {
    method.is(&["push", "pop", "shift", "unshift", "splice", "fill", "clear", "set"])
}

/// Whether a function changes a tree or a list with no other argument. The verb comes first: `isMirror` only asks.
pub(super) fn rearranges(callee: &Token) -> bool {
    callee.starts_with_word(&["invert", "mirror", "flip", "shuffle", "rotate", "prune", "reverse", "sort"])
}

/// Whether a function writes to a field of what it is given first.
pub(super) fn sets_field(callee: &Token) -> bool {
    let sets_side = callee.starts_with_word(&["set", "with", "add"]) && callee.has_word(&["left", "right"]);
    sets_side
        || callee.starts_with_word(&["swap"])
        || callee.is(&[
            "setattr",
            "delattr",
            "__setattr__",
            "vars",
            "assign",
            "defineproperty",
            "deleteproperty",
        ])
}

/// Whether a function can reach any variable.
pub(super) fn runs_code(callee: &Token) -> bool {
    callee.is(&["eval", "exec", "globals", "locals"])
}

/// Whether a word shows that the text holds a program.
pub(super) fn is_program(word: &Token) -> bool {
    word.text == "return"
        || (word.opens_line && (matches!(word.text, "class" | "impl") || defines_function(word)))
}

pub(super) fn defines_function(word: &Token) -> bool {
    word.is_exactly(&["def", "fn", "fun", "func", "function"])
}

pub(super) fn opens_condition(word: &Token) -> bool {
    word.is_exactly(&[
        "if", "elif", "elsif", "else", "unless", "guard", "switch", "match", "when", "case", "default",
    ]) || word.is_exactly(&["catch", "except"])
}

pub(super) fn opens_loop(word: &Token) -> bool {
    word.is_exactly(&["for", "foreach", "while", "do", "loop"])
}

/// Whether a word opens a statement with a body.
pub(super) fn opens_block(word: &Token) -> bool {
    opens_condition(word) || opens_loop(word) || word.is_exactly(&["try", "finally", "with"])
}

/// Whether a word in an expression is an operator, and so no name.
pub(super) fn is_operator(word: &Token) -> bool {
    word.is_exactly(&[
        "if", "else", "for", "in", "is", "not", "and", "or", "return", "yield", "del", "delete",
    ])
}

pub(super) fn is_self(word: &Token) -> bool {
    word.kind == Kind::Word && matches!(word.text, "self" | "this" | "cls")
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
