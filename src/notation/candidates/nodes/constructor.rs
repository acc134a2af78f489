//! Reads nested constructors into the graph, with a work list in place of recursion.

use super::graph::{Graph, NodeIndex};
use super::head::{Head, unwrap};
use crate::notation::candidates::path::{Field, Path};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::options::MAX_NESTING;
use crate::notation::token::{Bracket, Kind};

/// A node or a gap, and the last token of its expression.
pub(super) type Operand<'a> = (Option<NodeIndex>, Cursor<'a>);

struct Reader<'g, 'a> {
    graph: &'g mut Graph<'a>,
    /// Constructors whose arguments are still to be read, each with its depth.
    pending: Vec<(NodeIndex, Cursor<'a>, usize)>,
    /// The innermost bracket that is never closed. It is reported last, so that a nest that is too deep says so.
    unclosed: Option<Cursor<'a>>,
}

/// Reads a gap, a variable or a whole nest of constructors. `head` is the constructor at `first`, if it is known.
pub(super) fn read<'a>(
    first: Cursor<'a>,
    head: Option<Head<'a>>,
    graph: &mut Graph<'a>,
) -> Result<Operand<'a>, ParseError> {
    let mut reader = Reader { graph, pending: Vec::new(), unclosed: None };
    let (node, last) = match head {
        Some(head) => reader.add(head, 0)?,
        None => reader.operand(first, 0)?,
    };
    while let Some((node, open, depth)) = reader.pending.pop() {
        reader.arguments(node, open, depth)?;
    }
    reader.unclosed.map_or(Ok((node, last)), |open| Err(open.unclosed()))
}

/// Refuses the `, None)` that is left over when a bracket was closed too early.
pub(super) fn refuse_leftover(last: Cursor) -> Result<(), ParseError> {
    let gap =
        last.then(Kind::Comma).map(|comma| comma.next()).filter(|gap| gap.is_gap_word() && !gap.is(&["n"]));
    let ends_argument =
        |gap: &Cursor| matches!(gap.next().kind, Kind::Close(Bracket::Round | Bracket::Curly) | Kind::Comma);
    gap.filter(ends_argument).map_or(Ok(()), |gap| Err(Fault::ExtraArgument.at(gap.span())))
}

impl<'a> Reader<'_, 'a> {
    fn add(&mut self, head: Head<'a>, depth: usize) -> Result<Operand<'a>, ParseError> {
        if depth == MAX_NESTING {
            return Err(Fault::TooDeep.at(head.open.span()));
        }
        let node = self.graph.add(head.name.map_or("", |name| name.text), *head.open)?;
        self.pending.push((node, head.open, depth + 1));
        Ok((Some(node), head.open.partner().unwrap_or_else(|| head.open.up_to(usize::MAX))))
    }

    fn operand(&mut self, first: Cursor<'a>, depth: usize) -> Result<Operand<'a>, ParseError> {
        let (inner, wrappers) = unwrap(first);
        let path = Path::read(inner).filter(|path| path.last.member().is_none());
        let (node, mut last) = match (Head::read(inner).filter(Head::may_construct), path) {
            (Some(head), _) => self.add(head, depth)?,
            (_, Some(path)) if self.graph.knows(&path) => {
                (self.graph.follow(&path, path.fields.len())?, path.last)
            }
            (_, Some(path)) if path.name.is_gap_word() => (None, path.last),
            // A name that is still being typed.
            _ if depth > 0 && inner.next().kind == Kind::End && !inner.is_close() => (None, inner),
            _ => return Err(inner.error(Fault::NotANode)),
        };
        for _ in 0..wrappers {
            last = last.then(Kind::Comma).unwrap_or(last).next();
            if last.kind == Kind::End {
                self.unclosed = Some(inner.previous());
            } else if !last.is_close() {
                return Err(Fault::Unclosed(')').at(inner.span()));
            }
        }
        Ok((node, last))
    }

    fn arguments(&mut self, node: NodeIndex, open: Cursor<'a>, depth: usize) -> Result<(), ParseError> {
        let mut is_given = [false; 3];
        let mut token = open.next();
        while !token.is_close() && token.kind != Kind::End {
            let (place, value) = if token.kind == Kind::Word && token.next().is_sign() {
                let field = Field::named(*token).ok_or_else(|| token.error(Fault::UnknownField))?;
                (Field::ALL.iter().position(|&other| other == field), token.next().next())
            } else {
                (is_given.iter().position(|given| !given), token)
            };
            let place =
                place.filter(|&place| !is_given[place]).ok_or(Fault::ExtraArgument.at(token.span()))?;
            is_given[place] = true;
            let last = match Field::ALL[place] {
                _ if value.kind == Kind::End => value,
                Field::Value => self.graph.set_value(node, *value).map(|()| value)?,
                Field::Child(side) => {
                    let (child, last) = self.operand(value, depth)?;
                    self.graph.link(node, side, child, value.span())?;
                    last
                }
            };
            token = last.next();
            match token.kind {
                Kind::Comma => token = token.next(),
                Kind::Close(_) | Kind::End => {}
                _ => return Err(open.unclosed()),
            }
        }
        match token.kind {
            Kind::Close(shape) if open.kind != Kind::Open(shape) => {
                return Err(Fault::StrayBracket.at(token.span()));
            }
            Kind::Close(_) if !is_given[0] => return Err(Fault::MissingValue.at(open.span())),
            Kind::Close(_) if open.partner().is_some() => {}
            _ => self.unclosed = Some(open),
        }
        Ok(())
    }
}
