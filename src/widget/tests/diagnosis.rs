//! "Got a different answer?" says only what the reader's numbers show.

use super::*;
use crate::widget::view::Mistakes;

fn mistakes(widget: &Driver) -> &Mistakes {
    widget.view.panel.as_ref().unwrap().mistakes.as_ref().unwrap()
}

fn with_counts(counts: [i32; 3]) -> Driver {
    let mut widget = open("x=2");
    widget.press(Command::Mistakes).send(Action::Counts(counts.map(Some)));
    widget
}

#[test]
fn without_counts_the_list_holds_candidates() {
    let mut widget = open("x=3");
    assert_says(&mistakes(widget.press(Command::Mistakes)).finding, "only candidates");
}

#[test]
fn wrong_counts_are_named_and_lit_with_only_the_causes_that_fit() {
    let widget = with_counts([3, 3, 5]);
    assert!(
        mistakes(&widget).finding.starts_with("You count 5 in the parent side, which has 4. What follows")
    );
    assert_eq!(widget.lit(), Some(vec![1, 3, 6, 7]));
    assert_eq!(
        Vec::from_iter(mistakes(&widget).entries.iter().map(|it| &it.fix.as_ref().unwrap().wrong)),
        ["parent = n - (left + right)"]
    );
    assert_eq!(mistakes(&with_counts([2, 2, 6])).entries.len(), 2);
}

#[test]
fn right_counts_leave_the_comparison() {
    let mut widget = with_counts([3, 3, 4]);
    assert_says(&mistakes(&widget).finding, "last comparison");
    assert_eq!((widget.lit(), mistakes(&widget).entries.len()), (None, 1));
    assert_says(&widget.press(Command::ShowStep).report().headline, "not more than");
}

#[test]
fn counts_that_nothing_explains_lead_to_the_step_that_records_them() {
    let mut widget = with_counts([9, 9, 9]);
    assert_says(&mistakes(&widget).finding, "No cause");
    assert_says(&widget.press(Command::ShowStep).report().headline, "2 is x");
}

#[test]
fn counts_come_from_a_results_stdout_and_belong_to_their_case() {
    let mut widget = open("");
    widget.paste(&format!(
        "Input\nroot =\n{EXAMPLE}\nn =\n11\nx =\n2\nStdout\nleft=7 right=3 parent=0\nOutput\ntrue\nExpected\nfalse"
    ));
    assert_says(&mistakes(&widget).entries[0].message, "the root's counts");
    assert_eq!(mistakes(widget.click(3)).counts, [None; 3]);
}

fn result(stdout: &str) -> String {
    format!("Input\nroot =\n{EXAMPLE}\nn =\n11\nx =\n2\nStdout\n{stdout}\nOutput\ntrue\nExpected\nfalse")
}

#[test]
fn a_new_result_ends_the_counts_typed_for_the_last() {
    let mut widget = open("");
    widget.paste(&result("")).send(Action::Counts([Some(0), Some(0), Some(10)]));
    assert_says(&mistakes(widget.paste(&result("left=3 right=3 parent=4"))).finding, "All three");
    assert_eq!(mistakes(widget.press(Command::Undo)).counts, [Some(0), Some(0), Some(10)]);
}

#[test]
fn typed_counts_outlast_whatever_keeps_their_case() {
    let errands: [fn(&mut Driver); 5] = [
        |widget| *widget = widget.reloaded(),
        |widget| _ = widget.press(Command::ShowStep).send(Action::Mode(Default::default())),
        |widget| {
            _ = widget.send(Action::Example(0)) && widget.press(Command::Return).allows(Command::Mistakes)
        },
        |widget| _ = widget.click(3).click(2),
        |widget| _ = widget.type_keys(" "),
    ];
    for errand in errands {
        let mut widget = with_counts([3, 3, 4]);
        errand(&mut widget);
        assert_eq!(mistakes(&widget).counts, [Some(3), Some(3), Some(4)]);
    }
}

#[test]
fn an_accepted_result_is_accused_of_nothing() {
    let accepted = |stdout| result(stdout).replace("Output\ntrue", "Output\nfalse");
    let mut widget = open("");
    let found = mistakes(widget.paste(&accepted("left=3 right=3 parent=4")));
    assert_eq!(
        (found.finding.as_str(), found.entries.len()),
        ("All three counts are right. Your answer on this case is right.", 0)
    );
    assert_says(&mistakes(widget.paste(&accepted("left=3 right=3 parent=5"))).finding, "You count 5");
    assert_says(&mistakes(widget.paste(&result("left=3 right=3 parent=4"))).finding, "So the fault is in");
}

#[test]
fn counts_for_another_x_leave_those_of_the_first_and_pasted_ones_can_be_undone() {
    let mut widget = with_counts([3, 3, 5]);
    widget.click(3).send(Action::Counts([Some(1), None, None]));
    assert_eq!(mistakes(widget.click(2)).counts, [3, 3, 5].map(Some));
    assert_eq!(
        mistakes(widget.paste("left=1 right=1 parent=8").press(Command::Undo)).counts,
        [3, 3, 5].map(Some)
    );
}
