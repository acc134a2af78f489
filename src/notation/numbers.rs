//! The n and x that stand beside a tree: after it, as in LeetCode's three lines, or under their names, as in `n = 5`,
//! `"x": 2`, `let x: i32 = 2` and `n, x = 5, 2`.

use std::ops::Range;

use super::candidate::{MOST_KEPT, Numbers};
use super::error::{Fault, ParseError};
use super::groups::{Cursor, Groups};
use super::token::{Kind, Number};
use super::words;

const TYPES: &[&str] = &["int", "i32", "number"];

/// The numbers after the last token of a tree of this size. Any but n and x are an error: they may be nodes that a
/// misplaced bracket cut off.
pub(super) fn after(last: Cursor, size: Option<i32>) -> Result<Numbers, ParseError> {
    if last.parent().is_some() || is_drawing(last.next()) {
        return Ok(Numbers::default());
    }
    if let Some(numbers) = unescaped_lines(last.next()) {
        return Ok(numbers);
    }
    let mut found = Vec::new();
    for token in last.next().onwards() {
        if token.kind == Kind::BadNumber && found.len() == 1 {
            return Err(token.error(Fault::NotAValue));
        }
        match plain_number(token) {
            Some(number) if found.len() < 3 => found.push((number, token)),
            None if matches!(token.kind, Kind::Comma | Kind::Semicolon) => {}
            _ => break,
        }
    }
    match found[..] {
        [] => Ok(Numbers::default()),
        [(n, _)] if Some(n.value) == size => Ok(Numbers::default()),
        [(n, _), (x, _)] => Ok(Numbers { n: Some(n.value), x: Some(x) }),
        [.., (_, stray)] => Err(Fault::StrayNumbers.at(stray.span())),
    }
}

/// Whether this number is the top of a tree that is drawn with slashes.
fn is_drawing(top: Cursor) -> bool {
    if !top.is_number() || !top.opens_line {
        return false;
    }
    let mut below = top.lexer().text()[top.start..].lines().skip(1).map(str::trim);
    let edges = below.find(|line| !line.is_empty()).unwrap_or("");
    edges.contains(['/', '\\']) && !edges.contains(char::is_alphanumeric) && !matches!(edges, "//" | "*/")
}

/// A number that starts no prose, as `2. Next case` and `3 nodes` do.
fn plain_number(token: Cursor) -> Option<Number> {
    let next = token.next();
    let starts_prose = match next.kind {
        _ if next.opens_line => false,
        Kind::Word => !next.is(&["true", "false", "x"]) && !words::is_result_label(&next),
        Kind::Dot => !next.next().opens_line,
        _ => false,
    };
    if starts_prose { None } else { whole_number(token) }
}

/// A number that is a whole expression, and not the start of `1 + left` or `1 if hard else 2`.
fn whole_number(token: Cursor) -> Option<Number> {
    let number = token.number()?;
    let mut after = token.lexer_after();
    let operator = after.next();
    let operand = after.next();
    let goes_on = match operator.text {
        "+" | "if" => operand.kind == Kind::Word || operand.is_number() || operand.is_open(),
        "-" | "*" | "/" | "%" => operand.is_number() || operand.is(&["n"]),
        _ => false,
    };
    if goes_on { None } else { Some(number) }
}

/// `n5n2` is what a shell leaves of `\n5\n2`.
fn unescaped_lines(word: Cursor) -> Option<Numbers> {
    let (n, x) = word.text.strip_prefix('n')?.split_once('n')?;
    let x = Number { value: x.trim_end_matches('n').parse().ok()?, at: word.start };
    Some(Numbers { n: Some(n.parse().ok()?), x: Some(x) })
}

/// An n, an x, or the two together.
pub(super) struct Named {
    pub n: Option<i32>,
    pub x: Option<Result<Number, ParseError>>,
    pub span: Range<usize>,
    pub commented: bool,
}

/// Each n and x that is given under its name, in the order of the text.
pub(super) fn find_named(groups: &Groups) -> Vec<Named> {
    let mut found = Vec::new();
    for name in groups.at(0).onwards() {
        if !name.is(&["n", "x"]) || name.in_result || found.len() >= 4 * MOST_KEPT {
            continue;
        }
        let before = name.previous();
        let is_own_field = before.kind == Kind::Dot && words::is_self(&before.previous());
        let is_second = before.kind == Kind::Comma && before.previous().is(&["n", "x"]);
        if is_own_field || is_second {
            continue;
        }
        if let Some(pair) = named_pair(name) {
            found.extend(pair);
        } else if let Some(value) = name.next().siblings(4).find(|token| !token.is_sign() && !token.is(TYPES))
            && value.previous().is_sign()
        {
            found.extend(named(name, value));
        }
    }
    found
}

/// `n, x = 5, 2`.
fn named_pair(name: Cursor) -> Option<[Named; 2]> {
    let other = name.after_comma().filter(|other| other.is(&["n", "x"]))?;
    let first = other.then(Kind::Equals)?.next();
    Some([named(name, first)?, named(other, first.after_comma()?)?])
}

fn named(name: Cursor, value: Cursor) -> Option<Named> {
    let mut named = Named { n: None, x: None, span: name.start..value.end(), commented: false };
    if name.is(&["n"]) {
        named.n = Some(whole_number(value)?.value);
    } else if value.kind == Kind::BadNumber && value.text.is_ascii() {
        // Other bad numbers are Chinese prose, where the next word follows without a space.
        named.x = Some(Err(value.error(Fault::NotAValue)));
    } else {
        named.x = Some(Ok(whole_number(value)?));
    }
    Some(named)
}
