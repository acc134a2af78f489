//! Reads a list where one opens, and weighs what it holds and what stands around it.

use super::candidate::{Candidate, Content, Role, is_filler};
use super::context::Context;
use super::error::{Fault, ParseError};
use super::items::Items;
use super::lexer::Lexer;
use super::list;
use super::opening::{Form, Opening, Sample};
use super::options::Options;
use super::token::{Bracket, Kind};
use super::words;
use crate::tree::Tree;

pub(super) struct Sighting<'a> {
    pub candidate: Candidate,
    /// The text after the list, or if it is broken, after its last item.
    pub after: Result<Lexer<'a>, Lexer<'a>>,
}

pub(super) fn read<'a>(
    opening: &Opening,
    start: Lexer<'a>,
    context: &Context,
    options: Options,
) -> Sighting<'a> {
    let Opening { form, sample } = opening;
    let mut lexer = if let Form::Quoted(end) = *form { start.until(end) } else { start };
    let mut items = Items::with_at_most((lexer.text().len() - start.offset()).div_ceil(2));
    let outcome = match form {
        Form::Refused(error) => Err(error.clone()),
        _ => list::read(
            &mut lexer,
            &mut items,
            matches!(form, Form::Bracketed(_) | Form::Lookalike),
            options.draft,
        ),
    };
    let first = start.peek().start;
    let places = context.at(first)..context.at(lexer.offset().max(first));
    let stop = match *form {
        Form::Quoted(end) => start.moved_to(end),
        _ => lexer,
    };
    let after = if outcome.is_ok() { Ok(stop) } else { Err(stop) };

    // A broken list is judged by its sample too, which looks past the mistake.
    let sampled = if sample.values > sample.others { sample.values } else { 0 };
    let values = if outcome.is_ok() { items.values().len() } else { items.values().len().max(sampled) };
    let is_varied = sample.is_varied || items.values().iter().any(|&value| !is_filler(value));
    // `Test #2` is a line of prose, though its sample has a gap and a value.
    let is_idle = values + sample.values == 0
        || (*form == Form::Bare && items.values().is_empty() && sample.values < 2);
    // The top of a drawing is no list, whatever its caption says.
    let most = if is_idle {
        Role::Aside
    } else if *form == Form::Bare && outcome.is_err() && values < 2 {
        Role::Unknown
    } else {
        Role::Declared
    };
    let role = role(opening, after, context).min(most);

    let mut notes = Vec::new();
    let span_of = |offset| start.moved_to(offset).next().span();
    let tree = outcome
        .and_then(|()| refuse_operator(stop))
        .and_then(|()| items.into_tree(options, options.notation.is_none(), span_of, &mut notes));
    let content = if is_varied {
        content(form, sample, values, tree.as_ref().ok(), role, context)
    } else {
        Content::Slight
    };
    Sighting { candidate: Candidate { notes, ..Candidate::new(tree, places, content, role) }, after }
}

fn role(opening: &Opening, after: Result<Lexer, Lexer>, context: &Context) -> Role {
    let Opening { form, sample } = opening;
    let [previous, _] = context.previous;
    let is_bracketed = matches!(form, Form::Bracketed(_));
    let is_named =
        context.targets().any(words::names_tree) || (words::names_tree(previous) && !context.starts_line);
    let own_callee =
        Some(previous).filter(|_| *form == Form::Bracketed(Bracket::Round) && !context.starts_line);
    let is_passed = context
        .callees()
        .chain(own_callee)
        .any(|callee| words::is_builder(callee) || words::is_solver(callee));
    let is_last_in_line = || {
        let Ok(mut lexer) = after else {
            return sample.is_punctuated && *form != Form::Bracketed(Bracket::Round);
        };
        let mut rest = (0..4).map(|_| lexer.next());
        rest.find(|token| !matches!(token.kind, Kind::Mark | Kind::Semicolon | Kind::Comma | Kind::Dot))
            .is_some_and(|token| {
                token.ends_line()
                    || matches!(token.kind, Kind::Hash | Kind::Slashes | Kind::Open(Bracket::Square))
            })
    };
    if context.is_in_result() {
        Role::Aside
    } else if is_named || is_passed {
        Role::Declared
    } else if is_bracketed && context.starts_line && !context.is_nested() && is_last_in_line() {
        Role::Alone
    } else {
        Role::Unknown
    }
}

fn content(
    form: &Form,
    sample: &Sample,
    values: usize,
    tree: Option<&Tree>,
    role: Role,
    context: &Context,
) -> Content {
    let [previous, _] = context.previous;
    let is_round = *form == Form::Bracketed(Bracket::Round);
    if is_round
        && previous.kind == Kind::Word
        && !context.starts_line
        && !words::makes_list(previous)
        && role == Role::Unknown
    {
        return Content::Slight;
    }
    // Bare numbers from 1 up are as often the line numbers of a listing.
    let is_numbered =
        *form != Form::Bare && tree.is_some_and(|tree| tree.value_range() == (1..=tree.size() as i32));
    let is_marked = role >= Role::Alone && !is_round && *form != Form::Bare;
    match values {
        3.. if is_numbered => Content::Telling,
        2.. if sample.gaps > 0 && sample.others <= 1 => Content::Telling,
        3.. => Content::Plausible,
        2 if is_marked => Content::Plausible,
        1 if is_marked && is_numbered && role == Role::Declared => Content::Plausible,
        _ => Content::Slight,
    }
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
