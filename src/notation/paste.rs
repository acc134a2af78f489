//! What a paste is, from its own text alone.

use super::candidate::{Candidate, Content, Role};
use super::error::{Fault, ParseError};
use super::lexer::Lexer;
use super::options::Options;
use super::token::Kind;
use super::{Cases, cases, find_cases, list, readings};

/// What the clipboard holds.
#[derive(Debug)]
pub(crate) enum Paste {
    /// A tree of its own, whole or broken: what `read_cases` gives.
    Tree(Result<Cases, ParseError>),
    /// The printed line `left=3 right=3 parent=4`, and no tree.
    Counts([i32; 3]),
    /// A solution, and no tree.
    Solution,
    /// Something to put in at the caret: a value, one node, a line that extends a tree, plain words.
    Fragment,
}

pub(crate) fn read_paste(text: &str) -> Paste {
    match find_cases(text, Options::default(), None) {
        Ok(found) if is_whole_tree(text, &found[0]) => Paste::Tree(Ok(readings(text, found))),
        Err(error) if error.fault == Fault::OnlySolution => Paste::Solution,
        Err(error) if error.fault != Fault::NoTree => Paste::Tree(Err(error)),
        _ => cases::counts_in(Lexer::new(text)).last().map_or(Paste::Fragment, |&it| Paste::Counts(it)),
    }
}

fn is_whole_tree(text: &str, best: &Candidate) -> bool {
    let mut lexer = Lexer::new(text);
    let first = lexer.next_code();
    // No tree begins with a separator or a gap.
    let is_gap = matches!(list::item(first, &mut lexer), Some(list::Item::Gap)) && first.kind != Kind::Hash;
    if first.kind == Kind::Comma || (is_gap && first.start == best.span.start) {
        return false;
    }
    if best.tree.as_ref().is_err_and(|error| matches!(error.fault, Fault::Undefined(_))) {
        return false;
    }
    let opens_with_list = first.is_open() && first.start == best.span.start;
    opens_with_list
        || best.role >= Role::Alone
        || (best.role == Role::Unknown && best.content > Content::Trivial)
}
