//! What belongs to one case, and what belongs to one position in it. Each ends with its owner.

use serde::{Deserialize, Serialize};

use super::document::named_x;
use crate::explain::State;
use crate::notation::Reading;

/// The left, right and parent counts of the reader's own solution, as far as they are known.
pub(crate) type Counts = [Option<i32>; 3];

/// Begins when a text is loaded. Undo, a detour and a reload keep it with that text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Case {
    /// Typed, or printed in a pasted result. With the x that they are for.
    pub counts: Option<(i32, Counts)>,
    pub shows_mistakes: bool,
    /// The reader's text gave no x, and they have not picked one since.
    pub lacks_x: bool,
}

impl Case {
    pub fn of(reading: &Reading) -> Self {
        let counts = named_x(reading).zip(reading.counts.map(|counts| counts.map(Some)));
        Self { counts, shows_mistakes: reading.has_failed(), lacks_x: false }
    }

    /// The case after an edit of its text or its tree. Counts outlast only an edit that leaves them true.
    pub fn edited(&self, before: &Reading, after: &Reading) -> Self {
        let mut case = Self { lacks_x: self.lacks_x, ..Self::of(after) };
        if after.tree == before.tree && after.counts == before.counts {
            case.counts = self.counts;
        }
        if after.has_failed() == before.has_failed() {
            case.shows_mistakes = self.shows_mistakes;
        }
        case
    }
}

/// Begins afresh with every change of position.
#[derive(Default)]
pub(crate) struct Turn {
    pub hint: HintStage,
    /// The games that undo left, the latest last.
    pub undone: Vec<State>,
    /// The change that led here ended a question that was still open.
    pub has_left_question: bool,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum HintStage {
    #[default]
    None,
    Idea,
    Node,
}
