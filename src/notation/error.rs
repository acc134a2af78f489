//! Why a text is not a tree, where, and what to change.

use std::{fmt, ops::Range};

/// What is wrong with a text, and where.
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
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Fault {
    NoTree,
    OnlySolution,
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
    Undefined(String),
    SeveralRoots(i32, i32),
    Orphan(i32),
    Duplicate(i32),
    TooManyNodes,
    TooMuchText,
    TooMuchOtherText,
    TooMuchCode,
    TooManyLists,
    TooDeep,
    NotText,
    Unmarked,
    Code(String),
    Branch(String),
    Condition(String),
    OtherList(String),
    OtherConstructor(String),
    OtherOrder(String),
    Columns,
}

impl Fault {
    pub(crate) fn at(self, span: Range<usize>) -> ParseError {
        ParseError { fault: self, span }
    }

    /// The kind of fault, for programs: `empty`, `syntax`, `orphan`, `duplicate` or `too-large`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoTree | Self::OnlySolution | Self::NoNodes => "empty",
            Self::Orphan(_) | Self::MissingNode(_) | Self::Undefined(_) | Self::SeveralRoots(..) => "orphan",
            Self::Duplicate(_) => "duplicate",
            Self::TooManyNodes | Self::TooMuchText | Self::TooMuchOtherText => "too-large",
            Self::TooMuchCode | Self::TooManyLists | Self::TooDeep => "too-large",
            _ => "syntax",
        }
    }
}

/// A piece of the user's text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    // A terminal would act on control characters and on those that change the direction of text.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    // Code that spans lines is quoted up to its first line end.
    let line = text.split(['\n', '\r']).next().unwrap_or(text);
    let is_cut = line.len() < text.len() || line.chars().nth(LONGEST).is_some();
    let shown = |c: char| if is_unsafe(c) { c.escape_unicode().to_string() } else { c.into() };
    line.chars().take(LONGEST).map(shown).collect::<String>() + if is_cut { "…" } else { "" }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.fault, f)
    }
}

impl std::error::Error for ParseError {}
