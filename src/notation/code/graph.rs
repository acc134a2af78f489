//! The nodes and variables of pasted code, which may or may not add up to trees.

use std::collections::HashMap;
use std::ops::Range;

use super::constructor::Field;
use super::path::Path;
use crate::notation::error::{Fault, ParseError, excerpt};
use crate::notation::options::Options;
use crate::notation::token::{Kind, Token};
use crate::tree::{Link, MAX_NODES, Outline, Side, Tree};

/// A node of the graph, numbered in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Handle(u32);

#[derive(Clone, PartialEq)]
pub(super) enum Standing {
    Loose,
    /// A child of this parent, since the link written at this span.
    Linked(Handle, Range<usize>),
    /// A child until another took its place.
    Replaced,
}

pub(super) struct Node<'a> {
    pub value: i32,
    pub value_span: Range<usize>,
    pub standing: Standing,
    /// The name of its constructor.
    pub maker: &'a str,
    children: [Option<Handle>; 2],
    names: u32,
}

impl Node<'_> {
    pub fn is_leaf(&self) -> bool {
        self.children == [None; 2]
    }
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    nodes: Vec<Node<'a>>,
    variables: HashMap<&'a str, Option<Handle>>,
}

impl<'a> Graph<'a> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn node(&self, handle: Handle) -> &Node<'a> {
        &self.nodes[handle.0 as usize]
    }

    /// The nodes made since the graph had this many.
    pub fn since(&self, len: usize) -> impl DoubleEndedIterator<Item = Handle> + use<> {
        (len as u32..self.len() as u32).map(Handle)
    }

    pub fn knows(&self, path: &Path) -> bool {
        self.variables.contains_key(path.variable)
    }

    pub fn held_by(&self, variable: &str) -> Option<Handle> {
        self.variables.get(variable).copied().flatten()
    }

    pub fn add(&mut self, maker: &'a str, open: Token) -> Result<Handle, ParseError> {
        if self.len() == MAX_NODES {
            return Err(Fault::TooManyNodes.at(open.span()));
        }
        self.nodes.push(Node {
            value: 0,
            value_span: open.span(),
            standing: Standing::Loose,
            maker,
            children: [None; 2],
            names: 0,
        });
        Ok(Handle(self.len() as u32 - 1))
    }

    pub fn give_value(&mut self, node: Handle, token: Token) -> Result<(), ParseError> {
        let Kind::Int(value) = token.kind else { return Err(token.blame(Fault::NotAValue)) };
        let node = self.node_mut(node);
        (node.value, node.value_span) = (value, token.span());
        Ok(())
    }

    pub fn link(
        &mut self,
        parent: Handle,
        side: Side,
        child: Option<Handle>,
        span: Range<usize>,
    ) -> Result<(), ParseError> {
        if let Some(old) = std::mem::replace(&mut self.node_mut(parent).children[side as usize], child) {
            self.set_aside(old);
        }
        let Some(child) = child.map(|child| self.node_mut(child)) else { return Ok(()) };
        match std::mem::replace(&mut child.standing, Standing::Linked(parent, span.clone())) {
            Standing::Linked(..) => Err(Fault::TwoParents(child.value).at(span)),
            _ => Ok(()),
        }
    }

    pub fn set_aside(&mut self, node: Handle) {
        self.node_mut(node).standing = Standing::Replaced;
    }

    /// What a path holds now.
    pub fn resolve(&self, path: &Path) -> Result<Option<Handle>, ParseError> {
        self.follow(path, path.fields.len())
    }

    pub fn owner_of_last_field(&self, path: &Path) -> Result<Handle, ParseError> {
        let fields = path.fields.len() - 1;
        self.follow(path, fields)?.ok_or_else(|| missing(path, fields))
    }

    /// Gives a variable a node. Returns the root that thereby lost its last name, if any.
    pub fn name(&mut self, variable: &'a str, value: Option<Handle>) -> Option<Handle> {
        if let Some(new) = value {
            self.node_mut(new).names += 1;
        }
        let old = self.variables.insert(variable, value).flatten()?;
        self.node_mut(old).names -= 1;
        Some(old).filter(|&old| self.node(old).names == 0 && self.node(old).standing == Standing::Loose)
    }

    pub fn forget(&mut self, variable: &str) {
        if let Some(old) = self.variables.remove(variable).flatten() {
            self.node_mut(old).names -= 1;
        }
    }

    /// The root above a node. On a cycle, some node of it.
    pub fn top(&self, node: Handle) -> Handle {
        let parent = |&node: &Handle| {
            if let Standing::Linked(parent, _) = self.node(node).standing { Some(parent) } else { None }
        };
        std::iter::successors(Some(node), parent).take(self.len()).last().unwrap_or(node)
    }

    /// No node has two parents, so whatever hangs from no unlinked node hangs from a cycle.
    pub fn refuse_cycles(&self) -> Result<(), ParseError> {
        let mut is_reached = vec![false; self.len()];
        let mut pending: Vec<_> = self.since(0).filter(|&node| self.link_span(node).is_none()).collect();
        while let Some(node) = pending.pop() {
            is_reached[node.0 as usize] = true;
            pending.extend(self.node(node).children.into_iter().flatten());
        }
        self.latest_link(self.since(0).filter(|node| !is_reached[node.0 as usize]))
            .map_or(Ok(()), |span| Err(Fault::Cycle.at(span)))
    }

    /// The tree that hangs from a node, and the graph's nodes that are in it.
    pub fn to_tree(&self, root: Handle, options: Options) -> (Result<Tree, ParseError>, Vec<Handle>) {
        let mut order = vec![root];
        let mut outline = Outline { values: Vec::new(), links: vec![Link::ROOT] };
        while let Some(node) = order.get(outline.values.len()).map(|&node| self.node(node)) {
            if node.children.contains(&Some(root)) {
                let span = self.latest_link(order.iter().copied()).unwrap_or(node.value_span.clone());
                return (Err(Fault::Cycle.at(span)), order);
            }
            for (side, child) in Side::BOTH.into_iter().zip(node.children) {
                order.extend(child);
                outline.links.extend(child.map(|_| Link::new(outline.values.len(), side)));
            }
            outline.values.push(node.value);
        }
        // The text's second use of the value, which need not be the tree's.
        let span_at = |position: usize| {
            let repeated = self.node(order[position]);
            let mut uses: Vec<_> = order
                .iter()
                .map(|&node| self.node(node))
                .filter(|node| node.value == repeated.value)
                .collect();
            uses.sort_by_key(|node| node.value_span.start);
            uses.get(1).unwrap_or(&repeated).value_span.clone()
        };
        (options.build(outline, span_at), order)
    }

    fn link_span(&self, child: Handle) -> Option<Range<usize>> {
        if let Standing::Linked(_, span) = &self.node(child).standing { Some(span.clone()) } else { None }
    }

    fn latest_link(&self, children: impl Iterator<Item = Handle>) -> Option<Range<usize>> {
        children.filter_map(|child| self.link_span(child)).max_by_key(|span| span.start)
    }

    /// Where the last thing about a node was written.
    pub fn last_word_on(&self, node: Handle) -> usize {
        self.link_span(node).map_or(0, |span| span.start).max(self.node(node).value_span.start)
    }

    fn node_mut(&mut self, handle: Handle) -> &mut Node<'a> {
        &mut self.nodes[handle.0 as usize]
    }

    fn follow(&self, path: &Path, fields: usize) -> Result<Option<Handle>, ParseError> {
        let mut node = self.held_by(path.variable);
        for (index, &(field, _)) in path.fields[..fields].iter().enumerate() {
            let (Some(owner), Field::Child(side)) = (node, field) else { return Err(missing(path, index)) };
            node = self.node(owner).children[side as usize];
        }
        Ok(node)
    }
}

fn missing(path: &Path, fields: usize) -> ParseError {
    let (span, text) = path.prefix(fields);
    Fault::MissingNode(excerpt(text)).at(span)
}
