//! Each stage on its own. Whole texts are tested in src/tests and by the rows of inputs.jsonl.

use super::candidate::{Candidate, Content, Numbers, Role};
use super::groups::Groups;
use super::lexer::Lexer;
use super::stages::Findings;
use super::token::Number;
use super::{Options, choice, sections, stages};

fn rest(section: Lexer<'_>) -> &str {
    section.text()[section.offset()..].trim()
}

fn split(text: &str) -> sections::Sections<'_> {
    sections::split(Lexer::new(text), 0..0)
}

fn live(text: &str) -> Vec<&str> {
    split(text).live.iter().map(|token| token.text).collect()
}

#[test]
fn sections_keep_comments_docstrings_and_printed_lines_out_of_the_live_text() {
    let text = "a # one\n# two\n'''three''' b\nStdout\nroot = 4\nOutput";
    let sections = split(text);
    assert_eq!(live(text), ["a", "b", "Stdout", "Output"]);
    assert_eq!(Vec::from_iter(sections.comments.into_iter().map(rest)), ["one\n# two", "three'''"]);
    assert_eq!(Vec::from_iter(sections.logs.into_iter().map(rest)), ["root = 4"]);
}

#[test]
fn sections_tell_a_gap_from_a_comment() {
    assert_eq!(live("{1,#,2} # 3"), ["{", "1", ",", "#", ",", "2", "}"]);
}

#[test]
fn sections_give_a_long_plain_list_few_tokens() {
    let text = format!("[{}1] x", "1,null,".repeat(10_000));
    assert!(live(&text).len() < 100);
    assert!(live(&text).ends_with(&["]", "x"]));
}

#[test]
fn sections_cut_a_table_into_cells() {
    let rows = split("x,note,root\n2,\"a, b\",[1,2]\nThe end").rows;
    let cells = rows.into_iter().flatten().map(|row| (rest(row.tree), row.x.text));
    assert_eq!(Vec::from_iter(cells), [("[1,2]", "2")]);
}

#[test]
fn groups_match_brackets_and_mark_the_unmatched() {
    let text = Lexer::new(":( f([a, b) ] c");
    let groups = Groups::new(text, sections::split(text, 0..0).live);
    let starts =
        |index| (groups.at(index).partner().map(|it| it.start), groups.at(index).parent().map(|it| it.start));
    assert_eq!(starts(1), (None, None), "the smiley");
    assert_eq!(starts(3), (Some(10), None), "the call");
    assert_eq!(starts(5), (None, Some(4)), "a");
    assert_eq!(starts(9), (None, None), "the stray bracket");
}

#[test]
fn cases_give_each_tree_its_own_numbers_and_printed_counts() {
    let text =
        "x = 1, root = [1,2,3]\n\nroot = [2,1,3], x = 3\nStdout\nleft=0 right=0 parent=2\nOutput\ntrue";
    let cases = stages::run(text, Options::default(), &(0..0)).candidates;
    let found = cases.iter().map(|it| (it.x(), it.counts, it.output));
    assert_eq!(Vec::from_iter(found), [(Some(1), None, None), (Some(3), Some([0, 0, 2]), Some(true))]);
}

#[test]
fn choice_ranks_live_before_commented_and_complete_before_stated() {
    let candidate = |value: i32, role, x: Option<i32>, commented| Candidate {
        numbers: Numbers { n: None, x: x.map(|value| Number { value, at: 0 }) },
        commented,
        ..Candidate::new(format!("[{value}]").parse(), 0..0, Content::TreeLike, role)
    };
    let candidates = vec![
        candidate(4, Role::Unknown, None, false),
        candidate(3, Role::Declared, Some(3), true),
        candidate(2, Role::Declared, None, false),
        candidate(1, Role::Declared, Some(1), false),
    ];
    let cases = choice::cases(Findings { candidates, ..Findings::default() });
    assert_eq!(
        Vec::from_iter(cases.into_iter().map(|it| it.tree.unwrap().to_string())),
        ["[1]", "[2]", "[3]", "[4]"]
    );
}
