//! What a call does: a function that the text defines is followed, and any other is judged by its name.

use super::functions::Function;
use super::interpreter::Interpreter;
use super::term::{Call, Place, Term};
use super::value::{Cause, Value};
use crate::notation::constructor;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::token::Kind;
use crate::notation::words;

impl<'a> Interpreter<'a> {
    pub fn call(&mut self, callee: &Term<'a>, arguments: &[Term<'a>], open: Cursor<'a>) -> Value<'a> {
        let (name, owner) = match callee.place {
            Place::Variable(name) => (name.word, None),
            Place::Field { name, .. } if name.is(&["new"]) => (constructor::type_name(open), None),
            Place::Field { owner, name, .. } => (name, Some(owner)),
            _ => (callee.last, None),
        };
        let receiver = owner.filter(|owner| owner.source().is_some());
        let call = Call { name, receiver, arguments, cause: Cause::new(Fault::Call, name.span()) };
        if open.in_string {
            return call.unknown_result();
        }
        let mut definitions = self.functions.called(name, arguments.len());
        let is_solver =
            (words::is_solver(&name) || matches!(callee.value, Value::Solver)) && arguments.len() > 1;
        definitions.retain(|function| function.is_solver == is_solver);
        let definition = definitions.first().copied();
        if is_solver {
            self.solver_call(arguments, receiver, definition);
            if definition.is_none() {
                return Value::Unknown(call.cause, None);
            }
        } else if self.test_call(name, arguments, definition) && definition.is_none() {
            return Value::Unknown(call.cause, None);
        }
        call.values().for_each(|value| self.declare_tree(value));
        self.forget_references(&call, definition);
        if definition.is_some() {
            return self.defined_call(&call, &definitions);
        }

        // Such a callee may be any function of the text.
        let is_computed = match callee.place {
            Place::Variable(_) | Place::Field { .. } if self.is_inspecting() => false,
            Place::Variable(name) => self.variables.find(name).is_some(),
            Place::Field { .. } => self.has_stored_function,
            _ => true,
        };
        if words::sets_field(&name) {
            let is_function =
                name.is(&["assign", "defineproperty", "deleteproperty"]) || name.starts_with_word(&["swap"]);
            let first = arguments.first().map(|term| term.value);
            let owner = if is_function { first } else { owner.or(first) };
            let owner = Value::Unknown(call.cause, owner.and_then(Value::source));
            self.write_to_unknown(owner, call.cause, true);
        }
        self.known_call(&call).unwrap_or_else(|| {
            if words::runs_code(&name) || (is_computed && !self.functions.all.is_empty()) {
                self.forget_everything(call.cause);
            }
            self.unknown_call(&call)
        })
    }

    /// A variable that is passed as `&x` may come back with any value, and so may a keyword that is an assignment.
    fn forget_references(&mut self, call: &Call<'a, '_>, definition: Option<&Function<'a>>) {
        for (index, term) in call.arguments.iter().enumerate() {
            let parameter = definition.and_then(|function| function.parameters.get(index));
            let is_reference =
                parameter.into_iter().chain([&term.first]).any(|word| word.gap_before().contains('&'));
            if is_reference && term.value.held().is_none() {
                self.escape(term, call.cause);
            }
            if let Some(key) = term.key
                && key.next().kind == Kind::Equals
                && key.text != term.first.text
            {
                self.escape_name(key, call.cause);
            }
        }
    }
}
