//! Runs the first four stages on a text, and again on each of its comments and table cells.

use super::candidate::{Candidate, Candidates, Content, MOST_KEPT, Role, count_before};
use super::candidates::{self, Found, Named};
use super::cases::{self, CLAUSE};
use super::error::Fault;
use super::groups::Groups;
use super::lexer::Lexer;
use super::options::Options;
use super::sections::{self, Row, Sections};
use super::words;

/// How many comments or cells deep a tree is looked for.
const DEEPEST: usize = 3;

#[derive(Default)]
pub(super) struct Findings {
    /// The live ones and then those in comments, in the order of the text. Each comes with its n, x and answers.
    pub candidates: Vec<Candidate>,
    /// The n and x that belong to no tree.
    pub named: Vec<Named>,
    /// How many words the live text has, and how many its comments.
    pub words: usize,
    pub comment_words: usize,
    pub is_program: bool,
    /// It is a program that defines or calls the solver.
    pub has_solver: bool,
}

pub(super) fn run(text: &str, options: Options) -> Findings {
    read(Lexer::new(text), options, 0, false)
}

fn read(text: Lexer, options: Options, depth: usize, in_comment: bool) -> Findings {
    let Sections { live, comments, rows, logs, ruler, is_program } = sections::split(text);
    let groups = Groups::new(text, live);
    let Found { mut candidates, mut named, calls } = candidates::find(&groups, &ruler, options, in_comment);
    for row in rows.into_iter().filter(|_| depth < DEEPEST) {
        candidates.add(row.map_or_else(Candidate::broken, |row| read_row(&row, options, depth + 1)));
    }
    let mut live = candidates.in_text_order();
    cases::pair_up(&mut named, &live, &ruler);

    let mut commented = Candidates::default();
    let mut comment_words = 0;
    for comment in comments.into_iter().filter(|_| depth < DEEPEST) {
        let inner = read(comment, options, depth + 1, true);
        let (start, words) = (comment.offset(), inner.words + inner.comment_words);
        comment_words += words;
        // Only a comment that says little else gives its n and x to the tree beside it.
        let has_tree = inner.candidates.iter().any(Candidate::has_evidence);
        if words <= CLAUSE && !has_tree && named.len() < MOST_KEPT {
            let at = named.partition_point(|other| other.span.start < start);
            let here = |it| Named { span: start..start, commented: true, ..it };
            named.splice(at..at, inner.named.into_iter().map(here));
        }
        // A comment among the lines of a tree is about that tree, unless it has a case of its own.
        let around = live[..count_before(&live, start)].last();
        let is_inside = around.is_some_and(|tree| tree.tree.is_ok() && start < tree.span.end);
        for candidate in inner.candidates.into_iter().filter(|it| !is_inside || it.numbers.x.is_some()) {
            commented.add(Candidate { commented: true, ..candidate });
        }
    }

    let mut commented = commented.all;
    let has_tree = live.iter().any(Candidate::has_evidence);
    cases::give_calls(calls, if has_tree { &mut live } else { &mut commented });
    // A counter's `[0, 0]` between a tree and its x must not part them, so weak candidates come second.
    let (mut strong, mut weak): (Vec<_>, Vec<_>) = live.iter_mut().partition(|it| it.has_evidence());
    if weak.iter().any(|it| it.role != Role::Unrelated) {
        weak.retain(|it| it.role != Role::Unrelated);
    }
    cases::give_named(&mut named, &mut strong, &ruler);
    cases::give_named(&mut named, &mut weak, &ruler);
    if !has_tree && !is_program {
        cases::give_named(&mut named, &mut commented.iter_mut().collect::<Vec<_>>(), &ruler);
    }
    let trees = if has_tree { &mut strong } else { &mut weak };
    cases::give_answers(&groups, trees);
    logs.into_iter().for_each(|log| cases::give_counts(log, trees));

    let has_solver = is_program && groups.at(0).onwards().any(words::names_solver);
    live.append(&mut commented);
    Findings { candidates: live, named, words: ruler.word_count(), comment_words, is_program, has_solver }
}

/// The header says that the cell is a tree, so a cell that holds none is an error.
fn read_row(row: &Row, options: Options, depth: usize) -> Candidate {
    let mut found = read(row.tree, options, depth, false).candidates;
    let best = found.iter().position(Candidate::has_evidence).or((!found.is_empty()).then_some(0));
    let no_tree = || Candidate::broken(Fault::NoTree.at(row.tree.offset()..row.tree.text().len()));
    let mut tree = best.map_or_else(no_tree, |best| found.swap_remove(best));
    tree.role = Role::Declared;
    tree.content = tree.content.max(Content::Plausible);
    cases::give_row(row, &mut tree);
    tree
}
