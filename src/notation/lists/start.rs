//! Recognises the start of a list from its first few tokens.

use super::labels::Labels;
use crate::notation::candidate::is_filler;
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::list::{self, Item, item_at};
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

#[derive(PartialEq)]
pub(super) enum Form {
    Bracketed(Bracket),
    /// An index, a range or a problem's number, unless a matching n follows: `a[1]`, `[1, n]`, `[1145] Title`.
    Lookalike,
    Bare,
    /// A bare list that fills a string, which ends at this offset.
    Quoted(usize),
    /// Recognisably a tree, in a form that is not supported.
    Unsupported(ParseError),
}

/// What the first tokens of a list are. Unlike the parser, the count goes on past a mistake.
#[derive(Default)]
pub(super) struct Sample {
    pub values: usize,
    pub gaps: usize,
    /// Tokens that are neither items nor separators, and how many of them come before the first item.
    pub others: usize,
    leading_others: usize,
    /// Some value is not one that counters start with.
    pub is_varied: bool,
    pub has_comma: bool,
}

impl Sample {
    /// Counts up to the next opening bracket or the token that `stops` it, which it also returns.
    fn take<'a>(mut token: Cursor<'a>, most: usize, stops: impl Fn(Cursor) -> bool) -> (Self, Cursor<'a>) {
        let mut sample = Self::default();
        for _ in 0..most {
            if token.is_open() || token.kind == Kind::End || stops(token) {
                break;
            }
            let mut after = token.lexer_after();
            match (list::item(*token, &mut after), token.kind) {
                (Some(Item::Value(value, _)), _) => {
                    sample.values += 1;
                    sample.is_varied |= !is_filler(value);
                }
                (Some(Item::Gap), _) => sample.gaps += 1,
                // Counted, so that the parser gets to say what is wrong with it.
                (_, Kind::BadNumber) if token.next().kind == Kind::Comma => sample.values += 1,
                (_, Kind::Comma) => sample.has_comma = true,
                (_, Kind::Semicolon) => {}
                _ => {
                    sample.others += 1;
                    sample.leading_others += usize::from(sample.items() == 0);
                }
            }
            token = token.up_to(after.offset()).next();
        }
        (sample, token)
    }

    fn items(&self) -> usize {
        self.values + self.gaps
    }
}

/// The list that starts at this token, if any.
pub(super) fn find(first: Cursor, labels: &Labels, in_comment: bool) -> Option<(Form, Sample)> {
    if let Kind::Open(bracket) = first.kind {
        return bracketed(first, bracket, labels);
    }
    // A list without brackets starts a line or follows a label.
    let sign = first.previous();
    if !sign.is_sign() {
        return if first.opens_line { bare(first, labels, in_comment) } else { None };
    }
    // `n = 3` and `a, b = 1, 2` are no lists.
    let name = sign.previous();
    let is_tuple = name.previous().kind == Kind::Comma && name.previous().previous().kind == Kind::Word;
    if name.is(&["n", "x"]) || (is_tuple && sign.kind == Kind::Equals) {
        return None;
    }
    quoted(first).or_else(|| bare(first, labels, in_comment))
}

