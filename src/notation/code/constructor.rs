//! Tells the start of a node's constructor from every other call and bracket.

use crate::notation::lexer::Lexer;
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::words;
use crate::tree::Side;

/// One of a node's three fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Value,
    Child(Side),
}

impl Field {
    /// In the order of positional arguments.
    pub const ALL: [Self; 3] = [Self::Value, Self::Child(Side::Left), Self::Child(Side::Right)];

    pub fn is_child(name: Token) -> bool {
        matches!(Self::named(name), Some(Self::Child(_)))
    }

    pub fn named(name: Token) -> Option<Self> {
        let spellings: [&[&str]; 3] = [
            &["val", "value", "data", "key", "item", "v"],
            &["left", "l", "lchild", "leftchild", "left_child"],
            &["right", "r", "rchild", "rightchild", "right_child"],
        ];
        Self::ALL.into_iter().zip(spellings).find_map(|(field, words)| name.is(words).then_some(field))
    }
}

/// A name, if any, and the bracket after it.
pub(super) struct Head<'a> {
    pub name: Option<Token<'a>>,
    pub open: Token<'a>,
}

impl<'a> Head<'a> {
    /// Reads `new a.TreeNode(`, `TreeNode::new(` or a lone `{`.
    pub fn read(lexer: &mut Lexer<'a>) -> Option<Self> {
        const LONGEST: usize = 8;
        let mut name = None;
        let mut wants_word = true;
        for _ in 0..LONGEST {
            let token = lexer.next_code();
            match token.kind {
                Kind::Word if wants_word && token.is(&["new"]) => {
                    // Java's `outer.new Node(` names the type after it, and Rust's `Node::new(` before.
                    wants_word = name.is_none() || lexer.peek().kind == Kind::Word;
                }
                Kind::Word if wants_word => {
                    // In `TreeNode::with_children(` the type says what is made.
                    let is_factory = name
                        .is_some_and(|owner: Token| owner.is_capitalized() && names_node(owner))
                        && !token.mentions(&["left", "right"]);
                    (name, wants_word) = (if is_factory { name } else { Some(token) }, false);
                }
                Kind::Dot if !wants_word && !name.is_some_and(|name| name.is_gap_word()) => wants_word = true,
                Kind::Open(Bracket::Round) if name.is_some() => return Some(Self { name, open: token }),
                Kind::Open(Bracket::Curly) => return Some(Self { name, open: token }),
                _ => break,
            }
        }
        None
    }

    /// `Some(`, `Rc::new(` and their like, which only wrap a node.
    pub fn is_wrapper(&self) -> bool {
        self.name.is_some_and(|name| name.is(&["some", "rc", "arc", "refcell", "box", "move"]))
    }

    fn names_node(&self) -> bool {
        self.name.is_some_and(names_node)
    }

    fn names_type(&self) -> bool {
        self.names_node() || self.name.is_some_and(|name| name.is_capitalized() || name.is(&["tree"]))
    }

    /// Whether this can be a constructor, where a node is expected.
    pub fn may_construct(&self) -> bool {
        self.name.is_none() || self.names_type()
    }
}

fn names_node(name: Token) -> bool {
    let does_something_else = || name.mentions(&["list"]) || words::is_measure(name);
    (name.mentions(&["node"]) && !does_something_else()) || name.is(&["make_shared", "make_unique"])
}

/// Whether C++'s `TreeNode name(1` or `TreeNode name{1` stands here, given the lexer after the bracket.
pub(super) fn is_declaration(kind: Token, name: Token, arguments: Lexer) -> bool {
    kind.is_capitalized()
        && names_node(kind)
        && name.kind == Kind::Word
        && !name.opens_line
        && has_lone_number(arguments)
}

/// Whether a constructor with a literal value begins here, in a text known to be code.
pub(super) fn begins(mut lexer: Lexer) -> bool {
    Head::read(&mut lexer).is_some_and(|head| {
        !head.is_wrapper() && (has_named_field(&head, lexer) || (head.names_type() && has_lone_number(lexer)))
    })
}

/// Whether a constructor begins here, in a text that could be anything.
pub(super) fn surely_begins(mut lexer: Lexer) -> bool {
    let Some(head) = Head::read(&mut lexer).filter(|head| !head.is_wrapper() && head.may_construct()) else {
        return false;
    };
    // `Tree(1, Tree(2))`: an unusual name is believed once it nests in itself.
    let nests = |name: Token| {
        let mut ahead = lexer;
        let mut arguments =
            (0..8).map(|_| ahead.next()).take_while(|token| !matches!(token.kind, Kind::Close(_)));
        arguments.any(|token| token.text == name.text)
    };
    has_named_field(&head, lexer)
        || (has_lone_number(lexer)
            && (head.names_node() || (head.names_type() && head.name.is_some_and(nests))))
}

/// The next few tokens, without line ends and comment leaders. Bounded, so that the search stays linear.
fn upcoming<'a>(lexer: &mut Lexer<'a>) -> impl Iterator<Item = Token<'a>> {
    let is_filler = |token: &Token| {
        matches!(token.kind, Kind::Newline | Kind::Tab | Kind::Mark | Kind::Hash | Kind::Slashes)
    };
    (0..16).map(|_| lexer.next()).filter(move |token| !is_filler(token))
}

/// `val: 1` or `left: {`, and not the `val: number` of a definition.
fn has_named_field(head: &Head, mut lexer: Lexer) -> bool {
    let mut tokens = upcoming(&mut lexer);
    let Some(field) = tokens.next().and_then(Field::named) else { return false };
    let (Some(sign), Some(value)) = (tokens.next(), tokens.next()) else { return false };
    let is_object = sign.kind == Kind::Colon && head.open.kind == Kind::Open(Bracket::Curly);
    let is_given = match field {
        Field::Value => matches!(value.kind, Kind::Int(_) | Kind::BadNumber),
        Field::Child(_) => {
            value.is_gap_word()
                || [Some(value), tokens.next()].iter().flatten().any(|t| matches!(t.kind, Kind::Open(_)))
        }
    };
    is_given && (is_object || (head.names_type() && sign.is_sign()))
}

/// A number that no second number follows, as one would in `toTreeNode(1, null, 2)`.
fn has_lone_number(mut lexer: Lexer) -> bool {
    let is_number = |token: &Token| matches!(token.kind, Kind::Int(_) | Kind::BadNumber);
    let mut tokens = upcoming(&mut lexer);
    tokens.next().as_ref().is_some_and(is_number)
        && !tokens
            .find(|token| token.kind != Kind::Comma && !token.is_gap_word())
            .as_ref()
            .is_some_and(is_number)
}
