//! The state of a program that is being followed, and the ways in which parts of it become unknown.

use std::ops::Range;

use super::functions::{Function, Functions};
use super::heap::{Heap, Shape};
use super::term::{Place, Term};
use super::value::{Cause, ObjectId, Value};
use super::variables::{Name, Variables};
use crate::notation::candidate::Candidate;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::lists::Lists;
use crate::notation::options::Options;

/// The most objects, and the most writes. A tree that fills the longest text has fewer.
const MOST_IN_MEMORY: usize = 500_000;

pub(super) struct Interpreter<'a> {
    pub text: &'a str,
    pub options: Options,
    pub functions: &'a Functions<'a>,
    pub lists: Lists,
    pub is_rust: bool,

    pub variables: Variables<'a>,
    pub heap: Heap,
    /// The assignments so far, so that those of a branch can be forgotten at its end.
    pub journal: Vec<Write>,
    /// The functions that are running, the innermost last.
    pub frames: Vec<Frame<'a>>,
    /// A function was put into a field, so that any method may be that function.
    pub has_stored_function: bool,
    /// How many blocks and functions are open.
    pub depth: usize,
    pub certainty: Certainty<'a>,
    /// How many more tokens and nodes may be visited. It keeps time linear, however often functions are called.
    pub steps: usize,

    pub found: Found<'a>,
}

#[derive(Default)]
pub(super) struct Found<'a> {
    /// What each call of the solver received.
    pub received: Vec<(Certainty<'a>, Candidate)>,
    /// The rows of tables, and the trees as they were written.
    pub stated: Vec<Candidate>,
    /// A call of the solver whose case comes from elsewhere, as in a loop over a table.
    pub untraced: Option<Cause>,
    /// The first link between nodes that are not known.
    pub stray_link: Option<Cause>,
    /// The numbers in these bytes were changed before any tree followed them.
    pub outdated: Vec<Range<usize>>,
    /// Where the code nests too deeply.
    pub too_deep: Option<Range<usize>>,
    /// Which of the functions have run.
    pub has_run: Vec<bool>,
}

/// Whether the current statement is reached when the program runs.
#[derive(Clone, Copy)]
pub(super) enum Certainty<'a> {
    Sure,
    /// It is in a test, a callback or a loop.
    Likely,
    /// It depends on the condition after this word.
    Conditional(Cursor<'a>),
}

impl<'a> Certainty<'a> {
    pub fn condition(self) -> Option<Cursor<'a>> {
        if let Self::Conditional(word) = self { Some(word) } else { None }
    }

    pub fn doubt(self) -> u8 {
        match self {
            Self::Sure => 0,
            Self::Likely => 1,
            Self::Conditional(_) => 2,
        }
    }
}

pub(super) struct Frame<'a> {
    pub function: &'a Function<'a>,
    /// The tree that it is a method of.
    pub receiver: Option<ObjectId>,
    /// The depth of its own statements.
    pub depth: usize,
    /// It was handed a tree, and is only looked through for writes.
    pub is_inspected: bool,
    /// It may already have returned, or have called itself.
    pub is_uncertain: bool,
    /// It wrote to a node that is not known, and to a field of its own object.
    pub has_written: bool,
    pub has_written_own: bool,
}

impl<'a> Frame<'a> {
    pub fn new(
        function: &'a Function<'a>,
        receiver: Option<ObjectId>,
        depth: usize,
        is_inspected: bool,
    ) -> Self {
        // The body of an async function or a generator may run later, or never.
        let first = function.whole.first;
        let is_uncertain = first.previous().is(&["async"])
            || (first.text == "function" && first.next().gap_before().contains('*'));
        Self {
            function,
            receiver,
            depth,
            is_inspected,
            is_uncertain,
            has_written: false,
            has_written_own: false,
        }
    }
}

pub(super) struct Write {
    pub target: Target,
    /// The object that was there before.
    pub old: Option<ObjectId>,
    pub span: Range<usize>,
}

pub(super) enum Target {
    Variable(usize),
    Node(ObjectId),
}

/// A moment, from which later writes can be forgotten.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    writes: usize,
    objects: usize,
}

impl<'a> Interpreter<'a> {
    /// Returns false once there are no steps left.
    pub fn spend(&mut self, steps: usize) -> bool {
        let is_full = self.heap.len().max(self.journal.len()) > MOST_IN_MEMORY;
        self.steps = if is_full { 0 } else { self.steps.saturating_sub(steps) };
        self.steps > 0
    }

    pub fn is_inspecting(&self) -> bool {
        self.frames.iter().any(|frame| frame.is_inspected)
    }

