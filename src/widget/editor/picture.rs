//! Editing on the picture. x stays on its node, and the view stays where it is.

use super::adopt::Viewpoint;
use crate::explain::Mode;
use crate::tree::{Side, Tree, edit};
use crate::widget::board::lone_case;
use crate::widget::state::Widget;
use crate::widget::view::Spot;

impl Widget {
    pub(in crate::widget) fn toggle_editing(&mut self) {
        let starts = !self.reader.is_editing;
        if starts && (self.settings().mode != Mode::Regions || self.settings().predict) {
            self.choose_mode(Mode::Regions);
        }
        (self.reader.is_editing, self.reader.cursor) = (starts, self.x().filter(|_| starts));
        self.news.reveal = starts.then_some(Spot::Stage);
    }

    /// The new leaf is selected, so that the reader can go on from it.
    pub(in crate::widget) fn add_child(&mut self, parent: i32, side: Side) -> Option<()> {
        let tree = edit::add_child(self.tree()?, self.node(Some(parent))?, side)?;
        let leaf = tree.child(tree.node(parent).ok()?, side)?;
        self.take_edited(tree.value(leaf), tree);
        self.board.as_mut()?.diagram.reveal(leaf);
        Some(())
    }

    pub(in crate::widget) fn swap_sides(&mut self) -> Option<()> {
        let cursor = self.cursor()?;
        self.take_edited(cursor, edit::swap_sides(self.tree()?, self.node(Some(cursor))?)?);
        Some(())
    }

    pub(in crate::widget) fn remove_subtree(&mut self) -> Option<()> {
        let (tree, top) = (self.tree()?, self.node(self.cursor())?);
        self.take_edited(tree.value(tree.parent(top)?), edit::remove_subtree(tree, top)?);
        Some(())
    }

    /// An x that was removed goes to the cursor.
    fn take_edited(&mut self, cursor: i32, tree: Tree) {
        self.record();
        self.history.note_edit();
        let x = self.x().map(|x| if tree.node(x).is_ok() { x } else { cursor });
        self.adopt(lone_case(tree), None, Viewpoint::Kept, |settings| settings.start_at(x));
        self.reader.cursor = Some(cursor);
    }
}
