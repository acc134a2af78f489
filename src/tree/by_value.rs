//! Orders nodes by value. One table then finds a value, spots a repeated one and lists nodes in order.

use super::{NodeId, Tree};

/// Sorts the indexes of `values` by value, or gives the first index whose value occurred before it.
pub(super) fn sorted(values: &[i32]) -> Result<Box<[NodeId]>, usize> {
    if values.is_sorted_by(|earlier, later| earlier < later) {
        return Ok((0..values.len() as u32).map(NodeId).collect());
    }
    let keys = sorted_keys(values.iter().copied().zip(0..));
    let repeats = keys.windows(2).filter(|two| two[0] >> 32 == two[1] >> 32).map(|two| two[1] as u32);
    match repeats.min() {
        Some(first) => Err(first as usize),
        None => Ok(keys.iter().map(|&key| NodeId(key as u32)).collect()),
    }
}

/// A key has the value in its high half and the index in its low half, so one comparison orders by both.
fn sorted_keys(pairs: impl Iterator<Item = (i32, u32)>) -> Vec<i64> {
    let mut keys = Vec::from_iter(pairs.map(|(value, index)| i64::from(value) << 32 | i64::from(index)));
    keys.sort_unstable();
    keys
}

impl Tree {
    /// These nodes, by ascending value.
    pub(crate) fn sorted(&self, nodes: &[NodeId]) -> impl Iterator<Item = NodeId> + use<> {
        let keys = sorted_keys(nodes.iter().map(|&node| (self.value(node), node.0)));
        keys.into_iter().map(|key| NodeId(key as u32))
    }
}
