//! Numbers as people read them.

use std::fmt;

/// A count with its thousands set off: `1,964,800`. Node values are names and are never grouped.
#[derive(Clone, Copy)]
pub(crate) struct Count(pub u64);

pub(crate) fn count(number: u32) -> Count {
    Count(number.into())
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1000 => write!(f, "{}", self.0),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// A coordinate, written to a tenth.
#[derive(Clone, Copy)]
pub(crate) struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}
