//! Makes candidates of lists, and follows the variables that hold them.

use super::list_evidence;
use super::list_start::{self, Form};
use super::path::Path;
use super::scope::{Scope, Value};
use super::usage::{Outcome, Subject, Usage, value_follows};
use crate::notation::candidate::{Candidate, Candidates, Content, Role};
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::note::Note;
use crate::notation::options::Options;
use crate::notation::sections::{Distance, Ruler};
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

#[derive(Default)]
pub(super) struct Lists {
    pub found: Candidates,
    options: Options,
    in_comment: bool,
    /// The index of the last list in brackets, and their shape.
    last: Option<(usize, Bracket)>,
    /// After a list, a line of numbers is the rest of that list, or some program's output.
    has_list: bool,
    /// The end of the last refused list. The lists inside it are only its parts.
    refused_until: usize,
}

impl Lists {
    pub fn new(options: Options, in_comment: bool) -> Self {
        Self { options, in_comment, ..Self::default() }
    }

    /// Reads the list that starts here. Returns its last token, or of a broken list the last good one.
    pub fn literal<'a>(&mut self, first: Cursor<'a>, scope: &mut Scope<'a>) -> Option<Cursor<'a>> {
        let (form, sample) = list_start::find(first, scope, self.in_comment)?;
        let (mut list, is_whole) = list_evidence::read(first, &form, &sample, scope, self.options);
        let last = first.up_to(list.span.end);
        let is_bare = matches!(form, Form::Bare | Form::Unsupported(_));
        let mut usage = Usage::of(if is_whole { last } else { first.last() }, scope);
        let numbers_end = scope.numbers_end;
        if is_whole && !is_bare {
            match usage.take_numbers(list.size(), false, scope) {
                Some(Ok(numbers)) => list.numbers = numbers,
                Some(Err(error)) => list.refuse(error),
                None => {}
            }
        }

        let previous = first.previous();
        let is_element = previous.kind != Kind::Word && !previous.is_sign();
        let is_part = (is_element && first.start < self.refused_until)
            || (is_bare && self.has_list && list.role != Role::Declared);
        if form == Form::Lookalike && (first.parent().is_some() || !list.is_confirmed()) {
            scope.numbers_end = numbers_end;
            return None;
        } else if is_part && !list.is_confirmed() {
            return Some(last);
        }
        // `[[1,2],[1,3]]`, `[(1,2),(1,3)]` or `{{1,2},{1,3}}`.
        let is_nested = previous.kind == Kind::Open(Bracket::Square)
            || (previous.kind == Kind::Open(Bracket::Curly) && previous.kind == first.kind);
        if is_nested && list.numbers.x.is_none() && list.role != Role::Unrelated {
            list.tree = Err(Fault::NestedList.at(first.span()));
            self.refused_until = previous.last().start;
        } else if !is_whole && form == Form::Bracketed(Bracket::Square) && first.next().is_number() {
            self.refused_until =
                first.partner().unwrap_or_else(|| last.then(Kind::Comma).unwrap_or(last).next()).end();
        }

        self.has_list |= is_bare || list.has_evidence();
        // The `[]` of `[]int{1, 2}` is part of a type, and the statement goes on.
        let is_type = first.is_open() && first.next().is_close();
        let is_related = list.role != Role::Unrelated;
        if let Some(index) = self.found.add(list).filter(|_| is_related) {
            if let Form::Bracketed(bracket) = form {
                self.last = Some((index, bracket));
            }
            self.follow_literal(index, first, &usage, scope);
        }
        // In `1,2,[3,4]` the bracket is the mistake, and opens no list of its own.
        let next = last.then(Kind::Comma).unwrap_or(last).next();
        let is_mistake = is_bare
            && !is_whole
            && next.is_open()
            && !next.opens_line
            && (next.touches_previous() || next.previous().kind == Kind::Comma);
        Some(if is_mistake { next } else { last }).filter(|_| !is_type)
    }

