//! An n or an x that is given by name: `n = 5`, `"x": 2`, `let x: i32 = 2` or `n, x = 5, 2`.

use std::ops::Range;

use super::scope::{Scope, is_in_definition, whole_number};
use super::term::Value;
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};

const TYPES: &[&str] = &["int", "i32", "number"];

/// An n, an x, or the two together.
pub(in crate::notation) struct Named {
    pub n: Option<i32>,
    pub x: Option<Result<i32, ParseError>>,
    pub span: Range<usize>,
    pub commented: bool,
}

/// Reads what the name here is set to, if it is n or x.
pub(super) fn read<'a>(name: Cursor<'a>, scope: &mut Scope<'a>, found: &mut Vec<Named>) -> Option<()> {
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
        let value = match whole_number(value) {
            Some(number) => {
                scope.set(name.text, Value::Number(number));
                Ok(number)
            }
            // In Chinese prose, the next word follows a number without a space.
            None if value.kind == Kind::BadNumber && value.text.is_ascii() => {
                Err(value.error(Fault::NotAValue))
            }
            None => return None,
        };
        let (n, x) = if name.is(&["n"]) { (Some(value.ok()?), None) } else { (None, Some(value)) };
        found.push(Named { n, x, span: name.span(), commented: false });
        Some(())
    };
    if let Some(other) =
        name.then(Kind::Comma).map(|comma| comma.next()).filter(|other| other.is(&["n", "x"]))
    {
        let first = other.then(Kind::Equals)?.next();
        let second = first.then(Kind::Comma).map(|comma| comma.next()).filter(|second| second.is_number())?;
        add(name, first)?;
        return add(other, second);
    }
    let value = name.next().siblings(4).find(|token| !token.is_sign() && !token.is(TYPES))?;
    add(name, Some(value).filter(|value| value.previous().is_sign())?)
}
