//! What went wrong, in English.

use super::game::region_name;
use crate::draw::count;
use crate::explain::words::phrases::{Advice, ErrorMessage};
use crate::solver::{Exposure, IllegalMove, Mistake, Solution};

pub(super) fn mistake(exposure: &Exposure, right: &Solution) -> String {
    let answer = exposure.answer;
    let name = region_name(right.largest());
    let [found, largest, n, parent] = [exposure.largest, right.blue(), right.size(), right.parent].map(count);
    let [left, right] = [right.left, right.right].map(count);
    let [left_found, right_found, parent_found] = exposure.counts.map(count);
    match exposure.mistake {
        Mistake::AtLeastHalf => format!(
            "A solution that compares with >= would answer {answer} here. The largest region has {largest}, \
             which equals n\u{a0}/\u{a0}2 rounded down. Blue needs more than half of {n}."
        ),
        Mistake::NoParentSide => format!(
            "A solution that looks only below x would answer {answer} here. It sees {left_found} and {right_found}, \
             and misses the parent side, whose {parent} is more than half of {n}."
        ),
        Mistake::ParentSideOnly => format!(
            "A solution that always takes x's parent would answer {answer} here. The parent side has only {parent}, \
             but the {name} has {largest}, which is more than half of {n}."
        ),
        Mistake::XNotSubtracted => format!(
            "A solution that forgets to subtract x itself would answer {answer} here. It gets {parent_found} for \
             the parent side, which really has {parent}: not more than half of {n}."
        ),
        Mistake::SubtreesAdded => format!(
            "A solution that gives Blue both subtrees would answer {answer} here. It adds them up to {found}, but \
             Blue cannot pass through x, and gets {largest} at most: not more than half of {n}."
        ),
        Mistake::ValuesAsPlaces => format!(
            "A solution that takes 2x and 2x + 1 for the children of x would answer {answer} here. It counts \
             {left_found}, {right_found} and {parent_found}, but this tree's regions have {left}, {right} and {parent}."
        ),
    }
}

pub(super) fn error(error: ErrorMessage) -> String {
    use ErrorMessage as E;
    match error {
        E::UnknownNode(node) => format!("The tree has no node {node}. Name a node by its value."),
        E::NotANodeValue => "Name a node by its value, which is a 32-bit whole number.".into(),
        E::NoSuchNode(text) => format!("The tree has no node {text}."),
        E::Illegal(IllegalMove::Taken(node, owner)) => {
            format!("{node} is already {owner}'s. Choose an uncoloured node.")
        }
        E::Illegal(IllegalMove::OutOfReach(node, player)) => {
            format!("{node} touches none of {player}'s nodes. Choose a neighbour of one.")
        }
        E::Illegal(IllegalMove::GameOver) => "The game is over. Undo a move or start again.".into(),
        E::MissingOpening => "A game needs x before y, and y before any moves. Add what is missing.".into(),
        E::NoSuchStep(last) => format!("This tree has no such step. Use one from 0 to {last}."),
        E::WrongValue { name, text, advice } => format!("{name} cannot be “{text}”. {}", advise(advice)),
        E::About(name, message) => format!("{name}: {message}"),
        E::At { line, column, message } => format!("Line {line}, column {column}: {message}"),
        E::Misspelt(given, name) => format!("There is no attribute “{given}”. Did you mean {name}?"),
        E::IdleCue => "This cue does nothing. Give it a highlight, or an attribute to set.".into(),
        E::NeedsMode(name, mode) => {
            format!("{name} shows nothing in this mode. Add mode=\"{mode}\" to the cue.")
        }
        E::NotACount => "Give left, right and parent as whole numbers.".into(),
        E::QuestionIsOpen => "An animation would give the answer away. Answer the question first.".into(),
        E::BadItem(index) => format!(
            "Item {index} cannot be a value. Use null, or a whole number from -2147483648 to 2147483647."
        ),
        E::BadSize(most) => format!("Use a whole number of nodes from 1 to {}.", count(most)),
        E::UnreadableFile => "This file could not be read. Choose a text file.".into(),
        E::NoClipboard => "This page may not use the clipboard. Select the text and copy it.".into(),
        E::NothingToAnimate => "There is nothing to animate. Use the mode play or steps, and give x.".into(),
        E::TooLargeToAnimate(most) => {
            format!("Only a tree of up to {most} nodes can be animated. Use a smaller one.")
        }
        E::TooLargeToSearch => "This search is too long to run for a picture. Use a smaller tree.".into(),
    }
}

fn advise(advice: Advice) -> String {
    match advice {
        Advice::OneOf(choices) => format!("Use one of {}.", choices.join(", ")),
        Advice::SomeOf(choices) => format!("Use none, all, or some of {}.", choices.join(", ")),
        Advice::WordsAndNodes(choices) => format!("Use some of {} and node values.", choices.join(", ")),
        Advice::Node => "Use a node's value.".into(),
        Advice::NodeOrNone => "Use a node's value, or none.".into(),
        Advice::Nodes => "Use node values, like 6,2.".into(),
        Advice::WholeNumber => "Use a whole number from 0.".into(),
    }
}
