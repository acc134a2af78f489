//! Stage 3: finds every list that is written out, in data and in code alike.

mod evidence;
mod labels;
mod start;

use super::candidate::{Candidate, Candidates, Content, Role};
use super::error::Fault;
use super::groups::{Cursor, Groups};
use super::options::Options;
use super::sections::{Distance, Ruler};
use super::token::{Bracket, Kind};
use super::{constructor, numbers, words};
use labels::Labels;
use start::Form;

#[derive(Default)]
pub(super) struct Lists {
    pub candidates: Candidates,
    /// In the order of the text.
    literals: Vec<Literal>,
}

/// Where a list is written.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    start: u32,
    /// It holds nothing but items.
    pub is_whole: bool,
    pub end: u32,
    /// Its place among the candidates, if there was room for it.
    pub candidate: Option<u16>,
}

impl Lists {
    pub fn starting_at(&self, token: Cursor) -> Option<Literal> {
        let index =
            self.literals.binary_search_by_key(&(token.start as u32), |literal| literal.start).ok()?;
        Some(self.literals[index])
    }
}

pub(super) fn find(groups: &Groups, ruler: &Ruler, options: Options, in_comment: bool) -> Lists {
    let mut finder = Finder { options, in_comment, ..Finder::default() };
    let mut token = groups.at(0);
    while token.kind != Kind::End {
        finder.labels.see(token);
        if token.is_close() {
            finder.closing_bracket(token, ruler);
        }
        token = finder.list(token).unwrap_or(token).next();
    }
    finder.lists
}

#[derive(Default)]
struct Finder<'a> {
    options: Options,
    in_comment: bool,
    labels: Labels<'a>,
    lists: Lists,
    /// The index of the last list in brackets, and their shape.
    last_list: Option<(usize, Bracket)>,
    /// After a list, a line of numbers is the rest of that list, or some program's output.
    has_list: bool,
    /// The end of the last refused list. The lists inside it are only its parts.
    refused_until: usize,
    /// Where the last x stands. No list starts before that.
    last_x: usize,
}

impl<'a> Finder<'a> {
    /// Reads the list that starts here, if any. Returns its last token, or of a broken list the last good one.
    fn list(&mut self, first: Cursor<'a>) -> Option<Cursor<'a>> {
        if first.start < self.last_x || constructor::opens(first) {
            return None;
        }
        let (form, sample) = start::find(first, &self.labels, self.in_comment)?;
        let (mut list, is_whole) = evidence::weigh(first, &form, &sample, &self.labels, self.options);
        let previous = first.previous();
        let last = first.up_to(list.span.end);
        let is_bare = matches!(form, Form::Bare | Form::Unsupported(_));
        if is_whole && !is_bare {
            list.take_numbers(numbers::after(last, list.size()));
        }
        let is_confirmed = list.is_confirmed();
        if form == Form::Lookalike && !is_confirmed {
            return None;
        }
        let is_element = previous.kind != Kind::Word && !previous.is_sign();
        let is_part = (is_element && first.start < self.refused_until)
            || (is_bare && self.has_list && list.role != Role::Declared);
        if is_part && !is_confirmed {
            return Some(last);
        }

        if is_nested(first) && list.role != Role::Unrelated {
            list.tree = Err(Fault::NestedList.at(first.span()));
            self.refused_until = previous.last().start;
        } else if !is_whole && form == Form::Bracketed(Bracket::Square) && first.next().is_number() {
            self.refused_until = first.partner().unwrap_or(last.past_comma()).end();
        }
        // `makeTree(7, 1)` takes a size and a seed.
        let is_short = list.tree.as_ref().is_ok_and(|tree| tree.size() < 3 && *tree.value_range().end() > 2);
        if is_short
            && list.content < Content::TreeLike
            && previous.call().is_some()
            && words::is_builder(&previous)
        {
            list.refuse(previous.error(Fault::Call));
        }
        self.has_list |= is_bare || list.has_evidence();
        self.add(list, &form, is_whole);

        // In `1,2,[3,4]` the bracket is the mistake, and opens no list of its own.
        let next = last.past_comma();
        let is_attached =
            !next.opens_line && (next.touches_previous() || next.previous().kind == Kind::Comma);
        let is_mistake = is_bare && !is_whole && next.is_open() && is_attached;
        Some(if is_mistake { next } else { last })
    }

    fn add(&mut self, list: Candidate, form: &Form, is_whole: bool) {
        let span = list.span.clone();
        // `[]` and `[root]` are no lists of values, and `1, 2` may be the right of `a, b =`.
        let is_value = list.role != Role::Unrelated || list.content > Content::Trivial;
        let is_value = is_value && (*form != Form::Bare || list.content > Content::Trivial);
        self.last_x = list.numbers.x.map_or(0, |x| x.at + 1);
        let index = self.lists.candidates.add(list);
        if is_value {
            self.labels.label = None;
            let candidate = index.map(|index| index as u16);
            self.lists.literals.push(Literal {
                start: span.start as u32,
                end: span.end as u32,
                is_whole,
                candidate,
            });
            if let Some(index) = index
                && let Form::Bracketed(bracket) = form
            {
                self.last_list = Some((index, *bracket));
            }
        }
    }

    /// Looks at a closing bracket that no list took. If it matches nothing, the list before it was closed too early.
    fn closing_bracket(&mut self, closer: Cursor, ruler: &Ruler) {
        let is_square = closer.kind == Kind::Close(Bracket::Square);
        let is_stray = closer.partner().is_none();
        let ends_items = closer.previous().is_number() && closer.previous().previous().kind == Kind::Comma;
        self.has_list |= is_square && (is_stray || ends_items);
        if !is_stray {
            return;
        }
        let Some((index, bracket)) = self.last_list else { return };
        let list = &mut self.lists.candidates.all[index];
        let between = list.span.end..closer.start;
        let is_beside = ruler.distance(&between) == Distance::SameLine || ruler.words_in(&between) == 0;
        let follows_item = matches!(closer.previous().kind, Kind::Int(_) | Kind::Word);
        let is_its_own = closer.kind == Kind::Close(bracket) && follows_item && !list.is_confirmed();
        if is_beside && (is_square || is_its_own) {
            list.refuse(Fault::StrayBracket.at(closer.span()));
        }
    }
}

/// `[[1,2],[1,3]]`, `[(1,2),(1,3)]` or `{{1,2},{1,3}}`, but not the row `[[1,2,3],3,1]`.
fn is_nested(first: Cursor) -> bool {
    let previous = first.previous();
    let is_first_element =
        previous.opens(Bracket::Square) || (previous.opens(Bracket::Curly) && previous.kind == first.kind);
    is_first_element && !first.last().past_comma().is_number()
}
