//! Stage 3: finds whatever could be a tree, and each n and x, with one recogniser for each form.
//!
//! Time is linear, because a recogniser either consumes its tokens or looks at a bounded number of them.

mod arguments;
mod list_evidence;
mod list_start;
mod lists;
mod named;
mod nodes;
mod path;
mod scope;
mod usage;

use super::candidate::{Candidate, Candidates, MOST_KEPT, Numbers};
use super::error::Fault;
use super::groups::{Cursor, Groups};
use super::options::Options;
use super::sections::Ruler;
use super::token::{Bracket, Kind};
use super::words;
use arguments::{Arguments, LONGEST_ARGUMENT};
use lists::Lists;
pub(super) use named::Named;
use nodes::Nodes;
use path::Path;
use scope::{Scope, Value};
use usage::Usage;

pub(super) struct Found {
    pub candidates: Candidates,
    pub named: Vec<Named>,
    pub calls: Vec<SolverCall>,
}

/// A call to the solver whose first argument could not be traced to a tree.
pub(super) struct SolverCall {
    pub numbers: Numbers,
    /// Where the helper function that makes its tree is defined.
    pub helper: Option<usize>,
}

struct Finder<'a> {
    scope: Scope<'a>,
    lists: Lists,
    nodes: Nodes<'a>,
    named: Vec<Named>,
    /// Each call's numbers, where they end, and the function that makes its tree.
    calls: Vec<(Numbers, usize, Option<&'a str>)>,
}

pub(super) fn find(groups: &Groups, ruler: &Ruler, options: Options, in_comment: bool) -> Found {
    let mut token = groups.at(0);
    let nodes = Nodes::new(options, token.lexer().text().len() - token.start);
    let lists = Lists::new(options, in_comment);
    let mut finder = Finder { scope: Scope::default(), lists, nodes, named: Vec::new(), calls: Vec::new() };
    while token.kind != Kind::End {
        token = finder.step(token, ruler).unwrap_or(token).next();
        // A tree took this call's numbers.
        finder.calls.pop_if(|call| call.1 == finder.scope.numbers_end);
        finder.named.truncate(4 * MOST_KEPT);
        finder.calls.truncate(MOST_KEPT);
    }

    let Finder { scope, lists: Lists { found: mut candidates, .. }, nodes, named, calls } = finder;
    candidates.all.extend(nodes.finish());
    let calls = calls.into_iter().map(|(numbers, _, helper)| match helper.and_then(|name| scope.get(name)) {
        Some(Value::Function(start)) => SolverCall { numbers, helper: Some(start) },
        _ => SolverCall { numbers, helper: None },
    });
    Found { candidates, named, calls: calls.collect() }
}

impl<'a> Finder<'a> {
    /// Tries each recogniser at a token. Returns the last token that one of them consumed.
    fn step(&mut self, token: Cursor<'a>, ruler: &Ruler) -> Option<Cursor<'a>> {
        if scope::starts_statement(token) {
            self.end_statement();
        }
        if token.is_sign() {
            self.scope.sign(token);
        } else if token.is_close() {
            self.lists.closing_bracket(token, ruler);
        }
        if token.start < self.scope.numbers_end && token.is_number() {
            return None;
        }
        let is_member = token.previous().previous().member().is_some();
        let path = Path::read(token).filter(|_| !is_member && !scope::is_in_definition(token));
        let path = path.filter(|_| token.next().kind != Kind::Word || token.next().opens_line);
        if let Some(path) = &path {
            self.lists.mention(path, &mut self.scope);
        }

        let scope = &mut self.scope;
        let tree = (if token.is_open() { None } else { self.lists.literal(token, scope) })
            .or_else(|| path.as_ref().and_then(|_| self.nodes.assignment(token, scope)))
            .or_else(|| self.nodes.constructor(token, scope))
            .or_else(|| self.lists.literal(Some(token).filter(|token| token.is_open())?, scope));
        if tree.is_some() {
            self.end_statement();
            return tree;
        }

        if let Some(path) = &path {
            self.nodes.mention(path, scope);
            self.derived(path);
        }
        self.nodes.child_key(token);
        self.call(token);
        named::read(token, &mut self.scope, &mut self.named)
    }

    fn end_statement(&mut self) {
        if let Some(variable) = self.scope.end_statement() {
            self.nodes.forget(variable);
        }
    }

    /// Refuses a variable that an unknown function made of a tree, once it is used as the tree.
    fn derived(&mut self, path: &Path<'a>) {
        let Some(Value::Derived(name)) = self.scope.get(path.variable) else { return };
        let mut usage = Usage::of(path.last, &self.scope);
        let is_built = usage.is_declared()
            && words::derives_list(&name)
            && self.scope.variable.is_some_and(|name| words::is_tree_name(&name));
        if path.first.previous().kind == Kind::Open(Bracket::Round) && (usage.is_solved() || is_built) {
            usage.take_numbers(None, true, &mut self.scope);
            self.lists.found.add(Candidate::broken(name.error(Fault::Call)));
        }
    }

    /// Notes a call to the solver, or the definition or call of a helper that may return the tree.
    fn call(&mut self, name: Cursor<'a>) {
        let Some(open) = name.call() else { return };
        let first = open.next();
        if words::defines_function(&name.previous()) || open.last().then(Kind::Open(Bracket::Curly)).is_some()
        {
            self.scope.set(name.text, Value::Function(name.start));
        } else if words::is_solver(&name) && !first.is_gap_word() {
            let Some(comma) = first.siblings(LONGEST_ARGUMENT).find(|token| token.kind == Kind::Comma) else {
                return;
            };
            let last = comma.previous();
            let arguments = Arguments::after(last, &self.scope);
            let helper = match self.scope.get(last.text) {
                Some(Value::Call(helper)) => Some(helper),
                _ => last.partner().filter(|open| open.next().is_close()).map(|open| open.previous().text),
            };
            let numbers = arguments.numbers(None, true).ok().filter(|numbers| numbers.x.is_some());
            self.calls.extend(numbers.map(|numbers| (numbers, arguments.end(), helper)));
        } else if let Some(variable) =
            self.scope.variable.filter(|_| first.is_close() && !name.is_inside(Bracket::Round))
            && !self.scope.has_new_value()
        {
            self.scope.set(variable.text, Value::Call(name.text));
        }
    }
}
