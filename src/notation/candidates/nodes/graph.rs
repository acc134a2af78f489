//! The nodes and variables of pasted code, which may or may not add up to trees.

use std::collections::HashMap;
use std::ops::Range;

use crate::notation::candidate::is_filler;
use crate::notation::candidates::path::{Field, Path};
use crate::notation::error::{Fault, ParseError, excerpt};
use crate::notation::options::Options;
use crate::notation::token::{Kind, Token};
use crate::tree::{Link, MAX_NODES, Outline, Side, Tree};

/// An index into `Graph::nodes`.
pub(super) type NodeIndex = usize;

#[derive(Clone, Default, PartialEq)]
pub(super) enum Parent {
    #[default]
    None,
    /// This node, since the link written at this span.
    Linked(NodeIndex, Range<usize>),
    /// The node was a child until another took its place, or is no part of any tree.
    Discarded,
}

#[derive(Default)]
pub(super) struct Node<'a> {
    pub value: i32,
    pub value_span: Range<usize>,
    pub parent: Parent,
    children: [Option<NodeIndex>; 2],
    pub constructor: &'a str,
    /// How many variables hold it.
    pub names: u32,
    /// Its constructor could be any other type's, as `T(1)` could.
    pub is_doubtful: bool,
    /// The text treats it as a tree of its own: it is named `root2`, say, or passed on with an x.
    pub is_declared: bool,
    /// Its variable went on to the next test case.
    pub is_finished: bool,
    /// The first candidate that was made of it.
    pub candidate: Option<usize>,
}

impl Node<'_> {
    pub fn is_leaf(&self) -> bool {
        self.children == [None; 2]
    }

    pub fn link_span(&self) -> Option<Range<usize>> {
        if let Parent::Linked(_, span) = &self.parent { Some(span.clone()) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
    pub variables: HashMap<&'a str, Option<NodeIndex>>,
}

impl<'a> Graph<'a> {
    pub fn knows(&self, path: &Path) -> bool {
        self.variables.contains_key(path.variable)
    }

    /// Whether a node from this index on is more than a dummy such as `Node(0)`.
    pub fn has_real_node(&self, from: NodeIndex) -> bool {
        self.nodes[from..].iter().any(|node| !node.is_leaf() || (!is_filler(node.value) && !node.is_doubtful))
    }

    pub fn add(&mut self, constructor: &'a str, open: Token) -> Result<NodeIndex, ParseError> {
        if self.nodes.len() == MAX_NODES {
            return Err(Fault::TooManyNodes.at(open.span()));
        }
        self.nodes.push(Node { value_span: open.span(), constructor, ..Node::default() });
        Ok(self.nodes.len() - 1)
    }

    pub fn set_value(&mut self, node: NodeIndex, token: Token) -> Result<(), ParseError> {
        let Kind::Int(value) = token.kind else { return Err(token.error(Fault::NotAValue)) };
        self.nodes[node].value = value;
        self.nodes[node].value_span = token.span();
        Ok(())
    }

    pub fn link(
        &mut self,
        parent: NodeIndex,
        side: Side,
        child: Option<NodeIndex>,
        span: Range<usize>,
    ) -> Result<(), ParseError> {
        if let Some(old) = std::mem::replace(&mut self.nodes[parent].children[side as usize], child) {
            self.nodes[old].parent = Parent::Discarded;
        }
        let Some(child) = child.map(|child| &mut self.nodes[child]) else { return Ok(()) };
        match std::mem::replace(&mut child.parent, Parent::Linked(parent, span.clone())) {
            Parent::Linked(..) => Err(Fault::TwoParents(child.value).at(span)),
            _ => Ok(()),
        }
    }

    /// Gives a variable a node. Returns the root that thereby lost its last name, if any.
    pub fn name(&mut self, variable: &'a str, value: Option<NodeIndex>) -> Option<NodeIndex> {
        if let Some(new) = value {
            self.nodes[new].names += 1;
        }
        let old = self.variables.insert(variable, value).flatten()?;
        self.nodes[old].names -= 1;
        Some(old).filter(|&old| self.nodes[old].names == 0 && self.nodes[old].parent == Parent::None)
    }

    pub fn forget(&mut self, variable: &str) {
        if let Some(old) = self.variables.remove(variable).flatten() {
            self.nodes[old].names -= 1;
        }
    }

    /// What a path holds after its first few fields.
    pub fn follow(&self, path: &Path, fields: usize) -> Result<Option<NodeIndex>, ParseError> {
        let mut node = self.variables.get(path.variable).copied().flatten();
        for (index, &(field, _)) in path.fields[..fields].iter().enumerate() {
            let (Some(owner), Field::Child(side)) = (node, field) else { return Err(missing(path, index)) };
            node = self.nodes[owner].children[side as usize];
        }
        Ok(node)
    }

    pub fn owner_of_last_field(&self, path: &Path) -> Result<NodeIndex, ParseError> {
        let fields = path.fields.len() - 1;
        self.follow(path, fields)?.ok_or_else(|| missing(path, fields))
    }

    /// The root above a node. On a cycle, some node of it.
    pub fn top(&self, node: NodeIndex) -> NodeIndex {
        let parent = |&node: &NodeIndex| {
            if let Parent::Linked(parent, _) = self.nodes[node].parent { Some(parent) } else { None }
        };
        std::iter::successors(Some(node), parent).take(self.nodes.len()).last().unwrap_or(node)
    }

    /// No node has two parents, so a node that no unlinked node reaches hangs from a cycle.
    pub fn refuse_cycles(&self) -> Result<(), ParseError> {
        let mut unreached: Vec<_> = self.nodes.iter().map(Node::link_span).collect();
        let mut pending: Vec<_> = (0..self.nodes.len()).filter(|&node| unreached[node].is_none()).collect();
        while let Some(node) = pending.pop() {
            unreached[node] = None;
            pending.extend(self.nodes[node].children.into_iter().flatten());
        }
        unreached
            .into_iter()
            .flatten()
            .max_by_key(|span| span.start)
            .map_or(Ok(()), |span| Err(Fault::Cycle.at(span)))
    }

    /// The tree that hangs from a node, and the graph's nodes that are in it.
    pub fn to_tree(&self, root: NodeIndex, options: Options) -> (Result<Tree, ParseError>, Vec<&Node<'a>>) {
        let mut order = vec![&self.nodes[root]];
        let mut outline = Outline { values: Vec::new(), links: vec![Link::ROOT] };
        while let Some(&node) = order.get(outline.values.len()) {
            if node.children.contains(&Some(root)) {
                let latest = order.iter().filter_map(|node| node.link_span()).max_by_key(|span| span.start);
                return (Err(Fault::Cycle.at(latest.unwrap_or_default())), order);
            }
            for (side, child) in Side::BOTH.into_iter().zip(node.children) {
                order.extend(child.map(|child| &self.nodes[child]));
                outline.links.extend(child.map(|_| Link::new(outline.values.len(), side)));
            }
            outline.values.push(node.value);
        }
        // A repeated value is reported at its last use in the text, which need not be its last in the tree.
        let span_at = |position: usize| {
            let uses = order.iter().filter(|node| node.value == order[position].value);
            uses.map(|node| node.value_span.clone()).max_by_key(|span| span.start).unwrap_or_default()
        };
        (options.build(outline, span_at), order)
    }
}

fn missing(path: &Path, fields: usize) -> ParseError {
    let span = path.prefix(fields);
    Fault::MissingNode(excerpt(&path.first.lexer().text()[span.clone()])).at(span)
}
