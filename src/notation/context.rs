//! What the survey remembers of the text before the token in hand.

use super::candidate::Place;
use super::lexer::Lexer;
use super::options::MAX_NESTING;
use super::token::{Bracket, Kind, Token};
use super::words;

/// A bracket that is still open.
pub(super) struct CallFrame<'a> {
    pub bracket: Bracket,
    /// The token before the bracket.
    pub callee: Token<'a>,
    pub opens_with_number: bool,
    /// It holds the parameters of a function that is being defined.
    pub is_definition: bool,
    /// It was refused as a list, so the lists inside it are only its parts.
    pub is_refused: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Ordinary,
    /// The rest of a line that starts with `Output:` or the like.
    Result,
    /// The lines under `Stdout`.
    Log,
}

pub(super) struct Context<'a> {
    pub place: Place,
    /// The last two tokens, without marks and line ends. The latest is first.
    pub previous: [Token<'a>; 2],
    /// The last two words, without those in square brackets. The latest is first.
    pub words: [Token<'a>; 2],
    pub starts_line: bool,
    is_blank_line: bool,
    follows_tree: bool,
    /// The last dotted name came after a comma, or right after a tree.
    pub chain_follows_operand: bool,
    pub line: Lexer<'a>,
    /// Where the targets of the next equals sign may begin.
    pub clause: Lexer<'a>,
    /// Where the last dotted name began.
    pub chain: Lexer<'a>,
    /// The words before the statement's colon and before its equals sign.
    pub label: Option<Token<'a>>,
    pub variable: Option<Token<'a>>,
    pub frames: Vec<CallFrame<'a>>,
    pub is_program: bool,
    section: Section,
}

impl<'a> Context<'a> {
    pub fn new(start: Lexer<'a>) -> Self {
        Self {
            place: Place::default(),
            previous: [Token::NOTHING; 2],
            words: [Token::NOTHING; 2],
            starts_line: true,
            is_blank_line: true,
            follows_tree: false,
            chain_follows_operand: false,
            line: start,
            clause: start,
            chain: start,
            label: None,
            variable: None,
            frames: Vec::new(),
            is_program: false,
            section: Section::Ordinary,
        }
    }

    pub fn at(&self, offset: usize) -> Place {
        Place { offset, ..self.place }
    }

    pub fn is_nested(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn is_inside(&self, bracket: Bracket) -> bool {
        self.frames.last().is_some_and(|frame| frame.bracket == bracket)
    }

    /// Whether the word between here and `after` declares a parameter, as in `def f(n)`, `(int n)` or `(n: i32)`.
    pub fn is_parameter(&self, mut after: Lexer) -> bool {
        let is_typed = self.previous[0].kind == Kind::Word
            || (after.next().kind == Kind::Colon && after.next().is(&["int", "i32", "number"]));
        self.frames
            .last()
            .is_some_and(|frame| frame.is_definition || (frame.bracket == Bracket::Round && is_typed))
    }

    pub fn is_after_operand(&self) -> bool {
        self.previous[0].kind == Kind::Comma || (self.follows_tree && !self.starts_line)
    }

    pub fn is_in_result(&self) -> bool {
        self.section != Section::Ordinary
    }

    pub fn is_in_log(&self) -> bool {
        self.section == Section::Log
    }

    /// The functions whose arguments these are, from the innermost.
    pub fn callees(&self) -> impl Iterator<Item = Token<'a>> {
        const REACH: usize = 5;
        let frames = self.frames.iter().rev().take(REACH);
        frames.filter(|frame| frame.bracket == Bracket::Round).map(|frame| frame.callee)
    }

    /// The names that the statement gives to its value.
    pub fn targets(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.label.into_iter().chain(self.variable)
    }

    pub fn end_line(&mut self, next_line: Lexer<'a>) {
        self.place.paragraph += usize::from(self.starts_line && self.is_blank_line);
        self.place.line += 1;
        (self.starts_line, self.is_blank_line, self.line) = (true, true, next_line);
        let awaits_value = self.previous[0].kind == Kind::Colon || words::is_result_label(self.previous[0]);
        if self.section == Section::Result && !awaits_value {
            self.section = Section::Ordinary;
        }
    }

    /// Whether a new statement begins with this token.
    pub fn begins_statement(&self, token: Token) -> bool {
        let goes_on = match self.previous[0].kind {
            Kind::Semicolon => return true,
            Kind::Equals | Kind::Open(Bracket::Round) => true,
            // A word after `if root:` opens a block.
            Kind::Colon => token.kind != Kind::Word,
            _ => matches!(token.kind, Kind::Dot | Kind::Equals | Kind::Open(Bracket::Curly)),
        };
        (self.starts_line && !goes_on) || token.text == "return"
    }

    pub fn begin_statement(&mut self, here: Lexer<'a>) {
        (self.clause, self.label, self.variable) = (here, None, None);
    }

    /// Moves past a tree, or a statement of its code, that a reader has taken.
    pub fn pass_tree(&mut self, after: Lexer<'a>) {
        self.begin_statement(after);
        self.chain = after;
        self.previous = [Token::NOTHING; 2];
        (self.starts_line, self.follows_tree) = (false, true);
    }

    /// Moves past the items of a list whose bracket was just passed, and will not be closed by its reader.
    pub fn pass_broken_list(&mut self, after: Lexer<'a>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.is_refused = frame.bracket == Bracket::Square && frame.opens_with_number;
        }
        if after.offset() > self.previous[0].span().end {
            (self.clause, self.previous) = (after, [Token::NOTHING; 2]);
        }
    }

    pub fn pass_comment(&mut self) {
        self.is_blank_line = false;
    }

    /// Moves past a token that stands between `here` and `after`.
    pub fn pass(&mut self, token: Token<'a>, here: Lexer<'a>, after: Lexer<'a>) {
        let [previous, _] = self.previous;
        match token.kind {
            Kind::Word => self.pass_word(token, here, after),
            Kind::Colon => {
                (self.label, self.variable) = (Some(previous).filter(|label| label.kind == Kind::Word), None);
                self.enter_section(previous);
            }
            Kind::Equals => {
                (self.variable, self.clause) = (Some(self.words[0]), after);
                if words::is_tree_name(previous) {
                    self.section = Section::Ordinary;
                }
            }
            Kind::Open(bracket) => {
                self.chain = after;
                // No tree lies this deep: these are brackets that prose left open.
                if self.frames.len() > MAX_NESTING {
                    self.frames.clear();
                }
                let callee = if self.starts_line { Token::NOTHING } else { previous };
                let opens_with_number = matches!(after.peek().kind, Kind::Int(_));
                let is_definition =
                    bracket == Bracket::Round && self.previous.into_iter().any(words::defines_function);
                self.frames.push(CallFrame {
                    bracket,
                    callee,
                    opens_with_number,
                    is_definition,
                    is_refused: false,
                });
            }
            Kind::Close(_) => {
                if let Some(CallFrame { bracket: Bracket::Square, callee, .. }) = self.frames.pop()
                    && callee.kind == Kind::Word
                {
                    self.words[0] = callee;
                }
            }
            _ => {}
        }
        self.previous = [token, previous];
        (self.starts_line, self.follows_tree) = (false, false);
    }

    fn pass_word(&mut self, word: Token<'a>, here: Lexer<'a>, after: Lexer<'a>) {
        // Chinese has no spaces, and about two characters to a word.
        const BYTES_IN_A_WORD: usize = 6;
        self.place.words +=
            if word.text.as_bytes()[0].is_ascii() { 1 } else { word.text.len().div_ceil(BYTES_IN_A_WORD) };
        self.is_program |= words::is_program(word);
        self.words = [word, self.words[0]];
        if self.previous[0].kind != Kind::Dot && self.previous[0].text != "new" {
            self.chain = here;
            self.chain_follows_operand = self.is_after_operand();
        }
        if self.starts_line && after.peek().ends_line() {
            self.enter_section(word);
        }
    }

    fn enter_section(&mut self, label: Token) {
        if words::names_tree(label) {
            self.section = Section::Ordinary;
        } else if !self.is_nested() && words::is_result_label(label) {
            self.section = if words::is_log_label(label) { Section::Log } else { Section::Result };
        }
    }
}
