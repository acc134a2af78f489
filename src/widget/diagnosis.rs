//! "Got a different answer?": candidates from the wrong answer alone, and what is certain from the three counts.

use super::action::Pointed;
use super::session::{Session, Submission};
use super::settings::{Control, Layer};
use crate::draw::IsLit;
use crate::explain::CountQuestion;
use crate::solver::{Exposure, Slip, Winner, exposed, regions, slips};
use crate::tree::{NodeId, Region, Tree};

/// What is known of the reader's solution on one case.
pub(super) struct Diagnosis<'a> {
    pub tree: &'a Tree,
    pub x: NodeId,
    /// A lesson has asked them for the counts, so they are not told the right ones.
    pub is_asked: bool,
    /// Known only from a pasted result.
    pub is_answer_right: Option<bool>,
    /// Whether they have given all three counts.
    pub has_counts: bool,
    /// The regions that they counted wrongly, with their count.
    pub miscounted: Vec<(Region, i32)>,
    /// The wrong solutions that fail on this case and do not contradict their counts.
    pub exposures: Vec<Exposure>,
    /// The ways to count that give their numbers.
    pub slips: Vec<Slip>,
}

pub(super) fn is_offered(session: &Session) -> bool {
    let settings = session.settings();
    let is_invited = settings.controls.contains(Control::Overlay) || session.case().shows_mistakes;
    is_invited && settings.is_counting() && settings.shows(Layer::Panel) && session.tree_and_x().is_some()
}

impl<'a> Diagnosis<'a> {
    /// `None` while the list is closed.
    pub fn of(session: &'a Session) -> Option<Self> {
        let is_asked = session.count_question() == Some(CountQuestion::Open);
        if !(is_asked || (session.case().shows_mistakes && is_offered(session))) {
            return None;
        }
        let (tree, x) = session.tree_and_x()?;
        let solution = regions::solve(tree, x);
        let Submission { counts, answer, .. } = session.submission();
        let mut diagnosis = Self {
            tree,
            x,
            is_asked,
            is_answer_right: answer.map(|answer| answer == (solution.winner == Winner::Blue)),
            has_counts: false,
            miscounted: Vec::new(),
            exposures: Vec::new(),
            slips: Vec::new(),
        };
        if !is_asked && diagnosis.is_answer_right != Some(true) {
            diagnosis.exposures = exposed(tree, x);
        }
        if let [Some(left), Some(right), Some(parent)] = counts {
            diagnosis.judge([left, right, parent]);
        }
        Some(diagnosis)
    }

    fn judge(&mut self, counts: [i32; 3]) {
        let solution = regions::solve(self.tree, self.x);
        let is_wrong = |&(region, count): &(Region, i32)| u32::try_from(count) != Ok(solution.count(region));
        self.has_counts = true;
        self.miscounted = Region::ALL.into_iter().zip(counts).filter(is_wrong).collect();
        self.exposures.retain(|exposure| self.miscounted.is_empty() && exposure.mistake.is_in_comparison());
        self.slips = slips::fitting(self.tree, self.x, counts.map(i64::from));
        if self.is_asked {
            // These are slips of code, which nobody makes when counting by hand.
            self.slips.retain(|slip| {
                !matches!(slip, Slip::CountsNotKept | Slip::CountsAtRoot | Slip::CountsOverwritten)
            });
        }
    }

    pub fn are_counts_right(&self) -> bool {
        self.has_counts && self.miscounted.is_empty()
    }

    /// The nodes that the pointed mistake affects, or else those that the reader should have counted.
    pub fn lit_nodes(self, pointed: Option<Pointed>) -> Option<IsLit<'a>> {
        let Self { tree, x, miscounted, exposures, .. } = self;
        if let Some(Pointed::Mistake(index)) = pointed {
            let mistake = exposures.get(index)?.mistake;
            return Some(Box::new(move |node| mistake.affects(tree, x, node)));
        }
        if miscounted.is_empty() {
            return None;
        }
        Some(Box::new(move |node| {
            miscounted.iter().any(|&(region, _)| Region::of(tree, x, node) == Some(region))
        }))
    }
}
