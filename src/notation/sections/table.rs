//! Test cases as the rows of a table: CSV, cells from a spreadsheet, or Markdown.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::notation::error::{Fault, ParseError};
use crate::notation::lexer::Lexer;
use crate::notation::markup::to_ascii;
use crate::notation::token::{Kind, Token};
use crate::notation::words;

/// The cells of one test case.
pub(in crate::notation) struct Row<'a> {
    pub tree: Lexer<'a>,
    pub n: Option<Token<'a>>,
    pub x: Token<'a>,
}

/// Watches each line for a header, and reads the rows under it.
#[derive(Default)]
pub(super) struct Table<'a> {
    /// The start of the current line.
    pub line: Lexer<'a>,
    /// The first delimiter in the current line, and whether the line has an `x`.
    delimiter: Option<u8>,
    has_x: bool,
    /// Kept from line to line, since building one takes as long as reading fifty.
    csv: Option<(Reader, u8)>,
}

/// Which column holds what.
struct Header {
    tree: usize,
    n: Option<usize>,
    x: usize,
    width: usize,
}

impl<'a> Table<'a> {
    pub fn see(&mut self, token: Token) {
        self.has_x |= token.is(&["x"]);
        if let Some(c @ (',' | ';' | '\t' | '|')) = token.text.chars().next().map(to_ascii) {
            self.delimiter.get_or_insert(c as u8);
        }
    }

    /// Called at the start of a line. If the line before was a header, moves past the rows that fit it.
    pub fn read_rows(&mut self, lexer: &mut Lexer<'a>, rows: &mut Vec<Result<Row<'a>, ParseError>>) {
        if let Some(delimiter) = self.delimiter.filter(|_| self.has_x)
            && let Some(header) = Header::read(&self.record(delimiter, &mut self.line.until(lexer.offset())))
        {
            let mut ahead = *lexer;
            while let Some(row) = header.row(&self.record(delimiter, &mut ahead)) {
                // Markdown's rule under the header has no digits.
                let has_digit =
                    |cell: Lexer| cell.text()[cell.offset()..].contains(|c| to_ascii(c).is_ascii_digit());
                rows.extend(Some(row).filter(|row| row.as_ref().map_or(true, |row| has_digit(row.tree))));
                *lexer = ahead;
            }
        }
        self.line = *lexer;
        self.delimiter = None;
        self.has_x = false;
    }

    /// The cells of the next record. The reader is fed single bytes, so that each cell keeps its place in the text.
    fn record(&mut self, delimiter: u8, lexer: &mut Lexer<'a>) -> Vec<Lexer<'a>> {
        self.csv.take_if(|(_, other)| *other != delimiter);
        let build = || (ReaderBuilder::new().delimiter(delimiter).build(), delimiter);
        let (reader, _) = self.csv.get_or_insert_with(build);
        reader.reset();
        let (mut cells, mut start, mut depth) = (Vec::new(), *lexer, 0);
        loop {
            let end = lexer.offset();
            let mut byte = lexer.next_byte();
            match byte {
                Some(b'[' | b'{') => depth += 1,
                Some(b']' | b'}') => depth -= 1,
                Some(b'"' | b'\n') => depth = 0,
                // People leave a list unquoted, so its commas are hidden from the reader.
                Some(b',') if depth > 0 && delimiter == b',' => byte = Some(b' '),
                _ => {}
            }
            match reader.read_field(byte.as_slice(), &mut [0; 2]).0 {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end } => {
                    cells.push(start.section(end, None));
                    start = *lexer;
                    if record_end {
                        return cells;
                    }
                }
                ReadFieldResult::End => return cells,
            }
        }
    }
}

/// The only token of a cell, which is `End` if the cell is empty.
fn lone_token(mut cell: Lexer<'_>) -> Option<Token<'_>> {
    let token = cell.next_code();
    (cell.next_code().kind == Kind::End).then_some(token)
}

impl Header {
    fn read(cells: &[Lexer]) -> Option<Self> {
        let column = |wanted: fn(&Token) -> bool| {
            cells.iter().position(|&cell| lone_token(cell).as_ref().is_some_and(wanted))
        };
        let (x, n) = (column(|name| name.is(&["x"]))?, column(|name| name.is(&["n"])));
        Some(Self { tree: column(words::names_tree)?, n, x, width: cells.len() })
    }

    /// `None` if the line is no part of this table.
    fn row<'a>(&self, cells: &[Lexer<'a>]) -> Option<Result<Row<'a>, ParseError>> {
        let is_empty = |cell: &Lexer| cell.peek().kind == Kind::End;
        let fits = cells.iter().skip(self.width).all(is_empty);
        let (Some(&tree), Some(&x), true) = (cells.get(self.tree), cells.get(self.x), fits) else {
            // The cells of this row would otherwise be read as one bare list.
            let is_bare =
                |cell: &Lexer| cell.find("[").is_none() && (is_empty(cell) || cell.peek().is_number());
            let [first, .., last] = cells else { return None };
            return cells
                .iter()
                .all(is_bare)
                .then(|| Err(Fault::Columns.at(first.offset()..last.text().len())));
        };
        let is_rule = x.peek().text.contains(['-', ':']);
        let is_row = lone_token(x).is_some() || is_rule || (tree.peek().is_open() && x.find("=").is_none());
        let n = self.n.and_then(|column| lone_token(*cells.get(column)?));
        is_row.then(|| Ok(Row { tree, n, x: { x }.next_code() }))
    }
}
