//! What the parser assumed or found unusual in a text that it did accept.

use super::options::Notation;

/// A remark on an accepted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Level order left a value without a parent, and heap indexing did not.
    ReadAsHeap,
    /// Another notation is legal too, and gives a different tree.
    OtherReading {
        /// Heap indexing is one.
        heap: bool,
        /// Preorder is one.
        preorder: bool,
    },
    /// -1 or 0 was taken for a gap.
    GapMarker {
        /// Which of the two.
        marker: i32,
        /// It occurs once, so it could be a value.
        lone: bool,
    },
    /// A lone -1 or 0 was kept as a value, though it could mark a gap.
    MayBeGap {
        /// Which of the two.
        marker: i32,
        /// The first of its bytes in the text.
        start: usize,
        /// The byte after its last.
        end: usize,
    },
    /// The text's n is not the number of nodes.
    CountMismatch {
        /// The text's n.
        stated: i32,
        /// The number of nodes, which is what is used.
        count: u32,
    },
    /// The text's x is not in the tree.
    XAbsent(i32),
    /// LeetCode would not pose this tree.
    OutsideConstraints {
        /// The number of nodes.
        count: u32,
        /// Whether the values are 1..n.
        numbered: bool,
    },
    /// The text holds another test case.
    SeveralTrees,
}

/// A different way to read the same text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub(crate) enum Mend {
    /// Number the nodes 1..n.
    Renumber,
    /// Write `null` in place of these bytes of the text.
    WriteGap { start: usize, end: usize },
    /// Name the notation.
    #[cfg_attr(feature = "web", serde(untagged))]
    ReadAs(Notation),
}

impl Note {
    /// The kind of note, for programs.
    pub fn code(self) -> &'static str {
        match self {
            Self::ReadAsHeap => "read-as-heap",
            Self::OtherReading { .. } | Self::MayBeGap { .. } => "other-reading",
            Self::GapMarker { .. } => "gap-marker",
            Self::CountMismatch { .. } => "count-mismatch",
            Self::XAbsent(_) => "x-absent",
            Self::OutsideConstraints { .. } => "outside-constraints",
            Self::SeveralTrees => "several-trees",
        }
    }

    /// What the user may have meant instead.
    pub(crate) fn mends(self) -> Vec<Mend> {
        match self {
            Self::OtherReading { heap, preorder } => {
                let legal = [heap.then_some(Notation::Heap), preorder.then_some(Notation::Preorder)];
                legal.into_iter().flatten().map(Mend::ReadAs).collect()
            }
            Self::GapMarker { lone: true, .. } => vec![Mend::ReadAs(Notation::LevelOrder)],
            Self::MayBeGap { start, end, .. } => vec![Mend::WriteGap { start, end }],
            Self::OutsideConstraints { numbered: false, .. } => vec![Mend::Renumber],
            _ => Vec::new(),
        }
    }
}
