//! Nested constructors, read with an explicit stack so that no depth can overflow the real one.

use super::constructor::{self, Field, Head};
use super::graph::{Graph, Handle};
use super::path::Path;
use crate::notation::error::{Fault, ParseError};
use crate::notation::lexer::Lexer;
use crate::notation::options::MAX_NESTING;
use crate::notation::token::{Bracket, Kind, Token};
use crate::tree::Side;

/// A constructor whose closing bracket is still to come.
struct Unfinished<'a> {
    open: Token<'a>,
    node: Handle,
    given: [bool; 3],
    /// The child being read.
    side: Side,
    /// How many wrappers such as `Some(` stand around this constructor.
    wrappers: usize,
}

/// What an operand turned out to be.
enum Operand<'a> {
    Complete(Option<Handle>),
    Opened(Head<'a>),
}

/// How surely a node begins somewhere.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Start {
    Nothing,
    Gap,
    /// A variable that holds a node.
    Known,
    /// A constructor of an unusual name, such as `T(1)`.
    Possible,
    Sure,
}

pub(super) fn start(mut lexer: Lexer, graph: &Graph) -> Start {
    take_wrappers(&mut lexer);
    if constructor::surely_begins(lexer) {
        return Start::Sure;
    }
    if constructor::begins(lexer) {
        return if takes_nodes(lexer, graph) { Start::Possible } else { Start::Nothing };
    }
    match Path::read(&mut lexer) {
        Some(path) if graph.knows(&path) && (path.is_whole() || path.names_child()) => Start::Known,
        Some(path) if path.first.is_gap_word() && !path.first.is(&["n"]) => Start::Gap,
        _ => Start::Nothing,
    }
}

/// Tells `T(1)` and `T(1, child)` from `Max(1, size)`.
fn takes_nodes(mut lexer: Lexer, graph: &Graph) -> bool {
    Head::read(&mut lexer);
    lexer.next_code();
    if !lexer.eat(Kind::Comma) {
        return true;
    }
    let is_named_child = Field::named(lexer.peek_code()).is_some() && {
        let mut ahead = lexer;
        ahead.next_code();
        ahead.next().is_sign()
    };
    is_named_child
        || constructor::begins(lexer)
        || Path::read(&mut lexer).is_some_and(|path| graph.knows(&path) || path.last.is_gap_word())
}

/// Reads a gap, a variable or a whole nest of constructors.
pub(super) fn read<'a>(lexer: &mut Lexer<'a>, graph: &mut Graph<'a>) -> Result<Option<Handle>, ParseError> {
    read_within(Vec::new(), lexer, graph)
}

/// Refuses the `, None)` that is left over when a bracket was closed too early.
pub(super) fn refuse_leftover(mut after: Lexer) -> Result<(), ParseError> {
    let [comma, gap, closer] = [(); 3].map(|()| after.next_code());
    let is_left_over = comma.kind == Kind::Comma
        && gap.is_gap_word()
        && !gap.is(&["n"])
        && matches!(closer.kind, Kind::Close(Bracket::Round | Bracket::Curly) | Kind::Comma);
    if is_left_over { Err(Fault::ExtraArgument.at(gap.span())) } else { Ok(()) }
}

/// Reads a constructor whose opening bracket was just taken.
pub(super) fn read_arguments<'a>(
    open: Token<'a>,
    lexer: &mut Lexer<'a>,
    graph: &mut Graph<'a>,
) -> Result<Option<Handle>, ParseError> {
    let mut outer = Unfinished::new(Head { name: None, open }, 0, graph)?;
    if outer.read_until_child(lexer, graph)? {
        read_within(vec![outer], lexer, graph)
    } else {
        Ok(Some(outer.node))
    }
}

