//! The editor under the picture: the text box, and the tools that make and change trees.
//!
//! The text itself is the session's. This holds only how it is being edited.

mod text_box;
pub(super) mod tools;

pub(super) use text_box::TextBox;
pub(super) use tools::Edit;

use super::session::Session;

#[derive(Default)]
pub(super) struct Editor {
    pub text_box: TextBox,
    /// Whether the tree is being edited on the picture.
    is_editing: bool,
    shows_tools: bool,
    /// An error that is not about the text in the box, such as a file that cannot be read.
    error: Option<String>,
}

impl Editor {
    pub fn is_editing(&self) -> bool {
        self.is_editing
    }

    pub fn set_editing(&mut self, is_editing: bool) {
        self.is_editing = is_editing;
    }

    pub fn shows_tools(&self) -> bool {
        self.shows_tools
    }

    pub fn toggle_tools(&mut self) {
        self.shows_tools = !self.shows_tools;
    }

    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    /// It stays until there is another text.
    pub fn set_error(&mut self, error: Option<String>) {
        self.error = error;
    }

    /// Says whether a text has come into the box that the reader did not write there.
    pub fn follow(&mut self, session: &Session) -> bool {
        let settings = session.settings();
        self.is_editing &= settings.offers_editor() && settings.is_counting();
        let is_replaced = self.text_box.follow(session.document());
        if is_replaced {
            self.error = None;
        }
        is_replaced
    }
}
