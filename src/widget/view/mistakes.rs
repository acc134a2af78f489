//! A diagnosis in words and lines of code.

use super::types::{MistakeView, Mistakes};
use crate::explain::Sentence;
use crate::solver::regions;
use crate::widget::action::Pointed;
use crate::widget::diagnosis::Diagnosis;
use crate::widget::session::Session;

pub(super) fn build(session: &Session, pointed: Option<Pointed>) -> Option<Mistakes> {
    let diagnosis = Diagnosis::of(session)?;
    let settings = session.settings();
    let lang = settings.lang;
    let solution = regions::solve(diagnosis.tree, diagnosis.x);
    let mut entries = Vec::new();
    for (index, exposure) in diagnosis.exposures.iter().enumerate() {
        let (text, x) = exposure.mistake.smallest_case();
        let is_showing = *session.document().stored().text == text && settings.x == Some(x);
        entries.push(MistakeView {
            message: lang.mistake(exposure, &solution),
            fix: settings.code.fix(exposure.mistake),
            example: (!is_showing && !settings.fixed).then(|| format!("{text}, x = {x}")),
            is_lit: Some(pointed == Some(Pointed::Mistake(index))),
        });
    }
    for &slip in &diagnosis.slips {
        let message = lang.say(&[Sentence::Slip(slip)]);
        entries.push(MistakeView { message, fix: settings.code.fix_slip(slip), example: None, is_lit: None });
    }

    let wrong = |&(region, given)| Sentence::WrongCount { region, given, size: solution.count(region) };
    let mut finding = Vec::from_iter(diagnosis.miscounted.iter().map(wrong));
    if diagnosis.are_counts_right() {
        finding.push(Sentence::CountsAreRight);
    }
    finding.push(match (diagnosis.has_counts, entries.is_empty()) {
        (true, true) => Sentence::NothingFits,
        (true, false) => Sentence::CausesFit,
        (false, true) => Sentence::NoMistakeApplies,
        (false, false) => Sentence::Candidates,
    });
    Some(Mistakes {
        finding: lang.say(&finding),
        entries,
        counts: session.counts(),
        is_from_counts: diagnosis.has_counts,
        print_line: settings.code.print_counts(),
    })
}
