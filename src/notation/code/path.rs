//! A variable and the fields after it: `root.left.right`, `nodes[2]->val`, `self.root.left`.

use std::ops::Range;

use super::constructor::Field;
use crate::notation::lexer::Lexer;
use crate::notation::token::{Bracket, Kind, Token};

pub(in crate::notation) struct Path<'a> {
    /// Everything before the first field, such as `self.root`.
    pub variable: &'a str,
    /// Each field, with the offset at which it ends.
    pub(super) fields: Vec<(Field, usize)>,
    pub first: Token<'a>,
    pub last: Token<'a>,
    text: &'a str,
}

impl<'a> Path<'a> {
    /// The lexer moves on only if a path is there.
    pub fn read(lexer: &mut Lexer<'a>) -> Option<Self> {
        let mut ahead = *lexer;
        let first = Some(ahead.next_code()).filter(|token| token.kind == Kind::Word)?;
        let text = lexer.text();
        let mut path = Self { variable: first.text, fields: Vec::new(), first, last: first, text };
        loop {
            *lexer = ahead;
            let token = ahead.next_code();
            let field;
            match token.kind {
                Kind::Open(Bracket::Square) if token.start == lexer.offset() => {
                    let index = ahead.next();
                    field = Field::named(index);
                    if field.is_none() && !matches!(index.kind, Kind::Int(_))
                        || !ahead.eat(Kind::Close(Bracket::Square))
                    {
                        return Some(path);
                    }
                }
                Kind::Dot if ahead.peek().kind == Kind::Word => {
                    let name = ahead.next();
                    // Rust reaches a node through calls that change nothing.
                    let is_access =
                        name.is(&["borrow", "borrow_mut", "as_ref", "as_mut", "unwrap", "clone", "get"]);
                    if is_access
                        && ahead.eat(Kind::Open(Bracket::Round))
                        && ahead.eat(Kind::Close(Bracket::Round))
                    {
                        continue;
                    }
                    (field, path.last) = (Field::named(name), name);
                }
                _ => return Some(path),
            }
            match field {
                Some(field) => path.fields.push((field, ahead.offset())),
                None => (path.variable, path.fields) = (ahead.slice(first.start..ahead.offset()), Vec::new()),
            }
        }
    }

    /// Whether this is a variable alone.
    pub fn is_whole(&self) -> bool {
        self.fields.is_empty()
    }

    /// Whether the variable ends in an index that is written out, as `nodes[2]` does.
    pub fn is_element(&self) -> bool {
        self.variable.ends_with(']')
    }

    pub fn names_child(&self) -> bool {
        matches!(self.fields.last(), Some((Field::Child(_), _)))
    }

    /// `self.left` in the definition of a class.
    pub fn is_own_field(&self) -> bool {
        matches!(self.variable, "self" | "this")
    }

    /// The span and the text of the variable with its first few fields.
    pub fn prefix(&self, fields: usize) -> (Range<usize>, &'a str) {
        let start = self.first.start;
        let span = start..self.fields[..fields].last().map_or(start + self.variable.len(), |&(_, end)| end);
        (span.clone(), &self.text[span])
    }
}

/// The paths that the next equals sign assigns to: one, or where `several` may be, those of `a.left, a.right =`.
pub(super) fn targets<'a>(mut clause: Lexer<'a>, equals: Token, several: bool) -> Option<Vec<Path<'a>>> {
    while clause.offset() < equals.start {
        let Some(path) = Path::read(&mut clause) else {
            if clause.next_code().kind == Kind::Hash {
                return None;
            }
            continue;
        };
        let mut paths = vec![path];
        let mut ahead = clause;
        while several
            && ahead.eat(Kind::Comma)
            && let Some(path) = Path::read(&mut ahead)
        {
            paths.push(path);
            clause = ahead;
        }
        if equals_follows(clause) {
            return Some(paths);
        }
    }
    None
}

/// Whether `=` comes next, or a type before it as in `root: TreeNode | null =`.
fn equals_follows(mut lexer: Lexer) -> bool {
    const LONGEST_TYPE: usize = 8;
    if !lexer.eat(Kind::Colon) {
        return lexer.eat(Kind::Equals);
    }
    let is_in_type = |kind| {
        matches!(
            kind,
            Kind::Word
                | Kind::Mark
                | Kind::Other
                | Kind::Open(Bracket::Square)
                | Kind::Close(Bracket::Square)
        )
    };
    lexer.peek().is_capitalized()
        && (0..LONGEST_TYPE).map(|_| lexer.next().kind).find(|&kind| !is_in_type(kind)) == Some(Kind::Equals)
}
