//! The editor's commands: when each is allowed, and what it does.

use crate::notation;
use crate::tree::Side;
use crate::widget::action::Command;
use crate::widget::state::Widget;
use crate::widget::view::Section;

impl Widget {
    pub(in crate::widget) fn editor_rules(&self) -> Vec<(Command, bool)> {
        use Command::*;
        let editor = &self.editor;
        let case = self.board.as_ref().map(|board| &board.case).filter(|_| editor.text_box.error.is_none());
        let mut rules = vec![
            (Edit, self.board.is_some() && !self.settings().is_asking()),
            (Tools, true),
            (Renumber, true),
            (Undo, editor.history.can_undo()),
            (Redo, editor.history.can_redo()),
            (EarlierCase, case.is_some_and(|case| case.index > 0)),
            (LaterCase, case.is_some_and(|case| case.index + 1 < case.count)),
            (WholeText, editor.text_box.is_shortened()),
            (CopyTestcase, self.node(self.x()).is_some()),
        ];
        if let Some((tree, node)) =
            self.tree().zip(self.node(self.interaction.cursor)).filter(|_| editor.is_editing)
        {
            let [left, right, parent] = tree.neighbours(node).map(|neighbour| neighbour.is_some());
            rules.extend([(AddLeft, !left), (AddRight, !right), (Swap, left || right), (Remove, parent)]);
        }
        rules
    }

    pub(in crate::widget) fn press_in_editor(&mut self, command: Command) {
        let case = self.board.as_ref().map_or(0, |board| board.case.index);
        match (command, self.interaction.cursor) {
            (Command::Edit, _) => self.toggle_editing(),
            (Command::AddLeft, Some(cursor)) => self.add_child(cursor, Side::Left),
            (Command::AddRight, Some(cursor)) => self.add_child(cursor, Side::Right),
            (Command::Swap, Some(cursor)) => self.swap_sides(cursor),
            (Command::Remove, Some(cursor)) => self.remove_subtree(cursor),
            (Command::Undo, _) => self.undo(),
            (Command::Redo, _) => self.redo(),
            (Command::Tools, _) => {
                self.editor.shows_tools ^= true;
                self.effects.reveal = Some(Section::Editor);
            }
            (Command::EarlierCase, _) => self.choose_case(case - 1),
            (Command::LaterCase, _) => self.choose_case(case + 1),
            (Command::Renumber, _) => self.renumber(),
            (Command::WholeText, _) => self.editor.text_box.show_whole(),
            (Command::CopyTestcase, _) => {
                self.effects.copy =
                    self.tree().zip(self.node(self.x())).map(|(tree, x)| notation::testcase(tree, x));
            }
            _ => {}
        }
    }
}
