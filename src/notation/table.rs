//! Test cases as the rows of a table, in CSV, from a spreadsheet or in Markdown.

use super::candidate::Numbers;
use super::lexer::Lexer;
use super::token::{Kind, Token};
use super::words;

const MOST_COLUMNS: usize = 16;

/// Which column holds what.
#[derive(Clone, Copy)]
pub(super) struct Header {
    tree: usize,
    n: Option<usize>,
    x: usize,
}

fn is_border(token: Token) -> bool {
    matches!(token.kind, Kind::Comma | Kind::Tab | Kind::Semicolon) || token.text == "|"
}

/// The cells up to the line's end, each as its one token if it has just one. Says nothing past `MOST_COLUMNS`.
fn cells(mut lexer: Lexer<'_>) -> Vec<Option<Token<'_>>> {
    const LONGEST_CELL: usize = 8;
    let mut cells = Vec::new();
    let (mut cell, mut length) = (None, 0);
    while cells.len() < MOST_COLUMNS && length < LONGEST_CELL {
        let token = lexer.next();
        if is_border(token) || token.ends_line() {
            cells.push(cell.take().filter(|_| length == 1));
            length = 0;
        } else if token.kind != Kind::Mark {
            (cell, length) = (Some(token), length + 1);
        }
        if token.ends_line() {
            break;
        }
    }
    cells
}

impl Header {
    /// Reads a line such as `x,n,root`.
    pub fn read(line: Lexer) -> Option<Self> {
        let cells = cells(line);
        let column = |wanted: fn(Token) -> bool| cells.iter().position(|cell| cell.is_some_and(wanted));
        Some(Self {
            x: column(|cell| cell.is(&["x"]))?,
            n: column(|cell| cell.is(&["n"])),
            tree: column(words::names_tree)?,
        })
    }

    /// The n and x of a row, given the text before and after its tree, if the row fits the header.
    pub fn numbers(self, before: Lexer, after: Lexer) -> Option<Numbers> {
        let (before, after) = (cells(before), cells(after));
        let cell = |column: usize| {
            *column.checked_sub(self.tree).map_or_else(|| before.get(column), |past| after.get(past))?
        };
        let number = |cell: Token| if let Kind::Int(value) = cell.kind { Some(value) } else { None };
        let (n, x) = (self.n.and_then(cell), number(cell(self.x)?)?);
        // A word in the place of n has pushed the columns along.
        let fits = before.len() == self.tree + 1 && n.is_none_or(|n| n.kind != Kind::Word || n.is_gap_word());
        fits.then(|| Numbers { n: n.and_then(number), x: Some(x) })
    }
}
