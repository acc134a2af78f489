//! Each mistake and slip as it would stand in a listing, beside the lines that the listing has instead.

use std::ops::RangeInclusive;

use super::listing::{Code, Mark};
use crate::solver::{Mistake, Slip};

/// Lines without the listing's indentation, joined by newlines.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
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
        let right = self.excerpt(span);
        let wrong = match mistake {
            Mistake::AtLeastHalf => right.replace(" > ", " >= "),
            Mistake::NoParentSide => self.declare("largest", &self.larger("left", "right")),
            Mistake::ParentSideOnly => self.parent_side_only().into(),
            Mistake::XNotSubtracted => right.replace(" + 1", ""),
            Mistake::SubtreesAdded => {
                self.declare("below", "left + right")
                    + "\n"
                    + &self.declare("largest", &self.larger("below", "parent"))
            }
            Mistake::ValuesAsPlaces => self.values_as_places().into(),
        };
        Fix { wrong, right }
    }

    /// How a counting slip reads in this language, and what mends it.
    pub(crate) fn fix_slip(self, slip: Slip) -> Fix {
        let line = |mark| self.line_of(mark);
        let enter = line(Mark::Enter);
        let condition = line(Mark::Right) + 1;
        let record = self.excerpt(condition + 1..=line(Mark::Record));
        let adjusted = |by: &str| {
            let pair = record.replace("a, b", &format!("a {by}, b {by}"));
            pair.replace("= a;", &format!("= a {by};")).replace("= b;", &format!("= b {by};"))
        };
        let (wrong, right) = match (slip, self) {
            (Slip::CountsNotKept, Self::Python) => {
                (self.excerpt(enter..=enter), self.excerpt(enter..=enter + 1))
            }
            (Slip::CountsNotKept, Self::Java | Self::Cpp) => ("int left = a;\nint right = b;".into(), record),
            (Slip::CountsNotKept, Self::Go) => (record.replace('=', ":="), record),
            (Slip::CountsNotKept, _) => (format!("let {}", record.trim_start_matches('*')), record),
            (Slip::CountsAtRoot, _) => (record, self.excerpt(condition..=line(Mark::Leave) - 1)),
            (Slip::CountsOverwritten, _) => {
                let [a, b] = [Mark::Left, Mark::Right]
                    .map(|mark| self.lines()[line(mark)].trim_start_matches(|c| c != '='));
                (format!("left {a}\nright {b}"), self.excerpt(line(Mark::Left)..=line(Mark::Right)))
            }
            (Slip::HeightForSize, _) => {
                let leave = self.excerpt(line(Mark::Leave)..=line(Mark::Leave));
                (leave.replace("a + b", &self.larger("a", "b")), leave)
            }
            (Slip::EdgesForNodes, _) => (adjusted("- 1"), record),
            (Slip::XInSubtrees, _) => (adjusted("+ 1"), record),
            (Slip::XNotSubtracted, _) => return self.fix(Mistake::XNotSubtracted),
            (Slip::ValuesAsPlaces, _) => return self.fix(Mistake::ValuesAsPlaces),
        };
        Fix { wrong, right }
    }

    /// The line that prints the three counts, under the names that the reader of pasted results looks for.
    pub(crate) fn print_counts(self) -> &'static str {
        match self {
            Self::Python => r#"print(f"left={left} right={right} parent={parent}")"#,
            Self::Java => r#"System.out.printf("left=%d right=%d parent=%d%n", left, right, parent);"#,
            Self::Cpp => r#"printf("left=%d right=%d parent=%d\n", left, right, parent);"#,
            Self::JavaScript => "console.log(`left=${left} right=${right} parent=${parent}`);",
            Self::Go => r#"fmt.Printf("left=%d right=%d parent=%d\n", left, right, parent)"#,
            Self::Rust => r#"println!("left={left} right={right} parent={parent}");"#,
        }
    }

    /// Some lines, without the indentation of the first.
    fn excerpt(self, span: RangeInclusive<usize>) -> String {
        let lines = &self.lines()[span];
        let indentation = lines[0].len() - lines[0].trim_start().len();
        Vec::from_iter(lines.iter().map(|line| &line[indentation..])).join("\n")
    }

    fn declare(self, name: &str, value: &str) -> String {
        match self {
            Self::Python => format!("{name} = {value}"),
            Self::Java | Self::Cpp => format!("int {name} = {value};"),
            Self::JavaScript => format!("const {name} = {value};"),
            Self::Go => format!("{name} := {value}"),
            Self::Rust => format!("let {name} = {value};"),
        }
    }

    fn larger(self, one: &str, other: &str) -> String {
        match self {
            Self::Java | Self::JavaScript => format!("Math.max({one}, {other})"),
            Self::Rust => format!("{one}.max({other})"),
            _ => format!("max({one}, {other})"),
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
