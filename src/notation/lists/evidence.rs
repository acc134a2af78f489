//! Parses one list, and weighs what it holds and what stands around it.

use super::labels::Labels;
use super::start::{Form, Sample};
use crate::notation::candidate::{Candidate, Content, Role, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::items::Items;
use crate::notation::lexer::Lexer;
use crate::notation::options::Options;
use crate::notation::token::{Bracket, Kind};
use crate::notation::{list, words};
use crate::tree::Tree;

/// Also returns whether the parser reached the list's end.
pub(super) fn weigh(
    first: Cursor,
    form: &Form,
    sample: &Sample,
    labels: &Labels,
    options: Options,
) -> (Candidate, bool) {
    let mut lexer = if let Form::Quoted(end) = *form { first.lexer().until(end) } else { first.lexer() };
    let mut items = Items::with_at_most((lexer.text().len() - first.start).div_ceil(2));
    let parsed = match form {
        Form::Unsupported(error) => Err(error.clone()),
        _ => list::read(&mut lexer, &mut items, options.draft),
    };
    let end = lexer.offset();
    let is_whole = parsed.is_ok();

    let mut values = items.values.len();
    if !is_whole && sample.values > sample.others {
        values = values.max(sample.values);
    }
    let is_varied = sample.is_varied || items.values.iter().any(|&value| !is_filler(value));
    // `Test #2` is prose, although `#` could be a gap and `2` a value.
    let is_empty =
        values + sample.values == 0 || (*form == Form::Bare && items.values.is_empty() && sample.values < 2);
    let last = if is_whole { first.up_to(end) } else { first.last() };
    let other_name = other_name(first, labels, options);
    let role = if is_empty || first.in_result || other_name.is_some() {
        Role::Unrelated
    } else if *form == Form::Bare && !is_whole && values < 2 {
        // The first line of a tree drawn in ASCII art is no list, whatever its caption says.
        Role::Unknown
    } else if is_named(first, labels) {
        Role::Declared
    } else if matches!(form, Form::Bracketed(_)) && is_alone(first, last, is_whole, sample) {
        Role::Alone
    } else {
        Role::Unknown
    };

    let mut notes = Vec::new();
    let span_of = |offset| first.lexer().moved_to(offset).next().span();
    let tree = parsed
        .map_err(|error| first_mistake(first, error))
        .and_then(|()| refuse_operator(first.lexer().moved_to(end)))
        .and_then(|()| items.into_tree(options, options.notation.is_none(), &span_of, &mut notes));

    // Bare numbers from 1 up are as often the line numbers of a listing.
    let is_numbered = *form != Form::Bare && tree.as_ref().is_ok_and(Tree::is_numbered);
    let is_named_or_alone =
        role >= Role::Alone && !matches!(form, Form::Bracketed(Bracket::Round) | Form::Bare);
    let content = match values {
        _ if !is_varied => Content::Trivial,
        3.. if is_numbered => Content::TreeLike,
        2.. if sample.gaps > 0 && sample.others <= 1 => Content::TreeLike,
        3.. => Content::Plausible,
        2 if is_named_or_alone => Content::Plausible,
        1 if is_named_or_alone && is_numbered && role == Role::Declared => Content::Plausible,
        _ => Content::Trivial,
    };
    let mut list = Candidate { notes, ..Candidate::new(tree, first.start..end, content, role) };
    if let Some(name) = other_name {
        list.refuse(name.error(Fault::OtherList));
    } else if first.in_result {
        list.refuse(Fault::Unmarked.at(first.start..end));
    }
    (list, is_whole)
}

/// In `[1,2,3, n = 3` the mistake is the missing bracket, and not the `n`.
fn first_mistake(first: Cursor, error: ParseError) -> ParseError {
    let word = first.up_to(error.span.end);
    let is_label = word.kind == Kind::Word && (word.opens_line || word.next().is_sign());
    if first.is_open() && first.partner().is_none() && is_label { first.unclosed() } else { error }
}

/// The name that says that this list is something other than a tree in level order.
fn other_name<'a>(first: Cursor, labels: &Labels<'a>, options: Options) -> Option<Cursor<'a>> {
    // In `result = check([1,2,3])` the name is not the list's.
    let is_its_own = |name: &Cursor| first.parent().is_none_or(|open| open.start < name.start);
    let is_other = |name: &Cursor| {
        words::names_other_list(name) || (options.notation.is_none() && words::names_other_order(name))
    };
    labels.names().next().filter(is_its_own).filter(is_other)
}

fn is_named(first: Cursor, labels: &Labels) -> bool {
    let word = first.previous();
    let is_built = |name: Cursor| name.call().is_some() && words::is_builder(&name);
    is_built(word)
        || is_built(word.previous())
        || (!first.opens_line && words::names_tree(&word))
        || labels.names().any(|name| words::names_tree(&name))
}

fn is_alone(open: Cursor, last: Cursor, is_whole: bool, sample: &Sample) -> bool {
    let is_stop = |token: &Cursor| matches!(token.kind, Kind::Semicolon | Kind::Comma | Kind::Dot);
    let after = [last.next(), last.next().next(), last.next().next().next()];
    let next = after.into_iter().find(|token| token.opens_line || !is_stop(token));
    let ends_line = next.is_some_and(|next| next.opens_line || next.opens(Bracket::Square));
    // A link in Markdown has no comma, and does not end its line.
    let is_broken_list = (ends_line || sample.has_comma) && !open.opens(Bracket::Round);
    open.opens_line && open.parent().is_none() && if is_whole { ends_line } else { is_broken_list }
}

/// `[1, 2] + [3]`, `[0] * 5` and `[1, 2][::-1]` are other lists than their first brackets hold.
fn refuse_operator(mut after: Lexer) -> Result<(), ParseError> {
    let operator = after.next();
    match (operator.text, after.next().kind) {
        ("+", Kind::Open(Bracket::Square)) | ("*", Kind::Int(_)) | ("[", Kind::Colon | Kind::Dot) => {
            Err(operator.error(Fault::Code))
        }
        _ => Ok(()),
    }
}
