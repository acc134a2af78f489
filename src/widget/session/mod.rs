//! All of the reader's work: the text, the settings, and what undo keeps. It knows nothing of the screen.
//!
//! A move goes through `play`, and any text through `load`. The reader's other choices go through [`Session::change`],
//! and the host's through `host` and `cue`.

mod cue;
mod cue_trail;
mod document;
mod history;
mod host;
mod load;
mod play;
mod progress;
mod question;
mod saved;
mod undo;

use std::mem;

use cue_trail::CueTrail;
pub(super) use document::{Document, Parsed, Source, stored_notation};
pub(super) use history::DetourKind;
use history::{Detour, History};
pub(super) use progress::{CaseProgress, Counts, PositionProgress, Submission};
pub(crate) use saved::Saved;

use super::misspelling::Misspelling;
use super::settings::{Setting, Settings, Text, TrackedSettings};
use crate::explain::Mode;
use crate::solver::Trace;
use crate::tree::{NodeId, Tree};

#[derive(Default)]
pub(super) struct Session {
    document: Document,
    settings: TrackedSettings,
    case: CaseProgress,
    position: PositionProgress,
    history: History,
    detour: Option<Detour>,
    cues: CueTrail,
    /// The host's attributes that were meant as ours.
    misspellings: Vec<Misspelling>,
    changes: Changes,
}

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// An attribute, a link or a cue. The settings that the host gave stay as they are.
    Host,
    /// The reader brings another case.
    New,
    /// The reader changes the case that is there.
    Edit,
}

/// What has happened to a session since it was last asked.
#[derive(Default)]
pub(super) struct Changes {
    /// It was the reader who changed the tree or a setting.
    pub by_reader: bool,
    /// There is another tree, which came this way.
    pub tree: Option<Origin>,
    /// There is another tree or position.
    pub position: bool,
    /// What the host's attributes must become.
    pub tree_attribute: Option<Text>,
    pub attributes: Vec<Setting>,
    /// The position came from no move, so it may be the opponent's turn.
    awaits_reply: bool,
}

impl Session {
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// The host's texts that are no value of their setting.
    pub fn invalid_settings(&self) -> impl Iterator<Item = &Setting> {
        self.settings.invalid()
    }

    pub fn misspellings(&self) -> &[Misspelling] {
        &self.misspellings
    }

    pub fn case(&self) -> &CaseProgress {
        &self.case
    }

    pub fn position(&self) -> &PositionProgress {
        &self.position
    }

    pub fn node(&self, value: Option<i32>) -> Option<NodeId> {
        self.document.tree()?.node(value?).ok()
    }

    /// The step that is shown. One that the tree does not have shows the first.
    pub fn step(&self) -> u32 {
        if self.settings().step <= self.last_step() { self.settings().step } else { 0 }
    }

    pub fn last_step(&self) -> u32 {
        self.document.tree().map_or(0, Trace::last_step)
    }

    /// The tree and x, once there are both.
    pub fn tree_and_x(&self) -> Option<(&Tree, NodeId)> {
        self.document.tree().zip(self.node(self.settings().x))
    }

    pub fn take_changes(&mut self) -> Changes {
        Changes { attributes: self.settings.take_unreported(), ..mem::take(&mut self.changes) }
    }

    /// The reader changes the settings.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
        self.begin_position();
        self.changes.by_reader = true;
    }

    /// Any mode ends a question, but a detour stays open.
    pub fn choose_mode(&mut self, mode: Mode) {
        let was_asking = self.settings().is_asking();
        self.change(|settings| {
            settings.end_question();
            settings.mode = mode;
        });
        self.position.has_left_question = was_asking;
    }

    pub fn toggle_mistakes(&mut self) {
        self.case.shows_mistakes = !self.case.shows_mistakes;
    }

    /// What is known of the reader's solution for the x on show.
    pub fn submission(&self) -> Submission {
        let x = self.settings().x.unwrap_or_default();
        let known = self.case.submissions.iter().find(|it| it.x == x);
        known.copied().unwrap_or(Submission { x, ..Submission::default() })
    }

    pub fn set_counts(&mut self, counts: Counts) {
        let submission = Submission { counts, ..self.submission() };
        self.case.submissions.retain(|other| other.x != submission.x);
        self.case.submissions.push(submission);
    }

    /// Sets the counts, and opens what they show.
    pub fn diagnose(&mut self, counts: Counts) {
        self.record();
        self.choose_mode(Mode::Regions);
        self.set_counts(counts);
        self.case.shows_mistakes = true;
    }

    fn begin_position(&mut self) {
        self.position = PositionProgress::default();
        self.changes.position = true;
        self.changes.awaits_reply = true;
    }
}
