//! The n and x that follow a tree by position: on the next lines, or as the next arguments of a call.

use std::collections::HashMap;

use super::candidate::Numbers;
use super::error::{Fault, ParseError};
use super::lexer::{Lexer, PATIENCE};
use super::token::{Bracket, Kind, Token};
use super::words;

/// Variables that hold a whole number.
pub(super) type Constants<'a> = HashMap<&'a str, i32>;

/// The numbers right after a tree, three at most.
#[derive(Default)]
pub(super) struct Arguments<'a> {
    numbers: Vec<(i32, Token<'a>)>,
    bad_x: Option<Token<'a>>,
    /// Keywords gave x before n.
    is_reversed: bool,
}

impl<'a> Arguments<'a> {
    /// Inside a call, which `constants` are given for, an argument may also be a variable or have a keyword.
    pub fn scan(mut lexer: Lexer<'a>, constants: Option<&Constants>) -> Self {
        let mut found = Self::default();
        let (mut is_argument, mut patience) = (false, PATIENCE);
        while found.numbers.len() < 3 {
            let token = lexer.next();
            match token.kind {
                Kind::Int(value) if stands_alone(lexer) => found.numbers.push((value, token)),
                Kind::BadNumber if found.numbers.len() == 1 => {
                    found.bad_x = Some(token);
                    break;
                }
                Kind::Comma | Kind::Semicolon | Kind::Newline | Kind::Tab | Kind::Mark => {}
                // A lone number before a bracket was the builder's, as in `f(build(list, 0), 3, 1)`.
                Kind::Close(_)
                    if found.numbers.is_empty() || (found.numbers.len() == 1 && constants.is_some()) =>
                {
                    found.numbers.clear()
                }
                Kind::Dot if found.numbers.is_empty() && take_empty_call(&mut lexer) => {}
                Kind::Word => {
                    if !found.take_word(token, &mut lexer, constants.filter(|_| is_argument)) {
                        break;
                    }
                }
                _ if lexer.look_past_comment(token, &mut patience) => {}
                _ => break,
            }
            match token.kind {
                Kind::Comma => is_argument = true,
                Kind::Close(_) | Kind::Semicolon | Kind::Int(_) => is_argument = false,
                _ => {}
            }
        }
        found
    }

    fn take_word(&mut self, word: Token<'a>, lexer: &mut Lexer, constants: Option<&Constants>) -> bool {
        if let Some((n, x)) = unescaped_lines(word.text).filter(|_| self.numbers.is_empty()) {
            self.numbers = vec![(n, word), (x, word)];
            return true;
        }
        let Some(constants) = constants else { return false };
        let next = lexer.peek_code();
        if next.is_sign() {
            let is_keyword = self.numbers.len() < 2 && word.is(&["n", "x"]) && lexer.eat(next.kind);
            self.is_reversed |= is_keyword && self.numbers.is_empty() && word.is(&["x"]);
            return is_keyword;
        }
        let value = constants.get(word.text).filter(|_| matches!(next.kind, Kind::Comma | Kind::Close(_)));
        self.numbers.extend(value.map(|&value| (value, word)));
        value.is_some()
    }

    pub fn has_pair(&self) -> bool {
        self.numbers.len() >= 2
    }

    /// Where the last of them ends.
    pub fn end(&self) -> usize {
        self.numbers.last().map_or(0, |(_, token)| token.span().end)
    }

    /// What they say about a tree of this size. Outside a call, any numbers but n and x are an error: they may
    /// be nodes that a misplaced bracket cut off.
    pub fn numbers(&self, size: Option<i32>, is_nested: bool) -> Result<Numbers, ParseError> {
        let pair = |n, x| Ok(Numbers { n: Some(n), x: Some(x) });
        let is_size = |n| Some(n) == size;
        if let Some(token) = self.bad_x {
            return Err(token.blame(Fault::NotAValue));
        }
        match self.numbers[..] {
            [(x, _), (n, _), ..] if self.is_reversed => pair(n, x),
            [(n, _), (x, _)] => pair(n, x),
            // In C, the third number is the answer, or else the first is the list's length.
            [(length, _), (n, _), (1, either)] if length == n && is_size(n) && n > 1 => {
                Err(Fault::StrayNumbers.at(either.span()))
            }
            [(length, _), (n, _), (x @ 1.., _)] if is_nested && length >= n && is_size(n) && x <= n => {
                pair(n, x)
            }
            [(n, _), (x, _), _] if is_nested => pair(n, x),
            [(n, _)] if is_size(n) || is_nested => Ok(Numbers::default()),
            [.., (_, stray)] => Err(Fault::StrayNumbers.at(stray.span())),
            [] => Ok(Numbers::default()),
        }
    }
}

/// `n5n2` is what a shell leaves of `\n5\n2`.
fn unescaped_lines(word: &str) -> Option<(i32, i32)> {
    let (n, x) = word.strip_prefix('n')?.split_once('n')?;
    n.parse().ok().zip(x.trim_end_matches('n').parse().ok())
}

/// After a dot, takes a call such as `get()`.
fn take_empty_call(lexer: &mut Lexer) -> bool {
    [(); 3].map(|()| lexer.next().kind)
        == [Kind::Word, Kind::Open(Bracket::Round), Kind::Close(Bracket::Round)]
}

/// Tells a number from the start of prose, as in `2. Next case` or `3 nodes`.
fn stands_alone(mut after: Lexer) -> bool {
    let next = after.next();
    match next.kind {
        Kind::Word => next.is(&["true", "false", "x"]) || words::is_result_label(next),
        Kind::Dot => after.peek().ends_line(),
        _ => true,
    }
}
