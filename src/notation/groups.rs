//! Stage 2: matches the brackets of the live tokens, so that later stages can step over and out of groups.

use std::iter::successors;
use std::ops::{Deref, Range};

use super::lexer::Lexer;
use super::token::{Bracket, Kind, Token};

/// How many unclosed brackets a closing one looks past for its match.
const UNCLOSED: usize = 2;
const NONE: u32 = u32::MAX;

/// The tokens in flat arrays. An unmatched bracket has no partner and holds nothing.
pub(super) struct Groups<'a> {
    text: Lexer<'a>,
    tokens: Vec<Token<'a>>,
    /// Stands before the first token and after the last.
    end: Token<'a>,
    /// For a bracket, the index of the one that matches it.
    partners: Vec<u32>,
    /// For each token, the index of the bracket that opens the innermost group around it.
    parents: Vec<u32>,
}

impl<'a> Groups<'a> {
    pub fn new(text: Lexer<'a>, tokens: Vec<Token<'a>>) -> Self {
        let mut partners = vec![NONE; tokens.len()];
        let mut open: Vec<u32> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if let Kind::Open(_) = token.kind {
                open.push(index as u32);
            } else if let Kind::Close(bracket) = token.kind {
                let matches = |other: &Token| other.opens(bracket) && other.in_string == token.in_string;
                let mut innermost = (0..open.len()).rev().take(1 + UNCLOSED);
                let Some(depth) = innermost.find(|&depth| matches(&tokens[open[depth] as usize])) else {
                    continue;
                };
                partners[index] = open[depth];
                partners[open[depth] as usize] = index as u32;
                open.truncate(depth);
            }
        }

        let mut parents = Vec::with_capacity(tokens.len());
        let mut parent = NONE;
        for (index, &partner) in (0..).zip(&partners) {
            if partner < index {
                parent = parents[partner as usize];
            }
            parents.push(parent);
            if partner > index && partner != NONE {
                parent = index;
            }
        }
        let end = Token { start: text.text().len(), opens_line: true, starts_line: true, ..Token::default() };
        Self { text, end, tokens, partners, parents }
    }

    pub fn at(&'a self, index: usize) -> Cursor<'a> {
        Cursor { groups: self, index }
    }

    pub fn all(&'a self) -> Slice<'a> {
        self.at(0).until(self.at(self.tokens.len()))
    }

    pub fn text(&self) -> &'a str {
        self.text.text()
    }
}

/// A token that knows its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    groups: &'a Groups<'a>,
    index: usize,
}

impl<'a> Deref for Cursor<'a> {
    type Target = Token<'a>;

    // Inlined at its hundreds of uses, it would add 3 KB to the script.
    #[inline(never)]
    fn deref(&self) -> &Token<'a> {
        self.groups.tokens.get(self.index).unwrap_or(&self.groups.end)
    }
}

impl<'a> Cursor<'a> {
    pub fn next(&self) -> Self {
        self.groups.at(self.index.wrapping_add(1))
    }

    pub fn previous(&self) -> Self {
        self.groups.at(self.index.wrapping_sub(1))
    }

    /// The next token, if it is of this kind.
    pub fn then(&self, kind: Kind) -> Option<Self> {
        Some(self.next()).filter(|next| next.kind == kind)
    }

    /// The token after the comma that follows this one.
    pub fn after_comma(&self) -> Option<Self> {
        self.then(Kind::Comma).map(|comma| comma.next())
    }

    /// The next token, past a comma if there is one.
    pub fn past_comma(&self) -> Self {
        self.after_comma().unwrap_or(self.next())
    }

    /// The round bracket that makes this word a call.
    pub fn call(&self) -> Option<Self> {
        let open = self.next();
        (self.kind == Kind::Word && open.opens(Bracket::Round) && !open.opens_line).then_some(open)
    }

    pub fn partner(&self) -> Option<Self> {
        self.follow(&self.groups.partners)
    }

