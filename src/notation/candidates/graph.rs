//! The nodes of pasted code, which may or may not add up to trees.

use std::mem::replace;
use std::ops::Range;

use super::scope::{Field, NodeIndex, Term, TreeRef, Value};
use crate::notation::candidate::{Candidate, Candidates, Content, Role, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::notation::options::Options;
use crate::notation::token::Kind;
use crate::tree::{Link, MAX_NODES, Outline, Side};

/// One field of one node.
pub(super) type Slot = (NodeIndex, Field);

#[derive(Clone, Default, PartialEq)]
pub(super) enum Parent {
    #[default]
    None,
    /// It has one, since the link written at this span.
    Linked(Range<usize>),
    /// The node was a child until another took its place, or is no part of any tree.
    Discarded,
}

#[derive(Default)]
pub(super) struct Node<'a> {
    pub value: i32,
    pub value_span: Range<usize>,
    pub parent: Parent,
    pub children: [Option<NodeIndex>; 2],
    pub constructor: &'a str,
    /// The first variable that held it.
    pub variable: Option<&'a str>,
    /// Its constructor could be any other type's, as `T(1)` could.
    pub is_doubtful: bool,
    /// Its constructor is never closed, so its fields were not read.
    pub is_unclosed: bool,
    /// The text treats it as a tree of its own: it is named `root2`, say, or passed on with an x.
    pub is_declared: bool,
    /// Any tree that holds it is refused with this.
    pub error: Option<ParseError>,
    /// The first candidate that was made of it.
    pub candidate: Option<usize>,
}

impl Node<'_> {
    pub fn is_leaf(&self) -> bool {
        self.children == [None; 2]
    }

    pub fn link(&self) -> Option<&Range<usize>> {
        if let Parent::Linked(span) = &self.parent { Some(span) } else { None }
    }

    pub fn is_dummy(&self) -> bool {
        self.is_leaf() && is_filler(self.value) && !self.is_unclosed
    }

    /// Whether it is more than a dummy such as `Node(0)`, or a value of another type.
    pub fn is_real(&self) -> bool {
        !self.is_leaf() || (!self.is_dummy() && !self.is_doubtful)
    }
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The span of each statement that made or linked nodes, in order.
    statements: Vec<Range<usize>>,
    /// The last snapshot, until the graph changes.
    cached: Option<(NodeIndex, Candidate)>,
    /// How many more nodes snapshots may visit. It keeps time linear when a tree is changed and passed on by turns.
    pub budget: usize,
}

impl<'a> Graph<'a> {
    pub fn add(&mut self, node: Node<'a>) -> Option<NodeIndex> {
        if self.nodes.len() == MAX_NODES {
            self.refuse(0, Fault::TooManyNodes.at(node.value_span));
            return None;
        }
        self.nodes.push(node);
        Some(self.nodes.len() - 1)
    }

