//! What the reader and the host are told about the last action.

use std::mem;

use super::view::{Effects, Section};

#[derive(Default)]
pub(super) struct Feedback {
    /// Why the reader's last action did nothing.
    rejection: Option<String>,
    /// What a screen reader was last told.
    announcement: String,
    wants_to_speak: bool,
    /// Gathered during one action.
    pub effects: Effects,
}

impl Feedback {
    pub fn rejection(&self) -> Option<&str> {
        self.rejection.as_deref()
    }

    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    /// Tells the reader, on screen and aloud, why nothing happened.
    pub fn reject(&mut self, reason: String) {
        self.announce(reason.clone());
        self.rejection = Some(reason);
        self.effects.reveal = Some(Section::Sentences);
    }

    pub fn forget_rejection(&mut self) {
        self.rejection = None;
    }

    pub fn announce(&mut self, text: String) {
        // A live region stays silent unless its text changes.
        self.announcement = if text == self.announcement { text + "\u{a0}" } else { text };
    }

    /// Has the panel read aloud, though no setting has changed.
    pub fn ask_to_speak(&mut self) {
        self.wants_to_speak = true;
    }

    /// Whether the panel should be read aloud at the end of this action.
    pub fn take_wish_to_speak(&mut self) -> bool {
        mem::take(&mut self.wants_to_speak) || self.effects.changed_by_user
    }

    /// After a change by the host, what was said may be untrue, or in another language.
    pub fn fall_silent(&mut self) {
        self.rejection = None;
        self.announcement.clear();
    }

    pub fn take_effects(&mut self) -> Effects {
        mem::take(&mut self.effects)
    }
}
