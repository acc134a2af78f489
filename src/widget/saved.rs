//! A widget as plain data, which the page keeps in its history and an element while it is out of the document.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::board::{Board, Source};
use super::editor::{Editor, SavedEditor};
use super::settings::{Name, Setting, TrackedSettings};
use super::state::{Interaction, Transient, TreeText, Widget};
use super::view::View;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(type = "object")]
pub(crate) struct Saved {
    settings: Vec<Setting>,
    replaced: Vec<Setting>,
    tree_text: TreeText,
    editor: SavedEditor,
    shows_mistakes: bool,
    text_lacks_x: bool,
}

impl Widget {
    pub fn save(&self) -> Saved {
        Saved {
            settings: self.settings.texts(),
            replaced: self.settings.replaced().into(),
            tree_text: self.tree_text,
            editor: self.editor.save(&Source::of(self.settings())),
            shows_mistakes: self.interaction.shows_mistakes,
            text_lacks_x: self.interaction.text_lacks_x,
        }
    }

    /// A widget that is already in a page `keeps_lang`, since the page decides that. If the saved tree no longer
    /// reads, there is no view and no change.
    pub fn restore(&mut self, saved: Saved, keeps_lang: bool) -> Option<View> {
        let mut settings = TrackedSettings::restored(saved.settings, saved.replaced);
        if keeps_lang {
            settings.set(self.settings().write(Name::Lang));
        }
        let (given, is_wrong) = (Source::of(settings.get()), saved.tree_text == TreeText::Wrong);
        self.make_room_for(&given);
        let editor = Editor::restored(saved.editor, Some(given).filter(|_| !is_wrong));
        let case = editor.last_valid_case();
        if case.is_none() && !is_wrong {
            return None;
        }
        self.board = case.map(|case| Board::new(case, settings.get().state(), self.camera.window(), None));
        self.settings = settings;
        self.editor = editor;
        self.tree_text = saved.tree_text;
        self.tree_id += 1;
        self.interaction = Interaction {
            shows_mistakes: saved.shows_mistakes,
            text_lacks_x: saved.text_lacks_x,
            ..Interaction::default()
        };
        self.transient = Transient::default();
        self.camera.end_flight();
        Some(self.finish())
    }
}
