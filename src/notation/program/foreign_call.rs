//! Judges a call of a function that the text does not define. It is harmless only if its name says so.

use super::interpreter::Interpreter;
use super::term::Call;
use super::value::Value;
use crate::notation::constructor::Field;
use crate::notation::groups::Cursor;
use crate::notation::words;

impl<'a> Interpreter<'a> {
    /// The result of a function that the text does not define, if its name says what it does.
    pub fn known_call(&mut self, call: &Call<'a, '_>) -> Option<Value<'a>> {
        let name = call.name;
        let subject = call.values().find(|value| value.source().is_some()).or(call.values().next());
        let is_alone = call.values().count() == 1;
        if self.shows_change(call) {
            self.heap.damage(subject?.source()?, call.cause);
            return Some(call.unknown_result());
        }
        if words::only_looks(&name) {
            return Some(Value::Unknown(call.cause, None));
        }
        // In Rust, `clone` gives another pointer to the same node.
        let is_pointer = name.is(&["clone", "from"]) && self.is_rust;
        let subject = subject?;
        if is_alone && (words::is_wrapper(&name) || is_pointer) {
            return Some(subject);
        }
        // Why a list is unknown says more than the name of its builder.
        if matches!(subject, Value::Unknown(_, None))
            && words::is_builder(&name)
            && !words::makes_node(&name)
            && is_alone
        {
            return Some(subject);
        }
        let source = subject.source()?;
        if !self.is_list(Value::Object(source)) {
            return None;
        }
        // `JSON.parse` reads a list, and `codec.parse` builds a tree.
        let is_json = name.previous().previous().is(&["json"]);
        if (is_alone || name.is(&["split"])) && (words::makes_list(&name) || is_json) {
            Some(subject)
        } else if words::is_builder(&name) && subject.object().is_some() {
            Some(self.build(source, name, call.arguments, true))
        } else if words::is_builder(&name) {
            self.heap.damage(source, subject.cause()?);
            Some(subject)
        } else if words::reads_list(&name) || subject.object().is_none() {
            self.heap.use_items(source, call.cause);
            Some(call.unknown_result())
        } else {
            None
        }
    }

    /// Whether a call's name or arguments show that it changes the tree or list that it is given first.
    fn shows_change(&self, call: &Call<'a, '_>) -> bool {
        let name = call.name;
        let Some(subject @ (Value::Object(_) | Value::Holder(..) | Value::Part(..))) = call.values().next()
        else {
            return false;
        };
        let is_list = self.is_list(subject);
        let is_told_side =
            call.arguments.iter().any(|term| names_side(term.last)) && !words::only_looks(&name);
        let is_told_value = call.values().count() > 1 && words::adds_or_removes(&name);
        let edits_list = is_list && call.receiver.is_some() && words::edits_list(&name);
        // `grow_tree(values, 0)` builds, and adds nothing to its list.
        let builds = is_list && words::is_builder(&name);
        is_told_side || (is_told_value && !builds) || edits_list || words::rearranges(&name)
    }

    /// A function that is not known may change whatever it is given.
    pub fn unknown_call(&mut self, call: &Call<'a, '_>) -> Value<'a> {
        self.refuse_fragments(call.arguments, call.cause);
        for value in call.values() {
            // A function that writes to no node may keep nodes in a queue.
            let source = if self.is_inspecting() { value.held() } else { value.source() };
            if let Some(object) = source {
                self.heap.use_items(object, call.cause);
                self.heap.escape(object, call.cause);
                if words::makes_node(&call.name) && value.object().is_some() {
                    self.heap.damage(object, call.cause);
                }
            }
        }
        call.unknown_result()
    }
}

/// `"left"`, `'R'` and `Side.LEFT` do, and the variable `left` does not.
fn names_side(word: Cursor) -> bool {
    matches!(word.text, "LEFT" | "RIGHT") || (word.in_string && Field::is_child(&word))
}
