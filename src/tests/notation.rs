use crate::notation::{self, Fault, MAX_NESTING, MAX_OTHER_TEXT, MAX_TEXT, Mend, Notation, Options, Reading};
use crate::tree::generate::{Family, generate};
use crate::tree::{MAX_NODES, Tree};
use proptest::prelude::*;

use crate::tests::model::{Model, models, models_with_node, seeded};

fn read_as(text: &str, notation: Option<Notation>) -> Reading {
    let options = Options { notation, ..Options::default() };
    notation::read(text, options).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn fault(text: &str) -> Fault {
    text.parse::<Tree>().unwrap_err().fault
}

fn list(items: &[Option<i32>], gap: &str, separator: &str) -> String {
    let texts: Vec<_> = items.iter().map(|item| item.map_or(gap.into(), |value| value.to_string())).collect();
    texts.join(separator)
}

fn heap(model: &Model, node: usize, place: usize, slots: &mut Vec<Option<i32>>) {
    slots.resize(slots.len().max(place + 1), None);
    slots[place] = Some(model.values[node]);
    for (child, offset) in model.children[node].into_iter().zip(1..) {
        child.into_iter().for_each(|child| heap(model, child, 2 * place + offset, slots));
    }
}

fn preorder(model: &Model, node: Option<usize>) -> Vec<Option<i32>> {
    let Some(node) = node else { return vec![None] };
    let [left, right] = model.children[node].map(|child| preorder(model, child));
    [vec![Some(model.values[node])], left, right].concat()
}

fn variables(model: &Model) -> String {
    let nodes = (0..model.size()).rev().map(|node| format!("n{node} = TreeNode({})\n", model.values[node]));
    let links = model.children.iter().enumerate().flat_map(|(node, children)| {
        let named = children.iter().zip(["left", "right"]);
        named.filter_map(move |(child, side)| Some(format!("n{node}.{side} = n{}\n", (*child)?)))
    });
    nodes.chain(links).collect()
}

#[test]
fn the_node_limit_is_exact() {
    let text = generate(Family::Complete, MAX_NODES as u32, 0).unwrap().to_string();
    assert_eq!(read_as(&text, None).tree.size() as usize, MAX_NODES);
    assert_eq!(fault(&text.replace(']', ",2000000]")), Fault::TooManyNodes);
}

#[test]
fn the_nesting_limit_is_exact() {
    let nest = |depth: usize| {
        (1..=depth).map(|value| format!("Node({value},")).collect::<String>() + &")".repeat(depth)
    };
    assert_eq!(read_as(&nest(MAX_NESTING), None).tree.height() as usize, MAX_NESTING - 1);
    assert_eq!(fault(&nest(MAX_NESTING + 1)), Fault::TooDeep);
}

#[test]
fn too_much_text_is_refused() {
    assert_eq!(fault(&" ".repeat(MAX_TEXT + 1)), Fault::TooMuchText);
}

#[test]
fn the_limit_on_text_beside_the_longest_list_is_exact() {
    let items = Vec::from_iter((1..=999).map(|value| value.to_string())).join(",");
    let beside = |length: usize| format!("[{items}]\n999\n3{}", " ".repeat(length - "[]\n999\n3".len()));
    let reading = read_as(&beside(MAX_OTHER_TEXT), None);
    assert_eq!((reading.tree.size(), reading.x), (999, reading.tree.node(3).ok()));
    assert_eq!(fault(&beside(MAX_OTHER_TEXT + 1)), Fault::TooMuchOtherText);
    assert_eq!(fault(&"[1,2,3]\n3\n1\n".repeat(MAX_TEXT / 12)), Fault::TooMuchOtherText);
}

#[test]
fn the_list_after_a_thousand_others_is_refused_and_no_other_is_read() {
    let lists: String = (3..1004).map(|value| format!("a{value} = [1,2,{value}]\n")).collect();
    assert_eq!(read_as(&format!("{lists}wins(build(a1002), 3, 1)"), None).tree.to_string(), "[1,2,1002]");
    assert_eq!(fault(&format!("{lists}wins(build(a1003), 3, 1)")), Fault::TooManyLists);
}

#[test]
fn functions_that_call_each_other_endlessly_are_given_up() {
    let functions: String = (0..25).map(|at| format!("def f{at}():\n  f{0}()\n  f{0}()\n", at + 1)).collect();
    assert_eq!(fault(&format!("{functions}t = Node(1)\nf0()\nwins(t, 1, 1)")), Fault::TooMuchCode);
}

#[test]
fn a_lone_marker_that_may_be_a_gap_is_offered_as_one() {
    for text in ["root = [1,2,3,-1,5]", "1 2 3 0 5"] {
        let [Mend::WriteGap { start, end }] = read_as(text, None).notes[0].mends()[..] else {
            panic!("{text}")
        };
        let mended = [&text[..start], "null", &text[end..]].concat();
        assert_eq!(read_as(&mended, None).tree.to_string(), "[1,2,3,null,5]");
    }
}

#[test]
fn a_heap_array_of_mostly_gaps_is_a_small_tree() {
    let slots: Vec<_> =
        (1..=1u32 << 18).map(|place| place.is_power_of_two().then(|| place.ilog2() as i32 + 1)).collect();
    let tree = read_as(&list(&slots, "null", ","), Some(Notation::Heap)).tree;
    assert_eq!(tree, generate(Family::Chain, 19, 0).unwrap());
}

#[test]
fn brackets_alone_are_an_error() {
    for piece in ["[", "(", "{", "]", "[]", "({[", "Some(", "{val:"] {
        assert!(piece.repeat(20_000).parse::<Tree>().is_err(), "{piece}");
    }
}

#[test]
fn a_bare_list_that_ends_at_once_has_an_empty_span() {
    let error = "a = or#4\n  :#".parse::<Tree>().unwrap_err();
    assert_eq!((error.fault, error.span), (Fault::NoNodes, 4..4));
}

#[test]
fn a_draft_need_not_be_closed() {
    let reading = notation::read("[1,2,3,", Options { draft: true, ..Options::default() });
    assert_eq!(reading.unwrap().tree.to_string(), "[1,2,3]");
    assert_eq!(fault("[1,2,3,"), Fault::Unclosed(']'));
    let code = notation::read("TreeNode(1, ", Options { draft: true, ..Options::default() });
    assert_eq!(code.unwrap_err().fault, Fault::NoTree);
}

#[test]
fn renumbering_mends_repeated_values() {
    let reading = notation::read("[7,7,null,7]", Options { renumber: true, ..Options::default() });
    assert_eq!(reading.unwrap().tree.to_string(), "[1,2,null,3]");
}

/// Pieces that mean something to the parser, so that random texts get past the first token.
const PIECES: &[&str] = &[
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    ",",
    ",",
    " ",
    "\n",
    "\t",
    ";",
    "=",
    ":",
    ".",
    "->",
    "#",
    "//",
    "/*",
    "\\n",
    "<b>",
    "1",
    "2",
    "3",
    "-1",
    "0",
    "2.5",
    "99999999999",
    "null",
    "None",
    "Some",
    "TreeNode(",
    "new ",
    "root",
    "a",
    "left",
    "right",
    "val",
    "n",
    "x",
    "Input",
    "Output",
    "，",
    "输入",
    "\u{feff}",
    "🌳",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_tree_survives_being_written_and_read_back((model, x) in models_with_node(60)) {
        let tree = model.tree();
        let x = model.id(&tree, x);
        let notation = notation::needs_notation(&tree).then_some(Notation::LevelOrder);
        prop_assert_eq!(tree.to_string(), format!("[{}]", list(&model.level_order(), "null", ",")));
        let reading = read_as(&notation::testcase(&tree, x), notation);
        prop_assert_eq!((reading.tree, reading.x), (tree, Some(x)));
    }

    #[test]
    fn every_spelling_of_a_list_reads_as_the_same_tree(model in models(30)) {
        let spellings = [
            ("[", "None", ", ", "]"),
            ("{", "#", ",", "}"),
            ("", "N", " ", ""),
            ("", "", "\t", "\r\n"),
            ("", "NULL", "\n", "\n"),
            ("", "nil", ";", ""),
            ("tree = [\n  ", "undefined", ",\n  ", ",\n];"),
            ("Input: root = [\"", "null", "\",\"", "\"]\nOutput: true"),
            ("【", "null", "，", "】"),
        ];
        for (open, gap, separator, close) in spellings {
            let text = format!("{open}{}{close}", list(&model.level_order(), gap, separator));
            prop_assert_eq!(read_as(&text, Some(Notation::LevelOrder)).tree, model.tree(), "{}", text);
        }
    }

    #[test]
    fn heap_and_preorder_read_as_the_same_tree(model in models(12)) {
        let mut slots = Vec::new();
        heap(&model, 0, 0, &mut slots);
        for (items, notation) in [(slots, Notation::Heap), (preorder(&model, Some(0)), Notation::Preorder)] {
            let text = format!("[{}]", list(&items, "null", ","));
            prop_assert_eq!(read_as(&text, Some(notation)).tree, model.tree());
        }
    }

    #[test]
    fn a_heap_array_is_never_silently_read_as_another_tree(model in models(12)) {
        let mut slots = Vec::new();
        heap(&model, 0, 0, &mut slots);
        let reading = notation::read_list(slots, Options::default()).unwrap();
        prop_assert!(reading.tree == model.tree() || reading.notes.iter().any(|note| note.code() == "other-reading"));
    }

    #[test]
    fn every_kind_of_code_reads_as_the_same_tree(model in models(30)) {
        let patterns = [
            ("TreeNode(‹V›, ‹L›, ‹R›)", "None"),
            ("TreeNode(val=‹V›, right=‹R›, left=‹L›)", "None"),
            ("new TreeNode(‹V›, ‹L›, ‹R›)", "nullptr"),
            ("&TreeNode{Val: ‹V›, Left: ‹L›, Right: ‹R›}", "nil"),
            ("{\"left\": ‹L›,\n \"val\": ‹V›,\n \"right\": ‹R›}", "null"),
            ("Some(Rc::new(RefCell::new(TreeNode { val: ‹V›, left: ‹L›, right: ‹R› })))", "None"),
        ];
        let nests = patterns.map(|(pattern, gap)| model.nested(pattern, gap));
        let assignments = |root, dot| model.assignments(0, root, dot, "‹P› = new TreeNode(‹V›);\n");
        let statements = [assignments("root", "."), assignments("t", "->"), variables(&model)];
        for text in nests.iter().chain(&statements) {
            prop_assert_eq!(read_as(text, None).tree, model.tree(), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn the_fast_path_reads_as_the_lexer_does(
        pieces in prop::collection::vec(
            prop::sample::select(&[",", ",", " ", "\n", "\r", "\t", "-", "null", "None", ".0", "#"][..]).prop_map(String::from),
            0..12,
        ),
        numbers in prop::collection::vec(prop::option::of(0..2_000_000_000u32), 12),
    ) {
        let number = |rank: usize| numbers[rank].map_or(String::new(), |value| (value >> (value % 28)).to_string());
        let list: String = pieces.iter().enumerate().map(|(rank, piece)| piece.clone() + &number(rank)).collect();
        // The fast path leaves the last 32 bytes of a text alone, so it sees the padded text only.
        let read = |text: String| text.parse::<Tree>().map_err(|error| (error.fault, error.span.start));
        for (open, close) in [("[7,8", "]"), ("7 8 9", "")] {
            let short = format!("{open}{list:.26}{close}");
            prop_assert_eq!(read(short.clone() + &"\n".repeat(40)), read(short.clone()), "{:?}", short);
        }
    }

    #[test]
    fn any_text_gives_a_tree_or_an_error_inside_the_text(
        text in prop_oneof![
            9 => prop::collection::vec(prop::sample::select(PIECES), 0..30).prop_map(|pieces| pieces.concat()),
            1 => any::<String>(),
        ],
    ) {
        match text.parse::<Tree>() {
            Ok(tree) => prop_assert_eq!(read_as(&tree.to_string(), Some(Notation::LevelOrder)).tree, tree),
            Err(error) => prop_assert!(text.get(error.span.clone()).is_some(), "{:?}", error),
        }
    }
}
