//! The six solutions of www/listings, and the lines that their marker comments name.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};
use tsify::Tsify;

/// The programming language of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Code {
    Python,
    Java,
    Cpp,
    JavaScript,
    Go,
    Rust,
}

/// A line that every listing has, and names in a comment such as `// @enter`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Mark {
    Start,
    /// The call on the root.
    Root,
    Enter,
    /// The call on the left child.
    Left,
    /// The call on the right child.
    Right,
    Record,
    Leave,
    Parent,
    Largest,
    Compare,
}

impl Code {
    /// The listing, ready to submit: no markers, and a newline after every line.
    pub(crate) fn source(self) -> String {
        self.lines().into_iter().flat_map(|line| [line, "\n"]).collect()
    }

    /// The lines without their markers.
    pub(crate) fn lines(self) -> Vec<&'static str> {
        self.file().lines().map(|line| split_marker(line).map_or(line, |(text, _)| text)).collect()
    }

    /// The index of a marked line.
    pub(super) fn line_of(self, mark: Mark) -> usize {
        let has_mark = |line| split_marker(line).is_some_and(|(_, name)| name == <&str>::from(mark));
        self.file().lines().position(has_mark).expect("every listing has every mark")
    }

    fn file(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../../www/listings/solution.py"),
            Self::Java => include_str!("../../../www/listings/solution.java"),
            Self::Cpp => include_str!("../../../www/listings/solution.cpp"),
            Self::JavaScript => include_str!("../../../www/listings/solution.js"),
            Self::Go => include_str!("../../../www/listings/solution.go"),
            Self::Rust => include_str!("../../../www/listings/solution.rs"),
        }
    }
}

/// A marked line's code, and the name in its marker.
fn split_marker(line: &str) -> Option<(&str, &str)> {
    let (text, name) = line.split_once(" # @").or_else(|| line.split_once(" // @"))?;
    Some((text.trim_end(), name))
}
