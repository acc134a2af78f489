//! The list parser's fast path: items in their plainest spelling, straight from the bytes.
//!
//! Whatever it does not take is left to the lexer, which would read these items the same way.

use std::convert::Infallible;
use std::ops::Range;

/// Nine digits cannot overflow.
const SAFE_DIGITS: usize = 9;
/// No separator and item reach further than this.
const REACH: usize = 32;

/// From the end of an item, takes further ones such as `,12`, ` -3` or `, None`. Returns where the last ends.
pub(super) fn read<E>(
    bytes: &[u8],
    mut at: usize,
    mut push: impl FnMut(Option<i32>, Range<usize>) -> Result<(), E>,
) -> Result<usize, E> {
    let stop = bytes.len().saturating_sub(REACH);
    while at < stop {
        // A comma, a line end and an indent, each optional. Two of a kind could be an empty slot.
        let mut start = at + (bytes[at] == b',') as usize;
        if bytes[start] <= b' ' {
            start += (bytes[start] == b'\r') as usize;
            start += (bytes[start] == b'\n') as usize;
            while bytes[start] == b' ' && start < at + 16 {
                start += 1;
            }
        }

        let digits = start + (bytes[start] == b'-') as usize;
        let mut magnitude = 0;
        let mut end = digits;
        while let digit @ b'0'..=b'9' = bytes[end]
            && end < digits + SAFE_DIGITS
        {
            magnitude = magnitude * 10 + (digit - b'0') as i32;
            end += 1;
        }
        let is_gap = end == digits;
        if is_gap {
            let (b"null" | b"None") = &[bytes[start], bytes[start + 1], bytes[start + 2], bytes[start + 3]]
            else {
                break;
            };
            end = start + 4;
        }
        if start == at || !matches!(bytes[end], b',' | b' ' | b'\r' | b'\n') {
            break;
        }
        let value = if digits > start { -magnitude } else { magnitude };
        push(if is_gap { None } else { Some(value) }, start..end)?;
        at = end;
    }
    Ok(at)
}

/// Where the plain items after `at` end. Between brackets they need not be read, since no other list can begin there.
pub(super) fn skip(bytes: &[u8], at: usize, is_bracketed: bool) -> usize {
    /// A table has no branches to mispredict.
    static IS_PLAIN: [bool; 256] = {
        let plain = b"0123456789, nul";
        let mut table = [false; 256];
        let mut index = 0;
        while index < plain.len() {
            table[plain[index] as usize] = true;
            index += 1;
        }
        table
    };
    let mut end = at;
    while is_bracketed && end < bytes.len() && IS_PLAIN[bytes[end] as usize] {
        end += 1;
    }
    // The last item may be cut short, so it is left to `read`.
    let last_comma = bytes[at..end].iter().rposition(|&byte| byte == b',');
    let Ok(end) = read::<Infallible>(bytes, at + last_comma.unwrap_or(0), |_, _| Ok(()));
    end
}
