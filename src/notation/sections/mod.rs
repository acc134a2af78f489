//! Stage 1: sorts a text into live tokens, comments, table rows and what a submission printed.

mod ruler;
mod strings;
mod table;

use std::ops::Range;

use super::constructor::Field;
use super::error::ParseError;
use super::lexer::Lexer;
use super::limit::MAX_OTHER_TEXT;
use super::token::{Bracket, Kind, LONGEST_NAME, Token};
use super::{list, words};
pub(super) use ruler::{Distance, Ruler};
use strings::Strings;
pub(super) use table::Row;
use table::Table;

/// After this many items in a row, the rest of a plain list gets no tokens: its parser reads the text itself.
const LONG_LIST: usize = 32;

/// After this many tokens, room is made for all the rest at once. Doubling would need three times the memory.
const MANY_TOKENS: usize = 1 << 19;

#[derive(Default)]
pub(super) struct Sections<'a> {
    /// The tokens of the live text, without spacing, marks and tags.
    pub live: Vec<Token<'a>>,
    /// Comments, docstrings and block strings. Line comments that follow each other are one.
    pub comments: Vec<Lexer<'a>>,
    pub rows: Vec<Result<Row<'a>, ParseError>>,
    /// What stands under each `Stdout`.
    pub logs: Vec<Lexer<'a>>,
    pub ruler: Ruler,
    /// The live text holds a solution.
    pub is_program: bool,
}

/// `long_list` is a run of items that is already known.
pub(super) fn split(text: Lexer<'_>, long_list: Range<usize>) -> Sections<'_> {
    let line_start = Some(text.offset());
    let mut splitter =
        Splitter { lexer: text, long_list, opens_line: true, line_start, ..Splitter::default() };
    splitter.table.start_line(text);
    while splitter.step() {}
    splitter.sections
}

#[derive(Default)]
struct Splitter<'a> {
    lexer: Lexer<'a>,
    sections: Sections<'a>,
    table: Table<'a>,
    /// The last live token.
    previous: Token<'a>,
    /// The current line has no live token yet.
    opens_line: bool,
    /// The same for a line of the text itself: where it starts. And how far the last such line was indented.
    line_start: Option<usize>,
    indent: u16,
    strings: Strings,
    long_list: Range<usize>,
    /// How many brackets are open.
    depth: usize,
    in_result: bool,
    /// How many list items came in a row, and the token before them.
    items: usize,
    before_items: Kind,
}

impl<'a> Splitter<'a> {
    /// Takes one token, comment or line end. Returns false at the end of the text.
    fn step(&mut self) -> bool {
        let before = self.lexer;
        let mut token = self.lexer.next();
        // Quotes around the whole text make no string of it.
        token.in_string = !self.sections.live.is_empty() && self.strings.contain(token, before);
        self.table.see(token);
        match token.kind {
            Kind::End => return false,
            Kind::Newline => self.end_line(token),
            Kind::Mark if self.opens_block_string(token) => {
                self.comment(Token { kind: Kind::BlockComment, ..token })
            }
            Kind::Mark | Kind::Tab => {}
            Kind::Hash if token.in_string || self.is_gap(token) => self.live(token),
            Kind::Slashes | Kind::BlockComment if token.in_string || self.is_division(token) => {
                self.live(Token { kind: Kind::Other, ..token })
            }
            Kind::Hash | Kind::Slashes | Kind::BlockComment => self.comment(token),
            _ => self.live(token),
        }
        true
    }

    fn end_line(&mut self, newline: Token) {
        self.sections.ruler.add_line_end(newline);
        self.opens_line = true;
        // A label's value may stand on the next line.
        self.in_result &= self.previous.kind == Kind::Colon || words::is_result_label(&self.previous);
        self.table.read_rows(&mut self.lexer, &mut self.sections.rows);
        self.table.start_line(self.lexer);
        if !newline.in_string {
            self.line_start = Some(self.lexer.offset());
        }
    }

