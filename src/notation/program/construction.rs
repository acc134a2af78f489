//! Makes a node of a constructor's arguments, and a tree of a builder's list.

use super::agreement;
use super::heap::Shape;
use super::interpreter::Interpreter;
use super::term::Term;
use super::value::{Cause, ObjectId, Value};
use crate::notation::constructor::{self, Field};
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::words;

impl<'a> Interpreter<'a> {
    /// Whether a name such as `getNode` means what it seems to.
    pub fn is_constructor(&self, open: Cursor<'a>) -> bool {
        let name = constructor::type_name(open);
        name.is_capitalized() || self.functions.called(name, 1).into_iter().all(agreement::allocates)
    }

    pub fn construct(&mut self, whole: &Term<'a>, arguments: &[Term<'a>], open: Cursor<'a>) -> Value<'a> {
        // `{left: count(a), right: count(b)}` only looks like one.
        if !arguments.iter().any(|term| term.first.is_number() || self.node(term.value).is_some()) {
            self.record(arguments, false);
            return whole.value;
        }
        let node = self.heap.add(Shape::Node(0), whole.span());
        let name = constructor::type_name(open);
        let positional = arguments.iter().filter(|term| term.key.is_none()).count();
        if !self.takes_usual_order(name, positional) {
            self.heap.damage(node, Cause::new(Fault::OtherConstructor, name.span()));
        }
        let mut is_given = [false; 3];
        for term in arguments {
            let index = match term.key {
                Some(key) => Field::ALL.iter().position(|&field| Some(field) == Field::named(&key)),
                None => is_given.iter().position(|is_given| !is_given),
            };
            let cause = match (index, term.key) {
                (Some(index), _) if !is_given[index] => {
                    is_given[index] = true;
                    self.set_field(node, Field::ALL[index], term, term.first.span());
                    continue;
                }
                (None, Some(key)) => Cause::new(Fault::UnknownField, key.span()),
                _ => Cause::new(|_| Fault::ExtraArgument, term.first.span()),
            };
            self.heap.damage(node, cause);
            if let Some(extra) = term.value.object() {
                self.heap.damage(extra, cause);
            }
        }
        if !is_given[0] {
            self.heap.damage(node, Cause::new(|_| Fault::MissingValue, open.span()));
        }
        Value::Object(node)
    }

    /// A constructor that the text does not define is LeetCode's.
    fn takes_usual_order(&mut self, name: Cursor<'a>, count: usize) -> bool {
        let definitions = self.functions.called(name, count);
        if definitions.is_empty() {
            return count < 2 || !self.functions.mirrored.contains(&name.text);
        }
        definitions.iter().any(|function| agreement::is_ordinary_constructor(function, count))
    }

    /// What a builder with this name makes of a list. `agrees` is false if its definition is no level-order builder.
    pub fn build(
        &mut self,
        list: ObjectId,
        name: Cursor<'a>,
        arguments: &[Term<'a>],
        agrees: bool,
    ) -> Value<'a> {
        let Shape::List(index) = self.heap[list].shape else { return Value::Object(list) };
        let tree = self.heap.add(Shape::Built(index), self.heap[list].span.clone());
        self.heap[list].is_declared = true;
        if let Some(cause) = self.heap[list].escaped {
            self.heap.damage(tree, cause);
        }
        let takes_two = arguments.iter().filter(|term| self.is_list(term.value)).count() > 1;
        // A builder may also take the list's length, but not a shorter one.
        let size = self.lists.candidates.all[index].size().unwrap_or(0);
        let takes_part =
            arguments.iter().filter_map(|term| term.value.number()).any(|it| 0 < it.value && it.value < size);
        let is_other_order = !agrees || words::builds_otherwise(&name);
        if takes_two || takes_part || (is_other_order && self.options.notation.is_none()) {
            self.heap.damage(tree, Cause::new(Fault::OtherOrder, name.span()));
        }
        Value::Object(tree)
    }
}
