//! Makes nodes of constructors: `TreeNode(1, left)`, `&Node{Val: 1}` or `{"val": 1}`.

use std::mem;

use super::evaluator::{Constructor, Evaluator};
use super::graph::Node;
use super::scope::{Field, NodeIndex, Term, TreeRef, Value};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::options::MAX_NESTING;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

impl<'a> Evaluator<'a> {
    /// Adds a node if this bracket opens a constructor.
    pub fn constructor(&mut self, open: Cursor<'a>) -> Option<NodeIndex> {
        let name = match type_name(open) {
            Some(name) if words::is_wrapper(&name) => return None,
            Some(name) if names_node(name) || name.is_capitalized() || name.is(&["tree"]) => Some(name),
            _ if open.opens(Bracket::Curly) => None,
            _ => return None,
        };
        let is_named = has_named_field(open, name.is_some());
        // `T(1)` could be any type's, unless it has a child like itself.
        let nests = |name: Cursor| open.next().siblings(7).any(|token| token.text == name.text);
        let is_certain = is_named || name.is_some_and(|name| names_node(name) || nests(name));
        let has_value = is_named || (name.is_some() && has_lone_number(open));
        let parent = self.frame.constructor.as_ref().map(|outer| &self.graph.nodes[outer.node]);
        let is_stored = parent.is_some() || !self.frame.targets.is_empty() || self.scope.variable.is_some();
        if parent.is_none_or(|parent| parent.is_doubtful) && !(has_value && (is_certain || is_stored)) {
            return None;
        }
        let (constructor, is_unclosed) = (name.map_or("", |name| name.text), open.partner().is_none());
        let node = Node { value_span: open.span(), constructor, is_unclosed, ..Node::default() };
        let node = self.graph.add(Node { is_doubtful: !is_certain, ..node })?;
        if self.frame.nesting == MAX_NESTING {
            // It stands before any other error, such as that the constructors are not closed.
            self.graph.nodes[0].error = Some(Fault::TooDeep.at(open.span()));
            self.graph.refuse(node, Fault::TooDeep.at(open.span()));
        }
        if is_unclosed {
            // Code that is still being typed is just no tree yet.
            let error = if self.options.draft { Fault::NoTree.at(open.span()) } else { open.unclosed() };
            self.graph.refuse(node, error);
            self.frame.nesting += 1;
        }
        Some(node)
    }

    /// Takes a term inside a constructor: a key, or the value of a field.
    pub fn argument(&mut self, term: &Term<'a>) {
        let is_key = |token: Cursor| token.kind == Kind::Word && token.next().is_sign();
        let constructor = self.frame.constructor.as_mut().filter(|_| !is_key(term.first));
        let Some(Constructor { node, given, next }) = constructor else { return };
        let (node, start) = (*node, mem::replace(next, term.last.past_comma()));
        let (place, value) = if is_key(start) {
            (Field::ALL.iter().position(|&field| Some(field) == Field::named(*start)), start.next().next())
        } else {
            (given.iter().position(|given| !given), start)
        };
        let is_separate = start.previous().kind == Kind::Comma || start.previous().is_open();
        let outcome = match place {
            None if is_key(start) => Err(start.error(Fault::UnknownField)),
            _ if value.start != term.first.start || !is_separate => Err(value.error(Fault::NotANode)),
            Some(place) if !mem::replace(&mut given[place], true) => {
                self.graph.set((node, Field::ALL[place]), term, term.first.span())
            }
            _ => Err(Fault::ExtraArgument.at(start.span())),
        };
        if let Err(error) = outcome {
            self.graph.refuse(node, error);
            term.value.node().filter(|_| term.is_literal).inspect(|&child| self.graph.discard(child));
        }
    }

