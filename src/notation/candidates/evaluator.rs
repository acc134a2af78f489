//! Reads the tokens once from left to right, with a stack of open groups in place of recursion.
//!
//! A token either extends the current term or ends it. A finished term goes to its constructor, or else to the
//! call and the assignment that it stands in.

use std::mem;

use super::graph::Graph;
use super::numbers::Named;
use super::scope::{Field, NodeIndex, Scope, Term, TreeRef, Value};
use super::{numbers, scope};
use crate::notation::candidate::{Candidates, Numbers};
use crate::notation::error::ParseError;
use crate::notation::groups::Cursor;
use crate::notation::options::{MAX_NESTING, Options};
use crate::notation::sections::Ruler;
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::words;

#[derive(Default)]
pub(super) struct Evaluator<'a> {
    pub options: Options,
    pub in_comment: bool,
    pub scope: Scope<'a>,
    /// The expression that is being read.
    pub term: Option<Term<'a>>,
    /// The innermost group, and those around it.
    pub frame: Frame<'a>,
    pub outer: Vec<Frame<'a>>,

    pub graph: Graph<'a>,
    /// The index of the last list in brackets, and their shape.
    pub last_list: Option<(usize, Bracket)>,
    /// After a list, a line of numbers is the rest of that list, or some program's output.
    pub has_list: bool,
    /// The end of the last refused list. The lists inside it are only its parts.
    pub refused_until: usize,

    pub found: Candidates,
    pub named: Vec<Named>,
    /// The numbers of each call to the solver that has no known tree, and the function that makes its tree.
    pub calls: Vec<(Numbers, &'a str)>,
}

/// A group whose closing bracket is still to come.
#[derive(Default)]
pub(super) struct Frame<'a> {
    /// The first token of the expression that it ends, and its opening bracket.
    pub start: Option<(Cursor<'a>, Cursor<'a>)>,
    /// The function that it holds the arguments of.
    pub callee: Option<Cursor<'a>>,
    pub constructor: Option<Constructor<'a>>,
    /// How many constructors it is inside, itself included.
    pub nesting: usize,
    pub is_past_first_argument: bool,
    /// What it evaluates to, and whether that was written out.
    pub result: (Value<'a>, bool),
    /// The latest terms that only commas separate, which may turn out to be the left of `a, b = c, d`.
    pub tuple: Vec<Term<'a>>,
    /// The left of an assignment, and as much of its right as has been read.
    pub targets: Vec<Term<'a>>,
    pub values: Vec<Term<'a>>,
    pub is_tuple: bool,
}

pub(super) struct Constructor<'a> {
    pub node: NodeIndex,
    /// Which of its three fields were given.
    pub given: [bool; 3],
    /// Where its next argument must start.
    pub next: Cursor<'a>,
}

impl Evaluator<'_> {
    /// Whether the current token is among the arguments of a call with such a name.
    pub fn is_callee(&self, is_wanted: fn(&Token) -> bool) -> bool {
        self.frame.callee.is_some_and(|name| is_wanted(&name))
    }

    /// The same for any of the nearest few calls around it.
    pub fn is_inside(&self, is_wanted: fn(&Token) -> bool) -> bool {
        let frames = self.outer.iter().chain([&self.frame]).rev().take(8);
        frames.filter_map(|frame| frame.callee).any(|name| is_wanted(&name))
    }

    /// Makes a tree an error from here on.
    pub fn refuse(&mut self, tree: TreeRef, error: ParseError) {
        match tree {
            TreeRef::Node(node) => self.graph.refuse(node, error),
            TreeRef::List(index) | TreeRef::Built(index) => self.found.all[index].refuse(error),
        }
    }
}

/// Deeper groups are skipped. Rust wraps each constructor in three more.
const MOST_FRAMES: usize = 5 * MAX_NESTING;

