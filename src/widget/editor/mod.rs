//! The editor under the picture: the text box, and the tools that make and change trees.
//!
//! The text itself is the session's. This holds only how it is being edited.

mod paste;
mod text_box;
pub(super) mod tools;

pub(super) use paste::{Remark, open};
pub(super) use text_box::TextBox;
pub(super) use tools::Edit;

use super::session::Session;

#[derive(Default)]
pub(super) struct Editor {
    pub text_box: TextBox,
    /// Whether the tree is being edited on the picture.
    is_editing: bool,
    shows_tools: bool,
    /// It stays until there is another text.
    remark: Option<Remark>,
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

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn set_remark(&mut self, remark: Option<Remark>) {
        self.remark = remark;
    }

    /// Says whether a text has come into the box that the reader did not write there.
    pub fn follow(&mut self, session: &Session) -> bool {
        let settings = session.settings();
        self.is_editing &= settings.offers_editor() && settings.is_counting();
        let is_replaced = self.text_box.follow(session.document());
        if is_replaced {
            self.remark = None;
        }
        is_replaced
    }
}
