//! The nodes and variables of pasted code, which may or may not add up to one tree.

use std::ops::Range;

use fnv::FnvHashMap;

use super::constructor::Field;
use super::path::Path;
use crate::notation::error::{Fault, ParseError, excerpt};
use crate::notation::lexer::{Kind, Token};
use crate::notation::{self, Options};
use crate::tree::{Link, MAX_NODES, Outline, Side, Tree};

/// A node of the graph, numbered in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Handle(u32);

#[derive(Clone, PartialEq)]
enum Standing {
    Loose,
    /// A child, since the link written at this span.
    Linked(Range<usize>),
    /// A child until another took its place.
    Replaced,
}

struct Node {
    value: i32,
    value_span: Range<usize>,
    children: [Option<Handle>; 2],
    standing: Standing,
    names: u32,
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    nodes: Vec<Node>,
    /// The standard hasher would add 1 KB to the download.
    variables: FnvHashMap<&'a str, Option<Handle>>,
}

impl<'a> Graph<'a> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn knows_name(&self, name: &str) -> bool {
        self.variables.contains_key(name)
    }

    pub fn knows(&self, path: &Path) -> bool {
        self.knows_name(path.variable)
    }

    pub fn add(&mut self, open: Token) -> Result<Handle, ParseError> {
        if self.len() == MAX_NODES {
            return Err(Fault::TooManyNodes.at(open.span()));
        }
        self.nodes.push(Node {
            value: 0,
            value_span: open.span(),
            children: [None; 2],
            standing: Standing::Loose,
            names: 0,
        });
        Ok(Handle(self.len() as u32 - 1))
    }

    pub fn give_value(&mut self, node: Handle, token: Token) -> Result<(), ParseError> {
        let Kind::Int(value) = token.kind else { return Err(token.blame(Fault::NotAValue)) };
        let node = self.node(node);
        (node.value, node.value_span) = (value, token.span());
        Ok(())
    }

    /// `path.val = token`.
    pub fn set_value(&mut self, path: &Path, token: Token) -> Result<(), ParseError> {
        self.give_value(self.owner_of_last_field(path)?, token)
    }

    pub fn link(
        &mut self,
        parent: Handle,
        side: Side,
        child: Option<Handle>,
        span: Range<usize>,
    ) -> Result<(), ParseError> {
        if let Some(old) = std::mem::replace(&mut self.node(parent).children[side as usize], child) {
            self.node(old).standing = Standing::Replaced;
        }
        let Some(child) = child.map(|child| self.node(child)) else { return Ok(()) };
        match std::mem::replace(&mut child.standing, Standing::Linked(span.clone())) {
            Standing::Linked(_) => Err(Fault::TwoParents(child.value).at(span)),
            _ => Ok(()),
        }
    }

    /// What a path holds now.
    pub fn resolve(&self, path: &Path) -> Result<Option<Handle>, ParseError> {
        self.follow(path, path.fields.len())
    }

    pub fn assign(&mut self, target: &Path<'a>, value: Option<Handle>) -> Result<(), ParseError> {
        match target.fields.last() {
            Some(&(Field::Child(side), _)) if !target.is_own_field() => {
                self.link(
                    self.owner_of_last_field(target)?,
                    side,
                    value,
                    target.prefix(target.fields.len()).0,
                )?;
            }
            Some(_) => {}
            None => {
                if let Some(old) = self.variables.insert(target.variable, value).flatten() {
                    self.node(old).names -= 1;
                }
                if let Some(new) = value {
                    self.node(new).names += 1;
                }
            }
        }
        Ok(())
    }

    /// Whether the target is the last name of a root, and the value a new node that does not hold that root.
    pub fn would_abandon_root(&self, target: &Path, value: Option<Handle>, new_from: usize) -> bool {
        let old =
            self.variables.get(target.variable).copied().flatten().map(|old| &self.nodes[old.0 as usize]);
        let is_new = value.is_none_or(|value| value.0 as usize >= new_from);
        target.fields.is_empty()
            && is_new
            && old.is_some_and(|old| old.standing == Standing::Loose && old.names == 1)
    }

    /// Sets aside the nodes made since the graph had this many.
    pub fn forget_since(&mut self, len: usize) {
        for node in &mut self.nodes[len..] {
            node.standing = Standing::Replaced;
        }
    }

    /// `code` is the span of all the code, for errors that have no better place.
    pub fn to_tree(&self, options: Options, code: Range<usize>) -> Result<Tree, ParseError> {
        let with = |standing| (0..self.len()).filter(move |&node| self.nodes[node].standing == standing);
        let roots: Vec<usize> = with(Standing::Loose).take(2).collect();
        if let [first, second] = roots[..] {
            let second = &self.nodes[second];
            return Err(
                Fault::SeveralRoots(self.nodes[first].value, second.value).at(second.value_span.clone())
            );
        }

        // No node has two parents, so whatever hangs from no unlinked node hangs from a cycle.
        let (_, reachable) = self.walk(roots.iter().copied().chain(with(Standing::Replaced)).collect());
        let mut on_cycle = vec![true; self.len()];
        reachable.into_iter().for_each(|node| on_cycle[node] = false);
        let links = self.nodes.iter().zip(on_cycle).filter_map(|(node, on_cycle)| match &node.standing {
            Standing::Linked(span) if on_cycle => Some(span.clone()),
            _ => None,
        });
        if let Some(latest) = links.max_by_key(|span| span.start) {
            return Err(Fault::Cycle.at(latest));
        }

        let (outline, order) = self.walk(roots);
        if order.is_empty() {
            return Err(Fault::NoNodes.at(code));
        }
        let span_at = |position: usize| {
            // The text's second use of the value, which need not be the tree's.
            let value = self.nodes[order[position]].value;
            let uses = order.iter().map(|&node| &self.nodes[node]).filter(|node| node.value == value);
            let first = uses.clone().map(|node| node.value_span.start).min();
            let later = uses.map(|node| node.value_span.clone()).filter(|span| Some(span.start) != first);
            later.min_by_key(|span| span.start).unwrap_or(code.clone())
        };
        notation::build(outline, options, &span_at)
    }

    /// Lists the given nodes and all below them, parents first.
    fn walk(&self, mut order: Vec<usize>) -> (Outline, Vec<usize>) {
        let mut outline = Outline { values: Vec::new(), links: vec![Link::ROOT; order.len()] };
        while let Some(node) = order.get(outline.values.len()).map(|&node| &self.nodes[node]) {
            for (side, child) in Side::BOTH.into_iter().zip(node.children) {
                order.extend(child.map(|child| child.0 as usize));
                outline.links.extend(child.map(|_| Link::new(outline.values.len(), side)));
            }
            outline.values.push(node.value);
        }
        (outline, order)
    }

    fn node(&mut self, handle: Handle) -> &mut Node {
        &mut self.nodes[handle.0 as usize]
    }

    fn owner_of_last_field(&self, path: &Path) -> Result<Handle, ParseError> {
        let fields = path.fields.len() - 1;
        self.follow(path, fields)?.ok_or_else(|| missing(path, fields))
    }

    fn follow(&self, path: &Path, fields: usize) -> Result<Option<Handle>, ParseError> {
        let mut node = self.variables.get(path.variable).copied().flatten();
        for (index, &(field, _)) in path.fields[..fields].iter().enumerate() {
            let (Some(owner), Field::Child(side)) = (node, field) else { return Err(missing(path, index)) };
            node = self.nodes[owner.0 as usize].children[side as usize];
        }
        Ok(node)
    }
}

fn missing(path: &Path, fields: usize) -> ParseError {
    let (span, text) = path.prefix(fields);
    Fault::MissingNode(excerpt(text)).at(span)
}