    pub fn end_constructor(&mut self, constructor: Constructor, term: &Term<'a>, open: Cursor<'a>) {
        let (Constructor { node, given, next }, is_argument) =
            (constructor, self.frame.constructor.is_some());
        let unread = (next.start != term.last.start).then(|| next.error(Fault::NotANode));
        let missing = (!given[0]).then(|| Fault::MissingValue.at(open.span()));
        if let Some(error) = unread.or(missing).or_else(|| leftover(term.last, is_argument)) {
            self.graph.refuse(node, error);
        }
        let mut first = if self.graph.nodes[node].constructor.is_empty() { open } else { term.first };
        // C++'s `TreeNode name(1)`.
        if let Some(kind) = type_name(open).filter(|kind| kind.next().next().start == open.start) {
            self.set_variable(kind.next().text, kind.next(), Value::Tree(TreeRef::Node(node)));
            first = kind;
        } else if self.frame.targets.is_empty() && !is_argument && !self.is_callee(words::is_wrapper) {
            self.graph.nodes[node].is_declared = !self.graph.nodes[node].is_leaf();
        }
        self.graph.note_statement(node, first.start..term.last.end());
    }
}

/// Arguments after the closing bracket: `, None)` where it came too early, or an initializer such as `{ left = … }`.
fn leftover(last: Cursor, is_argument: bool) -> Option<ParseError> {
    // Java's has two braces.
    let first = last.next().then(Kind::Open(Bracket::Curly)).unwrap_or(last.next()).next();
    let after = first.next();
    let is_leftover = match (last.next().kind, after.kind) {
        (Kind::Comma, Kind::Comma | Kind::Close(Bracket::Round | Bracket::Curly)) => {
            !is_argument && first.is_gap_word() && !first.is(&["n"])
        }
        (Kind::Open(Bracket::Curly), Kind::Equals) => Field::named(*first).is_some(),
        _ => false,
    };
    is_leftover.then(|| Fault::ExtraArgument.at(first.span()))
}

/// The word that says what a bracket makes: `Node` in `new Node(`, `Node::new(`, `Node.leaf(` and `Node root(`.
fn type_name(open: Cursor<'_>) -> Option<Cursor<'_>> {
    let name =
        Some(open.previous()).filter(|name| name.kind == Kind::Word && !open.opens(Bracket::Square))?;
    let is_member = name.previous().kind == Kind::Dot;
    let before = if is_member { name.previous().previous() } else { name.previous() };
    let is_setter = is_member && name.mentions(&["left", "right"]);
    let is_typed = is_node_type(before) && !name.opens_line && !is_setter;
    Some(if is_typed || (is_member && name.is(&["new"])) { before } else { name })
}

pub(super) fn is_node_type(name: Cursor) -> bool {
    name.is_capitalized() && names_node(name)
}

fn names_node(name: Cursor) -> bool {
    (name.mentions(&["node"]) && !name.mentions(&["list"]) && !words::is_measure(&name))
        || name.is(&["make_shared", "make_unique"])
}

/// It opens with `val: 1` or `left: {`, and not with the `val: number` of a definition. Or it has `val: 1` and
/// `left: null` further on.
fn has_named_field<'a>(open: Cursor<'a>, has_name: bool) -> bool {
    let value_of = |key: Cursor<'a>| {
        let (sign, value) = (key.next(), key.next().next());
        let field =
            Field::named(*key).filter(|_| sign.kind == Kind::Colon || (has_name && sign.is_sign()))?;
        let is_child = value.is_gap_word() || value.is_open() || value.next().is_open();
        Some(value).filter(|_| if field == Field::Value { value.is_number() } else { is_child })
    };
    let values = || open.next().siblings(16).filter_map(value_of);
    value_of(open.next()).is_some()
        || (values().any(|it| it.is_number()) && values().any(|it| it.is_gap_word()))
}

/// It opens with a number and holds no other, unlike `toTreeNode(1, null, 2)` and `Case(1, root, 3, 2)`.
fn has_lone_number(open: Cursor) -> bool {
    let mut rest =
        open.next().next().siblings(14).take_while(|token| !token.is_open() || token.partner().is_some());
    open.next().is_number() && !rest.any(|token| token.is_number())
}
