//! Variables, and the names that a statement gives to its value.

use std::collections::HashMap;

use super::term::Value;
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind, LONGEST_NAME};
use crate::notation::words;

#[derive(Default)]
pub(super) struct Scope<'a> {
    variables: HashMap<&'a str, Value<'a>>,
    /// The word before the current statement's last colon.
    pub label: Option<Cursor<'a>>,
    /// The word before its last equals sign.
    pub variable: Option<Cursor<'a>>,
    /// Where the last n and x that a tree took end. Tokens before this offset start no list.
    pub numbers_end: usize,
}

impl<'a> Scope<'a> {
    pub fn get(&self, name: &str) -> Value<'a> {
        Some(name)
            .filter(|name| name.len() <= LONGEST_NAME)
            .and_then(|name| self.variables.get(name).cloned())
            .unwrap_or_default()
    }

    pub fn set(&mut self, name: &'a str, value: Value<'a>) {
        self.variables.insert(name, value);
    }

    /// The names that the current statement gives to its value.
    pub fn targets(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        self.label.into_iter().chain(self.variable)
    }

    /// Whether the current statement stores its value as `root` or the like.
    pub fn stores_tree(&self) -> bool {
        self.variable.is_some_and(|name| words::is_tree_name(&name))
    }

    pub fn end_statement(&mut self) {
        self.label = None;
        self.variable = None;
    }

    /// Notes the name before a colon or an equals sign.
    pub fn sign(&mut self, sign: Cursor<'a>) {
        let mut name = sign.previous();
        if name.kind == Kind::Close(Bracket::Square) {
            name = name.partner().unwrap_or(name).previous();
        }
        let name = Some(name).filter(|name| name.kind == Kind::Word);
        self.variable = name.filter(|_| sign.kind == Kind::Equals);
        if sign.kind == Kind::Colon {
            self.label = name;
        }
    }
}

pub(super) fn starts_statement(token: Cursor) -> bool {
    let continues = match token.previous().kind {
        Kind::Semicolon => return true,
        Kind::Equals | Kind::Open(Bracket::Round) => true,
        // A word after `if root:` opens a block.
        Kind::Colon => token.kind != Kind::Word,
        _ => matches!(token.kind, Kind::Dot | Kind::Equals | Kind::Open(Bracket::Curly)),
    };
    (token.opens_line && !continues) || token.text == "return"
}

/// Whether this token is among the parameters of `def f(…)` or the like.
pub(super) fn is_in_definition(token: Cursor) -> bool {
    let name =
        token.parent().filter(|open| open.kind == Kind::Open(Bracket::Round)).map(|open| open.previous());
    name.is_some_and(|name| words::defines_function(&name) || words::defines_function(&name.previous()))
}

/// The value of a number that is a whole expression, and not the start of `1 + left`.
pub(super) fn whole_number(token: Cursor) -> Option<i32> {
    let Kind::Int(value) = token.kind else { return None };
    let mut after = token.lexer_after();
    let [operator, operand] = [after.next(), after.next()];
    let is_operand =
        matches!(operand.kind, Kind::Int(_)) || (operand.kind == Kind::Word && operator.text == "+");
    Some(value).filter(|_| !(matches!(operator.text, "+" | "-" | "*" | "/") && is_operand))
}
