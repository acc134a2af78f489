//! "Got a different answer?": candidates from the wrong answer alone, and what is certain from the three counts.

use super::action::Pointed;
use super::settings::{Control, Layer};
use super::state::Widget;
use super::view::{MistakeView, Mistakes};
use crate::draw::IsLit;
use crate::explain::{Mode, Sentence};
use crate::solver::{Exposure, exposed, regions, slips};
use crate::tree::{NodeId, Region, Tree};

/// What is known of the reader's solution on one case.
pub(super) struct Diagnosis<'a> {
    tree: &'a Tree,
    x: NodeId,
    /// Their counts, once there are all three.
    counts: Option<[i32; 3]>,
    /// The regions that they counted wrongly.
    miscounted: Vec<Region>,
    /// The wrong solutions that fail on this case and do not contradict their counts.
    pub exposures: Vec<Exposure>,
}

impl Widget {
    pub(super) fn offers_mistakes(&self) -> bool {
        let settings = self.settings();
        let is_invited = settings.controls.contains(Control::Overlay) || self.interaction.shows_mistakes;
        is_invited && settings.is_counting() && settings.shows(Layer::Panel) && self.case().is_some()
    }

    pub(super) fn set_counts(&mut self, counts: Vec<Option<i32>>) {
        self.interaction.counts = Some(((self.tree_id, self.x()), counts));
        self.transient.pointed = None;
    }

    /// The counts that the reader typed for this case, or else those that their pasted result printed.
    fn counts(&self) -> Vec<Option<i32>> {
        let typed = self.interaction.counts.clone().filter(|(case, _)| *case == (self.tree_id, self.x()));
        let board = self.board.as_ref().filter(|board| board.named_x() == self.x());
        let printed = board.and_then(|board| board.case.counts).map_or([None; 3], |counts| counts.map(Some));
        typed.map_or(printed.into(), |(_, counts)| counts)
    }

    /// `None` while the list is closed.
    pub(super) fn diagnosis(&self) -> Option<Diagnosis<'_>> {
        let (tree, x) = self.case().filter(|_| self.interaction.shows_mistakes && self.offers_mistakes())?;
        let counts = <[i32; 3]>::try_from(Vec::from_iter(self.counts().into_iter().flatten())).ok();
        let right = slips::right_counts(tree, x);
        let is_wrong = |&region: &Region| {
            counts.is_some_and(|it| i64::from(it[region as usize]) != right[region as usize])
        };
        let miscounted = Vec::from_iter(Region::ALL.into_iter().filter(is_wrong));
        let mut exposures = exposed(tree, x);
        exposures.retain(|it| counts.is_none() || (it.mistake.is_in_comparison() && miscounted.is_empty()));
        Some(Diagnosis { tree, x, counts, miscounted, exposures })
    }

    pub(super) fn mistakes(&self) -> Option<Mistakes> {
        let Diagnosis { tree, x, counts, miscounted, exposures } = self.diagnosis()?;
        let (settings, lang, solution) = (self.settings(), self.lang(), regions::solve(tree, x));
        let mut entries = Vec::new();
        for (index, exposure) in exposures.iter().enumerate() {
            let (text, x) = exposure.mistake.smallest_case();
            let is_showing = *settings.tree == text && self.x() == Some(x);
            entries.push(MistakeView {
                message: lang.mistake(exposure, &solution),
                fix: settings.code.fix(exposure.mistake),
                example: (!is_showing && !settings.fixed).then(|| format!("{text}, x = {x}")),
                is_lit: Some(self.transient.pointed == Some(Pointed::Mistake(index))),
            });
        }
        let mut finding = Vec::new();
        if let Some(counts) = counts {
            for slip in slips::fitting(tree, x, counts.map(i64::from)) {
                let (message, fix) = (lang.say(&[Sentence::Slip(slip)]), settings.code.fix_slip(slip));
                entries.push(MistakeView { message, fix, example: None, is_lit: None });
            }
            for region in miscounted {
                let (given, size) = (counts[region as usize], solution.count(region));
                finding.push(Sentence::WrongCount { region, given, size });
            }
            finding.extend(finding.is_empty().then_some(Sentence::CountsAreRight));
            finding.push(if entries.is_empty() { Sentence::NothingFits } else { Sentence::CausesFit });
        } else {
            finding.push(if entries.is_empty() { Sentence::NoMistakeApplies } else { Sentence::Candidates });
        }
        Some(Mistakes {
            finding: lang.say(&finding),
            entries,
            counts: self.counts(),
            is_from_counts: counts.is_some(),
            print_line: settings.code.print_counts(),
        })
    }

    /// The nodes that the pointed mistake affects, or else those that the reader should have counted.
    pub(super) fn miscounted_nodes(&self) -> Option<IsLit<'_>> {
        let Diagnosis { tree, x, miscounted, exposures, .. } = self.diagnosis()?;
        if let Some(Pointed::Mistake(index)) = self.transient.pointed {
            let mistake = exposures.get(index)?.mistake;
            return Some(Box::new(move |node| mistake.affects(tree, x, node)));
        }
        miscounted.first()?;
        Some(Box::new(move |node| Region::of(tree, x, node).is_some_and(|it| miscounted.contains(&it))))
    }

    pub(super) fn show_step(&mut self) {
        let Some(Diagnosis { counts, miscounted, .. }) = self.diagnosis() else { return };
        let step =
            if counts.is_some() && miscounted.is_empty() { self.last_step() } else { self.step_at_x() };
        self.choose_mode(Mode::Steps);
        self.go_to_step(step);
    }
}
