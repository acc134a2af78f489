//! Makes candidates of lists.

use super::arguments::Arguments;
use super::constructor::is_node_type;
use super::list_evidence;
use super::list_start::{self, Form};
use super::state::Evaluator;
use super::term::{Term, TreeRef, Value};
use crate::notation::candidate::{Content, Numbers, Role};
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::sections::{Distance, Ruler};
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

impl<'a> Evaluator<'a> {
    /// Reads the list that starts at `first`, in a term that starts at `start`. Returns its last token, or of a
    /// broken list the last good one.
    pub fn list(&mut self, start: Cursor<'a>, first: Cursor<'a>) -> Option<Cursor<'a>> {
        if first.start < self.scope.numbers_end && first.is_number() {
            return None;
        }
        let (form, sample) = list_start::find(first, &self.scope, self.in_comment)?;
        let is_passed = self.is_inside(words::takes_tree);
        let (mut list, is_whole) =
            list_evidence::read(first, &form, &sample, &self.scope, is_passed, self.options);
        let (previous, last) = (first.previous(), first.up_to(list.span.end));
        let is_bare = matches!(form, Form::Bare | Form::Unsupported(_));
        let numbers = match Arguments::after(last, &self.scope).numbers(list.size(), first.parent().is_some())
        {
            _ if is_bare || !is_whole => Numbers::default(),
            numbers => numbers.map_err(|error| list.refuse(error)).unwrap_or_default(),
        };
        let is_confirmed = numbers.confirms(list.size());

        let is_element = previous.kind != Kind::Word && !previous.is_sign();
        let is_part = (is_element && first.start < self.refused_until)
            || (is_bare && self.has_list && list.role != Role::Declared);
        // `n, x, tree = 5, 1, build(…)`.
        let is_tuple =
            is_bare && !is_whole && self.frame.is_tuple && self.frame.targets.len() > sample.values;
        if is_tuple || (form == Form::Lookalike && (first.parent().is_some() || !is_confirmed)) {
            return None;
        }
        self.term = None;
        if is_part && !is_confirmed {
            return Some(last);
        }
        // `[[1,2],[1,3]]`, `[(1,2),(1,3)]` or `{{1,2},{1,3}}`.
        let is_nested = previous.kind == Kind::Open(Bracket::Square)
            || (previous.kind == Kind::Open(Bracket::Curly) && previous.kind == first.kind);
        if is_nested && numbers.x.is_none() && list.role != Role::Unrelated {
            list.tree = Err(Fault::NestedList.at(first.span()));
            self.refused_until = previous.last().start;
        } else if !is_whole && form == Form::Bracketed(Bracket::Square) && first.next().is_number() {
            self.refused_until =
                first.partner().unwrap_or_else(|| last.then(Kind::Comma).unwrap_or(last).next()).end();
        }
        // `makeTree(7, 1)` takes a size and a seed. A builder's arguments need more evidence than other lists.
        let is_built = previous.call().is_some() && words::is_builder(&previous);
        let is_short = list.tree.as_ref().is_ok_and(|tree| tree.size() < 3 && *tree.value_range().end() > 2);
        if is_built && is_short && list.content < Content::TreeLike && !is_confirmed {
            list.refuse(previous.error(Fault::Call));
        }

        if let Some(name) = mapped_to_nodes(first, last) {
            list.refuse(name.error(Fault::Call));
        }

        self.has_list |= is_bare || is_confirmed || list.has_evidence();
        // In `root = builder.tree(0)` the arguments are not what the variable holds.
        let is_value = list.role != Role::Unrelated
            && (previous.call().is_none() || list.content > Content::Trivial || is_confirmed);
        let index = self.found.add(list).filter(|_| is_value);
        if let (Some(index), Form::Bracketed(bracket)) = (index, &form) {
            self.last_list = Some((index, *bracket));
        }
        let tree = index.map(if is_built { TreeRef::Built } else { TreeRef::List });
        self.scope.label.take_if(|_| is_value);
        let value = tree.map_or(Value::Unknown, Value::Tree);
        // C++'s `vector<int> name{1, 2}`.
        if form == Form::Bracketed(Bracket::Curly)
            && previous.previous().kind == Kind::Word
            && previous.kind == Kind::Word
        {
            self.scope.set(previous.text, value.clone());
        }
        self.term = Some(Term::new(start, last, value, true));

        // In `1,2,[3,4]` the bracket is the mistake, and opens no list of its own.
        let next = last.then(Kind::Comma).unwrap_or(last).next();
        let is_mistake = is_bare
            && !is_whole
            && next.is_open()
            && !next.opens_line
            && (next.touches_previous() || next.previous().kind == Kind::Comma);
        Some(if is_mistake { next } else { last })
    }

    /// Looks at a closing bracket that no list took. If it matches nothing, the list before it was closed too early.
    pub fn closing_bracket(&mut self, closer: Cursor, ruler: &Ruler) {
        let is_square = closer.kind == Kind::Close(Bracket::Square);
        let is_stray = closer.partner().is_none();
        let ends_items = closer.previous().is_number() && closer.previous().previous().kind == Kind::Comma;
        self.has_list |= is_square && (is_stray || ends_items);
        let Some((index, bracket)) = self.last_list.filter(|_| is_stray) else { return };
        let list = &mut self.found.all[index];
        let between = list.span.end..closer.start;
        let is_beside = ruler.distance(&between) == Distance::SameLine || ruler.words_in(&between) == 0;
        let follows_item = matches!(closer.previous().kind, Kind::Int(_) | Kind::Word);
        if is_beside
            && (is_square || (closer.kind == Kind::Close(bracket) && follows_item && !list.is_confirmed()))
        {
            list.refuse(Fault::StrayBracket.at(closer.span()));
        }
    }
}

/// The type that each value is made into, as in `[Node(v) for v in [1, 2]]`, `map(Node, [1, 2])` and
/// `[1, 2].map(v => new Node(v))`. Code links such nodes in its own way.
fn mapped_to_nodes<'a>(first: Cursor<'a>, last: Cursor<'a>) -> Option<Cursor<'a>> {
    let around = first.parent().filter(|open| first.previous().is(&["in"]) || open.previous().is(&["map"]));
    let open = around.or_else(|| last.member().filter(|name| name.is(&["map"])).map(|name| name.next()))?;
    open.next().siblings(6).find(|&name| is_node_type(name))
}
