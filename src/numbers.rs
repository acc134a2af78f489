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

/// `1 node`, `2 nodes`.
pub(crate) fn plural(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", Count(number), if number == 1 { "" } else { "s" })
}

/// Half of n, exactly: `5.5`.
pub(crate) fn half(n: u32) -> String {
    format!("{}{}", count(n / 2), if n % 2 == 1 { ".5" } else { "" })
}

/// A coordinate, written to a tenth. Formatting an `f64` would add 8 KB to the download.
#[derive(Clone, Copy)]
pub(crate) struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u32;
        write!(f, "{}{}", if self.0 < 0.0 && tenths > 0 { "-" } else { "" }, tenths / 10)?;
        if tenths.is_multiple_of(10) { Ok(()) } else { write!(f, ".{}", tenths % 10) }
    }
}
