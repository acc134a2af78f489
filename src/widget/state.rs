//! The parts of a widget. Each owns its fields; `dispatch` and `commands` route to them, and `view` reads them.

use fastrand::Rng;

use super::action::Command;
use super::board::Board;
use super::editor::Editor;
use super::error::Coded;
use super::feedback::Feedback;
use super::misspelling::OtherAttribute;
use super::pointer::Pointer;
use super::run::Run;
use super::session::{Saved, Session};
use super::settings::{Attributes, Settings, Text};

pub(crate) struct Widget {
    /// The source of truth: the text, the position, and undo.
    pub(super) session: Session,
    /// The session on screen.
    pub(super) board: Board,
    pub(super) editor: Editor,
    pub(super) pointer: Pointer,
    pub(super) run: Run,
    pub(super) feedback: Feedback,
    /// What the last view offered and said, which is what the next action refers to.
    pub(super) allowed: Vec<Command>,
    pub(super) sent_settings: Option<Settings>,
    /// Whether the host is the page, which can make a checker for a solution.
    pub(super) has_checker: bool,
    /// For puzzles and random trees.
    pub(super) rng: Rng,
}

impl Widget {
    /// `now` gives the time in milliseconds.
    pub fn new(seed: u64, now: fn() -> f64) -> Self {
        Self {
            session: Session::default(),
            board: Board::default(),
            editor: Editor::default(),
            pointer: Pointer::default(),
            run: Run::new(now),
            feedback: Feedback::default(),
            allowed: Vec::new(),
            sent_settings: None,
            has_checker: false,
            rng: Rng::with_seed(seed),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    /// The text box's whole text.
    pub fn text(&self) -> Text {
        self.session.document().current().source().text.clone()
    }

    /// The `tree` attribute.
    pub fn given_tree(&self) -> Text {
        self.session.document().attribute().text
    }

    /// The tree as links store it, or else the text that is no tree.
    pub fn stored_tree(&self) -> Text {
        self.session.document().stored().text
    }

    pub fn save(&self) -> Saved {
        self.session.save()
    }

    /// What would be wrong if this cue were clicked.
    pub fn check_cue(&self, cue: &Attributes, others: &[OtherAttribute]) -> Coded<()> {
        self.session.check_cue(cue, others)
    }

    /// Frees the tree and its text. Another tree must be set next.
    pub fn forget_tree(&mut self) {
        self.board.clear();
        self.session.forget_tree();
        self.allowed = Vec::new();
        self.sent_settings = None;
    }
}
