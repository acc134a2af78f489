//! A view, as it crosses the boundary. Nodes are given by value.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::draw::Picture;
use crate::explain::debugger::{Fix, Moment};
use crate::explain::{Reply, Report};
use crate::notation::Notation;
use crate::solver::{Solution, Winner};
use crate::tree::{Region, Tree};
use crate::widget::action::Command;
use crate::widget::session::{Counts, DetourKind};
use crate::widget::settings::{Setting, Settings, Text};

/// All that a widget shows after an action.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    /// Only when they have changed, since a game can hold a million moves.
    pub settings: Option<Settings>,
    pub tree: TreeFacts,
    pub solution: Option<SolutionView>,
    pub offers: Offers,
    pub detour: Option<DetourKind>,
    /// Whether a question has been answered rightly, or a game played to its end. A lesson waits for it.
    pub is_solved: bool,
    pub allowed: Vec<Command>,
    /// Null until the stage's size is known, and while there is no tree.
    pub picture: Option<Rc<Picture>>,
    /// The node that has the keyboard, or is selected for editing.
    pub cursor: Option<i32>,
    pub panel: Option<PanelView>,
    pub editor: Option<EditorView>,
    /// Errors and notes.
    pub messages: Vec<Message>,
    /// What a screen reader was last told.
    pub announcement: String,
    pub timer: Option<Timer>,
    pub effects: Effects,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeFacts {
    /// Changes with each new tree.
    pub id: u32,
    pub size: u32,
    pub height: u32,
    /// The notation that goes with the stored text.
    pub notation: Option<Notation>,
    /// Whether a click can take long enough to deserve a sign of work.
    pub is_slow: bool,
}

/// The three counts for one x, and what follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SolutionView {
    pub left: u32,
    pub right: u32,
    pub parent: u32,
    /// LeetCode's answer is `winner === "blue"`.
    pub winner: Winner,
    /// x's neighbour in the largest region, also when Blue loses. Null only in a tree of one node.
    pub best_y: Option<i32>,
}

impl SolutionView {
    pub fn new(tree: &Tree, Solution { left, right, parent, winner, best_y }: Solution) -> Self {
        Self { left, right, parent, winner, best_y: best_y.map(|y| tree.value(y)) }
    }
}

/// Which parts of the widget are there at all.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Offers {
    /// Without it the picture stands alone, with a mode's own buttons at most.
    pub panel: bool,
    pub modes: bool,
    pub overlay: bool,
    /// Whether a click on a node does anything.
    pub picking: bool,
    /// The way back from a detour, where neither the quiz nor the page has a button for it.
    pub way_back: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PanelView {
    /// A hint or a refusal takes the place of its detail, so that nothing moves.
    pub report: Report,
    pub is_rejection: bool,
    /// What the reader must know to read the verdict rightly.
    pub notice: Option<String>,
    /// Whether the detail is a hint.
    pub is_hint: bool,
    /// Whether the score under best play may be shown. Before both openings it gives the answer away.
    pub shows_forecast: bool,
    pub is_running: bool,
    /// The region that the reader points at, in the picture or in the panel.
    pub lit_region: Option<Region>,
    pub step: u32,
    pub speed: f64,
    pub moment: Option<Moment>,
    pub mistakes: Option<Mistakes>,
    /// In brute force: sizes of complete trees, each with its number of games.
    pub growth: Vec<(u32, f64)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mistakes {
    /// What is known so far.
    pub finding: String,
    pub entries: Vec<MistakeView>,
    /// The reader's left, right and parent counts, and whether all three are there to judge by.
    #[tsify(type = "(number | null)[]")]
    pub counts: Counts,
    pub is_from_counts: bool,
    /// The right ones, unless the reader is being asked for them.
    pub right_counts: Option<Vec<u32>>,
    pub miscounted: Vec<Region>,
    /// The line of code that prints them.
    pub print_line: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MistakeView {
    pub message: String,
    /// The wrong line and the right one, in the reader's programming language, if they are writing code.
    pub fix: Option<Fix>,
    /// The smallest case that exposes it, unless that is showing or the tree is fixed.
    pub example: Option<String>,
    /// Null for an entry that has no nodes of its own to light.
    pub is_lit: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditorView {
    /// What the box shows before, within and after its mark: an error, or what was read as the tree.
    pub text: [String; 3],
    pub is_wrong: bool,
    pub is_shortened: bool,
    pub is_editing: bool,
    pub shows_tools: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Message {
    pub text: String,
    pub is_error: bool,
    /// It answers what the reader has just done, so it stands out and is read aloud.
    pub is_reply: bool,
    /// Other ways to read the text, and other things to do about it.
    pub notations: Vec<Notation>,
    pub commands: Vec<Command>,
}

/// A request for one `tick`. It is the same request for as long as its id is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Timer {
    pub id: u32,
    pub milliseconds: f64,
    /// Whether it should wait while the widget is off screen.
    pub only_when_visible: bool,
    /// Whether it is only for show, so that `skipReplay` may take its place.
    pub is_replay: bool,
}

/// What has just happened, for the front end to act on once.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Effects {
    /// The settings that the host did not make, for its attributes.
    pub written: Vec<Setting>,
    #[tsify(type = "string | null")]
    pub written_tree: Option<Text>,
    /// Whether the reader changed the settings.
    pub changed_by_user: bool,
    pub answer: Option<Answer>,
    pub check: Option<CheckRequest>,
    /// What the reader should be able to see.
    pub reveal: Option<Section>,
    /// Text for the clipboard.
    pub copy: Option<String>,
    /// A flight has been planned, and `fly` should follow.
    pub starts_flight: bool,
}

/// The reader wants a checker, for the solution that they pasted if there is one.
#[derive(Serialize, Tsify)]
pub(crate) struct CheckRequest {
    pub solution: Option<String>,
}

/// The reader's answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Answer {
    #[serde(serialize_with = "crate::widget::settings::number_or_none")]
    #[tsify(type = r#"number | "none""#)]
    pub y: Option<Reply>,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Section {
    /// The picture with its panel.
    Body,
    Stage,
    Sentences,
    Diagnosis,
    Editor,
    /// The stage, with the editor if there is room.
    Editing,
    /// The stage, with the listing and the stack if there is room.
    Steps,
}
