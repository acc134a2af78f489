//! The names that stand before a list in its line, as in `Input: root = […]`.

use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};

#[derive(Default)]
pub(super) struct Labels<'a> {
    /// The word before the last colon.
    pub label: Option<Cursor<'a>>,
    /// The word before the last equals sign, unless a colon came after it.
    pub variable: Option<Cursor<'a>>,
}

impl<'a> Labels<'a> {
    /// The nearer first.
    pub fn names(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        self.variable.into_iter().chain(self.label)
    }

    /// Takes the next token.
    pub fn see(&mut self, token: Cursor<'a>) {
        if is_out_of_reach(token) {
            *self = Self::default();
        }
        if !token.is_sign() {
            return;
        }
        let mut name = token.previous();
        if name.kind == Kind::Close(Bracket::Square) {
            name = name.partner().unwrap_or(name).previous();
        }
        let name = Some(name).filter(|name| name.kind == Kind::Word);
        if token.kind == Kind::Colon {
            *self = Self { label: name, variable: None };
        } else {
            self.variable = name;
        }
    }
}

/// A name reaches to the end of its line, and to a value that stands on the next.
fn is_out_of_reach(token: Cursor) -> bool {
    let continues = match token.previous().kind {
        Kind::Semicolon => return true,
        Kind::Equals | Kind::Open(Bracket::Round) => true,
        // A word after `if root:` opens a block.
        Kind::Colon => token.kind != Kind::Word,
        _ => matches!(token.kind, Kind::Dot | Kind::Equals | Kind::Open(Bracket::Curly)),
    };
    (token.opens_line && !continues) || token.text == "return"
}
