//! The pieces that a text is cut into.

use std::ops::Range;

use super::error::{Fault, ParseError, excerpt};

/// In bytes. Nothing longer is a name, since a name may be looked at once for each token after it.
pub(super) const LONGEST_NAME: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    Int(i32),
    /// Starts like a number but is no 32-bit integer: `2.5`, `1e9`, `4294967298`.
    BadNumber,
    Word,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Tab,
    Newline,
    /// `=` or `:=`.
    Equals,
    /// `=>`.
    Arrow,
    /// `+=` and its kin, `++` or `--`.
    Change,
    Colon,
    /// `.`, `->` or `::`.
    Dot,
    Hash,
    /// `//`, or more slashes.
    Slashes,
    /// `/*`, or the triple quote of a docstring.
    BlockComment,
    /// Emphasis or a sigil, which means nothing to a tree: `*`, `&`, `!`, `?`, `$`, a backtick.
    Mark,
    /// Type arguments, or an HTML tag that does more than format. Only a list takes notice of it.
    Tag,
    Other,
    #[default]
    End,
}

/// A whole number, and the offset that it is written at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub value: i32,
    pub at: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub opens_line: bool,
    /// It opens a line of the text itself, and not one after a `\n` in a string. Only `sections` knows this and the rest.
    pub starts_line: bool,
    /// How far that line is indented.
    pub indent: u16,
    pub in_string: bool,
    /// It is on the line of `Output:`, `Expected:` or `Explanation:`.
    pub in_result: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether this is one of the words, in any letter case.
    pub fn is(&self, words: &[&str]) -> bool {
        self.kind == Kind::Word && words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Whether this is one of the keywords, outside a string.
    pub fn is_exactly(&self, keywords: &[&str]) -> bool {
        self.kind == Kind::Word && !self.in_string && keywords.contains(&self.text)
    }

    /// Whether this name, in snake case or camel case, has one of the words: `add` is in `addLeft`, and not in `padded`.
    pub fn has_word(&self, words: &[&str]) -> bool {
        let text = self.text.as_bytes();
        let is_lowercase = |at: usize| text.get(at).is_some_and(u8::is_ascii_lowercase);
        let is_hump =
            |at: usize| text[at].is_ascii_uppercase() && (is_lowercase(at - 1) || is_lowercase(at + 1));
        let is_start = |&at: &usize| at == 0 || !text[at - 1].is_ascii_alphabetic() || is_hump(at);
        self.kind == Kind::Word
            && (0..text.len()).filter(is_start).any(|at| starts_with_word(&text[at..], words))
    }

    pub fn starts_with_word(&self, words: &[&str]) -> bool {
        self.kind == Kind::Word && starts_with_word(self.text.as_bytes(), words)
    }

    /// Whether this is a word that contains one of the parts, in any letter case.
    pub fn mentions(&self, parts: &[&str]) -> bool {
        let windows = |part: &str| self.text.as_bytes().windows(part.len());
        let contains = |part: &&str| windows(part).any(|it| it.eq_ignore_ascii_case(part.as_bytes()));
        self.kind == Kind::Word && parts.iter().any(contains)
    }

    pub fn is_capitalized(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_uppercase())
    }

    /// Whether this gives a value to the name before it.
    pub fn is_sign(&self) -> bool {
        matches!(self.kind, Kind::Equals | Kind::Colon | Kind::Arrow)
    }

    pub fn is_gap_word(&self) -> bool {
        self.is(&["null", "none", "nil", "n", "nullptr", "nullopt", "undefined", "<nil>", "<null>"])
    }

    pub fn int(&self) -> Option<i32> {
        if let Kind::Int(value) = self.kind { Some(value) } else { None }
    }

    pub fn number(&self) -> Option<Number> {
        self.int().map(|value| Number { value, at: self.start })
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Int(_) | Kind::BadNumber)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }

    pub fn opens(&self, bracket: Bracket) -> bool {
        self.kind == Kind::Open(bracket)
    }

    pub fn is_close(&self) -> bool {
        matches!(self.kind, Kind::Close(_))
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    /// An error at this token that quotes it.
    pub fn error(&self, fault: fn(String) -> Fault) -> ParseError {
        fault(excerpt(self.text)).at(self.span())
    }

    /// The error for an opening bracket that is never closed.
    pub fn unclosed(&self) -> ParseError {
        let closer = match self.kind {
            Kind::Open(Bracket::Square) => ']',
            Kind::Open(Bracket::Curly) => '}',
            _ => ')',
        };
        Fault::Unclosed(closer).at(self.span())
    }
}

fn starts_with_word(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| {
        let Some((start, rest)) = text.split_at_checked(word.len()) else { return false };
        start.eq_ignore_ascii_case(word.as_bytes()) && !rest.first().is_some_and(u8::is_ascii_lowercase)
    })
}