    /// The bracket that opens the innermost group around this token.
    pub fn parent(&self) -> Option<Self> {
        self.follow(&self.groups.parents)
    }

    fn follow(&self, links: &[u32]) -> Option<Self> {
        links.get(self.index).filter(|&&index| index != NONE).map(|&index| self.groups.at(index as usize))
    }

    /// The end of the group that this token opens, or else the token itself.
    pub fn last(&self) -> Self {
        if self.is_open() { self.partner().unwrap_or(*self) } else { *self }
    }

    /// This token and all after it.
    pub fn onwards(&self) -> impl Iterator<Item = Self> + use<'a> {
        successors(Some(*self), |token| Some(token.next())).take_while(|token| token.kind != Kind::End)
    }

    /// This token and up to `more` after it in the same group. A nested group counts as its opening bracket.
    pub fn siblings(&self, more: usize) -> impl Iterator<Item = Self> + use<'a> {
        let all = successors(Some(*self), |token| Some(token.last().next()));
        all.take_while(|token| !token.is_close() && token.kind != Kind::End).take(1 + more)
    }

    /// The last token that starts before this offset, and at least this one.
    pub fn up_to(&self, offset: usize) -> Self {
        let count = self.groups.tokens.partition_point(|token| token.start < offset);
        self.groups.at(count.saturating_sub(1).max(self.index))
    }

    /// Whether this closes a group or the text.
    pub fn ends_group(&self) -> bool {
        self.kind == Kind::End || (self.is_close() && self.partner().is_some())
    }

    /// The tokens from this one up to that one.
    pub fn until(&self, end: Self) -> Slice<'a> {
        Slice { first: *self, end }
    }

    /// The tokens between this bracket and its partner.
    pub fn inside(&self) -> Slice<'a> {
        self.next().until(self.last())
    }

    /// The spaces, quotes and marks before this token.
    pub fn gap_before(&self) -> &'a str {
        self.groups.text().get(self.previous().end()..self.start).unwrap_or("")
    }

    pub fn touches_previous(&self) -> bool {
        self.index > 0 && self.previous().end() == self.start
    }

    /// The text from this token on, with the spacing and marks that tokens leave out.
    pub fn lexer(&self) -> Lexer<'a> {
        self.groups.text.moved_to(self.start)
    }

    pub fn lexer_after(&self) -> Lexer<'a> {
        self.groups.text.moved_to(self.end())
    }
}

/// A run of tokens.
#[derive(Clone, Copy)]
pub(super) struct Slice<'a> {
    pub first: Cursor<'a>,
    /// The token after its last.
    pub end: Cursor<'a>,
}

impl<'a> Slice<'a> {
    pub fn count(self) -> usize {
        self.end.index.saturating_sub(self.first.index)
    }

    pub fn all(self) -> impl Iterator<Item = Cursor<'a>> {
        (self.first.index..self.end.index).map(move |index| self.first.groups.at(index))
    }

    /// Its tokens, with each nested group as its opening bracket.
    pub fn top(self) -> impl Iterator<Item = Cursor<'a>> {
        let all = successors(Some(self.first), |token| Some(token.last().next()));
        all.take_while(move |token| token.index < self.end.index)
    }

    pub fn has(self, is_wanted: &dyn Fn(Cursor<'a>) -> bool) -> bool {
        self.all().any(is_wanted)
    }

    /// The first token of this kind outside its nested groups.
    pub fn find(self, kind: Kind) -> Option<Cursor<'a>> {
        self.top().find(|token| token.kind == kind)
    }

    /// Its parts between commas.
    pub fn parts(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.first.until(self.find(Kind::Comma).unwrap_or(self.end));
            let is_past_end = self.count() == 0;
            self.first = part.end.next();
            if is_past_end { None } else { Some(part) }
        })
    }

    /// From its first token to the end of its last.
    pub fn span(self) -> Range<usize> {
        let end = if self.count() == 0 { self.first.start } else { self.end.previous().end() };
        self.first.start..end
    }
}
