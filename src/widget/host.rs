//! What the host page does: it sets attributes and properties, and reads the tree.

use super::board::{Board, Source, stored_notation};
use super::error::{CodedError, exact, read_array};
use super::settings::{Name, Scope, Setting, Text};
use super::state::{LastView, Transient, TreeText, Widget};
use super::view::View;
use crate::notation::{Notation, Options};

impl Widget {
    pub(super) fn configure(&mut self, settings: Vec<Setting>) {
        for setting in settings {
            let name = setting.name;
            if name == Name::Tree {
                self.editor.other_error = None;
            }
            if !self.settings.set(setting) {
                continue;
            }
            self.transient.rejection = None;
            self.last_view.announcement.clear();
            if matches!(name.scope(), Scope::Source | Scope::Position) {
                self.transient = Transient::default();
            }
            if name.scope() == Scope::Source {
                self.tree_text = TreeText::Unread;
                self.editor.forget_detour();
            }
        }
    }

    /// Frees the tree and its text. Another tree must be set next.
    pub fn forget_tree(&mut self) {
        // Small allocations between the large ones would fragment the heap, so they go too.
        self.last_view = LastView::default();
        self.board = None;
        self.editor.clear();
        self.configure(vec![Setting { name: Name::Tree, text: Some(Text::default()) }]);
    }

    /// Takes an array as the tree, if `parseTree` would. NaN stands for a gap.
    pub fn set_array(&mut self, items: &[f64]) -> View {
        let is_from_host = !self.settings.is_changed_by_reader(Name::Notation);
        let notation = self.settings().notation.filter(|_| is_from_host);
        let checked = read_array(items, Options { notation, ..Options::default() }, self.lang());
        // Any other fault shows again, with its place, when the array's text is read.
        if let Err(CodedError { code: "syntax" | "too-large", message, .. }) = checked {
            self.editor.other_error = Some(message);
            return self.finish();
        }
        let item = |&number: &f64| exact(number).map_or("null".into(), |value| value.to_string());
        let text = Text::new(format!("[{}]", Vec::from_iter(items.iter().map(item)).join(",")));
        self.configure(vec![Setting { name: Name::Tree, text: Some(text.clone()) }]);
        self.effects.written.push(Setting { name: Name::Tree, text: Some(text) });
        // A lone -1 is a value in an array, but could be a gap once the array is text.
        if let Ok(reading) = checked
            && self.settings().notation.is_none()
            && stored_notation(&reading.tree).is_some()
        {
            let is_heap = reading.notes.iter().any(|note| note.code() == "read-as-heap");
            let notation = if is_heap { Notation::Heap } else { Notation::LevelOrder };
            self.settings.change(|settings| settings.notation = Some(notation));
        }
        self.finish()
    }

    /// The tree as links store it, or else the text that is no tree.
    pub fn stored_tree(&self) -> Text {
        match self.board.as_ref().filter(|_| self.tree_text == TreeText::FromHost) {
            Some(board) => board.stored_text(&self.settings().tree),
            None => self.settings().tree.clone(),
        }
    }

    pub(super) fn read_tree_from_host(&mut self) {
        let source = Source::of(self.settings());
        self.make_room_for(&source);
        self.tree_id += 1;
        let case = match source.read(false) {
            Ok(case) => case,
            Err(error) => {
                self.editor.hold(source, Some(error));
                self.tree_text = TreeText::Wrong;
                return;
            }
        };
        let reading = &case;
        if self.settings().x.is_some_and(|x| reading.x.is_some() || reading.tree.node(x).is_err()) {
            self.settings.reset_if_changed_by_reader(Name::X);
        }
        let state = self.settings().state_in(reading);
        self.interaction.text_lacks_x = false;
        self.interaction.shows_mistakes = case.has_failed();
        self.editor.hold(source, None);
        self.tree_text = TreeText::FromHost;
        self.board = Some(Board::new(case, state, self.window, None));
    }
}
