//! Orders nodes by value. One table then finds a value, spots a repeated one and lists nodes in order.

use super::{NodeId, pieces};

const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Sorts the indexes of `values` by value, or gives the first index whose value occurred before it.
/// A radix sort, so that no input makes it slow.
pub(super) fn sorted(values: &[i32]) -> Result<Box<[NodeId]>, usize> {
    let mut order: Box<[NodeId]> = vec![NodeId::ROOT; values.len()].into();
    let (mut least, mut most, mut ascends) = (values[0], values[0], true);
    pieces::for_each(1..values.len(), |index| {
        order[index] = NodeId(index as u32);
        ascends &= values[index] > most;
        (least, most) = (least.min(values[index]), most.max(values[index]));
    });
    if ascends {
        return Ok(order);
    }
    let bits = u32::BITS - most.abs_diff(least).leading_zeros();
    let mut spare = order.clone();
    for shift in (0..bits).step_by(DIGIT_BITS as usize) {
        let digit = |value: i32| (value.abs_diff(least) >> shift) as usize % DIGITS;
        let mut next = [0u32; DIGITS];
        for &value in values {
            next[digit(value)] += 1;
        }
        let mut total = 0;
        for count in &mut next {
            total += std::mem::replace(count, total);
        }
        for &node in &order {
            let place = &mut next[digit(values[node.index()])];
            spare[*place as usize] = node;
            *place += 1;
        }
        std::mem::swap(&mut order, &mut spare);
    }
    // The sort is stable, so of two equal values the later one comes second.
    let mut first_repeat = usize::MAX;
    for rank in 1..order.len() {
        if values[order[rank - 1].index()] == values[order[rank].index()] {
            first_repeat = first_repeat.min(order[rank].index());
        }
    }
    if first_repeat == usize::MAX { Ok(order) } else { Err(first_repeat) }
}
