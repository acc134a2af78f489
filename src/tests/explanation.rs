use crate::explain::{Explanation, Mode, Move, Panel, Reply, Seat, State, StateError, advance};
use crate::game::{IllegalMove, Player, Score};
use crate::regions::{Winner, solve};
use crate::strategy::Replies;
use crate::tree::{Region, UnknownNode};
use proptest::prelude::*;

use crate::tests::minimax::{Minimax, Position};
use crate::tests::model::{EXAMPLE, models_with_node, seeded};

fn example(state: State) -> Explanation {
    Explanation::new(&EXAMPLE.parse().unwrap(), State { x: Some(3), ..state }).unwrap()
}

fn game(side: Seat) -> Explanation {
    example(State { mode: Mode::Play, side, ..State::default() })
}

fn make(explanation: &mut Explanation, step: Move) -> Result<(), StateError> {
    let tree = explanation.tree();
    *explanation = Explanation::new(tree, advance(tree, explanation.state().clone(), step)?)?;
    Ok(())
}

fn forecast(explanation: &Explanation) -> Score {
    let Panel::Play { forecast, .. } = explanation.report().panel else { panic!("not a game") };
    forecast
}

#[test]
fn the_verdict_is_a_sentence_and_an_answer() {
    let report = example(State::default()).report();
    assert_eq!(report.headline, "Blue wins, 8 to 3, by taking y\u{a0}=\u{a0}1.");
    assert_eq!(
        (report.answer, report.panel),
        (Some(true), Panel::Counts { counts: [1, 1, 8], largest: Region::Parent })
    );
}

#[test]
fn a_move_that_loses_ground_says_its_cost() {
    let mut explanation = game(Seat::Blue);
    make(&mut explanation, Move::Pick(2)).unwrap();
    assert_eq!(explanation.report().detail, "Blue took y = 2, which cost 1 node. Red took node 1.");
}

#[test]
fn a_waiting_move_on_an_even_gap_costs_nothing() {
    let mut explanation = game(Seat::Both);
    for node in [4, 6] {
        make(&mut explanation, Move::Pick(node)).unwrap();
    }
    assert_eq!(explanation.report().detail, "Red took node 6.");
}

#[test]
fn undo_takes_back_the_opponents_answer_too() {
    let mut explanation = game(Seat::Blue);
    make(&mut explanation, Move::Pick(8)).unwrap();
    let after_y = explanation.state().clone();
    make(&mut explanation, Move::Pick(4)).unwrap();
    assert_eq!(explanation.state().moves, [1, 4, 2]);
    make(&mut explanation, Move::Undo).unwrap();
    assert_eq!(explanation.state(), &after_y);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut explanation = game(Seat::Blue);
    make(&mut explanation, Move::Pick(1)).unwrap();
    let before = explanation.state().clone();
    assert_eq!(make(&mut explanation, Move::Pick(4)), Err(IllegalMove::OutOfReach(4, Player::Blue).into()));
    assert_eq!(make(&mut explanation, Move::Pick(99)), Err(UnknownNode(99).into()));
    let refusal = |state| Explanation::new(explanation.tree(), state).err();
    assert_eq!(refusal(State { y: None, ..before.clone() }), Some(StateError::MissingOpening));
    let too_far = State { mode: Mode::Steps, step: 26, ..before.clone() };
    assert_eq!(refusal(too_far), Some(StateError::NoSuchStep(25)));
    assert_eq!(explanation.state(), &before);
}

#[test]
fn an_unfinished_search_gives_no_answer() {
    let tree = "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]".parse().unwrap();
    let mut explanation =
        Explanation::new(&tree, State { x: Some(3), mode: Mode::BruteForce, ..State::default() }).unwrap();
    explanation.search().unwrap().advance(500_000);
    assert_eq!(explanation.report().answer, None);
    explanation.search().unwrap().advance(u32::MAX);
    assert_eq!(explanation.report().answer, Some(true));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_prediction_is_right_exactly_when_it_wins((model, x) in models_with_node(25)) {
        let tree = model.tree();
        let x = model.id(&tree, x);
        let judged = |y| {
            let state = State { x: Some(tree.value(x)), predict: true, y, ..State::default() };
            let report = Explanation::new(&tree, state).unwrap().report();
            (report.answer.is_some(), matches!(report.panel, Panel::Outcome { correct: Some(true), .. }))
        };
        prop_assert_eq!(judged(None), (false, false));
        let none_wins = solve(&tree, x).winner != Winner::Blue;
        prop_assert_eq!(judged(Some(Reply::NoneWins)), (none_wins, none_wins));
        let replies = Replies::new(&tree, x);
        for (y, blue) in tree.preorder().filter_map(|y| Some((tree.value(y), replies.blue(y)?))) {
            prop_assert_eq!(judged(Some(Reply::Node(y))), (2 * blue > tree.size(), 2 * blue > tree.size()));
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
        let mut explanation = Explanation::new(&model.tree(), state).unwrap();
        let mut minimax = Minimax::new(&model);
        let index = |value| model.values.iter().position(|&other| other == value).unwrap();
        let replies: Vec<usize> = (0..model.size()).filter(|&y| y != x).collect();
        if !is_red {
            make(&mut explanation, Move::Pick(model.values[replies[picks[0] % replies.len()]])).unwrap();
        }
        let Some(Reply::Node(y)) = explanation.state().y else { panic!("Blue has not answered") };
        let mut position = Position::after_openings(x, index(y));
        if is_red {
            let best = replies.iter().map(|&y| minimax.blue(Position::after_openings(x, y))).max();
            prop_assert_eq!(Some(minimax.blue(position)), best);
        }

        let mut played = 0;
        while let Some((player, legal)) = minimax.turn(position) {
            let before = minimax.blue(position);
            if player == reader {
                prop_assert_eq!((forecast(&explanation).blue, explanation.state().moves.len()), (before, played));
                make(&mut explanation, Move::Pick(model.values[legal[picks[played] % legal.len()]])).unwrap();
            }
            position = position.after(player, index(explanation.state().moves[played]));
            prop_assert!(player == reader || minimax.blue(position) == before, "the opponent lost ground");
            played += 1;
        }
        prop_assert_eq!(played + 2, model.size());
    }
}
