//! What a widget holds, and how its board follows its settings.

use std::rc::Rc;

use fastrand::Rng;

use super::action::{Command, Pointed};
use super::board::{Board, Source};
use super::editor::Editor;
use super::run::Run;
use super::settings::{Marks, Settings, TrackedSettings};
use super::view::{Effects, Section};
use crate::draw::{Picture, Point};
use crate::explain::{Explanation, Lang, State};
use crate::tree::{NodeId, Region, Tree};

#[derive(Default)]
pub(crate) struct Widget {
    /// The source of truth. Actions change these, and the board follows.
    pub(super) settings: TrackedSettings,
    pub(super) board: Option<Board>,
    /// Changes with each new tree.
    pub(super) tree_id: u32,
    pub(super) tree_text: TreeText,

    pub editor: Editor,
    /// The stage's size, once the front end has measured it.
    pub(super) window: Option<Point>,
    pub(super) run: Run,

    pub(super) interaction: Interaction,
    pub(super) transient: Transient,
    pub(super) last_view: LastView,
    pub(super) effects: Effects,
    seed: u64,
}

/// How the `tree` setting relates to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum TreeText {
    #[default]
    Unread,
    /// The board was read from the host's text. If no x is set, the one that the text names is used.
    FromHost,
    /// The host's text is no tree, and the board is an earlier one.
    Wrong,
    /// It is the board's tree in its stored form.
    Stored,
}

/// A tree's id, and an x.
pub(super) type CaseId = (u32, Option<i32>);

/// Where the reader is, and what they have opened. No link holds this.
#[derive(Default)]
pub(super) struct Interaction {
    pub cursor: Option<i32>,
    /// Where the cursor comes back when the picture gets the keyboard again.
    pub resume_at: Option<i32>,
    pub shows_mistakes: bool,
    /// The counts that they typed, with the case that they are for.
    pub counts: Option<(CaseId, Vec<Option<i32>>)>,
    /// Their text gave no x, and they have not picked one since.
    pub text_lacks_x: bool,
    /// The highlight of the cue that they point at.
    pub cue: Option<Marks>,
}

/// What lasts only until the tree or the position changes.
#[derive(Default)]
pub(super) struct Transient {
    pub hovered: Option<i32>,
    pub hovered_region: Option<Region>,
    /// What the reader points at in the panel.
    pub pointed: Option<Pointed>,
    pub hint: HintStage,
    /// Why the reader's last action was rejected.
    pub rejection: Option<String>,
    /// The games that undo left, the latest last.
    pub undone: Vec<State>,
    /// While a cue's game is being replayed, how many of its moves are shown.
    pub replayed_moves: Option<usize>,
    pub has_left_quiz: bool,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum HintStage {
    #[default]
    None,
    Idea,
    Node(i32),
}

/// What the last view showed, which is what the next action refers to.
#[derive(Default)]
pub(super) struct LastView {
    pub allowed: Vec<Command>,
    pub settings: Option<Settings>,
    pub picture: Option<Rc<Picture>>,
    pub announcement: String,
}

impl Widget {
    /// The seed decides puzzles and random trees. `now` gives the time in milliseconds.
    pub fn new(seed: u64, now: fn() -> f64) -> Self {
        Self { seed, run: Run::new(now), ..Self::default() }
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = Rng::with_seed(self.seed).u64(..);
        self.seed
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub(super) fn lang(&self) -> Lang {
        self.settings().lang
    }

    /// What is on screen, which leaves out any setting that does not fit the tree.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.board.as_ref().map(Board::explanation)
    }

    pub(super) fn tree(&self) -> Option<&Tree> {
        self.board.as_ref().map(Board::tree)
    }

    pub(super) fn node(&self, value: Option<i32>) -> Option<NodeId> {
        self.tree()?.node(value?).ok()
    }

    /// The x that is set, or else the one that the host's text names.
    pub(super) fn x(&self) -> Option<i32> {
        let named =
            self.board.as_ref().filter(|_| self.tree_text == TreeText::FromHost).and_then(Board::named_x);
        self.settings().x.or(named)
    }

    /// The tree and x, once there are both.
    pub(super) fn case(&self) -> Option<(&Tree, NodeId)> {
        self.tree().zip(self.node(self.x()))
    }

    /// The settings, with that x.
    pub(super) fn effective_settings(&self) -> Settings {
        Settings { x: self.x(), ..self.settings().clone() }
    }

    pub(super) fn state(&self) -> State {
        State { x: self.x(), ..self.settings().state() }
    }

    /// The reader changes the settings.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
        self.transient = Transient::default();
        self.effects.changed_by_user = true;
    }

    /// Tells the reader, on screen and aloud, why nothing happened.
    pub(super) fn reject(&mut self, reason: String) {
        self.announce(reason.clone());
        self.transient.rejection = Some(reason);
        self.effects.reveal = Some(Section::Sentences);
    }

    pub(super) fn announce(&mut self, text: String) {
        // A live region stays silent unless its text changes.
        self.last_view.announcement =
            if text == self.last_view.announcement { text + "\u{a0}" } else { text };
    }

    /// Frees the old tree before a long text is read, so that memory never holds two large ones.
    pub(super) fn make_room_for(&mut self, source: &Source) {
        const LONG_TEXT: usize = 1_600_000;
        if source.text.len() > LONG_TEXT {
            self.board = None;
        }
    }
}
