//! Code that would have changed a tree or a list after it was written out, had it run.

use super::path::Path;
use crate::notation::context::Context;
use crate::notation::lexer::Lexer;
use crate::notation::list;
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::words;

/// How many tokens of a call or an assignment are looked through.
const NEAR: usize = 4;

/// The function or method that changes what the path holds.
///
/// Solutions put nodes into queues and sets, so a name such as `push` is believed only of the tree's own methods,
/// and of functions that take more than the tree.
pub(super) fn call<'a>(path: &Path<'a>, after: Lexer, context: &Context<'a>) -> Option<Token<'a>> {
    let callee =
        context.frames.last().filter(|frame| frame.bracket == Bracket::Round).map(|frame| frame.callee);
    let is_node = path.is_whole() || path.names_child();
    match after.peek_code().kind {
        Kind::Open(Bracket::Round) => Some(path.last).filter(|&method| {
            let gives_child = method.mentions(&["left", "right"]) && value_follows(after);
            // A builder pops values too, but keeps them.
            let is_dropped = method.is(&["pop"]) && path.first.opens_line;
            method != path.first
                && (words::rearranges(method) || words::changes_tree(method) || is_dropped || gives_child)
        }),
        _ if context.previous[0].text == "del" && path.variable != path.last.text => {
            Some(context.previous[0])
        }
        Kind::Comma => callee.filter(|&callee| {
            words::rearranges(callee) || words::changes_tree(callee) || (is_node && side_follows(after))
        }),
        Kind::Close(_) => callee.filter(|&callee| words::rearranges(callee)),
        _ => None,
    }
}

/// `list.append(4)`, `list[2] = 4`, `list += [4]` or `root.left = Node(4)`: a change by a value that is written
/// out, or one of order. A builder's changes have neither.
pub(in crate::notation) fn is_of_list<'a>(path: &Path<'a>, mut after: Lexer, context: &Context<'a>) -> bool {
    if let Some(callee) = call(path, after, context) {
        let is_method = callee == path.last;
        return !words::changes_tree(callee)
            || (value_follows(after) && (is_method || !is_bookkeeping(after)));
    }
    let next = after.next();
    match next.kind {
        // `root.left = root.right`.
        Kind::Equals if path.names_child() && after.peek().text == path.first.text => true,
        Kind::Equals => (path.is_element() || path.names_child()) && value_follows(after),
        _ => next.text == "+" && after.eat(Kind::Equals) && value_follows(after),
    }
}

/// `parents.set(root, null)` and `queue.push(root, 0)` only note where a solution's walk begins.
fn is_bookkeeping(mut after: Lexer) -> bool {
    after.eat(Kind::Comma);
    let value = after.next();
    value.is_gap_word() || matches!(value.kind, Kind::Int(..=1))
}

fn value_follows(mut lexer: Lexer) -> bool {
    std::iter::repeat_with(|| (lexer.next(), lexer))
        .take(NEAR + 1)
        .take_while(|(token, _)| !matches!(token.kind, Kind::Close(_) | Kind::Semicolon | Kind::Hash))
        .any(|(token, mut after)| list::item(token, &mut after).is_some() && !token.is(&["n"]))
}

/// Whether the next arguments name a side, as `"left"`, `'R'` and `Side.LEFT` do and the variable `left` does not.
fn side_follows(mut lexer: Lexer) -> bool {
    let text = lexer.text();
    (0..NEAR).map(|_| lexer.next()).take_while(|token| !matches!(token.kind, Kind::Close(_))).any(|token| {
        matches!(token.text, "LEFT" | "RIGHT")
            || (token.is(&["left", "right", "l", "r"]) && text[..token.start].ends_with(['"', '\'']))
    })
}
