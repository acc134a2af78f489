//! "Got a different answer?": candidates from the wrong answer alone, and what is certain from the three counts.

use super::action::Pointed;
use super::state::Widget;
use super::view::{MistakeView, Mistakes};
use crate::draw::IsLit;
use crate::explain::debugger::Fix;
use crate::explain::{Mode, Sentence};
use crate::solver::{Exposure, Region, Trace, exposed, regions, slips};
use crate::tree::{NodeId, Tree};

impl Widget {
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

    fn complete_counts(&self) -> Option<[i32; 3]> {
        if let [Some(left), Some(right), Some(parent)] = self.counts()[..] {
            Some([left, right, parent])
        } else {
            None
        }
    }

    /// The case, while the list is open.
    fn open_case(&self) -> Option<(&Tree, NodeId)> {
        self.tree()
            .zip(self.node(self.x()))
            .filter(|_| self.interaction.shows_mistakes && self.offers_mistakes())
    }

    /// The regions that the reader counted wrongly, each with their count.
    fn wrong_counts(&self, tree: &Tree, x: NodeId) -> Vec<(Region, i32)> {
        let given = Region::ALL.into_iter().zip(self.complete_counts().into_iter().flatten());
        given
            .filter(|&(region, count)| i64::from(count) != slips::right_counts(tree, x)[region as usize])
            .collect()
    }

    /// The wrong solutions that fail on this case and do not contradict the reader's counts.
    pub(super) fn exposures(&self, tree: &Tree, x: NodeId) -> Vec<Exposure> {
        let mut exposures = exposed(tree, x);
        if self.complete_counts().is_some() {
            exposures.retain(|it| it.mistake.is_in_comparison() && self.wrong_counts(tree, x).is_empty());
        }
        exposures
    }

    pub(super) fn mistakes(&self) -> Option<Mistakes> {
        let ((tree, x), settings, words) = (self.open_case()?, self.settings(), self.words());
        let solution = regions::solve(tree, x);
        let mistake = |(index, exposure): (usize, &Exposure)| {
            let Fix { wrong, right } = settings.code.fix(exposure.mistake);
            let (text, x) = exposure.mistake.smallest_case();
            let is_showing = *settings.tree == text && self.x() == Some(x);
            let example = (!is_showing && !settings.fixed).then(|| format!("{text}, x = {x}"));
            let is_lit = Some(self.transient.pointed == Some(Pointed::Mistake(index)));
            MistakeView {
                message: words.mistake(exposure, &solution, tree.size()),
                wrong,
                right,
                example,
                is_lit,
            }
        };
        let mut entries: Vec<_> = self.exposures(tree, x).iter().enumerate().map(mistake).collect();

        let mut sentences = Vec::new();
        if let Some(counts) = self.complete_counts() {
            for slip in slips::fitting(tree, x, counts.map(i64::from)) {
                let Fix { wrong, right } = settings.code.fix_slip(slip);
                entries.push(MistakeView {
                    message: words.sentence(Sentence::Slip(slip)),
                    wrong,
                    right,
                    example: None,
                    is_lit: None,
                });
            }
            for (region, given) in self.wrong_counts(tree, x) {
                sentences.push(Sentence::WrongCount { region, given, size: solution.count(region) });
            }
            sentences.extend(sentences.is_empty().then_some(Sentence::CountsAreRight));
            sentences.push(if entries.is_empty() { Sentence::NothingFits } else { Sentence::CausesFit });
        } else {
            sentences.push(if entries.is_empty() {
                Sentence::NoMistakeApplies
            } else {
                Sentence::Candidates
            });
        }
        Some(Mistakes {
            finding: words.paragraph(&Vec::from_iter(sentences.into_iter().map(|it| words.sentence(it)))),
            entries,
            counts: self.counts(),
            is_from_counts: self.complete_counts().is_some(),
            print_line: settings.code.print_counts(),
        })
    }

    /// The nodes that the pointed mistake affects, or else those that the reader should have counted.
    pub(super) fn miscounted_nodes(&self) -> Option<IsLit<'_>> {
        let (tree, x) = self.open_case()?;
        if let Some(Pointed::Mistake(index)) = self.transient.pointed {
            let mistake = self.exposures(tree, x).get(index)?.mistake;
            return Some(Box::new(move |node| mistake.affects(tree, x, node)));
        }
        let wrong = Some(self.wrong_counts(tree, x)).filter(|wrong| !wrong.is_empty())?;
        Some(Box::new(move |node| wrong.iter().any(|&(region, _)| Region::of(tree, x, node) == Some(region))))
    }

    pub(super) fn show_step(&mut self) {
        let Some((tree, x)) = self.open_case() else { return };
        let counts_are_right = self.complete_counts().is_some() && self.wrong_counts(tree, x).is_empty();
        let step = if counts_are_right { Trace::last_step(tree) } else { Trace::record(tree, x).leaves(x) };
        self.choose_mode(Mode::Steps);
        self.go_to_step(step);
    }
}
