//! What the place where a tree stands says about it: its n and x, or that it is only part of a tree.
//!
//! A call keeps a tree, builds it, changes it, or makes something else of it.

use super::constructor::is_node_type;
use super::evaluator::Evaluator;
use super::graph::Parent;
use super::numbers::Arguments;
use super::scope::{Field, Term, TreeRef, Value};
use crate::notation::candidate::{Candidate, Numbers, Role};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::list::item_at;
use crate::notation::note::Note;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

impl<'a> Evaluator<'a> {
    /// Takes a finished term with the numbers after it. Returns what the group around it makes of it.
    pub fn use_term(&mut self, term: &Term<'a>) -> Value<'a> {
        let rest = term.last.after_comma().filter(|next| !next.is_close());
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
        !open.opens(Bracket::Curly) && !open.touches_previous() && open.last().then(Kind::Equals).is_some()
    };
    if previous.text == "del" {
        Some((tree, previous.error(Fault::Call)))
    } else {
        term.first.parent().is_some_and(is_pattern).then(|| (tree, Fault::Changed.at(term.span())))
    }
}

/// How many tokens of a call's other arguments are looked at.
const NEAR: usize = 4;

/// A function that is given the tree, or a method that is called on it.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub name: Cursor<'a>,
    pub is_method: bool,
    /// The first argument after the tree.
    pub rest: Option<Cursor<'a>>,
}

impl<'a> Evaluator<'a> {
    /// Takes the name of a call or a definition, and the receiver before it. Returns the call's value so far.
    pub fn begin_call(&mut self, name: Cursor<'a>) -> (Value<'a>, bool) {
        let open = name.next();
        let rest = Some(open.next()).filter(|first| !first.is_close());
        if words::defines_function(&name.previous()) || open.last().next().opens(Bracket::Curly) {
            self.scope.set(name.text, Value::Function(name.start));
        } else if let Some(Term { first, owner: Some((value, last)), is_literal, .. }) = self.term.take()
            && value.tree().is_some()
        {
            let receiver = Term::new(first, last, value, is_literal);
            return (self.pass(&receiver, Call { name, is_method: true, rest }), is_literal);
        }
        (if rest.is_none() { Value::Call(name.text) } else { Value::Unknown }, false)
    }

    /// The value of a call that is given this term.
    pub fn pass(&mut self, term: &Term<'a>, call: Call<'a>) -> Value<'a> {
        let Some(tree) = term.value.tree() else { return Value::Unknown };
        let (name, is_builder) = (call.name, words::is_builder(&call.name));
        let error = match tree {
            TreeRef::List(_) | TreeRef::Built(_) if !term.is_literal => {
                Fault::Changed.at(term.first.start..term.last.end().max(name.end()))
            }
            _ => name.error(Fault::Call),
        };
        match (&term.value, tree) {
            (Value::Derived(_, error), TreeRef::List(_)) if is_builder => self.refuse(tree, error.clone()),
            (Value::Derived(..), _) => return term.value.clone(),
            _ if call.mutates(term) => self.refuse(tree, error),
            (Value::Part(_), _) => {}
            (_, TreeRef::List(_)) if words::derives_list(&name) => return Value::Derived(tree, error),
            (_, TreeRef::List(index)) => {
                self.check_order(index, call);
                let is_passed = words::takes_tree(&name) || self.is_inside(words::takes_tree);
                if is_passed {
                    self.found.all[index].role = Role::Declared;
                }
                let is_replaced = self.scope.variable.is_some_and(|name| name.text == term.text());
                // Any other function of a list may only read it, as `len` does.
                if is_passed || is_replaced || self.scope.stores_tree() || term.is_literal {
                    return Value::Tree(if is_builder { TreeRef::Built(index) } else { tree });
                }
            }
            _ if words::keeps_tree(&name) => return term.value.clone(),
            _ => return Value::Derived(tree, error),
        }
        Value::Unknown
    }

    /// Refuses a list that is a traversal or a search tree's keys: its builder's name says so, or it takes two lists.
    fn check_order(&mut self, index: usize, Call { name, rest, .. }: Call) {
        let offers_preorder = |note: &Note| matches!(note, Note::OtherReading { preorder: true, .. });
        let may_be_preorder = self.found.all[index].notes.iter().any(offers_preorder);
        let names_order =
            self.options.notation.is_none() && !may_be_preorder && words::names_other_order(&name);
        let is_list = |token: Cursor| {
            matches!(self.scope.get(token.text), Value::Tree(TreeRef::List(other)) if other != index)
                || (token.is_open() && token.next().is_number() && token.next().then(Kind::Comma).is_some())
        };
        let second = rest.iter().flat_map(|rest| rest.siblings(3));
        let takes_list = second.take_while(|token| token.kind != Kind::Comma).any(is_list);
        // Otherwise the call may only print or check a tree.
        let is_used = self.scope.stores_tree() || self.is_inside(words::is_solver);
        if is_used && (names_order || (words::is_builder(&name) && takes_list)) {
            self.found.all[index].refuse(name.error(Fault::OtherOrder));
        }
    }
}

impl Call<'_> {
    /// Whether the call adds to the tree or takes from it.
    ///
    /// Solutions put nodes into queues and sets, and builders take values out of lists. So a verb such as `push`
    /// counts only with a further argument, and for a list that argument must be a value that is written out.
    pub fn mutates(&self, term: &Term) -> bool {
        let is_node_variable = term.value.node().is_some() && !term.is_literal;
        let name = *self.name;
        let has_value = self.rest.is_some_and(value_follows);
        let by_verb = if self.is_method {
            // A builder pops values too, but keeps them.
            let is_dropped = name.is(&["pop"]) && self.name.previous().previous().opens_line;
            let sets_side = name.mentions(&["left", "right"]) && has_value;
            is_dropped || sets_side || (words::changes_tree(&name) && (is_node_variable || has_value))
        } else {
            // `parents.set(root, null)` and `queue.push(root, 0)` only note where a solution's walk begins.
            let is_bookkeeping = |first: Cursor| first.is_gap_word() || matches!(first.kind, Kind::Int(..=1));
            words::changes_tree(&name)
                && self.rest.is_some_and(|first| is_node_variable || (has_value && !is_bookkeeping(first)))
        };
        by_verb || words::rearranges(&name) || self.rest.is_some_and(side_follows)
    }
}

/// Whether a value or a gap is written out in the next few tokens, as in `4`, `[4]` and `Node(4)`.
pub(super) fn value_follows(first: Cursor) -> bool {
    let near = first.onwards().take(NEAR).take_while(|token| token.start == first.start || !token.opens_line);
    let mut near = near.take_while(|token| !token.is_close() && token.kind != Kind::Semicolon);
    near.any(|token| item_at(token).is_some() && !token.is(&["n"]))
}

/// Whether the next arguments name a side, as `"left"`, `'R'` and `Side.LEFT` do and the variable `left` does not.
fn side_follows(first: Cursor) -> bool {
    first.siblings(NEAR - 2).any(|token| {
        let is_quoted = token.lexer().text()[..token.start].ends_with(['"', '\'']);
        let is_value = is_quoted && !token.next().is_sign();
        matches!(token.text, "LEFT" | "RIGHT") || (token.is(&["left", "right", "l", "r"]) && is_value)
    })
}
