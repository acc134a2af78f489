use crate::game::{IllegalMove, Player, Score};
use crate::lesson::{Action, Lesson, Mode, Panel, Reply, Seat, State, StateError};
use crate::regions::{Winner, solve};
use crate::strategy::Replies;
use crate::tree::UnknownNode;
use proptest::prelude::*;

use crate::tests::minimax::{Minimax, Position};
use crate::tests::model::{EXAMPLE, models_with_node, seeded};

fn example(state: State) -> Lesson {
    Lesson::new(&EXAMPLE.parse().unwrap(), State { x: Some(3), ..state }).unwrap()
}

fn game(side: Seat) -> Lesson {
    example(State { mode: Mode::Play, side, ..State::default() })
}

fn forecast(lesson: &Lesson) -> Score {
    let Panel::Play { forecast, .. } = lesson.report().panel else { panic!("not a game") };
    forecast
}

#[test]
fn the_verdict_is_a_sentence_and_an_answer() {
    let report = example(State::default()).report();
    assert_eq!(report.headline, "Blue wins, 8 to 3, by taking y\u{a0}=\u{a0}1.");
    assert_eq!((report.answer, report.panel), (Some(true), Panel::Counts { counts: [1, 1, 8], largest: 2 }));
}

#[test]
fn a_move_that_loses_ground_says_its_cost() {
    let mut lesson = game(Seat::Blue);
    lesson.act(Action::Pick(2)).unwrap();
    assert_eq!(lesson.report().detail, "Blue took y = 2, which cost 1 node. Red took node 1.");
}

#[test]
fn a_waiting_move_on_an_even_gap_costs_nothing() {
    let mut lesson = game(Seat::Both);
    for node in [4, 6] {
        lesson.act(Action::Pick(node)).unwrap();
    }
    assert_eq!(lesson.report().detail, "Red took node 6.");
}

#[test]
fn undo_takes_back_the_opponents_answer_too() {
    let mut lesson = game(Seat::Blue);
    lesson.act(Action::Pick(8)).unwrap();
    let after_y = lesson.state().clone();
    lesson.act(Action::Pick(4)).unwrap();
    assert_eq!(lesson.state().moves, [1, 4, 2]);
    lesson.act(Action::Undo).unwrap();
    assert_eq!(lesson.state(), &after_y);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut lesson = game(Seat::Blue);
    lesson.act(Action::Pick(1)).unwrap();
    let before = lesson.state().clone();
    assert_eq!(lesson.act(Action::Pick(4)), Err(IllegalMove::OutOfReach(4, Player::Blue).into()));
    assert_eq!(lesson.act(Action::Pick(99)), Err(UnknownNode(99).into()));
    assert_eq!(lesson.set(State { y: None, ..before.clone() }), Err(StateError::MissingOpening));
    let too_far = State { mode: Mode::Steps, step: 26, ..before.clone() };
    assert_eq!(lesson.set(too_far), Err(StateError::NoSuchStep(25)));
    assert_eq!(lesson.state(), &before);
}

#[test]
fn an_unfinished_search_gives_no_answer() {
    let tree = "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]".parse().unwrap();
    let mut lesson =
        Lesson::new(&tree, State { x: Some(3), mode: Mode::BruteForce, ..State::default() }).unwrap();
    lesson.search().unwrap().advance(500_000);
    assert_eq!(lesson.report().answer, None);
    lesson.search().unwrap().advance(u32::MAX);
    assert_eq!(lesson.report().answer, Some(true));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_prediction_is_right_exactly_when_it_wins((model, x) in models_with_node(25)) {
        let tree = model.tree();
        let x = model.id(&tree, x);
        let judged = |y| {
            let state = State { x: Some(tree.value(x)), predict: true, y, ..State::default() };
            let report = Lesson::new(&tree, state).unwrap().report();
            (report.answer.is_some(), matches!(report.panel, Panel::Outcome { correct: true, .. }))
        };
        prop_assert_eq!(judged(None), (false, false));
        prop_assert_eq!(judged(Some(Reply::NoneWins)), (true, solve(&tree, x).winner != Winner::Blue));
        let replies = Replies::new(&tree, x);
        for (y, blue) in tree.preorder().filter_map(|y| Some((tree.value(y), replies.blue(y)?))) {
            prop_assert_eq!(judged(Some(Reply::Node(y))), (true, 2 * blue > tree.size()));
        }
    }

    #[test]
    fn the_opponent_plays_as_minimax_does_and_the_forecast_says_so(
        (model, x) in models_with_node(11),
        is_red: bool,
        picks in prop::collection::vec(0..1000usize, 11),
    ) {
        prop_assume!(model.size() > 1);
        let (side, reader) = if is_red { (Seat::Red, Player::Red) } else { (Seat::Blue, Player::Blue) };
        let state = State { x: Some(model.values[x]), mode: Mode::Play, side, ..State::default() };
        let (mut lesson, mut minimax) = (Lesson::new(&model.tree(), state).unwrap(), Minimax::new(&model));
        let index = |value| model.values.iter().position(|&other| other == value).unwrap();
        let replies: Vec<usize> = (0..model.size()).filter(|&y| y != x).collect();
        if !is_red {
            lesson.act(Action::Pick(model.values[replies[picks[0] % replies.len()]])).unwrap();
        }
        let Some(Reply::Node(y)) = lesson.state().y else { panic!("Blue has not answered") };
        let mut position = Position::after_openings(x, index(y));
        if is_red {
            let best = replies.iter().map(|&y| minimax.blue(Position::after_openings(x, y))).max();
            prop_assert_eq!(Some(minimax.blue(position)), best);
        }

        let mut played = 0;
        while let Some((player, legal)) = minimax.turn(position) {
            let before = minimax.blue(position);
            if player == reader {
                prop_assert_eq!((forecast(&lesson).blue, lesson.state().moves.len()), (before, played));
                lesson.act(Action::Pick(model.values[legal[picks[played] % legal.len()]])).unwrap();
            }
            position = position.after(player, index(lesson.state().moves[played]));
            prop_assert!(player == reader || minimax.blue(position) == before, "the opponent lost ground");
            played += 1;
        }
        prop_assert_eq!(played + 2, model.size());
    }
}
