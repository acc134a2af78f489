//! What the place where a tree stands says about it: its n and x, or that it is only part of a tree.

use super::arguments::Arguments;
use super::calls::Call;
use super::constructor::is_node_type;
use super::graph::Parent;
use super::state::Evaluator;
use super::term::{Field, Term, TreeRef, Value};
use crate::notation::candidate::{Candidate, Numbers, Role};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

impl<'a> Evaluator<'a> {
    /// Takes a finished term with the numbers after it. Returns what the group around it makes of it.
    pub fn use_term(&mut self, term: &Term<'a>) -> Value<'a> {
        let rest = term.last.then(Kind::Comma).map(|comma| comma.next()).filter(|next| !next.is_close());
        let call = self.frame.callee.map(|name| Call { name, is_method: false, rest });
        if let Some((tree, error)) = changed_by_statement(term) {
            self.refuse(tree, error);
        } else if let Value::Tree(tree) | Value::Derived(tree, _) = term.value {
            let arguments = Arguments::after(term.last, &self.scope);
            if let Some(error) = self.misuse(term, arguments.has_pair()) {
                self.refuse(tree, error);
            }
            // In `addCase(list, 3, 1)` the matching n outweighs the name.
            let is_case = |case: &Candidate| {
                !call.is_some_and(|call| call.mutates(term))
                    || (case.is_confirmed() && term.value.node().is_none())
            };
            if let Some(case) = self.case(tree, term, &arguments).filter(is_case) {
                self.scope.numbers_end = arguments.end();
                self.add_case(tree, case);
                if call.is_some() && !self.is_callee(words::is_builder) {
                    return Value::Unknown;
                }
            }
        } else if self.is_callee(words::is_solver)
            && !self.frame.is_past_first_argument
            && term.value != Value::Gap
            && let Ok(numbers @ Numbers { x: Some(_), .. }) =
                Arguments::after(term.last, &self.scope).numbers(None, true)
            && rest.is_some()
        {
            self.calls.push((numbers, if let Value::Call(helper) = term.value { helper } else { "" }));
        }
        call.map_or(term.value.clone(), |call| self.pass(term, call))
    }

    /// The error in using a tree here, if any.
    fn misuse(&self, term: &Term, has_numbers: bool) -> Option<ParseError> {
        let previous = term.first.previous();
        if let Value::Derived(_, error) = &term.value {
            return Some(error.clone()).filter(|_| has_numbers && self.is_callee(words::is_solver));
        } else if has_numbers || term.value.node().is_none() || !self.frame.targets.is_empty() {
            return None;
        }
        // The node is a child in a constructor that was not recognised, such as `join(2, a, b)`.
        let is_second = previous.kind == Kind::Comma && !term.first.is_inside(Bracket::Square);
        let follows_node = self.graph.ends_statement(previous.end()) && !term.first.opens_line;
        if !term.is_literal {
            let name = self.frame.callee.filter(|_| is_second && self.scope.variable.is_some())?;
            (is_node_type(name) || name.next().next().is_number()).then(|| name.error(Fault::Call))
        } else if previous.is_sign() && Field::is_child(*previous.previous()) {
            Some(Fault::Fragment.at(previous.previous().span()))
        } else {
            (is_second || follows_node).then(|| Fault::Fragment.at(term.first.span()))
        }
    }

    /// The tree as it is now, if its n and x follow it. The solver's come before any others.
    fn case(&mut self, tree: TreeRef, term: &Term, arguments: &Arguments) -> Option<Candidate> {
        let is_solver = self.is_callee(words::is_solver);
        let mut case = match tree {
            _ if arguments.is_empty() || (!is_solver && self.is_inside(words::is_solver)) => return None,
            TreeRef::Node(_) if !arguments.has_pair() => return None,
            TreeRef::Node(root) => self.graph.snapshot(root, self.options)?,
            TreeRef::List(index) | TreeRef::Built(index) => self.found.all[index].clone(),
        };
        if is_solver || matches!(tree, TreeRef::Node(_)) {
            case.role = Role::Declared;
        }
        let is_nested = !term.is_literal || term.last.parent().is_some();
        // A builder also takes a length or an index.
        let may_be_case = term.value == Value::Tree(tree) && !self.is_callee(words::is_builder);
        let fits = |n: Option<i32>| n == case.size() || (may_be_case && n.is_none_or(|n| n > 0));
        match arguments.numbers(case.size(), is_nested) {
            Ok(numbers) if numbers.x.is_some() && (is_solver || !is_nested || fits(numbers.n)) => {
                case.numbers = numbers
            }
            // Beside a variable, other numbers are a helper's arguments.
            Err(error) if is_solver || term.is_literal => case.refuse(error),
            _ => return None,
        }
        Some(case)
    }

    fn add_case(&mut self, tree: TreeRef, case: Candidate) {
        match tree {
            TreeRef::Node(root) => {
                let node = &mut self.graph.nodes[root];
                // A solution passes its subtrees on too.
                if case.is_confirmed() || node.parent == Parent::None {
                    node.candidate = node.candidate.or(self.found.add(case));
                    node.is_declared = true;
                }
            }
            TreeRef::List(index) | TreeRef::Built(index) => match &mut self.found.all[index] {
                list if list.numbers.x.is_none() => *list = case,
                _ => _ = self.found.add(case),
            },
        }
    }
}

/// The tree that `del root.left` or `[root.left, root.right] = …` changes, with the error.
fn changed_by_statement(term: &Term) -> Option<(TreeRef, ParseError)> {
    let (tree, previous) = (term.owner.as_ref()?.0.tree()?, term.first.previous());
    let is_pattern = |open: Cursor| {
        open.kind != Kind::Open(Bracket::Curly)
            && !open.touches_previous()
            && open.last().next().kind == Kind::Equals
    };
    if previous.text == "del" {
        Some((tree, previous.error(Fault::Call)))
    } else {
        term.first.parent().is_some_and(is_pattern).then(|| (tree, Fault::Changed.at(term.span())))
    }
}
