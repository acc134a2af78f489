//! Text to tokens, in no language in particular.
//!
//! Spaces, quotes, formatting tags, Markdown escapes and the bullets that open a line never become tokens.
//! Full-width characters count as their ASCII equivalents.

use std::ops::Range;

use super::markup::{self, Tag, is_word_part, to_ascii};
use super::token::{Bracket, Kind, Token};

/// A position in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    opens_line: bool,
    /// Inside a run of line comments, the mark that opens each line and so comments nothing out.
    leader: Option<Kind>,
    awaits_leader: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, opens_line: true, ..Self::default() }
    }

    /// The same text, in the middle of a line.
    pub fn moved_to(self, at: usize) -> Self {
        Self { at, opens_line: false, awaits_leader: false, ..self }
    }

    /// The same position, in a text that stops at `end`.
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end], ..self }
    }

    /// The text from here up to `end`, to be read on its own. `leader` is the comment mark that opens its lines.
    pub fn section(self, end: usize, leader: Option<Kind>) -> Self {
        Self { opens_line: true, leader, awaits_leader: false, ..self.until(end) }
    }

    /// A cell of a table in the same text, to be read on its own.
    pub fn cell(self, bytes: Range<usize>) -> Self {
        // A curly quote is one byte and two spaces in ASCII, so a cell may end in its middle.
        let end = (bytes.start..=bytes.end).rfind(|&end| self.text.is_char_boundary(end));
        self.moved_to(bytes.start).section(end.unwrap_or(bytes.start), None)
    }

    /// The same text, at the start of a line.
    pub fn at_line(self, at: usize) -> Self {
        Self { at, opens_line: true, awaits_leader: true, ..self }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// The next token; at the end of the text, `End` again and again.
    pub fn next(&mut self) -> Token<'a> {
        self.next_where(|token| token.kind != Kind::Tag)
    }

    pub fn next_or_tag(&mut self) -> Token<'a> {
        loop {
            self.skip_bytes(|byte| byte == b' ');
            let start = self.at;
            let opens_line = self.opens_line;
            match self.scan() {
                None => {}
                kind if self.awaits_leader && kind == self.leader => self.awaits_leader = false,
                Some(kind) => {
                    if kind != Kind::Tag {
                        self.opens_line = kind == Kind::Newline;
                        self.awaits_leader = self.opens_line;
                    }
                    let text = &self.text[start..self.at];
                    return Token { kind, text, start, opens_line, ..Token::default() };
                }
            }
        }
    }

    /// The next token that is no mark, tab or line end.
    pub fn next_code(&mut self) -> Token<'a> {
        self.next_where(|token| !matches!(token.kind, Kind::Tag | Kind::Mark | Kind::Tab | Kind::Newline))
    }

    fn next_where(&mut self, is_wanted: fn(&Token) -> bool) -> Token<'a> {
        loop {
            let token = self.next_or_tag();
            if is_wanted(&token) {
                return token;
            }
        }
    }

    /// The rest of the text in ASCII, with `\n` for any spelling of a line end. Spaces keep each offset as it is.
    pub fn plain_ascii(mut self) -> Vec<u8> {
        let start = self.at;
        let mut bytes = Vec::with_capacity(self.text.len() - start);
        while let Some(mut c) = self.look() {
            let mut ahead = self;
            if matches!(c, '\\' | '<') && ahead.scan() == Some(Kind::Newline) {
                self = ahead;
                c = '\n';
            } else {
                self.take();
            }
            // A quote must be first in its field, and a delimiter last.
            let place = if c == '"' { bytes.len() } else { self.at - start - 1 };
            bytes.resize(self.at - start, b' ');
            bytes[place] = if c.is_ascii() { c as u8 } else { b'?' };
        }
        bytes
    }

    /// Whether the token just taken is a `#` that a list would read as a gap, since no words follow it.
    pub fn may_be_gap(&self, token: Token) -> bool {
        let is_word = |next: Token| next.kind == Kind::Word && !next.is_gap_word() && !next.is(&["x"]);
        token.kind == Kind::Hash && !is_word(self.peek())
    }

    /// If the token just taken opens a comment, skips that comment and says so.
    pub fn skip_comment(&mut self, token: Token) -> bool {
        match token.kind {
            Kind::Hash | Kind::Slashes => self.skip_line(),
            Kind::BlockComment => {
                let closer = if token.text == "/*" { "*/" } else { token.text };
                self.at = self.find(closer).map_or(self.text.len(), |start| start + closer.len());
            }
            _ => return false,
        }
        true
    }

    /// Where `wanted` next occurs.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let distance = self.rest().windows(wanted.len()).position(|window| window == wanted.as_bytes())?;
        Some(self.at + distance)
    }

    /// Stops just before the line's end.
    fn skip_line(&mut self) {
        loop {
            // No spelling of a line end begins with one of these.
            self.skip_bytes(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'\\' | b'<'));
            let mut ahead = *self;
            if matches!(ahead.scan(), Some(Kind::Newline | Kind::End)) {
                return;
            }
            self.at = ahead.at;
        }
    }

    fn skip_bytes(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at += self.rest().iter().take_while(|&&byte| wanted(byte)).count();
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn look(&self) -> Option<char> {
        self.text[self.at..].chars().next().map(to_ascii)
    }

    fn take(&mut self) -> Option<char> {
        let c = self.text[self.at..].chars().next()?;
        self.at += c.len_utf8();
        Some(to_ascii(c))
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.look().is_some_and(wanted) && self.take().is_some()
    }

    fn take_str(&mut self, wanted: &str) -> bool {
        let found = self.rest().starts_with(wanted.as_bytes());
        self.at += if found { wanted.len() } else { 0 };
        found
    }

    /// Takes one token, or something that is skipped, which gives `None`.
    fn scan(&mut self) -> Option<Kind> {
        let Some(c) = self.take() else { return Some(Kind::End) };
        Some(match c {
            '0'..='9' => self.number(false, i64::from(c as u8 - b'0')),
            '-' | '+' if self.look().is_some_and(|next| next.is_ascii_digit()) => self.number(c == '-', 0),
            '"' if self.take_str("\"\"") => return self.docstring("\"\"\""),
            '\'' if self.take_str("''") => return self.docstring("'''"),
            ' ' | '"' | '\'' => return None,
            '\r' if self.look() == Some('\n') => return None,
            '\n' | '\r' => Kind::Newline,
            '*' if self.take_str("/") => return None,
            '\t' | '*' | '>' | '%' | '`' if self.opens_line => return None,
            '-' if self.opens_line && self.take_if(|next| next == ' ') => return None,
            '-' if self.opens_line
                && !self.rest().get(1).is_some_and(u8::is_ascii_alphabetic)
                && self.take_str("-") =>
            {
                return None;
            }
            '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '?' if self.take_str("=") => Kind::Change,
            '<' if self.take_str("<=") => Kind::Change,
            '>' if self.take_str(">=") => Kind::Change,
            '/' if !self.opens_line && self.take_str("/= ") => Kind::Change,
            '+' | '-' if self.take_if(|next| next == c) => Kind::Change,
            '&' | '|' if !self.rest().starts_with(&[c as u8, b'=']) && self.take_if(|next| next == c) => {
                Kind::Other
            }
            '?' if self.text[..self.at].ends_with(" ?") && !self.rest().starts_with(b"?=") => Kind::Other,
            '\t' => Kind::Tab,
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '#' => {
                while self.opens_line && self.take_str("#") {}
                Kind::Hash
            }
            '.' => Kind::Dot,
            '-' if self.take_str(">") => Kind::Dot,
            ':' if self.take_str(":") => Kind::Dot,
            ':' if self.take_str("=") => Kind::Equals,
            ':' => Kind::Colon,
            '=' | '<' | '>' | '!' if self.take_str("=") => {
                self.take_str("=");
                Kind::Other
            }
            '=' if self.take_str(">") => Kind::Arrow,
            '=' => Kind::Equals,
            '/' if self.take_str("*") => Kind::BlockComment,
            '/' if self.take_str("/") => {
                while self.take_str("/") {}
                Kind::Slashes
            }
            '\\' => return self.escape(),
            '<' => return self.tag(),
            '&' if ["nbsp;", "quot;", "#160;", "#34;", "#39;", "#x27;"].iter().any(|e| self.take_str(e)) => {
                return None;
            }
            '*' | '&' | '!' | '?' | '$' | '`' => Kind::Mark,
            c if is_word_part(c) => {
                self.skip_bytes(|byte| byte.is_ascii_alphanumeric());
                while self.take_if(is_word_part) {}
                Kind::Word
            }
            _ => Kind::Other,
        })
    }

    /// Three quotes that nothing closes are only quotes.
    fn docstring(&self, quotes: &str) -> Option<Kind> {
        self.find(quotes).is_some().then_some(Kind::BlockComment)
    }

    fn number(&mut self, negative: bool, mut magnitude: i64) -> Kind {
        while let Some(digit) = self.look().and_then(|c| c.to_digit(10)) {
            magnitude = (magnitude * 10 + i64::from(digit)).min(1 << 32);
            self.take();
        }
        // A table with empty cells often writes its whole numbers as `5.0`.
        if self.take_str(".0") {
            while self.take_str("0") {}
        }
        let end = self.at;
        // Fractions, dates and the like are one bad token, never two good ones.
        loop {
            let mut ahead = *self;
            let has_joint = ahead.take_if(|c| matches!(c, '.' | '-' | '+' | '/'));
            if has_joint && ahead.take_if(|c| c.is_ascii_digit()) {
                *self = ahead;
            } else if !self.take_if(is_word_part) {
                break;
            }
        }
        let value = i32::try_from(if negative { -magnitude } else { magnitude });
        match value {
            Ok(value) if self.at == end => Kind::Int(value),
            _ => Kind::BadNumber,
        }
    }

    /// After a backslash: a written-out line end or tab, Markdown's escape, or a continued line.
    fn escape(&mut self) -> Option<Kind> {
        if self.take_str("n") || self.take_str("r\\n") {
            Some(Kind::Newline)
        } else if self.take_str("t") {
            Some(Kind::Tab)
        } else {
            // TeX's `\,` and `\;` are spaces, and must not be taken for separators.
            let is_escaped =
                |c: char| (c.is_ascii_punctuation() && !matches!(c, ',' | ';')) || matches!(c, '\n' | '\r');
            (!self.look().is_some_and(is_escaped)).then_some(Kind::Other)
        }
    }

    /// After `<`.
    fn tag(&mut self) -> Option<Kind> {
        let Some((tag, length)) = markup::tag(self.rest()) else { return Some(Kind::Other) };
        self.at += length;
        match tag {
            Tag::Formatting => None,
            Tag::LineEnd => Some(Kind::Newline),
            Tag::Gap => Some(Kind::Word),
            Tag::Other => Some(Kind::Tag),
        }
    }
}
