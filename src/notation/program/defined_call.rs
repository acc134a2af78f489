//! Follows a call into a function that the text defines.

use super::agreement;
use super::functions::Function;
use super::interpreter::{Certainty, Frame, Interpreter};
use super::term::Call;
use super::value::{Cause, Value};
use super::variables::ScopeKind;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::token::Kind;

impl<'a> Interpreter<'a> {
    pub fn defined_call(&mut self, call: &Call<'a, '_>, definitions: &[&'a Function<'a>]) -> Value<'a> {
        let list = call.values().find_map(|value| self.list(value));
        let is_builder = |function: &&Function| !function.calls_solver && agreement::builds(function);
        if let Some(list) = list
            && definitions.iter().any(is_builder)
        {
            self.spend(definitions.iter().map(|function| function.body.count()).sum());
            let builders = Vec::from_iter(definitions.iter().copied().filter(is_builder));
            let agrees = |function: &&Function| agreement::is_level_order_builder(function, self.functions);
            // Overloads aside, each definition must agree.
            let agrees = if call.name.is_capitalized() {
                builders.iter().any(agrees)
            } else {
                builders.iter().all(agrees)
            };
            let tree = self.build(list, call.name, call.arguments, agrees);
            let consumes = builders.iter().any(|function| agreement::consumes_list(function));
            for object in call.values().filter_map(Value::held).filter(|&object| consumes || object != list) {
                self.heap.escape(object, call.cause);
            }
            // Whatever else it is, it may have other effects.
            if !agrees {
                self.branch(self.certainty, &mut |this| {
                    this.follow(builders[0], &Call { arguments: &[], ..*call });
                });
            }
            return tree;
        }
        if let [function] = definitions {
            return self.follow(function, call);
        }
        for function in definitions {
            self.branch(self.certainty, &mut |this| {
                if let Some(object) = this.follow(function, call).held() {
                    this.heap.escape(object, call.cause);
                }
            });
        }
        call.unknown_result()
    }

    /// Follows a function's body. A tree that it is handed stands in it as an unknown part, so that it may be walked
    /// in any way, and only a write shows. A function that calls the solver is given the tree itself.
    fn follow(&mut self, function: &'a Function<'a>, call: &Call<'a, '_>) -> Value<'a> {
        if let Some(frame) = self.frames.iter_mut().find(|frame| std::ptr::eq(frame.function, function)) {
            frame.is_uncertain = true;
            return self.unknown_call(call);
        }
        let is_tree = |value: &Value| value.source().is_some() && !self.is_list(*value);
        let trees = Vec::from_iter(call.values().filter(is_tree).filter_map(Value::source));
        let is_solver = function.is_solver;
        let is_inspected = is_solver || (!trees.is_empty() && !function.calls_solver);
        self.found.has_run[function.index] = true;

        let kind = if function.is_python() { ScopeKind::Python } else { ScopeKind::Function };
        self.variables.enter(kind, function.whole.span());
        self.bind_parameters(function, call, is_inspected);
        let mark = self.mark();
        self.frames.push(Frame::new(
            function,
            call.receiver.and_then(Value::source),
            self.depth + 1,
            is_inspected,
        ));
        let result = self.block(function.body);
        let Some(frame) = self.frames.pop() else { return call.unknown_result() };
        self.variables.leave();

        if frame.has_written || (frame.has_written_own && call.receiver.is_some()) {
            trees.iter().for_each(|&tree| self.heap.damage(tree, call.cause));
        }
        // A constructor's fields are one object's, and all objects share their members here.
        let is_constructor = function.is_constructor;
        if frame.is_uncertain || is_constructor {
            self.forget_since(mark);
        }
        match result {
            Some(value) if !frame.is_uncertain && !is_constructor && !is_solver => {
                self.declare_tree(value);
                if value.cause().is_some() && is_inspected { call.unknown_result() } else { value }
            }
            _ if is_solver => Value::Unknown(call.cause, None),
            _ => {
                if let Some(object) = result.and_then(Value::held) {
                    self.heap[object].is_declared = true;
                    self.heap.escape(object, call.cause);
                }
                call.unknown_result()
            }
        }
    }

    fn bind_parameters(&mut self, function: &'a Function<'a>, call: &Call<'a, '_>, is_inspected: bool) {
        self.spend(function.signature.count());
        let names = || function.signature.all().filter(|word| word.kind == Kind::Word);
        let is_default = |word: &Cursor| word.previous().kind == Kind::Equals;
        for word in names().filter(is_default) {
            self.escape_name(word, call.cause);
        }
        for word in names().filter(|word| !is_default(word) && (!word.is_gap_word() || word.text == "n")) {
            self.variables.declared(word, true);
        }
        for (index, term) in call.arguments.iter().enumerate() {
            let parameter = match term.key {
                Some(key) => function.parameters.iter().find(|name| name.text == key.text),
                None => function.parameters.get(index),
            };
            // `*rest` and `...rest` gather their arguments.
            let is_plain = |name: &&Cursor| {
                name.kind == Kind::Word
                    && name.previous().kind != Kind::Dot
                    && !(function.is_python() && name.gap_before().contains('*'))
            };
            let Some(&parameter) = parameter.filter(is_plain) else {
                self.escape(term, call.cause);
                continue;
            };
            let slot = self.variables.declared(parameter, true);
            self.variables.slots[slot].value = match term.value.held() {
                Some(tree) if is_inspected && !self.is_list(term.value) => Value::Part(call.cause, tree),
                // A recursive call may pass another number.
                None if is_inspected && term.value.cause().is_none() => Value::undefined(parameter),
                _ => term.value,
            };
        }
    }

    /// Follows a function that something else may call: a test, or a callback.
    pub fn run_uncalled(&mut self, function: &'a Function<'a>) {
        let name = function.name.unwrap_or(function.whole.first);
        let call = Call { name, receiver: None, arguments: &[], cause: Cause::new(Fault::Call, name.span()) };
        let caller = function.whole.first.parent().map_or(name, |open| open.previous());
        let is_set_up =
            |name: Cursor| name.starts_with_word(&["setup", "set_up", "before"]) || name.is(&["main"]);
        if is_set_up(name) || is_set_up(caller) {
            self.follow(function, &call);
        } else {
            let certainty = if self.depth == 0 { Certainty::Sure } else { Certainty::Likely };
            self.branch(certainty, &mut |this| {
                this.follow(function, &call);
            });
        }
    }

    /// A definition does nothing, but a function without a name or with a decorator is handed to something that calls it.
    pub fn meet_function(&mut self, function: &'a Function<'a>) {
        let is_decorated = function.home.is_some() && function.whole.first.previous().previous().text == "@";
        if function.name.is_none() || is_decorated {
            self.run_uncalled(function);
        }
    }

    /// So is a function whose name stands without a call.
    pub fn meet_function_name(&mut self, name: Cursor<'a>) {
        let is_declared = name.previous().kind == Kind::Word && name.previous().text != "return";
        if is_declared || name.next().is_sign() || name.next().is_open() || name.is_capitalized() {
            return;
        }
        for function in self.functions.called(name, 0) {
            self.has_stored_function |= name.previous().is_sign() && !function.is_solver;
            self.run_uncalled(function);
        }
    }
}
