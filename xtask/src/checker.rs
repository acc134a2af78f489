//! The checker's cases, as the text that every language's checker holds.

use tree_coloring_game::{centroids, checker_trees};

/// A tree a line, such as `2:1,,2,3`: the one x that answers `false`, then the level order with nothing for a gap.
pub fn cases() -> String {
    let mut text = String::new();
    for tree in checker_trees() {
        let x = tree.value(centroids(&tree)[0]);
        let list = tree.to_string().replace("null", "").replace(['[', ']'], "");
        text += &format!("{x}:{list}\n");
    }
    text
}
