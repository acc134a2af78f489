//! What can be said, in no language. Nodes are given by value.

use crate::draw::Count;
use crate::notation::{Fault, Notation, Note, Origin};
use crate::solver::{Exposure, IllegalMove, Player, Score, Slip, Solution, Winner};
use crate::tree::{Region, Side};

/// One language's words.
pub(super) struct Catalogue {
    /// The language's tag in HTML and SVG.
    pub tag: &'static str,
    /// What stands between labels, and between sentences.
    pub comma: &'static str,
    pub space: &'static str,
    pub label: fn(Label) -> String,
    pub sentence: fn(Sentence) -> String,
    pub mistake: fn(&Exposure, &Solution) -> String,
    pub error: fn(ErrorMessage) -> String,
    pub fault: fn(&Fault) -> String,
    pub note: fn(Note) -> String,
    pub taken: fn(&str, Option<i32>, Origin) -> String,
}

/// A few words on the picture, in a legend or for a screen reader.
#[derive(Clone, Copy)]
pub(crate) enum Label<'a> {
    Root(i32),
    Child {
        node: i32,
        side: Side,
        parent: i32,
    },
    Region(Region),
    /// A region's short name, with its size once that may be known.
    RegionTag(Region, Option<u32>),
    /// A legend's entry with its number of nodes.
    Tally(&'a str, u32),
    X,
    Owned(Player),
    Uncoloured,
    CanTake(Player),
    Wins(Winner),
    BlueLoses,
    /// Blue's best reply, and how it ends.
    BestY(Winner),
    Centroid,
    Hint,
    /// x's neighbour in a region.
    Door,
    /// Blue's total with this node as x.
    AsX(u32),
    /// Blue's total with this node as y.
    AsY(u32),
    NotSearched,
    Unvisited,
    OnStack,
    Counted,
    Size(u32),
    /// What the small numbers are, for a legend.
    NumberIsSize,
    NumberIsTotal,
    Half(u32),
}

/// A unit of time.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Seconds,
    Minutes,
    Hours,
    Days,
    Years,
}

/// What the panel, a caption or a screen reader says.
#[derive(Clone, Copy)]
pub(crate) enum Sentence {
    PickX,
    WhyPickX,
    NoX,
    /// A picture that gives nothing away.
    Bare {
        n: u32,
        x: Option<i32>,
    },
    AboutPicture,
    Result(Score),
    /// The result with Blue's best y, if there is a y at all.
    Verdict(Solution, Option<i32>),
    Answer(bool),
    Reason(Solution),
    OneCentroid(i32),
    TwoCentroids(i32, i32),
    EveryY,

    Question(i32),
    HowToAnswer,
    Right,
    RightY(Score, i32),
    WrongY {
        y: i32,
        blue: u32,
        n: u32,
    },
    WrongNone,
    FindIt,
    /// The game that tests this y, or else Blue's best, is being shown.
    Trying(Option<i32>),
    /// The y wins, but not with its whole region.
    CouldKeepMore,
    /// Red's first move against a wrong y.
    Refuted(Option<i32>),
    CountQuestion(i32),
    HowToCount,
    /// The reader's count for a region is wrong, and they are not told the right one.
    Recount(Region, i32),

    ThinkOfX,
    ThinkOfY,
    ThinkOfMove,
    ThinkOfCounts,
    SeeRegions,
    /// The largest region, and x's neighbour in it.
    SeeDoor(Solution, i32),
    LeaveRoot,
    IsCentre,
    FillIn,
    Race,
    EvenSplit,

    RedOpens,
    BlueAnswers,
    ToMove(Player),
    /// The same for a picture, which cannot be clicked.
    Turn(Player),
    /// How a game ended for the reader: their total, and the opponent's.
    OwnResult(u32, u32),
    /// `role` is `x` or `y` for an opening.
    Took {
        player: Player,
        role: Option<&'static str>,
        node: i32,
        cost: u32,
    },
    Passes(Player),
    FillsIn(Player),
    Take(i32),

    StartCounting,
    /// A node, its side, and whether it is a leaf.
    Enter(i32, Option<Side>, bool),
    /// A node, and the sizes of its left, its right and its whole subtree.
    Record(i32, [Count; 3]),
    Leave(i32, [Count; 3]),
    /// n, and the three regions' sizes.
    ParentSide(Count, [Count; 3]),
    /// Those sizes, and the largest.
    Largest([Count; 3], Count),
    /// The largest, n, and whether the first is more than half of the second.
    Compare(Count, Count, bool),
    StepOf(Count, Count),
    /// The call stack's depth now, and at its deepest.
    Depth(Count, Count),

    PlayEveryGame,
    TooBigToSearch,
    Outlook {
        games: u64,
        is_lower_bound: bool,
        /// `None` is a moment.
        wait: Option<(u64, Unit)>,
    },
    Stopped(u64),
    Agreement(bool),
    Played(u64),

    Candidates,
    NoMistakeApplies,
    CountsAreRight,
    /// Whether the solution is known to have answered wrongly.
    BlameComparison(bool),
    AnswerIsRight,
    WrongCount {
        region: Region,
        given: i32,
        size: u32,
    },
    NothingFits,
    CausesFit,
    Slip(Slip),
    /// The text gave no x, and this one is left from before.
    TextHasNoX(Option<i32>),
    QuizEnded,
    /// The answer that the pasted text expects, and the one that the tree as read gives.
    ExpectsOtherwise(bool, bool),
    WhichCase {
        number: usize,
        count: usize,
    },
    ReadAs(Notation),
    Shortened(Count),
    CopyNeedsX,
    /// About a paste.
    NothingNew,
    CountsNeedX,
    CanCheck,
}

/// Why something was refused, and what to change.
#[derive(Clone, Copy)]
pub(crate) enum ErrorMessage<'a> {
    UnknownNode(i32),
    NotANodeValue,
    NoSuchNode(&'a str),
    Illegal(IllegalMove),
    MissingOpening,
    NoSuchStep(u32),
    WrongValue {
        name: &'a str,
        text: &'a str,
        advice: Advice,
    },
    /// Another error, under the name of the setting that caused it.
    About(&'a str, &'a str),
    /// Another error, with its place in a text.
    At {
        line: usize,
        column: usize,
        message: &'a str,
    },
    Misspelt(&'a str, &'a str),
    IdleCue,
    /// A setting, and the mode without which it shows nothing.
    NeedsMode(&'a str, &'a str),
    NotACount,
    BadItem(usize),
    BadSize(u32),
    UnreadableFile,
    NoClipboard,
    NothingToAnimate,
    QuestionIsOpen,
    TooLargeToAnimate(u32),
    TooLargeToSearch,
}

/// What a setting may be.
#[derive(Clone, Copy)]
pub(crate) enum Advice {
    OneOf(&'static [&'static str]),
    SomeOf(&'static [&'static str]),
    /// These words, and node values.
    WordsAndNodes(&'static [&'static str]),
    Node,
    NodeOrNone,
    Nodes,
    WholeNumber,
}

/// Of the names for an odd n, at most 100 nodes and the values 1..n, those that a tree does not meet.
pub(super) fn unmet_constraints(count: u32, numbered: bool, names: [&str; 3]) -> Vec<&str> {
    let unmet = [count.is_multiple_of(2), count > 100, !numbered];
    names.into_iter().zip(unmet).filter_map(|(name, is_unmet)| is_unmet.then_some(name)).collect()
}