    fn live(&mut self, token: Token<'a>) {
        let line_start = self.line_start.take();
        if let Some(start) = line_start {
            self.indent = u16::try_from(token.start - start).unwrap_or(u16::MAX);
        }
        let token = Token {
            opens_line: std::mem::take(&mut self.opens_line),
            starts_line: line_start.is_some(),
            indent: self.indent,
            in_result: self.in_result,
            ..token
        };
        if self.sections.live.len() == MANY_TOKENS {
            let rest = self.lexer.text().len() - token.start;
            self.sections.live.reserve_exact(rest.min(MAX_OTHER_TEXT) + 4 * LONG_LIST);
        }
        let is_name = token.kind != Kind::Word || token.text.len() <= LONGEST_NAME;
        self.sections.live.push(if is_name { token } else { Token { kind: Kind::Other, ..token } });
        match token.kind {
            Kind::Word => {
                self.sections.ruler.add_word(token);
                self.sections.is_program |= words::is_program(&token);
                if token.opens_line && self.lexer.peek().ends_line() {
                    self.label(token);
                }
            }
            Kind::Colon => self.label(self.previous),
            Kind::Equals if words::is_tree_name(&self.previous) => self.in_result = false,
            Kind::Open(_) => self.depth += 1,
            Kind::Close(_) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.count_item(token);
        self.previous = token;
    }

    fn label(&mut self, label: Token) {
        if words::names_tree(&label) {
            self.in_result = false;
        } else if words::is_log_label(&label) && (is_heading(label) || (label.opens_line && self.depth == 0))
            || self.heads_crash(label)
        {
            self.log();
        } else if self.depth == 0 && words::is_result_label(&label) {
            self.in_result = true;
        }
    }

    /// Whether a message stands between `Output` and `Expected`, in place of an answer.
    fn heads_crash(&self, label: Token) -> bool {
        if !words::is_output_label(&label) || !label.opens_line || !is_heading(label) {
            return false;
        }
        let mut ahead = self.lexer;
        !ahead.next_code().is(&["true", "false"])
            && words::is_expected_label(&next_heading(self.lexer).peek())
    }

    /// Takes everything up to the next heading of a result.
    fn log(&mut self) {
        let end = next_heading(self.lexer);
        self.sections.logs.push(self.lexer.until(end.offset()));
        self.lexer = end;
        self.opens_line = end.peek().opens_line;
        self.line_start = Some(end.offset());
    }

    fn count_item(&mut self, token: Token) {
        let is_separator = matches!(token.kind, Kind::Comma | Kind::Semicolon);
        // The brackets of `Some(1)` do not end a run of items.
        let wraps = |word: Token| word.is(&["some", "optional"]);
        let ends_wrapper = token.kind == Kind::Close(Bracket::Round) && self.previous.is_number();
        let is_wrapper = self.items > 0 && (wraps(token) || wraps(self.previous) || ends_wrapper);
        if is_item(token) {
            self.items += 1;
        } else if !is_separator && !is_wrapper {
            self.items = 0;
            self.before_items = token.kind;
        }
        let ends_item =
            token.kind == Kind::Close(Bracket::Round) || (is_item(token) && !self.previous.is_open());
        if self.items > LONG_LIST && ends_item {
            self.lexer = if self.long_list.contains(&token.start) {
                self.lexer.moved_to(self.long_list.end.min(self.lexer.text().len()))
            } else {
                list::skip(self.lexer, self.depth > 0)
            };
        }
    }

    /// Whether these slashes are Python's `n // 2`, and so open no comment.
    fn is_division(&self, slashes: Token) -> bool {
        let mut ahead = self.lexer;
        let divisor = ahead.next();
        let next = ahead.next();
        let is_name =
            divisor.kind == Kind::Word && Field::named(&divisor).is_none() && !words::names_tree(&divisor);
        let has_operands = match self.previous.kind {
            _ if self.opens_line || self.previous.opens_line => false,
            Kind::Word | Kind::Int(_) => divisor.is_number() || is_name,
            Kind::Close(Bracket::Round) => divisor.is_number() && !next.ends_line(),
            _ => false,
        };
        slashes.kind == Kind::Slashes
            && has_operands
            && (next.kind != Kind::Word || words::is_operator(&next))
    }

    /// Whether a `#` is a gap in a list, as in `{1,#,2}` and `1 # 2`, and so opens no comment.
    fn is_gap(&self, hash: Token) -> bool {
        let next = { self.lexer }.next_code();
        let is_whole_item = next.kind == Kind::Comma || next.is_close();
        self.lexer.may_be_gap(hash)
            && match self.before_items {
                Kind::Open(Bracket::Round) => is_whole_item,
                Kind::Open(_) => is_whole_item || self.items > 0,
                Kind::Close(_) => false,
                Kind::Word if self.previous.end() == hash.start => is_item(next),
                _ => self.items > 0 && !self.opens_line && (is_whole_item || is_item(next)),
            }
    }

    /// Whether a backtick opens a string of several lines, as in JavaScript and Go.
    fn opens_block_string(&self, mark: Token) -> bool {
        let spans_lines = |end| self.lexer.until(end).find("\n").is_some();
        let follows_sign = self.previous.kind == Kind::Equals;
        mark.text == "`" && follows_sign && self.lexer.find("`").is_some_and(spans_lines)
    }

    fn comment(&mut self, opener: Token) {
        let start = self.lexer;
        self.lexer.skip_comment(opener);
        let leader = (opener.kind != Kind::BlockComment).then_some(opener.kind);
        if let Some(leader) = leader {
            self.take_further_comment_lines(leader);
        }
        self.sections.comments.push(start.section(self.lexer.offset(), leader));
    }

    fn take_further_comment_lines(&mut self, leader: Kind) {
        let mut ahead = self.lexer;
        loop {
            let token = ahead.next();
            if token.kind == leader && ahead.skip_comment(token) {
                self.lexer = ahead;
            } else if token.kind != Kind::Newline {
                break;
            }
        }
        // In `# Testcase: '[1,2,3]\n3\n1'`, the lines of n and x belong to the comment though no mark leads them.
        ahead = self.lexer;
        let is_number_line = |_| ahead.next().kind == Kind::Newline && ahead.next().int().is_some();
        if self.lexer.text()[..self.lexer.offset()].ends_with(']') && (0..2).all(is_number_line) {
            self.lexer = ahead;
        }
    }
}

/// The place before the next heading of a result, such as `Output`.
fn next_heading(mut lexer: Lexer) -> Lexer {
    loop {
        let mut ahead = lexer;
        let token = ahead.next();
        // The checker puts a bar before each printed line, so that none passes for a heading.
        if token.opens_line && token.text == "|" {
            lexer = ahead.moved_to(ahead.find("\n").unwrap_or(ahead.text().len()));
            continue;
        }
        let is_label = words::is_result_label(&token) || token.is(&["input", "testcase", "输入", "輸入"]);
        // "Expected an integer" and "Input is too long" are a program's own messages.
        let is_set_off = || {
            let next = ahead.peek();
            let is_alone = next.ends_line() || next.is(&["true", "false"]) || words::is_result_label(&next);
            next.kind == Kind::Colon || (token.opens_line && is_alone)
        };
        if token.kind == Kind::End || (is_label && is_heading(token) && is_set_off()) {
            return lexer;
        }
        lexer = ahead;
    }
}

fn is_item(token: Token) -> bool {
    matches!(token.kind, Kind::Int(_) | Kind::Hash) || token.is_gap_word()
}

/// A result's own labels are capitalised, unlike the `output: 3` that a program prints.
fn is_heading(label: Token) -> bool {
    label.is_capitalized() || !label.text.is_ascii()
}
