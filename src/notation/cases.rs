//! Stage 5: gives each tree the n, x and answers that belong to it.

use std::borrow::Borrow;
use std::iter::repeat_with;
use std::ops::Range;

use super::candidate::{Candidate, MOST_KEPT, Numbers, Role, count_before};
use super::error::Fault;
use super::groups::{Cursor, Groups};
use super::lexer::Lexer;
use super::numbers::Named;
use super::sections::{Distance, Row, Ruler};
use super::token::{Kind, Number};
use super::words;

/// About this many words make a clause, and this many a label.
pub(super) const CLAUSE: usize = 12;
const LABEL: usize = 3;

/// Gives a table's n and x to the tree in the same row. A cell with words after its tree has pushed the columns along.
pub(super) fn give_row(row: &Row, tree: &mut Candidate) {
    let mut rest = row.tree.moved_to(tree.span.end);
    let after = repeat_with(|| rest.next_code()).find(|token| !token.is_close());
    match row.x.kind {
        Kind::Int(_) if after.is_some_and(|token| token.kind == Kind::End) => {
            tree.numbers = Numbers { n: row.n.and_then(|n| n.int()), x: row.x.number() }
        }
        Kind::BadNumber => tree.refuse(row.x.error(Fault::NotAValue)),
        _ => {}
    }
}

/// Drops each n and x that overlaps these bytes.
pub(super) fn drop_named(named: &mut Vec<Named>, bytes: &Range<usize>) {
    let start = named.partition_point(|it| it.span.end <= bytes.start);
    let end = named.partition_point(|it| it.span.start < bytes.end);
    named.drain(start..end.max(start));
}

/// Joins an n and an x that stand close together with no tree between them.
pub(super) fn pair_up(named: &mut Vec<Named>, trees: &[Candidate], ruler: &Ruler) {
    let is_pair = |first: &Named, second: &Named| {
        (first.n.is_some(), first.x.is_some()) == (second.x.is_some(), second.n.is_some())
            && ruler.words_in(&(first.span.end..second.span.start)) <= CLAUSE
            && count_before(trees, first.span.end) == count_before(trees, second.span.start)
    };
    named.dedup_by(|second, first| {
        let joins = is_pair(first, second);
        if joins {
            first.n = first.n.or(second.n);
            first.x = first.x.take().or(second.x.take());
            first.span.end = second.span.end;
        }
        joins
    });
}

/// Gives each named n and x to one tree at most, and leaves the rest. Both are in the order of the text.
pub(super) fn give_named(named: &mut Vec<Named>, trees: &mut [&mut Candidate], ruler: &Ruler) {
    for index in 0..trees.len() {
        // Twice, since n may stand before the tree and x after it.
        for _ in 0..2 {
            let place = |index: usize| named.partition_point(|it| it.span.start < trees[index].span.start);
            let tree = &*trees[index];
            let next = trees.get(index + 1).map(|next| &**next);
            let before = index.checked_sub(1).map_or(0, place)..place(index);
            let after = place(index)..if next.is_some() { place(index + 1) } else { named.len() };
            let nearest_first = before.rev().chain(after);
            let fits = nearest_first.filter_map(|at| Some((fit(&named[at], tree, next, ruler)?, at)));
            let Some((_, best)) = fits.min_by_key(|&(fit, _)| fit) else { break };
            let Named { n, x, .. } = named.remove(best);
            let tree = &mut trees[index];
            tree.numbers.n = tree.numbers.n.or(n);
            match x {
                Some(Ok(x)) => tree.numbers.x = Some(x),
                Some(Err(error)) => tree.refuse(error),
                None => {}
            }
        }
    }
}

/// How well a named n and x suit a tree. Less is better, and the earlier fields weigh more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    commented: bool,
    distance: Distance,
    unconfirmed: bool,
    incomplete: bool,
}

