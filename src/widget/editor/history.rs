//! Undo and redo for whole trees, each with its text and its game.

use serde::{Deserialize, Serialize};

use crate::widget::board::Source;
use crate::widget::settings::{Name, Setting};

const MOST_VERSIONS: usize = 200;
/// Old versions of a huge tree go early, to bound the memory they hold.
const MOST_BYTES: usize = 40_000_000;

/// One version of the reader's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    /// What the picture was read from.
    pub source: Option<Source>,
    /// What the box held, where that is another text.
    pub draft: Option<Source>,
    /// x, the mode, the game and the step.
    pub settings: Vec<Setting>,
}

impl Snapshot {
    pub fn setting(&self, name: Name) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }

    fn bytes(&self) -> usize {
        let sources = [&self.source, &self.draft].into_iter().flatten().map(|source| &source.text);
        sources.chain(self.settings.iter().flat_map(|setting| &setting.text)).map(|text| text.len()).sum()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    pub past: Vec<Snapshot>,
    pub future: Vec<Snapshot>,
    /// Whether the latest change was made on the picture.
    pub was_edit: bool,
    /// An x that was picked after such an edit is no part of it, and stays when the edit is undone.
    pub keeps_x: bool,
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
