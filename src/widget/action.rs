//! Everything that can happen to a widget. Nodes are given by value, and points in the picture's pixels.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::misspelling::OtherAttribute;
use super::session::Counts;
use super::settings::Attributes;
use crate::draw::Point;
use crate::explain::{Code, Mode, Overlay, Seat};
use crate::notation::Notation;
use crate::tree::Region;
use crate::tree::generate::Family;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Action {
    /// The host sets attributes or properties.
    Configure(Attributes),
    /// The element has these attributes too.
    CheckAttributes(Vec<OtherAttribute>),
    /// The page can make a checker for a solution.
    OfferChecker,
    /// The page follows a link, as a detour.
    Visit(Attributes),
    /// A cue highlights something for a while, or stops.
    Cue(Option<String>),
    /// A cue is clicked. A game that it sets is shown move by move.
    FollowCue(Attributes),
    /// A lesson asks for the three counts.
    AskCounts,
    /// The stage has this size.
    Resize(Point),
    /// The time that the view's timer asked for has passed.
    Tick,
    /// Goes to the end of a replay, for a reader who wants no motion.
    SkipReplay,
    /// Something outside the core failed.
    Error(HostError),

    /// A button. `is_repeat` marks the second half of a double click.
    Press {
        command: Command,
        is_repeat: bool,
    },
    /// A key, such as `Ctrl+z`. One that means nothing here gives no view.
    Key {
        chord: String,
        focus: Focus,
    },
    Mode(Mode),
    Overlay(Overlay),
    Side(Seat),
    Code(Code),
    Step(u32),
    /// A factor on the pace at which the steps play.
    Speed(f64),
    /// The reader points at something in the panel, or stops.
    Pointed(Option<Pointed>),
    /// Opens the smallest case that exposes the listed mistake with this index.
    Example(usize),
    /// The left, right and parent counts of the reader's own solution, as far as they are typed.
    Counts(#[tsify(type = "(number | null)[]")] Counts),

    /// The pointer is over the picture, or has left it.
    Hover(Option<Point>),
    /// `node` is the one that the browser says was hit.
    Tap {
        at: Point,
        node: Option<i32>,
        is_repeat: bool,
    },
    /// The picture gains or loses the keyboard.
    Focus(bool),
    /// Drags the picture, then magnifies it about a point.
    Steer {
        by: Point,
        factor: f64,
        about: Point,
    },
    /// Plans a flight to the node that this text names.
    GoTo(String),
    /// Moves along that flight, to a time from 0 to 1.
    Fly(f64),

    /// The text box now holds `value`, and what stands between `from` and `caret` is new.
    Write {
        value: String,
        from: usize,
        caret: usize,
    },
    /// The reader leaves the text box.
    FinishWriting,
    /// A file's text.
    Open(String),
    ReadAs(Notation),
    Generate {
        family: Family,
        size: f64,
    },
}

/// What a button or a key can ask for. The view lists those that are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Command {
    UndoMove,
    RedoMove,
    Restart,
    Hint,
    PlayOut,

    FirstStep,
    StepBack,
    StepForward,
    LastStep,
    JumpToX,
    /// Starts or stops the steps or the search.
    Run,
    CopyCode,

    Quiz,
    NoneWins,
    Retry,
    ShowAnswer,
    EndQuiz,
    /// Ends a detour.
    Return,
    Mistakes,
    /// Goes to the step at which the reader's counts, or their comparison, went wrong.
    ShowStep,
    /// Asks the page for its checker.
    Check,

    ZoomIn,
    ZoomOut,
    Fit,

    Edit,
    AddLeft,
    AddRight,
    Swap,
    Remove,
    Undo,
    Redo,
    Tools,
    EarlierCase,
    LaterCase,
    WholeText,
    Renumber,
    WriteGap,
    CopyTestcase,
}

impl Command {
    /// Whether people press it quickly on purpose. For the rest, a double click is one action.
    pub fn repeats(self) -> bool {
        use Command::*;
        let moves = [UndoMove, RedoMove, StepBack, StepForward, Undo, Redo, EarlierCase, LaterCase];
        moves.contains(&self) || matches!(self, ZoomIn | ZoomOut)
    }
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    Picture,
    Button,
    TextBox,
    /// Another field, which keeps all its keys.
    Field,
    Elsewhere,
}

/// Something in the panel that stands for a part of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pointed {
    Region(Region),
    /// By its index in the list.
    Mistake(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HostError {
    NoClipboard,
    UnreadableFile,
    TooLarge,
}
