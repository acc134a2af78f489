//! The list reader: values and gaps, in brackets or bare.

use super::error::{Fault, ParseError};
use super::lexer::{Bracket, Kind, Lexer, Token};
use super::plain;
use super::slots::Slots;

/// One place of a list.
#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Value(i32, Token<'a>),
    Gap,
}

/// Reads the item that begins with the token just taken: `5`, `Some(5)`, `null`, `std::nullopt`, `#`.
/// The lexer moves on only if there is one.
pub(super) fn item<'a>(first: Token<'a>, lexer: &mut Lexer<'a>) -> Option<Item<'a>> {
    let mut ahead = *lexer;
    let mut last = first;
    for _qualifier in 0..2 {
        let mut dotted = ahead;
        if last.kind == Kind::Word && dotted.next().kind == Kind::Dot && dotted.peek().kind == Kind::Word {
            last = dotted.next();
            ahead = dotted;
        }
    }
    let item = match last.kind {
        Kind::Int(value) => Item::Value(value, last),
        Kind::Hash => Item::Gap,
        _ if last.is_gap_word() && !matches!(ahead.peek().kind, Kind::Equals | Kind::Colon) => Item::Gap,
        _ if last.is("some just of valueof int integer") || last.mentions("ptr") => {
            let [open, inner, close] = [ahead.next(), ahead.next(), ahead.next()];
            match [open.kind, inner.kind, close.kind] {
                [Kind::Open(Bracket::Round), Kind::Int(value), Kind::Close(_)] => Item::Value(value, inner),
                _ => return None,
            }
        }
        _ => return None,
    };
    *lexer = ahead;
    Some(item)
}

/// The separators seen since the last item. Doubled ones leave empty slots.
#[derive(Default)]
struct Between {
    commas: usize,
    tabs: usize,
    newlines: usize,
}

impl Between {
    fn empty_slots(&self, in_column: impl FnOnce() -> bool) -> usize {
        let separators = match self {
            Self { commas: 0, newlines: 0, tabs } => *tabs,
            Self { commas: 0, newlines: 2.., .. } if in_column() => self.newlines,
            Self { commas, .. } => *commas,
        };
        separators.saturating_sub(1)
    }
}

/// Reads a list from its opening bracket, or a bare one from its first item, and stops after it.
pub(super) fn read(lexer: &mut Lexer, bracketed: bool, draft: bool) -> Result<Slots, ParseError> {
    let mut slots = Slots::with_room(lexer.text().len() / 2);
    slots.span.start = lexer.peek().start;
    let open = bracketed.then(|| lexer.next());
    let (start, mut in_column) = (*lexer, bracketed.then_some(false));
    // As if a comma stood before the list, so that a comma at its start leaves an empty slot.
    let mut between = Between { commas: 1, ..Between::default() };
    loop {
        let before = *lexer;
        let token = lexer.next();
        match token.kind {
            Kind::Comma | Kind::Semicolon => between.commas += 1,
            Kind::Tab => between.tabs += 1,
            Kind::Newline => between.newlines += 1,
            Kind::Close(shape) if open.is_some_and(|open| open.kind == Kind::Open(shape)) => break,
            Kind::End => match open {
                Some(open) if !draft => return Err(open.unclosed()),
                _ => break,
            },
            _ if opens_comment(token, *lexer) && lexer.skip_comment(token) => {}
            _ => match item(token, lexer) {
                Some(item) => {
                    let in_column = || *in_column.get_or_insert_with(|| is_column(start));
                    slots.push_gaps(std::mem::take(&mut between).empty_slots(in_column));
                    match item {
                        Item::Value(value, token) => slots.push_value(value, token.span())?,
                        Item::Gap => slots.push_gaps(1),
                    }
                    *lexer = lexer.moved_to(plain::read_piece(
                        lexer.text().as_bytes(),
                        lexer.offset(),
                        &mut slots,
                    )?);
                }
                None if !bracketed && ends_bare_list(before) => {
                    *lexer = before;
                    break;
                }
                None => return Err(unexpected(token)),
            },
        }
    }
    // A bare list can end before its first token.
    slots.span.end = lexer.offset().max(slots.span.start);
    Ok(slots)
}

/// Whether a bare list has one value a line, as a spreadsheet's column does. A blank line is then an empty
/// cell. A list that spells its gaps out has no such cells.
fn is_column(mut lexer: Lexer) -> bool {
    loop {
        let token = lexer.next();
        match item(token, &mut lexer) {
            Some(Item::Value(..)) if lexer.peek().ends_line() => {}
            Some(_) => return false,
            None if token.kind == Kind::Newline => {}
            None => return true,
        }
    }
}

/// `#` is a gap, unless it leads the list's lines or words follow it.
fn opens_comment(token: Token, mut after: Lexer) -> bool {
    let leads = token.opens_line && after.leader == Some(Kind::Hash);
    let next = after.next();
    token.kind != Kind::Hash
        || leads
        || (next.kind == Kind::Word && item(next, &mut after).is_none() && !next.is("n x"))
}

/// A bare list ends at a label such as `x =` or `Output:`, or at closing marks. Anything else is an error,
/// so that a typing mistake never cuts a list short.
fn ends_bare_list(mut lexer: Lexer) -> bool {
    let first = lexer.peek();
    let mut token = lexer.next();
    while token.kind == Kind::Mark || (token.kind == Kind::Word && first.opens_line) {
        token = lexer.next();
    }
    match token.kind {
        Kind::Word => matches!(lexer.next_code().kind, Kind::Equals | Kind::Colon),
        Kind::Equals | Kind::Colon => token != first,
        Kind::Dot => lexer.peek().ends_line(),
        _ => token.ends_line() && first.kind == Kind::Mark,
    }
}

fn unexpected(token: Token) -> ParseError {
    match token.kind {
        Kind::BadNumber => token.blame(Fault::NotAValue),
        Kind::Open(_) => Fault::NestedList.at(token.span()),
        Kind::Close(_) => Fault::StrayBracket.at(token.span()),
        Kind::Other if token.opens_line && matches!(token.text, "/" | "\\" | "│" | "├" | "└") => {
            Fault::Drawing.at(token.span())
        }
        _ => token.blame(Fault::NotAnItem),
    }
}
