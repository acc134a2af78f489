//! Text to tree and back. Nothing is guessed silently: every judgement leaves a [`Note`].
//!
//! The `survey` walks the `lexer`'s tokens once. It has `list` and `code` read whatever could be a tree, and
//! keeps each as a `candidate`, with the evidence for it and the n and x of its own test case. `choice` ranks
//! the candidates, and refuses when none is good enough.

mod answers;
mod arguments;
mod candidate;
mod choice;
mod code;
mod comment;
mod context;
mod dress;
mod error;
mod items;
mod lexer;
mod list;
mod names;
mod note;
mod opening;
mod options;
mod plain;
mod sighting;
mod survey;
mod table;
mod token;
mod tracker;
mod words;
mod write;

use std::ops::Range;
use std::str::FromStr;

pub use error::{Fault, ParseError};
pub use note::{Mend, Note};
pub use options::{MAX_NESTING, MAX_TEXT, Notation, Options};
pub use write::{needs_notation, testcase};

use crate::tree::{NodeId, Tree};
use candidate::Numbers;
use items::Items;

/// A tree, and what else the text said.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The tree.
    pub tree: Tree,
    /// The x that the text named, if the tree has it.
    pub x: Option<NodeId>,
    /// What was assumed or is unusual.
    pub notes: Vec<Note>,
}

/// One test case of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its tree, x and notes.
    pub reading: Reading,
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
}

/// Reads a tree from text as people paste it. Error spans are byte offsets.
///
/// ```
/// let reading = tree_coloring_game::read("Input: root = [1,null,2], n = 2, x = 2", Default::default())?;
/// assert_eq!(reading.x, Some(reading.tree.node(2)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Reading, ParseError> {
    read_case(text, options, 0).map(|case| case.reading)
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
pub fn read_case(text: &str, options: Options, index: usize) -> Result<Case, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooMuchText.at(0..text.len()));
    }
    let case = pick_case(text, options, index);
    // What was read as a tree is text, and need not be gone through again.
    let tree = case.as_ref().map_or(0..0, |case| case.span.clone());
    let nul = [0..tree.start, tree.end..text.len()]
        .into_iter()
        .find_map(|part| Some(part.start + text[part].find('\0')?));
    nul.map_or(case, |at| Err(Fault::NotText.at(at..at + 1)))
}

fn pick_case(text: &str, options: Options, index: usize) -> Result<Case, ParseError> {
    let mut cases = choice::cases(survey::survey(text, options));
    let count = cases.len();
    let index = index.min(count.checked_sub(1).ok_or(Fault::NoTree.at(0..text.len()))?);
    let chosen = cases.swap_remove(index);
    let span = chosen.span();
    let mut reading = finish(chosen.tree?, chosen.numbers, chosen.notes);
    reading.notes.extend((count > 1).then_some(Note::SeveralTrees));
    Ok(Case { reading, span, index, count, output: chosen.output, expected: chosen.expected })
}

/// Reads a list that is already split into values and gaps. Error spans are indexes into it.
pub fn read_list(
    items: impl IntoIterator<Item = Option<i32>>,
    options: Options,
) -> Result<Reading, ParseError> {
    let items = items.into_iter();
    let mut list = Items::with_at_most(items.size_hint().0);
    for (index, item) in items.enumerate() {
        match item {
            Some(value) => list.push_value(value, index..index + 1)?,
            None => list.push_gaps(1),
        }
        list.span.end = index + 1;
    }
    let mut notes = Vec::new();
    let tree = list.into_tree(options, false, |index| index..index + 1, &mut notes)?;
    Ok(finish(tree, Numbers::default(), notes))
}

impl From<Tree> for Reading {
    /// What reading this tree's own text would give, without the detour.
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
    let x = given.x.and_then(|value| tree.node(value).ok());
    notes.extend(given.n.filter(|&n| n != count as i32).map(|stated| Note::CountMismatch { stated, count }));
    notes.extend(given.x.filter(|_| x.is_none()).map(Note::XAbsent));
    let numbered = tree.value_range() == (1..=count as i32);
    if count.is_multiple_of(2) || count > 100 || !numbered {
        notes.push(Note::OutsideConstraints { count, numbered });
    }
    Reading { tree, x, notes }
}