    pub fn child(&self, node: NodeIndex, side: Side) -> Value<'a> {
        self.nodes[node].children[side as usize].map_or(Value::Gap, |child| Value::Tree(TreeRef::Node(child)))
    }

    pub fn refuse(&mut self, node: NodeIndex, error: ParseError) {
        self.nodes[node].error.get_or_insert(error);
        self.cached = None;
    }

    pub fn discard(&mut self, node: NodeIndex) {
        self.nodes[node].parent = Parent::Discarded;
    }

    pub fn unlink(&mut self, (node, field): Slot) {
        if let Field::Child(side) = field
            && let Some(child) = self.nodes[node].children[side as usize].take()
        {
            self.discard(child);
        }
    }

    /// Notes a statement about this node, in place of the constructors in it.
    pub fn note_statement(&mut self, node: NodeIndex, span: Range<usize>) {
        if self.nodes[node].error.is_none() {
            while self.statements.pop_if(|inner| inner.start >= span.start).is_some() {}
            self.statements.push(span);
        }
        self.cached = None;
    }

    /// Whether one of the latest statements about nodes ends at this offset.
    pub fn ends_statement(&self, offset: usize) -> bool {
        self.statements.iter().rev().take(2).any(|statement| statement.end == offset)
    }

    pub fn is_root_named(&self, node: NodeIndex, variable: &str) -> bool {
        self.nodes[node].parent == Parent::None && self.nodes[node].variable == Some(variable)
    }

    /// Sets a field, which the text names at `span`.
    pub fn set(&mut self, (node, field): Slot, term: &Term, span: Range<usize>) -> Result<(), ParseError> {
        match (field, term.first.kind, term.value.node()) {
            (Field::Value, Kind::Int(value), _) if term.value == Value::Number(value) => {
                self.nodes[node].value = value;
                self.nodes[node].value_span = term.span();
            }
            (Field::Value, ..) => return Err(term.first.error(Fault::NotAValue)),
            (Field::Child(side), _, Some(child)) => {
                let earlier = replace(&mut self.nodes[child].parent, Parent::Linked(span.clone()));
                if let Parent::Linked(_) = earlier {
                    return Err(Fault::TwoParents(self.nodes[child].value).at(span));
                }
                self.nodes[node].children[side as usize] = Some(child);
            }
            _ if term.value == Value::Gap => {}
            _ => return Err(term.first.error(Fault::NotANode)),
        }
        Ok(())
    }

    /// The tree under a node as it is now, unless the budget is spent.
    pub fn snapshot(&mut self, root: NodeIndex, options: Options) -> Option<Candidate> {
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != root) {
            self.budget = self.budget.checked_sub(1)?;
            let (candidate, visited) = self.candidate(root, options);
            self.budget = self.budget.saturating_sub(visited);
            self.cached = Some((root, candidate));
        }
        self.cached.clone().map(|(_, candidate)| candidate)
    }

    /// The tree under a node, and how many nodes were visited for it.
    pub fn candidate(&self, root: NodeIndex, options: Options) -> (Candidate, usize) {
        let mut nodes = vec![&self.nodes[root]];
        let mut outline = Outline { values: Vec::new(), links: vec![Link::ROOT] };
        while let Some(&node) = nodes.get(outline.values.len()) {
            for (side, child) in Side::BOTH.into_iter().zip(node.children) {
                // No node has two parents, so any cycle goes through the root.
                let Some(child) = child.filter(|&child| child != root) else { continue };
                nodes.push(&self.nodes[child]);
                outline.links.push(Link::new(outline.values.len(), side));
            }
            outline.values.push(node.value);
        }
        let error = nodes.iter().filter_map(|node| node.error.as_ref()).min_by_key(|error| error.span.start);
        let tree = if let Some(error) = error {
            Err(error.clone())
        } else if nodes.iter().any(|node| node.children.contains(&Some(root))) {
            Err(Fault::Cycle.at(latest(nodes.iter().filter_map(|node| node.link())).unwrap_or_default()))
        } else {
            // A repeated value is reported at its last use in the text, which need not be its last in the tree.
            options.build(outline, |position| {
                let uses = nodes.iter().filter(|node| node.value == nodes[position].value);
                latest(uses.map(|node| &node.value_span)).unwrap_or_default()
            })
        };
        let (content, role) = match nodes[0] {
            top if !top.is_leaf() || (error.is_some() && top.is_real()) => {
                (Content::TreeLike, Role::Declared)
            }
            top if !top.is_declared => (Content::Trivial, Role::Unknown),
            top if top.value == 1 => (Content::Plausible, Role::Declared),
            _ => (Content::Trivial, Role::Declared),
        };
        (Candidate::new(tree, self.span(&nodes, error), content, role), nodes.len())
    }

    /// From the statement that made the first of these nodes to the one that linked the last, or to their error.
    fn span(&self, nodes: &[&Node], error: Option<&ParseError>) -> Range<usize> {
        let spans = nodes.iter().flat_map(|node| node.link().into_iter().chain([&node.value_span]));
        let (first, last) =
            spans.fold((usize::MAX, 0), |(min, max), it| (min.min(it.start), max.max(it.start)));
        let statement_at = |offset| {
            let index = self.statements.partition_point(|statement| statement.end <= offset);
            self.statements.get(index).or(self.statements.last()).unwrap_or(&nodes[0].value_span).clone()
        };
        match error {
            Some(ParseError { fault: Fault::Call(_), span }) => span.clone(),
            Some(ParseError { span, .. }) => first.min(span.start)..last.max(span.end),
            None => statement_at(first).start..statement_at(last).end,
        }
    }
}

