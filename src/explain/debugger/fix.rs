//! Each mistake as it would stand in a listing, beside the lines that the listing has instead.

use super::listing::{Code, Mark};
use crate::solver::mistakes::Mistake;

/// Lines without the listing's indentation, joined by newlines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    pub wrong: String,
    pub right: String,
}

impl Code {
    /// How a mistake reads in this language, and what mends it.
    pub(crate) fn fix(self, mistake: Mistake) -> Fix {
        let line = |mark| self.line_of(mark);
        let span = match mistake {
            Mistake::AtLeastHalf => line(Mark::Compare)..=line(Mark::Compare),
            Mistake::NoParentSide => line(Mark::Parent)..=line(Mark::Largest),
            Mistake::ParentSideOnly | Mistake::SubtreesAdded => line(Mark::Parent) + 1..=line(Mark::Largest),
            Mistake::XNotSubtracted => line(Mark::Parent)..=line(Mark::Parent),
            Mistake::ValuesAsPlaces => line(Mark::Left)..=line(Mark::Right),
        };
        let right = self.lines()[span].iter().map(|line| line.trim_start()).collect::<Vec<_>>().join("\n");
        let wrong = match mistake {
            Mistake::AtLeastHalf => right.replace(" > ", " >= "),
            Mistake::NoParentSide => self.no_parent_side().into(),
            Mistake::ParentSideOnly => self.parent_side_only().into(),
            Mistake::XNotSubtracted => right.replace(" + 1", ""),
            Mistake::SubtreesAdded => self.subtrees_added().into(),
            Mistake::ValuesAsPlaces => self.values_as_places().into(),
        };
        Fix { wrong, right }
    }

    fn no_parent_side(self) -> &'static str {
        match self {
            Self::Python => "largest = max(left, right)",
            Self::Java => "int largest = Math.max(left, right);",
            Self::Cpp => "int largest = max(left, right);",
            Self::JavaScript => "const largest = Math.max(left, right);",
            Self::Go => "largest := max(left, right)",
            Self::Rust => "let largest = left.max(right);",
        }
    }

    fn parent_side_only(self) -> &'static str {
        match self {
            Self::Python => "largest = parent\nif root.val == x:\n    largest = max(left, right)",
            Self::Java => "int largest = parent;\nif (root.val == x)\n  largest = Math.max(left, right);",
            Self::Cpp => "int largest = parent;\nif (root->val == x)\n  largest = max(left, right);",
            Self::JavaScript => {
                "let largest = parent;\nif (root.val === x)\n  largest = Math.max(left, right);"
            }
            Self::Go => "largest := parent\nif root.Val == x {\n\tlargest = max(left, right)\n}",
            Self::Rust => "let largest = match parent {\n  0 => left.max(right),\n  _ => parent,\n};",
        }
    }

    fn subtrees_added(self) -> &'static str {
        match self {
            Self::Python => "largest = max(left + right, parent)",
            Self::Java => "int below = left + right;\nint largest = Math.max(below, parent);",
            Self::Cpp => "int largest = max(left + right, parent);",
            Self::JavaScript => "const below = left + right;\nconst largest = Math.max(below, parent);",
            Self::Go => "largest := max(left+right, parent)",
            Self::Rust => "let largest = (left + right).max(parent);",
        }
    }

    /// In such a solution `node` is a number.
    fn values_as_places(self) -> &'static str {
        match self {
            Self::Python => "a = size(2 * node)\nb = size(2 * node + 1)",
            Self::Java | Self::Cpp => "int a = size(2 * node, x);\nint b = size(2 * node + 1, x);",
            Self::JavaScript => "const a = size(2 * node);\nconst b = size(2 * node + 1);",
            Self::Go => "a := size(2 * node)\nb := size(2*node + 1)",
            Self::Rust => "let a = size(2 * node, x, at_x);\nlet b = size(2 * node + 1, x, at_x);",
        }
    }
}
