//! The value of one term: a name, a field, a list, an element or a call.

use super::heap::Shape;
use super::interpreter::Interpreter;
use super::term::{Place, Term};
use super::value::{Cause, Value};
use super::variables::Name;
use crate::notation::constructor::{self, Field};
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::lists::Literal;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

impl<'a> Interpreter<'a> {
    pub fn name(&mut self, word: Cursor<'a>) -> Term<'a> {
        let name = Name { word, is_member: false };
        let variable = if word.in_string { None } else { self.variables.get(name) };
        let value = match variable {
            Some(value) => value,
            None if word.is_gap_word() && word.text != "n" => Value::Gap,
            None if words::is_solver(&word) => Value::Solver,
            None => Value::undefined(word),
        };
        if words::is_self(&word)
            && let Some(tree) = self.frames.last().and_then(|frame| frame.receiver)
        {
            return Term::new(word, word, Value::Part(Cause::new(Fault::Code, word.span()), tree));
        }
        if word.in_string {
            return Term::new(word, word, value);
        }
        if value.cause().is_some() {
            self.meet_function_name(word);
        }
        Term { place: Place::Variable(name), ..Term::new(word, word, value) }
    }

    /// Extends a term by `.name` or `["name"]`.
    pub fn member(&mut self, owner: &Term<'a>, name: Cursor<'a>, last: Cursor<'a>) -> Term<'a> {
        self.meet_function_name(name);
        let mut term = Term::new(owner.first, last, owner.value);
        if owner.first.start == owner.last.start && words::is_self(&owner.first) {
            let name = Name { word: name, is_member: true };
            term.value = self.variables.get(name).unwrap_or(Value::undefined(name.word));
            term.place = Place::Variable(name);
            return term;
        }
        let cause = owner.value.cause().unwrap_or(term.cause(Fault::Code));
        let field = Field::named(&name);
        // These reach a node's fields, or the solver, in ways that are not followed.
        if name.text == "__dict__" || owner.last.text == "Reflect" {
            self.write_to_unknown(owner.value, cause, true);
        } else if matches!(owner.value, Value::Solver) && name.is(&["call", "apply", "bind"]) {
            self.found.untraced.get_or_insert(cause);
        }
        term.value = match (owner.value, field) {
            _ if words::is_solver(&name) => Value::Solver,
            (Value::Holder(held, tree), _) if held == name.text => Value::Object(tree),
            (Value::Object(node), Some(Field::Child(side))) if self.heap[node].is_node() => {
                match (self.heap[node].child(side), self.heap[node].escaped) {
                    (Some(child), _) => Value::Object(child),
                    (None, None) => Value::Gap,
                    (None, Some(cause)) => Value::Part(cause, node),
                }
            }
            (Value::Object(tree) | Value::Part(_, tree), Some(Field::Child(_))) => Value::Part(cause, tree),
            (Value::Gap, Some(Field::Child(_))) => Value::Unknown(owner.cause(Fault::MissingNode), None),
            _ if field == Some(Field::Value) || words::only_looks(&name) => Value::Unknown(cause, None),
            _ if name.is_gap_word() && !name.is(&["n"]) => Value::Gap,
            _ => Value::Unknown(cause, owner.value.source()),
        };
        let variable = if let Place::Variable(name) = owner.place { Some(name) } else { None };
        if !name.in_string || last.is_close() {
            term.place = Place::Field { owner: owner.value, variable, name };
        }
        term
    }

    pub fn new_list(&mut self, literal: Literal, first: Cursor<'a>) -> Value<'a> {
        let span = first.start..literal.end as usize;
        match literal.candidate {
            Some(index) => Value::Object(self.heap.add(Shape::List(index.into()), span)),
            None => Value::unknown(|_| Fault::TooManyLists, span),
        }
    }

    /// A list after a term is its argument, as in `build(1, 2)`, or has that type, as in `new int[]{1, 2}`.
    pub fn apply_list(&mut self, before: Option<Term<'a>>, list: Term<'a>) -> Term<'a> {
        let Some(before) = before else { return list };
        let cause = Cause::new(Fault::Code, before.first.start..list.last.end());
        let value = if list.first.opens(Bracket::Round) {
            self.call(&before, &[list], list.first)
        } else if let Some(source) = before.value.source() {
            self.heap.use_items(source, cause);
            Value::Unknown(cause, Some(source))
        } else {
            list.value
        };
        Term::new(before.first, list.last, value)
    }

    /// The term that a closing bracket ends: a call, an element, a record or an expression in brackets.
    pub fn apply_brackets(
        &mut self,
        before: Option<Term<'a>>,
        arguments: &[Term<'a>],
        close: Cursor<'a>,
        only_looks: bool,
    ) -> Option<Term<'a>> {
        let open = close.partner()?;
        let first = before.map_or(open, |term| term.first);
        let mut term = Term::new(first, close, Value::unknown(Fault::Code, first.start..close.end()));
        if constructor::opens(open) && self.is_constructor(open) {
            term.value = self.construct(&term, arguments, open);
            return Some(term);
        }
        match (before, open.kind, arguments) {
            (Some(callee), Kind::Open(Bracket::Round), _) => term.value = self.call(&callee, arguments, open),
            (Some(owner), Kind::Open(Bracket::Square), [key])
                if key.first.in_string && key.first.kind == Kind::Word =>
            {
                return Some(self.member(&owner, key.first, close));
            }
            (Some(owner), Kind::Open(Bracket::Square), _) if open.touches_previous() => {
                if let Some(list) = owner.value.object() {
                    self.heap.use_items(list, term.cause(Fault::Code));
                }
                let cause = owner.value.cause().unwrap_or(term.cause(Fault::Code));
                term.value = Value::Unknown(cause, owner.value.source());
                term.place = Place::Element(owner.value);
            }
            // The type in Go's `[]int{…}`.
            (None, Kind::Open(Bracket::Square), [])
                if !close.next().gap_before().contains([' ', '\n']) && close.next().kind == Kind::Word =>
            {
                return None;
            }
            (None, Kind::Open(Bracket::Round), [inner]) if is_cast(inner, close) => return None,
            (_, _, [inner]) if is_transparent(open, before.is_some()) => {
                return Some(Term { first, last: close, key: None, ..*inner });
            }
            _ => {
                self.record(arguments, only_looks);
                // A list with a mistake in it is still a list, and its error says best what is wrong.
                if let Some(literal) = self.lists.starting_at(open) {
                    term.value = self.new_list(literal, open);
                }
            }
        }
        Some(term)
    }
}

/// `(Node *) make()`.
fn is_cast(inner: &Term, close: Cursor) -> bool {
    let next = close.next();
    let is_type = inner.value.cause().is_some() && inner.value.source().is_none();
    is_type && next.kind == Kind::Word && !next.starts_line && next.gap_before().trim().is_empty()
}

/// `(a)`, and the `RefCell { value: a }` that Rust prints.
fn is_transparent(open: Cursor, has_name: bool) -> bool {
    if has_name { words::is_wrapper(&open.previous()) } else { open.opens(Bracket::Round) }
}
