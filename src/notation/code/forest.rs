//! Which of the code's nodes are the roots of test cases, and which are loose by mistake.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::graph::{Graph, Handle, Standing};
use crate::notation::arguments::Arguments;
use crate::notation::candidate::{Candidate, Content, Place, Role, Shelf, is_filler};
use crate::notation::error::{Fault, ParseError};
use crate::notation::options::Options;

#[derive(Default)]
pub(super) struct Forest<'a> {
    pub graph: Graph<'a>,
    /// Where each statement that was read stands, in order.
    pub statements: Vec<Range<Place>>,
    /// Nodes that the text treats as a tree of their own: named `root2`, say, or standing alone.
    pub claimed: HashSet<Handle>,
    /// Roots whose variable went on to the next test case.
    pub finished: HashSet<Handle>,
    /// Nodes made by a constructor that could be any other type's.
    pub doubtful: HashSet<Handle>,
    /// Nodes that were passed on with an n and an x, each with its first candidate if that was kept.
    used: HashMap<Handle, Option<usize>>,
    /// How many nodes there were at the last such use.
    pub used_up_to: usize,
}

impl Forest<'_> {
    /// The tree under a node as it is now, and how many nodes were walked for it.
    fn candidate(&self, root: Handle, options: Options) -> (Candidate, usize) {
        let (tree, nodes) = self.graph.to_tree(root, options);
        let statement_at = |offset: usize| {
            let index = self.statements.partition_point(|statement| statement.end.offset <= offset);
            // A statement that failed is not among them, though it may have linked a node.
            self.statements.get(index).or(self.statements.last()).cloned().unwrap_or_default()
        };
        let first = nodes.iter().map(|&node| self.graph.node(node).value_span.start).min();
        let last = nodes.iter().map(|&node| self.graph.last_word_on(node)).max();
        let places = statement_at(first.unwrap_or(0)).start..statement_at(last.unwrap_or(0)).end;
        let (content, role) = match nodes.len() {
            2.. => (Content::Telling, Role::Declared),
            _ if !self.claimed.contains(&root) => (Content::Slight, Role::Unknown),
            _ if self.graph.node(root).value == 1 => (Content::Plausible, Role::Declared),
            _ => (Content::Slight, Role::Declared),
        };
        (Candidate::new(tree, places, content, role), nodes.len())
    }

    /// The tree under a node, with the n and x that it is passed on with.
    pub fn case(
        &self,
        root: Handle,
        arguments: &Arguments,
        is_nested: bool,
        options: Options,
    ) -> (Candidate, usize) {
        let (mut candidate, walked) = self.candidate(root, options);
        match arguments.numbers(candidate.size(), is_nested) {
            Ok(numbers) => (candidate.numbers, candidate.role) = (numbers, Role::Declared),
            Err(error) => candidate.refuse(error),
        }
        (candidate, walked)
    }

    pub fn mark_used(&mut self, root: Handle, candidate: Option<usize>) {
        self.used.entry(root).or_insert(candidate);
        self.used_up_to = self.graph.len();
    }

    /// Whether a node made since the graph had this many is more than a dummy.
    pub fn has_real_node_since(&self, len: usize) -> bool {
        self.graph.since(len).any(|handle| {
            let node = self.graph.node(handle);
            !node.is_leaf() || (!is_filler(node.value) && !self.doubtful.contains(&handle))
        })
    }

    /// Keeps the trees that were complete before a mistake.
    pub fn salvage(&self, options: Options, shelf: &mut Shelf) {
        for root in self.roots().filter(|root| self.finished.contains(root) && !self.used.contains_key(root))
        {
            shelf.add(self.candidate(root, options).0);
        }
    }

    /// Makes candidates of the trees that were never passed on.
    pub fn harvest(&self, options: Options, shelf: &mut Shelf) -> Result<(), ParseError> {
        self.graph.refuse_cycles()?;
        let parent = self.graph.since(0).map(|node| self.graph.node(node)).find(|node| !node.is_leaf());
        let is_node = |root: &Handle| {
            !self.doubtful.contains(root)
                || parent.is_some_and(|parent| parent.maker == self.graph.node(*root).maker)
                || !self.graph.node(*root).is_leaf()
        };
        let is_dummy = |root: &Handle| {
            let node = self.graph.node(*root);
            node.is_leaf()
                && is_filler(node.value)
                && !self.used.contains_key(root)
                && parent.is_none_or(|parent| parent.value_span.start > node.value_span.start)
        };
        let (dummies, roots): (Vec<_>, Vec<_>) = self.roots().filter(is_node).partition(is_dummy);
        let roots = if roots.is_empty() { dummies } else { roots };

        let are_real = self.has_real_node_since(0);

        let is_whole = |root| self.claimed.contains(&root) || self.used.contains_key(&root);
        let mut previous: Option<(Handle, usize)> = None;
        for root in roots {
            let node = self.graph.node(root);
            let own = self.used.get(&root).copied();
            // An n that matches shows that no node is missing from that tree.
            let is_confirmed = |index: usize| shelf.candidates[index].is_confirmed();
            match previous.filter(|&(first, _)| !(is_whole(first) && is_whole(root))) {
                Some((_, index)) if is_confirmed(index) && node.is_leaf() && own.is_none() => {}
                Some((first, index)) if !is_confirmed(index) && !own.flatten().is_some_and(is_confirmed) => {
                    let fault = Fault::SeveralRoots(self.graph.node(first).value, node.value);
                    for index in own.flatten().into_iter().chain([index]) {
                        let candidate = &mut shelf.candidates[index];
                        candidate.refuse(fault.clone().at(node.value_span.clone()));
                        if are_real {
                            (candidate.content, candidate.role) = (Content::Telling, Role::Declared);
                        }
                    }
                }
                _ => {
                    let index = own.unwrap_or_else(|| shelf.add(self.candidate(root, options).0));
                    previous = index.map(|index| (root, index));
                }
            }
        }
        Ok(())
    }

    fn roots(&self) -> impl Iterator<Item = Handle> {
        self.graph.since(0).filter(|&node| self.graph.node(node).standing == Standing::Loose)
    }
}
