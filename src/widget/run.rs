//! What goes on by itself: the steps playing, a game being replayed, or the search. The front end only supplies ticks.

use super::board::Board;
use super::session::Session;
use super::view::Timer;
use crate::explain::Mode;
use crate::solver::Search;

const STEP_MS: f64 = 900.0;
/// Short enough for a click to get through, and long enough to outweigh drawing the progress.
const SLICE_MS: f64 = 30.0;
/// About half a millisecond's worth, so that reading the clock costs nothing.
const MOVES_PER_CLOCK_CHECK: u32 = 30_000;

/// A game that is shown move by move.
#[derive(Clone, Copy)]
pub(super) struct Replay {
    shown: usize,
    moves: usize,
    /// A long game takes several moves in each tick.
    moves_a_tick: usize,
    milliseconds: f64,
}

impl Replay {
    /// Slow enough to follow each move.
    pub fn of_cue(moves: usize) -> Self {
        Self { shown: 0, moves, moves_a_tick: moves.div_ceil(30), milliseconds: 550.0 }
    }

    /// Brisk, since the reader is waiting for the verdict.
    pub fn of_answer(moves: usize) -> Self {
        Self { shown: 0, moves, moves_a_tick: moves.div_ceil(9), milliseconds: 300.0 }
    }
}

/// What a run is about. It stops when that changes.
#[derive(Default, PartialEq)]
struct Subject {
    tree_id: u32,
    x: Option<i32>,
    mode: Mode,
    predict: bool,
}

pub(super) struct Run {
    is_running: bool,
    subject: Subject,
    /// A factor on the pace of the steps.
    speed: f64,
    replay: Option<Replay>,
    /// Changes whenever the front end's timer must start afresh.
    timer_id: u32,
    now: fn() -> f64,
}

impl Run {
    pub fn new(now: fn() -> f64) -> Self {
        Self { is_running: false, subject: Subject::default(), speed: 1.0, replay: None, timer_id: 0, now }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
    }

    /// While a game is being replayed, how many of its moves are shown.
    pub fn replayed_moves(&self) -> Option<usize> {
        self.replay.map(|replay| replay.shown)
    }

    pub fn start_replay(&mut self, replay: Replay) {
        self.replay = (replay.moves > 0).then_some(replay);
        self.restart_timer();
    }

    pub fn end_replay(&mut self) {
        self.replay = None;
    }

    pub fn stop(&mut self) {
        self.is_running = false;
        self.restart_timer();
    }

    pub fn restart_timer(&mut self) {
        self.timer_id += 1;
    }

    /// Stops if the subject has changed. A search that the settings call finished starts by itself.
    pub fn follow(&mut self, session: &Session, board: &Board, can_search: bool) {
        let settings = session.settings();
        let subject = Subject {
            tree_id: board.tree_id(),
            x: settings.x,
            mode: settings.mode,
            predict: settings.predict,
        };
        self.is_running = (self.is_running && subject == self.subject) || (settings.searched && can_search);
        self.subject = subject;
    }

    pub fn go_to_step(&mut self, session: &mut Session, step: u32) {
        self.is_running = false;
        let step = step.min(session.last_step());
        session.change(|settings| settings.step = step);
    }

    pub fn toggle(&mut self, session: &mut Session) {
        let starts = !self.is_running;
        let settings = session.settings();
        if settings.mode == Mode::Steps && starts && settings.step == session.last_step() {
            self.go_to_step(session, 0);
        } else if settings.mode == Mode::BruteForce && settings.searched {
            session.change(|settings| settings.searched = false);
        }
        self.is_running = starts;
        self.restart_timer();
    }

    /// The next tick that is needed. A pause that the text box waits for takes it first.
    pub fn timer(&self, mode: Mode, pause: Option<f64>) -> Option<Timer> {
        let timer = |milliseconds, only_when_visible| {
            Some(Timer {
                id: self.timer_id,
                milliseconds,
                only_when_visible,
                is_replay: pause.is_none() && self.replay.is_some(),
            })
        };
        if let Some(milliseconds) = pause {
            timer(milliseconds, false)
        } else if let Some(replay) = self.replay {
            timer(replay.milliseconds, false)
        } else if !self.is_running {
            None
        } else if mode == Mode::Steps {
            timer(STEP_MS / self.speed, true)
        } else {
            timer(0.0, false)
        }
    }

    pub fn tick(&mut self, session: &mut Session, board: &mut Board) {
        if let Some(replay) = self.replay {
            let shown = replay.shown + replay.moves_a_tick;
            self.replay = (shown < replay.moves).then_some(Replay { shown, ..replay });
        }
        if !self.is_running {
            return;
        }
        if session.settings().mode == Mode::Steps {
            self.go_to_step(session, session.step() + 1);
            self.is_running = session.settings().step < session.last_step();
        } else if board.search().is_none_or(|search| search_for(search, self.now, SLICE_MS)) {
            self.is_running = false;
            if !session.settings().searched {
                session.change(|settings| settings.searched = true);
            }
        }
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
