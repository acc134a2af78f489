//! What goes on by itself: the steps playing, or the search running. The front end only supplies ticks.

use crate::explain::Mode;
use crate::solver::Search;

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
    pub timer_id: u32,
    pub now: fn() -> f64,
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
