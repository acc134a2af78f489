//! Playing, stepping, searching and moving about.

use super::*;
use crate::explain::{Mode, Panel};
use Command::*;

#[test]
fn a_click_is_one_view_that_says_everything() {
    let mut widget = open("x=3");
    widget.click(2);
    assert_says(&widget.report().headline, "Red wins, 7 to 4");
    assert_eq!(
        (widget.view.effects.changed_by_user, &widget.view.effects.written),
        (true, &link("x=2").settings)
    );
    assert!(widget.view.announcement.starts_with("Red wins") && widget.view.announcement.ends_with("false"));
}

#[test]
fn hovering_previews_without_choosing() {
    let mut widget = open("x=3");
    let at = Some(widget.node(8).at);
    assert!(widget.send(Action::Hover(at)));
    assert_says(&widget.report().headline, "Blue wins, 10 to 1");
    assert_eq!((widget.settings().x, widget.view.solution.unwrap().parent), (Some(3), 8));
    assert!(!widget.send(Action::Hover(at)), "nothing new to draw");
}

#[test]
fn undo_redo_and_restart_keep_the_game() {
    let mut widget = open("x=3&mode=play");
    let whole = widget.click(8).click(4).position();
    assert_eq!(whole, format!("{EXAMPLE} 3 8 1,4,2"));
    assert_eq!(widget.press(UndoMove).position(), format!("{EXAMPLE} 3 8 1"));
    assert_eq!(widget.press(UndoMove).press(RedoMove).press(RedoMove).position(), whole);
    assert_eq!(widget.press(Restart).position(), format!("{EXAMPLE} 3"));
    assert_eq!(widget.press(RedoMove).position(), whole);
    assert_eq!(widget.press(PlayOut).report().headline, "You lose, 3 to 8.");
}

#[test]
fn redo_outlasts_a_change_of_language() {
    assert!(open("x=3&mode=play").click(8).press(UndoMove).set("lang=zh").allows(RedoMove));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut widget = open("x=3&mode=play&y=1");
    let before = widget.position();
    widget.click(4);
    assert_says(&widget.report().detail, "4 touches none of Blue's nodes");
    assert_eq!((widget.position(), widget.view.effects.changed_by_user), (before, false));
}

#[test]
fn a_long_game_still_tells_of_the_readers_move() {
    let mut widget = open(&format!("tree={}&x=51&mode=play", complete(127)));
    assert_says(&widget.click(102).report().detail, "Blue took y = 102, which cost");
}

#[test]
fn a_double_click_is_one_action_unless_repeating_is_the_point() {
    let mut widget = open("x=3&predict=");
    widget.press(NoneWins);
    assert!(!widget.send(Action::Press { command: Retry, is_repeat: true }));
    let mut widget = open("x=3&mode=play");
    widget.click(1);
    assert!(!widget.send(Action::Tap { at: Point::default(), node: Some(1), is_repeat: true }));
    assert!(open("x=3&mode=steps").send(Action::Press { command: StepForward, is_repeat: true }));
}

#[test]
fn keys_mean_what_the_mode_and_the_focus_say() {
    let mut widget = open("x=3");
    for (key, cursor) in [("ArrowDown", 6), ("ArrowRight", 7), ("ArrowUp", 3), ("ArrowLeft", 2), ("Enter", 2)]
    {
        assert!(widget.key(key, Focus::Picture));
        assert_eq!(widget.view.cursor, Some(cursor));
    }
    assert_eq!(widget.settings().x, Some(2));
    assert!(!widget.key("l", Focus::Picture) && !widget.key("ArrowUp", Focus::Button));
    widget.send(Action::Mode(Mode::Steps));
    assert!(widget.key("ArrowRight", Focus::Button) && !widget.key("ArrowRight", Focus::TextBox));
    assert!(!widget.key(" ", Focus::Button));
    assert_eq!(widget.settings().step, 1);
}

