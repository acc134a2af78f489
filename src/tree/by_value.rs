//! Orders nodes by value. One table then finds a value, spots a repeated one and lists nodes in order.

use super::NodeId;

const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Sorts the indexes of `values` by value, stably. A radix sort, so that no input makes it slow.
pub(super) fn sorted(values: &[i32]) -> Box<[NodeId]> {
    let mut order: Box<[NodeId]> = vec![NodeId::ROOT; values.len()].into();
    let (mut least, mut most, mut is_sorted) = (i32::MAX, i32::MIN, true);
    for index in 0..values.len() {
        order[index] = NodeId(index as u32);
        is_sorted &= values[index] >= most;
        (least, most) = (least.min(values[index]), most.max(values[index]));
    }
    if is_sorted {
        return order;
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
    order
}

/// The first index whose value occurred before it, given the result of [`sorted`].
pub(super) fn first_repeat(values: &[i32], sorted: &[NodeId]) -> Option<usize> {
    let mut first: Option<usize> = None;
    for rank in 1..sorted.len() {
        let index = sorted[rank].index();
        if values[sorted[rank - 1].index()] == values[index] && first.is_none_or(|first| index < first) {
            first = Some(index);
        }
    }
    first
}
