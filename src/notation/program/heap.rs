//! The nodes and lists that a program makes, and what is no longer known about them.

use std::ops::{Index, IndexMut, Range};

use super::value::{Cause, ObjectId};
use crate::tree::Side;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Node(i32),
    /// The list with this index among the candidates.
    List(usize),
    /// The tree that a builder made of that list. Its nodes are not followed one by one.
    Built(usize),
}

pub(super) struct Object {
    pub shape: Shape,
    /// The code that made it and gave it its children.
    pub span: Range<usize>,
    /// Where a node's value is written.
    value_at: Range<u32>,
    /// Each child, with the place that linked it.
    pub children: [Option<(u32, Range<u32>)>; 2],
    pub parents: u32,
    pub was_linked: bool,
    /// Code that is not followed could reach it. It is still the tree that was written, but what the solver
    /// receives is unknown.
    pub escaped: Option<Cause>,
    /// The text shows a change to it that is not followed, or a mistake in it.
    pub broken: Option<Cause>,
    /// A variable has held it.
    pub is_named: bool,
    /// The text treats it as a tree of its own: it is called `root2`, say, or handed to a function.
    pub is_declared: bool,
    /// Where a list's items first went to something other than a builder.
    pub used: Option<Cause>,
    /// It is the tree of a test case that was already noted.
    pub is_taken: bool,
    /// The last walk that reached it.
    walk: u32,
}

impl Object {
    pub fn is_node(&self) -> bool {
        matches!(self.shape, Shape::Node(_))
    }

    pub fn value(&self) -> i32 {
        if let Shape::Node(value) = self.shape { value } else { 0 }
    }

    pub fn value_span(&self) -> Range<usize> {
        self.value_at.start as usize..self.value_at.end as usize
    }

    pub fn is_leaf(&self) -> bool {
        self.children == [None, None]
    }

    pub fn child(&self, side: Side) -> Option<ObjectId> {
        self.children[side as usize].as_ref().map(|(child, _)| *child as usize)
    }
}

#[derive(Default)]
pub(super) struct Heap {
    objects: Vec<Object>,
    /// Every tree before this one has escaped.
    escaped_before: ObjectId,
    walks: u32,
}

impl Heap {
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn add(&mut self, shape: Shape, span: Range<usize>) -> ObjectId {
        self.objects.push(Object {
            shape,
            span,
            value_at: 0..0,
            children: [None, None],
            parents: 0,
            was_linked: false,
            escaped: None,
            broken: None,
            is_named: false,
            is_declared: false,
            used: None,
            is_taken: false,
            walk: 0,
        });
        self.objects.len() - 1
    }

    pub fn set_value(&mut self, node: ObjectId, value: i32, at: Range<usize>) {
        self[node].shape = Shape::Node(value);
        self[node].value_at = at.start as u32..at.end as u32;
    }

    pub fn start_walk(&mut self) {
        self.walks += 1;
    }

    /// Returns false if the current walk has been here.
    pub fn visit(&mut self, node: ObjectId) -> bool {
        let walk = self.walks;
        std::mem::replace(&mut self[node].walk, walk) != walk
    }

    /// Sets or clears a child, at this place in the text.
    pub fn link(&mut self, parent: ObjectId, side: Side, child: Option<ObjectId>, at: Range<usize>) {
        if let Some(old) = self[parent].child(side) {
            self[old].parents -= 1;
        }
        self[parent].children[side as usize] =
            child.map(|child| (child as u32, at.start as u32..at.end as u32));
        let Some(child) = child else { return };
        self[child].parents += 1;
        self[child].was_linked = true;
        if let Some(cause) = self[parent].escaped {
            self.escape(child, cause);
        }
    }

    /// Lets an object escape, with all the nodes below it.
    pub fn escape(&mut self, object: ObjectId, cause: Cause) {
        let mut pending = vec![object];
        while let Some(object) = pending.pop() {
            if self[object].escaped.is_none() {
                self[object].escaped = Some(cause);
                pending.extend(Side::BOTH.into_iter().filter_map(|side| self[object].child(side)));
            }
        }
    }

    /// For a write to some node, which one is not known.
    pub fn escape_trees(&mut self, cause: Cause) {
        for object in &mut self.objects[self.escaped_before..] {
            if !matches!(object.shape, Shape::List(_)) {
                object.escaped.get_or_insert(cause);
            }
        }
        self.escaped_before = self.objects.len();
    }

    pub fn use_items(&mut self, list: ObjectId, cause: Cause) {
        self[list].used.get_or_insert(cause);
    }

    pub fn damage(&mut self, object: ObjectId, cause: Cause) {
        self[object].broken.get_or_insert(cause);
        self.escape(object, cause);
    }
}

impl Index<ObjectId> for Heap {
    type Output = Object;

    fn index(&self, object: ObjectId) -> &Object {
        &self.objects[object]
    }
}

impl IndexMut<ObjectId> for Heap {
    fn index_mut(&mut self, object: ObjectId) -> &mut Object {
        &mut self.objects[object]
    }
}
