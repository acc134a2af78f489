//! Ranks the candidates by their evidence, and says which of them are the text's test cases.

use std::cmp::Reverse;

use super::candidate::{Candidate, Content, Role};
use super::error::Fault;
use super::survey::Findings;

const MOST_CASES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Read only when the text has nothing else to offer.
    LastResort,
    Faint,
    /// Too much like a tree to pass over, and too little to trust.
    Unmarked,
    Likely,
    Stated,
    /// A whole test case.
    Complete,
}

/// In a terse text the writer can have meant little else, so less evidence will do.
fn rank(candidate: &Candidate, is_terse: bool) -> Option<Rank> {
    let Candidate { role, content, numbers, .. } = *candidate;
    let is_broken = candidate.tree.is_err();
    let may_hold_x =
        numbers.x.is_some_and(|x| !candidate.tree.as_ref().is_ok_and(|tree| tree.node(x).is_err()));
    if candidate.is_confirmed() || (role == Role::Declared && numbers.n.is_some() && may_hold_x) {
        return Some(Rank::Complete);
    }
    let rank = match (role, content) {
        (Role::Aside, _) if is_terse => Rank::LastResort,
        (Role::Aside, _) => return None,
        (_, Content::Slight) if !is_terse => return None,
        (Role::Alone | Role::Declared, _) => Rank::Stated,
        (Role::Unknown, Content::Slight) => Rank::Faint,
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
    let Findings { candidates, is_terse, is_terse_with_comments } = findings;
    let mut ranked: Vec<(Rank, Candidate)> = candidates
        .into_iter()
        .filter_map(|candidate| {
            let is_terse = if candidate.commented { is_terse_with_comments } else { is_terse };
            Some((rank(&candidate, is_terse)?, candidate))
        })
        .collect();
    ranked.sort_by_key(|&(rank, ref candidate)| {
        let is_live = !candidate.commented;
        (Reverse((is_live && rank >= Rank::Stated, rank, is_live)), candidate.start.offset)
    });

    let mut ranked = ranked.into_iter();
    let Some((rank, mut best)) = ranked.next() else { return Vec::new() };
    if rank == Rank::Unmarked {
        best.refuse(Fault::Unmarked.at(best.span()));
    }
    let mut cases = vec![best];
    for (rank, other) in ranked {
        // Lines that were commented out one by one are rarely a whole tree.
        let is_case =
            rank >= Rank::Likely && (other.tree.is_ok() || (rank >= Rank::Stated && !other.commented));
        if !is_case || cases.len() == MOST_CASES {
            continue;
        }
        match cases.iter_mut().find(|case| is_same_case(case, &other)) {
            Some(case) => merge(case, &other),
            None => cases.push(other),
        }
    }
    cases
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
    }
}
