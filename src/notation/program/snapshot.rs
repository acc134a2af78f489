//! Makes candidates of what is in the heap.

use std::iter::successors;
use std::ops::Range;

use super::heap::{Object, Shape};
use super::interpreter::Interpreter;
use super::value::ObjectId;
use crate::notation::candidate::{Candidate, Content, MOST_KEPT, Role, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::tree::{Link, Outline, Side, Tree};

/// A node in a tree costs as many steps as this, since the tree stays in memory.
const STEPS_A_NODE: usize = 6;

impl Interpreter<'_> {
    /// An object's tree as it is now. If `is_strict`, one that has escaped is refused.
    pub fn snapshot(&mut self, root: ObjectId, is_strict: bool) -> Candidate {
        let doubt = |object: &Object| object.broken.or(if is_strict { object.escaped } else { None });
        if let Shape::List(index) | Shape::Built(index) = self.heap[root].shape {
            let mut list = self.lists.candidates.all[index].clone();
            if let Some(cause) = doubt(&self.heap[root]) {
                list.refuse(cause.error(self.text));
            }
            return Candidate { role: Role::Declared, ..list };
        }
        let (nodes, outline) = self.walk(root);
        self.spend(STEPS_A_NODE * nodes.len());
        let mut span = self.heap[root].span.clone();
        for &node in &nodes {
            span = span.start.min(self.heap[node].span.start)..span.end.max(self.heap[node].span.end);
        }
        let cause =
            nodes.iter().filter_map(|&node| doubt(&self.heap[node])).min_by_key(|cause| cause.span().start);
        let tree = match cause {
            Some(cause) => Err(cause.error(self.text)),
            None => outline.and_then(|outline| self.tree_of(&nodes, outline)),
        };
        let top = &self.heap[root];
        let (content, role) = match top.shape {
            _ if !top.is_leaf() || tree.is_err() => (Content::TreeLike, Role::Declared),
            _ if !top.is_declared => (Content::Trivial, Role::Unknown),
            Shape::Node(1) => (Content::Plausible, Role::Declared),
            _ => (Content::Trivial, Role::Declared),
        };
        Candidate { is_code: true, ..Candidate::new(tree, span, content, role) }
    }

    /// The nodes under a root in level order, and their outline unless one of them is reached twice.
    fn walk(&mut self, root: ObjectId) -> (Vec<ObjectId>, Result<Outline, ParseError>) {
        let mut nodes = vec![root];
        let mut outline = Outline { values: Vec::new(), links: vec![Link::ROOT] };
        // For each node its parent's position, and where it was linked.
        let mut links = vec![(0, 0..0)];
        self.heap.start_walk();
        self.heap.visit(root);
        while let Some(&node) = nodes.get(outline.values.len()) {
            let position = outline.values.len();
            outline.values.push(self.heap[node].value());
            for side in Side::BOTH {
                let Some((child, at)) = self.heap[node].children[side as usize].clone() else { continue };
                let child = child as usize;
                if !self.heap.visit(child) {
                    let first = nodes.iter().position(|&other| other == child).unwrap_or(0);
                    let mut lineage =
                        successors(Some(position), |&at| Some(links[at].0).filter(|&parent| parent < at));
                    let is_cycle = lineage.any(|ancestor| ancestor == first);
                    let fault =
                        if is_cycle { Fault::Cycle } else { Fault::TwoParents(self.heap[child].value()) };
                    let other: &Range<u32> = &links[first].1;
                    let latest = if other.start > at.start { other } else { &at };
                    return (nodes, Err(fault.at(latest.start as usize..latest.end as usize)));
                }
                nodes.push(child);
                links.push((position, at));
                outline.links.push(Link::new(position, side));
            }
        }
        (nodes, Ok(outline))
    }

    fn tree_of(&self, nodes: &[ObjectId], outline: Outline) -> Result<Tree, ParseError> {
        // A repeated value is reported at its last use in the text, which need not be its last in the tree.
        self.options.build(
            outline,
            Box::new(|position| {
                let value = self.heap[nodes[position]].value();
                let uses = nodes.iter().map(|&node| &self.heap[node]).filter(|node| node.value() == value);
                uses.map(Object::value_span).max_by_key(|span| span.start).unwrap_or_default()
            }),
        )
    }

    /// States the trees among these objects as they were written, and tells each list what became of it.
    pub fn collect(&mut self, objects: Range<ObjectId>) {
        // The solver's tree came from somewhere else, so a tree in a variable is not known to be the one.
        let untraced = self.found.untraced.take();
        let mut roots = Vec::new();
        let mut first_node = None;
        for id in objects {
            if let Some(cause) = untraced
                && self.heap[id].is_named
            {
                self.heap.damage(id, cause);
            }
            let object = &self.heap[id];
            match object.shape {
                Shape::List(index) | Shape::Built(index) => self.judge_list(id, index),
                Shape::Node(value) if object.is_leaf() && is_filler(value) && object.broken.is_none() => {}
                Shape::Node(_) if object.parents == 0 && (!object.was_linked || object.is_declared) => {
                    roots.push(id)
                }
                Shape::Node(_) if object.parents > 0 && !object.is_leaf() => {
                    first_node = first_node.or(Some(id))
                }
                Shape::Node(_) => {}
            }
        }
        // Every node has a parent, so there may be a cycle.
        if let Some(node) = first_node
            && roots.is_empty()
        {
            let tree = self.snapshot(node, false);
            if tree.tree.is_err() {
                self.state(tree);
            }
        }
        roots.retain(|&root| !self.heap[root].is_taken);
        self.state_roots(&roots[..roots.len().min(MOST_KEPT)]);
    }

    /// Several roots are an error unless the text treats each as a tree of its own: a link may be missing.
    fn state_roots(&mut self, roots: &[ObjectId]) {
        let mut error = None;
        if let [first, second, ..] = *roots
            && let Some(&stray) = roots.iter().rfind(|&&root| !self.heap[root].is_declared)
        {
            let other = if stray == first { second } else { stray };
            let several = Fault::SeveralRoots(self.heap[first].value(), self.heap[other].value());
            let cause = roots.iter().find_map(|&root| self.heap[root].broken);
            error =
                Some(cause.map_or(several.at(self.heap[other].value_span()), |cause| cause.error(self.text)));
        }
        for &root in roots {
            if self.steps == 0 {
                return;
            }
            let mut tree = self.snapshot(root, false);
            if let Some(error) = &error {
                tree.refuse(error.clone());
                tree.content = Content::TreeLike;
                tree.role = Role::Declared;
            }
            self.state(tree);
        }
    }

    fn judge_list(&mut self, id: ObjectId, index: usize) {
        let object = &self.heap[id];
        let list = &mut self.lists.candidates.all[index];
        list.is_taken |= object.is_taken;
        if let Some(cause) = object.broken {
            list.refuse(cause.error(self.text));
        }
        if let Shape::Built(_) = object.shape {
            list.role = Role::Declared;
            if list.size() != Some(1) {
                list.content = list.content.max(Content::Plausible);
            }
        } else if let Some(cause) = object.used
            && !object.is_declared
            && list.role == Role::Unknown
        {
            list.refuse(cause.error(self.text));
            list.role = Role::Unrelated;
        }
    }
}
