//! An expression without operators, such as `root.left`, `values[2]` or `build([1, 2]).get()`.

use std::ops::Range;

use super::value::{Cause, Value};
use super::variables::Name;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;

#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    pub first: Cursor<'a>,
    pub last: Cursor<'a>,
    pub value: Value<'a>,
    pub place: Place<'a>,
    /// As an argument, the name that it is given under.
    pub key: Option<Cursor<'a>>,
}

/// What an assignment to a term would change.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    None,
    Variable(Name<'a>),
    /// `variable` is the one that holds the owner, if any does.
    Field {
        owner: Value<'a>,
        variable: Option<Name<'a>>,
        name: Cursor<'a>,
    },
    Element(Value<'a>),
}

impl<'a> Term<'a> {
    pub fn new(first: Cursor<'a>, last: Cursor<'a>, value: Value<'a>) -> Self {
        Self { first, last, value, place: Place::None, key: None }
    }

    pub fn span(&self) -> Range<usize> {
        self.first.start..self.last.end()
    }

    pub fn cause(&self, fault: fn(String) -> Fault) -> Cause {
        Cause::new(fault, self.span())
    }

    /// Why its value is unknown, or else this fault at its own place.
    pub fn cause_or(&self, fault: fn(String) -> Fault) -> Cause {
        self.value.cause().unwrap_or(self.cause(fault))
    }
}

/// A call whose arguments have their values.
pub(super) struct Call<'a, 'b> {
    pub name: Cursor<'a>,
    /// The tree or list that it is a method of.
    pub receiver: Option<Value<'a>>,
    pub arguments: &'b [Term<'a>],
    pub cause: Cause,
}

impl<'a> Call<'a, '_> {
    pub fn values(&self) -> impl Iterator<Item = Value<'a>> {
        self.receiver.into_iter().chain(self.arguments.iter().map(|term| term.value))
    }

    pub fn unknown_result(&self) -> Value<'a> {
        Value::Unknown(self.cause, self.values().find_map(Value::source))
    }
}
