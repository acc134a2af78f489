//! Makes candidates of trees that code builds node by node. Code is parsed, never run.

mod assignment;
mod constructor;
mod forest;
mod graph;
mod head;

use super::arguments::{Arguments, LONGEST_ARGUMENT};
use super::path::{Field, Path};
use super::scope::{Scope, Value};
use super::usage::{Outcome, Subject, Usage};
use crate::notation::candidate::{Candidate, Candidates, Content, Role};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::options::Options;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;
use assignment::Assignment;
use constructor::Operand;
use forest::Forest;
use graph::{NodeIndex, Parent};
use head::Head;

#[derive(Default)]
pub(super) struct Nodes<'a> {
    forest: Forest<'a>,
    found: Candidates,
    options: Options,
    /// After a mistake, only a tree that its n confirms is believed.
    has_failed: bool,
    /// How many nodes there were when a tree was last passed on.
    used_up_to: usize,
    /// The last tree that was passed on, until the next statement changes the graph.
    cached: Option<(NodeIndex, Candidate)>,
    /// How many more nodes may be visited. It keeps time linear when a tree is changed and passed on by turns.
    budget: usize,
}

impl<'a> Nodes<'a> {
    pub fn new(options: Options, text_length: usize) -> Self {
        Self { options, budget: 4 * text_length, ..Self::default() }
    }

    pub fn forget(&mut self, variable: &str) {
        self.forest.graph.forget(variable);
    }

