//! The code reader: constructors and assignments. Code is parsed, never run.
//!
//! This file follows statements; `expression` reads what stands right of an equals sign, `path` what
//! stands left of it, `graph` holds the nodes, and `forest` says which trees they make.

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
        const LONGEST_CHAIN: usize = 8;
        let in_call = context.is_inside(Bracket::Round);
        let Some(mut targets) = path::targets(context.clause, equals, !in_call) else { return false };
        let values_wanted = targets.len();
        // `a.left = b = TreeNode(2)` gives one value to several targets.
        let (mut value, mut ahead) = (*lexer, *lexer);
        while values_wanted == 1
            && targets.len() < LONGEST_CHAIN
            && let Some(target) = Path::read(&mut ahead)
            && ahead.eat(Kind::Equals)
        {
            targets.push(target);
            value = ahead;
        }

        let graph = &self.forest.graph;
        let start = expression::start(value, graph);
        let has_field = |target: &Path| !target.is_whole() && !target.is_own_field();
        let changes_node = targets.iter().any(|target| has_field(target) && graph.knows(target));
        let links_unknown = !changes_node && targets.iter().any(has_field);
        let is_wanted = match start {
            Start::Nothing => changes_node,
            Start::Gap => !links_unknown && self.has_nodes(),
            Start::Known | Start::Possible | Start::Sure => true,
        };
        if !is_wanted {
            return false;
        }
        *lexer = value;
        let (first, earlier) = (targets[0].first, graph.len());
        let outcome = if in_call && start == Start::Sure && is_child_name(first) {
            Err(Fault::Fragment.at(lexer.peek_code().span()))
        } else {
            self.assign(lexer, &targets, values_wanted)
        };
        if start == Start::Possible {
            self.forest.doubtful.extend(self.forest.graph.since(earlier));
        }
        let places = context.at(first.start)..context.at(lexer.offset());
        if let Some(node) = self.record(outcome, places, earlier, changes_node) {
            let arguments = Arguments::scan(*lexer, None);
            if arguments.has_pair() && self.allowance > 0 {
                self.pass_on(self.forest.graph.top(node), &arguments, context);
            }
        }
        true
    }

    /// Gives a node of the tree that was changed.
    fn assign(
        &mut self,
        lexer: &mut Lexer<'a>,
        targets: &[Path<'a>],
        values_wanted: usize,
    ) -> Result<Option<Handle>, ParseError> {
        let Forest { graph, claimed, finished, .. } = &mut self.forest;
        if let [target] = targets
            && let Some((Field::Value, _)) = target.fields.last()
        {
            let owner = graph.owner_of_last_field(target)?;
            return graph.give_value(owner, lexer.next_code()).map(|()| Some(owner));
        }
        let newest = graph.since(0).next_back();
        let mut values = vec![expression::read(lexer, graph)?];
        while values.len() < values_wanted && lexer.eat(Kind::Comma) {
            values.push(expression::read(lexer, graph)?);
        }
        expression::refuse_leftover(*lexer)?;
        // In `Node *a, *b = c` only the last name gets a value.
        let targets = &targets[values_wanted - values.len()..];
        for (index, target) in targets.iter().enumerate() {
            let value = values[index.min(values.len() - 1)];
            match target.fields.last() {
                Some(&(Field::Child(side), _)) if !target.is_own_field() => {
                    let span = target.prefix(target.fields.len()).0;
                    graph.link(graph.owner_of_last_field(target)?, side, value, span)?;
                }
                Some(_) => {}
                None => {
                    let abandoned =
                        graph.name(target.variable, value).filter(|_| value.is_none() || value > newest);
                    finished.extend(abandoned);
                    claimed.extend(abandoned);
                    claimed.extend(value.filter(|_| abandoned.is_some() || words::is_tree_name(target.last)));
                }
            }
        }
        Ok(values[0])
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
        let (start, follows_operand) = if is_named
            && (is_declared
                || [context.chain, here.moved_to(name.start)].into_iter().any(constructor::surely_begins))
        {
            (context.chain, context.chain_follows_operand)
        } else if open.kind == Kind::Open(Bracket::Curly) && constructor::surely_begins(here) {
            (here, context.is_after_operand())
        } else {
            return false;
        };
        let (first, earlier) = (if is_declared { kind } else { start.peek_code() }, self.forest.graph.len());
        let mut outcome = expression::read_arguments(open, lexer, &mut self.forest.graph);
        outcome = outcome.and_then(|node| expression::refuse_leftover(*lexer).map(|()| node));
        let arguments = Arguments::scan(*lexer, context.is_nested().then_some(constants));
        let is_argument = follows_operand && !context.is_inside(Bracket::Square);
        if is_argument && !is_declared && !arguments.has_pair() {
            outcome = outcome.and(Err(Fault::Fragment.at(first.start..open.span().end)));
        }
        let places = context.at(first.start)..context.at(lexer.offset());
        let Some(node) = self.record(outcome, places, earlier, false) else { return true };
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
        if is_child_name(name) && expression::start(value, &self.forest.graph) == Start::Sure {
            self.fail(Fault::Fragment.at(name.span()), context.at(name.start), true);
        }
    }

    /// Looks at a name that is not assigned to: it may hand a tree on, or be given to a call that would
    /// have changed the tree. Says whether it is a node's.
    pub fn mention(&mut self, path: &Path, after: Lexer, context: &Context, constants: &Constants) -> bool {
        let graph = &self.forest.graph;
        let next = after.peek_code().kind;
        let is_call = next == Kind::Open(Bracket::Round);
        let held = graph.held_by(if is_call { path.first.text } else { path.variable });
        if held.is_none_or(|held| self.forest.doubtful.contains(&held) && graph.node(held).is_leaf()) {
            return false;
        }

        let refused = if is_call {
            Some(path.last).filter(|&method| method != path.first && words::changes_tree(method))
        } else if let Kind::Comma | Kind::Close(_) = next {
            let arguments = Arguments::scan(after, Some(constants));
            if arguments.has_pair() && !context.callees().take(1).any(words::changes_tree) {
                if let Ok(Some(root)) = graph.resolve(path) {
                    self.pass_on(root, &arguments, context);
                }
                return true;
            }
            context.frames.last().and_then(|frame| {
                let is_changed = next == Kind::Comma && words::changes_tree(frame.callee);
                // As in `top = join(2, a, b)`.
                let is_made_child = frame.opens_with_number
                    && context.variable.is_some()
                    && frame.callee.kind == Kind::Word
                    && !words::is_solver(frame.callee);
                (is_changed || is_made_child).then_some(frame.callee)
            })
        } else {
            None
        };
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
        self.allowance = self.allowance.saturating_sub(walked);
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

fn is_child_name(word: Token) -> bool {
    matches!(Field::named(word), Some(Field::Child(_)))
}
