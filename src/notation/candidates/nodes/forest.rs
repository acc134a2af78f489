//! Which of the code's nodes are the roots of test cases, and which are unlinked by mistake.

use std::ops::Range;

use super::graph::{Graph, NodeIndex, Parent};
use crate::notation::candidate::{Candidate, Candidates, Content, Role, is_filler};
use crate::notation::error::Fault;
use crate::notation::options::Options;

#[derive(Default)]
pub(super) struct Forest<'a> {
    pub graph: Graph<'a>,
    /// The span of each statement that was read, in order.
    pub statements: Vec<Range<usize>>,
}

impl Forest<'_> {
    /// The tree under a node as it is now, and how many nodes were visited for it.
    pub fn candidate(&self, root: NodeIndex, options: Options) -> (Candidate, usize) {
        let (tree, nodes) = self.graph.to_tree(root, options);
        let statement_at = |offset: Option<usize>| {
            let index = self.statements.partition_point(|statement| Some(statement.end) <= offset);
            // A statement that failed is not among them, though it may have linked a node.
            self.statements.get(index).or(self.statements.last()).cloned().unwrap_or_default()
        };
        let first = nodes.iter().map(|node| node.value_span.start).min();
        let last = nodes
            .iter()
            .map(|node| node.link_span().unwrap_or_default().start.max(node.value_span.start))
            .max();
        let (content, role) = match nodes[..] {
            [node] if !node.is_declared => (Content::Trivial, Role::Unknown),
            [node] if node.value == 1 => (Content::Plausible, Role::Declared),
            [_] => (Content::Trivial, Role::Declared),
            _ => (Content::TreeLike, Role::Declared),
        };
        (Candidate::new(tree, statement_at(first).start..statement_at(last).end, content, role), nodes.len())
    }

    pub fn roots(&self) -> impl Iterator<Item = NodeIndex> {
        (0..self.graph.nodes.len()).filter(|&node| self.graph.nodes[node].parent == Parent::None)
    }

    /// The roots without dummies such as `Node(0)`, and without values of other types such as `Pair(1)`.
    fn tree_roots(&self) -> Vec<NodeIndex> {
        let nodes = &self.graph.nodes;
        let first_parent = nodes.iter().find(|node| !node.is_leaf());
        let is_node = |&root: &NodeIndex| {
            let node = &nodes[root];
            !node.is_doubtful
                || !node.is_leaf()
                || first_parent.is_some_and(|parent| parent.constructor == node.constructor)
        };
        let is_dummy = |&root: &NodeIndex| {
            let node = &nodes[root];
            let is_early = first_parent.is_none_or(|parent| parent.value_span.start > node.value_span.start);
            node.is_leaf() && is_filler(node.value) && node.candidate.is_none() && is_early
        };
        let has_tree = self.roots().any(|root| is_node(&root) && !is_dummy(&root));
        self.roots().filter(|root| is_node(root) && !(has_tree && is_dummy(root))).collect()
    }

    /// Makes candidates of the trees that were never passed on. Two roots are an error unless each is declared a
    /// tree, or a matching n shows that no node is missing.
    pub fn finish(&self, options: Options, found: &mut Candidates) {
        let nodes = &self.graph.nodes;
        let are_real = self.graph.has_real_node(0);
        let mut previous: Option<(NodeIndex, usize)> = None;
        for root in self.tree_roots() {
            let node = &nodes[root];
            let is_confirmed = |index: usize| found.all[index].is_confirmed();
            match previous.filter(|&(other, _)| !(nodes[other].is_declared && node.is_declared)) {
                Some((_, index)) if is_confirmed(index) && node.is_leaf() && node.candidate.is_none() => {}
                Some((other, index)) if !is_confirmed(index) && !node.candidate.is_some_and(is_confirmed) => {
                    for index in node.candidate.into_iter().chain([index]) {
                        let candidate = &mut found.all[index];
                        candidate.refuse(
                            Fault::SeveralRoots(nodes[other].value, node.value).at(node.value_span.clone()),
                        );
                        if are_real {
                            candidate.content = Content::TreeLike;
                            candidate.role = Role::Declared;
                        }
                    }
                }
                _ => {
                    let index = node.candidate.or_else(|| found.add(self.candidate(root, options).0));
                    previous = index.map(|index| (root, index));
                }
            }
        }
    }
}
