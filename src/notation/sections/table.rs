//! Test cases as the rows of a table: CSV, cells from a spreadsheet, or Markdown.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::notation::candidate::MOST_KEPT;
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
    line: Line<'a>,
    /// The text from the first header on, in plain ASCII, and the offset that it starts at.
    ascii: Option<(Vec<u8>, usize)>,
}

/// What the current line has had so far.
#[derive(Default)]
struct Line<'a> {
    start: Lexer<'a>,
    delimiter: Option<u8>,
    has_x: bool,
    has_tree: bool,
    has_equals: bool,
}

/// Which column holds what.
struct Header {
    tree: usize,
    n: Option<usize>,
    x: usize,
    width: usize,
}

impl<'a> Table<'a> {
    pub fn start_line(&mut self, start: Lexer<'a>) {
        self.line = Line { start, ..Line::default() };
    }

    pub fn see(&mut self, token: Token) {
        let line = &mut self.line;
        line.has_x |= token.is(&["x"]);
        line.has_equals |= token.kind == Kind::Equals;
        line.has_tree = line.has_tree || (!line.has_equals && words::names_tree(&token));
        if let Some(c @ (',' | ';' | '\t' | '|')) = token.text.chars().next().map(to_ascii) {
            line.delimiter.get_or_insert(c as u8);
        }
    }

    /// Called at the start of a line. If the line before was a header, moves past the rows that fit it.
    pub fn read_rows(&mut self, lexer: &mut Lexer<'a>, rows: &mut Vec<Result<Row<'a>, ParseError>>) {
        let Line { start, delimiter: Some(delimiter), has_x: true, has_tree: true, has_equals: false } =
            self.line
        else {
            return;
        };
        let (ascii, offset) = self.ascii.get_or_insert_with(|| (start.plain_ascii(), start.offset()));
        let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
        let mut record = |lexer: &mut Lexer<'a>| {
            record(&mut reader, &ascii[lexer.offset() - *offset..lexer.text().len() - *offset], lexer)
        };
        let Some(header) = Header::read(&record(&mut start.until(lexer.offset()))) else { return };
        let mut ahead = *lexer;
        while let Some(row) = header.row(&record(&mut ahead)) {
            // Markdown's rule under the header has no digits.
            let has_digit =
                |cell: Lexer| cell.text()[cell.offset()..].contains(|c| to_ascii(c).is_ascii_digit());
            let is_rule = row.as_ref().is_ok_and(|row| !has_digit(row.tree));
            if !is_rule && rows.len() < MOST_KEPT {
                rows.push(row);
            }
            *lexer = ahead;
        }
    }
}

/// The cells of the record at the start of `input`, which is the lexer's text in ASCII. Moves the lexer past it.
fn record<'a>(reader: &mut Reader, input: &[u8], lexer: &mut Lexer<'a>) -> Vec<Lexer<'a>> {
    let offset = lexer.offset();
    let mut cells = Vec::new();
    let mut cell_start = 0;
    let mut position = 0;
    let mut in_list = false;
    // Only the places of the cells are wanted, and not their unquoted bytes.
    let mut output = [0; 256];
    loop {
        let (result, read, _) = reader.read_field(&input[position..], &mut output);
        let bytes = &input[position..position + read];
        position += read;
        // People leave a list unquoted, so that each of its items is a field.
        if let Some(bracket) = bytes.iter().rposition(|byte| b"[]{}".contains(byte)) {
            let has_value = bytes[bracket + 1..]
                .trim_ascii_start()
                .first()
                .is_some_and(|&it| it == b'-' || it.is_ascii_digit());
            in_list = has_value && b"[{".contains(&bytes[bracket]) && !bytes.contains(&b'"');
        }
        let ends_record = match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return cells,
        };
        if ends_record || !in_list {
            let end = cell_start + input[cell_start..position - usize::from(read > 0)].trim_ascii_end().len();
            if cells.len() < MOST_KEPT {
                cells.push(lexer.cell(offset + cell_start..offset + end));
            }
            cell_start = position;
        }
        if ends_record {
            *lexer = lexer.at_line(offset + position);
            return cells;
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
        let tree = column(words::names_tree)?;
        let n = column(|name| name.is(&["n"]));
        let x = column(|name| name.is(&["x"]))?;
        Some(Self { tree, n, x, width: cells.len() })
    }

    /// `None` if the line is no part of this table.
    fn row<'a>(&self, cells: &[Lexer<'a>]) -> Option<Result<Row<'a>, ParseError>> {
        let is_empty = |cell: &Lexer| cell.peek().kind == Kind::End;
        let fits = cells.iter().skip(self.width).all(is_empty);
        if !fits || cells.len() <= self.tree.max(self.x) {
            // The cells of this row would otherwise be read as one bare list.
            let is_bare =
                |cell: &Lexer| cell.find("[").is_none() && (is_empty(cell) || cell.peek().is_number());
            let [first, .., last] = cells else { return None };
            let error = Fault::Columns.at(first.offset()..last.text().len());
            return cells.iter().all(is_bare).then_some(Err(error));
        }
        let tree = cells[self.tree];
        let mut x = cells[self.x];
        let is_rule = x.peek().text.contains(['-', ':']);
        let is_row = lone_token(x).is_some() || is_rule || (tree.peek().is_open() && x.find("=").is_none());
        let n = self.n.and_then(|column| lone_token(*cells.get(column)?));
        is_row.then(|| Ok(Row { tree, n, x: x.next_code() }))
    }
}
