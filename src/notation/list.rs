//! Parses the items of a list, in brackets or bare. It reads the text itself, since spacing matters in a list.

use super::error::{Fault, ParseError};
use super::groups::Cursor;
use super::items::Items;
use super::lexer::Lexer;
use super::plain;
use super::token::{Bracket, Kind, Token};
use super::words;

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
        let is_name = last.kind == Kind::Word && !last.is_gap_word();
        if is_name && dotted.next().kind == Kind::Dot && dotted.peek().kind == Kind::Word {
            last = dotted.next();
            ahead = dotted;
        }
    }
    let item = match last.kind {
        Kind::Int(value) => Item::Value(value, last),
        Kind::Hash => Item::Gap,
        _ if last.is_gap_word() && !ahead.peek().is_sign() => Item::Gap,
        _ if last.is(&["some", "optional", "just", "of", "valueof", "int", "integer"])
            || last.mentions(&["ptr"]) =>
        {
            let open = ahead.next();
            let inner = ahead.next();
            if !open.opens(Bracket::Round) || !ahead.next().is_close() {
                return None;
            }
            Item::Value(inner.int()?, inner)
        }
        _ => return None,
    };
    *lexer = ahead;
    Some(item)
}

/// The item that begins with a live token.
pub(super) fn item_at(token: Cursor<'_>) -> Option<Item<'_>> {
    item(*token, &mut token.lexer_after())
}

/// Moves from the end of an item past the items that follow it.
pub(super) fn skip(mut lexer: Lexer, is_bracketed: bool) -> Lexer {
    /// Separators alone are not worth looking through to the end of a long text.
    const LONGEST_SEPARATION: usize = 1 << 16;
    loop {
        lexer = lexer.moved_to(plain::skip(lexer.text().as_bytes(), lexer.offset(), is_bracketed));
        let mut ahead = lexer;
        let mut token = ahead.next();
        let limit = lexer.offset() + LONGEST_SEPARATION;
        while matches!(token.kind, Kind::Comma | Kind::Semicolon | Kind::Tab | Kind::Newline)
            && token.start < limit
        {
            token = ahead.next();
        }
        if (token.kind == Kind::Hash && !ahead.may_be_gap(token)) || item(token, &mut ahead).is_none() {
            return lexer;
        }
        lexer = ahead;
    }
}

/// The separators seen since the last item. Doubled ones leave empty slots.
#[derive(Default)]
struct Separators<'a> {
    commas: usize,
    tabs: usize,
    newlines: usize,
    tag: Option<Token<'a>>,
}

impl Separators<'_> {
    /// A tag that does more than format may stand for an item, or change one.
    fn refuse_tag(&self) -> Result<(), ParseError> {
        self.tag.map_or(Ok(()), |tag| Err(tag.error(Fault::NotAnItem)))
    }

    fn empty_slots(&self, in_column: impl FnOnce() -> bool) -> usize {
        let count = match self {
            Self { commas: 0, newlines: 0, tabs, .. } => *tabs,
            Self { commas: 0, newlines: 2.., .. } if in_column() => self.newlines,
            Self { commas, .. } => *commas,
        };
        count.saturating_sub(1)
    }
}

/// Reads a list from its opening bracket, or a bare one from its first item. Fault or not, the lexer stops
/// after the last item or bracket that belongs to the list.
pub(super) fn read(lexer: &mut Lexer, items: &mut Items, draft: bool) -> Result<(), ParseError> {
    let first = lexer.peek().start;
    let bracketed = lexer.peek().is_open();
    items.span = first..first;
    let open = bracketed.then(|| lexer.next());
    let start = *lexer;
    let mut in_column = bracketed.then_some(false);
    // As if a comma stood before the list, so that a comma at its start leaves an empty slot.
    let mut separators = Separators { commas: 1, ..Separators::default() };
    let mut ahead = *lexer;
    loop {
        let before = ahead;
        let token = ahead.next_or_tag();
        match token.kind {
            Kind::Comma | Kind::Semicolon => separators.commas += 1,
            Kind::Tab => separators.tabs += 1,
            Kind::Newline => separators.newlines += 1,
            Kind::Tag if token.start < first => {}
            Kind::Tag => separators.tag = separators.tag.or(Some(token)),
            Kind::Close(shape) if open.is_some_and(|open| open.opens(shape)) => {
                separators.refuse_tag()?;
                *lexer = ahead;
                break;
            }
            Kind::End => match open {
                Some(open) if !draft => return Err(open.unclosed()),
                _ => break,
            },
            // `3,#ull,5` would otherwise end silently at a comment, since it has no closing bracket to miss.
            Kind::Hash if !bracketed && is_inside_word(token, before, ahead) => {
                return Err(unexpected(token));
            }
            _ if !ahead.may_be_gap(token) && ahead.skip_comment(token) => {}
            _ => match item(token, &mut ahead) {
                // `null-2` is no two items.
                Some(_) if lexer.offset() > start.offset() && token.start == lexer.offset() => {
                    return Err(unexpected(token));
                }
                Some(item) => {
                    separators.refuse_tag()?;
                    let in_column = || *in_column.get_or_insert_with(|| is_column(start));
                    items.push_gaps(std::mem::take(&mut separators).empty_slots(in_column));
                    let run = push_run(item, ahead, items);
                    ahead = ahead.moved_to(*run.as_ref().unwrap_or_else(|full| &full.span.end));
                    *lexer = ahead;
                    run?;
                }
                None if !bracketed && ends_bare_list(before, &separators) => break,
                None => return Err(unexpected(token)),
            },
        }
    }
    // A bare list can end before its first token.
    items.span.end = lexer.offset().max(first);
    Ok(())
}

