//! Undo and redo for whole trees, each with its text and its game, and the way home from a detour.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::document::Source;
use super::progress::CaseProgress;
use crate::widget::settings::{Name, Setting};

const MOST_VERSIONS: usize = 200;
/// Old versions of a huge tree go early, to bound the memory they hold.
const MOST_BYTES: usize = 40_000_000;

/// One version of the reader's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    /// What the picture was drawn from.
    pub good: Option<Source>,
    /// What the box held, where that gave no tree.
    pub broken: Option<Source>,
    pub settings: Vec<Setting>,
    pub case: CaseProgress,
}

impl Snapshot {
    pub fn x(&self) -> Option<i32> {
        self.settings.iter().find(|setting| setting.name == Name::X)?.text.as_ref()?.parse().ok()
    }

    fn bytes(&self) -> usize {
        let sources = self.good.iter().chain(&self.broken).map(|source| &source.text);
        sources.chain(self.settings.iter().flat_map(|setting| &setting.text)).map(|text| text.len()).sum()
    }
}

/// Another tree is on show for a while. The reader's own work waits until they return.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Detour {
    pub home: Snapshot,
    pub kind: DetourKind,
    /// The reader has changed the visiting tree, which makes it their work too.
    pub is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DetourKind {
    /// A quiz, or the smallest case of a mistake.
    Case,
    /// A link or a lesson that the page followed.
    Link,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// Whether the latest change was made on the picture.
    was_edit: bool,
    /// An x that was picked after such an edit is no part of it, and stays when the edit is undone.
    keeps_x: bool,
}

impl History {
    /// Keeps the work that is about to be replaced.
    pub fn record(&mut self, work: Snapshot) {
        if self.past.last() != Some(&work) {
            self.past.push(work);
        }
        self.future.clear();
        self.was_edit = false;
        self.keeps_x = false;
        let kept = newest_within(&self.past, MOST_BYTES).max(1);
        self.past.drain(..self.past.len() - kept);
    }

    pub fn note_edit_on_picture(&mut self) {
        self.was_edit = true;
    }

    pub fn note_new_x(&mut self) {
        self.keeps_x = self.was_edit;
    }

    /// What undo would bring back.
    pub fn last(&self) -> Option<&Snapshot> {
        self.past.last()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The work to go back to, and whether the present x should stay.
    pub fn undo(&mut self, present: Snapshot) -> Option<(Snapshot, bool)> {
        let work = self.past.pop()?;
        self.future.push(present);
        self.was_edit = false;
        Some((work, std::mem::take(&mut self.keeps_x)))
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let work = self.future.pop()?;
        self.past.push(present);
        Some(work)
    }

    /// The nearest versions on either side that fit this many bytes.
    pub fn abridged(&self, bytes: usize) -> Self {
        let nearest = |works: &[Snapshot]| works[works.len() - newest_within(works, bytes)..].to_vec();
        Self { past: nearest(&self.past), future: nearest(&self.future), ..*self }
    }
}

/// How many of the last works fit this many bytes.
fn newest_within(works: &[Snapshot], bytes: usize) -> usize {
    let totals = works.iter().rev().take(MOST_VERSIONS).scan(0, |total, work| {
        *total += work.bytes();
        Some(*total)
    });
    totals.take_while(|&total| total <= bytes).count()
}