    /// Reads the assignment of nodes that starts here, and returns its last token.
    pub fn assignment(&mut self, first: Cursor<'a>, scope: &mut Scope<'a>) -> Option<Cursor<'a>> {
        let assignment = Assignment::find(first, &self.forest.graph)?;
        assignment.targets.iter().for_each(|target| scope.forget(target.variable));
        let earlier = self.forest.graph.nodes.len();
        match assignment.run(&mut self.forest.graph) {
            Ok(operand) => {
                self.record(first, operand);
                let usage = Usage::of(operand.1, scope);
                if let Some(node) = operand.0.filter(|_| self.budget > 0) {
                    let root = if usage.has_pair() { self.forest.graph.top(node) } else { node };
                    self.follow(root, usage, literal(true), scope);
                }
                return Some(operand.1);
            }
            Err(error) if assignment.links_elements => self.fail(error, first.start, true),
            Err(error) => self.reject(error, first, earlier, assignment.changes_node),
        }
        Some(
            Head::read(head::unwrap(assignment.value).0)
                .map_or(assignment.value.previous(), |head| head.open.last()),
        )
    }

    /// Reads the constructor that starts here and that no equals sign assigns, and returns its last token.
    pub fn constructor(&mut self, first: Cursor<'a>, scope: &mut Scope<'a>) -> Option<Cursor<'a>> {
        let declaration = Head::declaration(first);
        let is_certain = |head: &Head| head.is_certain() && (head.name.is_none() || !head.open.opens_line);
        let head = declaration.or_else(|| Head::read(first).filter(is_certain))?;
        let earlier = self.forest.graph.nodes.len();
        let usage = Usage::of(head.open.last(), scope);
        let previous = first.previous();
        let follows_node =
            !first.opens_line && self.forest.statements.last().is_some_and(|last| last.end == previous.end());
        // The second child of a constructor that was not recognised.
        let is_fragment = (previous.kind == Kind::Comma || follows_node)
            && declaration.is_none()
            && !first.is_inside(Bracket::Square)
            && !Arguments::after(head.open.last(), scope).has_pair();
        let outcome = constructor::read(first, Some(head), &mut self.forest.graph).and_then(|operand| {
            constructor::refuse_leftover(operand.1)?;
            if is_fragment { Err(Fault::Fragment.at(first.start..head.open.end())) } else { Ok(operand) }
        });
        match outcome {
            Ok(operand) => {
                self.record(first, operand);
                let graph = &mut self.forest.graph;
                graph.nodes[earlier].is_declared = !graph.nodes[earlier].is_leaf();
                if declaration.is_some() {
                    graph.name(first.next().text, Some(earlier));
                    graph.nodes[earlier].is_declared = words::is_tree_name(&first.next());
                }
                let is_stored_as_tree = scope.variable.is_some_and(|name| words::is_tree_name(&name));
                self.follow(earlier, usage, literal(is_stored_as_tree), scope);
            }
            Err(error) => self.reject(error, first, earlier, false),
        }
        Some(head.open.last())
    }

    /// Refuses a `left:` in an object that is a node, though it was not recognised as one.
    pub fn child_key(&mut self, key: Cursor) {
        let Some(colon) = key.then(Kind::Colon).filter(|_| Field::is_child(*key)) else { return };
        let is_value = |key: Cursor| {
            Field::named(*key) == Some(Field::Value)
                && key.then(Kind::Colon).is_some_and(|colon| colon.next().is_number())
        };
        let is_child = colon.next().is_gap_word() || colon.next().kind == Kind::Open(Bracket::Curly);
        if Head::read(head::unwrap(colon.next()).0).is_some_and(|head| head.is_certain()) {
            self.fail(Fault::Fragment.at(key.span()), key.start, true);
        } else if let Some(first_key) = key.parent().map(|open| open.next())
            && is_child
            && first_key.siblings(LONGEST_ARGUMENT).any(is_value)
        {
            self.fail(first_key.error(Fault::UnknownField), first_key.start, true);
        }
    }

    /// Looks at a variable that is not being assigned, which may hold a node.
    pub fn mention(&mut self, path: &Path<'a>, scope: &mut Scope<'a>) {
        let graph = &self.forest.graph;
        let Ok(Some(node)) = graph.follow(path, path.fields.len()) else { return };
        if graph.nodes[node].is_doubtful && graph.nodes[node].is_leaf() {
            return;
        }
        let usage = Usage::of(path.last, scope);
        // It is made a child, as in `top = join(2, a, b)`.
        let joins =
            |name: &Cursor| name.next().next().is_number() && !words::is_solver(name) && !usage.has_pair();
        let joiner = path
            .first
            .parent()
            .map(|open| open.previous())
            .filter(|name| name.call().is_some() && joins(name));
        if path.is_deleted() {
            self.refuse_call(path.first.previous());
        } else if let Some(name) = joiner.filter(|_| path.is_passed() && scope.variable.is_some()) {
            self.refuse_call(name);
        } else if path.is_passed() {
            let is_stored_as_tree =
                path.is_whole() && scope.variable.is_some_and(|name| name.text == path.variable);
            self.follow(node, usage, Subject { is_node_variable: true, ..literal(is_stored_as_tree) }, scope);
        }
    }

    pub fn finish(mut self) -> Vec<Candidate> {
        match self.forest.graph.refuse_cycles() {
            _ if self.has_failed => {}
            Ok(()) => self.forest.finish(self.options, &mut self.found),
            Err(error) => {
                self.fail(error, self.forest.statements.first().map_or(0, |first| first.start), true)
            }
        }
        self.found.all
    }

    fn record(&mut self, first: Cursor, (_, last): Operand) {
        self.forest.statements.push(first.start..last.end());
        self.cached = None;
    }

    /// Makes a candidate of the tree under `root` if it is passed on with an x, unless a call changes it first.
    fn follow(&mut self, root: NodeIndex, mut usage: Usage<'a>, subject: Subject, scope: &mut Scope<'a>) {
        let case = usage.has_pair().then(|| self.snapshot(root)).flatten();
        let numbers =
            case.as_ref().and_then(|case| usage.take_numbers(case.size(), subject.is_node_variable, scope));
        match (usage.outcome(subject), scope.variable) {
            (Outcome::Changed(name), _) => return self.refuse_call(name),
            (Outcome::Derived(name), Some(variable)) => scope.set(variable.text, Value::Derived(name)),
            _ => {}
        }
        let Some((mut case, numbers)) = case.zip(numbers) else { return };
        case.role = Role::Declared;
        match numbers {
            Ok(numbers) => case.numbers = numbers,
            Err(error) => case.refuse(error),
        }
        let node = &mut self.forest.graph.nodes[root];
        // A solution passes its subtrees on too.
        if case.is_confirmed() || (node.parent == Parent::None && !self.has_failed) {
            node.candidate = node.candidate.or(self.found.add(case));
            node.is_declared = true;
            self.used_up_to = self.forest.graph.nodes.len();
        }
    }

    fn snapshot(&mut self, root: NodeIndex) -> Option<Candidate> {
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != root) {
            if self.budget == 0 {
                return None;
            }
            let (candidate, visited) = self.forest.candidate(root, self.options);
            // The search for the top of a cycle may have gone through every node.
            let is_cycle = candidate.tree.as_ref().is_err_and(|error| error.fault == Fault::Cycle);
            self.budget =
                self.budget.saturating_sub(if is_cycle { self.forest.graph.nodes.len() } else { visited });
            self.cached = Some((root, candidate));
        }
        self.cached.clone().map(|(_, candidate)| candidate)
    }

    fn refuse_call(&mut self, name: Cursor) {
        self.fail(name.error(Fault::Call), name.start, self.forest.graph.nodes.len() > self.used_up_to);
    }

    /// Handles the error of a statement that began when the graph had `earlier` nodes.
    fn reject(&mut self, error: ParseError, first: Cursor, earlier: usize, changes_node: bool) {
        let graph = &mut self.forest.graph;
        let is_surely_tree = error.fault == Fault::Fragment
            || matches!(&error.fault, Fault::NotAValue(text) if text.starts_with(|c: char| c.is_ascii_digit()));
        if is_surely_tree
            || changes_node
            || matches!(error.fault, Fault::MissingNode(_))
            || graph.has_real_node(earlier)
        {
            let is_real = is_surely_tree || graph.has_real_node(self.used_up_to);
            self.fail(error, first.start, is_real);
        } else {
            // A solution's own record, such as `{left: count(a), right: count(b)}`, spoils no tree.
            graph.nodes[earlier..].iter_mut().for_each(|node| node.parent = Parent::Discarded);
            self.add_error(error, first.start, false);
        }
    }

    /// Gives up the trees that are being built, and keeps those that were finished before.
    fn fail(&mut self, error: ParseError, start: usize, is_real: bool) {
        let forest = std::mem::take(&mut self.forest);
        self.cached = None;
        self.used_up_to = 0;
        if !self.has_failed {
            let nodes = &forest.graph.nodes;
            for root in
                forest.roots().filter(|&root| nodes[root].is_finished && nodes[root].candidate.is_none())
            {
                self.found.add(forest.candidate(root, self.options).0);
            }
            self.add_error(error, start, is_real);
            self.has_failed = is_real;
        }
    }

    /// The error `is_real` if it is in a tree, and not only in a dummy node.
    fn add_error(&mut self, mut error: ParseError, start: usize, is_real: bool) {
        // Code that is still being typed is just no tree yet.
        if self.options.draft && matches!(error.fault, Fault::Unclosed(_)) {
            error.fault = Fault::NoTree;
        }
        let (content, role) =
            if is_real { (Content::TreeLike, Role::Declared) } else { (Content::Trivial, Role::Unknown) };
        let span = start..error.span.end.max(start);
        self.found.add(Candidate::new(Err(error), span, content, role));
    }
}

fn literal(is_stored_as_tree: bool) -> Subject {
    Subject { is_built: true, is_node_variable: false, is_stored_as_tree }
}