    pub fn list(&self, value: Value) -> Option<ObjectId> {
        value.object().filter(|&object| matches!(self.heap[object].shape, Shape::List(_)))
    }

    pub fn is_list(&self, value: Value) -> bool {
        self.list(value).is_some()
    }

    pub fn node(&self, value: Value) -> Option<ObjectId> {
        value.object().filter(|&object| self.heap[object].is_node())
    }

    /// Whether a term is where its object is written out, and no name for it.
    pub fn is_literal(&self, term: &Term) -> bool {
        term.value.object().is_some_and(|object| term.span().contains(&self.heap[object].span.start))
    }

    pub fn mark(&self) -> Mark {
        Mark { writes: self.journal.len(), objects: self.heap.len() }
    }

    /// Makes unknown whatever was assigned since the mark, as that code may have run any number of times.
    pub fn forget_since(&mut self, mark: Mark) {
        for Write { target, old, span } in self.journal.split_off(mark.writes.min(self.journal.len())) {
            let cause = Cause::new(Fault::Branch, span);
            match target {
                Target::Variable(slot) if self.variables.is_alive(slot) => {
                    // An x in the same branch as its tree stays that tree's, as in "case 1: root = [1], x = 1".
                    if let Some(number) = self.variables.slots[slot].value.number()
                        && self.heap.len() == mark.objects
                    {
                        self.outdate(number.at..number.at + 1);
                    }
                    self.forget(slot, cause);
                }
                Target::Node(node) if node < mark.objects => self.heap.damage(node, cause),
                _ => continue,
            }
            if let Some(old) = old {
                self.heap.escape(old, cause);
            }
        }
    }

    fn forget(&mut self, slot: usize, cause: Cause) {
        let value = self.variables.slots[slot].value;
        if let Some(object) = value.held() {
            self.heap.escape(object, cause);
        }
        self.variables.slots[slot].value = Value::Unknown(value.cause().unwrap_or(cause), value.source());
    }

    /// For code that can reach any variable.
    pub fn forget_everything(&mut self, cause: Cause) {
        self.spend(self.variables.slots.len());
        for slot in 0..self.variables.slots.len() {
            self.forget(slot, cause);
        }
    }

    /// Notes that a number is no longer its variable's value, unless a tree came after it, whose x it may be.
    pub fn outdate(&mut self, bytes: Range<usize>) {
        let newest = self.heap.len().checked_sub(1);
        if newest.is_none_or(|object| self.heap[object].span.start < bytes.start) {
            self.found.outdated.push(bytes);
        }
    }

    /// The rule for all code that is not followed: what it mentions becomes unknown.
    pub fn escape(&mut self, term: &Term<'a>, cause: Cause) {
        if let Some(object) = term.value.held() {
            if !self.is_literal(term) {
                self.heap.use_items(object, cause);
            }
            self.heap.escape(object, cause);
        } else if let Place::Variable(name) = term.place
            && let Some(slot) = self.variables.find(name)
            && term.value.cause().is_none()
        {
            self.variables.slots[slot].value = Value::Unknown(cause, None);
        } else if let Place::Field { owner: Value::Object(node), .. } = term.place
            && matches!(term.value, Value::Gap)
        {
            self.heap.escape(node, cause);
        }
    }

    pub fn escape_name(&mut self, word: Cursor<'a>, cause: Cause) {
        let name = Name { word, is_member: false };
        if let Some(value) = self.variables.get(name) {
            self.escape(&Term { place: Place::Variable(name), ..Term::new(word, word, value) }, cause);
        }
    }

    /// The names between this `for` and its `in` get values that are not followed.
    pub fn escape_loop_variables(&mut self, keyword: Cursor<'a>) {
        const LONGEST: usize = 16;
        let is_name = |token: &Cursor| !token.is_sign() && !token.is(&["in", "of"]);
        for word in keyword.next().onwards().take(LONGEST).take_while(is_name) {
            self.escape_name(word, Cause::new(Fault::Branch, keyword.start..word.end()));
        }
    }

    /// A write to a node that is not known. It could be any tree's, and is surely that of the value's source.
    pub fn write_to_unknown(&mut self, owner: Value, cause: Cause, is_link: bool) {
        if let Some(source) = owner.source() {
            self.heap.damage(source, cause);
        } else if is_link {
            self.frames.iter_mut().for_each(|frame| frame.has_written = true);
            if self.frames.iter().all(|frame| frame.function.name.is_some_and(|name| name.is(&["main"]))) {
                self.found.stray_link.get_or_insert(owner.cause().unwrap_or(cause));
            }
        }
        self.heap.escape_trees(cause);
    }
}
