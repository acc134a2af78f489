//! "Got a different answer?": candidates from the wrong answer alone, and what is certain from the three counts.

use super::action::Pointed;
use super::session::Session;
use super::settings::{Control, Layer};
use crate::draw::IsLit;
use crate::solver::{Exposure, Slip, exposed, regions, slips};
use crate::tree::{NodeId, Region, Tree};

/// What is known of the reader's solution on one case.
pub(super) struct Diagnosis<'a> {
    pub tree: &'a Tree,
    pub x: NodeId,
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
        if !session.case().shows_mistakes || !is_offered(session) {
            return None;
        }
        let (tree, x) = session.tree_and_x()?;
        let mut exposures = exposed(tree, x);
        let [Some(left), Some(right), Some(parent)] = session.counts() else {
            return Some(Self {
                tree,
                x,
                has_counts: false,
                miscounted: Vec::new(),
                exposures,
                slips: Vec::new(),
            });
        };
        let counts = [left, right, parent];
        let solution = regions::solve(tree, x);
        let is_wrong = |&(region, count): &(Region, i32)| u32::try_from(count) != Ok(solution.count(region));
        let miscounted = Vec::from_iter(Region::ALL.into_iter().zip(counts).filter(is_wrong));
        exposures.retain(|exposure| miscounted.is_empty() && exposure.mistake.is_in_comparison());
        let slips = slips::fitting(tree, x, counts.map(i64::from));
        Some(Self { tree, x, has_counts: true, miscounted, exposures, slips })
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