/// Adds an item and the plainly spelt ones after it. Returns where the last ends.
fn push_run(item: Item, after: Lexer, items: &mut Items) -> Result<usize, ParseError> {
    match item {
        Item::Value(value, token) => items.push(Some(value), token.span())?,
        Item::Gap => items.push_gaps(1),
    }
    plain::read(after.text().as_bytes(), after.offset(), |item, span| items.push(item, span))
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

/// Whether a comment opens between a separator and a word, with no space on either side.
fn is_inside_word(hash: Token, before: Lexer, after: Lexer) -> bool {
    let touches_both = hash.start == before.offset() && after.peek().start == after.offset();
    touches_both && !hash.opens_line && !after.may_be_gap(hash)
}

/// A bare list ends at a label such as `x =` or `Output:`, at closing marks, or at a whole test case. Anything
/// else is an error, so that a typing mistake never cuts a list short.
fn ends_bare_list(mut lexer: Lexer, separators: &Separators) -> bool {
    let awaits_item = separators.commas > 0 && separators.newlines == 0;
    let first = lexer.peek();
    let mut name = first;
    let mut token = lexer.next();
    while token.kind == Kind::Mark || (token.kind == Kind::Word && first.opens_line) {
        name = if token.kind == Kind::Word { token } else { name };
        token = lexer.next();
    }
    match token.kind {
        Kind::Word => {
            let next = lexer.next_code();
            let sign = if lexer.skip_comment(next) { lexer.next_code() } else { next };
            sign.is_sign() && is_label(token, lexer)
        }
        Kind::Equals | Kind::Colon => name.kind == Kind::Word && is_label(name, lexer),
        Kind::Dot => !awaits_item && lexer.peek().ends_line() && lexer.next_code().int().is_none(),
        Kind::Open(Bracket::Square) => closes_before_two_numbers(lexer),
        Kind::Newline | Kind::End => {
            (first.kind == Kind::Mark && !awaits_item) || words::is_result_label(&first)
        }
        _ => false,
    }
}

/// Tells `size = 5` from the mistyped gap of `nu=l, 5`, after which the list goes on.
fn is_label(name: Token, mut after_sign: Lexer) -> bool {
    match after_sign.next_code().kind {
        Kind::Int(_) => name.text == "n" || !name.is_gap_word(),
        _ if words::is_result_label(&name) => true,
        Kind::Word => {
            let next = Some(after_sign.next_code()).filter(|next| next.kind != Kind::Comma);
            item(next.unwrap_or_else(|| after_sign.next_code()), &mut after_sign).is_none()
        }
        kind => kind != Kind::Comma,
    }
}

fn closes_before_two_numbers(mut lexer: Lexer) -> bool {
    while !matches!(lexer.next().kind, Kind::Open(_) | Kind::Close(_) | Kind::End) {}
    let rest = std::iter::repeat_with(|| lexer.next().kind).filter(|&kind| kind != Kind::Newline);
    rest.take(2).all(|kind| matches!(kind, Kind::Int(_)))
}

fn unexpected(token: Token) -> ParseError {
    match token.kind {
        Kind::BadNumber => token.error(Fault::NotAValue),
        Kind::Open(_) => Fault::NestedList.at(token.span()),
        Kind::Close(_) => Fault::StrayBracket.at(token.span()),
        Kind::Other if token.opens_line && matches!(token.text, "/" | "\\" | "│" | "├" | "└") => {
            Fault::Drawing.at(token.span())
        }
        _ => token.error(Fault::NotAnItem),
    }
}
