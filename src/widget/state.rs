//! What a widget holds, and how it follows a change of its settings.

use fastrand::Rng;

use super::action::{Command, Light};
use super::board::{Board, Misfit, Source};
use super::editor::{Detour, History, TextBox};
use super::pointer::Target;
use super::settings::{Ledger, Settings};
use super::view::{News, Spot};
use crate::draw::scene::{Flight, Point};
use crate::explain::words::Catalogue;
use crate::explain::{Mode, State};
use crate::tree::{NodeId, Tree};

/// Reading a text this long first frees the old tree, so that memory never holds two large ones.
const LONG_TEXT: usize = 1_600_000;

#[derive(Default)]
pub(crate) struct Widget {
    pub(super) ledger: Ledger,
    pub(super) board: Option<Board>,
    /// What the board was read from.
    pub(super) good: Option<Source>,
    /// Counts the trees, so that the front end knows when to ask for the text again.
    pub(super) tree_id: u32,
    pub(super) tree_text: TreeText,
    pub(super) misfit: Option<Misfit>,

    pub(super) text_box: TextBox,
    pub(super) history: History,
    pub(super) detour: Option<Detour>,
    /// The games that undo left, the latest last.
    pub(super) undone: Vec<State>,

    pub(super) reader: Reader,
    pub(super) remarks: Remarks,
    pub(super) clock: Clock,
    pub(super) screen: Screen,
    pub(super) news: News,
    seed: u64,
}

/// How the `tree` setting stands to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum TreeText {
    #[default]
    Unread,
    /// The host's text, whose x counts unless another is set.
    Hosts,
    /// The host's text is no tree, and the board is an earlier one.
    Wrong,
    /// The board's tree in its stored form.
    Stored,
}

/// Where the reader is, and what they have opened. No link holds this.
#[derive(Default)]
pub(super) struct Reader {
    pub cursor: Option<i32>,
    /// Where the cursor comes back when the picture gets the keyboard again.
    pub resume_at: Option<i32>,
    pub is_editing: bool,
    pub shows_generator: bool,
    pub shows_mistakes: bool,
    /// The highlight of the cue that they point at.
    pub cue: Option<String>,
}

/// What holds only until the settings change.
#[derive(Default)]
pub(super) struct Remarks {
    pub hovered: Option<i32>,
    /// The index of the region under the pointer.
    pub pointed_region: Option<usize>,
    pub light: Option<Light>,
    pub help: Help,
    /// Why the reader's last action was refused.
    pub refusal: Option<String>,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Help {
    #[default]
    None,
    Idea,
    Node(i32),
}

/// What goes on by itself.
pub(super) struct Clock {
    /// Whether the steps are playing, or the search is running.
    pub is_running: bool,
    pub speed: f64,
    /// Changes whenever the front end's timer must start afresh.
    pub timer_id: u32,
    /// The time in milliseconds, for cutting a search into slices.
    pub now: fn() -> f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { is_running: false, speed: 1.0, timer_id: 0, now: || 0.0 }
    }
}

/// What the last view showed, which is what the next action is about.
#[derive(Default)]
pub(super) struct Screen {
    pub window: Option<Point>,
    pub flight: Option<Flight>,
    pub targets: Vec<Target>,
    pub is_whole: bool,
    pub allowed: Vec<Command>,
    pub settings: Option<Settings>,
    pub tree_id: u32,
    pub announcement: String,
}

impl Widget {
    /// The seed decides puzzles and random trees.
    pub fn new(seed: u64, now: fn() -> f64) -> Self {
        Self { seed, clock: Clock { now, ..Clock::default() }, ..Self::default() }
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = Rng::with_seed(self.seed).u64(..);
        self.seed
    }

    pub(super) fn settings(&self) -> &Settings {
        self.ledger.get()
    }

    pub(super) fn words(&self) -> &'static dyn Catalogue {
        self.settings().lang.words()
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
            self.board.as_ref().filter(|_| self.tree_text == TreeText::Hosts).and_then(Board::named_x);
        self.settings().x.or(named)
    }

    pub(super) fn wanted_state(&self) -> State {
        State { x: self.x(), ..self.settings().state() }
    }

    /// What is on screen, which falls short of the settings where they are wrong.
    pub(super) fn shown_state(&self) -> Option<&State> {
        Some(self.board.as_ref()?.explanation().state())
    }

    pub(super) fn offers_editor(&self) -> bool {
        self.settings().has_control("edit") && !self.settings().fixed && self.settings().shows("panel")
    }

    /// The reader changes the settings.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        self.ledger.change(change);
        self.undone.clear();
        self.remarks = Remarks::default();
        self.news.is_readers = true;
    }

    /// Tells the reader, on screen and aloud, why nothing happened.
    pub(super) fn refuse(&mut self, reason: String) {
        self.announce(reason.clone());
        self.remarks.refusal = Some(reason);
        self.news.reveal = Some(Spot::Sentences);
    }

    pub(super) fn announce(&mut self, text: String) {
        // A live region stays silent unless its text changes.
        self.screen.announcement = if text == self.screen.announcement { text + "\u{a0}" } else { text };
    }

    pub(super) fn make_room_for(&mut self, text_length: usize) {
        if text_length > LONG_TEXT {
            self.board = None;
        }
    }

    /// Brings the board up to date with the settings.
    pub(super) fn settle(&mut self) {
        if self.tree_text == TreeText::Unread {
            self.read_hosts_tree();
        }
        if self.board.is_none()
            && let Some(Ok(case)) = self.good.as_ref().map(|good| good.read(true))
        {
            self.board = Some(Board::new(case, self.wanted_state(), self.screen.window, None));
        }
        let state = self.wanted_state();
        let Some(board) = &mut self.board else { return };
        self.misfit = board.show(self.ledger.get(), state);

        let is_right = self.misfit.is_none() && self.ledger.first_wrong().is_none();
        if self.settings().mode == Mode::Play && is_right && self.tree_text != TreeText::Wrong {
            self.take_position();
        }
        let settings = self.settings();
        self.reader.is_editing &= self.offers_editor() && settings.mode == Mode::Regions && !settings.predict;
    }

    /// Writes the game on the board, with the opponent's answers, into the settings.
    pub(super) fn take_position(&mut self) {
        let Some(board) = &self.board else { return };
        let State { x, y, moves, .. } = board.explanation().state().clone();
        // Without an x of their own, the settings would fall back on the one that the text names.
        if x.is_none() && self.tree_text == TreeText::Hosts && board.named_x().is_some() {
            let Source { text, notation, .. } = Source::stored(board.tree());
            self.ledger.change(|settings| (settings.tree, settings.notation) = (text, notation));
            self.tree_text = TreeText::Stored;
        }
        let is_same_x = x == self.x();
        self.ledger.change(|settings| {
            (settings.x, settings.y, settings.moves) = (x, y, moves);
            settings.searched &= is_same_x;
        });
    }
}