#[test]
fn the_steps_play_to_the_end_and_going_back_shows_the_same() {
    let mut widget = open("x=2&mode=steps");
    let shown = |widget: &Driver| (widget.report().clone(), widget.nodes().to_vec());
    let mut forward = vec![shown(widget.press(Run))];
    while widget.view.timer.is_some_and(|timer| timer.only_when_visible) {
        widget.send(Action::Tick);
        forward.push(shown(&widget));
    }
    assert_eq!(forward.len(), 26);
    assert_says(&widget.report().headline, "4 is not more than half of 11. Red wins");
    for expected in forward.iter().rev().skip(1) {
        assert_eq!(&shown(widget.press(StepBack)), expected);
    }
}

#[test]
fn a_search_can_stop_and_a_finished_one_opens_finished() {
    let finish = |widget: &mut Driver| {
        while widget.view.timer.is_some() {
            widget.send(Action::Tick);
        }
        widget.report().clone()
    };
    let mut widget = open(&format!("tree={}&x=3&mode=brute-force", complete(15)));
    widget.press(Run).send(Action::Tick);
    assert_says(&widget.press(Run).report().detail, "Stopped after");
    let result = finish(widget.press(Run));
    assert!(matches!(result.panel, Panel::Search { games: 1_964_800.0, is_done: true, .. }));
    assert_eq!(finish(&mut Driver::with(widget.attributes.clone())), result);
    assert!(widget.click(2).view.timer.is_none() && !widget.settings().searched);
}

#[test]
fn a_node_is_found_as_the_page_writes_numbers() {
    let mut widget = open(&format!("tree={}", complete(20_001)));
    for text in ["12,345", " 12 345", "１２３４５"] {
        widget.send(Action::GoTo(text.into()));
        assert_eq!((widget.view.cursor, widget.view.effects.starts_flight), (Some(12_345), true));
    }
    widget.send(Action::Fly(1.0));
    assert!(widget.nodes().iter().any(|node| node.value == 12_345));
    widget.send(Action::GoTo("0".into()));
    assert_eq!(widget.report().detail, "The tree has no node 0.");
}

#[test]
fn a_failed_submission_opens_its_mistakes() {
    let mut widget = open("x=3&mode=play");
    widget.paste("Input\nroot =\n[1,2,3]\nn =\n3\nx =\n2\nOutput\nfalse\nExpected\ntrue");
    let list = |widget: &Driver| {
        let entries = &widget.view.panel.as_ref().unwrap().mistakes.as_ref()?.entries;
        Some(Vec::from_iter(entries.iter().map(|entry| entry.message.as_str())).join("\n"))
    };
    assert_says(&list(&widget).unwrap(), "A solution that looks only below x would answer false here");
    widget.send(Action::Pointed(Some(crate::widget::action::Pointed::Mistake(0))));
    assert_eq!(widget.lit(), Some(vec![1, 3]));
    assert_eq!(list(widget.press(Quiz)), None, "it would give the answer away");
}

#[test]
fn an_expected_answer_that_differs_from_ours_is_remarked_on() {
    let notes = |x| {
        open("")
            .paste(&format!("root = [1,2,3], n = 3, x = {x}\nOutput: false\nExpected: true"))
            .messages(false)
    };
    assert_says(&notes(1), "may have been read differently");
    assert_eq!(notes(2), "Read [1,2,3] and x = 2 from line 1.");
}

#[test]
fn a_question_in_a_game_without_x_is_asked_about_the_opponents_opening() {
    assert_says(&open("tree=[1,2]&mode=play&predict=").report().headline, "Can Blue win?");
}

#[test]
fn only_an_x_that_the_reader_played_has_a_cost() {
    let mut widget = open("x=3&mode=play&side=both");
    assert_eq!(widget.report().detail, "Red took x = 3.");
    assert_eq!(widget.press(Restart).click(3).report().detail, "Red took x = 3, which cost 4 nodes.");
}

#[test]
fn a_search_beyond_counting_takes_more_than_its_estimate() {
    let outlook = |n| open(&format!("tree={}&x=3&mode=brute-force", complete(n))).report().detail.clone();
    assert_says(&outlook(99), "take more than 3,000 years");
    assert!(!outlook(19).contains("more than"));
}
