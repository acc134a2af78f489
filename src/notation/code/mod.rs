//! The code reader: constructors and assignments. Code is parsed, never run.
//!
//! This file follows statements. An `assignment` has a `path` left of its equals sign and an `expression`
//! right of it, `graph` holds the nodes, and `forest` says which trees they make.

mod assignment;
pub(super) mod change;
mod constructor;
mod expression;
mod forest;
mod graph;
mod path;

use std::ops::Range;

pub(super) use path::Path;

use super::arguments::{Arguments, Constants};
use super::candidate::{Candidate, Content, Place, Role, Shelf};
use super::context::Context;
use super::error::{Fault, ParseError};
use super::lexer::Lexer;
use super::options::Options;
use super::token::{Bracket, Kind, Token};
use super::words;
use assignment::Assignment;
use constructor::Field;
use expression::Start;
use forest::Forest;
use graph::{Handle, Standing};

/// Follows the code of one text, a statement at a time.
pub(super) struct Code<'a> {
    forest: Forest<'a>,
    shelf: Shelf,
    options: Options,
    /// After a mistake, only a tree that its n confirms is believed.
    has_failed: bool,
    /// How many more nodes may be walked, so that a tree that is passed on again and again costs linear time.
    allowance: usize,
    /// Where the n and x that were last read end.
    pub numbers_end: usize,
}

impl<'a> Code<'a> {
    pub fn new(text: Lexer, options: Options) -> Self {
        let allowance = text.text().len() - text.offset();
        Self {
            forest: Forest::default(),
            shelf: Shelf::default(),
            options,
            has_failed: false,
            allowance,
            numbers_end: 0,
        }
    }

    pub fn has_nodes(&self) -> bool {
        !self.forest.graph.is_empty()
    }

    pub fn forget(&mut self, variable: &str) {
        self.forest.graph.forget(variable);
    }

    /// Reads the rest of an assignment, if it is one of nodes. The equals sign was just taken.
    pub fn assignment(&mut self, equals: Token, lexer: &mut Lexer<'a>, context: &Context<'a>) -> bool {
        let Some(assignment) = Assignment::find(equals, lexer, context, &self.forest.graph) else {
            return false;
        };
        let earlier = self.forest.graph.len();
        let outcome = assignment.carry_out(lexer, &mut self.forest);
        let places = context.at(assignment.start())..context.at(lexer.offset());
        if assignment.links_elements
            && let Err(error) = outcome
        {
            self.fail(error, places.start, true);
        } else if let Some(node) = self.record(outcome, places, earlier, assignment.changes_node) {
            let arguments = Arguments::scan(*lexer, None);
            if arguments.has_pair() && self.allowance > 0 {
                self.pass_on(self.forest.graph.top(node), &arguments, context);
            }
        }
        true
    }

    /// Reads a constructor that no equals sign assigns, if the bracket just taken opens one.
    pub fn constructor(
        &mut self,
        open: Token<'a>,
        here: Lexer<'a>,
        lexer: &mut Lexer<'a>,
        context: &Context<'a>,
        constants: &Constants,
    ) -> bool {
        let [name, kind] = context.previous;
        let is_named = name.kind == Kind::Word && !context.starts_line;
        let is_declared = is_named && constructor::is_declaration(kind, name, *lexer);
        let mut heads = [context.chain, here.moved_to(name.start)].into_iter().filter(|_| is_named);
        let (first, follows_operand) = if is_declared {
            (kind, false)
        } else if let Some(head) = heads.find(|&head| constructor::surely_begins(head)) {
            (head.peek_code(), context.chain_follows_operand)
        } else if open.kind == Kind::Open(Bracket::Curly) && constructor::surely_begins(here) {
            (open, context.is_after_operand())
        } else {
            return false;
        };
        let earlier = self.forest.graph.len();
        let mut outcome = expression::read_arguments(open, lexer, &mut self.forest.graph);
        outcome = outcome.and_then(|node| expression::refuse_leftover(*lexer).map(|()| node));
        let arguments = Arguments::scan(*lexer, context.is_nested().then_some(constants));
        let is_argument = follows_operand && !context.is_inside(Bracket::Square);
        if is_argument && !arguments.has_pair() {
            outcome = outcome.and(Err(Fault::Fragment.at(first.start..open.span().end)));
        }
        let places = context.at(first.start)..context.at(lexer.offset());
        let Some(node) = self.record(outcome, places, earlier, false) else { return true };
        if context.is_in_log() && !arguments.has_pair() {
            // The submission printed it.
            self.forest.graph.set_aside(node);
        }
        if is_declared {
            self.forest.graph.name(name.text, Some(node));
        }
        let is_whole =
            if is_declared { words::is_tree_name(name) } else { !self.forest.graph.node(node).is_leaf() };
        if is_whole {
            self.forest.claimed.insert(node);
        }
        if arguments.has_pair() {
            self.pass_on(node, &arguments, context);
        }
        true
    }

