//! The text box behaves like a text box.

use super::*;
use crate::notation::Notation;
use Command::*;

const CODE: &str = "root = TreeNode(1)\nroot.left = TreeNode(2)\nroot.right = TreeNode(3)\n";

#[test]
fn a_half_typed_list_is_drawn_and_not_scolded() {
    let mut widget = open("x=3");
    widget.paste("");
    for key in "[5,null,6,7".chars() {
        assert_eq!(widget.append(&key.to_string()).errors(), "");
    }
    assert_eq!(widget.nodes().len(), 3);
    widget.send(Action::FinishWriting);
    assert_says(&widget.errors(), "never closed");
}

#[test]
fn a_mistake_at_the_caret_shows_after_a_pause() {
    let mut widget = open("");
    assert_eq!(widget.paste("[1,2,").type_keys("nul").errors(), "");
    assert!(widget.view.timer.is_some() && widget.send(Action::Tick));
    assert_eq!((widget.marked(), widget.view.timer), ("nul", None));
}

#[test]
fn a_text_without_x_is_said_to_have_none_until_one_is_picked() {
    let mut widget = open("x=3");
    assert_says(widget.paste("[1,2,3,4,5]").notice(), "gives no x, so this is still x\u{a0}=\u{a0}3");
    assert_says(widget.reloaded().notice(), "gives no x");
    assert_eq!(widget.click(3).notice(), "");
    assert_eq!(widget.paste("[1,2,3]\n3\n2").notice(), "");
}

#[test]
fn of_two_results_the_failing_one_opens() {
    let result = |x, output| {
        format!("Input\nroot =\n[1,2,3]\nn =\n3\nx =\n{x}\nOutput\n{output}\nExpected\n{}\n", x == 2)
    };
    let mut widget = open("");
    assert_eq!(widget.paste(&(result(1, false) + &result(2, false))).position(), "[1,2,3] 2");
    assert!(widget.view.panel.unwrap().mistakes.is_some());
}

#[test]
fn a_game_of_only_y_comes_back_after_another_x() {
    let mut widget = open("x=3&mode=play&side=both");
    widget.click(1).send(Action::Mode(Default::default()));
    assert_eq!(widget.click(2).press(Undo).position(), format!("{EXAMPLE} 3 1"));
}

#[test]
fn a_paste_changes_only_its_place() {
    let mut widget = open("");
    widget.paste("vec![Some(1), Some(2), Sme(3)]").replace("Sme(3)", "Some(3)");
    assert_eq!((widget.text().as_str(), widget.nodes().len()), ("vec![Some(1), Some(2), Some(3)]", 3));
    widget.paste(&format!("root: Optional[TreeNode]\n{CODE}")).append("root.left.left = TreeNode(4)");
    assert_eq!(widget.widget.stored_tree().to_string(), "[1,2,3,4]");
    assert_eq!(widget.paste("[1,2,3]").append("\n3\n2").position(), "[1,2,3] 2");
    assert_eq!(widget.paste("[1,2,3]").splice(6, 6, ",4,4").text(), "[1,2,3,4,4]");
}

#[test]
fn what_was_read_is_marked_and_the_cases_can_be_stepped_through() {
    let mut widget = open("");
    assert_eq!(widget.marked(), "");
    widget.paste("[1,2,3]\n3\n1\n[4,5,6]\n3\n5");
    assert_eq!((widget.marked(), widget.allows(EarlierCase)), ("[1,2,3]", false));
    assert_eq!(widget.press(LaterCase).position(), "[4,5,6] 5");
    assert_eq!((widget.marked(), widget.allows(LaterCase)), ("[4,5,6]", false));
    assert_eq!(widget.reloaded().marked(), "[4,5,6]");
}

#[test]
fn typing_keeps_the_readers_x_and_game() {
    let mut widget = open("");
    widget.paste("[1,2,3,4,5]\n5\n2").click(5).type_keys(" ");
    assert_eq!(widget.settings().x, Some(5));
    assert_eq!(widget.replace("\n2", "\n").splice(14, 14, "3").settings().x, Some(3));

    let mut widget = open("tree=[1,2,3]&x=3&mode=play&y=1");
    assert_eq!(widget.type_keys(" ").position(), "[1,2,3] 3 1");
    widget.send(Action::Mode(Default::default()));
    assert_eq!(widget.replace("3", "").splice(5, 5, "3").settings().x, Some(3));
}

#[test]
fn a_run_of_keys_is_undone_at_once() {
    let mut widget = open("tree=[1,2,3]");
    assert_eq!(widget.type_keys("\n3\n2").press(Undo).text(), "[1,2,3]");
    assert_eq!(widget.press(Redo).position(), "[1,2,3] 2");
}

#[test]
fn a_chosen_notation_goes_with_its_text() {
    let mut widget = open("");
    widget.paste("[1,2,3,null,4,5,6,null,null,7]").send(Action::ReadAs(Notation::Heap));
    assert_eq!(widget.widget.stored_tree().to_string(), "[1,2,3,null,4,5,6,7]");
    assert_eq!(widget.paste("[").type_keys("1,null,2,3]").position(), "[1,null,2,3]");
}

#[test]
fn a_long_text_can_be_mended_in_its_part_and_replaced_whole() {
    let mut widget = open("");
    let list = complete(30_001);
    widget.paste(&list.replace(",25000,", ",25o00,"));
    assert!(widget.text().len() < 1000 && widget.marked() == "25o00");
    widget.replace("o", "0").send(Action::Tick);
    assert_eq!((widget.widget.text().as_str(), widget.view.tree.size), (list.as_str(), 30_001));
    assert_eq!(widget.paste("").widget.text().as_str(), "");
    assert_eq!(widget.press(Undo).press(WholeText).text(), list);
}

#[test]
fn a_file_that_is_no_text_leaves_the_box_alone() {
    let mut widget = open("x=3");
    widget.send(Action::Open("\u{fffd}PNG\r\n\u{1a}\n\0\0".into()));
    assert_says(&widget.errors(), "not a text file");
    assert_eq!(widget.text(), EXAMPLE);
}

#[test]
fn without_x_the_grey_copy_button_has_a_reason() {
    let mut widget = open("tree=[1,2,3]");
    assert!(!widget.allows(CopyTestcase));
    assert_says(&widget.press(Tools).messages(false), "needs an x");
    assert_eq!(widget.click(2).press(CopyTestcase).view.effects.copy.as_deref(), Some("[1,2,3]\n3\n2"));
}

#[test]
fn typing_in_a_long_text_is_read_after_a_pause() {
    let mut widget = open("");
    widget.paste(&complete(9_001)).replace("]", "").type_keys(",9002,9003]");
    assert_eq!((widget.view.tree.size, widget.errors()), (9_001, String::new()));
    assert!(widget.view.timer.is_some() && widget.send(Action::Tick));
    assert_eq!((widget.view.tree.size, widget.view.timer), (9_003, None));
    widget.replace("]", "").send(Action::FinishWriting);
    assert_says(&widget.errors(), "never closed");
    assert_eq!(widget.press(Undo).view.tree.size, 9_001);
}

#[test]
fn a_lone_marker_can_be_made_a_gap() {
    assert_eq!(open("").paste("[5,-1,7,8]").press(WriteGap).position(), "[5,null,7,8]");
}

#[test]
fn a_text_that_is_more_than_a_case_says_what_was_taken() {
    assert_says(&open("").paste(CODE).messages(false), "Read [1,2,3] from lines 1–3, with no x.");
    assert_eq!(open("").paste("[1,2,3]\n3\n1").messages(false), "");
}
