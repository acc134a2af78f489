//! Text to tree and back. Nothing is guessed silently: every judgement leaves a [`Note`].
//!
//! The `lexer` makes tokens, `locate` finds the tree among them, `list` or `code` reads it, and `case`
//! reads the n and x around it.

mod case;
mod code;
mod error;
mod lexer;
mod list;
mod locate;
mod note;
mod plain;
mod slots;
mod write;

use std::ops::Range;
use std::str::FromStr;

pub use error::{Fault, ParseError};
pub use note::{Mend, Note};
pub use write::{needs_notation, testcase};

use crate::tree::{NodeId, Outline, Tree};
use case::Setting;
use lexer::Lexer;
use locate::Form;
use slots::Slots;

/// The most text that is read, in bytes.
pub const MAX_TEXT: usize = 32 << 20;

/// The deepest nesting that is read in code.
pub const MAX_NESTING: usize = 2_000;

/// How the places of a list map to a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Notation {
    /// LeetCode's: level by level, where a gap gets no places for children.
    LevelOrder,
    /// The children of place i are at 2i + 1 and 2i + 2, gap or not.
    Heap,
    /// A node, its left subtree, its right subtree, with a gap for each missing child.
    Preorder,
}

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The notation of a list; detected when `None`.
    pub notation: Option<Notation>,
    /// Keep the shape only and number it 1..n, which also mends repeated values.
    pub renumber: bool,
    /// The text is still being typed, so a list need not be closed, and unclosed code is just no tree yet.
    pub draft: bool,
}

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
    /// Which of the text's distinct cases this is, from 0.
    pub index: usize,
    /// How many distinct cases the text has.
    pub count: usize,
    /// What the text says that a submission answered.
    pub output: Option<bool>,
    /// What the text says that it should have answered.
    pub expected: Option<bool>,
}

/// Reads a tree from text as people paste it. Error spans are byte offsets.
pub fn read(text: &str, options: Options) -> Result<Reading, ParseError> {
    read_case(text, options, 0).map(|case| case.reading)
}

/// Like [`read`], for the case with this index. An index past the end gives the last.
pub fn read_case(text: &str, options: Options, _index: usize) -> Result<Case, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooMuchText.at(0..text.len()));
    }
    let found = locate::first_tree(Lexer::new(text)).ok_or(Fault::NoTree.at(0..text.len()))?;
    let mut lexer = found.start;
    let mut notes = Vec::new();
    let tree = match found.form {
        Form::Refused(error) => return Err(error),
        Form::Code => code::read(&mut lexer, options).map_err(|error| match error.fault {
            Fault::Unclosed(_) if options.draft => Fault::NoTree.at(error.span),
            _ => error,
        })?,
        Form::List | Form::BareList => {
            let slots = list::read(&mut lexer, matches!(found.form, Form::List), options.draft)?;
            let span_of = |start| Lexer::new(text).moved_to(start).next().span();
            slots.into_tree(options, options.notation.is_none(), &span_of, &mut notes)?
        }
    };
    let case = Setting::around(&found, lexer, tree.size())?;
    let span = found.start.peek().start.min(lexer.offset())..lexer.offset();
    let count = 1 + usize::from(case.followed_by_another);
    Ok(Case { reading: finish(tree, &case, notes), span, index: 0, count, output: None, expected: None })
}

/// Reads a list that is already split into values and gaps. Error spans are indexes into it.
pub fn read_list(
    items: impl IntoIterator<Item = Option<i32>>,
    options: Options,
) -> Result<Reading, ParseError> {
    let mut slots = Slots::default();
    for (index, item) in items.into_iter().enumerate() {
        match item {
            Some(value) => slots.push_value(value, index..index + 1)?,
            None => slots.push_gaps(1),
        }
        slots.span.end = index + 1;
    }
    let mut notes = Vec::new();
    let tree = slots.into_tree(options, false, &|index| index..index + 1, &mut notes)?;
    Ok(finish(tree, &Setting::default(), notes))
}

impl From<Tree> for Reading {
    /// What reading this tree's own text would give, without the detour.
    fn from(tree: Tree) -> Self {
        finish(tree, &Setting::default(), Vec::new())
    }
}

impl FromStr for Tree {
    type Err = ParseError;

    /// [`read`] with the default options, for callers that want neither x nor the notes.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, Options::default()).map(|reading| reading.tree)
    }
}

/// Builds what a reader found. `span_of` says where the node at a position of the outline was written.
fn build(
    outline: Outline,
    options: Options,
    span_of: &dyn Fn(usize) -> Range<usize>,
) -> Result<Tree, ParseError> {
    if options.renumber {
        return Ok(outline.build_renumbered());
    }
    outline.build().map_err(|repeat| Fault::Duplicate(repeat.value).at(span_of(repeat.position)))
}

fn finish(tree: Tree, case: &Setting, mut notes: Vec<Note>) -> Reading {
    let count = tree.size();
    let x = case.x.and_then(|value| tree.node(value).ok());
    notes.extend(case.n.filter(|&n| n != count as i32).map(|stated| Note::CountMismatch { stated, count }));
    notes.extend(case.x.filter(|_| x.is_none()).map(Note::XAbsent));
    let numbered = tree.value_range() == (1..=count as i32);
    if count.is_multiple_of(2) || count > 100 || !numbered {
        notes.push(Note::OutsideConstraints { count, numbered });
    }
    notes.extend(case.followed_by_another.then_some(Note::SeveralTrees));
    Reading { tree, x, notes }
}
