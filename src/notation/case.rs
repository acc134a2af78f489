//! The rest of a test case: the n and x around the tree, and whether another case follows.

use super::error::{Fault, ParseError};
use super::lexer::{Bracket, Kind, Lexer, Token};
use super::locate::{self, Confidence, Form, Found};

#[derive(Default)]
pub(super) struct Setting {
    pub n: Option<i32>,
    pub x: Option<i32>,
    pub followed_by_another: bool,
}

impl Setting {
    /// `after` stands at the end of the tree, which has `count` nodes.
    pub fn around(tree: &Found, mut after: Lexer, count: u32) -> Result<Self, ParseError> {
        let mut case = Self::default();
        // Code may set n and x between its own lines; a list has no names inside.
        let names_end = if matches!(tree.form, Form::Code) { after.offset() } else { tree.start.offset() };
        let was_nested = case.read_names(Lexer::new(after.text()), names_end);
        let is_bare = |found: &Found| matches!(found.form, Form::BareList);
        if !is_bare(tree) {
            case.read_numbers(&mut after, count, was_nested)?;
        }
        // After a tree of another form, a line of numbers is some program's output.
        let another = locate::first_tree(after)
            .filter(|next| next.confidence >= Confidence::Likely && (is_bare(tree) || !is_bare(next)));
        case.read_names(after, another.as_ref().map_or(usize::MAX, |next| next.start.offset()));
        case.followed_by_another = another.is_some_and(|next| match next.confidence {
            Confidence::Likely => tree.confidence == Confidence::Likely,
            confidence => confidence == Confidence::Certain,
        });
        Ok(case)
    }

    /// Reads `n = 5`, `"x": 2` and `let x: i32 = 2` up to an offset; the first of each counts.
    /// Says whether a bracket was left open there.
    fn read_names(&mut self, mut lexer: Lexer, end: usize) -> bool {
        let mut depth = 0usize;
        loop {
            let token = lexer.next();
            match token.kind {
                kind if kind == Kind::End || token.start >= end => return depth > 0,
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth = depth.saturating_sub(1),
                _ if depth == 0 && locate::is_result_label(token) && token.opens_line => lexer.skip_line(),
                _ if token.is("n") => self.n = self.n.or_else(|| assigned_number(lexer)),
                _ if token.is("x") => self.x = self.x.or_else(|| assigned_number(lexer)),
                _ => {}
            }
        }
    }

    /// Reads the unnamed numbers right after the tree. Any but n and x are an error: they may be nodes
    /// that a misplaced bracket cut off.
    fn read_numbers(&mut self, lexer: &mut Lexer, count: u32, was_nested: bool) -> Result<(), ParseError> {
        let mut numbers: Vec<(i32, Token)> = Vec::new();
        while numbers.len() < 3 {
            let mut ahead = *lexer;
            let token = ahead.next();
            match token.kind {
                Kind::Int(value) if stands_alone(ahead) => numbers.push((value, token)),
                Kind::BadNumber if numbers.len() == 1 => return Err(token.blame(Fault::NotAValue)),
                Kind::Close(Bracket::Square) if !was_nested => {
                    return Err(Fault::StrayBracket.at(token.span()));
                }
                Kind::Close(_) if numbers.is_empty() => {}
                Kind::Comma | Kind::Semicolon | Kind::Newline | Kind::Tab | Kind::Mark => {}
                kind if token.opens_line && lexer.leader == Some(kind) => {}
                _ => break,
            }
            *lexer = ahead;
        }
        match numbers[..] {
            [(n, _), (x, _)] => (self.n, self.x) = (Some(n), Some(x)),
            // In a call or a table row, further numbers are other arguments.
            [(n, _), (x, _), _] if was_nested => (self.n, self.x) = (Some(n), Some(x)),
            [(n, _)] if n == count as i32 || was_nested => {}
            [.., (_, stray)] => return Err(Fault::StrayNumbers.at(stray.span())),
            [] => {}
        }
        Ok(())
    }
}

/// Whether two numbers come next, as the last arguments of a call or on lines of their own.
pub(super) fn numbers_follow(mut lexer: Lexer) -> bool {
    let mut number = || {
        lexer.eat(Kind::Comma);
        matches!(lexer.next_code().kind, Kind::Int(_))
    };
    number() && number()
}

/// Tells a number from the start of prose, as in `2. Next case` or `3 nodes`.
fn stands_alone(mut after: Lexer) -> bool {
    let next = after.next();
    match next.kind {
        Kind::Word => next.is("true false x"),
        Kind::Dot => after.peek().ends_line(),
        _ => true,
    }
}

fn assigned_number(mut lexer: Lexer) -> Option<i32> {
    let mut assigned = false;
    // Enough for the longest spelling: a colon, a type, an equals sign and a line end.
    for _ in 0..8 {
        let token = lexer.next();
        match token.kind {
            Kind::Equals | Kind::Colon => assigned = true,
            Kind::Int(value) if assigned => return Some(value),
            Kind::Newline if assigned => {}
            Kind::Mark | Kind::Tab => {}
            _ if token.is("int i32 number") => {}
            _ => break,
        }
    }
    None
}
