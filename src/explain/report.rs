//! What stands beside the picture, ready to show: the front end adds no judgement of its own.

use super::words::{Lang, Sentence};
use crate::draw::{Caption, Shape};
use crate::solver::{Player, Score, Winner};
use crate::tree::Region;

/// What stands beside the picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Report {
    /// The verdict, the question or the step, in a sentence.
    pub headline: String,
    /// The reason, or what just happened.
    pub detail: String,
    /// LeetCode's answer, once the reader may know it.
    pub answer: Option<bool>,
    /// What the looks of the nodes mean.
    pub(crate) legend: Vec<Key>,
    /// The mode's own numbers.
    pub(crate) panel: Panel,
}

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Key {
    /// A node in miniature, centred on the origin.
    pub swatch: Shape,
    /// What it stands for.
    pub text: String,
}

/// The numbers of one mode. Nodes are given by value.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum Panel {
    /// No x has been chosen.
    Waiting,
    /// The three regions.
    Counts {
        /// Left, right and parent side.
        counts: [u32; 3],
        /// Which of them is the largest.
        largest: Region,
    },
    /// The reader is asked for the three counts.
    CountQuestion,
    /// The reader is asked to predict.
    Question,
    /// The reader has predicted.
    Outcome {
        /// Whether the prediction was right; `None` while the game that tests it is being shown.
        correct: Option<bool>,
        /// That game's score so far, if there is a game.
        score: Option<Score>,
    },
    /// A game.
    Play {
        /// The score now.
        score: Score,
        /// The score at the end, under best play.
        forecast: Score,
        /// Who moves.
        turn: Option<Player>,
        /// The latest moves, openings included.
        log: Vec<Entry>,
        /// Whether the reader has a move to take back.
        #[cfg_attr(feature = "web", serde(skip))]
        can_undo: bool,
        /// Whether both openings are made and a move is left.
        #[cfg_attr(feature = "web", serde(skip))]
        can_play_out: bool,
    },
    /// A step of the counting pass.
    Steps {
        /// The last step's number.
        last: u32,
        /// The step that records left and right at x.
        #[cfg_attr(feature = "web", serde(skip))]
        at_x: u32,
        /// How many calls are open.
        depth: u32,
        /// The most that ever are.
        greatest_depth: u32,
    },
    /// A brute-force search.
    Search {
        /// Games played so far.
        games: f64,
        /// From 0 to 1.
        progress: f64,
        /// Whether every y is finished.
        is_done: bool,
        /// Whether finishing would take hours or more.
        is_too_big: bool,
    },
}

/// One line of a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Entry {
    /// Counted from 1, which is x.
    pub number: u32,
    /// Whose turn it was.
    pub player: Player,
    /// The node taken; `None` for a pass, which repeats to the end of the game.
    pub node: Option<i32>,
    /// How many nodes the move lost against best play.
    pub cost: u32,
}

impl Report {
    /// The words under an exported picture.
    pub(crate) fn caption(&self, lang: Lang) -> Caption {
        let answer = lang.say(self.answer.map(Sentence::Answer).as_slice());
        Caption {
            title: lang.paragraph(&[&self.headline, &answer]),
            detail: self.detail.clone(),
            description: lang.paragraph(&[&lang.say(&[Sentence::AboutPicture]), &self.detail]),
            legend: self.legend.iter().map(|key| (key.swatch.clone(), key.text.clone())).collect(),
            is_shown: true,
            ..Caption::default()
        }
    }

    pub(super) fn with_winner(self, winner: Winner) -> Self {
        Self { answer: Some(winner == Winner::Blue), ..self }
    }
}