fn bracketed(open: Cursor, bracket: Bracket, labels: &Labels) -> Option<(Form, Sample)> {
    const SAMPLE: usize = 24;
    let previous = open.previous();
    let first = open.next();
    let opens_with_value = matches!(item_at(first), Some(Item::Value(..)))
        || (first.kind == Kind::BadNumber && bracket != Bracket::Round);
    let marks_record = |token: Cursor| token.is_sign() && bracket == Bracket::Curly && !opens_with_value;
    let (sample, stop) = Sample::take(first, SAMPLE, |token| token.is_close() || marks_record(token));
    let is_closed = stop.is_close() || stop.kind == Kind::End;
    let is_single = is_closed && !sample.has_comma && sample.items() + sample.others <= 1;
    let is_mostly_items = sample.items() > sample.others;
    let takes_items = words::makes_list(&previous) || words::is_builder(&previous);
    let is_range_call = open.touches_previous()
        && previous.mentions(&["range"])
        && labels.names().any(|name| words::names_tree(&name));
    let is_other_call =
        previous.call().is_some() && !takes_items && !is_range_call && !words::names_tree(&previous);
    let is_tuple = takes_items || open.opens_line || previous.kind == Kind::Equals;
    let is_empty = first.start == stop.start;
    let is_list = match bracket {
        _ if first.is_open() || marks_record(stop) => false,
        Bracket::Square => opens_with_value || sample.has_comma || is_single || is_mostly_items,
        Bracket::Curly => opens_with_value || is_empty || (sample.has_comma && is_mostly_items),
        Bracket::Round if is_other_call => false,
        Bracket::Round if is_single => opens_with_value && is_tuple,
        Bracket::Round => opens_with_value && (sample.has_comma || sample.others == 0),
    };

    let last = stop.previous();
    let next = stop.next();
    let follows_term = open.touches_previous() && (previous.kind == Kind::Word || previous.is_close());
    let is_index = is_single && bracket == Bracket::Square && follows_term;
    let precedes_text =
        (next.kind == Kind::Word && !next.opens_line) || (next.is_open() && next.touches_previous());
    let is_named = next.is(&["n", "x"]) || labels.names().next().is_some() || words::is_tree_name(&previous);
    let is_title = is_single && last.kind != Kind::Int(1) && precedes_text && !is_named;
    let is_range =
        stop.is_close() && sample.items() == 2 && last.text == "n" && !(open.opens_line && next.opens_line);
    let form = if is_index || is_title || is_range {
        Form::Lookalike
    } else if bracket == Bracket::Round && is_range_call {
        Form::Unsupported(previous.error(Fault::Call))
    } else {
        Form::Bracketed(bracket)
    };
    is_list.then_some((form, sample))
}

/// The list that fills the string whose first token this is, as in `data = "1,2,null,3";`.
fn quoted(first: Cursor) -> Option<(Form, Sample)> {
    let (before, rest) = first.lexer().text().split_at(first.start);
    let quote = before.chars().next_back().filter(|quote| matches!(quote, '"' | '\''))?;
    let inside = &rest[..rest.find([quote, '\n', '\r'])?];
    // A string that ends with a separator goes on in the next one.
    if !rest[inside.len()..].starts_with(quote) || inside.ends_with([',', ' ']) {
        return None;
    }
    let end = first.start + inside.len() + 1;
    Some((Form::Quoted(end), sample_line(first, end).filter(|sample| sample.items() > 1)?))
}

fn bare(first: Cursor, labels: &Labels, in_comment: bool) -> Option<(Form, Sample)> {
    if first.parent().is_some() {
        return None;
    }
    let sample = sample_line(first, usize::MAX)?;
    let is_labelled = first.previous().is_sign();
    let is_value = is_labelled && !first.opens_line && !labels.names().any(|name| words::is_tree_name(&name));
    let second = first.next().siblings(2).find(|token| !matches!(token.kind, Kind::Comma | Kind::Semicolon));
    // `count = 0`, `Problem #1145` and `best = None, 0`.
    let is_lone = sample.items() == 1 && (is_value || in_comment) && second.and_then(item_at).is_none();
    if is_lone || (is_labelled && first.is_gap_word()) {
        return None;
    }
    let open = first.next();
    let has_subtree = first.int().is_some() && open.opens(Bracket::Round) && !open.opens_line;
    let unsupported =
        (has_subtree && open.next().kind != Kind::Word).then(|| Fault::BracketString.at(open.span()));
    Some((unsupported.map_or(Form::Bare, Form::Unsupported), sample))
}

/// The sample of a line, up to `end`, if items are at least as common in it as other things.
fn sample_line(first: Cursor, end: usize) -> Option<Sample> {
    const SAMPLE: usize = 12;
    const PROSE: usize = 3;
    let is_past = |token: Cursor| token.start >= end || (token.opens_line && token.start > first.start);
    let (mut sample, stop) = Sample::take(first, SAMPLE, |token| is_past(token) || token.is_sign());
    let opens_with_item = sample.leading_others == 0;
    if !is_past(stop) && (stop.is_sign() || stop.is_open()) {
        // A label or a bracket: if a list comes, it comes after this.
        if !opens_with_item {
            return None;
        }
        sample.others = sample.others.saturating_sub(usize::from(stop.is_sign()));
    }
    let is_mostly_items = sample.items() + usize::from(opens_with_item) > sample.others;
    (sample.values > 0 && is_mostly_items && sample.leading_others < PROSE).then_some(sample)
}
