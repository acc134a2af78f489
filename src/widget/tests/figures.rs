//! Layers, highlights, fixed figures and files.

use super::*;
use crate::draw::{Look, Theme};
use crate::explain::Reply;
use crate::tree::Region;
use crate::widget::action::Pointed;
use crate::widget::{picture_file, shared_files, shown_file};
use Command::*;

fn file(settings: &str, animate: bool) -> Result<String, String> {
    let Attributes { tree, settings } = link(settings);
    let settings = Settings::read_all(&settings).map_err(|error| error.message)?;
    let reading =
        crate::notation::read(tree.as_ref().map_or(EXAMPLE, |text| text), Default::default()).unwrap();
    picture_file(&reading, &settings, animate).map_err(|error| error.message)
}

#[test]
fn each_layer_adds_one_idea() {
    let layers = [
        ("none", "", None),
        ("x", "x = 3", None),
        ("x regions", "x = 3", Some(Region::Parent)),
        ("x regions counts", "left: 1; parent side: 8; right: 1; x = 3", Some(Region::Parent)),
        ("best-y", "best y", None),
    ];
    for (show, expected, region) in layers {
        let widget = open(&format!("x=3&show={show}"));
        assert_eq!((tags(&widget).as_str(), widget.node(4).region), (expected, region), "{show}");
        assert!(!widget.view.offers.panel && !widget.view.offers.modes && widget.view.editor.is_none());
        assert!(widget.report().headline.starts_with("A binary tree of 11 nodes"), "{show}");
    }
}

#[test]
fn other_modes_keep_their_marks() {
    assert_eq!(tags(&open("x=3&mode=play&y=1&show=none")), "x = 3; y = 1");
    assert_eq!(tags(&open("x=3&mode=steps&step=25&show=none")), "left: 1; parent side: 8; right: 1; x = 3");
}

#[test]
fn a_right_answer_reveals_every_layer_and_each_answer_is_reported_once() {
    let mut widget = open("x=3&predict=&show=x&highlight=best-y");
    let shown = |widget: &Driver| (widget.lit(), widget.node(4).region, widget.view.offers.panel);
    assert_eq!(shown(&widget), (None, None, false));
    let answer = widget.click(8).view.effects.answer.unwrap();
    assert_eq!((answer.y, answer.correct), (Some(Reply::Node(8)), false));
    assert_eq!(shown(&widget), (None, None, true));
    assert!(widget.click(2).view.effects.answer.unwrap().correct);
    assert_eq!(shown(&widget), (Some(vec![1]), Some(Region::Parent), true));
    widget.send(Action::Code(crate::explain::debugger::Code::Go));
    assert_eq!(widget.view.effects.answer, None);
    assert_eq!(widget.set("y=1").view.effects.answer, None, "the host's answer is not the reader's");
}

#[test]
fn a_highlight_names_regions_and_nodes_and_a_cue_outranks_it() {
    let mut widget = open("x=2&highlight=left, x 7");
    assert_eq!(widget.lit(), Some(vec![2, 4, 7, 8, 9]));
    widget.send(Action::Cue(Some("parent".into())));
    assert_eq!(widget.lit(), Some(vec![1, 3, 6, 7]));
    widget.send(Action::Cue(None));
    assert_eq!(widget.lit(), Some(vec![2, 4, 7, 8, 9]));
}

#[test]
fn a_bar_lights_its_region_and_a_region_its_bar() {
    let mut widget = open("x=2");
    widget.send(Action::Pointed(Some(Pointed::Region(Region::Right))));
    assert_eq!(widget.lit(), Some(vec![5, 10, 11]));
    widget.send(Action::Pointed(None));
    let node = widget.node(8);
    widget.send(Action::Hover(Some(node.at.moved(-node.half.x - 6.0, 0.0))));
    assert_eq!(widget.view.panel.as_ref().unwrap().lit_region, Some(Region::Left));
}

#[test]
fn a_losing_best_y_is_not_blue() {
    let is_blue = |x| format!("{:?}", open(&format!("x={x}")).view.picture.unwrap().tags).contains("Blue");
    assert_eq!([is_blue(3), is_blue(2)], [true, false]);
}

#[test]
fn a_fixed_game_can_be_played_and_restarted_but_keeps_its_x() {
    let mut widget = open("x=2&mode=play&side=red&fixed=");
    assert!(!widget.allows(Restart));
    assert_eq!(widget.click(4).press(Restart).position(), format!("{EXAMPLE} 2 1"));
}

