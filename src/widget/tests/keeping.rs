//! Nothing that the reader made is lost.

use super::*;
use crate::explain::Mode;
use crate::tree::generate::{Family, generate};
use Command::*;

/// A widget with a pasted text and a game on it, in the regions mode.
fn with_work() -> (Driver, String, String) {
    let mut widget = open("mode=play");
    widget.paste("root = [50,30,70,20,40,60,80], x = 70").click(50).send(Action::Mode(Mode::Regions));
    let text = widget.text();
    let position = widget.position();
    assert_eq!(position, "[50,30,70,20,40,60,80] 70 50 80");
    (widget, text, position)
}

#[test]
fn the_way_back_from_a_quiz_outlasts_whatever_happens_in_it() {
    let errands: [fn(&mut Driver); 6] = [
        |widget| _ = widget.press(Quiz),
        |widget| _ = widget.send(Action::Mode(Mode::Play)),
        |widget| _ = widget.press(NoneWins).press(Edit).press(Swap),
        |widget| *widget = widget.reloaded(),
        |widget| _ = widget.send(Action::Generate { family: Family::Chain, size: 0.0 }),
        |widget| _ = widget.press(NoneWins).press(Retry),
    ];
    for errand in errands {
        let (mut widget, text, position) = with_work();
        errand(widget.press(Quiz));
        assert_ne!(widget.position(), position);
        widget.press(if widget.view.offers.way_back { Return } else { EndQuiz });
        assert_eq!((widget.text(), widget.position(), widget.settings().predict), (text, position, false));
    }
}

#[test]
fn an_embedded_question_comes_back_after_other_puzzles() {
    let mut widget = open("tree=[4,5,6]&x=5&predict=&controls=none");
    assert!(widget.press(Quiz).press(Quiz).view.offers.way_back);
    assert_eq!((widget.press(Return).position().as_str(), widget.settings().predict), ("[4,5,6] 5", true));
    widget.set("controls=overlay").press(Quiz).press(EndQuiz);
    assert_eq!((widget.position().as_str(), widget.settings().predict), ("[4,5,6] 5", false));
}

#[test]
fn a_tree_pasted_in_a_quiz_ends_it_and_undo_leads_home() {
    let (mut widget, _, position) = with_work();
    widget.press(Quiz).paste("[700,800,900]");
    assert!(widget.allows(Quiz), "a way on without an x");
    assert_says(widget.notice(), "The quiz has ended.");
    assert_eq!(
        (widget.click(800).position().as_str(), widget.view.effects.answer),
        ("[700,800,900] 800", None)
    );
    assert_eq!(widget.press(Undo).position(), position);
}

#[test]
fn a_mistakes_smallest_case_is_a_detour() {
    let mut widget = open("x=3");
    widget.press(Mistakes).send(Action::Example(0));
    assert_eq!(widget.position(), "[1,2,3] 2");
    assert_eq!(widget.press(Return).position(), format!("{EXAMPLE} 3"));
}

#[test]
fn undo_brings_back_whatever_was_replaced() {
    let changes: [fn(&mut Driver); 6] = [
        |widget| _ = widget.paste("[1,2,3]"),
        |widget| _ = widget.paste("[1,oops"),
        |widget| _ = widget.send(Action::Generate { family: Family::Random, size: 9.0 }),
        |widget| _ = widget.press(Renumber),
        |widget| _ = widget.press(Edit).press(Swap),
        |widget| _ = widget.click(20),
    ];
    for change in changes {
        let (mut widget, text, position) = with_work();
        change(&mut widget);
        let changed = (widget.text(), widget.position());
        let mut widget = widget.reloaded();
        assert_eq!((widget.press(Undo).text(), widget.position()), (text, position));
        assert_eq!((widget.press(Redo).text(), widget.position()), changed);
    }
}

#[test]
fn renumbering_keeps_x_and_the_game_on_their_nodes() {
    assert_eq!(open("tree=[5,3,8,1,4]&x=3").press(Renumber).position(), "[1,2,3,4,5] 2");
    assert_eq!(with_work().0.press(Renumber).position(), "[1,2,3,4,5,6,7] 3 1 7");
    assert_eq!(open("").paste("[7,7,null,7]").press(Renumber).position(), "[1,2,null,3]");
}

#[test]
fn an_x_picked_after_an_edit_survives_its_undo() {
    let mut widget = open("tree=[1,2,3]&x=1");
    widget.press(Edit).press(Swap).press(Edit).click(3);
    assert_eq!(widget.press(Undo).position(), "[1,2,3] 3");
}

#[test]
fn an_edit_keeps_the_view_and_selects_the_new_leaf() {
    let mut widget = open(&format!("tree={}&x=1", generate(Family::Chain, 99, 0).unwrap()));
    widget.press(Edit).send(Action::GoTo("80".into()));
    widget.send(Action::Fly(1.0));
    let before = widget.node(80).at;
    let after = widget.press(AddRight).node(80).at;
    assert!((after.x - before.x).hypot(after.y - before.y) < 40.0, "{before:?} to {after:?}");
    assert_eq!((widget.view.cursor, widget.settings().x), (Some(100), Some(1)));
    assert!(widget.view.picture.as_ref().unwrap().slots.iter().any(|slot| slot.value == 100));
}

#[test]
fn a_link_is_a_detour_whose_presentation_ends_with_it() {
    let visit = |widget: &mut Driver| {
        widget.send(Action::Visit(link("tree=[1,2,3]&x=1&highlight=left&controls=all")))
    };
    let mut widget = open("tree=[4,5,6]&x=5&theme=dark");
    visit(&mut widget);
    assert_eq!((widget.position().as_str(), widget.lit()), ("[1,2,3] 1", Some(vec![2])));
    assert_eq!((widget.press(Return).position().as_str(), widget.lit()), ("[4,5,6] 5", None));
    visit(&mut widget);
    assert_eq!((widget.paste("[1,2,3,4]").lit(), widget.view.detour), (None, None));
    assert_eq!(widget.press(Undo).press(Undo).position(), "[4,5,6] 5");
    assert_eq!(widget.settings().theme, crate::widget::settings::ThemeChoice::Dark);
}

#[test]
fn a_link_with_a_broken_tree_shows_no_other_and_has_a_way_back() {
    let mut widget = open("x=3");
    widget.send(Action::Visit(link("tree=[1,2&x=1&controls=all")));
    assert!(widget.view.panel.is_none() && widget.errors().contains("never closed"));
    assert_eq!(widget.press(Return).position(), format!("{EXAMPLE} 3"));
}
