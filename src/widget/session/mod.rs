//! All of the reader's work: the text, the settings, and what undo keeps. It knows nothing of the screen.
//!
//! The position changes through [`Session::play`] or [`Session::change`], and the text through [`Session::load`].

mod case;
mod cue;
mod cue_trail;
mod document;
mod history;
mod host;
mod load;
mod question;
mod saved;
mod undo;

use std::mem;

pub(super) use case::{Case, Counts, Submission, Turn};
use cue_trail::CueTrail;
pub(super) use document::{Document, Parsed, Source, stored_notation};
pub(super) use history::DetourKind;
use history::{Detour, History};
pub(crate) use saved::Saved;

use super::misspelling::Misspelling;
use super::settings::{Name, Setting, Settings, Text, TrackedSettings};
use crate::explain::{Hint, Mode, Move, StateError, advance};
use crate::tree::{NodeId, Tree};

#[derive(Default)]
pub(super) struct Session {
    document: Document,
    settings: TrackedSettings,
    case: Case,
    turn: Turn,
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
    /// The position came from a move, so the opponent has replied to it.
    has_reply: bool,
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

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub fn node(&self, value: Option<i32>) -> Option<NodeId> {
        self.document.tree()?.node(value?).ok()
    }

    /// The tree and x, once there are both.
    pub fn tree_and_x(&self) -> Option<(&Tree, NodeId)> {
        self.document.tree().zip(self.node(self.settings().x))
    }

    /// Ends an action, and says what it changed. If it left the opponent to move, they do.
    pub fn take_changes(&mut self) -> Changes {
        if self.changes.position && !self.changes.has_reply {
            self.let_opponent_move();
        }
        Changes { attributes: self.settings.take_unreported(), ..mem::take(&mut self.changes) }
    }

    /// The reader changes the settings.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
        self.begin_turn();
        self.changes.by_reader = true;
    }

    /// The reader makes a move, or hears why the rules forbid it.
    pub fn play(&mut self, step: Move) -> Result<(), StateError> {
        let Some(tree) = self.document.tree() else { return Ok(()) };
        let before = self.settings().state();
        let mut next = advance(tree, before.clone(), step)?;
        if self.settings().fixed && next.x != before.x {
            // Only a game may give a fixed figure its first x.
            if !before.is_game() {
                return Ok(());
            }
            if before.x.is_some() {
                next.x = before.x;
                next = advance(tree, next, Move::Wait)?;
            }
        }
        if !before.is_game() && !before.is_question() {
            self.case.lacks_x = false;
            if next.x != before.x {
                self.record_new_x();
            }
        }
        if next.x.is_none() {
            self.keep_x_absent();
        }
        if before.is_game() && before.x.is_none() {
            self.case.played_x = next.x;
        }
        let Turn { hint, mut undone, .. } = mem::take(&mut self.turn);
        let is_same_question = before.is_question() && next.is_question();
        self.change(|settings| settings.set_game(next));
        self.changes.has_reply = true;
        if is_same_question && hint != Hint::Answer {
            self.turn.hint = hint;
        }
        if matches!(step, Move::Undo | Move::Restart) {
            undone.push(before);
            self.turn.undone = undone;
        }
        Ok(())
    }

    /// Brings back the game that the last `Undo` or `Restart` left.
    pub fn redo_move(&mut self) {
        let mut undone = mem::take(&mut self.turn.undone);
        if let Some(game) = undone.pop() {
            self.change(|settings| settings.set_game(game));
        }
        self.turn.undone = undone;
    }

    /// Any mode ends a question, but a detour stays open.
    pub fn choose_mode(&mut self, mode: Mode) {
        let was_asking = self.settings().is_asking();
        self.change(|settings| {
            settings.end_question();
            settings.mode = mode;
        });
        self.turn.has_left_question = was_asking;
    }

    pub fn toggle_mistakes(&mut self) {
        self.case.shows_mistakes = !self.case.shows_mistakes;
    }

    /// What is known of the reader's solution for the x on show.
    pub fn submission(&self) -> Submission {
        let x = self.settings().x.unwrap_or_default();
        self.case.submission.filter(|it| it.x == x).unwrap_or(Submission { x, ..Submission::default() })
    }

    pub fn set_counts(&mut self, counts: Counts) {
        self.case.submission = Some(Submission { counts, ..self.submission() });
    }

    /// Sets the counts, and opens what they show.
    pub fn diagnose(&mut self, counts: Counts) {
        self.choose_mode(Mode::Regions);
        self.set_counts(counts);
        self.case.shows_mistakes = true;
    }

    fn begin_turn(&mut self) {
        self.turn = Turn::default();
        self.changes.position = true;
        self.changes.has_reply = false;
    }

    /// Nobody moves while the host's position is wrong, since that would hide the mistake.
    fn let_opponent_move(&mut self) {
        let is_wrong = self.document.is_attribute_wrong()
            || self.settings.invalid().any(|setting| matches!(setting.name, Name::X | Name::Y | Name::Moves));
        if self.settings().mode == Mode::Play
            && !is_wrong
            && let Some(tree) = self.document.tree()
            && let Ok(next) = advance(tree, self.settings().state(), Move::Wait)
        {
            self.settings.change(|settings| settings.set_game(next));
        }
    }
}
