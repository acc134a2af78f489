//! What the host sets, and what it is told.

use super::*;
use crate::widget::OtherAttribute;

#[test]
fn a_wrong_setting_is_named_and_the_rest_is_shown() {
    let cases = [
        ("tree=[1,2,3]&x=9", "x: The tree has no node 9"),
        ("x=3&mode=ply", "mode cannot be “ply”. Use one of regions, play, steps, brute-force."),
        ("x=3&mode=play&y=1&moves=4", "moves: 4 touches none"),
        ("x=3&mode=steps&step=26", "step: This tree has no such step"),
        ("x=3&mode=steps&step=99999999999", "step: This tree has no such step"),
        ("x=3&y=99", "y: The tree has no node 99"),
        ("x=3&mode=steps&y=99", "y: The tree has no node 99"),
        ("x=2.5", "x: Name a node by its value"),
        ("show=x colours", "show cannot be “x colours”. Use none, all, or some of x, regions"),
        ("highlight=up", "highlight cannot be “up”"),
        ("highlight=left 12", "highlight: The tree has no node 12"),
        ("x=3&mode=ply&lang=zh-CN", "mode 不能是“ply”"),
    ];
    for (settings, message) in cases {
        let widget = open(settings);
        assert_says(&widget.errors(), message);
        assert!(!widget.nodes().is_empty());
    }
}

#[test]
fn values_are_read_as_people_write_them() {
    let widget = open("x= 3.0 &mode=PLAY&side=Both&y=+1&moves=[6, 2]&predict=FALSE&code=JavaScript");
    assert_eq!((widget.errors(), widget.position()), (String::new(), format!("{EXAMPLE} 3 1 6,2")));
}

#[test]
fn a_bad_tree_keeps_the_last_good_picture() {
    let mut widget = open("tree=[4,5,6]&x=5");
    widget.set("tree=[1,\n oops]");
    assert_says(&widget.errors(), "Line 2, column 2: “oops”");
    assert_eq!((widget.nodes().len(), widget.widget.stored_tree().as_str()), (3, "[1,\n oops]"));
    assert_eq!(widget.reloaded().errors(), widget.errors());
}

#[test]
fn the_hosts_change_drops_only_what_the_reader_set() {
    let mut widget = open("x=3&mode=play&side=both");
    widget.click(1).click(6).set("x=4");
    assert_eq!(widget.position(), format!("{EXAMPLE} 4"));
    assert_eq!(widget.view.effects.written, link("y&moves").settings);
    assert!(!widget.view.effects.changed_by_user);
    widget.set("y=1").set("x=5");
    assert_eq!(widget.position(), format!("{EXAMPLE} 5 1"));
}

#[test]
fn the_readers_x_survives_a_new_tree_only_if_it_can() {
    for (tree, position) in [("[1,2,3]", "[1,2,3] 2"), ("[7,8,9]", "[7,8,9]"), ("[1,2,3] 3 1", "[1,2,3] 1")] {
        let mut widget = open("");
        widget.click(2).set(&format!("tree={tree}"));
        assert_eq!((widget.position().as_str(), widget.errors().as_str()), (position, ""));
    }
}

#[test]
fn an_array_is_checked_as_the_api_checks_it() {
    let mut widget = open("x=1");
    let mut set = |items: &[f64]| {
        let view = widget.widget.set_array(items);
        widget.take(view);
        (widget.position(), widget.errors())
    };
    assert_eq!(set(&[1.0, -1.0, 2.0]), ("[1,-1,2] 1".into(), String::new()));
    let (position, error) = set(&[1.0, f64::INFINITY]);
    assert_eq!(position, "[1,-1,2] 1");
    assert_says(&error, "Item 1 cannot be a value");
    assert_eq!(set(&[1.0, f64::NAN, 2.0]), ("[1,null,2] 1".into(), String::new()));
}

#[test]
fn an_author_sees_the_notes_that_question_the_picture() {
    let notes = |tree| open(&format!("controls=none&tree={tree}")).messages(false);
    assert_says(&notes("[1,2,3] 5 1"), "n = 5");
    assert_says(&notes("[1,2,3]\n3\n1\n[1]\n1\n1"), "more than one test case");
    assert_eq!(notes("[10,20,30]"), "");
}

#[test]
fn a_new_tree_ends_a_flight_over_the_old_one() {
    let mut widget = open(&format!("tree={}", complete(999)));
    widget.send(Action::GoTo("999".into()));
    assert!(widget.send(Action::Fly(0.5)) && !widget.set("tree=[1,2,3]").send(Action::Fly(1.0)));
}

#[test]
fn every_setting_ignores_case_and_reads_numbers_alike() {
    let mut widget =
        open("x=3.0&mode=PLAY&y=None&controls=EDIT&show=ALL&highlight=Left +2.0&step=1.0&lang=EN-gb");
    assert_eq!(widget.errors(), "");
    assert_eq!((widget.settings().x, widget.settings().step, widget.lit()), (Some(3), 1, Some(vec![2, 6])));
    for name in ["x", "y", "moves", "step", "highlight"] {
        assert_says(&widget.set(&format!("{name}=0x2")).errors(), &format!("{name} cannot be “0x2”"));
        widget.set(name);
    }
}

#[test]
fn a_change_of_language_keeps_redo() {
    assert!(open("x=3&mode=play").click(1).press(Command::UndoMove).set("lang=zh").allows(Command::RedoMove));
}

#[test]
fn an_x_that_only_the_hosts_text_names_goes_with_that_text() {
    let mut widget = open("tree=[1,2,3] 3 2");
    assert_eq!(widget.position(), "[1,2,3] 2");
    assert_eq!(widget.set("x=3").set("x").position(), "[1,2,3] 2");
    assert_eq!(widget.set("tree=[3,2,1]").position(), "[3,2,1]");

    let mut widget = open("tree=[1,2,3] 3 2&mode=play&side=red");
    assert_eq!(widget.press(Command::Restart).position(), "[1,2,3]");
    assert_eq!(Driver::with(widget.attributes.clone()).position(), "[1,2,3]");
}

fn with_other(name: &str, value: &str) -> Driver {
    let mut widget = open("x=3");
    widget.send(Action::CheckAttributes(vec![OtherAttribute { name: name.into(), value: value.into() }]));
    widget
}

#[test]
fn only_a_near_miss_is_questioned() {
    let slips = [
        ("predit", "", "predict"),
        ("shwo", "x", "show"),
        ("hilight", "left", "highlight"),
        ("highlite", "left", "highlight"),
        ("fix", "", "fixed"),
        ("language", "zh", "lang"),
        ("language", "Java", "code"),
        ("move", "[6,2]", "moves"),
    ];
    for (name, value, meant) in slips {
        let widget = with_other(name, value);
        assert_says(&widget.errors(), &format!("Did you mean {meant}?"));
        assert_eq!(widget.nodes().len(), 11);
    }
    for name in
        "class node code role name for key ref data-v-1 _ngcontent x-data show contenteditable".split(' ')
    {
        assert_eq!(with_other(name, "1").errors(), "", "{name}");
    }
}

#[test]
fn a_tree_under_another_name_is_never_answered_with_the_default_one() {
    for (name, value) in [("root", "1 2 3"), ("tre", "1 2 3"), ("nodes", "[1,2,3]"), ("data-tree", " [ 1, 2")]
    {
        let mut widget = with_other(name, value);
        assert_says(&widget.errors(), "Did you mean tree?");
        assert!(widget.set("x=2").view.panel.is_none() && widget.view.solution.is_none(), "{name}");
        assert_eq!(widget.set("tree=[1,2,3]").nodes().len(), 3);
    }
}
