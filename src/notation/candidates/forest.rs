//! Which of the code's nodes are the roots of test cases, and which are unlinked by mistake.

use std::ops::Range;

use super::graph::{Graph, Node, Parent, latest};
use super::term::NodeIndex;
use crate::notation::candidate::{Candidate, Candidates, Content, Role};
use crate::notation::error::Fault;
use crate::notation::options::Options;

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
        match previous.filter(|&(other, _)| !(nodes[other].is_declared && node.is_declared)) {
            Some((_, index))
                if is_confirmed(index)
                    && node.is_leaf()
                    && node.candidate.is_none()
                    && node.error.is_none() => {}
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
    let is_node = |node: &Node| {
        !node.is_doubtful
            || !node.is_leaf()
            || first_parent.is_some_and(|parent| parent.constructor == node.constructor)
    };
    let is_dummy = |node: &Node| {
        let is_early = first_parent.is_none_or(|parent| parent.value_span.start > node.value_span.start);
        node.is_dummy() && node.candidate.is_none() && (is_early || node.error.is_some())
    };
    let is_root = |node: &Node| node.parent == Parent::None && is_node(node);
    let has_tree = nodes.iter().any(|node| is_root(node) && !is_dummy(node));
    (0..nodes.len())
        .filter(|&index| is_root(&nodes[index]) && !(has_tree && is_dummy(&nodes[index])))
        .collect()
}

/// No node has two parents, so a node that no unlinked node reaches hangs from a cycle. Returns the latest such link.
fn cycle(nodes: &[Node]) -> Option<Range<usize>> {
    let mut unreached: Vec<_> = nodes.iter().map(Node::link).collect();
    let mut pending: Vec<_> = (0..nodes.len()).filter(|&node| unreached[node].is_none()).collect();
    while let Some(node) = pending.pop() {
        pending.extend(
            nodes[node].children.into_iter().flatten().filter(|&child| unreached[child].take().is_some()),
        );
    }
    latest(unreached.into_iter().flatten())
}
