//! What the evaluator knows at a token.

use super::graph::Graph;
use super::named::Named;
use super::scope::Scope;
use super::term::{NodeIndex, Term, TreeRef, Value};
use crate::notation::candidate::{Candidates, Numbers};
use crate::notation::error::ParseError;
use crate::notation::groups::Cursor;
use crate::notation::options::Options;
use crate::notation::token::{Bracket, Token};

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
