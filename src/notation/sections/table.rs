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
pub(super) struct Table<'a> {
    /// The start of the current line.
    line: Lexer<'a>,
    /// The first delimiter in the current line, and whether the line has an `x`.
    delimiter: Option<u8>,
    has_x: bool,
    /// Kept from line to line, since building one takes as long as reading fifty.
    csv: Option<Csv>,
}

/// Which column holds what.
struct Header {
    tree: usize,
    n: Option<usize>,
    x: usize,
    width: usize,
}

impl<'a> Table<'a> {
    pub fn new(line: Lexer<'a>) -> Self {
        Self { line, delimiter: None, has_x: false, csv: None }
    }

    pub fn see(&mut self, token: Token) {
        self.has_x |= token.is(&["x"]);
        if let Some(c @ (',' | ';' | '\t' | '|')) = token.text.chars().next().map(to_ascii) {
            self.delimiter.get_or_insert(c as u8);
        }
    }

    /// Called at the start of a line. If the line before was a header, moves past the rows that fit it.
    pub fn read_rows(&mut self, lexer: &mut Lexer<'a>, rows: &mut Vec<Result<Row<'a>, ParseError>>) {
        if let Some(delimiter) = self.delimiter.filter(|_| self.has_x)
            && let csv = Csv::reuse(&mut self.csv, delimiter)
            && let Some(header) = Header::read(&csv.record(&mut self.line.until(lexer.offset())))
        {
            let mut ahead = *lexer;
            while let Some(row) = header.row(&csv.record(&mut ahead)) {
                // Markdown's rule under the header has no digits.
                let has_digit = |row: &Row| {
                    row.tree.text()[row.tree.offset()..].contains(|c| to_ascii(c).is_ascii_digit())
                };
                rows.extend(Some(row).filter(|row| row.as_ref().map_or(true, has_digit)));
                *lexer = ahead;
            }
        }
        self.line = *lexer;
        self.delimiter = None;
        self.has_x = false;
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
        let (Some(&tree), Some(&x), true) =
            (cells.get(self.tree), cells.get(self.x), cells.iter().skip(self.width).all(is_empty))
        else {
            // The cells of this row would otherwise be read as one bare list.
            let is_bare = cells.len() > 1
                && cells
                    .iter()
                    .all(|cell| cell.find("[").is_none() && (is_empty(cell) || cell.peek().is_number()));
            return is_bare
                .then(|| Err(Fault::Columns.at(cells[0].offset()..cells[cells.len() - 1].text().len())));
        };
        let is_rule = x.peek().text.contains(['-', ':']);
        let is_row = lone_token(x).is_some() || is_rule || (tree.peek().is_open() && x.find("=").is_none());
        let n = self.n.and_then(|column| lone_token(*cells.get(column)?));
        is_row.then(|| Ok(Row { tree, n, x: { x }.next_code() }))
    }
}

struct Csv {
    reader: Reader,
    delimiter: u8,
}

impl Csv {
    fn reuse(kept: &mut Option<Self>, delimiter: u8) -> &mut Self {
        kept.take_if(|csv| csv.delimiter != delimiter);
        let csv = kept.get_or_insert_with(|| Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter,
        });
        csv.reader.reset();
        csv
    }

    /// The cells of the next record. The reader is fed single bytes, so that each cell keeps its place in the text.
    fn record<'a>(&mut self, lexer: &mut Lexer<'a>) -> Vec<Lexer<'a>> {
        let (mut cells, mut start, mut depth) = (Vec::new(), *lexer, 0);
        loop {
            let end = lexer.offset();
            let mut byte = lexer.next_byte();
            match byte {
                Some(b'[' | b'{') => depth += 1,
                Some(b']' | b'}') => depth -= 1,
                Some(b'"' | b'\n') => depth = 0,
                // People leave a list unquoted, so its commas are hidden from the reader.
                Some(b',') if depth > 0 && self.delimiter == b',' => byte = Some(b' '),
                _ => {}
            }
            match self.reader.read_field(byte.as_slice(), &mut [0; 2]).0 {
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
