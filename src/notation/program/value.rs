//! What an expression or a variable holds, as far as it matters to a tree.

use std::ops::Range;

use crate::notation::error::{Fault, ParseError, excerpt};
use crate::notation::groups::Cursor;
use crate::notation::token::Number;

/// The index of a node, a list or a built tree in the heap.
pub(super) type ObjectId = usize;

/// The place that made something unknown, and what to say about it.
#[derive(Clone, Copy)]
pub(super) struct Cause {
    fault: fn(String) -> Fault,
    start: u32,
    end: u32,
}

impl Cause {
    pub fn new(fault: fn(String) -> Fault, span: Range<usize>) -> Self {
        Self { fault, start: span.start as u32, end: span.end as u32 }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn error(self, text: &str) -> ParseError {
        (self.fault)(excerpt(&text[self.span()])).at(self.span())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(Number),
    Gap,
    /// The function that the problem asks for.
    Solver,
    Object(ObjectId),
    /// Something that holds a tree in this field, as `tree` does after `tree.root = …`.
    Holder(&'a str, ObjectId),
    /// Some node of this tree, which one is not known.
    Part(Cause, ObjectId),
    /// Anything, perhaps made from this object.
    Unknown(Cause, Option<ObjectId>),
}

impl Value<'_> {
    pub fn unknown(fault: fn(String) -> Fault, span: Range<usize>) -> Self {
        Self::Unknown(Cause::new(fault, span), None)
    }

    pub fn undefined(name: Cursor) -> Self {
        // A type, as in `new Node`, needs no assignment.
        Self::unknown(if name.is_capitalized() { Fault::Code } else { Fault::Undefined }, name.span())
    }

    pub fn number(self) -> Option<Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    /// The object that it is or holds.
    pub fn held(self) -> Option<ObjectId> {
        if let Self::Object(object) | Self::Holder(_, object) = self { Some(object) } else { None }
    }

    /// The object that it is, holds, is part of or was made from.
    pub fn source(self) -> Option<ObjectId> {
        match self {
            Self::Part(_, object) => Some(object),
            Self::Unknown(_, source) => source,
            _ => self.held(),
        }
    }

    pub fn cause(self) -> Option<Cause> {
        if let Self::Part(cause, _) | Self::Unknown(cause, _) = self { Some(cause) } else { None }
    }
}
