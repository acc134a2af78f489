//! Stage 5: ranks the candidates by their evidence, and says which of them are the text's test cases.

use std::ops::Range;

use super::candidate::{Candidate, Content, Role};
use super::error::{Fault, ParseError};
use super::stages::Findings;

const MOST_CASES: usize = 100;
/// A text with more words than this is about more than its tree.
const TERSE: usize = 60;

/// The best first. docs/input.md has the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A whole test case.
    Complete,
    Stated,
    Likely,
    /// Too much like a tree to pass over, and too little to trust.
    Unmarked,
    Faint,
    /// Read only when the text has nothing else.
    LastResort,
}

/// In a terse text the writer can have meant little else, so less evidence will do.
fn rank(candidate: &Candidate, is_terse: bool) -> Option<Rank> {
    let Candidate { role, content, numbers, .. } = *candidate;
    let is_broken = candidate.tree.is_err();
    let lacks = |x| candidate.tree.as_ref().is_ok_and(|tree| tree.node(x).is_err());
    let may_hold_x = numbers.x.is_some_and(|x| !lacks(x));
    if candidate.is_confirmed() || (role == Role::Declared && numbers.n.is_some() && may_hold_x) {
        return Some(Rank::Complete);
    }
    let rank = match (role, content) {
        (Role::Unrelated, _) if is_terse => Rank::LastResort,
        (Role::Unrelated, _) => return None,
        (_, Content::Trivial) if !is_terse => return None,
        (Role::Alone | Role::Declared, _) => Rank::Stated,
        (Role::Unknown, Content::Trivial) => Rank::Faint,
        (Role::Unknown, Content::Plausible) if !is_terse && is_broken => return None,
        (Role::Unknown, Content::Plausible) if !is_terse => Rank::Unmarked,
        (Role::Unknown, _) => Rank::Likely,
    };
    let has_numbers =
        numbers.x.is_some() && (rank == Rank::Stated || (rank == Rank::Likely && numbers.n.is_some()));
    // A mistake may have hidden n and x, and must not hand the choice to the next tree.
    let may_be_complete = is_broken && rank == Rank::Stated && !candidate.commented;
    Some(if may_be_complete || has_numbers { Rank::Complete } else { rank })
}

/// The distinct test cases, the best first.
pub(super) fn cases(findings: Findings) -> Vec<Candidate> {
    let is_terse = |candidate: &Candidate| {
        let comment_words = if candidate.commented { findings.comment_words } else { 0 };
        !findings.is_program && findings.words + comment_words <= TERSE
    };
    // Live text that is at least `Stated` comes before any comment. Equals keep the order of the text.
    let key = |rank: Rank, it: &Candidate| (it.commented || rank > Rank::Stated, rank, it.commented);
    let mut ranked: Vec<(Rank, &Candidate)> = Vec::new();
    for candidate in &findings.candidates {
        let Some(rank) = rank(candidate, is_terse(candidate)) else { continue };
        let place = ranked.partition_point(|&(other, it)| key(other, it) <= key(rank, candidate));
        ranked.insert(place, (rank, candidate));
    }

    let Some(&(rank, best)) = ranked.first() else { return Vec::new() };
    let mut cases = vec![best.clone()];
    if rank == Rank::Unmarked {
        cases[0].refuse(Fault::Unmarked.at(best.span.clone()));
    }
    for &(rank, other) in &ranked[1..] {
        // Lines that were commented out one by one are rarely a whole tree.
        let may_be_broken = rank <= Rank::Stated && !other.commented;
        if rank <= Rank::Likely && (other.tree.is_ok() || may_be_broken) && cases.len() < MOST_CASES {
            match cases.iter_mut().find(|case| is_same_case(case, other)) {
                Some(case) => merge(case, other),
                None => cases.push(other.clone()),
            }
        }
    }
    cases
}

/// The error of a broken tree in some bytes of the text: one that starts them, or that has evidence.
pub(super) fn mistake_in(findings: &Findings, bytes: Range<usize>) -> Option<ParseError> {
    findings.candidates.iter().filter(|candidate| !candidate.commented).find_map(|candidate| {
        let error = candidate.tree.as_ref().err().filter(|error| error.fault.code() != "empty")?;
        let touches =
            candidate.span.start < bytes.end && bytes.start <= candidate.span.end.max(error.span.end);
        (touches && (candidate.span.start <= bytes.start || candidate.has_evidence())).then(|| error.clone())
    })
}

fn is_same_case(case: &Candidate, other: &Candidate) -> bool {
    let agree_on_x = case.numbers.x.zip(other.numbers.x).is_none_or(|(one, other)| one == other);
    agree_on_x && case.tree == other.tree
}

/// A case that is stated twice says all that either statement does.
fn merge(case: &mut Candidate, other: &Candidate) {
    if case.numbers.x.is_none() && other.numbers.x.is_some() {
        case.numbers = other.numbers;
    }
    if case.numbers.x == other.numbers.x && case.output.and(case.expected).is_none() {
        case.output = other.output.or(case.output);
        case.expected = other.expected.or(case.expected);
        case.counts = other.counts.or(case.counts);
    }
}
