//! What a paste is, and the line that says what was taken from a text.

use crate::explain::Lang;
use crate::notation::{Options, Paste, read, read_paste};

#[test]
fn a_tree_of_its_own_is_a_tree_whole_or_broken() {
    for text in [
        "[1]",
        "[]",
        "1 2 3",
        "1,2,3",
        "1,null,2",
        "[1,2,",
        "[1,two,3]",
        "[1,2,2]",
        "n = 3, x = 2, root = [1,2,3]",
        "Input: root = [1,2,3], n = 3, x = 2\nOutput: true",
        "[1,2,3]\n3\n1\nStdout\nleft=1 right=1 parent=0\nOutput\ntrue",
        "TreeNode(1, TreeNode(2))",
        "root = TreeNode(1)",
        "root = TreeNode(1)\nroot.left.left = TreeNode(2)",
        "root = [1,2,3]\nroot.append(4)",
        "\0",
    ] {
        assert!(matches!(read_paste(text), Paste::Tree(_)), "{text}");
    }
}

#[test]
fn a_piece_of_a_tree_is_a_fragment() {
    for text in [
        "",
        "7",
        "null",
        "4,5",
        ",4,5",
        ",4,5,6",
        ", null, 6",
        "null,6,7",
        "TreeNode(4)",
        "new TreeNode(4)",
        ", TreeNode(2), TreeNode(3)",
        "root.left.right = TreeNode(5)",
        "root->left = new TreeNode(2);\nroot->right = new TreeNode(3);",
        "root.left = TreeNode(2, TreeNode(4), TreeNode(5))",
        "x = 3",
        "n = 5, x = 3",
        "Blue wins this one",
    ] {
        assert!(matches!(read_paste(text), Paste::Fragment), "{text}");
    }
}

#[test]
fn a_printed_line_is_counts() {
    for text in ["left=3 right=2 parent=4", "Stdout\nvisit 4\n1 2 3\nleft=3 right=2 parent=4\n"] {
        assert!(matches!(read_paste(text), Paste::Counts([3, 2, 4])), "{text}");
    }
}

#[test]
fn each_listing_is_a_solution() {
    for text in [
        include_str!("../../www/listings/solution.py"),
        include_str!("../../www/listings/solution.java"),
        include_str!("../../www/listings/solution.cpp"),
        include_str!("../../www/listings/solution.js"),
        include_str!("../../www/listings/solution.go"),
        include_str!("../../www/listings/solution.rs"),
    ] {
        assert!(matches!(read_paste(text), Paste::Solution), "{text}");
    }
}

fn taken(text: &str, lang: Lang) -> Option<String> {
    lang.taken(&read(text, Options::default()).unwrap())
}

#[test]
fn a_plain_test_case_needs_no_word_on_what_was_taken() {
    for text in ["[1,2,3]", "1 2 3\n", "[1,2,3]\r\n3\r\n1", "root = [1,2,3], n = 3, x = 2"] {
        assert_eq!(taken(text, Lang::En), None, "{text}");
    }
}

#[test]
fn any_other_text_is_told_what_was_taken_and_from_where() {
    let code = "import tree\r\na = Node(1)\r\na.left = Node(2)\r\n";
    assert_eq!(taken(code, Lang::En).unwrap(), "Read [1,2] from lines 2–3, with no x.");
    let test = "x = 2\nt = build([1,2,3])\nwins(t, 3, x)";
    assert_eq!(taken(test, Lang::En).unwrap(), "Read [1,2,3] from line 2, and x = 2 from line 1.");
    let example = "示例\n输入：root = [1,2,3], n = 3, x = 2";
    assert_eq!(taken(example, Lang::Zh).unwrap(), "从第 2 行读到 [1,2,3] 和 x = 2。");
    let long = format!("Input: {:?}", Vec::from_iter(1..100));
    let start = "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,…]";
    assert_eq!(taken(&long, Lang::En).unwrap(), format!("Read {start} from line 1, with no x."));
}
