//! Something in a text that could be the tree, and the evidence for it.

use std::ops::Range;

use super::error::ParseError;
use super::note::Note;
use crate::tree::Tree;

/// How many candidates of one sort, and how many labels, are kept. Far more than any test file has.
pub(super) const MOST_KEPT: usize = 1_000;

/// A place in a text, with the counts that say how far it feels from another. A tree itself adds to none of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub offset: usize,
    pub words: usize,
    pub line: usize,
    pub paragraph: usize,
}

/// What a candidate's own values say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    /// `[0, 0]`, `[1145]`, `Node(0)`: solutions and titles are full of these.
    Slight,
    /// Several values.
    Plausible,
    /// The values 1..n, or values and gaps.
    Telling,
}

/// What the text around a candidate says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It follows `Output:`, or holds no value at all.
    Aside,
    Unknown,
    /// It has its lines to itself.
    Alone,
    /// It is named as the tree, passed to the solver or a builder, or made of nodes.
    Declared,
}

/// The rest of a test case.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbers {
    pub n: Option<i32>,
    pub x: Option<i32>,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub tree: Result<Tree, ParseError>,
    pub notes: Vec<Note>,
    pub start: Place,
    pub end: Place,
    pub content: Content,
    pub role: Role,
    pub commented: bool,
    pub numbers: Numbers,
    pub output: Option<bool>,
    pub expected: Option<bool>,
}

impl Candidate {
    pub fn new(tree: Result<Tree, ParseError>, places: Range<Place>, content: Content, role: Role) -> Self {
        Self {
            tree,
            notes: Vec::new(),
            start: places.start,
            end: places.end,
            content,
            role,
            commented: false,
            numbers: Numbers::default(),
            output: None,
            expected: None,
        }
    }

    pub fn span(&self) -> Range<usize> {
        self.start.offset..self.end.offset
    }

    pub fn size(&self) -> Option<i32> {
        self.tree.as_ref().ok().map(|tree| tree.size() as i32)
    }

    /// Whether it comes with an x, and with an n that matches.
    pub fn is_confirmed(&self) -> bool {
        self.numbers.x.is_some() && self.numbers.n.is_some() && self.numbers.n == self.size()
    }

    /// Whether anything speaks for it but its brackets.
    pub fn is_serious(&self) -> bool {
        self.is_confirmed()
            || self.role > Role::Unknown
            || (self.role > Role::Aside && self.content > Content::Slight)
    }

    /// Makes it a refusal, unless it is one already.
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

/// Candidates in bounded memory, where no number of idle ones can crowd out a serious one.
#[derive(Default)]
pub(super) struct Shelf {
    pub candidates: Vec<Candidate>,
    /// How many there are of each sort: idle, serious, and with a matching n.
    counts: [usize; 3],
}

impl Shelf {
    /// Gives the candidate's index, if there was room for it.
    pub fn add(&mut self, candidate: Candidate) -> Option<usize> {
        let is_strong = candidate.is_serious() && candidate.content > Content::Slight;
        let count = &mut self.counts[if candidate.is_confirmed() { 2 } else { usize::from(is_strong) }];
        *count += 1;
        (*count <= MOST_KEPT).then(|| {
            self.candidates.push(candidate);
            self.candidates.len() - 1
        })
    }
}
