//! Evaluates expressions from left to right, with a stack of open brackets in place of recursion.
//!
//! An expression is understood if it is one term. In any other, each term escapes and the result is unknown.

use std::mem;

use super::interpreter::{Certainty, Interpreter, Mark};
use super::syntax;
use super::term::Term;
use super::value::{Cause, Value};
use crate::notation::candidate::Candidate;
use crate::notation::constructor;
use crate::notation::error::Fault;
use crate::notation::groups::{Cursor, Slice};
use crate::notation::options::MAX_NESTING;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

/// Rust wraps each constructor in three more brackets.
const MOST_GROUPS: usize = 5 * MAX_NESTING;
const MOST_ARGUMENTS: usize = 1_000;

/// What stands between two brackets, or in a whole statement.
struct Group<'a> {
    /// Its terms cannot escape, as in `print(…)` and in a condition.
    only_looks: bool,
    /// How many constructors it is inside.
    nesting: usize,
    arguments: Vec<Term<'a>>,
    current: Argument<'a>,
}

/// What stands between two commas.
struct Argument<'a> {
    tokens: Slice<'a>,
    key: Option<Cursor<'a>>,
    /// The term that is being read.
    term: Option<Term<'a>>,
    /// It has more than one term. If so, the first object that any of them came from.
    is_unknown: bool,
    source: Option<usize>,
    /// The state at its start.
    mark: Mark,
    certainty: Certainty<'a>,
    received: usize,
}

