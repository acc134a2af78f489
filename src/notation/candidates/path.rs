//! A variable and the fields after it: `root.left.right`, `nodes[2]->val`, `self.root.left`.

use std::ops::Range;

use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind, Token};
use crate::tree::Side;

/// One of a node's three fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Value,
    Child(Side),
}

impl Field {
    /// In the order of positional arguments.
    pub const ALL: [Self; 3] = [Self::Value, Self::Child(Side::Left), Self::Child(Side::Right)];

    pub fn named(name: Token) -> Option<Self> {
        let spellings: [&[&str]; 3] = [
            &["val", "value", "data", "key", "item", "v"],
            &["left", "l", "lchild", "leftchild", "left_child"],
            &["right", "r", "rchild", "rightchild", "right_child"],
        ];
        Self::ALL.into_iter().zip(spellings).find_map(|(field, words)| name.is(words).then_some(field))
    }

    pub fn is_child(name: Token) -> bool {
        matches!(Self::named(name), Some(Self::Child(_)))
    }
}

pub(super) struct Path<'a> {
    /// Everything before the first field, such as `self.root`.
    pub variable: &'a str,
    /// Each field, with the offset at which it ends.
    pub fields: Vec<(Field, usize)>,
    pub first: Cursor<'a>,
    /// The last word, and the last token.
    pub name: Cursor<'a>,
    pub last: Cursor<'a>,
}

impl<'a> Path<'a> {
    /// Reads up to the first method call, if there is one.
    pub fn read(first: Cursor<'a>) -> Option<Self> {
        if first.kind != Kind::Word {
            return None;
        }
        let mut path = Self { variable: first.text, fields: Vec::new(), first, name: first, last: first };
        loop {
            let key = if let Some(name) = path.last.member() {
                // Rust reaches a node through calls that change nothing.
                let is_access =
                    name.is(&["borrow", "borrow_mut", "as_ref", "as_mut", "unwrap", "clone", "get"]);
                match name.call().map(|open| open.next()) {
                    Some(close) if is_access && close.is_close() => {
                        path.last = close;
                        continue;
                    }
                    Some(_) => return Some(path),
                    None => (path.name, path.last) = (name, name),
                }
                name
            } else if let Some(open) =
                path.last.then(Kind::Open(Bracket::Square)).filter(Cursor::touches_previous)
                && let index = open.next()
                && (matches!(index.kind, Kind::Int(_)) || Field::named(*index).is_some())
                && let Some(close) = index.then(Kind::Close(Bracket::Square))
            {
                path.last = close;
                index
            } else {
                return Some(path);
            };
            if let Some(field) = Field::named(*key) {
                path.fields.push((field, path.last.end()));
            } else {
                path.variable = &first.lexer().text()[path.span()];
                path.fields.clear();
            }
        }
    }

    pub fn span(&self) -> Range<usize> {
        self.first.start..self.last.end()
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

    /// Whether the path is a whole argument or element, or the receiver of a method.
    pub fn is_passed(&self) -> bool {
        matches!(self.last.next().kind, Kind::Comma | Kind::Close(_) | Kind::Dot)
    }

    /// `del root.left` or `del values[2]`.
    pub fn is_deleted(&self) -> bool {
        self.first.previous().text == "del" && self.first.start != self.last.start
    }

    /// The span of the variable with its first few fields.
    pub fn prefix(&self, fields: usize) -> Range<usize> {
        let start = self.first.start;
        start..self.fields[..fields].last().map_or(start + self.variable.len(), |&(_, end)| end)
    }
}
