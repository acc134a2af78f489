//! Says which tokens stand in a string. The lexer skips quotes, since lists and keys are often quoted.

use crate::notation::lexer::Lexer;
use crate::notation::token::{Bracket, Kind, Token};

#[derive(Default)]
pub(super) struct Strings {
    /// Where the last string ends.
    end: usize,
    /// How many braces are open in it. What they hold is code, as in `f"{x}"`.
    braces: usize,
}

impl Strings {
    /// Takes the next token, with the lexer as it stood before that. Returns whether it is in a string.
    pub fn contain(&mut self, token: Token, before: Lexer) -> bool {
        let text = before.text().as_bytes();
        for at in before.offset()..token.start {
            if at >= self.end
                && let Some(end) = string_at(text, at)
            {
                *self = Self { end, braces: 0 };
            }
        }
        if token.start >= self.end {
            return false;
        }
        if token.kind == Kind::Close(Bracket::Curly) {
            self.braces = self.braces.saturating_sub(1);
        }
        let is_text = self.braces == 0;
        self.braces += usize::from(token.opens(Bracket::Curly));
        is_text
    }
}

/// The end of the string that opens at this offset and closes on the same line.
fn string_at(text: &[u8], start: usize) -> Option<usize> {
    let quote = text[start];
    let opens = match (quote, &text[..start]) {
        (_, [.., b'\\']) => false,
        (b'"', _) => true,
        (b'\'', [.., before, b'f' | b'r' | b'b']) => !before.is_ascii_alphanumeric(),
        // An apostrophe, or one of Rust's lifetimes.
        (b'\'', [.., before]) => !before.is_ascii_alphanumeric() && !matches!(before, b'&' | b'<'),
        _ => false,
    };
    if !opens {
        return None;
    }
    let mut at = start + 1;
    loop {
        match *text.get(at)? {
            b'\n' | b'\r' => return None,
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}