#[test]
fn a_file_honours_the_layers_the_language_and_the_listing() {
    let bare = file("x=3&show=x&highlight=4", false).unwrap();
    assert!(!bare.contains("wins") && !bare.contains("data-region") && bare.contains("data-highlighted"));
    assert_says(&file("x=3&lang=zh", false).unwrap(), r#"lang="zh-CN""#);
    let step = file("x=3&mode=steps&step=23&code=go", false).unwrap();
    assert!(step.contains("parent := n") && step.contains("parent = 8"));
    let searched = format!("tree={}&x=3&mode=brute-force&searched=", complete(15));
    assert_says(&file(&searched, false).unwrap(), "1,964,800 games");
}

#[test]
fn an_animation_needs_something_to_play() {
    assert_says(&file("x=3&mode=play&y=8&moves=1,4,2", true).unwrap(), "Blue took y = 8");
    assert_says(&file("x=3&mode=play", true).unwrap(), "<title>Blue wins, 8 to 3.");
    assert_says(&file("x=3&mode=steps", true).unwrap(), "Go down left to 8.");
    assert_says(&file("x=3", true).unwrap_err(), "nothing to animate");
    assert_says(
        &file(&format!("tree={}&x=3&mode=steps", complete(101)), true).unwrap_err(),
        "up to 100 nodes",
    );
}

#[test]
fn a_file_keeps_the_explanation_and_never_asks_for_a_click() {
    assert_says(&file("x=3", false).unwrap(), "half is 5.5");
    assert_says(&file("x=3&mode=steps&step=2", false).unwrap(), "return largest &#62; n // 2");
    for settings in ["", "x=3&predict=", "x=3&mode=play", "x=3&mode=play&y=1&moves=6", "x=3&mode=brute-force"]
    {
        let svg = file(settings, false).unwrap().to_lowercase();
        assert!(!["pick ", "click", "take a marked"].iter().any(|order| svg.contains(order)), "{settings}");
    }
}

#[test]
fn apart_moves_the_regions_away_from_x_and_keeps_every_node_in_view() {
    for n in [5, 15, 40, 99] {
        for x in [1, 2, 3, n / 2, n] {
            let widget = open(&format!("tree={}&x={x}&apart=", complete(n)));
            let is_inside =
                |node: &Node| (0.0..WINDOW.x).contains(&node.at.x) && (0.0..WINDOW.y).contains(&node.at.y);
            assert_eq!(widget.nodes().iter().filter(|node| is_inside(node)).count(), n as usize);
        }
    }
    let stretch = |settings: &str| {
        let widget = open(settings);
        let [top, x, child, grandchild] = [1, 2, 4, 8].map(|value| widget.node(value).at.y);
        [x - top, child - x].map(|gap| gap > 1.3 * (grandchild - child))
    };
    assert_eq!(
        ["x=2", "x=2&apart=", "x=2&apart=&mode=play"].map(stretch),
        [[false; 2], [true; 2], [false; 2]]
    );
}

#[test]
fn a_clicker_steps_and_leaves_its_key_to_the_slides_at_either_end() {
    let mut widget = open("tree=[1]&x=1&mode=steps");
    assert!(!widget.key("PageUp", Focus::Picture));
    let taken = [(); 6].map(|()| widget.key("PageDown", Focus::Button));
    assert_eq!(taken, [true, true, true, true, true, false]);
    assert!(!widget.set("mode=regions").key("PageUp", Focus::Picture));
}

#[test]
fn a_file_of_the_screen_has_its_hint_and_its_stopped_search() {
    let mut widget = open("x=3&mode=play");
    assert_says(
        &shown_file(&widget.press(Hint).press(Hint).press(Hint).widget, &Look::new(Theme::Light), false)
            .unwrap(),
        ">door<",
    );
    assert_says(&shared(&mut widget, "x=3&mode=play", false, true)[0], ">door<");
    let mut widget = open(&format!("tree={}&x=3&mode=brute-force", complete(19)));
    widget.press(Run).send(Action::Tick);
    assert_says(
        &shown_file(&widget.press(Run).widget, &Look::new(Theme::Light), false).unwrap(),
        "Stopped after",
    );
    assert_says(&widget.node(19).label, "not searched yet");
    assert_says(&file("x=3&predict=", true).unwrap_err(), "Answer the question first");
}

fn shared(widget: &mut Driver, settings: &str, animate: bool, is_slide: bool) -> Vec<String> {
    let settings = Settings::read_all(&link(settings).settings).unwrap();
    shared_files(&mut widget.widget, &settings, animate, is_slide).unwrap()
}

#[test]
fn sharing_with_other_options_uses_the_widgets_own_search_and_leaves_it_as_it_was() {
    let mut widget = open(&format!("tree={}&x=3&mode=brute-force", complete(19)));
    widget.press(Run).send(Action::Tick);
    widget.press(Run);
    let shown = |widget: &Driver| shown_file(&widget.widget, &Look::new(Theme::Light), true);
    let before = shown(&widget);
    assert_says(&shared(&mut widget, "x=3&mode=brute-force&highlight=x", false, true)[0], "Stopped after");
    assert_says(&shared(&mut widget, "x=3&mode=brute-force&lang=zh", false, false)[0], "zh-CN");
    assert_eq!(shown(&widget), before);
}

#[test]
fn a_shared_file_keeps_the_zoom_and_so_does_the_widget() {
    let mut widget = open(&format!("tree={}&x=3", complete(99)));
    let whole = [false, true].map(|is_slide| shared(&mut widget, "x=3&apart=", false, is_slide));
    widget.press(ZoomIn).press(ZoomIn);
    let shown = |widget: &Driver| shown_file(&widget.widget, &Look::new(Theme::Light), true);
    let before = shown(&widget);
    assert_ne!(shared(&mut widget, "x=3&apart=", false, false), whole[0]);
    assert_ne!(shared(&mut widget, "x=3&apart=", false, true), whole[1]);
    assert_eq!(shown(&widget), before);
}

#[test]
fn every_frame_of_a_slide_is_16_by_9() {
    for (settings, animate) in [("x=3", false), ("x=3&show=x", false), ("x=3&mode=steps&code=rust", true)] {
        for file in shared(&mut open(settings), settings, animate, true) {
            assert_says(&file, r#"width="720" height="405" viewBox="0 0 720 405""#);
        }
    }
}

#[test]
fn every_wrong_value_is_reported() {
    let errors = open("mode=ply&side=green").errors();
    assert!(errors.contains("“ply”") && errors.contains("“green”"), "{errors}");
}

#[test]
fn a_quiz_hides_the_regions_until_it_is_answered_or_openly_ended() {
    let mut widget = open("x=3");
    assert!(widget.press(Quiz).nodes().iter().all(|node| node.region.is_none()) && !widget.allows(Edit));
    widget.send(Action::Mode(crate::explain::Mode::Play));
    assert_eq!(widget.notice(), "The quiz has ended.");
}

#[test]
fn what_a_question_hid_comes_back_when_it_ends() {
    let mut linked = open("x=3");
    linked.send(Action::Visit(link("x=3&controls=all")));
    linked.press(Quiz);
    for (mut widget, answers) in [(open("x=3&predict=&show=x panel"), true), (linked, false)] {
        if answers {
            widget.click(1);
        }
        widget.send(Action::Mode(crate::explain::Mode::Steps));
        widget.send(Action::Mode(Default::default()));
        let uncoloured = |widget: &Driver| widget.nodes().iter().filter(|node| node.region.is_none()).count();
        assert_eq!((uncoloured(&widget), uncoloured(&widget.reloaded())), (1, 1));
    }
}

#[test]
fn a_legend_lists_only_marks_that_are_there() {
    let large = format!("tree={}&x=1&overlay=every-y", complete(511));
    let legends = [
        ("x=2&overlay=every-y", "Blue loses; Blue's total"),
        ("x=3&overlay=every-y", "best y; Blue wins; Blue loses; Blue's total"),
        ("tree=[1,2,3]&x=2&mode=brute-force", "best y; Blue loses; Blue's total"),
        ("tree=[1]&x=1&overlay=every-x", "Red wins; Blue's total"),
        ("tree=[1,2,3]&x=1&predict=true", "left subtree; right subtree"),
        ("x=3&mode=steps", "not yet visited"),
        ("x=3&mode=steps&step=1", "not yet visited; on the call stack"),
        (&large, "Blue loses; Blue's total"),
    ];
    for (link, expected) in legends {
        let keys = Vec::from_iter(open(link).report().legend.iter().map(|key| key.text.clone()));
        assert_eq!(keys.join("; "), expected, "{link}");
    }
}

#[test]
fn an_x_that_is_taken_out_fades_unless_something_else_is_highlighted() {
    assert_eq!(open("tree=[1,2,3,4,5]&x=2&apart=true").lit(), Some(vec![1, 3, 4, 5]));
    assert_eq!(open("tree=[1,2,3,4,5]&x=2&apart=true&highlight=x").lit(), Some(vec![2]));
}

#[test]
fn a_highlighted_edge_at_x_is_drawn_in_full() {
    let widget = open("x=3&highlight=x 1");
    let edges = &widget.view.picture.as_ref().unwrap().edges;
    let paint = |value| edges.iter().find(|edge| edge.value == value).unwrap().paint;
    assert!(!paint(3).dashed && paint(3).width > paint(2).width);
    assert!(paint(6).dashed);
}
