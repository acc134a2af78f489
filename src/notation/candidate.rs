//! Something in a text that could be the tree, and the evidence for it.

use std::borrow::Borrow;
use std::ops::Range;

use super::error::ParseError;
use super::note::Note;
use super::token::Number;
use crate::tree::Tree;

/// How many candidates of one strength are kept. Far more than any test file has.
pub(super) const MOST_KEPT: usize = 1_000;

/// What a candidate's own values say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    /// `[0, 0]`, `[1145]`, `Node(0)`: solutions and titles are full of these.
    Trivial,
    /// Several values.
    Plausible,
    /// The values 1..n, values with gaps, or linked nodes.
    TreeLike,
}

/// What the text around a candidate says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It follows `Output:`, is named as something else, or holds no value at all.
    Unrelated,
    Unknown,
    /// It has its lines to itself.
    Alone,
    /// It is named as the tree, passed to a builder, or made of nodes.
    Declared,
    /// The solver receives it, in a call that is less sure to be reached than another.
    MayBeReceived,
    Received,
}

/// The rest of a test case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Numbers {
    pub n: Option<i32>,
    pub x: Option<Number>,
}

impl Numbers {
    /// True if there is an x, and an n that is this size.
    pub fn confirms(self, size: Option<i32>) -> bool {
        self.x.is_some() && self.n.is_some() && self.n == size
    }
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub tree: Result<Tree, ParseError>,
    pub notes: Vec<Note>,
    pub span: Range<usize>,
    pub content: Content,
    pub role: Role,
    pub commented: bool,
    /// It is made of nodes, and is no list.
    pub is_code: bool,
    /// A list that is the tree of another candidate, which has its n and x.
    pub is_taken: bool,
    pub numbers: Numbers,
    pub output: Option<bool>,
    pub expected: Option<bool>,
    /// The left, right and parent counts that a submission printed.
    pub counts: Option<[i32; 3]>,
}

impl Candidate {
    pub fn new(tree: Result<Tree, ParseError>, span: Range<usize>, content: Content, role: Role) -> Self {
        Self {
            tree,
            notes: Vec::new(),
            span,
            content,
            role,
            commented: false,
            is_code: false,
            is_taken: false,
            numbers: Numbers::default(),
            output: None,
            expected: None,
            counts: None,
        }
    }

    /// An error in what is surely the tree.
    pub fn broken(error: ParseError) -> Self {
        Self::new(Err(error.clone()), error.span, Content::TreeLike, Role::Declared)
    }

    pub fn size(&self) -> Option<i32> {
        self.tree.as_ref().ok().map(|tree| tree.size() as i32)
    }

    pub fn x(&self) -> Option<i32> {
        self.numbers.x.map(|x| x.value)
    }

    pub fn take_numbers(&mut self, numbers: Result<Numbers, ParseError>) {
        match numbers {
            Ok(numbers) => self.numbers = numbers,
            Err(error) => self.refuse(error),
        }
    }

    pub fn is_confirmed(&self) -> bool {
        self.numbers.confirms(self.size())
    }

    /// True if there is evidence besides the brackets that this is the tree.
    pub fn has_evidence(&self) -> bool {
        let has_values = self.role > Role::Unrelated && self.content > Content::Trivial;
        self.is_confirmed() || self.role > Role::Unknown || has_values
    }

    /// Replaces the tree with an error. An earlier error stays.
    pub fn refuse(&mut self, error: ParseError) {
        if self.tree.is_ok() {
            self.tree = Err(error);
        }
    }
}

/// Whether a value is one that counters and dummy nodes start with.
pub(super) fn is_filler(value: i32) -> bool {
    matches!(value, -1 | 0)
}

/// Candidates in bounded memory. Each strength has its own limit, so that weak ones cannot crowd out a strong one.
#[derive(Default)]
pub(super) struct Candidates {
    pub all: Vec<Candidate>,
    counts: [usize; 4],
}

impl Candidates {
    /// Returns the candidate's index, if there was room for it.
    pub fn add(&mut self, candidate: Candidate) -> Option<usize> {
        let strength = match candidate.role {
            _ if candidate.is_confirmed() => 3,
            _ if !candidate.has_evidence() || candidate.content == Content::Trivial => 0,
            Role::Unknown | Role::Alone => 1,
            _ => 2,
        };
        if self.counts[strength] == MOST_KEPT {
            return None;
        }
        self.counts[strength] += 1;
        self.all.push(candidate);
        Some(self.all.len() - 1)
    }
}

/// Sorts by a key, and equals keep their order.
pub(super) fn sort(candidates: &mut Vec<Candidate>, key: &dyn Fn(&Candidate) -> usize) {
    // As in `tree`, a key and a position share a number, so that the script holds one sort and not two.
    let mut order =
        Vec::from_iter((0..).zip(&*candidates).map(|(position, it)| (key(it) as i64) << 32 | position));
    order.sort_unstable();
    *candidates = order.into_iter().map(|number| candidates[number as u32 as usize].clone()).collect();
}

/// How many of the candidates, which are in the order of the text, start before an offset.
pub(super) fn count_before(candidates: &[impl Borrow<Candidate>], offset: usize) -> usize {
    candidates.partition_point(|candidate| candidate.borrow().span.start < offset)
}
