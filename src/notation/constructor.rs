//! Recognises a node's constructor by its tokens: `TreeNode(1, left)`, `&Node{Val: 1}` or `{"val": 1}`.

use super::groups::Cursor;
use super::token::{Bracket, Kind, Token};
use super::words;
use crate::tree::Side;

/// How many tokens of its arguments are looked at.
const NEAR: usize = 16;

/// One of a node's three fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Value,
    Child(Side),
}

impl Field {
    /// In the order of positional arguments.
    pub const ALL: [Self; 3] = [Self::Value, Self::Child(Side::Left), Self::Child(Side::Right)];

    pub fn named(name: &Token) -> Option<Self> {
        if name.is(&["val", "value", "data", "key", "item", "v"]) {
            Some(Self::Value)
        } else if name.is(&["left", "l", "lchild", "leftchild", "left_child"]) {
            Some(Self::Child(Side::Left))
        } else if name.is(&["right", "r", "rchild", "rightchild", "right_child"]) {
            Some(Self::Child(Side::Right))
        } else {
            None
        }
    }

    pub fn is_child(name: &Token) -> bool {
        matches!(Self::named(name), Some(Self::Child(_)))
    }
}

/// Whether this bracket opens the arguments of a constructor.
pub(super) fn opens(open: Cursor) -> bool {
    if !open.opens(Bracket::Round) && !open.opens(Bracket::Curly) {
        return false;
    }
    let name = type_name(open);
    let is_record = open.opens(Bracket::Curly) || name.is_capitalized();
    if words::is_wrapper(&name) {
        false
    } else if (is_record || words::makes_node(&name)) && has_named_field(open) {
        true
    } else {
        has_lone_number(open) && (words::makes_node(&name) || is_nested(open))
    }
}

/// The word that says what a bracket makes: `Node` in `new Node(`, `Node::new(` and `Node root(`.
pub(super) fn type_name(open: Cursor<'_>) -> Cursor<'_> {
    let name = open.previous();
    let before = name.previous();
    if before.kind == Kind::Dot && name.is(&["new"]) {
        before.previous()
    } else if name.kind == Kind::Word && !name.opens_line && words::is_node_type(&before) {
        before
    } else {
        name
    }
}

/// `T(1)` could be any type's, unless it has a child or a parent like itself.
fn is_nested(open: Cursor) -> bool {
    let name = open.previous();
    let is_alike = |other: Cursor| other.text == name.text;
    let has_child = open.next().siblings(NEAR).any(is_alike);
    let has_parent = open.parent().is_some_and(|outer| is_alike(outer.previous()));
    (name.is_capitalized() || name.is(&["tree"])) && (has_child || has_parent)
}

/// It opens with `val: 1` or `left: {`, and not with the `val: number` of a definition. Or it has `val: 1` and
/// `left: null` further on.
fn has_named_field(open: Cursor) -> bool {
    let allows_equals = open.previous().kind == Kind::Word;
    let mut has_value = false;
    let mut has_gap = false;
    for (position, key) in open.next().siblings(NEAR).enumerate() {
        let sign = key.next();
        if !sign.is_sign() || (sign.kind == Kind::Equals && !allows_equals) {
            continue;
        }
        let value = sign.next();
        let is_child = Field::is_child(&key);
        has_value |= Field::named(&key) == Some(Field::Value) && value.is_number();
        has_gap |= is_child && value.is_gap_word();
        let has_child = is_child && (value.is_open() || value.next().is_open());
        if (position == 0 && (has_value || has_gap || has_child)) || (has_value && has_gap) {
            return true;
        }
    }
    false
}

/// It opens with a number and holds no other, unlike `toTreeNode(1, null, 2)`.
fn has_lone_number(open: Cursor) -> bool {
    let first = open.next();
    let is_closed = |token: &Cursor| !token.is_open() || token.partner().is_some();
    first.is_number() && !first.next().siblings(NEAR).take_while(is_closed).any(|token| token.is_number())
}
