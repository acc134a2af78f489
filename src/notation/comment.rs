//! How far a comment reaches, so that it can be surveyed as a text of its own.

use super::lexer::Lexer;
use super::token::{Kind, Token};

/// Skips the comment whose opener was just taken, and gives what it says. Line comments that follow each
/// other are one comment.
pub(super) fn take<'a>(opener: Token, lexer: &mut Lexer<'a>) -> Lexer<'a> {
    let start = *lexer;
    lexer.skip_comment(opener);
    if opener.kind != Kind::BlockComment {
        while take_further_line(opener, lexer) {}
        take_numbers(lexer);
    }
    start.inside_comment(opener, lexer.offset())
}

fn take_further_line(opener: Token, lexer: &mut Lexer) -> bool {
    let mut ahead = *lexer;
    let mut token = ahead.next();
    while token.kind == Kind::Newline {
        token = ahead.next();
    }
    let continues = token.kind == opener.kind && ahead.skip_comment(token);
    if continues {
        *lexer = ahead;
    }
    continues
}

/// In `# Testcase: '[1,2,3]\n3\n1'`, the lines of n and x belong to the comment though no mark leads them.
fn take_numbers(lexer: &mut Lexer) {
    let mut ahead = *lexer;
    let is_number_line = |_| ahead.next().kind == Kind::Newline && matches!(ahead.next().kind, Kind::Int(_));
    if lexer.slice(0..lexer.offset()).ends_with(']') && (0..2).all(is_number_line) {
        *lexer = ahead;
    }
}
