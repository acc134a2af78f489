//! A cue shows what its words say, and its author hears of a mistake on load.

use super::*;

impl Driver {
    fn follow(&mut self, cue: &str) -> &mut Self {
        self.send(Action::FollowCue(link(cue)));
        self
    }
}

#[test]
fn a_cue_is_checked_for_its_author() {
    let widget = open("x=3");
    let problem = |cue| widget.widget.check_cue(&link(cue), &[]).err().map(|it| it.message);
    assert_eq!(problem("x=1&highlight=parent 4&show=x"), None);
    assert_eq!(problem("tree=[12,13]&x=12"), None);
    let mistakes = [
        ("highlight=above", "highlight cannot be “above”"),
        ("x=12", "no node 12"),
        ("tree=[1,2]&x=3", "no node 3"),
        ("tree=[1,two]", "tree: “two”"),
        ("mode=steps&step=99", "no such step"),
        ("mode=play&y=3", "3"),
        ("step=3", "Add mode=\"steps\""),
        ("y=1&moves=6", "Add mode=\"play\""),
        ("", "highlight"),
    ];
    for (cue, message) in mistakes {
        assert_says(&problem(cue).unwrap(), message);
    }
}

#[test]
fn a_cue_shows_the_same_whatever_came_before() {
    let cues = [
        "y=2",
        "x=2",
        "y=8&moves=1,4",
        "tree=[1,2,3]&x=1",
        "mode=steps&step=9",
        "predict=&y=1",
        "x=5&show=x",
    ];
    for figure in ["x=3&mode=play&side=both", "x=3&predict="] {
        for (before, cue) in cues.into_iter().flat_map(|before| cues.map(|cue| (before, cue))) {
            let mut fresh = open(figure);
            let mut used = open(figure);
            used.follow(before).click(1).follow(cue);
            assert_eq!(used.settings(), fresh.follow(cue).settings(), "{figure}: {before}, then {cue}");
            assert_eq!(used.errors(), "", "{figure}: {before}, then {cue}");
        }
    }
}

#[test]
fn a_cue_pauses_the_steps_and_replays_a_game_move_by_move() {
    let mut widget = open("x=3&mode=steps");
    assert_eq!(widget.press(Command::Run).follow("step=9").view.timer, None);

    widget.watches_replays = true;
    widget.send(Action::FollowCue(link("mode=play&y=8&moves=1,4,2")));
    let mut red_nodes = Vec::new();
    loop {
        red_nodes.push(widget.nodes().iter().filter(|node| node.label.contains("Red's")).count());
        if widget.view.timer.is_none() || !widget.send(Action::Tick) {
            break;
        }
    }
    assert_eq!((red_nodes, &widget.settings().moves), (vec![1, 2, 2, 3], &vec![1, 4, 2]));
}

#[test]
fn no_cue_outlasts_the_next_and_none_that_only_presents_takes_the_readers_work() {
    for other in ["x=5", "code=go", "tree=[1,2,3]&x=1", "mode=play&y=1", "theme=dark&show=x"] {
        for figure in ["x=3&fixed=", "x=3"] {
            let mut widget = open(figure);
            let first = (widget.click(4).follow("apart=").position(), widget.settings().clone());
            widget.follow(other).follow("apart=");
            assert_eq!((widget.position(), widget.settings().clone()), first, "{figure}: {other}");
        }
    }
    let mut widget = open("x=3");
    assert_eq!(widget.follow("x=5").click(4).follow("apart=").settings().x, Some(4));
}

#[test]
fn a_click_during_a_replay_skips_to_its_end_and_takes_no_node() {
    let mut widget = open("x=3&mode=play&side=both");
    widget.watches_replays = true;
    widget.follow("y=8&moves=1,4").click(6);
    assert_eq!((widget.position(), widget.view.timer), (format!("{EXAMPLE} 3 8 1,4"), None));
}
