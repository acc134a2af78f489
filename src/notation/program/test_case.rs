//! Notes the test cases that a program states: what the solver receives, and the rows of its tables.

use super::functions::Function;
use super::interpreter::Interpreter;
use super::term::Term;
use super::value::{Cause, Value};
use crate::notation::candidate::{Candidate, MOST_KEPT, Numbers, Role};
use crate::notation::constructor::Field;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::token::Number;
use crate::notation::words;

impl<'a> Interpreter<'a> {
    pub fn solver_call(
        &mut self,
        arguments: &[Term<'a>],
        receiver: Option<Value<'a>>,
        definition: Option<&Function<'a>>,
    ) {
        let is_recursive = self.frames.iter().any(|frame| frame.function.is_solver);
        let Some(index) = tree_index(arguments) else { return };
        let term = arguments[index];
        if is_recursive || term.first.is_gap_word() || self.found.received.len() == MOST_KEPT {
            return;
        }
        let mut numbers = numbers(arguments, index, definition);
        let mut value = term.value;
        if let Some(tree) = receiver
            && value.source().is_none()
        {
            value = tree;
            numbers = Numbers::default();
        }
        let mut case = match value {
            Value::Object(tree) => self.snapshot(tree, true),
            Value::Unknown(cause, None) if numbers.x.is_none() => {
                self.found.untraced.get_or_insert(cause);
                return;
            }
            _ => Candidate::broken(term.cause_or(Fault::Code).error(self.text)),
        };
        if let Some(tree) = value.source() {
            self.heap[tree].is_taken = true;
        }
        case.numbers = numbers;
        self.found.received.push((self.certainty, case));
    }

    /// Notes a call such as `check(root, 3, 1)`, and says whether it was one. Other functions give no x.
    pub fn test_call(
        &mut self,
        name: Cursor<'a>,
        arguments: &[Term<'a>],
        definition: Option<&Function<'a>>,
    ) -> bool {
        let has_key = |name| arguments.iter().any(|term| term.key.is_some_and(|key| key.is(&[name])));
        let takes_case = match definition {
            Some(function) => {
                !function.calls_solver && position(function, "n").and(position(function, "x")).is_some()
            }
            None => words::takes_case(&name) || (has_key("n") && has_key("x")),
        };
        takes_case && self.row(arguments, definition)
    }

    /// Takes the elements of a tuple, a record or a list that is not one of values.
    pub fn record(&mut self, elements: &[Term<'a>], only_looks: bool) {
        let (Some(first), Some(last)) = (elements.first(), elements.last()) else { return };
        let cause = Cause::new(Fault::Code, first.first.start..last.last.end());
        if self.row(elements, None) {
            return;
        }
        self.refuse_fragments(elements, cause);
        for term in elements {
            if term.key.is_some() {
                self.declare_tree(term.value);
            }
            if !only_looks && term.value.held().is_some() {
                self.escape(term, cause);
            }
        }
    }

    /// Notes a tree with its n and x. Without their names, only an n that matches shows that they are those.
    fn row(&mut self, elements: &[Term<'a>], definition: Option<&Function<'a>>) -> bool {
        let Some(index) = tree_index(elements) else { return false };
        let mut numbers = numbers(elements, index, definition);
        let Some(tree) = elements[index].value.object() else { return false };
        let Some(x) = numbers.x else { return false };
        if self.is_inspecting() || self.found.stated.len() >= MOST_KEPT {
            return false;
        }
        let size = self.snapshot(tree, false).size();
        if elements.iter().all(|term| term.key.is_none_or(|key| !key.is(&["x"]))) {
            if !numbers.confirms(size) {
                return false;
            }
            // A row in C may have the list's length before n and x, or the answer after them.
            match number_at(elements, index + 3) {
                Some(third) if Some(x.value) == size && third.value > 1 => numbers.x = Some(third),
                Some(third) if Some(x.value) == size && third.value == 1 && x.value > 1 => return false,
                _ => {}
            }
        }
        self.heap[tree].is_taken = true;
        let case = self.snapshot(tree, true);
        self.state(Candidate { numbers, role: Role::Declared, ..case });
        true
    }

    /// A node after a number or under a child's name belongs to a constructor that was not recognised.
    pub fn refuse_fragments(&mut self, elements: &[Term<'a>], cause: Cause) {
        let follows_value = elements.first().is_some_and(|first| first.last.is_number());
        for (index, term) in elements.iter().enumerate() {
            let is_child = match term.key {
                Some(key) => Field::is_child(&key),
                None => index > 0 && (follows_value || self.is_literal(term)),
            };
            if is_child && let Some(node) = self.node(term.value) {
                self.heap.damage(node, cause);
                self.heap[node].is_declared = false;
            }
        }
    }

    /// Notes that the text treats a tree as one of its own.
    pub fn declare_tree(&mut self, value: Value<'a>) {
        if let Some(node) = self.node(value) {
            self.heap[node].is_declared |= !self.heap[node].is_leaf() && !self.heap[node].was_linked;
        }
    }

    pub fn state(&mut self, case: Candidate) {
        if self.found.stated.len() < 2 * MOST_KEPT {
            self.found.stated.push(case);
        }
    }
}

/// Which argument is the tree: the one that is named so, or else the first known one that has room for n and x after it.
fn tree_index(arguments: &[Term]) -> Option<usize> {
    let is_named = |term: &Term| term.key.is_some_and(|key| words::names_tree(&key));
    let is_number = |term: &Term| term.key.is_some_and(|key| key.is(&["n", "x"]));
    let leading = &arguments[..arguments.len().saturating_sub(2)];
    let named = arguments.iter().position(is_named);
    let known = leading.iter().position(|term| term.value.object().is_some());
    named.or(known).or(arguments.iter().position(|term| !is_number(term)))
}

/// The n and x among the arguments: under their names, or else after the tree, in the order of the definition.
fn numbers(arguments: &[Term], tree: usize, definition: Option<&Function>) -> Numbers {
    let named = |name| arguments.iter().find(|term| term.key.is_some_and(|key| key.is(&[name])));
    let n_place = definition.and_then(|function| position(function, "n"));
    let x_place = definition.and_then(|function| position(function, "x"));
    let usual_n = if x_place == Some(1) { 2 } else { 1 };
    let usual_x = if n_place == Some(2) { 1 } else { 2 };
    let number = |name, place: usize| match named(name) {
        Some(term) => term.value.number(),
        None => number_at(arguments, tree + place),
    };
    let n = number("n", n_place.unwrap_or(usual_n));
    Numbers { n: n.map(|n| n.value), x: number("x", x_place.unwrap_or(usual_x)) }
}

fn number_at(arguments: &[Term], index: usize) -> Option<Number> {
    arguments.get(index).filter(|term| term.key.is_none())?.value.number()
}

fn position(function: &Function, name: &str) -> Option<usize> {
    function.parameters.iter().position(|parameter| parameter.is(&[name]))
}
