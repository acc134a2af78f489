//! Expressions, and their values as far as they matter to trees.

use std::ops::Range;

use crate::notation::error::ParseError;
use crate::notation::groups::Cursor;
use crate::notation::token::Token;
use crate::tree::Side;

/// An index into `Graph::nodes`.
pub(super) type NodeIndex = usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TreeRef {
    Node(NodeIndex),
    /// The list with this candidate's index.
    List(usize),
    /// The tree that a builder made of that list.
    Built(usize),
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Value<'a> {
    #[default]
    Unknown,
    Number(i32),
    Gap,
    Tree(TreeRef),
    /// An element or a child of a list's tree.
    Part(TreeRef),
    /// What an unknown function made of a tree, with the error for using it as the tree.
    Derived(TreeRef, ParseError),
    /// The result of calling this function with no arguments.
    Call(&'a str),
    /// The function whose definition starts at this offset.
    Function(usize),
}

impl Value<'_> {
    /// The tree that it is, is part of, or was made of.
    pub fn tree(&self) -> Option<TreeRef> {
        if let Self::Tree(tree) | Self::Part(tree) | Self::Derived(tree, _) = *self {
            Some(tree)
        } else {
            None
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::Tree(TreeRef::List(_) | TreeRef::Built(_)))
    }

    pub fn node(&self) -> Option<NodeIndex> {
        if let Self::Tree(TreeRef::Node(node)) = *self { Some(node) } else { None }
    }
}

/// An expression without operators, such as `root.left`, `nodes[2]` or `build([1, 2]).get()`.
#[derive(Clone)]
pub(super) struct Term<'a> {
    pub first: Cursor<'a>,
    pub last: Cursor<'a>,
    /// Its last word or index.
    pub name: Cursor<'a>,
    pub value: Value<'a>,
    /// If it ends in a member or an index, the value of what stands before that, and its last token.
    pub owner: Option<(Value<'a>, Cursor<'a>)>,
    /// Its value was written out here, and did not come from a variable.
    pub is_literal: bool,
}

impl<'a> Term<'a> {
    pub fn new(first: Cursor<'a>, last: Cursor<'a>, value: Value<'a>, is_literal: bool) -> Self {
        Self { first, last, name: last, value, owner: None, is_literal }
    }

    pub fn span(&self) -> Range<usize> {
        self.first.start..self.last.end()
    }

    pub fn text(&self) -> &'a str {
        &self.first.lexer().text()[self.span()]
    }

    /// The field that it ends in, unless that is the `self.left` in the definition of a class.
    pub fn field(&self) -> Option<Field> {
        let (_, last) = self.owner.as_ref()?;
        Field::named(*self.name)
            .filter(|_| last.start > self.first.start || !self.first.is(&["self", "this"]))
    }
}

/// One of a node's three fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Value,
    Child(Side),
}

impl Field {
    /// In the order of positional arguments.
    pub const ALL: [Self; 3] = [Self::Value, Self::Child(Side::Left), Self::Child(Side::Right)];

    pub fn named(name: Token) -> Option<Self> {
        let spellings: [&[&str]; 3] = [
            &["val", "value", "data", "key", "item", "v"],
            &["left", "l", "lchild", "leftchild", "left_child"],
            &["right", "r", "rchild", "rightchild", "right_child"],
        ];
        Self::ALL.into_iter().zip(spellings).find_map(|(field, words)| name.is(words).then_some(field))
    }

    pub fn is_child(name: Token) -> bool {
        matches!(Self::named(name), Some(Self::Child(_)))
    }
}
