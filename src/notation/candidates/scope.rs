//! What the statements so far have assigned, as far as it matters to trees.

use std::collections::HashMap;

use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

/// What a variable holds. Nodes are in the `Graph`.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(i32),
    /// The list with this candidate's index, or the tree that was built of it.
    List {
        index: usize,
        is_built: bool,
    },
    /// What this function made of a tree, which may be a different tree.
    Derived(Cursor<'a>),
    /// The result of calling this function with no arguments.
    Call(&'a str),
    /// The function whose definition starts at this offset.
    Function(usize),
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    variables: HashMap<&'a str, Value<'a>>,
    /// The word before the current statement's last colon.
    label: Option<Cursor<'a>>,
    /// The word before its last equals sign.
    pub variable: Option<Cursor<'a>>,
    /// A variable that is being assigned. It keeps its old value until it gets a new one, or the statement ends.
    assigned: Option<&'a str>,
    has_new_value: bool,
    /// Where the last n and x that a tree took end. Tokens before this offset start no list.
    pub numbers_end: usize,
}

impl<'a> Scope<'a> {
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        self.variables.get(name).copied()
    }

    pub fn set(&mut self, name: &'a str, value: Value<'a>) {
        self.has_new_value |= self.assigned == Some(name);
        self.variables.insert(name, value);
    }

    /// True if the current statement has already given its variable a value.
    pub fn has_new_value(&self) -> bool {
        self.assigned.is_some() && self.has_new_value
    }

    pub fn forget(&mut self, name: &str) {
        self.variables.remove(name);
    }

    /// The names that the current statement gives to its value.
    pub fn targets(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        self.label.into_iter().chain(self.variable)
    }

    /// Returns the variable that the statement assigned.
    pub fn end_statement(&mut self) -> Option<&'a str> {
        self.label = None;
        self.variable = None;
        if let Some(name) = self.assigned.filter(|_| !self.has_new_value) {
            self.forget(name);
        }
        self.assigned.take()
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
        } else if let Some(name) = name.filter(|name| name.next().start == sign.start)
            // In a call the name is a keyword, and no variable.
            && !sign.is_inside(Bracket::Round)
        {
            self.assigned = Some(name.text).filter(|_| name.previous().kind != Kind::Dot);
            self.has_new_value = false;
            if let Some(value) = whole_number(sign.next()) {
                self.set(name.text, Value::Number(value));
            }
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
