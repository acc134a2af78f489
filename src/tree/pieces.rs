//! Loops over a million nodes that are fast the first time.
//!
//! A browser first translates wasm hastily, optimises what proves hot, and swaps that in only at the next
//! call. One long loop would run to its end unoptimised, at half the speed.

use std::ops::Range;

const PIECE: usize = 4096;

/// Calls `visit` with each index in order, a piece of the range in each call of an inner function.
pub(crate) fn for_each(range: Range<usize>, mut visit: impl FnMut(usize)) {
    let mut start = range.start;
    while start < range.end {
        let end = range.end.min(start + PIECE);
        one_piece(start, end, &mut visit);
        start = end;
    }
}

/// The build tells wasm-opt not to inline this either, by its name.
#[inline(never)]
fn one_piece(start: usize, end: usize, visit: &mut impl FnMut(usize)) {
    for index in start..end {
        visit(index);
    }
}
