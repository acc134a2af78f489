//! Test cases in whole files: which tree is taken, with which x, and what else the text says.

use crate::notation::{Fault, Options, ParseError, Reading, read_case};
use proptest::prelude::*;

use crate::tests::model::{Model, models_with_node, seeded};

fn case(text: &str, index: usize) -> Reading {
    read_case(text, Options::default(), index).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> (Fault, &str) {
    let ParseError { fault, span } = read_case(text, Options::default(), 0).unwrap_err();
    (fault, &text[span])
}

fn tree_and_x(case: &Reading) -> (String, Option<i32>) {
    let tree = &case.tree;
    (tree.to_string(), case.x.map(|x| tree.value(x)))
}

/// Each case as `tree x`.
fn all(text: &str) -> Vec<String> {
    let cases = (0..case(text, 0).count).map(|index| tree_and_x(&case(text, index)));
    cases.map(|(tree, x)| x.map_or(tree.clone(), |x| format!("{tree} {x}"))).collect()
}

#[test]
fn each_case_keeps_its_own_x() {
    for text in [
        "[1,2,3]\n3\n1\n[2,1,3]\n3\n3",
        "root = [1,2,3]\nn = 3\nx = 1\nroot = [2,1,3]\nn = 3\nx = 3",
        "n = 3\nx = 1\nroot = [1,2,3]\nn = 3\nx = 3\nroot = [2,1,3]",
        r#"[{"x": 1, "root": [1,2,3]}, {"x": 3, "root": [2,1,3]}]"#,
        "x,n,root\n1,3,\"[1,2,3]\"\n3,3,\"[2,1,3]\"",
        "a = build([1,2,3])\nb = build([2,1,3])\nwins(b, 3, 3)\nwins(a, 3, 1)",
        "a = Node(1, Node(2), Node(3))\nb = Node(2, Node(1), Node(3))\nwins(a, 3, 1)\nwins(b, 3, 3)",
        "t = Node(1, Node(2), Node(3))\nwins(t, n=3, x=1)\nt = Node(2, Node(1), Node(3))\nwins(t, x=3, n=3)",
        "// wins([2,1,3], 3, 3)\nwins([1,2,3], 3, 1)",
    ] {
        assert_eq!(all(text), ["[1,2,3] 1", "[2,1,3] 3"], "{text}");
    }
}

#[test]
fn a_tree_is_taken_as_it_is_when_it_is_passed_on() {
    let text = "t = Node(1)\nwins(t, 1, 1)\nt.right = Node(2)\nwins(t, 2, 2)\nwins(t, 2, 1)\nwins(t, 2, 2)";
    assert_eq!(all(text), ["[1] 1", "[1,null,2] 2", "[1,null,2] 1"]);
}

#[test]
fn the_span_is_the_trees_own_text() {
    for (before, tree, after) in [
        ("输入：root = ", "[1, 2, 3]", ", n = 3, x = 2"),
        ("Levels: ", "1 2 3", "\n\n// three nodes"),
        ("assert wins(", "Node(1, Node(2))", ", 2, 1)"),
        ("import tree\n\n", "a = Node(1)\na.left = Node(2)", "\nprint(a)"),
    ] {
        let text = [before, tree, after].concat();
        assert_eq!(&text[case(&text, 0).span], tree);
    }
}

#[test]
fn an_index_past_the_end_gives_the_last_of_at_most_a_hundred() {
    let text: String = (1..=150).map(|value| format!("[{value}]\n1\n{value}\n")).collect();
    let last = case(&text, usize::MAX);
    assert_eq!((last.index, last.count, &text[last.span]), (99, 100, "[100]"));
}

#[test]
fn a_broken_case_never_gives_way_to_the_next() {
    for first in ["[1,tw,3]\n3\n1", "[1,2x3]\n3\n1", "[1,2,3\n3\n1", "root = [1,2,2]", "Node(1, Nod e(2))"] {
        let text = format!("{first}\n[4,5,6]\n3\n4");
        assert!(read_case(&text, Options::default(), 0).is_err(), "{text}");
    }
}

#[test]
fn a_result_panel_says_what_was_answered() {
    for text in [
        "Wrong Answer\n42 / 58 testcases passed\nInput\nroot =\n[1,2,3]\nn =\n3\nx =\n2\nUse Testcase\nOutput\nfalse\nExpected\ntrue",
        "Input:\n\nroot =\n\n[1,2,3]\n\nn =\n\n3\n\nx =\n\n2\n\nStdout\n\n[2, 1, 3]\n4 5 6\nTreeNode{val: 2, left: TreeNode{val: 4}}\n\nOutput:\n\nfalse\n\nExpected:\n\ntrue",
        "解答错误\n42 / 58 个通过的测试用例\n输入\nroot =\n[1,2,3]\nn =\n3\nx =\n2\n输出\nfalse\n预期结果\ntrue",
        "输入：[1,2,3]\n3\n2\n输出：false\n预期：true",
        "Input: [1,2,3] 3 2 Output: false Expected: true",
        "Wrong Answer\n42/58 cases passed (N/A)\nTestcase\n[1,2,3]\n3\n2\nAnswer\nfalse\nExpected Answer\ntrue",
        "Wrong Answer:\ninput:[1,2,3]\n3\n2\nOutput:false\nExpected:true\nstdout:\nroot = [2,4,5]",
        "[1,2,3]\n3\n2\nStdout\nTraceback:\n  root = [4,5,6]; x = \"\"\"\nExpected an int\nOutput\nfalse\nExpected\ntrue",
        "✘ Testcase: '[1,2,3]\\n3\\n2'\n✘ Answer: False\n✘ Expected Answer: True\n✘ Stdout: ''",
    ] {
        let case = case(text, 0);
        assert_eq!(tree_and_x(&case), ("[1,2,3]".into(), Some(2)), "{text}");
        assert_eq!((case.count, case.output, case.expected), (1, Some(false), Some(true)), "{text}");
    }
}

#[test]
fn each_case_keeps_its_own_answers() {
    let answers = |text| [0, 1].map(|index| case(text, index)).map(|case| (case.output, case.expected));
    let examples = "Input: root = [1,2,3], n = 3, x = 2\nOutput: true\nInput: root = [1], n = 1, x = 1";
    assert_eq!(answers(examples), [(Some(true), None), (None, None)]);
    let columns = "Your input\n[1,2,3]\n3\n2\n[1]\n1\n1\nOutput\nfalse\ntrue\nExpected\ntrue\nfalse";
    assert_eq!(answers(columns), [(Some(false), Some(true)), (Some(true), Some(false))]);
}

#[test]
fn counts_under_a_lower_case_stdout_belong_to_the_case() {
    let text = "input:[1,2,3]\n3\n2\nOutput:true\nExpected:false\nstdout:\nleft=0 right=0 parent=2";
    assert_eq!(case(text, 0).counts, Some([0, 0, 2]));
}

#[test]
fn a_crash_under_output_is_no_answer_and_no_case() {
    let case = case("[1,2,3]\n3\n2\nOutput\npanic: root = [5,6,7]\nx = 6\nExpected\ntrue", 0);
    assert_eq!(tree_and_x(&case), ("[1,2,3]".into(), Some(2)));
    assert_eq!((case.count, case.output, case.expected), (1, None, Some(true)));
}

#[test]
fn binary_data_is_not_text() {
    for text in ["\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR", "\0 [1,2,3]", "[1,2,3] \0", "[1,\0,3]"] {
        assert_eq!(refusal(text), (Fault::NotText, "\0"), "{text:?}");
    }
}

#[test]
fn a_list_that_nothing_marks_is_refused_in_a_program() {
    assert_eq!(all("order = [5,3,8]"), ["[5,3,8]"]);
    assert_eq!(refusal("def f():\n    order = [5,3,8]\n    return order"), (Fault::Unmarked, "[5,3,8]"));
}

/// What solutions and write-ups hold besides their test case. Only the first has a tree of its own.
const SURROUNDINGS: &[&str] = &[
    "// wins(build([2,1,3]), 3, 2);\n",
    "# [1145] Coloring a tree\n",
    "## [1145. A game](https://example.org/1145)\n",
    "---\ntags: [1145, dfs]\nweight: 1145\n---\n",
    "红方先在 [1, n] 里挑一个数 x。\n",
    "If x = 4, then Red holds all of its subtree [4,8,9] and wins.\n",
    "With n=3 this is easy, and in general it takes O(2^n) time (see [2]) or O(1) space.\n",
    "Take this tree:\n    1\n   / \\\n  2   3\nIt is small.\n",
    "Sizes lie in [1, 100], and a smiley :( stays open.\n",
    "def wins(root, n, x):\n    sides = [0, 0]\n    if not root:\n        return [0, 1]\n    return max(sides[0], 1) > n // 2\n",
    "class Solution {\n    int x = 0;\n    int[] sizes = new int[3];\n    int[][] steps = {{0, 1}, {1, 0}};\n    int best() { return Math.Max(1, sizes[2]); }\n}\n",
    "/**\n * Example:\n * var leaf = TreeNode(5)\n * TreeNode(int x) : val(x), left(NULL), right(NULL) {}\n */\n",
    "fn sizes(node: &Link) -> (i32, i32) {\n    let mut counts = [0; 3];\n    (0, 0)\n}\n",
    "def grow(values):\n    node = TreeNode(values[0])\n    node.left = grow(values[1:])\n    return node\n",
    "function sizes(node) {\n  const dummy = new TreeNode(0);\n  return { left: count(node.left), right: count(node.right) };\n}\n",
];

fn nested(model: &Model) -> String {
    model.nested("TreeNode(‹V›, ‹L›, ‹R›)", "None")
}

fn assignments(model: &Model, root: &str) -> String {
    model.assignments(0, root, ".", "‹P› = TreeNode(‹V›)\n")
}

/// Cases as LeetCode poses them, with the values 1..n.
fn numbered(most: usize) -> impl Strategy<Value = (Model, i32)> {
    models_with_node(most).prop_map(|(model, x)| {
        let rank = |value: &i32| model.values.iter().filter(|other| *other <= value).count() as i32;
        let values: Vec<i32> = model.values.iter().map(rank).collect();
        let x = values[x];
        (Model { values, ..model }, x)
    })
}

fn spellings(model: &Model, x: i32) -> [String; 7] {
    let list = model.tree();
    let n = model.size();
    [
        format!("{list}\n{n}\n{x}"),
        format!("Input: root = {list}, n = {n}, x = {x}"),
        format!("assert wins(build({list}), {n}, {x})"),
        format!("data = {list}\ntop = build(data)\nassert wins(top, {n}, {x})"),
        format!("n = {n}\nx = {x}\nroot = {list}"),
        format!("wins({}, {n}, {x})", nested(model)),
        format!("{}print(wins(top, {n}, {x}))", assignments(model, "top")),
    ]
}

/// Whether a text is a list that a person could have meant: items and separators, in matching brackets or none.
fn is_clean_list(text: &str) -> bool {
    let text = text.trim_start_matches(['>', '*', ':', '=']).trim_end_matches('.').replace("\\]", "]");
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
    let is_item = |item: &str| item.parse::<i32>().is_ok() || ["", "null", "n"].contains(&item);
    inside.split([',', ';', ' ', '\n', '"', '#']).all(is_item)
}

/// Every text that differs from this one by one character.
fn damaged(text: &str) -> impl Iterator<Item = String> {
    let marks = "[](){}<>,;:.=-+*/#\"\\ \nanx7".chars().map(String::from).chain([String::new()]);
    marks.flat_map(move |mark| {
        let edits = (0..text.len()).flat_map(|at| [at..at, at..at + 1]);
        edits.map(move |edit| [&text[..edit.start], &mark, &text[edit.end..]].concat())
    })
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_case_reads_the_same_in_any_solution_or_prose(
        (model, x) in numbered(15),
        before in prop::collection::vec(prop::sample::select(SURROUNDINGS), 0..4),
        after in prop::collection::vec(prop::sample::select(SURROUNDINGS), 0..4),
    ) {
        for spelling in spellings(&model, x) {
            let text = format!("{}\n{spelling}\n\n{}", before.join("\n"), after.join("\n"));
            prop_assert_eq!(tree_and_x(&case(&text, 0)), (model.tree().to_string(), Some(x)), "{}", text);
        }
    }

    #[test]
    fn a_solution_alone_holds_no_tree(parts in prop::collection::vec(prop::sample::select(&SURROUNDINGS[1..]), 0..6)) {
        let text = format!("class Solution:\n{}", parts.join("\n").replace("[4,8,9]", ""));
        prop_assert!(matches!(refusal(&text).0, Fault::NoTree | Fault::OnlySolution), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_case_pasted_at_the_end_is_one_more((old, old_x) in numbered(9), (new, x) in numbered(9)) {
        prop_assume!(old.tree() != new.tree() && old.size() > 2);
        let list = old.tree().to_string();
        let alone = [list.trim_matches(['[', ']']).into(), assignments(&old, "root"), nested(&old), list];
        for held in spellings(&old, old_x).iter().chain(&alone) {
            for pasted in &spellings(&new, x)[..2] {
                let text = format!("{held}\n{pasted}");
                let found = [0, 1].map(|index| case(&text, index)).into_iter().find(|case| case.span.start > held.len());
                let found = found.map(|case| (case.count, tree_and_x(&case)));
                prop_assert_eq!(found, Some((2, (new.tree().to_string(), Some(x)))), "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn one_damaged_character_never_makes_another_list_silently((model, _) in numbered(12)) {
        prop_assume!(model.size() > 3);
        let list = model.tree().to_string();
        for text in [&list, list.trim_matches(['[', ']'])].into_iter().flat_map(damaged) {
            if let Ok(case) = read_case(&text, Options::default(), 0) {
                prop_assert!(case.tree == model.tree() || is_clean_list(&text), "{:?} gave {}", text, case.tree);
            }
        }
    }

    #[test]
    fn one_damaged_character_never_loses_a_node_of_code_silently((model, _) in numbered(7)) {
        prop_assume!(model.size() > 2);
        for code in [nested(&model), assignments(&model, "root")] {
            // Other digits, a comment or a chain of assignments make clean code for another tree.
let is_clean = |text: &str| digits(text) != digits(&code) || text.contains('#') || text.lines().any(|line| line.matches('=').count() > 1);
for text in damaged(&code).filter(|text| !is_clean(text)) {
                if let Ok(case) = read_case(&text, Options::default(), 0) {
                    let is_negated = text.contains('-') && case.tree.size() == model.tree().size();
                    prop_assert!(case.tree == model.tree() || is_negated, "{:?} gave {}", text, case.tree);
                }
            }
        }
    }
}
