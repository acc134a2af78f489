//! Nested constructors, read with an explicit stack so that no depth can overflow the real one.

use super::constructor::{self, Field, Head};
use super::graph::{Graph, Handle};
use super::path::Path;
use crate::notation::MAX_NESTING;
use crate::notation::error::{Fault, ParseError};
use crate::notation::lexer::{Bracket, Kind, Lexer, Token};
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
    Opened(Token<'a>),
}

/// Whether a node or a gap begins here, as opposed to any other value.
pub(super) fn begins(mut lexer: Lexer, graph: &Graph) -> bool {
    take_wrappers(&mut lexer);
    constructor::begins(lexer)
        || Path::read(&mut lexer).is_some_and(|path| {
            let is_node = graph.knows(&path) && (path.fields.is_empty() || path.names_child());
            is_node || (path.first.is_gap_word() && !path.first.is("n"))
        })
}

/// Reads a gap, a variable or a whole nest of constructors.
pub(super) fn read<'a>(lexer: &mut Lexer<'a>, graph: &mut Graph<'a>) -> Result<Option<Handle>, ParseError> {
    let mut stack: Vec<Unfinished> = Vec::new();
    loop {
        let wrappers = take_wrappers(lexer);
        let start = lexer.peek_code();
        let mut complete = match operand(lexer, graph, stack.last().map(|outer| outer.open))? {
            Operand::Complete(node) => Some((node, wrappers, start)),
            Operand::Opened(open) if stack.len() == MAX_NESTING => return Err(Fault::TooDeep.at(open.span())),
            Operand::Opened(open) => {
                stack.push(Unfinished {
                    open,
                    node: graph.add(open)?,
                    given: [false; 3],
                    side: Side::Left,
                    wrappers,
                });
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
    let mut count = 0;
    let mut ahead = *lexer;
    while let Some(head) = Head::read(&mut ahead, Lexer::next_code).filter(Head::is_wrapper) {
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
    if let Some(head) = Head::read(&mut ahead, Lexer::next_code).filter(Head::may_construct) {
        *lexer = ahead;
        return Ok(Operand::Opened(head.open));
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
