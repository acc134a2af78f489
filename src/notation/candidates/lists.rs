//! Makes candidates of lists: parses each, and weighs what it holds and what stands around it.

use super::constructor::is_node_type;
use super::evaluator::Evaluator;
use super::list_start::{self, Form, Sample};
use super::numbers::Arguments;
use super::scope::{Scope, Term, TreeRef, Value};
use crate::notation::candidate::{Candidate, Content, Numbers, Role, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::items::Items;
use crate::notation::lexer::Lexer;
use crate::notation::sections::{Distance, Ruler};
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::{list, words};
use crate::tree::Tree;

impl<'a> Evaluator<'a> {
    /// Reads the list that starts at `first`, in a term that starts at `start`. Returns its last token, or of a
    /// broken list the last good one.
    pub fn list(&mut self, start: Cursor<'a>, first: Cursor<'a>) -> Option<Cursor<'a>> {
        if first.start < self.scope.numbers_end && first.is_number() {
            return None;
        }
        let (form, sample) = list_start::find(first, &self.scope, self.in_comment)?;
        let (mut list, is_whole) = self.weigh(first, &form, &sample);
        let (previous, last) = (first.previous(), first.up_to(list.span.end));
        let is_bare = matches!(form, Form::Bare | Form::Unsupported(_));
        let arguments = Arguments::after(last, &self.scope);
        let numbers = match arguments.numbers(list.size(), first.parent().is_some()) {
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
        let is_nested = previous.opens(Bracket::Square)
            || (previous.opens(Bracket::Curly) && previous.kind == first.kind);
        if is_nested && numbers.x.is_none() && list.role != Role::Unrelated {
            list.tree = Err(Fault::NestedList.at(first.span()));
            self.refused_until = previous.last().start;
        } else if !is_whole && form == Form::Bracketed(Bracket::Square) && first.next().is_number() {
            self.refused_until = first.partner().unwrap_or(last.past_comma()).end();
        }
        // `makeTree(7, 1)` takes a size and a seed. A builder's arguments need more evidence than other lists.
        let is_built = previous.call().is_some() && words::is_builder(&previous);
        let is_short = list.tree.as_ref().is_ok_and(|tree| tree.size() < 3 && *tree.value_range().end() > 2);
        let is_doubtful = is_built && is_short && list.content < Content::TreeLike && !is_confirmed;
        if let Some(name) = is_doubtful.then_some(previous).or_else(|| mapped_to_nodes(first, last)) {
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
        let follows_declaration = previous.kind == Kind::Word && previous.previous().kind == Kind::Word;
        if form == Form::Bracketed(Bracket::Curly) && follows_declaration {
            self.scope.set(previous.text, value.clone());
        }
        self.term = Some(Term::new(start, last, value, true));

        // In `1,2,[3,4]` the bracket is the mistake, and opens no list of its own.
        let next = last.past_comma();
        let is_attached =
            !next.opens_line && (next.touches_previous() || next.previous().kind == Kind::Comma);
        let is_mistake = is_bare && !is_whole && next.is_open() && is_attached;
        Some(if is_mistake { next } else { last })
    }

    /// Parses a list and weighs it. Also returns whether the parser reached the list's end.
    fn weigh(&self, first: Cursor, form: &Form, sample: &Sample) -> (Candidate, bool) {
        let options = self.options;
        let mut lexer = if let Form::Quoted(end) = *form { first.lexer().until(end) } else { first.lexer() };
        let mut items = Items::with_at_most((lexer.text().len() - first.start).div_ceil(2));
        let parsed = match form {
            Form::Unsupported(error) => Err(error.clone()),
            _ => list::read(&mut lexer, &mut items, options.draft),
        };
        let (end, is_whole) = (lexer.offset(), parsed.is_ok());

        let values_in_broken_list =
            if !is_whole && sample.values > sample.others { sample.values } else { 0 };
        let values = items.values.len().max(values_in_broken_list);
        let is_varied = sample.is_varied || items.values.iter().any(|&value| !is_filler(value));
        // `Test #2` is prose, although `#` could be a gap and `2` a value.
        let is_empty = values + sample.values == 0
            || (*form == Form::Bare && items.values.is_empty() && sample.values < 2);
        let last = if is_whole { first.up_to(end) } else { first.last() };
        let role = if is_empty || first.in_result {
            Role::Unrelated
        } else if *form == Form::Bare && !is_whole && values < 2 {
            // The first line of a tree drawn in ASCII art is no list, whatever its caption says.
            Role::Unknown
        } else if self.is_inside(words::takes_tree) || is_named(first, &self.scope) {
            Role::Declared
        } else if matches!(form, Form::Bracketed(_)) && is_alone(first, last, is_whole, sample) {
            Role::Alone
        } else {
            Role::Unknown
        };

        let mut notes = Vec::new();
        let span_of = |offset| first.lexer().moved_to(offset).next().span();
        let tree = parsed
            .and_then(|()| refuse_operator(first.lexer().moved_to(end)))
            .and_then(|()| items.into_tree(options, options.notation.is_none(), span_of, &mut notes));

        let is_call = first.previous().call().is_some()
            && !words::makes_list(&first.previous())
            && role == Role::Unknown;
        // Bare numbers from 1 up are as often the line numbers of a listing.
        let is_numbered = *form != Form::Bare && tree.as_ref().is_ok_and(Tree::is_numbered);
        let is_named_or_alone =
            role >= Role::Alone && !matches!(form, Form::Bracketed(Bracket::Round) | Form::Bare);
        let content = match values {
            _ if is_call || !is_varied => Content::Trivial,
            3.. if is_numbered => Content::TreeLike,
            2.. if sample.gaps > 0 && sample.others <= 1 => Content::TreeLike,
            3.. => Content::Plausible,
            2 if is_named_or_alone => Content::Plausible,
            1 if is_named_or_alone && is_numbered && role == Role::Declared => Content::Plausible,
            _ => Content::Trivial,
        };
        (Candidate { notes, ..Candidate::new(tree, first.start..end, content, role) }, is_whole)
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
        let is_its_own = closer.kind == Kind::Close(bracket) && follows_item && !list.is_confirmed();
        if is_beside && (is_square || is_its_own) {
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

fn is_named(first: Cursor, scope: &Scope) -> bool {
    let word = first.previous();
    let is_call = |name: Cursor, is_wanted: fn(&Token) -> bool| name.call().is_some() && is_wanted(&name);
    // The second is for a call that is never closed, which the evaluator has no frame for.
    let is_taken = is_call(word, words::is_builder) || is_call(word.previous(), words::takes_tree);
    let label = Some(word).filter(|_| !first.opens_line);
    is_taken || scope.targets().chain(label).any(|name| words::names_tree(&name))
}

fn is_alone(open: Cursor, last: Cursor, is_whole: bool, sample: &Sample) -> bool {
    let is_stop = |token: &Cursor| matches!(token.kind, Kind::Semicolon | Kind::Comma | Kind::Dot);
    let after = [last.next(), last.next().next(), last.next().next().next()];
    let next = after.into_iter().find(|token| token.opens_line || !is_stop(token));
    let ends_line = next.is_some_and(|next| next.opens_line || next.opens(Bracket::Square));
    // A link in Markdown has no comma, and does not end its line.
    let is_broken_list = (ends_line || sample.has_comma) && !open.opens(Bracket::Round);
    open.opens_line && open.parent().is_none() && if is_whole { ends_line } else { is_broken_list }
}

/// `[1, 2] + [3]`, `[0] * 5` and `[1, 2][::-1]` are other lists than their first brackets hold.
fn refuse_operator(mut after: Lexer) -> Result<(), ParseError> {
    let [operator, operand] = [after.next(), after.next()];
    match (operator.text, operand.kind) {
        ("+", Kind::Open(Bracket::Square)) | ("*", Kind::Int(_)) | ("[", Kind::Colon | Kind::Dot) => {
            Err(Fault::Changed.at(operator.span()))
        }
        _ => Ok(()),
    }
}
