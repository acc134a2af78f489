//! The n and x of a test case. They follow a tree by position, on the next lines or as the next arguments of a call.
//! Or they are given by name: `n = 5`, `"x": 2`, `let x: i32 = 2` or `n, x = 5, 2`.

use std::ops::Range;

use super::scope::{Scope, Value, is_in_definition, whole_number};
use crate::notation::candidate::Numbers;
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

/// The most tokens of an argument that are looked through.
const LONGEST_ARGUMENT: usize = 16;

/// The numbers right after a tree, three at most.
#[derive(Default)]
pub(super) struct Arguments<'a> {
    /// `None` is an n that code computes, such as `len(values)`.
    numbers: Vec<(Option<i32>, Cursor<'a>)>,
    bad_x: Option<Cursor<'a>>,
    /// Keywords gave x before n.
    is_reversed: bool,
}

impl<'a> Arguments<'a> {
    /// Reads what follows `last`, the last token of a tree.
    pub fn after(last: Cursor<'a>, scope: &Scope) -> Self {
        let mut found = Self::default();
        let is_nested = last.parent().is_some();
        let is_for_solver = last.parent().is_some_and(|open| words::is_solver(&open.previous()));
        let mut token = last.next();
        while found.numbers.len() < 3 {
            let previous = token.previous();
            let is_argument = is_nested && (previous.kind == Kind::Comma || previous.is_sign());
            let is_first = found.numbers.is_empty();
            let is_keyword = is_argument && token.is(&["n", "x"]) && token.next().is_sign();
            let value = number(token).or_else(|| variable(token, scope).filter(|_| is_argument));
            if matches!(token.kind, Kind::Comma | Kind::Semicolon) {
            } else if is_keyword && found.numbers.len() < 2 {
                found.is_reversed |= is_first && token.is(&["x"]);
                token = token.next();
            } else if value.is_some() {
                found.numbers.push((value, token));
            } else if token.kind == Kind::BadNumber && found.numbers.len() == 1 {
                found.bad_x = Some(token);
                break;
            } else if is_first && let Some((n, x)) = unescaped_lines(token.text) {
                found.numbers = vec![(Some(n), token), (Some(x), token)];
            } else if is_argument
                && (is_first != found.is_reversed)
                && (is_for_solver || is_size(token))
                && let Some(comma) = token.siblings(LONGEST_ARGUMENT).find(|token| token.kind == Kind::Comma)
            {
                found.numbers.push((None, token));
                token = comma;
            } else {
                break;
            }
            token = token.next();
        }
        if is_for_solver && found.is_reversed && found.numbers.len() == 1 {
            found.numbers.push((None, token.previous()));
        }
        found
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// True if there are two numbers, or an n and a mistake.
    pub fn has_pair(&self) -> bool {
        self.numbers.len() >= 2 || self.bad_x.is_some()
    }

    /// Where the last of them ends.
    pub fn end(&self) -> usize {
        self.numbers.last().map_or(0, |(_, token)| token.end())
    }

    /// What they say about a tree of this size. Outside brackets, any numbers but n and x are an error: they may
    /// be nodes that a misplaced bracket cut off.
    pub fn numbers(&self, size: Option<i32>, is_nested: bool) -> Result<Numbers, ParseError> {
        let is_size = |n: Option<i32>| n.is_some() && n == size;
        if let Some(token) = self.bad_x {
            return Err(token.error(Fault::NotAValue));
        }
        match self.numbers[..] {
            [(x, _), (n, _), ..] if self.is_reversed => Ok(Numbers { n, x }),
            [(n, _), (x, _)] => Ok(Numbers { n, x }),
            // In C, the third number is the answer, or else the first is the list's length.
            [(length, _), (n, _), (Some(1), either)] if length == n && is_size(n) && n > Some(1) => {
                Err(Fault::StrayNumbers.at(either.span()))
            }
            [(length, _), (n, _), (x @ Some(1..), _)] if is_nested && length >= n && is_size(n) && x <= n => {
                Ok(Numbers { n, x })
            }
            [(n, _), (x, _), _] if is_nested => Ok(Numbers { n, x }),
            [(n, _)] if is_size(n) || is_nested => Ok(Numbers::default()),
            [.., (_, stray)] => Err(Fault::StrayNumbers.at(stray.span())),
            [] => Ok(Numbers::default()),
        }
    }
}

/// A number that starts neither a sum nor prose, as in `2. Next case` or `3 nodes`.
fn number(token: Cursor) -> Option<i32> {
    let next = token.next();
    whole_number(token).filter(|_| match next.kind {
        _ if next.opens_line => true,
        Kind::Word => next.is(&["true", "false", "x"]) || words::is_result_label(&next),
        Kind::Dot => next.next().opens_line,
        _ => true,
    })
}

fn variable(name: Cursor, scope: &Scope) -> Option<i32> {
    let Value::Number(value) = scope.get(name.text) else { return None };
    Some(value).filter(|_| name.next().kind == Kind::Comma || name.next().is_close())
}

/// `len(values)`, `values.length` or `countNodes(root)`.
fn is_size(first: Cursor) -> bool {
    let measures = |name: Cursor| name.is(&["len", "length"]) || words::is_measure(&name);
    measures(first) || first.member().is_some_and(measures)
}

/// `n5n2` is what a shell leaves of `\n5\n2`.
fn unescaped_lines(word: &str) -> Option<(i32, i32)> {
    let (n, x) = word.strip_prefix('n')?.split_once('n')?;
    n.parse().ok().zip(x.trim_end_matches('n').parse().ok())
}

const TYPES: &[&str] = &["int", "i32", "number"];

/// An n, an x, or the two together.
pub(in crate::notation) struct Named {
    pub n: Option<i32>,
    pub x: Option<Result<i32, ParseError>>,
    pub span: Range<usize>,
    pub commented: bool,
}

/// Reads what the name here is set to, if it is n or x.
pub(super) fn read_named<'a>(name: Cursor<'a>, scope: &mut Scope<'a>, found: &mut Vec<Named>) -> Option<()> {
    let is_own_field = name.previous().kind == Kind::Dot && name.previous().previous().is(&["self", "this"]);
    let is_second = name.previous().kind == Kind::Comma && name.previous().previous().is(&["n", "x"]);
    if !name.is(&["n", "x"]) || name.in_result || is_own_field || is_second {
        return None;
    }
    let has_type = name.previous().kind == Kind::Word
        || name.then(Kind::Colon).is_some_and(|colon| colon.next().is(TYPES));
    if is_in_definition(name) || (name.is_inside(Bracket::Round) && has_type) {
        scope.set(name.text, Value::Unknown);
    }

    let mut add = |name: Cursor<'a>, value: Cursor| {
        let number = whole_number(value).inspect(|&number| scope.set(name.text, Value::Number(number)));
        // In Chinese prose, the next word follows a number without a space.
        let is_wrong = value.kind == Kind::BadNumber && value.text.is_ascii();
        let value = number.map(Ok).or(is_wrong.then(|| Err(value.error(Fault::NotAValue))))?;
        let (n, x) = if name.is(&["n"]) { (Some(value.ok()?), None) } else { (None, Some(value)) };
        found.push(Named { n, x, span: name.span(), commented: false });
        Some(())
    };
    if let Some(other) = name.after_comma().filter(|other| other.is(&["n", "x"])) {
        let first = other.then(Kind::Equals)?.next();
        let second = first.after_comma().filter(|second| second.is_number())?;
        add(name, first)?;
        return add(other, second);
    }
    let value = name.next().siblings(4).find(|token| !token.is_sign() && !token.is(TYPES))?;
    add(name, Some(value).filter(|value| value.previous().is_sign())?)
}