    /// Refuses `left: {val: 2}` where the node that has this child was not recognised.
    pub fn label(&mut self, name: Token, value: Lexer, context: &Context) {
        if Field::is_child(name) && expression::start(value, &self.forest.graph) == Start::Sure {
            self.fail(Fault::Fragment.at(name.span()), context.at(name.start), true);
        }
    }

    /// Looks at a name that is not assigned to: it may hand a tree on, or be given to a call that would
    /// have changed the tree. Says whether it is a node's.
    pub fn mention(
        &mut self,
        path: &Path<'a>,
        after: Lexer,
        context: &Context<'a>,
        constants: &Constants,
    ) -> bool {
        let graph = &self.forest.graph;
        let next = after.peek_code().kind;
        let is_call = next == Kind::Open(Bracket::Round);
        let held = graph.held_by(if is_call { path.first.text } else { path.variable });
        if held.is_none_or(|held| self.forest.doubtful.contains(&held) && graph.node(held).is_leaf()) {
            return false;
        }

        let mut refused = change::call(path, after, context);
        if refused.is_none() && matches!(next, Kind::Comma | Kind::Close(_)) {
            let arguments = Arguments::scan(after, Some(constants));
            if arguments.has_pair() {
                if let Ok(Some(root)) = graph.resolve(path) {
                    self.pass_on(root, &arguments, context);
                }
                return true;
            }
            // It is made a child, as in `top = join(2, a, b)`.
            let call =
                context.frames.last().filter(|frame| frame.opens_with_number && context.variable.is_some());
            refused = call
                .map(|frame| frame.callee)
                .filter(|&callee| callee.kind == Kind::Word && !words::is_solver(callee));
        }
        if let Some(callee) = refused {
            let is_real = self.forest.graph.len() > self.forest.used_up_to;
            self.fail(callee.blame(Fault::Call), context.at(callee.start), is_real);
        }
        true
    }

    pub fn finish(mut self) -> Vec<Candidate> {
        if !self.has_failed
            && self.has_nodes()
            && let Err(error) = self.forest.harvest(self.options, &mut self.shelf)
        {
            let place = self.forest.statements.first().map(|statement| statement.start);
            self.fail(error, place.unwrap_or_default(), true);
        }
        self.shelf.candidates
    }

    /// Files a statement that began when the graph had `earlier` nodes.
    fn record(
        &mut self,
        outcome: Result<Option<Handle>, ParseError>,
        places: Range<Place>,
        earlier: usize,
        changes_node: bool,
    ) -> Option<Handle> {
        let error = match outcome {
            Ok(node) => {
                self.forest.statements.push(places);
                return node;
            }
            Err(error) => error,
        };
        let has_bad_number =
            matches!(&error.fault, Fault::NotAValue(text) if text.starts_with(|c: char| c.is_ascii_digit()));
        let is_of_tree = has_bad_number
            || matches!(error.fault, Fault::Fragment | Fault::MissingNode(_))
            || self.forest.has_real_node_since(earlier);
        if is_of_tree || changes_node {
            let is_real = has_bad_number
                || error.fault == Fault::Fragment
                || self.forest.has_real_node_since(self.forest.used_up_to);
            self.fail(error, places.start, is_real);
        } else {
            // A solution's own record, such as `{left: count(a), right: count(b)}`, spoils no tree.
            self.forest.graph.since(earlier).for_each(|node| self.forest.graph.set_aside(node));
            self.shelf.add(Candidate::new(Err(self.soften(error)), places, Content::Slight, Role::Unknown));
        }
        None
    }

    fn pass_on(&mut self, root: Handle, arguments: &Arguments, context: &Context) {
        if self.allowance == 0 {
            return;
        }
        let (case, walked) = self.forest.case(root, arguments, context.is_nested(), self.options);
        // The search for the root of a cycle may have gone through every node.
        let is_cycle = case.tree.as_ref().is_err_and(|error| error.fault == Fault::Cycle);
        self.allowance =
            self.allowance.saturating_sub(if is_cycle { self.forest.graph.len() } else { walked });
        // A solution passes its subtrees on too.
        let is_root = self.forest.graph.node(root).standing == Standing::Loose;
        if case.is_confirmed() || (is_root && !self.has_failed && case.numbers.n.is_none_or(|n| n > 0)) {
            self.numbers_end = arguments.end();
            let index = self.shelf.add(case);
            self.forest.mark_used(root, index);
        }
    }

    /// Gives up the trees that are being built. The mistake `is_real` if they held more than a dummy.
    fn fail(&mut self, error: ParseError, place: Place, is_real: bool) {
        let forest = std::mem::take(&mut self.forest);
        if self.has_failed {
            return;
        }
        forest.salvage(self.options, &mut self.shelf);
        let (content, role) =
            if is_real { (Content::Telling, Role::Declared) } else { (Content::Slight, Role::Unknown) };
        self.shelf.add(Candidate::new(Err(self.soften(error)), place..place, content, role));
        self.has_failed = is_real;
    }

    /// Code that is still being typed is just no tree yet.
    fn soften(&self, error: ParseError) -> ParseError {
        match error.fault {
            Fault::Unclosed(_) if self.options.draft => Fault::NoTree.at(error.span),
            _ => error,
        }
    }
}
