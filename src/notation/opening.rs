//! Whether a list opens at a bracket or a line, judged by its first few tokens.

use super::candidate::is_filler;
use super::context::Context;
use super::error::{Fault, ParseError};
use super::lexer::Lexer;
use super::list::{self, Item};
use super::token::{Bracket, Kind, Token};
use super::words;

const SAMPLE: usize = 24;

/// What the start of a list holds.
#[derive(Default)]
pub(super) struct Sample {
    pub values: usize,
    pub gaps: usize,
    /// Tokens that are neither items nor separators.
    pub others: usize,
    /// Some value is not one that counters start with.
    pub is_varied: bool,
    /// It has a comma, or closes at a line's end, as a link in Markdown does not.
    pub is_punctuated: bool,
}

impl Sample {
    fn items(&self) -> usize {
        self.values + self.gaps
    }

    fn count(&mut self, item: Item) {
        match item {
            Item::Value(value, _) => {
                self.values += 1;
                self.is_varied |= !is_filler(value);
            }
            Item::Gap => self.gaps += 1,
        }
    }
}

#[derive(PartialEq)]
pub(super) enum Form {
    Bracketed(Bracket),
    /// An index, a range or a problem's number, unless a matching n follows: `a[1]`, `[1, n]`, `[1145] Title`.
    Lookalike,
    Bare,
    /// A bare list that ends at this offset, with its closing quote.
    Quoted(usize),
    /// Recognisably a tree, in a form that is not supported.
    Refused(ParseError),
}

pub(super) struct Opening {
    pub form: Form,
    pub sample: Sample,
}

/// The list that this bracket opens, if any. The lexer stands after the bracket.
pub(super) fn bracketed(
    open: Token,
    bracket: Bracket,
    mut lexer: Lexer,
    context: &Context,
) -> Option<Opening> {
    let mut sample = Sample::default();
    let (mut first, mut last) = (None, Token::NOTHING);
    let (mut has_comma, mut has_hash, mut is_closed) = (false, false, false);
    for _ in 0..SAMPLE {
        let token = lexer.next();
        match (token.kind, list::item(token, &mut lexer)) {
            (Kind::Newline | Kind::Tab, _) => continue,
            (Kind::Hash | Kind::Slashes | Kind::BlockComment, _) if !lexer.may_be_gap(token) => {
                // Should this be no list, that `#` opens a comment, and this one is only a part of it.
                if has_hash {
                    break;
                }
                lexer.skip_comment(token);
                continue;
            }
            (Kind::Close(_) | Kind::End, _) => {
                is_closed = true;
                break;
            }
            (Kind::Open(_), _) if first.is_none() => return None,
            (Kind::Open(_), _) => break,
            // A block of code, or a record.
            (Kind::Equals | Kind::Colon, _) if bracket == Bracket::Curly && first != Some(true) => {
                return None;
            }
            (Kind::Comma, _) => has_comma = true,
            (_, Some(item)) => sample.count(item),
            (_, None) => sample.others += 1,
        }
        first.get_or_insert(
            sample.values == 1 || (token.kind == Kind::BadNumber && bracket != Bracket::Round),
        );
        last = token;
        has_hash |= token.kind == Kind::Hash;
    }

    let [previous, _] = context.previous;
    let opens_with_value = first == Some(true);
    let is_single = is_closed && !has_comma && sample.items() + sample.others <= 1;
    let is_list = match bracket {
        Bracket::Square => opens_with_value || has_comma || is_single || sample.items() > sample.others,
        Bracket::Curly => {
            opens_with_value || first.is_none() || (has_comma && sample.items() > sample.others)
        }
        Bracket::Round if is_single => {
            opens_with_value
                && (words::makes_list(previous) || context.starts_line || previous.kind == Kind::Equals)
        }
        Bracket::Round => opens_with_value && (has_comma || sample.others == 0),
    };
    if !is_list {
        return None;
    }
    let next = lexer.peek();
    sample.is_punctuated = has_comma || (is_closed && next.ends_line());
    let is_glued = !context.starts_line && previous.span().end == open.start;
    let is_index = bracket == Bracket::Square
        && is_single
        && is_glued
        && matches!(previous.kind, Kind::Word | Kind::Close(_));
    let is_title = is_single
        && last.kind != Kind::Int(1)
        && (next.kind == Kind::Word || (matches!(next.kind, Kind::Open(_)) && next.start == lexer.offset()))
        && !next.is(&["n", "x"])
        && context.targets().next().is_none()
        && !words::is_tree_name(previous);
    let is_range = sample.items() == 2 && last.text == "n" && !(context.starts_line && next.ends_line());
    let form = if is_index || is_title || is_range {
        Form::Lookalike
    } else if bracket == Bracket::Round && is_glued && previous.mentions(&["range"]) {
        Form::Refused(previous.blame(Fault::Call))
    } else {
        Form::Bracketed(bracket)
    };
    Some(Opening { form, sample })
}