fn read_within<'a>(
    mut stack: Vec<Unfinished<'a>>,
    lexer: &mut Lexer<'a>,
    graph: &mut Graph<'a>,
) -> Result<Option<Handle>, ParseError> {
    loop {
        let wrappers = take_wrappers(lexer);
        let start = lexer.peek_code();
        let mut complete = match operand(lexer, graph, stack.last().map(|outer| outer.open))? {
            Operand::Complete(node) => Some((node, wrappers, start)),
            Operand::Opened(head) if stack.len() == MAX_NESTING => {
                return Err(Fault::TooDeep.at(head.open.span()));
            }
            Operand::Opened(head) => {
                stack.push(Unfinished::new(head, wrappers, graph)?);
                None
            }
        };
        // Hand finished nodes outwards until some constructor asks for another child.
        loop {
            if let Some((node, wrappers, token)) = complete.take() {
                for _ in 0..wrappers {
                    lexer.eat(Kind::Comma);
                    if !matches!(lexer.next_code().kind, Kind::Close(_)) {
                        return Err(Fault::Unclosed(')').at(token.span()));
                    }
                }
                let Some(outer) = stack.last() else { return Ok(node) };
                graph.link(outer.node, outer.side, node, token.span())?;
            }
            let Some(top) = stack.last_mut() else { return Ok(None) };
            if top.read_until_child(lexer, graph)? {
                break;
            }
            complete = stack.pop().map(|done| (Some(done.node), done.wrappers, done.open));
        }
    }
}

fn take_wrappers(lexer: &mut Lexer) -> usize {
    const MOST: usize = 8;
    let mut count = 0;
    let mut ahead = *lexer;
    while count < MOST
        && let Some(head) = Head::read(&mut ahead).filter(Head::is_wrapper)
    {
        // Rust prints `RefCell { value: … }`.
        if head.open.kind == Kind::Open(Bracket::Curly) && ahead.eat(Kind::Word) {
            ahead.eat(Kind::Colon);
        }
        *lexer = ahead;
        count += 1;
    }
    count
}

fn operand<'a>(
    lexer: &mut Lexer<'a>,
    graph: &Graph,
    outer: Option<Token>,
) -> Result<Operand<'a>, ParseError> {
    let mut ahead = *lexer;
    if let Some(head) = Head::read(&mut ahead).filter(Head::may_construct) {
        *lexer = ahead;
        return Ok(Operand::Opened(head));
    }
    let token = lexer.peek_code();
    match (Path::read(lexer), outer) {
        (Some(path), _) if graph.knows(&path) => graph.resolve(&path).map(Operand::Complete),
        (Some(path), _) if path.last.is_gap_word() => Ok(Operand::Complete(None)),
        (_, Some(open)) if lexer.peek_code().kind == Kind::End => Err(open.unclosed()),
        _ => Err(token.blame(Fault::NotANode)),
    }
}

impl<'a> Unfinished<'a> {
    fn new(head: Head<'a>, wrappers: usize, graph: &mut Graph<'a>) -> Result<Self, ParseError> {
        let node = graph.add(head.name.map_or("", |name| name.text), head.open)?;
        Ok(Self { open: head.open, node, given: [false; 3], side: Side::Left, wrappers })
    }

    /// Reads arguments up to the next child, or through the closing bracket, which gives `false`.
    fn read_until_child(&mut self, lexer: &mut Lexer<'a>, graph: &mut Graph) -> Result<bool, ParseError> {
        loop {
            let separated = lexer.eat(Kind::Comma) || self.given == [false; 3];
            let mut ahead = *lexer;
            let token = ahead.next_code();
            match token.kind {
                Kind::End => return Err(self.open.unclosed()),
                Kind::Close(shape) if self.open.kind != Kind::Open(shape) => {
                    return Err(Fault::StrayBracket.at(token.span()));
                }
                Kind::Close(_) if !self.given[0] => return Err(Fault::MissingValue.at(self.open.span())),
                Kind::Close(_) => {
                    *lexer = ahead;
                    return Ok(false);
                }
                _ if !separated => return Err(self.open.unclosed()),
                _ => {}
            }

            let is_named = token.kind == Kind::Word && (ahead.eat(Kind::Colon) || ahead.eat(Kind::Equals));
            let place = if is_named {
                *lexer = ahead;
                let field = Field::named(token).ok_or_else(|| token.blame(Fault::UnknownField))?;
                Field::ALL.iter().position(|&other| other == field)
            } else {
                self.given.iter().position(|given| !given)
            };
            let place =
                place.filter(|&place| !self.given[place]).ok_or(Fault::ExtraArgument.at(token.span()))?;
            self.given[place] = true;
            match Field::ALL[place] {
                Field::Value if lexer.peek_code().kind == Kind::End => return Err(self.open.unclosed()),
                Field::Value => graph.give_value(self.node, lexer.next_code())?,
                Field::Child(side) => {
                    self.side = side;
                    return Ok(true);
                }
            }
        }
    }
}
