//! Text to tokens, in no language in particular.
//!
//! Whatever only dresses the text never becomes a token: spaces, quotes, HTML tags, Markdown escapes and
//! the bullets or stars that open a line. Full-width characters count as their ASCII twins.

use std::ops::Range;

use super::error::{Fault, ParseError, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// `=`, `:=` or `=>`.
    Equals,
    Colon,
    /// `.`, `->` or `::`.
    Dot,
    Hash,
    /// `//`, or more slashes.
    Slashes,
    /// `/*`.
    BlockComment,
    /// Emphasis or a sigil, which means nothing to a tree: `*`, `&`, `!`, `?`, `$`, a backtick.
    Mark,
    Other,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub opens_line: bool,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether this is one of the space-separated words, in any letter case.
    pub fn is(&self, words: &str) -> bool {
        self.kind == Kind::Word
            && words.as_bytes().split(|&b| b == b' ').any(|w| w.eq_ignore_ascii_case(self.text.as_bytes()))
    }

    /// Whether this is a word that contains `part`, in any letter case.
    pub fn mentions(&self, part: &str) -> bool {
        let mut windows = self.text.as_bytes().windows(part.len());
        self.kind == Kind::Word && windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
    }

    pub fn is_gap_word(&self) -> bool {
        self.is("null none nil n nullptr nullopt undefined")
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    /// An error at this token that quotes it.
    pub fn blame(&self, fault: fn(String) -> Fault) -> ParseError {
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

/// A position in a text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    opens_line: bool,
    /// When the tree itself stands in a comment, the leader that opens its lines and so comments nothing out.
    pub leader: Option<Kind>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, opens_line: true, leader: None }
    }

    /// The same text, in the middle of a line.
    pub fn moved_to(self, at: usize) -> Self {
        Self { at, opens_line: false, ..self }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Indexing a `str` would add its panic message, with Unicode tables, to the download.
    pub fn slice(&self, span: Range<usize>) -> &'a str {
        self.text.get(span).unwrap_or_default()
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// The next token; at the end of the text, `End` again and again.
    pub fn next(&mut self) -> Token<'a> {
        loop {
            let (start, opens_line) = (self.at, self.opens_line);
            if let Some(kind) = self.scan() {
                self.opens_line = kind == Kind::Newline;
                return Token { kind, text: self.slice(start..self.at), start, opens_line };
            }
        }
    }

    /// The next token of code: no comments, marks, tabs or line ends.
    pub fn next_code(&mut self) -> Token<'a> {
        loop {
            let token = self.next();
            if !self.skip_comment(token) && !matches!(token.kind, Kind::Mark | Kind::Tab | Kind::Newline) {
                return token;
            }
        }
    }

    pub fn peek_code(mut self) -> Token<'a> {
        self.next_code()
    }

    /// Takes the next token of code if it is of this kind.
    pub fn eat(&mut self, kind: Kind) -> bool {
        let mut ahead = *self;
        let found = ahead.next_code().kind == kind;
        if found {
            *self = ahead;
        }
        found
    }

    /// If the token just taken opens a comment, skips that comment and says so.
    pub fn skip_comment(&mut self, token: Token) -> bool {
        match token.kind {
            kind if token.opens_line && self.leader == Some(kind) => self.opens_line = true,
            Kind::Hash | Kind::Slashes => self.skip_line(),
            Kind::BlockComment => {
                let end = self.rest().windows(2).position(|pair| pair == b"*/");
                self.at = end.map_or(self.text.len(), |end| self.at + end + 2);
            }
            _ => return false,
        }
        true
    }

    /// Stops just before the line's end.
    pub fn skip_line(&mut self) {
        while !self.peek().ends_line() {
            self.next();
        }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn look(&self) -> Option<char> {
        self.slice(self.at..self.text.len()).chars().next().map(to_ascii_twin)
    }

    fn take(&mut self) -> Option<char> {
        let c = self.slice(self.at..self.text.len()).chars().next()?;
        self.at += c.len_utf8();
        Some(to_ascii_twin(c))
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.look().is_some_and(wanted) && self.take().is_some()
    }

    fn take_str(&mut self, wanted: &str) -> bool {
        let found = self.rest().starts_with(wanted.as_bytes());
        self.at += if found { wanted.len() } else { 0 };
        found
    }

    /// Takes one token, or one piece of dress, which gives `None`.
    fn scan(&mut self) -> Option<Kind> {
        let Some(c) = self.take() else { return Some(Kind::End) };
        let digit_follows = self.look().is_some_and(|next| next.is_ascii_digit());
        Some(match c {
            '0'..='9' => self.number(false, i64::from(c as u8 - b'0')),
            '-' | '+' if digit_follows => self.number(c == '-', 0),
            ' ' | '"' | '\'' => return None,
            '\r' if self.look() == Some('\n') => return None,
            '\n' | '\r' => Kind::Newline,
            '*' if self.take_str("/") => return None,
            '\t' | '*' | '>' | '%' | '`' if self.opens_line => return None,
            '-' if self.opens_line && self.take_if(|next| matches!(next, ' ' | '-')) => return None,
            '\t' => Kind::Tab,
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '#' => Kind::Hash,
            '.' => Kind::Dot,
            '-' if self.take_str(">") => Kind::Dot,
            ':' if self.take_str(":") => Kind::Dot,
            ':' if self.take_str("=") => Kind::Equals,
            ':' => Kind::Colon,
            '=' | '<' | '>' | '!' if self.take_str("=") => Kind::Other,
            '=' => {
                self.take_str(">");
                Kind::Equals
            }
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
                while self.take_if(is_word_part) {}
                Kind::Word
            }
            _ => Kind::Other,
        })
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
            let joined = ahead.take_if(|c| matches!(c, '.' | '-' | '+' | '/'))
                && ahead.take_if(|c| c.is_ascii_digit());
            if joined {
                *self = ahead;
            } else if !self.take_if(is_word_part) {
                break;
            }
        }
        let value = i32::try_from(if negative { -magnitude } else { magnitude });
        value.ok().filter(|_| self.at == end).map_or(Kind::BadNumber, Kind::Int)
    }

    /// After a backslash: a written-out line end or tab, Markdown's escape, or a continued line.
    fn escape(&mut self) -> Option<Kind> {
        if self.take_str("n") || self.take_str("r\\n") {
            Some(Kind::Newline)
        } else if self.take_str("t") {
            Some(Kind::Tab)
        } else {
            (!self.look().is_some_and(|c| c.is_ascii_punctuation() || matches!(c, '\n' | '\r')))
                .then_some(Kind::Other)
        }
    }

    /// After `<`: an HTML tag or type arguments, which are dress, unless the tag ends a line.
    fn tag(&mut self) -> Option<Kind> {
        const LONGEST: usize = 300;
        let rest = self.rest();
        let named = rest.first().is_some_and(|b| b.is_ascii_alphabetic() || matches!(b, b'/' | b'>'));
        match rest.iter().take(LONGEST).position(|b| matches!(b, b'<' | b'>' | b'\n')) {
            Some(end) if named && rest[end] == b'>' => {
                self.at += end + 1;
                let breaks = ["br", "/p>", "/div>", "/li>", "/h", "/pre>"];
                breaks.iter().any(|name| rest.starts_with(name.as_bytes())).then_some(Kind::Newline)
            }
            _ => Some(Kind::Other),
        }
    }
}

fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii()
}

fn to_ascii_twin(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '“' | '”' => '"',
        '−' | '–' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '│' | '├' | '└' | '┌' | '─' => '|',
        _ => c,
    }
}
