//! Stage 3: finds whatever could be a tree, and each n and x. Code is evaluated only as far as trees go, and never run.
//!
//! `evaluator` reads the tokens once, and gives each expression a value. `lists` and `constructor` recognise the forms
//! of a tree, and `calls` and `assignment` follow it from there, whatever its form. Time is linear, because each
//! rule looks at a bounded number of tokens.

mod assignment;
mod calls;
mod constructor;
mod evaluator;
mod graph;
mod list_start;
mod lists;
mod numbers;
mod scope;

use super::candidate::{Candidates, MOST_KEPT, Numbers};
use super::groups::Groups;
use super::options::Options;
use super::sections::Ruler;
use super::token::Kind;
use evaluator::Evaluator;
pub(super) use numbers::Named;
use scope::Value;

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

pub(super) fn find(groups: &Groups, ruler: &Ruler, options: Options, in_comment: bool) -> Found {
    let mut token = groups.at(0);
    let mut evaluator = Evaluator { options, in_comment, ..Evaluator::default() };
    evaluator.graph.budget = 4 * (token.lexer().text().len() - token.start);
    while token.kind != Kind::End {
        token = evaluator.step(token, ruler).next();
        evaluator.named.truncate(4 * MOST_KEPT);
        evaluator.calls.truncate(MOST_KEPT);
    }
    evaluator.end_term();
    evaluator.end_assignment();

    let Evaluator { scope, graph, found: mut candidates, named, calls, .. } = evaluator;
    graph::finish(graph, options, &mut candidates);
    let calls = calls.into_iter().map(|(numbers, helper)| match scope.get(helper) {
        Value::Function(start) => SolverCall { numbers, helper: Some(start) },
        _ => SolverCall { numbers, helper: None },
    });
    Found { candidates, named, calls: calls.collect() }
}
