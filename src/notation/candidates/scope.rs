//! Expressions and variables, and their values as far as they matter to trees.

use std::collections::HashMap;
use std::ops::Range;

use crate::notation::error::ParseError;
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind, LONGEST_NAME, Token};
use crate::notation::words;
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
        let (Self::Tree(tree) | Self::Part(tree) | Self::Derived(tree, _)) = *self else { return None };
        Some(tree)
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
        let is_own = last.start <= self.first.start && self.first.is(&["self", "this"]);
        Field::named(*self.name).filter(|_| !is_own)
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

#[derive(Default)]
pub(super) struct Scope<'a> {
    variables: HashMap<&'a str, Value<'a>>,
    /// The word before the current statement's last colon.
    pub label: Option<Cursor<'a>>,
    /// The word before its last equals sign.
    pub variable: Option<Cursor<'a>>,
    /// Where the last n and x that a tree took end. Tokens before this offset start no list.
    pub numbers_end: usize,
}

impl<'a> Scope<'a> {
    pub fn get(&self, name: &str) -> Value<'a> {
        let value = if name.len() <= LONGEST_NAME { self.variables.get(name) } else { None };
        value.cloned().unwrap_or_default()
    }

    pub fn set(&mut self, name: &'a str, value: Value<'a>) {
        self.variables.insert(name, value);
    }

    /// The names that the current statement gives to its value.
    pub fn targets(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        self.label.into_iter().chain(self.variable)
    }

    /// Whether the current statement stores its value as `root` or the like.
    pub fn stores_tree(&self) -> bool {
        self.variable.is_some_and(|name| words::is_tree_name(&name))
    }

    pub fn end_statement(&mut self) {
        self.label = None;
        self.variable = None;
    }

    /// Notes the name before a colon or an equals sign.
    pub fn sign(&mut self, sign: Cursor<'a>) {
        let mut name = sign.previous();
        if name.kind == Kind::Close(Bracket::Square) {
            name = name.partner().unwrap_or(name).previous();
        }
        let name = Some(name).filter(|name| name.kind == Kind::Word);
        self.variable = name.filter(|_| sign.kind == Kind::Equals);
        if sign.kind == Kind::Colon {
            self.label = name;
        }
    }
}

pub(super) fn starts_statement(token: Cursor) -> bool {
    let continues = match token.previous().kind {
        Kind::Semicolon => return true,
        Kind::Equals | Kind::Open(Bracket::Round) => true,
        // A word after `if root:` opens a block.
        Kind::Colon => token.kind != Kind::Word,
        _ => matches!(token.kind, Kind::Dot | Kind::Equals | Kind::Open(Bracket::Curly)),
    };
    (token.opens_line && !continues) || token.text == "return"
}

/// Whether this token is among the parameters of `def f(…)` or the like.
pub(super) fn is_in_definition(token: Cursor) -> bool {
    let name = token.parent().filter(|open| open.opens(Bracket::Round)).map(|open| open.previous());
    name.is_some_and(|name| words::defines_function(&name) || words::defines_function(&name.previous()))
}

/// The value of a number that is a whole expression, and not the start of `1 + left`.
pub(super) fn whole_number(token: Cursor) -> Option<i32> {
    let value = token.int()?;
    let mut after = token.lexer_after();
    let [operator, operand] = [after.next(), after.next()];
    let is_operand = operand.int().is_some() || (operand.kind == Kind::Word && operator.text == "+");
    Some(value).filter(|_| !(matches!(operator.text, "+" | "-" | "*" | "/") && is_operand))
}
