//! What code does with a tree: the calls that it passes through, from the inside out, and the n and x beside it.
//!
//! Lists, constructors and variables all go through here, so each rule holds for every way to write a tree.

use super::arguments::Arguments;
use super::scope::Scope;
use crate::notation::candidate::Numbers;
use crate::notation::error::ParseError;
use crate::notation::groups::Cursor;
use crate::notation::list::item;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

/// How many calls and brackets around a tree are looked at.
const MOST_STEPS: usize = 8;
/// How many tokens of a call's other arguments are looked at.
const NEAR: usize = 4;

/// A function that is given the tree, or a method that is called on it.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub name: Cursor<'a>,
    is_method: bool,
    /// The first argument after the tree.
    pub rest: Option<Cursor<'a>>,
}

struct Step<'a> {
    call: Option<Call<'a>>,
    arguments: Arguments<'a>,
}

pub(super) struct Usage<'a> {
    steps: Vec<Step<'a>>,
    /// Which step has the tree's n and x, and what they are.
    case: Option<(usize, Result<Numbers, ParseError>)>,
    size: Option<i32>,
    is_nested: bool,
}

/// How the tree is written where it is used.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    /// It is a tree of nodes by now, and no longer a list.
    pub is_built: bool,
    /// It is a variable that holds a constructor's node.
    pub is_node_variable: bool,
    /// The statement stores its result as `root`, or in the variable that held the tree.
    pub is_stored_as_tree: bool,
}

/// What the calls make of the tree.
pub(super) enum Outcome<'a> {
    /// Their result is still this tree.
    Same { is_built: bool },
    /// They read the list, and their result is unknown.
    Read,
    /// This function may return a different tree.
    Derived(Cursor<'a>),
    /// This function changes the tree, or may, before it is used.
    Changed(Cursor<'a>),
}

impl<'a> Usage<'a> {
    /// Starts at `last`, the last token of a tree or of its variable.
    pub fn of(mut last: Cursor<'a>, scope: &Scope) -> Self {
        let mut steps = Vec::new();
        let is_nested = last.parent().is_some();
        while steps.len() < MOST_STEPS {
            if let Some(name) = last.member()
                && let Some(open) = name.call()
            {
                let rest = Some(open.next()).filter(|first| !first.is_close());
                steps.push(Step {
                    call: Some(Call { name, is_method: true, rest }),
                    arguments: Arguments::default(),
                });
                last = open.last();
                continue;
            }
            let rest = last.then(Kind::Comma).map(|comma| comma.next()).filter(|next| !next.is_close());
            let name = last.parent().map(|open| open.previous()).filter(|name| name.call().is_some());
            let call = name.map(|name| Call { name, is_method: false, rest });
            steps.push(Step { call, arguments: Arguments::after(last, scope) });
            // A block or a record ends the search, unless the tree is the last thing in it.
            let is_last = last.then(Kind::Comma).unwrap_or(last).next().is_close();
            let Some(open) = last.parent().filter(|open| is_last || open.kind == Kind::Open(Bracket::Round))
            else {
                break;
            };
            last = open.last();
        }
        Self { steps, case: None, size: None, is_nested }
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.steps.iter().filter_map(|step| step.call)
    }

    pub fn has_pair(&self) -> bool {
        self.steps.iter().any(|step| step.arguments.has_pair())
    }

    /// True if the tree goes to a builder or to the solver.
    pub fn is_declared(&self) -> bool {
        self.calls().any(|call| words::is_builder(&call.name) || words::is_solver(&call.name))
    }

    /// True if the solver is called on the tree with an x.
    pub fn is_solved(&self) -> bool {
        self.steps.iter().any(Step::is_solver)
    }

    /// Finds the n and x of a tree of this size, and marks them as read. The solver's come before any others.
    /// Beside a variable, other numbers are a helper's arguments and never a mistake.
    pub fn take_numbers(
        &mut self,
        size: Option<i32>,
        is_variable: bool,
        scope: &mut Scope,
    ) -> Option<Result<Numbers, ParseError>> {
        let is_nested = is_variable || self.is_nested;
        let numbers = |step: &Step| step.arguments.numbers(size, is_nested);
        let is_case = |step: &Step| match numbers(step) {
            Ok(Numbers { x: None, .. }) => false,
            Ok(Numbers { n, .. }) => {
                let is_for_builder = step.call.is_some_and(|call| words::is_builder(&call.name));
                n == size || !is_nested || (n.is_none_or(|n| n > 0) && !is_for_builder)
            }
            Err(_) => !is_variable,
        };
        // What follows a call that takes more than the tree, as in `depth(root, 0)`, is not about the tree.
        let takes_more =
            |call: Call| call.rest.is_some_and(|rest| !rest.is_number()) && !words::is_builder(&call.name);
        let reach = self.steps.iter().take_while(|step| !step.call.is_some_and(takes_more)).count() + 1;
        let solver = self.steps.iter().position(Step::is_solver);
        let index = solver.or_else(|| self.steps.iter().take(reach).position(is_case))?;
        let step = &self.steps[index];
        scope.numbers_end = step.arguments.end();
        self.size = size;
        Some(self.case.insert((index, numbers(step))).1.clone())
    }

    /// Follows the tree through the calls, up to the one that takes its n and x.
    pub fn outcome(&self, subject: Subject) -> Outcome<'a> {
        let mut is_built = subject.is_built;
        for (index, step) in self.steps.iter().enumerate() {
            let Some(call) = step.call else { continue };
            let name = call.name;
            let mutates = words::rearranges(&name) || call.mutates(subject.is_node_variable);
            if let Some((at, numbers)) = self.case.as_ref().filter(|(at, _)| *at <= index) {
                // In `addCase(list, 3, 1)` the matching n outweighs the name.
                let is_confirmed =
                    !subject.is_node_variable && numbers.as_ref().is_ok_and(|it| it.n == self.size);
                return if mutates && *at == index && !is_confirmed {
                    Outcome::Changed(name)
                } else {
                    Outcome::Read
                };
            }
            let mut later = self.steps[index + 1..].iter();
            let builds =
                |step: &Step| !is_built && step.call.is_some_and(|call| words::is_builder(&call.name));
            let is_used_as_tree =
                subject.is_stored_as_tree || later.any(|step| step.is_solver() || builds(step));
            let derives = if is_built {
                !words::keeps_tree(&name) && !words::is_wrapper(&name)
            } else {
                words::derives_list(&name)
            };
            if mutates || (derives && is_used_as_tree) {
                return Outcome::Changed(name);
            } else if derives {
                return Outcome::Derived(name);
            }
            is_built |= words::is_builder(&name);
            if !is_built && !is_used_as_tree {
                return Outcome::Read;
            }
        }
        Outcome::Same { is_built }
    }
}

