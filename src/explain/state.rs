//! The part of a link or an element's attributes that the game cares about. Nodes are given by value.

use std::fmt;

use super::words::{ErrorMessage, Lang};
use crate::solver::{IllegalMove, Player};
use crate::tree::UnknownNode;

/// What the reader is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify, strum::VariantArray, strum::VariantNames),
    serde(rename_all = "kebab-case"),
    strum(serialize_all = "kebab-case")
)]
pub enum Mode {
    /// Looking at x's three regions.
    #[default]
    Regions,
    /// Playing the game.
    Play,
    /// Stepping through the counting pass.
    Steps,
    /// Watching every game being played.
    BruteForce,
}

/// A value on every node, in [`Mode::Regions`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify, strum::VariantArray, strum::VariantNames),
    serde(rename_all = "kebab-case"),
    strum(serialize_all = "kebab-case")
)]
pub enum Overlay {
    /// Only the regions.
    #[default]
    None,
    /// Who wins if the node is x.
    EveryX,
    /// Blue's final total if the node is y.
    EveryY,
}

/// Who the reader plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify, strum::VariantArray, strum::VariantNames),
    serde(rename_all = "kebab-case"),
    strum(serialize_all = "kebab-case")
)]
pub enum Seat {
    /// Red, against a perfect Blue.
    Red,
    /// Blue, against a perfect Red.
    #[default]
    Blue,
    /// Both sides.
    Both,
}

impl Seat {
    /// Whether the reader makes this player's moves.
    pub(crate) fn plays(self, player: Player) -> bool {
        !matches!((self, player), (Self::Red, Player::Blue) | (Self::Blue, Player::Red))
    }
}

/// Blue's opening, or the reader's prediction of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The node with this value.
    Node(i32),
    /// The claim that no y wins.
    NoneWins,
}

/// Everything that decides what an explanation shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// Red's opening.
    pub x: Option<i32>,
    /// What the reader is doing.
    pub mode: Mode,
    /// A value on every node.
    pub overlay: Overlay,
    /// Hide counts and verdict until `y` is given.
    pub predict: bool,
    /// Who the reader plays.
    pub side: Seat,
    /// Blue's opening.
    pub y: Option<Reply>,
    /// Both players' moves after x and y, without passes.
    pub moves: Vec<i32>,
    /// The step of the counting pass.
    pub step: u32,
}

impl State {
    /// Whether a question about x is on show, open or answered. In the other modes, an answer leads on to the mode.
    pub(crate) fn is_question(&self) -> bool {
        self.predict && self.x.is_some() && (self.y.is_none() || self.mode == Mode::Regions)
    }

    /// Whether a game is on show.
    pub(crate) fn is_game(&self) -> bool {
        self.mode == Mode::Play && !self.is_question()
    }

    /// Sets x. The y and the moves that answered another x go.
    pub(super) fn choose_x(&mut self, x: i32) {
        if self.x != Some(x) {
            self.x = Some(x);
            self.y = None;
            self.moves.clear();
        }
    }

    /// x, y and the moves as one list, as far as there are any.
    pub(super) fn nodes_taken(&self) -> Result<Vec<i32>, StateError> {
        match (self.x, self.y) {
            (Some(x), Some(Reply::Node(y))) => Ok([&[x, y], &self.moves[..]].concat()),
            (x, None | Some(Reply::NoneWins)) if self.moves.is_empty() => Ok(x.as_slice().to_vec()),
            _ => Err(StateError::MissingOpening),
        }
    }

    /// The reverse of [`Self::nodes_taken`].
    pub(super) fn set_nodes_taken(&mut self, taken: &[i32]) {
        // "None wins" answers a prediction, which must stay answered.
        let prediction = self.y.filter(|&y| y == Reply::NoneWins);
        self.x = taken.first().copied();
        self.y = taken.get(1).copied().map(Reply::Node).or(prediction);
        self.moves = taken.get(2..).unwrap_or_default().to_vec();
    }
}

/// Why a state does not fit its tree, or a move its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateError {
    /// x, y or a move names no node.
    UnknownNode(UnknownNode),
    /// y or a move is against the rules.
    IllegalMove(IllegalMove),
    /// y is given without x, or moves without y.
    MissingOpening,
    /// The step is past this one, which is the last.
    NoSuchStep(u32),
}

impl StateError {
    /// The kind of error, for programs: `unknown-node`, `illegal-move` or `bad-state`.
    pub fn code(self) -> &'static str {
        match self {
            Self::UnknownNode(_) => "unknown-node",
            Self::IllegalMove(_) => "illegal-move",
            Self::MissingOpening | Self::NoSuchStep(_) => "bad-state",
        }
    }

    pub(crate) fn message(self) -> ErrorMessage<'static> {
        match self {
            Self::UnknownNode(UnknownNode(value)) => ErrorMessage::UnknownNode(value),
            Self::IllegalMove(error) => ErrorMessage::Illegal(error),
            Self::MissingOpening => ErrorMessage::MissingOpening,
            Self::NoSuchStep(last) => ErrorMessage::NoSuchStep(last),
        }
    }
}

impl From<UnknownNode> for StateError {
    fn from(error: UnknownNode) -> Self {
        Self::UnknownNode(error)
    }
}

impl From<IllegalMove> for StateError {
    fn from(error: IllegalMove) -> Self {
        Self::IllegalMove(error)
    }
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::En.error(self.message()))
    }
}

impl std::error::Error for StateError {}
