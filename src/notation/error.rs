//! Why a text is not a tree, where, and what to change.

use std::{fmt, ops::Range};

/// A fault and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// What is wrong.
    pub fault: Fault,
    /// Where: bytes of a text, or indexes of a list.
    pub span: Range<usize>,
}

/// What can be wrong with a text. `Display` says what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message below describes it")]
pub enum Fault {
    NoTree,
    NoNodes,
    NotAnItem(String),
    NotAValue(String),
    Unclosed(char),
    StrayBracket,
    StrayNumbers,
    NestedList,
    BracketString,
    Drawing,
    NotANode(String),
    UnknownField(String),
    ExtraArgument,
    MissingValue,
    Call(String),
    Cycle,
    TwoParents(i32),
    MissingNode(String),
    SeveralRoots(i32, i32),
    Orphan(i32),
    Duplicate(i32),
    TooManyNodes,
    TooMuchText,
    TooDeep,
    NotText,
    Unmarked,
    Fragment,
    Changed,
}

impl Fault {
    pub(crate) fn at(self, span: Range<usize>) -> ParseError {
        ParseError { fault: self, span }
    }

    /// The kind of fault, for programs: `empty`, `syntax`, `orphan`, `duplicate` or `too-large`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoTree | Self::NoNodes => "empty",
            Self::Orphan(_) | Self::MissingNode(_) | Self::SeveralRoots(..) => "orphan",
            Self::Duplicate(_) => "duplicate",
            Self::TooManyNodes | Self::TooMuchText | Self::TooDeep => "too-large",
            _ => "syntax",
        }
    }
}

/// A piece of the user's text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut short: String = text.chars().take(LONGEST).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const USE_A_LIST: &str = "Write the tree as one flat list, like [1,2,3,null,4].";
        match self {
            Self::NoTree => write!(f, "There is no tree here. {USE_A_LIST}"),
            Self::NoNodes => f.write_str("This tree has no nodes. Give it at least one, like [1]."),
            Self::NotAnItem(text) => {
                write!(f, "“{text}” is neither a value nor a gap. Write a whole number or null.")
            }
            Self::NotAValue(text) => {
                write!(f, "“{text}” cannot be a value. Write a whole number from -2147483648 to 2147483647.")
            }
            Self::Unclosed(closer) => write!(f, "This bracket is never closed. Add the missing {closer}."),
            Self::StrayBracket => f.write_str("This bracket matches no opening one. Change or remove it."),
            Self::StrayNumbers => {
                f.write_str("After the tree, give two numbers, n and x, or name one: x = 3.")
            }
            Self::NestedList => {
                write!(f, "Nested lists, such as edge lists, are not supported. {USE_A_LIST}")
            }
            Self::BracketString => write!(f, "Bracket strings like 1(2)(3) are not supported. {USE_A_LIST}"),
            Self::Drawing => write!(f, "Drawings of trees are not supported. {USE_A_LIST}"),
            Self::NotANode(text) => {
                write!(f, "“{text}” is not a node. Write a constructor, a variable set above, or null.")
            }
            Self::UnknownField(name) => {
                write!(f, "The field “{name}” is not supported. Use val, left and right.")
            }
            Self::ExtraArgument => {
                f.write_str("A node takes one value, one left and one right. Remove this.")
            }
            Self::MissingValue => f.write_str("This node has no value. Give it one, like val: 1."),
            Self::Call(name) => {
                write!(f, "Code is never run, so “{name}” has no effect. Assign to left or right.")
            }
            Self::Cycle => {
                f.write_str("This makes a cycle: a node would be its own ancestor. Remove the link.")
            }
            Self::TwoParents(value) => write!(f, "Node {value} would have two parents. Link it only once."),
            Self::MissingNode(path) => write!(f, "“{path}” does not exist yet. Create that node first."),
            Self::SeveralRoots(first, second) => {
                write!(f, "There are several roots: {second} is not linked to {first}. Attach or remove it.")
            }
            Self::Orphan(value) => write!(f, "{value} has no parent. Remove it, or a gap before it."),
            Self::Duplicate(value) => write!(f, "{value} occurs twice. Give each node its own value."),
            Self::TooManyNodes => f.write_str("This tree has over 1,048,576 nodes. Use a smaller one."),
            Self::TooMuchText => f.write_str("This text is over 32 MiB. Use a smaller one."),
            Self::TooDeep => write!(f, "This code nests over 2,000 levels deep. {USE_A_LIST}"),
            Self::NotText => f.write_str("This is not a text file. Use one that holds the tree as text."),
            Self::Unmarked => {
                f.write_str("Nothing says that this list is the tree. If it is, write root = before it.")
            }
            Self::Fragment => {
                write!(f, "This node is inside something that was not understood. {USE_A_LIST}")
            }
            Self::Changed => f.write_str(
                "Code is never run, so this change to the list cannot be followed. Write the whole list out.",
            ),
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl std::error::Error for ParseError {}
