//! The tools, and editing on the picture. x stays on its node, and the view stays where it is.

use super::adopt::Viewpoint;
use crate::explain::Mode;
use crate::notation::Reading;
use crate::tree::{NodeId, Side, Tree, edit};
use crate::widget::action::Command;
use crate::widget::state::Widget;
use crate::widget::view::Section;

impl Widget {
    pub fn editor_allows(&self, command: Command) -> bool {
        let editor = &self.editor;
        let case = self.board.as_ref().map(|board| &board.case).filter(|_| editor.text_box.error.is_none());
        let selected = self.tree().zip(self.node(self.interaction.cursor)).filter(|_| editor.is_editing);
        match (command, selected.map(|(tree, node)| tree.neighbours(node))) {
            (Command::Edit, _) => self.board.is_some() && !self.settings().is_asking(),
            (Command::Tools | Command::Renumber, _) => true,
            (Command::Undo, _) => !editor.history.past.is_empty(),
            (Command::Redo, _) => !editor.history.future.is_empty(),
            (Command::EarlierCase, _) => case.is_some_and(|case| case.index > 0),
            (Command::LaterCase, _) => case.is_some_and(|case| case.index + 1 < case.count),
            (Command::WholeText, _) => editor.text_box.is_shortened(),
            (Command::CopyTestcase, _) => self.case().is_some(),
            (Command::AddLeft, Some([left, ..])) => left.is_none(),
            (Command::AddRight, Some([_, right, _])) => right.is_none(),
            (Command::Swap, Some([left, right, _])) => left.or(right).is_some(),
            (Command::Remove, Some([.., parent])) => parent.is_some(),
            _ => false,
        }
    }

    pub fn toggle_tools(&mut self) {
        self.editor.shows_tools ^= true;
        self.effects.reveal = Some(Section::Editor);
    }

    pub fn toggle_editing(&mut self) {
        let starts = !self.editor.is_editing;
        if starts && !self.settings().is_counting() {
            self.choose_mode(Mode::Regions);
        }
        self.editor.is_editing = starts;
        self.interaction.cursor = self.x().filter(|_| starts);
        self.effects.reveal = starts.then_some(Section::Stage);
    }

    /// The new leaf is selected, so that the reader can go on from it.
    pub fn add_child(&mut self, parent: i32, side: Side) {
        self.edit(parent, |tree, node| {
            let edited = edit::add_child(tree, node, side)?;
            Some((edited.value(edited.child(edited.node(parent).ok()?, side)?), edited))
        });
        self.reveal(self.interaction.cursor);
    }

    pub fn swap_sides(&mut self, parent: i32) {
        self.edit(parent, |tree, node| Some((parent, edit::swap_sides(tree, node)?)));
    }

    pub fn remove_subtree(&mut self, top: i32) {
        self.edit(top, |tree, node| {
            Some((tree.value(tree.parent(node)?), edit::remove_subtree(tree, node)?))
        });
    }

    /// `change` gives the new cursor and the new tree, unless it is impossible. A removed x goes to the cursor.
    fn edit(&mut self, value: i32, change: impl FnOnce(&Tree, NodeId) -> Option<(i32, Tree)>) {
        let edited = self.tree().zip(self.node(Some(value))).and_then(|(tree, node)| change(tree, node));
        let Some((cursor, tree)) = edited else { return };
        self.record();
        self.editor.history.was_edit = true;
        let x = self.x().map(|x| if tree.node(x).is_ok() { x } else { cursor });
        self.adopt(Reading::from(tree), None, Viewpoint::Kept, |settings| settings.start_at(x));
        self.interaction.cursor = Some(cursor);
    }
}
