//! A statement that gives a node to a variable or to another node's field.

use super::constructor::{self, Operand};
use super::graph::Graph;
use super::head::{Head, unwrap};
use crate::notation::candidates::path::{Field, Path};
use crate::notation::error::{Fault, ParseError};
use crate::notation::groups::Cursor;
use crate::notation::token::{Bracket, Kind};
use crate::notation::words;

pub(super) struct Assignment<'a> {
    pub targets: Vec<Path<'a>>,
    /// One for `a.left = b = c`, and two for `a, b = c, d`.
    values_wanted: usize,
    pub value: Cursor<'a>,
    /// The value's constructor is certainly a node's, or only possibly.
    is_certain: bool,
    is_doubtful: bool,
    /// A target is a field of a known node.
    pub changes_node: bool,
    /// `nodes[1].left = nodes[2]` is part of a tree even if a loop made the nodes, and so none is known.
    pub links_elements: bool,
}

impl<'a> Assignment<'a> {
    /// The assignment that starts here, if it concerns nodes.
    pub fn find(first: Cursor<'a>, graph: &Graph) -> Option<Self> {
        const LONGEST_CHAIN: usize = 8;
        let mut targets = vec![Path::read(first)?];
        let may_be_tuple = first.previous().kind != Kind::Comma && !first.is_inside(Bracket::Round);
        while may_be_tuple && let Some(comma) = targets.last()?.last.then(Kind::Comma) {
            targets.push(Path::read(comma.next())?);
        }
        let values_wanted = targets.len();
        let mut value = equals_after(targets.last()?.last)?.next();
        while values_wanted == 1
            && targets.len() < LONGEST_CHAIN
            && let Some(target) = Path::read(value)
            && let Some(equals) = target.last.then(Kind::Equals)
        {
            targets.push(target);
            value = equals.next();
        }

        let inner = unwrap(value).0;
        let head = Head::read(inner);
        let is_certain = head.is_some_and(|head| head.is_certain());
        let is_doubtful =
            !is_certain && head.is_some_and(|head| head.is_possible() && takes_nodes(head, graph));
        let path = Path::read(inner).filter(|path| path.last.member().is_none());
        let is_known =
            path.as_ref().is_some_and(|path| graph.knows(path) && (path.is_whole() || path.names_child()));
        let changes_node = targets.iter().any(|target| is_field(target) && graph.knows(target));
        let clears_variable = inner.is_gap_word()
            && !inner.is(&["n"])
            && !graph.nodes.is_empty()
            && !targets.iter().any(is_field);
        let links_elements = graph.nodes.is_empty()
            && targets[0].names_child()
            && targets[0].is_element()
            && path.is_some_and(|path| path.is_element());
        (is_certain || is_doubtful || is_known || changes_node || clears_variable || links_elements)
            .then_some(Self {
                targets,
                values_wanted,
                value,
                is_certain,
                is_doubtful,
                changes_node,
                links_elements,
            })
    }

    /// Reads the values and assigns them. Returns a node of the tree that was changed.
    pub fn run(&self, graph: &mut Graph<'a>) -> Result<Operand<'a>, ParseError> {
        let first = &self.targets[0];
        // The `left=Node(2)` of a constructor that was not recognised.
        if self.is_certain && Field::is_child(*first.first) && first.first.is_inside(Bracket::Round) {
            return Err(Fault::Fragment.at(first.first.span()));
        }
        if let Some((Field::Value, _)) = first.fields.last().filter(|_| self.targets.len() == 1) {
            let owner = graph.owner_of_last_field(first)?;
            return graph.set_value(owner, *self.value).map(|()| (Some(owner), self.value));
        }

        let earlier = graph.nodes.len();
        let values = self.read_values(graph);
        graph.nodes[earlier..].iter_mut().for_each(|node| node.is_doubtful = self.is_doubtful);
        let values = values?;
        let last = values[values.len() - 1].1;
        constructor::refuse_leftover(last)?;

        // In `Node *a, *b = c` only the last name gets a value.
        let targets = &self.targets[self.values_wanted - values.len()..];
        // Every old child goes first, so that `a.left, a.right = a.right, a.left` gives none two parents.
        let mut links = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            let value = values[index.min(values.len() - 1)].0;
            match target.fields.last() {
                Some(&(Field::Child(side), _)) if is_field(target) => {
                    let owner = graph.owner_of_last_field(target)?;
                    graph.link(owner, side, None, target.span())?;
                    links.push((owner, side, value, target.prefix(target.fields.len())));
                }
                Some(_) => {}
                None => {
                    // A root's last variable that is given a new node starts the next test case.
                    let finished =
                        graph.name(target.variable, value).filter(|_| value.is_none_or(|new| new >= earlier));
                    if let Some(old) = finished {
                        graph.nodes[old].is_finished = true;
                        graph.nodes[old].is_declared = true;
                    }
                    if let Some(new) = value {
                        graph.nodes[new].is_declared |=
                            finished.is_some() || words::is_tree_name(&target.name);
                    }
                }
            }
        }
        for (owner, side, child, span) in links {
            graph.link(owner, side, child, span)?;
        }
        Ok((values[0].0, last))
    }

    fn read_values(&self, graph: &mut Graph<'a>) -> Result<Vec<Operand<'a>>, ParseError> {
        let mut values = vec![constructor::read(self.value, None, graph)?];
        while values.len() < self.values_wanted
            && let Some(comma) = values[values.len() - 1].1.then(Kind::Comma)
        {
            values.push(constructor::read(comma.next(), None, graph)?);
        }
        Ok(values)
    }
}

/// Whether a path is a node's field, and not the `self.left` in the definition of a class.
fn is_field(path: &Path) -> bool {
    !path.is_whole() && !matches!(path.variable, "self" | "this")
}

/// The equals sign after a target, which may have a type, as in `root: TreeNode | null =`.
fn equals_after(target: Cursor<'_>) -> Option<Cursor<'_>> {
    const LONGEST_TYPE: usize = 7;
    let Some(colon) = target.then(Kind::Colon) else { return target.then(Kind::Equals) };
    let is_in_type = |token: &Cursor| {
        !token.opens_line && matches!(token.kind, Kind::Word | Kind::Other | Kind::Open(Bracket::Square))
    };
    let after_type = colon.next().siblings(LONGEST_TYPE).find(|token| !is_in_type(token));
    after_type.filter(|token| token.kind == Kind::Equals && colon.next().is_capitalized())
}

/// Tells `T(1)` and `T(1, child)` from `Max(1, size)`.
fn takes_nodes(head: Head, graph: &Graph) -> bool {
    let Some(second) = head.open.next().then(Kind::Comma).map(|comma| comma.next()) else { return true };
    (Field::named(*second).is_some() && second.next().is_sign())
        || Head::read(second).is_some_and(|head| head.is_possible())
        || Path::read(second).is_some_and(|path| graph.knows(&path) || path.name.is_gap_word())
}
