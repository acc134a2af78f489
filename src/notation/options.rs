//! What a caller may choose, and the limits that hold whatever is chosen.

use std::ops::Range;

use super::error::{Fault, ParseError};
use crate::tree::{Outline, Tree};

/// The deepest nesting that is read in code.
pub(crate) const MAX_NESTING: usize = 2_000;

/// How the places of a list map to a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify, strum::VariantArray, strum::VariantNames),
    serde(rename_all = "kebab-case"),
    strum(serialize_all = "kebab-case")
)]
pub enum Notation {
    /// LeetCode's: level by level, where a gap gets no places for children.
    LevelOrder,
    /// The children of place i are at 2i + 1 and 2i + 2, gap or not.
    Heap,
    /// A node, its left subtree, its right subtree, with a gap for each missing child.
    Preorder,
}

/// How to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The notation of a list; detected when `None`.
    pub notation: Option<Notation>,
    /// Keep the shape only and number it 1..n, which also mends repeated values.
    pub renumber: bool,
    /// The text is still being typed, so a list need not be closed, and unclosed code is just no tree yet.
    pub draft: bool,
}

impl Options {
    /// Builds what the parser found. `span_of` says where the node at a position of the outline was written.
    pub(super) fn build(
        self,
        outline: Outline,
        span_of: Box<dyn FnOnce(usize) -> Range<usize> + '_>,
    ) -> Result<Tree, ParseError> {
        if self.renumber {
            return Ok(outline.build_renumbered());
        }
        outline.build(move |position, value| Fault::Duplicate(value).at(span_of(position)))
    }
}
