//! What a call does with a tree: it keeps it, builds it, changes it, or makes something else of it.

use super::state::Evaluator;
use super::term::{Term, TreeRef, Value};
use crate::notation::candidate::Role;
use crate::notation::error::Fault;
use crate::notation::groups::Cursor;
use crate::notation::list::item;
use crate::notation::note::Note;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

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
        if words::defines_function(&name.previous()) || open.last().then(Kind::Open(Bracket::Curly)).is_some()
        {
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
                let is_stored = self.scope.stores_tree()
                    || self.scope.variable.is_some_and(|name| name.text == term.text());
                // Any other function of a list may only read it, as `len` does.
                if is_passed || is_stored || term.is_literal {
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
        let is_order_open =
            self.options.notation.is_none() && !self.found.all[index].notes.iter().any(offers_preorder);
        let is_list = |token: Cursor| {
            matches!(self.scope.get(token.text), Value::Tree(TreeRef::List(other)) if other != index)
                || (token.is_open() && token.next().is_number() && token.next().then(Kind::Comma).is_some())
        };
        let takes_list =
            |rest: Cursor| rest.siblings(3).take_while(|token| token.kind != Kind::Comma).any(is_list);
        // Otherwise the call may only print or check a tree.
        let is_used = self.scope.stores_tree() || self.is_inside(words::is_solver);
        if is_used
            && ((is_order_open && words::names_other_order(&name))
                || (words::is_builder(&name) && rest.is_some_and(takes_list)))
        {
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
            is_dropped
                || (words::changes_tree(&name) && (is_node_variable || has_value))
                || (name.mentions(&["left", "right"]) && has_value)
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
