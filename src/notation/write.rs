//! A tree as text: LeetCode's level order, without spaces or gaps at the end.

use std::fmt;

use crate::tree::{NodeId, Tree};

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}", self.value(NodeId::ROOT))?;
        let mut unwritten_gaps = 0;
        for child in self.level_order().into_iter().flat_map(|node| self.children(node)) {
            let Some(child) = child else {
                unwritten_gaps += 1;
                continue;
            };
            for _ in 0..std::mem::take(&mut unwritten_gaps) {
                f.write_str(",null")?;
            }
            write!(f, ",{}", self.value(child))?;
        }
        f.write_str("]")
    }
}

/// The tree's text, or its start if it is long.
pub(crate) fn abridged(tree: &Tree) -> String {
    const LONGEST: usize = 48;
    let text = tree.to_string();
    match text.get(..LONGEST).and_then(|start| start.rfind(',')) {
        Some(comma) if text.len() > LONGEST => format!("{},…]", &text[..comma]),
        _ => text,
    }
}

/// Whether the tree's text must be stored with its notation, lest a -1 in it be taken for a gap.
pub(crate) fn needs_notation(tree: &Tree) -> bool {
    tree.node(-1).is_ok()
}

/// The three lines of LeetCode's testcase box: the tree, n and x.
pub(crate) fn testcase(tree: &Tree, x: NodeId) -> String {
    format!("{tree}\n{}\n{}", tree.size(), tree.value(x))
}