/// `None` if the tree has no use for the numbers, or the next tree is nearer to them.
fn fit(named: &Named, tree: &Candidate, next: Option<&Candidate>, ruler: &Ruler) -> Option<Fit> {
    let distance = distance(named, tree, ruler)?;
    let is_next_nearer = named.span.start >= tree.span.start
        && next.and_then(|next| self::distance(named, next, ruler)).is_some_and(|other| other < distance);
    let is_wanted = match (tree.numbers.n, tree.numbers.x) {
        // Only the call says what the solver receives.
        _ if tree.role >= Role::MayBeReceived => false,
        (None, None) => true,
        // These are the variables of a call that was already read, and no other tree's.
        (Some(_), Some(x)) => named.x == Some(Ok(x)),
        (Some(_), None) => named.n.is_none(),
        (None, Some(_)) => named.x.is_none() && distance < Distance::OtherParagraph,
    };
    let unconfirmed = !confirms(named, tree);
    let incomplete = named.n.is_none() || named.x.is_none();
    let fit = Fit { commented: named.commented, distance, unconfirmed, incomplete };
    (is_wanted && !is_next_nearer).then_some(fit)
}

/// `None` if the numbers cannot belong to the tree at all.
fn distance(named: &Named, tree: &Candidate, ruler: &Ruler) -> Option<Distance> {
    let is_before = named.span.start < tree.span.start;
    let between = if is_before { named.span.end..tree.span.start } else { tree.span.end..named.span.start };
    let distance = ruler.distance(&between);
    let reach = if is_before && distance == Distance::OtherParagraph { LABEL } else { CLAUSE };
    let has_zero = tree.tree.as_ref().is_ok_and(|tree| tree.node(0).is_ok());
    let is_initial_value =
        named.n == Some(0) || (matches!(named.x, Some(Ok(Number { value: 0, .. }))) && !has_zero);
    let is_near = ruler.words_in(&between) <= reach && (distance == Distance::SameLine || !is_initial_value);
    (is_near || confirms(named, tree)).then_some(distance)
}

fn confirms(named: &Named, tree: &Candidate) -> bool {
    named.x.is_some() && named.n.is_some() && named.n == tree.size()
}

/// Gives the answers under each `Output` and `Expected` to the trees above: one answer for each tree.
pub(super) fn give_answers(groups: &Groups, trees: &mut [&mut Candidate]) {
    let answer = |word: Cursor| word.is(&["true", "false"]).then(|| word.is(&["true"]));
    for label in groups.at(0).onwards() {
        let is_output = words::is_output_label(&label);
        let is_expected = words::is_expected_label(&label)
            || (is_output && !label.opens_line && words::is_expected_label(&label.previous()));
        if is_output || is_expected {
            let first = if label.next().is_sign() { label.next().next() } else { label.next() };
            let answers: Vec<bool> = first.onwards().map_while(answer).take(MOST_KEPT).collect();
            for (tree, answer) in last_above(trees, first.start, answers.len()).iter_mut().zip(answers) {
                if is_expected { &mut tree.expected } else { &mut tree.output }.get_or_insert(answer);
            }
        }
    }
}

/// Gives the lines `left=3 right=3 parent=4` under a `Stdout` to the trees above: one line for each tree.
pub(super) fn give_counts(log: Lexer, trees: &mut [&mut Candidate]) {
    let lines = counts_in(log);
    for (tree, counts) in last_above(trees, log.offset(), lines.len()).iter_mut().zip(lines) {
        tree.counts.get_or_insert(counts);
    }
}

/// The numbers of each `left=3 right=3 parent=4`.
pub(super) fn counts_in(mut log: Lexer) -> Vec<[i32; 3]> {
    let mut lines = Vec::new();
    loop {
        let word = log.next();
        if word.kind == Kind::End {
            return lines;
        }
        if word.is(&["left"]) {
            lines.extend(counts_after_left(log));
        }
    }
}

fn counts_after_left(mut log: Lexer) -> Option<[i32; 3]> {
    let mut counts = [0; 3];
    for (count, name) in counts.iter_mut().zip(["left", "right", "parent"]) {
        let is_named = name == "left" || log.next().is(&[name]);
        if !is_named || !log.next().is_sign() {
            return None;
        }
        *count = log.next().int()?;
    }
    Some(counts)
}

/// The last `count` trees before an offset, or none if there are fewer.
fn last_above<T: Borrow<Candidate>>(trees: &mut [T], offset: usize, count: usize) -> &mut [T] {
    let above = count_before(trees, offset);
    &mut trees[above.checked_sub(count).unwrap_or(above)..above]
}
