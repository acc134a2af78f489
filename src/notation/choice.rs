//! Stage 6: ranks the candidates by their evidence, and says which of them are the text's test cases.

use std::ops::Range;

use super::candidate::{self, Candidate, Content, Role};
use super::error::{Fault, ParseError};
use super::stages::Findings;

const MOST_CASES: usize = 100;
/// A text with more words than this is about more than its tree.
const TERSE: usize = 60;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The solver receives it.
    Received,
    /// A whole test case.
    Complete,
    /// It is named as the tree, is made of nodes, or has its lines to itself.
    Stated,
    /// Only its values suggest a tree.
    Likely,
    /// Too much like a tree to pass over, and too little to trust.
    Unmarked,
    Faint,
    /// Its error is shown if the text has nothing else.
    LastResort,
}

/// In a terse text the writer can have meant little else, so less evidence will do.
fn rank(candidate: &Candidate, is_terse: bool, is_first: bool) -> Option<Rank> {
    let Candidate { role, content, numbers, .. } = *candidate;
    let is_broken = candidate.tree.is_err();
    let lacks = |x| candidate.tree.as_ref().is_ok_and(|tree| tree.node(x).is_err());
    let may_hold_x = candidate.x().is_some_and(|x| !lacks(x));
    if role < Role::MayBeReceived
        && (candidate.is_confirmed() || (role == Role::Declared && numbers.n.is_some() && may_hold_x))
    {
        return Some(Rank::Complete);
    }
    let rank = match (role, content) {
        (Role::Received, _) => return Some(Rank::Received),
        (Role::MayBeReceived, _) => return Some(Rank::Complete),
        (Role::Unrelated, Content::Trivial) if !is_terse => return None,
        (Role::Unrelated, _) => Rank::LastResort,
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
    let may_be_complete = is_broken && rank == Rank::Stated && is_first && !candidate.commented;
    Some(if may_be_complete || has_numbers { Rank::Complete } else { rank })
}

/// The distinct test cases, the best first.
pub(super) fn cases(findings: Findings) -> Vec<Candidate> {
    let Findings { mut candidates, words, comment_words, is_program, defines_solver, .. } = findings;
    let is_stated =
        |it: &&Candidate| it.role >= Role::Alone && it.content > Content::Trivial && !it.commented;
    let first_stated = candidates.iter().find(is_stated).map_or(usize::MAX, |it| it.span.end);
    let rank = |it: &Candidate| {
        let words = if it.commented { words + comment_words } else { words };
        rank(it, !is_program && words <= TERSE, it.span.start < first_stated)
    };
    candidates.retain(|it| rank(it).is_some_and(|rank| rank <= Rank::Likely || !defines_solver));
    // Live text that is at least `Stated` comes before any comment. Equals keep the order of the text.
    candidate::sort(&mut candidates, &|it| {
        let rank = rank(it).unwrap_or(Rank::LastResort);
        let is_second_best = it.commented || rank > Rank::Stated;
        100 * usize::from(is_second_best) + 2 * rank as usize + usize::from(it.commented)
    });

    let mut others = candidates.into_iter();
    let Some(mut best) = others.next() else { return Vec::new() };
    if rank(&best) == Some(Rank::Unmarked) {
        best.refuse(Fault::Unmarked.at(best.span.clone()));
    }
    let has_solver_call = best.role == Role::Received;
    let mut cases = vec![best];
    for other in others {
        let is_case = match other.role {
            Role::Received | Role::MayBeReceived => other.tree.is_ok() || !other.commented,
            // Beside the solver's cases, a tree is only material, unless it is a whole case too.
            role if has_solver_call => role == Role::Alone || other.is_confirmed(),
            _ if other.tree.is_ok() => rank(&other) <= Some(Rank::Likely),
            // Lines that were commented out one by one are rarely a whole tree.
            _ => rank(&other) <= Some(Rank::Stated) && !other.commented,
        };
        if is_case && cases.len() < MOST_CASES {
            match cases.iter_mut().find(|case| is_same_case(case, &other)) {
                Some(case) => merge(case, &other),
                None => cases.push(other),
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
    let agree_on_x = case.x().zip(other.x()).is_none_or(|(one, other)| one == other);
    agree_on_x && case.tree == other.tree
}

/// A case that is stated twice says all that either statement does.
fn merge(case: &mut Candidate, other: &Candidate) {
    if case.x().is_none() && other.x().is_some() && case.role < Role::MayBeReceived {
        case.numbers = other.numbers;
    }
    if case.x() == other.x() && case.output.and(case.expected).is_none() {
        case.output = other.output.or(case.output);
        case.expected = other.expected.or(case.expected);
        case.counts = other.counts.or(case.counts);
    }
}
