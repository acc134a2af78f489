//! Where in a text a case was found, for the line that tells the user what was taken.

use std::ops::Range;

use super::lexer::Lexer;
use super::list;
use super::token::Kind;

/// Line numbers, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The first and the last line of the tree.
    pub first: usize,
    pub last: usize,
    /// The line of x, if it stands outside those.
    pub x: Option<usize>,
}

/// Counts lines from the last place that it was asked about, so that many cases do not each count the whole text.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn origin(&mut self, tree: &Range<usize>, x: Option<usize>) -> Origin {
        let first = self.line_at(tree.start);
        let last = self.line_at(tree.end);
        let x = x.map(|x| self.line_at(x)).filter(|line| !(first..=last).contains(line));
        Origin { first, last, x }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let text = self.text;
        let ends_line =
            |&at: &usize| text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'));
        self.line += (self.offset..offset).filter(ends_line).count();
        self.line -= (offset..self.offset).filter(ends_line).count();
        self.offset = offset;
        self.line
    }
}

/// Whether the tree is a list, and the text has nothing else but its n and x.
pub(super) fn is_plain_case(text: &str, tree: &Range<usize>) -> bool {
    let whole = Lexer::new(text);
    let mut inside = whole.moved_to(tree.start);
    if inside.peek().is_open() {
        inside.next();
    }
    let is_list = list::item(inside.next_code(), &mut inside).is_some();
    is_list && has_only_numbers(whole.until(tree.start)) && has_only_numbers(whole.moved_to(tree.end))
}

fn has_only_numbers(mut lexer: Lexer) -> bool {
    loop {
        let token = lexer.next_code();
        match token.kind {
            Kind::End => return true,
            Kind::Int(_) | Kind::Comma | Kind::Equals => {}
            _ if token.is(&["root", "n", "x"]) => {}
            _ => return false,
        }
    }
}