impl<'a> Interpreter<'a> {
    /// The value of each expression between commas.
    pub fn evaluate(&mut self, tokens: Slice<'a>, only_looks: bool) -> Vec<Term<'a>> {
        let mut outer: Vec<Group<'a>> = Vec::new();
        let mut group =
            Group { only_looks, nesting: 0, arguments: Vec::new(), current: self.argument_at(tokens) };
        let mut token = tokens.first;
        while token.start < tokens.end.start && self.spend(1) {
            let mut last = token;
            if token.kind == Kind::Comma {
                self.end_argument(&mut group, token);
            } else if token.ends_group()
                && let Some(around) = outer.pop()
            {
                self.end_argument(&mut group, token);
                let arguments = mem::replace(&mut group, around).arguments;
                let callee = group.current.term.take();
                group.current.term = self.apply_brackets(callee, &arguments, token, group.only_looks);
            } else if let Some(end) = self.step(&mut group, token) {
                last = end;
            } else {
                // A comprehension's variables are set before the expression that stands in front of them.
                for keyword in token.inside().top().filter(|word| word.is_exactly(&["for"])) {
                    self.escape_loop_variables(keyword);
                }
                let inner = self.group_at(token, &group);
                if inner.nesting > MAX_NESTING || outer.len() == MOST_GROUPS {
                    self.found.too_deep = Some(token.span());
                    self.steps = 0;
                }
                outer.push(mem::replace(&mut group, inner));
            }
            token = last.next();
        }
        self.end_argument(&mut group, tokens.end);
        group.arguments
    }

    /// Finds the nodes and calls in a sentence. Its words are no code, and change nothing.
    pub fn skim(&mut self, sentence: Slice<'a>) {
        for open in sentence.top().filter(|token| token.is_open()) {
            let name = constructor::type_name(open);
            let first =
                if name.kind == Kind::Word && name.start >= sentence.first.start { name } else { open };
            let is_call = open.touches_previous() && open.opens(Bracket::Round);
            let first = if is_call || constructor::opens(open) { first } else { open };
            if let [term] = self.evaluate(first.until(open.last().next()), true)[..] {
                self.declare_tree(term.value);
            }
        }
    }

    fn argument_at(&self, tokens: Slice<'a>) -> Argument<'a> {
        Argument {
            tokens,
            key: None,
            term: None,
            is_unknown: false,
            source: None,
            mark: self.mark(),
            certainty: self.certainty,
            received: self.found.received.len(),
        }
    }

    fn group_at(&self, open: Cursor<'a>, around: &Group<'a>) -> Group<'a> {
        let is_call = around.current.term.is_some() && open.opens(Bracket::Round);
        Group {
            only_looks: if is_call { words::only_looks(&open.previous()) } else { around.only_looks },
            nesting: around.nesting + usize::from(constructor::opens(open)),
            arguments: Vec::new(),
            current: self.argument_at(open.inside()),
        }
    }

    /// Takes a token and perhaps more, and returns the last. Returns `None` for a bracket that opens a group.
    fn step(&mut self, group: &mut Group<'a>, token: Cursor<'a>) -> Option<Cursor<'a>> {
        if token.text == "as" && group.current.term.is_some() && token.parent().is_some() {
            return Some(syntax::expression_end(token).previous());
        }
        if group.current.term.is_some() && !continues_term(token) {
            self.end_term(group);
        }
        let argument = &mut group.current;
        if let Some(function) = self.functions.starting_at(token) {
            self.meet_function(function);
            argument.is_unknown = true;
            argument.mark = self.mark();
            return Some(function.whole.end.previous());
        }
        if let Some(literal) = self.lists.starting_at(token).filter(|literal| literal.is_whole) {
            let last = token.up_to(literal.end as usize);
            let list = Term::new(token, last, self.new_list(literal, token));
            argument.term = Some(self.apply_list(argument.term, list));
            return Some(last);
        }
        let is_first = token.start == argument.tokens.first.start;
        match token.kind {
            Kind::Word if is_first && is_key(token, argument.tokens) => {
                argument.key = Some(token);
                return Some(token.next());
            }
            Kind::Word
                if token.is_exactly(&["new", "await", "mut", "const"]) && token.next().kind == Kind::Word =>
            {
                argument.term = None;
            }
            Kind::Word if argument.term.is_some() => {
                argument.term = argument.term.map(|it| self.member(&it, token, token))
            }
            Kind::Word if !words::is_operator(&token) => argument.term = Some(self.name(token)),
            Kind::Int(_) => {
                argument.term = token.number().map(|it| Term::new(token, token, Value::Number(it)))
            }
            Kind::Dot if argument.term.is_some() => {}
            Kind::Open(_) if syntax::is_block(token) => {
                argument.is_unknown = true;
                // An initializer, as in `new Node(1) { left = … }`.
                if let Some(node) =
                    argument.source.filter(|&node| self.heap[node].span.end == token.previous().end())
                {
                    self.heap.damage(node, Cause::new(Fault::Code, token.start..token.last().end()));
                }
                self.branch(Certainty::Likely, &mut |this| this.scoped_block(token.inside(), true));
                return Some(token.last());
            }
            Kind::Open(_) if token.partner().is_some() => return None,
            _ => self.operator(group, token),
        }
        Some(token)
    }

    /// Takes a token that is no part of a term.
    fn operator(&mut self, group: &mut Group<'a>, token: Cursor<'a>) {
        self.end_term(group);
        let argument = &mut group.current;
        argument.is_unknown = true;
        if token.in_string {
            return;
        }
        if token.text == "if" {
            for (certainty, _) in self.found.received.iter_mut().skip(argument.received) {
                *certainty = Certainty::Conditional(token);
            }
        } else if matches!(token.text, "?" | ":" | "&&" | "||" | "and" | "or" | "else") {
            self.certainty = Certainty::Conditional(token);
        } else if constructor::opens(token) {
            // Code that is still being typed is just no tree yet.
            let error = if self.options.draft { Fault::NoTree.at(token.span()) } else { token.unclosed() };
            self.state(Candidate::broken(error));
        } else if token.is_close()
            && let Some(node) =
                argument.source.or(group.arguments.iter().find_map(|term| term.value.object()))
            && self.heap[node].is_node()
        {
            self.heap.damage(node, Cause::new(|_| Fault::StrayBracket, token.span()));
        }
    }