/// The list without brackets that starts here, if items are at least as common in its line as other things.
pub(super) fn bare(start: Lexer, context: &Context, in_comment: bool) -> Option<Opening> {
    let sample = sample_line(start)?;
    let mut lexer = start;
    let [first, second, third] = [(); 3].map(|()| lexer.next());
    let is_labelled = context.previous[0].is_sign();
    let is_value = is_labelled && !context.starts_line && !context.targets().any(words::is_tree_name);
    // `count = 0`, `Problem #1145` and `best = None, 0`.
    let is_lone = sample.items() == 1 && (is_value || in_comment) && !item_follows(start);
    if is_lone || (is_labelled && opens_with_gap(start)) {
        return None;
    }
    let form = match (first.kind, second.kind) {
        (Kind::Int(_), Kind::Open(Bracket::Round)) if third.kind != Kind::Word => {
            Form::Refused(Fault::BracketString.at(second.span()))
        }
        _ => Form::Bare,
    };
    Some(Opening { form, sample })
}

fn opens_with_gap(mut lexer: Lexer) -> bool {
    matches!(list::item(lexer.next(), &mut lexer), Some(Item::Gap))
}

fn item_follows(mut lexer: Lexer) -> bool {
    let is_filler =
        |token: &Token| matches!(token.kind, Kind::Newline | Kind::Comma | Kind::Semicolon | Kind::Tab);
    lexer.next();
    let next = std::iter::repeat_with(|| lexer.next()).find(|token| !is_filler(token));
    next.is_some_and(|next| next.kind != Kind::Hash && list::item(next, &mut lexer).is_some())
}

/// The list that fills the string whose first token this is, as in `data = "1,2,null,3";`.
pub(super) fn quoted(first: Token, start: Lexer) -> Option<Opening> {
    let (before, rest) = start.text().split_at(first.start);
    let quote = before.chars().next_back().filter(|quote| matches!(quote, '"' | '\''))?;
    let inside = &rest[..rest.find([quote, '\n', '\r'])?];
    // A string that ends with a separator goes on in the next one.
    if !rest[inside.len()..].starts_with(quote) || inside.ends_with([',', ' ']) {
        return None;
    }
    let end = first.start + inside.len() + 1;
    let sample = sample_line(start.until(end)).filter(|sample| sample.items() > 1)?;
    Some(Opening { form: Form::Quoted(end), sample })
}

fn sample_line(mut lexer: Lexer) -> Option<Sample> {
    const PROSE: usize = 3;
    let mut sample = Sample::default();
    let mut leading = 0;
    for _ in 0..SAMPLE / 2 {
        let token = lexer.next();
        match (list::item(token, &mut lexer), token.kind) {
            (_, Kind::Hash | Kind::Slashes | Kind::BlockComment) if !lexer.may_be_gap(token) => {
                break;
            }
            (Some(item), _) => {
                sample.count(item);
                leading += usize::from(sample.others == 0);
            }
            // Counted, so that the reader gets to say what is wrong with it.
            (_, Kind::BadNumber) if lexer.peek().kind == Kind::Comma => sample.values += 1,
            (_, Kind::Comma | Kind::Semicolon | Kind::Tab | Kind::Mark) => {}
            (_, Kind::Newline | Kind::End) => break,
            // A label or a bracket: if a list comes, it comes after this.
            (_, Kind::Colon | Kind::Equals | Kind::Open(_)) if leading == 0 => return None,
            (_, Kind::Colon | Kind::Equals) => {
                sample.others = sample.others.saturating_sub(1);
                break;
            }
            (_, Kind::Open(_)) => break,
            _ if sample.items() == 0 && sample.others + 1 == PROSE => return None,
            _ => sample.others += 1,
        }
    }
    let is_list = sample.items() > sample.others || (sample.items() == sample.others && leading > 0);
    (sample.values > 0 && is_list).then_some(sample)
}