pub(super) fn latest<'a>(spans: impl Iterator<Item = &'a Range<usize>>) -> Option<Range<usize>> {
    spans.max_by_key(|span| span.start).cloned()
}

/// Makes candidates of the trees that were never passed on. Two roots are an error unless each is declared a
/// tree, or a matching n shows that no node is missing.
pub(super) fn finish(graph: Graph, options: Options, found: &mut Candidates) {
    let nodes = &graph.nodes;
    if let Some(link) = cycle(nodes) {
        found.add(Candidate::broken(Fault::Cycle.at(link)));
    }
    let are_real = nodes.iter().any(Node::is_real);
    let mut previous: Option<(NodeIndex, usize)> = None;
    for root in roots(nodes) {
        let node = &nodes[root];
        let is_confirmed = |index: usize| found.all[index].is_confirmed();
        let is_stray_leaf = node.is_leaf() && node.candidate.is_none() && node.error.is_none();
        match previous.filter(|&(other, _)| !(nodes[other].is_declared && node.is_declared)) {
            Some((_, index)) if is_confirmed(index) && is_stray_leaf => {}
            Some((other, index)) if !is_confirmed(index) && !node.candidate.is_some_and(is_confirmed) => {
                let several = Fault::SeveralRoots(nodes[other].value, node.value).at(node.value_span.clone());
                let error = graph.candidate(root, options).0.tree.err().unwrap_or(several);
                for index in node.candidate.into_iter().chain([index]) {
                    let candidate = &mut found.all[index];
                    candidate.refuse(error.clone());
                    if are_real {
                        candidate.content = Content::TreeLike;
                        candidate.role = Role::Declared;
                    }
                }
            }
            _ => {
                let index = node.candidate.or_else(|| found.add(graph.candidate(root, options).0));
                previous = index.map(|index| (root, index));
            }
        }
    }
}

/// The nodes without a parent, but for dummies such as `Node(0)` and values of other types such as `Pair(1)`.
fn roots(nodes: &[Node]) -> Vec<NodeIndex> {
    let first_parent = nodes.iter().find(|node| !node.is_leaf());
    let is_alike = |node: &Node| first_parent.is_some_and(|parent| parent.constructor == node.constructor);
    let is_node = |node: &Node| !node.is_doubtful || !node.is_leaf() || is_alike(node);
    let is_dummy = |node: &Node| {
        let is_early = first_parent.is_none_or(|parent| parent.value_span.start > node.value_span.start);
        node.is_dummy() && node.candidate.is_none() && (is_early || node.error.is_some())
    };
    let is_root = |node: &Node| node.parent == Parent::None && is_node(node);
    let has_tree = nodes.iter().any(|node| is_root(node) && !is_dummy(node));
    (0..nodes.len()).filter(|&at| is_root(&nodes[at]) && !(has_tree && is_dummy(&nodes[at]))).collect()
}

/// No node has two parents, so a node that no unlinked node reaches hangs from a cycle. Returns the latest such link.
fn cycle(nodes: &[Node]) -> Option<Range<usize>> {
    let mut unreached: Vec<_> = nodes.iter().map(Node::link).collect();
    let mut pending: Vec<_> = (0..nodes.len()).filter(|&node| unreached[node].is_none()).collect();
    while let Some(node) = pending.pop() {
        let children = nodes[node].children.into_iter().flatten();
        pending.extend(children.filter(|&child| unreached[child].take().is_some()));
    }
    latest(unreached.into_iter().flatten())
}
