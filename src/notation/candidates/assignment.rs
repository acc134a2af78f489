//! Gives values to variables and to the fields of nodes: `a = b`, `a.left = b = c` and `a, b = c, d`.

use std::mem;

use super::calls::value_follows;
use super::evaluator::Evaluator;
use super::scope::{Field, NodeIndex, Term, TreeRef, Value, starts_statement};
use crate::notation::candidate::Candidate;
use crate::notation::error::{Fault, excerpt};
use crate::notation::groups::Cursor;
use crate::notation::token::Kind;
use crate::notation::words;

/// The most names on the left of one assignment.
const MOST_TARGETS: usize = 1_000;

impl<'a> Evaluator<'a> {
    /// Takes the term before an equals sign. In a call it is only a keyword.
    pub fn target(&mut self, mut term: Term<'a>) {
        if self.frame.callee.is_some() {
            return;
        }
        let is_chained = term.first.previous().kind == Kind::Equals;
        if !is_chained {
            self.end_assignment();
        }
        // In `root: TreeNode = …`, the last word is the type.
        let is_variable = |label: &Cursor| !label.is_capitalized() && is_type(label.next().next(), &term);
        if let Some(label) = self.scope.label.filter(is_variable) {
            term = Term::new(label, label, self.scope.get(label.text), false);
        }
        let frame = &mut self.frame;
        let tuple = mem::take(&mut frame.tuple);
        if term.first.previous().kind == Kind::Comma {
            frame.targets = tuple;
        }
        frame.is_tuple = !is_chained && !frame.targets.is_empty();
        frame.targets.push(term);
    }

    /// Takes a term that may be on the right of an assignment.
    pub fn assign(&mut self, term: Term<'a>) {
        let (frame, next) = (&mut self.frame, term.last.next());
        let is_extended =
            next.text == "+" && next.then(Kind::Equals).is_some_and(|sign| value_follows(sign.next()));
        if let (Value::Tree(list @ TreeRef::List(_)), true) = (&term.value, is_extended) {
            return self.refuse(*list, Fault::Changed.at(term.span()));
        }
        // `await build(…)`, `(Node*) build(…)`, `new int[]{…}` or `vec![…]`.
        let is_prefix = match term.value {
            Value::Unknown => next.kind == Kind::Word || next.is_open(),
            _ => term.last.kind == Kind::Word && next.is_open(),
        };
        if frame.targets.is_empty() {
            if term.first.previous().kind != Kind::Comma || frame.tuple.len() == MOST_TARGETS {
                frame.tuple.clear();
            }
            frame.tuple.push(term);
        } else if !is_prefix || starts_statement(next) {
            frame.values.push(term);
            if !frame.is_tuple || frame.values.len() == frame.targets.len() || next.kind != Kind::Comma {
                self.end_assignment();
            }
        }
    }

    /// Does the assignment that was begun, if any.
    pub fn end_assignment(&mut self) {
        let [mut targets, mut values] = [&mut self.frame.targets, &mut self.frame.values].map(mem::take);
        let Some(start) = targets.first().map(|target| target.first) else { return };
        if values.is_empty() {
            let after = targets[targets.len() - 1].last.next().next();
            values.push(Term::new(after, after, Value::Unknown, false));
        }
        // In `Node *a, *b = c` only the last name gets a value.
        if self.frame.is_tuple {
            targets.drain(..targets.len() - values.len());
        }
        // Every old child goes first, so that `a.left, a.right = a.right, a.left` gives none two parents.
        targets.iter().filter_map(node_field).for_each(|slot| self.graph.unlink(slot));
        let last = &values[values.len() - 1];
        for (index, target) in targets.iter().enumerate().rev() {
            self.store(target, values.get(index).unwrap_or(last));
        }
        let owner = node_field(&targets[0]).map(|(owner, _)| owner);
        if let Some(node) = values.iter().find_map(|term| term.value.node()).or(owner) {
            self.graph.note_statement(node, start.start..last.last.end());
        }
        if let Value::Tree(_) = last.value {
            self.scope.end_statement();
        }
    }

    fn store(&mut self, target: &Term<'a>, term: &Term<'a>) {
        let node = term.value.node();
        if let Some((owner, field)) = node_field(target) {
            if let Err(error) = self.graph.set((owner, field), term, target.span()) {
                self.graph.refuse(owner, error);
            }
        } else if let (Some(_), &Value::Part(list)) = (&target.owner, &target.value) {
            // A builder fills in a tree's children too, but not with values that are written out.
            if value_follows(term.first) || matches!(term.value, Value::Tree(_) | Value::Part(_)) {
                node.filter(|_| term.is_literal).inspect(|&node| self.graph.discard(node));
                self.refuse(list, Fault::Changed.at(target.span()));
            }
        } else if let (Some((_, last)), Some(Field::Child(_))) = (&target.owner, target.field()) {
            let owner = Term::new(target.first, *last, Value::Unknown, false);
            let is_element = |term: &Term| term.last.is_close() && term.last.previous().is_number();
            let links_elements = is_element(&owner) && is_element(term) && term.owner.is_some();
            if let Some(node) = node.or(self.scope.get(target.first.text).node()) {
                let is_set = self.scope.get(target.first.text) != Value::Unknown;
                let missing = Fault::MissingNode(excerpt(owner.text())).at(owner.span());
                self.graph.refuse(node, if is_set { missing } else { target.first.error(Fault::Undefined) });
            } else if links_elements && self.graph.nodes.is_empty() {
                // `nodes[1].left = nodes[2]` is part of a tree even if a loop made the nodes, and so none is known.
                self.found.add(Candidate::broken(term.first.error(Fault::NotANode)));
            }
        } else if let Value::Derived(tree, error) = &term.value
            && (target.value == Value::Tree(*tree)
                || (self.scope.stores_tree() && (term.is_literal || matches!(tree, TreeRef::List(_)))))
        {
            self.refuse(*tree, error.clone());
        } else {
            // A list also goes by its last word, as after `self.values = …` and `int values[6] = …`.
            if term.value.is_list() {
                let indexed = target.owner.as_ref().filter(|_| target.last.is_close());
                self.scope.set(indexed.map_or(target.name, |&(_, last)| last).text, term.value.clone());
            }
            self.set_variable(target.text(), target.name, term.value.clone());
        }
    }

    pub fn set_variable(&mut self, variable: &'a str, name: Cursor, value: Value<'a>) {
        // A root's own variable that is given a new node starts the next test case.
        let old = self.scope.get(variable).node().filter(|&old| self.graph.is_root_named(old, variable));
        if let Some(old) = old {
            self.graph.nodes[old].is_declared = true;
        }
        if let Some(new) = value.node() {
            let node = &mut self.graph.nodes[new];
            node.variable.get_or_insert(variable);
            node.is_declared |= old.is_some() || words::is_tree_name(&name);
        }
        self.scope.set(variable, value);
    }
}

/// The node and its field, if that is what a target names.
fn node_field(target: &Term) -> Option<(NodeIndex, Field)> {
    target.owner.as_ref()?.0.node().zip(target.field()).filter(|_| !target.is_literal)
}

/// Whether all from `first` to the end of the term is a type, and no name.
fn is_type(first: Cursor, term: &Term) -> bool {
    let is_lowercase_type = term.last.is_close() || first.is(&["list", "str", "string", "any"]);
    first.kind != Kind::Dot && (first.is_capitalized() || first.start < term.first.start || is_lowercase_type)
}
