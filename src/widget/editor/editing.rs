//! Editing on the picture. x stays on its node, and the view stays where it is.

use super::adopt::Viewpoint;
use crate::explain::Mode;
use crate::tree::{NodeId, Side, Tree, edit};
use crate::widget::board::case_without_text;
use crate::widget::state::Widget;
use crate::widget::view::Section;

impl Widget {
    pub(super) fn toggle_editing(&mut self) {
        let starts = !self.editor.is_editing;
        if starts && !self.settings().is_counting() {
            self.choose_mode(Mode::Regions);
        }
        self.editor.is_editing = starts;
        self.interaction.cursor = self.x().filter(|_| starts);
        self.effects.reveal = starts.then_some(Section::Stage);
    }

    /// The new leaf is selected, so that the reader can go on from it.
    pub(in crate::widget) fn add_child(&mut self, parent: i32, side: Side) {
        self.edit(parent, |tree, node| {
            let edited = edit::add_child(tree, node, side)?;
            Some((edited.value(edited.child(edited.node(parent).ok()?, side)?), edited))
        });
        self.reveal(self.interaction.cursor);
    }

    pub(in crate::widget) fn swap_sides(&mut self, parent: i32) {
        self.edit(parent, |tree, node| Some((parent, edit::swap_sides(tree, node)?)));
    }

    pub(in crate::widget) fn remove_subtree(&mut self, top: i32) {
        self.edit(top, |tree, node| {
            Some((tree.value(tree.parent(node)?), edit::remove_subtree(tree, node)?))
        });
    }

    /// `change` gives the new cursor and the new tree, unless it is impossible. A removed x goes to the cursor.
    fn edit(&mut self, value: i32, change: impl FnOnce(&Tree, NodeId) -> Option<(i32, Tree)>) {
        let edited = self.tree().zip(self.node(Some(value))).and_then(|(tree, node)| change(tree, node));
        let Some((cursor, tree)) = edited else { return };
        self.record();
        self.editor.history.note_edit();
        let x = self.x().map(|x| if tree.node(x).is_ok() { x } else { cursor });
        self.adopt(case_without_text(tree), None, Viewpoint::Kept, |settings| settings.start_at(x));
        self.interaction.cursor = Some(cursor);
    }
}