    fn follow_literal<'a>(
        &mut self,
        index: usize,
        first: Cursor<'a>,
        usage: &Usage<'a>,
        scope: &mut Scope<'a>,
    ) {
        let callee = Some(first.previous()).filter(|name| name.call().is_some());
        let is_built = callee.is_some_and(|name| words::is_builder(&name));
        let is_stored_as_tree = scope.variable.is_some_and(|name| words::is_tree_name(&name));
        self.refuse_other_order(index, usage, scope);
        let list = &mut self.found.all[index];
        // `makeTree(7, 1)` takes a size and a seed. A builder's arguments need more evidence than other lists.
        let is_short = list.tree.as_ref().is_ok_and(|tree| tree.size() < 3 && *tree.value_range().end() > 2);
        if let Some(name) = callee
            .filter(|_| is_built && is_short && list.content < Content::TreeLike && !list.is_confirmed())
        {
            list.refuse(name.error(Fault::Call));
        }
        let value = match usage.outcome(Subject { is_built, is_node_variable: false, is_stored_as_tree }) {
            Outcome::Same { is_built } => Value::List { index, is_built },
            Outcome::Read => Value::List { index, is_built },
            Outcome::Derived(name) if !words::derives_list(&name) => Value::Derived(name),
            Outcome::Derived(name) | Outcome::Changed(name) => return list.refuse(name.error(Fault::Call)),
        };
        // In `root = builder.tree(0)` the arguments are not what the variable holds.
        if callee.is_none() || list.content > Content::Trivial {
            scope.targets().for_each(|name| scope.set(name.text, value));
        }
    }

    /// Looks at a variable, which may hold a list.
    pub fn mention<'a>(&mut self, path: &Path<'a>, scope: &mut Scope<'a>) {
        let list_in = |name: Cursor| scope.get(name.text).filter(|value| matches!(value, Value::List { .. }));
        let Some(Value::List { index, is_built }) = list_in(path.name).or_else(|| list_in(path.first)) else {
            return;
        };
        let list = &mut self.found.all[index];
        let mut usage = Usage::of(path.last, scope);
        let numbers = (path.is_whole() && path.is_passed())
            .then(|| usage.take_numbers(list.size(), true, scope))
            .flatten();
        let is_stored_as_tree = path.is_whole()
            && scope
                .variable
                .is_some_and(|name| name.text == path.variable || (!is_built && words::is_tree_name(&name)));
        let outcome = usage.outcome(Subject { is_built, is_node_variable: false, is_stored_as_tree });
        self.refuse_other_order(index, &usage, scope);
        let list = &mut self.found.all[index];
        let value = match outcome {
            _ if is_assigned_to(path) => return list.refuse(Fault::Changed.at(path.span())),
            Outcome::Changed(name) => {
                return list.refuse(Fault::Changed.at(path.first.start..path.last.end().max(name.end())));
            }
            Outcome::Same { is_built } if is_built || is_stored_as_tree => {
                Some(Value::List { index, is_built })
            }
            Outcome::Derived(name) => Some(Value::Derived(name)),
            _ => None,
        };
        if let Some((name, value)) = scope.variable.zip(value).filter(|_| path.is_whole()) {
            scope.set(name.text, value);
        }
        if usage.is_declared() {
            list.role = Role::Declared;
        }
        match numbers {
            Some(Ok(numbers)) if list.numbers.x.is_none() => list.numbers = numbers,
            Some(Ok(numbers)) => {
                let again = Candidate { numbers, ..list.clone() };
                self.found.add(again);
            }
            Some(Err(error)) => list.refuse(error),
            None => {}
        }
    }

    /// Refuses a list that is a traversal or a search tree's keys: its builder's name says so, or it takes two lists.
    fn refuse_other_order(&mut self, index: usize, usage: &Usage, scope: &Scope) {
        // Otherwise the call may only print or check a tree.
        if !usage.is_solved() && !scope.variable.is_some_and(|name| words::is_tree_name(&name)) {
            return;
        }
        let list = &mut self.found.all[index];
        let offers_preorder =
            list.notes.iter().any(|note| matches!(note, Note::OtherReading { preorder: true, .. }));
        let is_order_open = self.options.notation.is_none() && !offers_preorder;
        let is_list = |token: Cursor| {
            matches!(scope.get(token.text), Some(Value::List { index: other, .. }) if other != index)
                || (token.is_open() && token.next().is_number() && token.next().then(Kind::Comma).is_some())
        };
        let takes_list =
            |rest: Cursor| rest.siblings(3).take_while(|token| token.kind != Kind::Comma).any(is_list);
        let mut builders = usage.calls().filter(|call| {
            (is_order_open && words::names_other_order(&call.name))
                || (words::is_builder(&call.name) && call.rest.is_some_and(takes_list))
        });
        if let Some(call) = builders.next() {
            list.refuse(call.name.error(Fault::OtherOrder));
        }
    }

    /// Looks at a closing bracket that no list took. If it matches nothing, the list before it was closed too early.
    pub fn closing_bracket(&mut self, closer: Cursor, ruler: &Ruler) {
        let is_square = closer.kind == Kind::Close(Bracket::Square);
        let is_stray = closer.partner().is_none();
        let ends_items = closer.previous().is_number() && closer.previous().previous().kind == Kind::Comma;
        self.has_list |= is_square && (is_stray || ends_items);
        let Some((index, bracket)) = self.last.filter(|_| is_stray) else { return };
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

/// `list[2] = 4`, `list += [4]`, `root.left = Node(4)`, `root.left = root.right` or `del list[2]`.
fn is_assigned_to(path: &Path) -> bool {
    let (next, is_part) = (path.last.next(), path.is_element() || path.names_child());
    let value = next.next();
    match next.kind {
        Kind::Equals => {
            is_part && (value_follows(value) || (path.names_child() && value.text == path.first.text))
        }
        _ => {
            path.is_deleted()
                || (next.text == "+" && value.kind == Kind::Equals && value_follows(value.next()))
        }
    }
}
