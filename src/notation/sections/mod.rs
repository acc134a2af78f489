//! Stage 1: sorts a text into live tokens, comments, table rows and what a submission printed.

mod ruler;
mod table;

use super::error::ParseError;
use super::lexer::Lexer;
use super::token::{Bracket, Kind, LONGEST_NAME, Token};
use super::{plain, words};
pub(super) use ruler::{Distance, Ruler};
pub(super) use table::Row;
use table::Table;

/// After this many items in a row, the rest of a plain list gets no tokens: its parser reads the text itself.
const LONG_LIST: usize = 32;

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

pub(super) fn split(text: Lexer<'_>) -> Sections<'_> {
    let mut splitter = Splitter { lexer: text, opens_line: true, ..Splitter::default() };
    splitter.table.line = text;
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
        let token = self.lexer.next();
        self.table.see(token);
        match token.kind {
            Kind::End => return false,
            Kind::Newline => self.end_line(token),
            Kind::Mark if self.opens_block_string(token) => {
                self.comment(Token { kind: Kind::BlockComment, ..token })
            }
            Kind::Mark | Kind::Tab => {}
            Kind::Hash if self.is_gap(token) => self.live(token),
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
    }

    fn live(&mut self, token: Token<'a>) {
        let token =
            Token { opens_line: std::mem::take(&mut self.opens_line), in_result: self.in_result, ..token };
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
        } else if words::is_log_label(&label) && is_heading(label) {
            self.log();
        } else if self.depth == 0 && words::is_result_label(&label) {
            self.in_result = true;
        }
    }

    /// Takes everything up to the next heading of a result, such as `Output`.
    fn log(&mut self) {
        let start = self.lexer;
        loop {
            let mut ahead = self.lexer;
            let token = ahead.next();
            // The checker puts a bar before each printed line, so that none passes for a heading.
            if token.opens_line && token.text == "|" {
                self.lexer = ahead.moved_to(ahead.find("\n").unwrap_or(ahead.text().len()));
                continue;
            }
            let is_label = words::is_result_label(&token) || token.is(&["input", "testcase", "输入", "輸入"]);
            let is_set_off = || token.opens_line || ahead.peek().kind == Kind::Colon;
            if token.kind == Kind::End || (is_label && is_heading(token) && is_set_off()) {
                return self.sections.logs.push(start.until(self.lexer.offset()));
            }
            self.opens_line = token.kind == Kind::Newline;
            self.lexer = ahead;
        }
    }

    fn count_item(&mut self, token: Token) {
        if is_item(token) {
            self.items += 1;
        } else if !matches!(token.kind, Kind::Comma | Kind::Semicolon) {
            (self.items, self.before_items) = (0, token.kind);
        }
        if is_item(token) && self.items > LONG_LIST {
            let end = plain::skip(self.lexer.text().as_bytes(), self.lexer.offset(), self.depth > 0);
            self.lexer = self.lexer.moved_to(end);
        }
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
        let leader = Some(opener.kind).filter(|&kind| kind != Kind::BlockComment);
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

fn is_item(token: Token) -> bool {
    matches!(token.kind, Kind::Int(_) | Kind::Hash) || token.is_gap_word()
}

/// A result's own labels are capitalised, unlike the `output: 3` that a program prints.
fn is_heading(label: Token) -> bool {
    label.is_capitalized() || !label.text.is_ascii()
}
