//! Text to tree and back. What is not certain is refused, and every judgement leaves a [`Note`].
//!
//! A text goes through six stages, which `stages` strings together:
//!
//! 1. `sections` sorts it into live tokens, comments, table rows and printed output.
//! 2. `groups` matches the brackets.
//! 3. `lists` finds the lists that are written out.
//! 4. `program` follows nodes, lists and numbers through variables and calls.
//! 5. `cases` gives each tree the n, x and answers that stand beside it.
//! 6. `choice` ranks the trees, and refuses when none is good enough.

mod candidate;
mod cases;
mod choice;
mod constructor;
mod error;
mod groups;
mod items;
mod lexer;
mod limit;
mod list;
mod lists;
mod markup;
mod note;
mod numbers;
mod options;
mod origin;
mod paste;
mod plain;
mod program;
mod sections;
mod stages;
#[cfg(test)]
mod tests;
mod token;
mod words;
mod write;

use std::ops::Range;
use std::str::FromStr;

pub use error::{Fault, ParseError};
pub(crate) use limit::MAX_TEXT;
pub(crate) use note::Mend;
pub use note::Note;
pub use options::{Notation, Options};
pub(crate) use origin::Origin;
pub(crate) use paste::{Paste, read_paste};
pub(crate) use write::{abridged, needs_notation, testcase};
#[cfg(test)]
pub(crate) use {limit::MAX_OTHER_TEXT, options::MAX_NESTING};

use crate::tree::{NodeId, Tree};
use candidate::{Candidate, Numbers};
use items::Items;
use origin::LineCounter;

/// One test case of a text: its tree, and what else the text said.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The tree.
    pub tree: Tree,
    /// The x that the text named, if the tree has it.
    pub x: Option<NodeId>,
    /// What was assumed or is unusual.
    pub notes: Vec<Note>,
    /// The bytes of the text that were read as the tree.
    pub span: Range<usize>,
    /// Which of the text's distinct cases this is, from 0. The best attested come first, and equals keep the
    /// order of the text.
    pub index: usize,
    /// How many distinct cases the text has, counted up to 100.
    pub count: usize,
    /// What the text says that a submission answered.
    pub output: Option<bool>,
    /// What the text says that it should have answered.
    pub expected: Option<bool>,
    /// The left, right and parent counts that the text says it printed.
    pub(crate) counts: Option<[i32; 3]>,
    /// Where the case stands, unless the text is a plain test case.
    pub(crate) origin: Option<Origin>,
}

impl Reading {
    /// Whether the text reports an answer that differs from the expected one.
    pub(crate) fn has_failed(&self) -> bool {
        self.output.zip(self.expected).is_some_and(|(output, expected)| output != expected)
    }
}

/// Reads a tree from text as people paste it. Error spans are byte offsets.
///
/// ```
/// let reading = tree_coloring_game::read("Input: root = [1,null,2], n = 2, x = 2", Default::default())?;
/// assert_eq!(reading.x, Some(reading.tree.node(2)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Reading, ParseError> {
    read_case(text, options, 0)
}

/// Like [`read`], for the case with this index. An index past the end gives the last.
///
/// ```
/// use tree_coloring_game::notation::{Options, read_case};
///
/// let text = "[1,2,3]\n3\n1\n[2,1,3]\n3\n3";
/// let case = read_case(text, Options::default(), 1)?;
/// assert_eq!((&text[case.span], case.count), ("[2,1,3]", 2));
/// # Ok::<(), tree_coloring_game::notation::ParseError>(())
/// ```
pub fn read_case(text: &str, options: Options, index: usize) -> Result<Reading, ParseError> {
    let mut cases = read_cases(text, options, None)?;
    cases.swap_remove(index.min(cases.len() - 1))
}

/// Each test case of a text, or its error. There is at least one.
pub(crate) type Cases = Vec<Result<Reading, ParseError>>;

/// A broken tree in the `edited` bytes is an error, however good a tree stands elsewhere.
pub(crate) fn read_cases(
    text: &str,
    options: Options,
    edited: Option<Range<usize>>,
) -> Result<Cases, ParseError> {
    Ok(readings(text, find_cases(text, options, edited)?))
}

fn find_cases(
    text: &str,
    options: Options,
    edited: Option<Range<usize>>,
) -> Result<Vec<Candidate>, ParseError> {
    if let Some(at) = text.find('\0') {
        return Err(Fault::NotText.at(at..at + 1));
    }
    let long_list = limit::check(text)?;
    let findings = stages::run(text, options, &long_list);
    if let Some(error) = edited.and_then(|edited| choice::mistake_in(&findings, edited)) {
        return Err(error);
    }
    let fault = if findings.defines_solver { Fault::OnlySolution } else { Fault::NoTree };
    let cases = choice::cases(findings);
    if cases.is_empty() { Err(fault.at(0..text.len())) } else { Ok(cases) }
}

fn readings(text: &str, cases: Vec<Candidate>) -> Cases {
    let count = cases.len();
    let mut lines = LineCounter::new(text);
    let case = |(index, Candidate { tree, numbers, notes, span, output, expected, counts, .. })| {
        let mut reading = finish(tree?, numbers, notes);
        if count > 1 {
            reading.notes.push(Note::SeveralTrees);
        }
        if count > 1 || !origin::is_plain_case(text, &span) {
            reading.origin = Some(lines.origin(&span, numbers.x.map(|x| x.at)));
        }
        Ok(Reading { span, index, count, output, expected, counts, ..reading })
    };
    cases.into_iter().enumerate().map(case).collect()
}

/// Reads a list that is already split into values and gaps. Error spans are indexes into it.
pub(crate) fn read_list(
    items: impl IntoIterator<Item = Option<i32>>,
    options: Options,
) -> Result<Reading, ParseError> {
    let items = items.into_iter();
    let mut list = Items::with_at_most(items.size_hint().0);
    for (index, item) in items.enumerate() {
        list.push(item, index..index + 1)?;
        list.span.end = index + 1;
    }
    let mut notes = Vec::new();
    let tree = list.into_tree(options, false, &|index| index..index + 1, &mut notes)?;
    Ok(finish(tree, Numbers::default(), notes))
}

impl From<Tree> for Reading {
    /// What reading this tree's own text would give, without writing and parsing it.
    fn from(tree: Tree) -> Self {
        finish(tree, Numbers::default(), Vec::new())
    }
}

impl FromStr for Tree {
    type Err = ParseError;

    /// [`read`] with the default options, for callers that want neither x nor the notes.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, Options::default()).map(|reading| reading.tree)
    }
}

fn finish(tree: Tree, given: Numbers, mut notes: Vec<Note>) -> Reading {
    let count = tree.size();
    let x = given.x.and_then(|x| tree.node(x.value).ok());
    if let Some(stated) = given.n
        && stated != count as i32
    {
        notes.push(Note::CountMismatch { stated, count });
    }
    if let Some(absent) = given.x
        && x.is_none()
    {
        notes.push(Note::XAbsent(absent.value));
    }
    let numbered = tree.is_numbered();
    if count.is_multiple_of(2) || count > 100 || !numbered {
        notes.push(Note::OutsideConstraints { count, numbered });
    }
    Reading {
        tree,
        x,
        notes,
        span: 0..0,
        index: 0,
        count: 1,
        output: None,
        expected: None,
        counts: None,
        origin: None,
    }
}
