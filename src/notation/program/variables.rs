//! Which variable a name means. Each function has its own.

use std::collections::HashMap;
use std::ops::Range;

use super::value::Value;
use crate::notation::groups::Cursor;

/// A name where it is used. A member is written `self.name`, or is a field of a class.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub word: Cursor<'a>,
    pub is_member: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ScopeKind {
    /// A Python function, where an assignment declares.
    Python,
    Function,
    Block,
    Class,
}

struct Scope<'a> {
    kind: ScopeKind,
    /// Only names in these bytes see it, so that a function does not see its caller's variables.
    bytes: Range<usize>,
    slots: HashMap<&'a str, usize>,
}

pub(super) struct Variable<'a> {
    pub value: Value<'a>,
    /// The index of its scope.
    depth: usize,
}

const MEMBERS: usize = 0;
const GLOBALS: usize = 1;

pub(super) struct Variables<'a> {
    scopes: Vec<Scope<'a>>,
    pub slots: Vec<Variable<'a>>,
}

impl<'a> Variables<'a> {
    pub fn new() -> Self {
        let mut variables = Self { scopes: Vec::new(), slots: Vec::new() };
        variables.enter(ScopeKind::Class, 0..usize::MAX);
        variables.enter(ScopeKind::Python, 0..usize::MAX);
        variables
    }

    pub fn enter(&mut self, kind: ScopeKind, bytes: Range<usize>) {
        self.scopes.push(Scope { kind, bytes, slots: HashMap::new() });
    }

    pub fn leave(&mut self) {
        self.scopes.pop();
    }

    /// Whether a variable's scope has not ended.
    pub fn is_alive(&self, slot: usize) -> bool {
        self.slots[slot].depth < self.scopes.len()
    }

    pub fn is_outside_functions(&self, slot: usize) -> bool {
        self.slots[slot].depth <= GLOBALS
    }

    pub fn in_class(&self) -> bool {
        self.scopes[self.scopes.len() - 1].kind == ScopeKind::Class
    }

    pub fn find(&self, name: Name) -> Option<usize> {
        let scopes = if name.is_member { &self.scopes[..=MEMBERS] } else { &self.scopes[..] };
        let mut visible = scopes.iter().rev().filter(|scope| scope.bytes.contains(&name.word.start));
        visible.find_map(|scope| scope.slots.get(name.word.text).copied())
    }

    pub fn get(&self, name: Name) -> Option<Value<'a>> {
        self.find(name).map(|slot| self.slots[slot].value)
    }

    /// The variable that an assignment to this name sets, which it makes if there is none.
    pub fn assigned(&mut self, name: Name<'a>) -> usize {
        let depth = self.function_depth();
        if name.is_member {
            self.slot_in(MEMBERS, name.word)
        } else if self.scopes[depth].kind == ScopeKind::Python || self.in_class() {
            let block = self.find(name).filter(|&slot| self.slots[slot].depth > depth);
            block.unwrap_or_else(|| self.declared(name.word, true))
        } else {
            self.find(name).unwrap_or_else(|| self.slot_in(GLOBALS, name.word))
        }
    }

    /// The variable that a declaration makes: in its block, or with JavaScript's `var` in its function.
    pub fn declared(&mut self, word: Cursor<'a>, is_hoisted: bool) -> usize {
        let depth = match is_hoisted {
            _ if self.in_class() => MEMBERS,
            true => self.function_depth(),
            false => self.scopes.len() - 1,
        };
        self.slot_in(depth, word)
    }

    /// Python's `global` and `nonlocal`.
    pub fn share(&mut self, word: Cursor<'a>, is_global: bool) {
        let outer = if is_global { None } else { self.find(Name { word, is_member: false }) };
        let slot = outer.unwrap_or_else(|| self.slot_in(GLOBALS, word));
        let depth = self.function_depth();
        self.scopes[depth].slots.insert(word.text, slot);
    }

    fn function_depth(&self) -> usize {
        let is_function = |scope: &Scope| matches!(scope.kind, ScopeKind::Python | ScopeKind::Function);
        self.scopes.iter().rposition(is_function).unwrap_or(GLOBALS)
    }

    fn slot_in(&mut self, depth: usize, word: Cursor<'a>) -> usize {
        if let Some(&slot) = self.scopes[depth].slots.get(word.text) {
            return slot;
        }
        self.scopes[depth].slots.insert(word.text, self.slots.len());
        self.slots.push(Variable { value: Value::undefined(word), depth });
        self.slots.len() - 1
    }
}
