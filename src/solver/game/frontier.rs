//! The nodes that one player can take, in a list whose every change can be undone exactly.
//!
//! Keep its order as it is: the opponent takes the last option, and stored links replay its choices.

use crate::tree::NodeId;

#[derive(Clone, Debug, Default)]
pub(super) struct Frontier(Vec<NodeId>);

impl Frontier {
    pub fn as_slice(&self) -> &[NodeId] {
        &self.0
    }

    pub fn push(&mut self, node: NodeId) {
        self.0.push(node);
    }

    /// Takes out the node at a place, and puts the last one there.
    #[inline]
    pub fn take(&mut self, place: usize) -> NodeId {
        self.0.swap_remove(place)
    }

    /// Undoes [`Self::take`], and the `pushed` pushes after it.
    #[inline]
    pub fn put_back(&mut self, place: usize, node: NodeId, pushed: usize) {
        let last = self.0.len() - pushed;
        self.0.truncate(last);
        self.0.push(node);
        self.0.swap(place, last);
    }
}
