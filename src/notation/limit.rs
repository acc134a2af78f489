//! How much text is read. A long list is cheap, since it gets no tokens. Other text is not.

use std::ops::Range;

use super::error::{Fault, ParseError};
use super::lexer::Lexer;
use super::list;
use super::token::Kind;

/// The most text in all, in bytes.
pub(crate) const MAX_TEXT: usize = 32 << 20;

/// The most text beside the longest list.
pub(crate) const MAX_OTHER_TEXT: usize = 4 << 20;

/// Refuses a text that is too long. Returns the items of the list that makes a long text acceptable.
pub(super) fn check(text: &str) -> Result<Range<usize>, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooMuchText.at(0..text.len()));
    }
    if text.len() <= MAX_OTHER_TEXT {
        return Ok(0..0);
    }
    let mut lexer = Lexer::new(text);
    let mut is_bracketed = false;
    while lexer.offset() <= MAX_OTHER_TEXT {
        let token = lexer.next();
        if list::item(token, &mut lexer).is_some() {
            lexer = list::skip(lexer, is_bracketed);
            let items = token.start..lexer.offset();
            if text.len() - items.len() <= MAX_OTHER_TEXT {
                return Ok(items);
            }
        }
        is_bracketed = token.is_open() || (is_bracketed && token.kind == Kind::Newline);
    }
    Err(Fault::TooMuchOtherText.at(0..text.len()))
}
