//! Parses a list, and weighs what it holds and what stands around it.

use super::list_start::{Form, Sample};
use super::scope::Scope;
use crate::notation::candidate::{Candidate, Content, Role, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::items::Items;
use crate::notation::lexer::Lexer;
use crate::notation::options::Options;
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::{list, words};
use crate::tree::Tree;

/// Parses a list and weighs it. Also returns whether the parser reached the list's end.
pub(super) fn read(
    first: Cursor,
    form: &Form,
    sample: &Sample,
    scope: &Scope,
    is_passed: bool,
    options: Options,
) -> (Candidate, bool) {
    let mut lexer = if let Form::Quoted(end) = *form { first.lexer().until(end) } else { first.lexer() };
    let mut items = Items::with_at_most((lexer.text().len() - first.start).div_ceil(2));
    let parsed = match form {
        Form::Unsupported(error) => Err(error.clone()),
        _ => list::read(&mut lexer, &mut items, first.is_open(), options.draft),
    };
    let (end, is_whole) = (lexer.offset(), parsed.is_ok());

    let values_in_broken_list = if !is_whole && sample.values > sample.others { sample.values } else { 0 };
    let values = items.values().len().max(values_in_broken_list);
    let is_varied = sample.is_varied || items.values().iter().any(|&value| !is_filler(value));
    // `Test #2` is prose, although `#` could be a gap and `2` a value.
    let is_empty = values + sample.values == 0
        || (*form == Form::Bare && items.values().is_empty() && sample.values < 2);
    let last = if is_whole { first.up_to(end) } else { first.last() };
    let role = if is_empty || first.in_result {
        Role::Unrelated
    } else if *form == Form::Bare && !is_whole && values < 2 {
        // The first line of a tree drawn in ASCII art is no list, whatever its caption says.
        Role::Unknown
    } else if is_passed || is_named(first, scope) {
        Role::Declared
    } else if matches!(form, Form::Bracketed(_)) && is_alone(first, last, is_whole, sample) {
        Role::Alone
    } else {
        Role::Unknown
    };

    let mut notes = Vec::new();
    let span_of = |offset| first.lexer().moved_to(offset).next().span();
    let tree = parsed
        .and_then(|()| refuse_operator(first.lexer().moved_to(end)))
        .and_then(|()| items.into_tree(options, options.notation.is_none(), span_of, &mut notes));

    let is_call =
        first.previous().call().is_some() && !words::makes_list(&first.previous()) && role == Role::Unknown;
    // Bare numbers from 1 up are as often the line numbers of a listing.
    let is_numbered = *form != Form::Bare && tree.as_ref().is_ok_and(Tree::is_numbered);
    let is_named_or_alone =
        role >= Role::Alone && !matches!(form, Form::Bracketed(Bracket::Round) | Form::Bare);
    let content = match values {
        _ if is_call || !is_varied => Content::Trivial,
        3.. if is_numbered => Content::TreeLike,
        2.. if sample.gaps > 0 && sample.others <= 1 => Content::TreeLike,
        3.. => Content::Plausible,
        2 if is_named_or_alone => Content::Plausible,
        1 if is_named_or_alone && is_numbered && role == Role::Declared => Content::Plausible,
        _ => Content::Trivial,
    };
    (Candidate { notes, ..Candidate::new(tree, first.start..end, content, role) }, is_whole)
}

fn is_named(first: Cursor, scope: &Scope) -> bool {
    let word = first.previous();
    let is_call = |name: Cursor, is_wanted: fn(&Token) -> bool| name.call().is_some() && is_wanted(&name);
    // The second is for a call that is never closed, which the evaluator has no frame for.
    let is_taken = is_call(word, words::is_builder) || is_call(word.previous(), words::takes_tree);
    is_taken
        || scope.targets().any(|name| words::names_tree(&name))
        || (words::names_tree(&word) && !first.opens_line)
}

fn is_alone(open: Cursor, last: Cursor, is_whole: bool, sample: &Sample) -> bool {
    let is_punctuation =
        |token: &Cursor| !token.opens_line && matches!(token.kind, Kind::Semicolon | Kind::Comma | Kind::Dot);
    let next = std::iter::successors(Some(last.next()), |token| Some(token.next()))
        .take(3)
        .find(|token| !is_punctuation(token));
    let ends_line = next.is_some_and(|next| next.opens_line || next.kind == Kind::Open(Bracket::Square));
    // A link in Markdown has no comma, and does not end its line.
    let looks_alone = if is_whole {
        ends_line
    } else {
        (ends_line || sample.has_comma) && open.kind != Kind::Open(Bracket::Round)
    };
    open.opens_line && open.parent().is_none() && looks_alone
}

/// `[1, 2] + [3]`, `[0] * 5` and `[1, 2][::-1]` are other lists than their first brackets hold.
fn refuse_operator(mut after: Lexer) -> Result<(), ParseError> {
    let [operator, operand] = [after.next(), after.next()];
    match (operator.text, operand.kind) {
        ("+", Kind::Open(Bracket::Square)) | ("*", Kind::Int(_)) | ("[", Kind::Colon | Kind::Dot) => {
            Err(Fault::Changed.at(operator.span()))
        }
        _ => Ok(()),
    }
}
