//! Runs the stages before the choice on a text, and again on each of its comments and table cells.

use std::ops::Range;

use super::candidate::{self, Candidate, Candidates, Content, MOST_KEPT, Role, count_before};
use super::cases::{self, CLAUSE};
use super::error::Fault;
use super::groups::Groups;
use super::lexer::Lexer;
use super::numbers::{self, Named};
use super::options::Options;
use super::sections::{self, Row, Sections};
use super::{lists, program};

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
    pub defines_solver: bool,
}

/// How a text, or a comment or cell in it, is read.
#[derive(Clone, Copy)]
struct Context<'a> {
    options: Options,
    long_list: &'a Range<usize>,
    depth: usize,
    in_comment: bool,
}

/// `long_list` is a run of items that is already known, and need not be looked through again.
pub(super) fn run(text: &str, options: Options, long_list: &Range<usize>) -> Findings {
    read(Lexer::new(text), Context { options, long_list, depth: 0, in_comment: false })
}

fn read(text: Lexer, context: Context) -> Findings {
    let Context { options, long_list, depth, in_comment } = context;
    let Sections { live, mut comments, mut rows, logs, ruler, is_program } =
        sections::split(text, long_list.clone());
    if depth == DEEPEST {
        comments.clear();
        rows.clear();
    }
    let groups = Groups::new(text, live);
    let lists = lists::find(&groups, &ruler, options, in_comment);
    let outcome = program::follow(&groups, lists, options, depth > 0);

    let mut live = outcome.candidates;
    for tree in live.iter_mut().filter(|it| it.is_code && it.role < Role::MayBeReceived && it.x().is_none()) {
        tree.take_numbers(numbers::after(groups.at(0).up_to(tree.span.end), tree.size()));
    }
    let cell = Context { depth: depth + 1, in_comment: false, ..context };
    live.extend(rows.into_iter().map(|row| row.map_or_else(Candidate::broken, |row| read_row(&row, cell))));
    candidate::sort(&mut live, &|it| it.span.start);
    let mut named = numbers::find_named(&groups);
    outcome.outdated.iter().for_each(|bytes| cases::drop_named(&mut named, bytes));
    cases::pair_up(&mut named, &live, &ruler);

    let mut commented = Candidates::default();
    let mut comment_words = 0;
    for comment in comments {
        let inner = read(comment, Context { in_comment: true, ..cell });
        let start = comment.offset();
        let words = inner.words + inner.comment_words;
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
        for candidate in inner.candidates.into_iter().filter(|it| !is_inside || it.x().is_some()) {
            commented.add(Candidate { commented: true, ..candidate });
        }
    }

    let mut commented = commented.all;
    let has_tree = live.iter().any(Candidate::has_evidence);
    // A counter's `[0, 0]` between a tree and its x must not part them, so weak candidates come second.
    let (mut strong, mut weak): (Vec<_>, Vec<_>) = live.iter_mut().partition(|it| it.has_evidence());
    if weak.iter().any(|it| it.role != Role::Unrelated) {
        weak.retain(|it| it.role != Role::Unrelated);
    }
    cases::give_named(&mut named, &mut strong, &ruler);
    cases::give_named(&mut named, &mut weak, &ruler);
    if !has_tree && !is_program {
        cases::give_named(&mut named, &mut Vec::from_iter(&mut commented), &ruler);
    }
    let trees = if has_tree { &mut strong } else { &mut weak };
    cases::give_answers(&groups, trees);
    logs.into_iter().for_each(|log| cases::give_counts(log, trees));

    live.append(&mut commented);
    let defines_solver = outcome.defines_solver;
    Findings { candidates: live, named, words: ruler.word_count(), comment_words, is_program, defines_solver }
}

/// The header says that the cell is a tree, so a cell that holds none is an error.
fn read_row(row: &Row, context: Context) -> Candidate {
    let mut found = read(row.tree, context).candidates;
    if found.is_empty() {
        return Candidate::broken(Fault::NoTree.at(row.tree.offset()..row.tree.text().len()));
    }
    let mut tree = found.swap_remove(found.iter().position(Candidate::has_evidence).unwrap_or(0));
    tree.role = Role::Declared;
    tree.content = tree.content.max(Content::Plausible);
    cases::give_row(row, &mut tree);
    tree
}
