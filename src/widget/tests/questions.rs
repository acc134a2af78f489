//! A question gives nothing away until the reader has found it, or asked.

use super::*;
use crate::explain::Panel;
use Command::*;

const QUESTION: &str = "x=3&predict=&show=x panel";

fn has_regions(widget: &Driver) -> bool {
    !widget.view.picture.as_ref().unwrap().ground.is_empty()
}

#[test]
fn a_wrong_answer_is_refuted_and_tells_nothing_else() {
    let mut widget = open(QUESTION);
    assert!(widget.view.picture.as_ref().unwrap().edges.iter().all(|edge| !edge.paint.dashed));
    let Report { headline, detail, answer, .. } = widget.click(8).report().clone();
    assert_eq!((headline.as_str(), answer), ("No, y\u{a0}=\u{a0}8 gets only 3 of 11.", None));
    assert_says(&detail, "Red replied with node 1.");
    assert_eq!(
        (tags(&widget).as_str(), has_regions(&widget), widget.view.is_solved),
        ("x = 3; y = 8", false, false)
    );
    assert!([Retry, Hint, ShowAnswer].iter().all(|&command| widget.allows(command)));

    widget.press(Retry).press(NoneWins);
    assert_eq!(
        (tags(&widget).as_str(), has_regions(&widget), widget.report().answer),
        ("x = 3", false, None)
    );
}

#[test]
fn the_game_plays_out_with_its_score_and_the_verdict_waits_for_it() {
    for (y, verdict) in [(8, "No, y"), (1, "Right!")] {
        let mut widget = open(QUESTION);
        widget.watches_replays = true;
        assert!(widget.click(y).view.effects.answer.is_some());
        let mut totals = Vec::new();
        while let Panel::Outcome { correct: None, score: Some(score) } = widget.report().panel {
            assert!(!has_regions(&widget) && !widget.view.is_solved && !widget.allows(ShowAnswer));
            totals.push(score.red + score.blue);
            widget.send(Action::Tick);
        }
        assert_eq!((totals, widget.view.timer), (Vec::from_iter(2..11), None));
        assert!(
            widget.report().headline.starts_with(verdict) && widget.view.announcement.starts_with(verdict)
        );
    }
}

#[test]
fn hints_come_in_the_same_steps_in_a_question_and_in_a_game() {
    for settings in [QUESTION, "x=3&mode=play"] {
        let mut widget = open(settings);
        assert!(widget.press(Hint).report().detail.ends_with('?'));
        assert_eq!((tags(&widget).as_str(), has_regions(&widget)), ("x = 3", false));
        assert_eq!((tags(widget.press(Hint)).as_str(), has_regions(&widget)), ("x = 3", true));
        assert_eq!(tags(widget.press(Hint)), "door; left: 1; parent side: 8; right: 1; x = 3");
        assert_says(&widget.view.announcement, "Its door is node 1");
        assert!(!widget.allows(Hint));
    }
}

#[test]
fn in_a_game_each_move_has_hints_of_its_own() {
    let mut widget = open("mode=play&side=both");
    for wanted in
        ["hint; left: 3; parent side: 4; right: 3", "door; left: 3; parent side: 4; right: 3; x = 2"]
    {
        assert_eq!(tags(widget.press(Hint).press(Hint).press(Hint)), wanted);
        widget.click(if wanted.starts_with("hint") { 2 } else { 3 });
    }
    assert_eq!(tags(widget.press(Hint).press(Hint).press(Hint)), "Blue's: 3; Red's: 8; hint; x = 2; y = 3");
    assert!(widget.report().detail.ends_with("Take 1."));
}

#[test]
fn hints_stay_from_try_to_try_and_end_with_their_question() {
    let mut widget = open(QUESTION);
    assert_eq!(widget.press(Hint).click(8).press(Hint).settings().y, None);
    assert!(has_regions(widget.click(9).press(Retry)) && has_regions(&widget.reloaded()));
    assert!(!has_regions(widget.click(1).press(Retry)));
    assert!(!has_regions(widget.press(Hint).press(Hint).press(Quiz)));
}

#[test]
fn an_answer_that_was_shown_is_not_the_readers() {
    for (x, headline) in [(3, "Blue wins, 8 to 3"), (2, "Red wins, 7 to 4")] {
        let mut widget = open(&format!("x={x}&predict=&show=x panel"));
        widget.click(8).press(ShowAnswer);
        assert!(
            widget.report().headline.starts_with(headline) && widget.view.is_solved && has_regions(&widget)
        );
        assert_eq!(widget.view.effects.answer, None);
    }
    assert!(open("x=3&mode=play").press(ShowAnswer).view.is_solved);
}

#[test]
fn a_wrong_count_is_diagnosed_without_the_right_one() {
    let ask = || {
        let mut widget = open("x=2&show=x panel&fixed=&controls=none");
        widget.send(Action::AskCounts);
        widget.reloaded()
    };
    let mut widget = ask();
    assert_eq!((widget.report().answer, tags(&widget).as_str()), (None, "x = 2"));
    widget.send(Action::Counts([3, 3, 5].map(Some)));
    let found = widget.view.panel.as_ref().unwrap().mistakes.as_ref().unwrap();
    assert_eq!((found.finding.as_str(), &found.right_counts), ("The parent side does not have 5.", &None));
    assert_says(&found.entries[0].message, "count x into the parent side");
    assert_eq!((widget.lit(), widget.view.is_solved), (Some(vec![1, 3, 6, 7]), false));
    widget.send(Action::Counts([3, 3, 4].map(Some)));
    assert!(widget.report().headline.starts_with("Right!") && widget.view.is_solved && has_regions(&widget));
    assert!(ask().press(ShowAnswer).report().headline.starts_with("Red wins"));
}

#[test]
fn a_y_that_wins_less_than_its_region_is_told_so() {
    assert_says(&open(QUESTION).click(2).report().detail, "Another y would keep all of it.");
    assert!(open(QUESTION).click(1).report().detail.ends_with("more than half."));
}

#[test]
fn a_region_that_ties_is_not_called_the_largest() {
    assert_says(&open("tree=[1,2,3]&x=1").report().detail, "One of the largest, the left subtree, holds 1");
    assert_says(&open("tree=[1,2,3]&x=2").report().detail, "The largest, the parent side, holds 2");
}