    /// Ends a term that is not all of its argument.
    fn end_term(&mut self, group: &mut Group<'a>) {
        let argument = &mut group.current;
        let Some(term) = argument.term.take() else { return };
        argument.is_unknown = true;
        argument.source = argument.source.or(term.value.source());
        if self.write_unknown(&term, argument.tokens) {
            return;
        }
        let cause = Cause::new(Fault::Code, argument.tokens.first.start..syntax::near_end(term.last));
        // A loop over a list only reads it.
        if let Some(list) = self.list(term.value)
            && term.first.previous().is_exactly(&["in", "of", "range"])
        {
            if is_loop_variable(term.first.previous().previous()) {
                self.heap.use_items(list, cause);
            }
        } else if !group.only_looks {
            self.escape(&term, cause);
        }
    }

    /// Makes a term unknown if the code around it assigns to it, as `+=`, `del` and `[a, b] =` do.
    fn write_unknown(&mut self, term: &Term<'a>, tokens: Slice<'a>) -> bool {
        if !syntax::is_written(term.first, term.last, tokens) {
            return false;
        }
        let pattern = term.first.parent().filter(|open| syntax::is_pattern(open.last().next()));
        let span = match pattern {
            Some(open) => open.start..syntax::near_end(open.last()),
            None => tokens.first.start.min(term.first.start)..syntax::near_end(term.last),
        };
        let cause = Cause::new(Fault::Code, span.clone());
        // `values += [4]` changes the list itself.
        if let Some(object) = term.value.object()
            && term.last.next().kind == Kind::Change
        {
            self.heap.damage(object, cause);
        }
        self.store(term, &Term { value: Value::Unknown(cause, None), ..*term }, span);
        true
    }

    fn end_argument(&mut self, group: &mut Group<'a>, end: Cursor<'a>) {
        if group.current.is_unknown {
            self.end_term(group);
        }
        let next = self.argument_at(end.next().until(group.current.tokens.end));
        let argument = mem::replace(&mut group.current, next);
        self.certainty = argument.certainty;
        let mut term = match argument.term {
            Some(term) => term,
            None if argument.is_unknown => {
                self.forget_since(argument.mark);
                let tokens = argument.key.map_or(argument.tokens.first, |key| key.next().next()).until(end);
                let value = Value::Unknown(Cause::new(Fault::Code, tokens.span()), argument.source);
                Term::new(tokens.first, end.previous(), value)
            }
            None => return,
        };
        term.key = argument.key;
        self.write_unknown(&term, argument.tokens);
        if group.arguments.len() < MOST_ARGUMENTS {
            group.arguments.push(term);
        } else {
            self.escape(&term, term.cause(Fault::Code));
        }
        group.current = self.argument_at(group.current.tokens);
    }
}

fn continues_term(token: Cursor) -> bool {
    let previous = token.previous();
    let is_near = !token.starts_line && !token.gap_before().contains(['*', '&']);
    match token.kind {
        // A dot before a space ends a sentence.
        Kind::Dot => {
            token.next().kind == Kind::Word && !token.next().gap_before().starts_with([' ', '\n', '\r'])
        }
        Kind::Word => previous.kind == Kind::Dot,
        Kind::Open(Bracket::Square) => {
            is_near && (!token.gap_before().contains(' ') || token.next().is_close())
        }
        Kind::Open(Bracket::Round) => is_near && (previous.kind == Kind::Word || token.touches_previous()),
        Kind::Open(Bracket::Curly) => is_near && !previous.is_number() && !syntax::is_block(token),
        _ => false,
    }
}

/// Tells the `v` of `for v in values` from the words of "a tree of [1,2,3]".
fn is_loop_variable(word: Cursor) -> bool {
    let mut before = std::iter::successors(Some(word), |token| Some(token.previous())).take(6);
    before.any(|token| words::opens_loop(&token))
}

/// `left: …` or `left=…`, but not the left of an assignment.
fn is_key(word: Cursor, tokens: Slice) -> bool {
    let sign = word.next();
    let is_keyword = word
        .parent()
        .is_some_and(|open| open.previous().kind == Kind::Word && !words::opens_block(&open.previous()));
    let is_sign = sign.kind == Kind::Colon || sign.kind == Kind::Arrow || (sign.text == "=" && is_keyword);
    let has_value = sign.next().start < tokens.end.start && sign.next().kind != Kind::Comma;
    is_sign && has_value && !sign.in_string
}
