//! Gives values to variables and to the fields of nodes: `a = b`, `Node *a = b`, `a.left = b = c` and `a, b = c, d`.

use std::ops::Range;

use super::interpreter::{Interpreter, Target, Write};
use super::syntax::is_pattern;
use super::term::{Place, Term};
use super::value::{Cause, ObjectId, Value};
use super::variables::Name;
use crate::notation::constructor::Field;
use crate::notation::error::Fault;
use crate::notation::groups::{Cursor, Slice};
use crate::notation::token::Kind;
use crate::notation::words;

/// The most equals signs in one statement.
const MOST_SIGNS: usize = 1_000;

impl<'a> Interpreter<'a> {
    /// Follows an assignment or a declaration. Returns false if the statement is neither.
    pub fn assignment(&mut self, statement: Slice<'a>) -> bool {
        // A function's own signs are not the statement's.
        let is_own = |token: &Cursor| self.functions.starting_at(*token).is_none();
        let own = statement.top().take_while(is_own);
        let signs = Vec::from_iter(
            own.filter(|token| token.kind == Kind::Equals && !token.in_string).take(MOST_SIGNS),
        );
        if signs.len() == MOST_SIGNS {
            return false;
        }
        let first = statement.first;
        let head = first.until(signs.first().copied().unwrap_or(statement.end));
        let is_declaration = is_declaration(head);
        let (Some(&sign), Some(&last_sign)) = (signs.first(), signs.last()) else {
            let declares = is_declaration && statement.top().all(|token| is_own(&token));
            if declares {
                self.declaration(statement);
            }
            return declares;
        };
        if is_declaration {
            self.declare_names(head);
        }
        if head.top().any(|token| !is_declaration && token.kind == Kind::Other) || is_pattern(sign) {
            return false;
        }
        // `int n = 3, x = 2` is two assignments, unlike `a, b = c, d` and `a = b = c`.
        if sign.until(last_sign).find(Kind::Comma).is_some() {
            for part in statement.parts() {
                if is_declaration {
                    self.declare_names(part.first.until(part.find(Kind::Equals).unwrap_or(part.end)));
                }
                if !self.assignment(part) {
                    self.evaluate(part, false);
                }
            }
            return true;
        }

        let right = last_sign.next().until(statement.end);
        let values = self.evaluate(right, false);
        let mut start = first;
        for sign in signs {
            let targets = self.targets(start.until(sign));
            self.assign_all(&targets, &values, statement.span());
            start = sign.next();
        }
        true
    }

    /// `int a, b;`, or C++'s `Node root(1)` and `vector<int> values{1, 2}`.
    fn declaration(&mut self, statement: Slice<'a>) {
        self.declare_names(statement);
        for part in statement.parts() {
            if let Some(name) = declared_name(part)
                && name.next().is_open()
                && let [term] = self.evaluate(name.until(part.end), false)[..]
            {
                let slot = self.variables.declared(name, false);
                self.set_variable(slot, name, term.value, statement.span());
            }
        }
    }

    /// Makes the variables of `let a, b`, `int a` or `const [a, b]`.
    fn declare_names(&mut self, head: Slice<'a>) {
        let is_hoisted = head.first.text == "var";
        for part in head.parts() {
            let pattern = part.top().take(3).find(|&open| is_pattern(open.last().next()) && open.is_open());
            let names = pattern.into_iter().flat_map(|open| open.inside().all());
            for name in names.filter(|name| name.kind == Kind::Word).chain(declared_name(part)) {
                self.variables.declared(name, is_hoisted);
            }
        }
    }

