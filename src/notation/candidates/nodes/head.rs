//! Tells the start of a node's constructor from every other call and bracket.

use crate::notation::candidates::path::Field;
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

/// A name, if any, and the bracket after it: `new a.TreeNode(`, `TreeNode::new(` or a lone `{`.
#[derive(Clone, Copy)]
pub(super) struct Head<'a> {
    pub name: Option<Cursor<'a>>,
    pub open: Cursor<'a>,
}

impl<'a> Head<'a> {
    pub fn read(mut token: Cursor<'a>) -> Option<Self> {
        const LONGEST: usize = 8;
        let mut name: Option<Cursor> = None;
        let mut wants_word = true;
        for _ in 0..LONGEST {
            match token.kind {
                // Java's `outer.new Node(` names the type after it, and Rust's `Node::new(` before.
                Kind::Word if wants_word && token.is(&["new"]) => {
                    wants_word = token.next().kind == Kind::Word
                }
                Kind::Word if wants_word => {
                    // In `TreeNode::with_children(` the type says what is made.
                    let is_factory = name.is_some_and(is_node_type) && !token.mentions(&["left", "right"]);
                    name = name.filter(|_| is_factory).or(Some(token));
                    wants_word = false;
                }
                Kind::Dot
                    if token.previous().member().is_some()
                        && name.is_some_and(|name| !name.is_gap_word()) =>
                {
                    wants_word = true
                }
                Kind::Open(Bracket::Round) if name.is_some() => return Some(Self { name, open: token }),
                Kind::Open(Bracket::Curly) => return Some(Self { name, open: token }),
                _ => break,
            }
            token = token.next();
        }
        None
    }

    /// C++'s `TreeNode name(1` or `TreeNode name{1`.
    pub fn declaration(kind: Cursor<'a>) -> Option<Self> {
        let name = kind.then(Kind::Word).filter(|name| is_node_type(kind) && !name.opens_line)?;
        let head = Self { name: Some(kind), open: name.next() };
        Some(head).filter(|head| {
            matches!(head.open.kind, Kind::Open(Bracket::Round | Bracket::Curly)) && head.has_lone_number()
        })
    }

    pub fn is_wrapper(&self) -> bool {
        self.name.is_some_and(|name| words::is_wrapper(&name))
    }

    /// True if this can be a constructor, where a node is expected.
    pub fn may_construct(&self) -> bool {
        !self.is_wrapper()
            && self.name.is_none_or(|name| names_node(name) || name.is_capitalized() || name.is(&["tree"]))
    }

    /// True if this is a constructor with a literal value, in a text known to be code.
    pub fn is_possible(&self) -> bool {
        self.may_construct() && (self.has_named_field() || (self.name.is_some() && self.has_lone_number()))
    }

    /// True if this is a node's constructor, in a text that could be anything.
    pub fn is_certain(&self) -> bool {
        // `Tree(1, Tree(2))`: an unusual name is believed once it nests in itself.
        let nests = |name: Cursor| self.open.next().siblings(7).any(|token| token.text == name.text);
        self.is_possible()
            && (self.has_named_field() || self.name.is_some_and(|name| names_node(name) || nests(name)))
    }

    /// `val: 1` or `left: {`, and not the `val: number` of a definition.
    fn has_named_field(&self) -> bool {
        let key = self.open.next();
        let (sign, value) = (key.next(), key.next().next());
        let is_given = match Field::named(*key) {
            Some(Field::Value) => value.is_number(),
            Some(Field::Child(_)) => value.is_gap_word() || value.is_open() || value.next().is_open(),
            None => false,
        };
        is_given && (sign.kind == Kind::Colon || (self.name.is_some() && sign.is_sign()))
    }

    /// A number that no second number follows, as one would in `toTreeNode(1, null, 2)`.
    fn has_lone_number(&self) -> bool {
        let first = self.open.next();
        let mut rest =
            first.next().siblings(14).filter(|token| token.kind != Kind::Comma && !token.is_gap_word());
        first.is_number() && !rest.next().is_some_and(|second| second.is_number())
    }
}

fn is_node_type(name: Cursor) -> bool {
    name.is_capitalized() && names_node(name)
}

fn names_node(name: Cursor) -> bool {
    (name.mentions(&["node"]) && !name.mentions(&["list"]) && !words::is_measure(&name))
        || name.is(&["make_shared", "make_unique"])
}

/// Steps into any `Some(Rc::new(`. Returns the token inside them, and how many there are.
pub(super) fn unwrap(mut token: Cursor<'_>) -> (Cursor<'_>, usize) {
    const MOST: usize = 8;
    let mut count = 0;
    while count < MOST
        && let Some(head) = Head::read(token).filter(Head::is_wrapper)
    {
        token = head.open.next();
        // Rust prints `RefCell { value: … }`.
        token = token.then(Kind::Colon).map_or(token, |colon| colon.next());
        count += 1;
    }
    (token, count)
}
