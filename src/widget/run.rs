//! What goes on by itself: the steps playing, or the search running. The front end only supplies ticks.

use super::view::Timer;
use crate::explain::Mode;
use crate::solver::Search;

const STEP_MS: f64 = 900.0;
const MOVE_MS: f64 = 550.0;
/// How long an error at the caret waits, since it may be a word half typed.
const ERROR_DELAY_MS: f64 = 1500.0;
/// Short enough for a click to get through, and long enough to outweigh drawing the progress.
const SLICE_MS: f64 = 30.0;
/// About half a millisecond's worth, so that reading the clock costs nothing.
const MOVES_PER_CLOCK_CHECK: u32 = 30_000;

/// A run is about a tree's id, an x, a mode, and whether there is a question.
pub(super) type Subject = (u32, Option<i32>, Mode, bool);

pub(super) struct Run {
    pub is_running: bool,
    /// A factor on the pace of the steps.
    pub speed: f64,
    subject: Subject,
    /// Changes whenever the front end's timer must start afresh.
    timer_id: u32,
    now: fn() -> f64,
}

impl Default for Run {
    fn default() -> Self {
        Self::new(|| 0.0)
    }
}

impl Run {
    pub fn new(now: fn() -> f64) -> Self {
        Self { is_running: false, subject: Subject::default(), speed: 1.0, timer_id: 0, now }
    }

    pub fn restart_timer(&mut self) {
        self.timer_id += 1;
    }

    /// Stops if the subject has changed.
    pub fn follow(&mut self, subject: Subject) {
        self.is_running &= subject == self.subject;
        self.subject = subject;
    }

    /// Searches for a moment, and says whether the search is finished.
    pub fn search_slice(&self, search: &mut Search) -> bool {
        search_for(search, self.now, SLICE_MS)
    }

    /// The next tick that is needed. A deferred error takes it first.
    pub fn timer(&self, error_deferred: bool, is_replaying: bool) -> Option<Timer> {
        let (milliseconds, only_when_visible) = match self.is_running {
            _ if error_deferred => (ERROR_DELAY_MS, false),
            _ if is_replaying => (MOVE_MS, true),
            true if self.subject.2 == Mode::Steps => (STEP_MS / self.speed, true),
            true => (0.0, false),
            false => return None,
        };
        Some(Timer { id: self.timer_id, milliseconds, only_when_visible })
    }
}

/// Searches for about this long, and says whether the search is finished.
pub(crate) fn search_for(search: &mut Search, now: fn() -> f64, milliseconds: f64) -> bool {
    let deadline = now() + milliseconds;
    loop {
        search.advance(MOVES_PER_CLOCK_CHECK);
        if search.is_done() || now() >= deadline {
            return search.is_done();
        }
    }
}
