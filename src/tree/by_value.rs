//! Orders nodes by value. One table then finds a value, spots a repeated one and lists nodes in order.

use super::NodeId;

/// Sorts the indexes of `values` by value, or gives the first index whose value occurred before it.
pub(super) fn sorted(values: &[i32]) -> Result<Box<[NodeId]>, usize> {
    if values.is_sorted_by(|earlier, later| earlier < later) {
        return Ok((0..values.len() as u32).map(NodeId).collect());
    }
    let mut pairs: Vec<(i32, u32)> = values.iter().copied().zip(0..).collect();
    // By value and then by index, in one comparison.
    pairs.sort_unstable_by_key(|&(value, index)| i64::from(value) << 32 | i64::from(index));
    let repeats = pairs.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| two[1].1);
    match repeats.min() {
        Some(first) => Err(first as usize),
        None => Ok(pairs.iter().map(|&(_, index)| NodeId(index)).collect()),
    }
}