impl Step<'_> {
    fn is_solver(&self) -> bool {
        self.arguments.has_pair() && self.call.is_some_and(|call| words::is_solver(&call.name))
    }
}

impl Call<'_> {
    /// Whether the call adds to the tree or takes from it.
    ///
    /// Solutions put nodes into queues and sets, and builders take values out of lists. So a verb such as `push`
    /// counts only with a further argument, and for a list that argument must be a value that is written out.
    fn mutates(&self, is_node_variable: bool) -> bool {
        let name = *self.name;
        let has_value = self.rest.is_some_and(value_follows);
        let by_verb = if self.is_method {
            // A builder pops values too, but keeps them.
            let is_dropped = name.is(&["pop"]) && self.name.previous().previous().opens_line;
            is_dropped
                || (words::changes_tree(&name) && (is_node_variable || has_value))
                || (name.mentions(&["left", "right"]) && has_value)
        } else {
            // `parents.set(root, null)` and `queue.push(root, 0)` only note where a solution's walk begins.
            let is_bookkeeping = |first: Cursor| first.is_gap_word() || matches!(first.kind, Kind::Int(..=1));
            words::changes_tree(&name)
                && self.rest.is_some_and(|first| is_node_variable || (has_value && !is_bookkeeping(first)))
        };
        by_verb || self.rest.is_some_and(side_follows)
    }
}

/// Whether a value or a gap is written out in the next few tokens, as in `4`, `[4]` and `Node(4)`.
pub(super) fn value_follows(first: Cursor) -> bool {
    let near = std::iter::successors(Some(first), |token| Some(token.next()).filter(|next| !next.opens_line));
    near.take(NEAR)
        .take_while(|token| !token.is_close() && token.kind != Kind::Semicolon)
        .any(|token| item(*token, &mut token.lexer_after()).is_some() && !token.is(&["n"]))
}

/// Whether the next arguments name a side, as `"left"`, `'R'` and `Side.LEFT` do and the variable `left` does not.
fn side_follows(first: Cursor) -> bool {
    first.siblings(NEAR - 2).any(|token| {
        let is_quoted = token.lexer().text()[..token.start].ends_with(['"', '\'']);
        let is_key = token.next().is_sign();
        matches!(token.text, "LEFT" | "RIGHT")
            || (token.is(&["left", "right", "l", "r"]) && is_quoted && !is_key)
    })
}
