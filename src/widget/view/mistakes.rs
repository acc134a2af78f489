//! A diagnosis in words and lines of code.

use super::types::{MistakeView, Mistakes};
use crate::explain::Sentence;
use crate::solver::regions;
use crate::tree::Region;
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
            fix: Some(settings.code.fix(exposure.mistake)),
            example: (!is_showing && !settings.fixed).then(|| format!("{text}, x = {x}")),
            is_lit: Some(pointed == Some(Pointed::Mistake(index))),
        });
    }
    for &slip in &diagnosis.slips {
        let message = lang.say(&[Sentence::Slip(slip)]);
        entries.push(MistakeView {
            message,
            fix: (!diagnosis.is_asked).then(|| settings.code.fix_slip(slip)),
            example: None,
            is_lit: None,
        });
    }

    Some(Mistakes {
        finding: lang.say(&finding(&diagnosis, entries.is_empty())),
        entries,
        counts: session.submission().counts,
        is_from_counts: diagnosis.has_counts,
        right_counts: (!diagnosis.is_asked).then(|| Region::ALL.map(|region| solution.count(region)).into()),
        miscounted: diagnosis.miscounted.iter().map(|&(region, _)| region).collect(),
        print_line: settings.code.print_counts(),
    })
}

/// What is certain, and then how far to trust the causes that follow.
fn finding(diagnosis: &Diagnosis, lacks_cause: bool) -> Vec<Sentence> {
    let solution = regions::solve(diagnosis.tree, diagnosis.x);
    let miscounted = diagnosis.miscounted.iter();
    if diagnosis.is_asked {
        return miscounted.map(|&(region, given)| Sentence::Recount(region, given)).collect();
    }
    let wrong = |&(region, given)| Sentence::WrongCount { region, given, size: solution.count(region) };
    let mut sentences = Vec::from_iter(miscounted.map(wrong));
    if diagnosis.are_counts_right() {
        sentences.push(Sentence::CountsAreRight);
    }
    if diagnosis.is_answer_right == Some(true) && diagnosis.miscounted.is_empty() {
        sentences.push(Sentence::AnswerIsRight);
        return sentences;
    }
    if diagnosis.are_counts_right() {
        sentences.push(Sentence::BlameComparison(diagnosis.is_answer_right.is_some()));
    }
    sentences.push(match (diagnosis.has_counts, lacks_cause) {
        (true, true) => Sentence::NothingFits,
        (true, false) => Sentence::CausesFit,
        (false, true) => Sentence::NoMistakeApplies,
        (false, false) => Sentence::Candidates,
    });
    sentences
}