    fn targets(&mut self, left: Slice<'a>) -> Vec<Term<'a>> {
        if !is_declaration(left) && left.find(Kind::Colon).is_none() {
            return self.evaluate(left, false);
        }
        // In `Node *a, *b = c` only the last name gets a value. After a colon, commas belong to the type.
        let names = left.first.until(left.find(Kind::Colon).unwrap_or(left.end));
        let is_mistyped_path = names.end.previous().kind == Kind::Dot
            || (names.count() < left.count() && Field::is_child(&left.end.previous()));
        let name = match names.parts().last().and_then(declared_name) {
            Some(name) if !is_mistyped_path => name,
            _ => return self.evaluate(left, false),
        };
        let first = if name.previous().kind == Kind::Dot { left.first } else { name };
        self.evaluate(first.until(name.next()), false)
    }

    fn assign_all(&mut self, targets: &[Term<'a>], values: &[Term<'a>], statement: Range<usize>) {
        if targets.len() == values.len() {
            for (target, value) in targets.iter().zip(values) {
                self.store(target, value, statement.clone());
            }
            return;
        }
        self.record(values, false);
        let cause = values.first().and_then(|term| term.value.cause());
        let unknown = Value::Unknown(cause.unwrap_or(Cause::new(Fault::Code, statement.clone())), None);
        for target in targets {
            self.store(target, &Term { value: unknown, ..*target }, statement.clone());
        }
    }

    pub fn store(&mut self, target: &Term<'a>, term: &Term<'a>, statement: Range<usize>) {
        let cause = target.cause(Fault::Code);
        if let Some(node) = self.node(term.value)
            && self.is_literal(term)
        {
            self.heap[node].span = statement.clone();
        }
        match target.place {
            Place::Variable(name) => self.store_in_variable(name, term, statement),
            Place::Field { owner, variable, name } => match (self.node(owner), Field::named(&name)) {
                (Some(node), Some(field)) => {
                    let old = target.value.object();
                    self.journal.push(Write { target: Target::Node(node), old, span: statement.clone() });
                    self.heap[node].span.end = self.heap[node].span.end.max(statement.end);
                    self.set_field(node, field, term, target.span());
                }
                // A link such as `parent` is no part of the tree.
                (Some(_), None) => {}
                (None, Some(field)) => {
                    let is_link = field != Field::Value;
                    self.write_to_unknown(owner, cause, is_link);
                    if let Some(child) = term.value.object()
                        && is_link
                    {
                        let path = Cause::new(Fault::MissingNode, target.first.start..name.previous().start);
                        let reason =
                            if let Value::Gap = owner { path } else { owner.cause().unwrap_or(cause) };
                        self.heap.damage(child, if owner.source().is_some() { cause } else { reason });
                    }
                }
                (None, None) => self.store_in_holder(owner, variable, name, term, statement),
            },
            Place::Element(Value::Object(object) | Value::Part(_, object)) => self.heap.damage(object, cause),
            // `node[side] = null`, but not `sizes[0] = 1`.
            Place::Element(Value::Unknown(_, Some(source)))
                if matches!(term.value, Value::Gap | Value::Object(_)) =>
            {
                self.heap.damage(source, cause)
            }
            _ => {
                if let Some(node) = self.node(term.value) {
                    self.heap.damage(node, cause);
                }
                self.escape(target, cause);
                self.escape(term, cause);
            }
        }
    }

    /// `tree.root = …`.
    fn store_in_holder(
        &mut self,
        owner: Value<'a>,
        variable: Option<Name<'a>>,
        field: Cursor<'a>,
        term: &Term<'a>,
        statement: Range<usize>,
    ) {
        let cause = Cause::new(Fault::Code, statement.clone());
        match owner {
            Value::Object(object) => self.heap.damage(object, cause),
            // Another variable may hold the same holder.
            Value::Holder(name, old) if name == field.text => {
                self.heap[old].is_declared = true;
                self.heap.escape(old, cause);
            }
            _ => {}
        }
        match (variable, term.value) {
            (Some(name), Value::Object(tree)) => {
                let slot = self.variables.find(name).unwrap_or_else(|| self.variables.assigned(name));
                self.set_variable(slot, field, Value::Holder(field.text, tree), statement);
            }
            _ => self.escape(term, cause),
        }
    }

    fn store_in_variable(&mut self, name: Name<'a>, term: &Term<'a>, statement: Range<usize>) {
        let slot = self.variables.assigned(name);
        let old = self.variables.slots[slot].value;
        let mut value = term.value;
        // The classes of a text share their members, so a field that two of them set is unknown.
        if self.variables.in_class() && old.cause().is_none() {
            value = Value::Unknown(term.cause(Fault::Code), value.source());
        }
        // After `root = normalise(root)` and `root = root.left`, the tree that was written is not the one meant.
        let is_root = words::is_tree_name(&name.word) && !self.is_inspecting();
        if let (Some(cause), Some(source)) = (value.cause(), value.source())
            && (old.object() == Some(source) || (is_root && !self.heap[source].is_named))
        {
            self.heap.damage(source, cause);
        } else if let Some(old) = self.node(old)
            && is_root
            && matches!(term.place, Place::Field { .. })
        {
            self.heap.damage(old, term.cause(Fault::Code));
        }
        self.set_variable(slot, name.word, value, statement);
    }

    fn set_variable(&mut self, slot: usize, name: Cursor<'a>, value: Value<'a>, statement: Range<usize>) {
        let old = std::mem::replace(&mut self.variables.slots[slot].value, value);
        if let Some(number) = old.number() {
            let end = if value.number().is_some() { number.at + 1 } else { statement.end };
            self.outdate(number.at..end);
        }
        if let Some(object) = value.held() {
            self.heap[object].is_named = true;
            self.heap[object].is_declared |= words::is_tree_name(&name);
            // A tree's variable that is given a new tree starts the next test case.
            if let Some(old) = self.node(old).filter(|&old| !self.heap[old].was_linked) {
                self.heap[old].is_declared = true;
                self.heap[object].is_declared = true;
            }
        }
        if self.variables.is_outside_functions(slot)
            && (Field::named(&name).is_some() || words::is_tree_name(&name))
        {
            self.frames.iter_mut().for_each(|frame| frame.has_written_own = true);
        }
        self.journal.push(Write { target: Target::Variable(slot), old: old.held(), span: statement });
    }

    /// Sets a field of a known node, which the text names at `at`.
    pub fn set_field(&mut self, node: ObjectId, field: Field, term: &Term<'a>, at: Range<usize>) {
        match (field, self.node(term.value)) {
            (Field::Value, _) => match term.value.number() {
                Some(number) if number.at == term.first.start => {
                    self.heap.set_value(node, number.value, term.span())
                }
                _ if term.first.kind == Kind::BadNumber => {
                    self.heap.damage(node, term.cause(Fault::NotAValue))
                }
                _ => self.heap.damage(node, term.cause(Fault::Code)),
            },
            (Field::Child(side), Some(child)) => self.heap.link(node, side, Some(child), at),
            (Field::Child(side), None) if matches!(term.value, Value::Gap) => {
                self.heap.link(node, side, None, at)
            }
            (Field::Child(_), None) => {
                let cause = if term.value.number().is_some() {
                    term.cause(Fault::NotANode)
                } else {
                    term.cause_or(Fault::Code)
                };
                self.heap.damage(node, cause);
                if let Some(source) = term.value.source() {
                    self.heap.damage(source, cause);
                }
            }
        }
    }
}

/// Whether the left of an assignment has a keyword or a type before its name.
fn is_declaration(head: Slice) -> bool {
    let first = head.first;
    if first.is_exactly(&["let", "const", "var", "val"]) && first.next().start < head.end.start {
        return !matches!(first.next().kind, Kind::Dot | Kind::Comma | Kind::Colon);
    }
    let is_type_part = |token: &Cursor| {
        let is_name = token.kind == Kind::Word && !words::is_operator(token) && !token.in_string;
        let is_verb = token.is(&["new", "await", "assert", "print", "throw", "raise", "go", "defer"]);
        (is_name && !is_verb) || matches!(token.text, "<" | ">" | "." | "::" | "[")
    };
    let mut tokens = head.top().take_while(is_type_part);
    let follows_type = |token: Cursor| token.start > first.start && token.previous().kind != Kind::Dot;
    head.end.text == ":=" && head.find(Kind::Comma).is_none()
        || tokens.any(|token| token.kind == Kind::Word && follows_type(token) && token.previous().text != "<")
}

/// The name in `Node *a`, `int a[6]`, `let mut a: Node` or Go's `var a Node`.
fn declared_name(part: Slice<'_>) -> Option<Cursor<'_>> {
    let mut words =
        part.top().take_while(|token| token.kind != Kind::Colon).filter(|token| token.kind == Kind::Word);
    if part.first.text == "var" { words.nth(1) } else { words.last() }
}