impl<'a> Evaluator<'a> {
    /// Takes a token, and perhaps more. Returns the last one taken.
    pub fn step(&mut self, token: Cursor<'a>, ruler: &Ruler) -> Cursor<'a> {
        let previous = token.previous();
        // A type such as `[Int?]` or `Vec<Option<i32>>` is no expression, but a target all the same.
        if token.kind == Kind::Equals && (previous.is_close() || previous.text == ">") {
            self.term.get_or_insert(Term::new(previous, previous, Value::Unknown, false));
        }
        if !continues_term(token) {
            self.end_term();
        }
        if scope::starts_statement(token) {
            self.end_assignment();
            self.scope.end_statement();
        }
        numbers::read_named(token, &mut self.scope, &mut self.named);
        if token.is_open() {
            return self.open(token);
        } else if let Some(last) = self.list(token, token) {
            return last;
        }
        match token.kind {
            Kind::Close(_) => self.close(token, ruler),
            Kind::Colon | Kind::Equals => self.scope.sign(token),
            Kind::Comma => self.frame.is_past_first_argument = true,
            Kind::Word if previous.kind == Kind::Dot && self.term.is_some() => self.member(token, token),
            Kind::Word | Kind::Int(_) | Kind::BadNumber => {
                let first = self.term.take().map_or(token, |new| new.first);
                let value = match (scope::whole_number(token), self.scope.get(token.text)) {
                    (Some(number), _) => Value::Number(number),
                    (_, value @ Value::Tree(_)) if token.is(&["n"]) => value,
                    _ if token.is_gap_word() => Value::Gap,
                    (_, value) => value,
                };
                self.term = Some(Term::new(first, token, value, token.kind != Kind::Word));
            }
            _ => {}
        }
        token
    }

    pub fn end_term(&mut self) {
        let Some(mut term) = self.term.take() else { return };
        let next = term.last.next();
        if self.frame.constructor.is_some() {
            return self.argument(&term);
        } else if next.kind == Kind::Equals || scope::is_in_definition(term.first) {
            return self.target(term);
        }
        let result = self.use_term(&term);
        // A record that holds nothing else has its value, as `args{root: tree}` does.
        let before = term.first.previous();
        let before = if before.kind == Kind::Colon { before.previous().previous() } else { before };
        let is_alone = before.opens(Bracket::Curly) && term.last.past_comma().is_close();
        if result != Value::Unknown && (is_alone || term.first.is_inside(Bracket::Round)) {
            self.frame.result = (result.clone(), term.is_literal);
        }
        term.value = if matches!(term.value, Value::Tree(_)) { result } else { term.value };
        self.assign(term);
    }

    /// Extends the term by `.name` or `[name]`.
    fn member(&mut self, name: Cursor<'a>, last: Cursor<'a>) {
        let Some(owner) = self.term.take() else { return };
        let mut term = Term { name, ..Term::new(owner.first, last, Value::Unknown, owner.is_literal) };
        term.value = match (&owner.value, Field::named(*name)) {
            (&Value::Tree(TreeRef::Node(node)), Some(Field::Child(side))) => self.graph.child(node, side),
            (&Value::Tree(TreeRef::Node(_)), _) => self.scope.get(term.text()),
            (&(Value::Tree(list) | Value::Part(list)), _) if last.is_close() || Field::is_child(*name) => {
                Value::Part(list)
            }
            _ if name.is_gap_word() && !name.is(&["n"]) => Value::Gap,
            _ if self.scope.get(name.text).is_list() => self.scope.get(name.text),
            _ => self.scope.get(term.text()),
        };
        self.term = Some(Term { owner: Some((owner.value, owner.last)), ..term });
    }

    fn open(&mut self, open: Cursor<'a>) -> Cursor<'a> {
        if self.outer.len() == MOST_FRAMES {
            return open.last();
        }
        let first = self.term.as_ref().map_or(open, |term| term.first);
        let mut frame = Frame { start: Some((first, open)), nesting: self.frame.nesting, ..Frame::default() };
        if let Some(node) = self.constructor(open) {
            frame.constructor = Some(Constructor { node, given: [false; 3], next: open.next() });
            frame.nesting += 1;
            frame.result = (Value::Tree(TreeRef::Node(node)), true);
        } else {
            frame.callee = Some(open.previous()).filter(|it| it.call().is_some() && !words::is_keyword(it));
            frame.result = frame.callee.map(|name| self.begin_call(name)).unwrap_or_default();
            if let Some(last) = self.list(first, open) {
                return last;
            }
            // `nodes[2]`, `root["left"]` or `int[]`.
            let (key, close) = (open.next(), open.last());
            let is_index = open.opens(Bracket::Square) && self.term.is_some();
            if is_index && close.is_close() && close.start <= key.next().start {
                self.member(key, close);
                return close;
            }
        }
        self.term = None;
        if open.partner().is_some() {
            self.outer.push(mem::replace(&mut self.frame, frame));
        }
        open
    }

    fn close(&mut self, close: Cursor<'a>, ruler: &Ruler) {
        self.closing_bracket(close, ruler);
        let is_own = |&(_, open): &(Cursor, Cursor)| open.last().start == close.start;
        let Some((first, open)) = self.frame.start.filter(is_own) else { return };
        let frame = mem::replace(&mut self.frame, self.outer.pop().unwrap_or_default());
        let term = Term::new(first, close, frame.result.0, frame.result.1);
        if let Some(constructor) = frame.constructor {
            self.end_constructor(constructor, &term, open);
        }
        self.term = Some(term);
    }
}

fn continues_term(token: Cursor) -> bool {
    let previous = token.previous();
    match token.kind {
        Kind::Dot => previous.member().is_some() && (!previous.is_gap_word() || previous.is(&["n"])),
        Kind::Word => previous.is(&["new"]) || (previous.kind == Kind::Dot && !token.opens_line),
        Kind::Open(Bracket::Square) => token.touches_previous(),
        Kind::Open(_) => previous.kind == Kind::Word && !token.opens_line,
        _ => false,
    }
}
