//! The one way in for a text, whether it was typed, pasted, opened, linked to, set by the host or brought back.

use super::document::{Parsed, named_x};
use super::{CaseProgress, Origin, Session};
use crate::explain::Mode;
use crate::notation::{Note, Reading};
use crate::tree::Tree;
use crate::widget::settings::{Name, Settings};

impl Session {
    /// Puts a text into the box. If it gives a tree, the position and the case follow it.
    pub fn load(&mut self, text: Parsed, origin: Origin) {
        let earlier = self.document.reading().cloned();
        let old_attribute = self.document.attribute();
        self.document.replace(text);
        let attribute = self.document.attribute();
        if attribute.text != old_attribute.text {
            self.changes.tree_attribute = Some(attribute.text);
        }
        self.settings.change(|settings| settings.notation = attribute.notation);
        let Some(reading) = self.document.current().reading().cloned() else { return };

        let x = self.x_for(&reading, earlier.as_ref(), origin);
        let is_same_tree =
            origin != Origin::Host && earlier.as_ref().is_some_and(|it| it.tree == reading.tree);
        let is_same_game = is_same_tree && x == self.settings().x;
        if !is_same_tree {
            self.changes.tree = Some(origin);
        }
        self.case = match (origin, &earlier) {
            (Origin::Edit, Some(earlier)) => self.case.edited(earlier, &reading),
            _ => CaseProgress { lacks_x: origin == Origin::New, ..CaseProgress::of(&reading) },
        };
        self.case.lacks_x &= reading.x.is_none() && !names_absent_x(&reading);

        if origin == Origin::Host {
            self.settings.change_around_host(|settings| settings.start_at(x));
            self.begin_position();
        } else if origin == Origin::New || !is_same_game {
            let was_asking = self.settings().is_asking();
            let opens_mistakes = origin == Origin::New && self.case.shows_mistakes;
            self.change(|settings| {
                settings.end_question();
                if !is_same_game {
                    settings.start_at(x);
                }
                if opens_mistakes {
                    settings.mode = Mode::Regions;
                }
                if settings.unknown_highlight(&reading.tree).is_some() {
                    settings.reset(Name::Highlight);
                }
            });
            self.position.has_left_question = was_asking;
        }
    }

    /// Whether loading this text as a new case would change nothing.
    pub fn is_showing(&self, text: &Parsed) -> bool {
        let old = self.document.current().source();
        let new = text.source();
        let is_same_text = old.text == new.text && old.case == new.case && old.notation == new.notation;
        let is_same_case = |reading: &Reading| {
            let case = CaseProgress::of(reading);
            let opens_mistakes =
                case.shows_mistakes && !(self.case.shows_mistakes && self.settings().is_counting());
            named_x(reading).is_none_or(|x| Some(x) == self.settings().x)
                && case.submissions == self.case.submissions
                && !opens_mistakes
        };
        is_same_text
            && !old.is_draft
            && self.detour.is_none()
            && !self.settings().predict
            && text.reading().is_none_or(is_same_case)
    }

    /// Loads a tree that came from no text, in a position that the caller chooses.
    pub fn load_tree(&mut self, tree: Tree, origin: Origin, position: impl FnOnce(&mut Settings)) {
        self.load(Parsed::of_tree(tree), origin);
        self.case.lacks_x = false;
        self.change(position);
    }

    /// The x that a text names, or else the present one if the tree has it.
    fn x_for(&self, reading: &Reading, earlier: Option<&Reading>, origin: Origin) -> Option<i32> {
        let named = named_x(reading);
        let named_before = earlier.and_then(named_x);
        let mut present = self.settings().x;
        if present.is_none() && self.document.current().source().is_draft {
            // While typing, x can leave the tree for a keystroke or two.
            present = self.history.last().and_then(|before_typing| before_typing.x());
        }
        // An x that only the host's last text gave goes with that text.
        if names_absent_x(reading) || (origin == Origin::Host && present == named_before) {
            present = None;
        }
        let kept = present.filter(|&x| reading.tree.node(x).is_ok());
        // An edit that says nothing new about x leaves the reader's own choice alone.
        if origin == Origin::Edit && named == named_before { kept.or(named) } else { named.or(kept) }
    }

    /// An absent x is the one that the `tree` attribute names.
    pub(super) fn fill_in_x(&mut self) {
        let x = self.settings().x.or(self.document.attributes_x());
        self.settings.change_around_host(|settings| settings.x = x);
    }

    /// For a game that is about to have no x: the `tree` attribute must then not name one.
    pub(super) fn keep_x_absent(&mut self) {
        if self.document.attributes_x().is_some() {
            self.document.detach_from_attribute();
            let attribute = self.document.attribute();
            self.settings.change(|settings| settings.notation = attribute.notation);
            self.changes.tree_attribute = Some(attribute.text);
        }
    }
}

fn names_absent_x(reading: &Reading) -> bool {
    reading.notes.iter().any(|note| matches!(note, Note::XAbsent(_)))
}
