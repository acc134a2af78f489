//! Why a text was refused, and the notes on one that was read, in English.

use crate::explain::words::phrases::unmet_constraints;
use crate::notation::{Fault, Note, Origin};

pub(super) fn fault(fault: &Fault) -> String {
    const USE_A_LIST: &str = "Write the tree as one flat list, like [1,2,3,null,4].";
    const WRITE_IT_OUT: &str = "Write the finished tree out, or print it and paste that.";
    match fault {
        Fault::NoTree => format!("There is no tree here. {USE_A_LIST}"),
        Fault::OnlySolution => {
            "This is a solution without a test case. Add a tree, like root = [1,2,3].".into()
        }
        Fault::NoNodes => "This tree has no nodes. Give it at least one, like [1].".into(),
        Fault::NotAnItem(text) => {
            format!("“{text}” is neither a value nor a gap. Write a whole number or null.")
        }
        Fault::NotAValue(text) => {
            format!("“{text}” cannot be a value. Write a whole number from -2147483648 to 2147483647.")
        }
        Fault::Unclosed(closer) => format!("This bracket is never closed. Add the missing {closer}."),
        Fault::StrayBracket => "This bracket matches no opening one. Change or remove it.".into(),
        Fault::StrayNumbers => "After the tree, give two numbers, n and x, or name one: x = 3.".into(),
        Fault::NestedList => format!("Nested lists, such as edge lists, are not supported. {USE_A_LIST}"),
        Fault::BracketString => format!("Bracket strings like 1(2)(3) are not supported. {USE_A_LIST}"),
        Fault::Drawing => format!("Drawings of trees are not supported. {USE_A_LIST}"),
        Fault::NotANode(text) => {
            format!("“{text}” is not a node. Write a constructor, a variable set above, or null.")
        }
        Fault::UnknownField(name) => format!("The field “{name}” is not supported. Use val, left and right."),
        Fault::ExtraArgument => "A node takes one value, one left and one right. Remove this.".into(),
        Fault::MissingValue => "This node has no value. Give it one, like val: 1.".into(),
        Fault::Call(name) => {
            format!("Code is never run, so what “{name}” does cannot be followed. {WRITE_IT_OUT}")
        }
        Fault::Cycle => "This makes a cycle: a node would be its own ancestor. Remove the link.".into(),
        Fault::TwoParents(value) => format!("Node {value} would have two parents. Link it only once."),
        Fault::MissingNode(path) => format!("“{path}” does not exist yet. Create that node first."),
        Fault::Undefined(name) => {
            format!("No assignment that can be followed gives “{name}” its value. Add one above this line.")
        }
        Fault::SeveralRoots(first, second) => {
            format!("There are several roots: {second} is not linked to {first}. Attach or remove it.")
        }
        Fault::Orphan(value) => format!("{value} has no parent. Remove it, or a gap before it."),
        Fault::Duplicate(value) => format!("{value} occurs twice. Give each node its own value."),
        Fault::TooManyNodes => "This tree has over 1,048,576 nodes. Use a smaller one.".into(),
        Fault::TooMuchText => "This text is over 32 MiB. Use a smaller one.".into(),
        Fault::TooDeep => format!("This code nests over 2,000 levels deep. {USE_A_LIST}"),
        Fault::NotText => "This is not a text file. Use one that holds the tree as text.".into(),
        Fault::Unmarked => {
            "Nothing says that this list is the tree. If it is, write root = before it.".into()
        }
        Fault::Code(code) => format!("Code is never run, so “{code}” cannot be followed. {WRITE_IT_OUT}"),
        Fault::Branch(code) => {
            format!("Code is never run, so whether and how often “{code}” happens is unknown. {WRITE_IT_OUT}")
        }
        Fault::Condition(word) => format!(
            "Code is never run, so which case this “{word}” chooses is unknown. Keep only the call that you mean."
        ),
        Fault::OtherList(name) => format!(
            "“{name}” names something other than a tree in level order. If this list is one, call it root."
        ),
        Fault::OtherConstructor(name) => format!(
            "This text's “{name}” does not simply take a value, a left child and a right child. {USE_A_LIST}"
        ),
        Fault::TooMuchOtherText => {
            "Beside its longest list, this text is over 4 MiB. Keep only the cases that you need.".into()
        }
        Fault::TooMuchCode => "This program is too long to follow. Keep only the case that you need.".into(),
        Fault::TooManyLists => {
            "Over 1,000 lists stand before this one. Keep only the cases that you need.".into()
        }
        Fault::OtherOrder(name) => {
            format!(
                "“{name}” does not seem to take its list in level order. Paste the list alone, or print the finished tree and paste that."
            )
        }
        Fault::Columns => {
            "This row does not have the columns of the header. Put its list in brackets.".into()
        }
    }
}

pub(super) fn note(note: Note) -> String {
    match note {
        Note::ReadAsHeap => "Read as a heap array: in level order a value would have no parent.".into(),
        Note::OtherReading { heap, preorder } => {
            let other = match (heap, preorder) {
                (true, true) => "a heap array or as preorder",
                (true, false) => "a heap array",
                _ => "preorder",
            };
            format!("Read in LeetCode's level order. As {other}, this list is a different tree.")
        }
        Note::GapMarker { marker, .. } => format!("{marker} was taken for a gap."),
        Note::MayBeGap { marker, .. } => {
            format!("{marker} was read as a node. If it marks a gap, write null.")
        }
        Note::CountMismatch { stated, count } => {
            format!("The text says n = {stated}, but counting the nodes gives {count}, which is used.")
        }
        Note::XAbsent(x) => format!("The text says x = {x}, but the tree has no such node."),
        Note::OutsideConstraints { count, numbered } => {
            let unmet = unmet_constraints(count, numbered, ["n odd", "n at most 100", "the values 1…n"]);
            format!("This tree works here, but LeetCode keeps {}.", unmet.join(" and "))
        }
        Note::SeveralTrees => "The text holds more than one test case. One is read at a time.".into(),
    }
}

pub(super) fn taken(tree: &str, x: Option<i32>, origin: Origin) -> String {
    let Origin { first, last, .. } = origin;
    let lines = if first == last { format!("line {first}") } else { format!("lines {first}–{last}") };
    match (x, origin.x) {
        (None, _) => format!("Read {tree} from {lines}, with no x."),
        (Some(x), None) => format!("Read {tree} and x = {x} from {lines}."),
        (Some(x), Some(line)) => format!("Read {tree} from {lines}, and x = {x} from line {line}."),
    }
}
