use crate::game::{Game, IllegalMove, Player, Score};
use crate::strategy::{Replies, Strategy};
use crate::tree::generate::{Family, generate};
use proptest::prelude::{prop, prop_assert_eq, prop_assume, proptest};

use crate::tests::minimax::{Minimax, Position};
use crate::tests::model::{EXAMPLE, Model, models_with_node, parsed, seeded, shapes, values};

/// Compares the core with minimax in one position, and returns whose turn it is and their moves.
fn compare(model: &Model, game: &Game, minimax: &mut Minimax, at: Position) -> Option<(Player, Vec<usize>)> {
    let tree = game.tree();
    let strategy = Strategy::new(game);
    let blue = minimax.blue(at);
    let turn = minimax.turn(at);
    assert_eq!(strategy.forecast(game), Score::with_blue(blue, tree), "{tree} {at:?}");
    assert_eq!(game.turn(), turn.as_ref().map(|(player, _)| *player));
    let (player, moves) = turn.clone().unwrap_or((Player::Red, Vec::new()));
    let ascending = |nodes: Vec<usize>| {
        let mut values: Vec<i32> = nodes.into_iter().map(|node| model.values[node]).collect();
        values.sort_unstable();
        values
    };
    let best = moves.iter().copied().filter(|&node| minimax.blue(at.after(player, node)) == blue).collect();
    assert_eq!(values(tree, strategy.best_moves(game)), ascending(best), "{tree} {at:?}");
    assert_eq!(values(tree, game.legal_moves()), ascending(moves));
    turn
}

/// Visits every position that can follow, and returns how many of them came after a pass.
fn explore(model: &Model, game: &mut Game, minimax: &mut Minimax, at: Position) -> usize {
    let Some((player, moves)) = compare(model, game, minimax, at) else { return 0 };
    let mut passes = 0;
    for node in moves {
        assert_eq!(game.play(model.id(game.tree(), node)), Ok(player));
        passes +=
            usize::from(game.turn() == Some(player)) + explore(model, game, minimax, at.after(player, node));
        assert_eq!(game.undo(), Some(player));
    }
    passes
}

#[test]
fn forecast_and_best_moves_match_minimax_in_every_position_of_up_to_six_nodes() {
    let mut passes = 0;
    for model in (2..=6).flat_map(shapes) {
        let tree = model.tree();
        let mut minimax = Minimax::new(&model);
        for (x, y) in (0..model.size()).flat_map(|x| (0..model.size()).map(move |y| (x, y))) {
            if let Ok(mut game) = Game::new(&tree, model.id(&tree, x), model.id(&tree, y)) {
                passes += explore(&model, &mut game, &mut minimax, Position::after_openings(x, y));
            }
        }
    }
    assert!(passes > 1000);
}

#[test]
fn every_y_of_the_first_example() {
    let (tree, x) = parsed(EXAMPLE, 3);
    let replies = Replies::new(&tree, x);
    let totals: Vec<u32> = tree.ascending().iter().map(|&y| replies.blue(y).unwrap_or(0)).collect();
    assert_eq!(totals, [8, 7, 0, 7, 7, 1, 1, 3, 3, 3, 3]);
}

fn play_out(game: &mut Game) {
    let strategy = Strategy::new(game);
    while let Some(node) = strategy.best_move(game) {
        game.play(node).unwrap();
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let (tree, x) = parsed("[1,2,3,4,5]", 3);
    let node = |value| tree.node(value).unwrap();
    assert_eq!(Game::new(&tree, x, x).err(), Some(IllegalMove::Taken(3, Player::Red)));
    let mut game = Game::new(&tree, x, node(4)).unwrap();
    assert_eq!(game.play(node(5)), Err(IllegalMove::OutOfReach(5, Player::Red)));
    assert_eq!(game.play(node(4)), Err(IllegalMove::Taken(4, Player::Blue)));
    assert_eq!((game.turn(), game.score()), (Some(Player::Red), Score { red: 1, blue: 1 }));
    play_out(&mut game);
    assert_eq!(game.play(node(5)), Err(IllegalMove::GameOver));
}

#[test]
fn a_long_game_ends_as_forecast() {
    for shape in Family::ALL {
        let tree = generate(shape, 50_001, 7).unwrap();
        let mut game = Game::new(&tree, tree.node(9).unwrap(), tree.node(40_000).unwrap()).unwrap();
        let strategy = Strategy::new(&game);
        let forecast = strategy.forecast(&game);
        play_out(&mut game);
        assert_eq!(game.score(), forecast, "{shape:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn forecast_and_best_moves_match_minimax_along_random_games(
        (model, x) in models_with_node(15),
        picks in prop::collection::vec(0..1000usize, 16),
    ) {
        let y = picks[0] % model.size();
        prop_assume!(x != y);
        let tree = model.tree();
        let mut minimax = Minimax::new(&model);
        let mut game = Game::new(&tree, model.id(&tree, x), model.id(&tree, y)).unwrap();
        let mut at = Position::after_openings(x, y);
        while let Some((player, moves)) = compare(&model, &game, &mut minimax, at) {
            let node = moves[picks[1 + game.moves().len()] % moves.len()];
            game.play(model.id(&tree, node)).unwrap();
            at = at.after(player, node);
        }
        prop_assert_eq!(game.score().red + game.score().blue, tree.size());
    }

    #[test]
    fn replies_match_minimax((model, x) in models_with_node(13)) {
        let tree = model.tree();
        let mut minimax = Minimax::new(&model);
        let replies = Replies::new(&tree, model.id(&tree, x));
        for y in 0..model.size() {
            let expected = (y != x).then(|| minimax.blue(Position::after_openings(x, y)));
            prop_assert_eq!(replies.blue(model.id(&tree, y)), expected);
        }
    }
}
