//! The reader's progress on one case, and in one position of it. Each ends with what it is about.

use serde::{Deserialize, Serialize};

use super::document::named_x;
use crate::explain::{Hint, State};
use crate::notation::Reading;

/// The left, right and parent counts of the reader's own solution, as far as they are known.
pub(crate) type Counts = [Option<i32>; 3];

/// What is known of the reader's own solution for one x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Submission {
    pub x: i32,
    /// Typed, or printed in a pasted result.
    pub counts: Counts,
    /// What a pasted result says that it returned.
    pub answer: Option<bool>,
}

/// Begins with a new text, or an edit that changes the tree or what the text reports. Undo, a detour and a reload keep
/// it with that text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CaseProgress {
    /// At most one for each x.
    pub submissions: Vec<Submission>,
    pub shows_mistakes: bool,
    /// The reader's text gave no x, and they have not picked one since.
    pub lacks_x: bool,
    /// The x that the reader took as Red's move in a game.
    pub played_x: Option<i32>,
    /// A lesson asks for the three counts.
    pub asks_counts: bool,
}

impl CaseProgress {
    pub fn of(reading: &Reading) -> Self {
        let counts = reading.counts.map_or(Counts::default(), |counts| counts.map(Some));
        // A statement's Output is LeetCode's own answer. Only a result has Expected beside it.
        let answer = reading.expected.and(reading.output);
        let submissions = Vec::from_iter(named_x(reading).map(|x| Submission { x, counts, answer }));
        Self {
            submissions,
            shows_mistakes: reading.has_failed() || reading.counts.is_some(),
            ..Self::default()
        }
    }

    /// The case after an edit of its text or its tree. Typed counts outlast only an edit that leaves them true.
    pub fn edited(&self, before: &Reading, after: &Reading) -> Self {
        let was = Self::of(before);
        let mut case = Self::of(after);
        if after.tree == before.tree && case.submissions == was.submissions {
            return self.clone();
        }
        case.lacks_x = self.lacks_x;
        if case.shows_mistakes == was.shows_mistakes {
            case.shows_mistakes = self.shows_mistakes;
        }
        case
    }
}

/// Begins afresh with every change of position. Tries at one question share theirs.
#[derive(Default)]
pub(crate) struct PositionProgress {
    pub hint: Hint,
    /// The games that undo left, the latest last.
    pub undone: Vec<State>,
    /// The change that led here ended a question that was still open.
    pub has_left_question: bool,
}
