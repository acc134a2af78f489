//! Games on trees too large for minimax, against a board that is simply searched.

use std::collections::VecDeque;

use crate::game::{Game, Player, Score};
use crate::strategy::Strategy;
use crate::tree::generate::{Family, generate};
use crate::tree::{NodeId, Tree};
use fastrand::Rng;

use crate::tests::model::values;

/// How far each node lies from a player's nodes.
fn distances(tree: &Tree, owners: &[Option<Player>], player: Player) -> Vec<u32> {
    let mut distances = vec![u32::MAX; owners.len()];
    let owned = tree.preorder().filter(|node| owners[node.index()] == Some(player));
    let mut queue: VecDeque<_> = owned.map(|node| (node, 0)).collect();
    while let Some((node, distance)) = queue.pop_front() {
        if distance < distances[node.index()] {
            distances[node.index()] = distance;
            queue.extend(tree.neighbours(node).into_iter().flatten().map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// Compares a game with its board, and returns the legal moves.
fn compare(game: &Game, strategy: &Strategy, owners: &[Option<Player>], turn: Player) -> Vec<NodeId> {
    let tree = game.tree();
    assert!(tree.preorder().all(|node| game.owner(node) == owners[node.index()]));
    let [red, blue] = [Player::Red, Player::Blue].map(|player| distances(tree, owners, player));

    let goes_to_blue = |(red, blue): &(&u32, &u32)| blue < red || blue == red && turn == Player::Blue;
    let total = red.iter().zip(&blue).filter(goes_to_blue).count() as u32;
    assert_eq!(strategy.forecast(game), Score::with_blue(total, tree));

    let apart = |node: NodeId| red[node.index()] + blue[node.index()];
    let shortest = tree.preorder().map(apart).min().unwrap();
    let free = || tree.ascending().iter().copied().filter(|node| owners[node.index()].is_none());
    assert_eq!(strategy.gap_size(game) as usize, free().filter(|&node| apart(node) == shortest).count());

    let own = if turn == Player::Red { &red } else { &blue };
    let legal: Vec<NodeId> = free().filter(|node| own[node.index()] == 1).collect();
    assert_eq!(game.legal_moves().collect::<Vec<_>>(), legal);
    legal
}

#[test]
fn random_moves_and_undos_keep_to_the_board() {
    let mut rng = Rng::with_seed(1145);
    for family in Family::ALL {
        let tree = generate(family, 400, 7).unwrap();
        for (x, y) in [(3, 390), (400, 2), (200, 201)] {
            let [x, y] = [x, y].map(|value| tree.node(value).unwrap());
            let mut game = Game::new(&tree, x, y).unwrap();
            let strategy = Strategy::new(&game);
            let mut owners = vec![None; 400];
            (owners[x.index()], owners[y.index()]) = (Some(Player::Red), Some(Player::Blue));
            while let Some(turn) = game.turn() {
                let legal = compare(&game, &strategy, &owners, turn);
                let last = game.moves().next_back();
                if let Some(last) = last.filter(|_| rng.u32(0..4) == 0) {
                    assert_eq!(game.undo(), owners[last.index()].take());
                } else {
                    let node = legal[rng.u32(0..legal.len() as u32) as usize];
                    assert_eq!(game.play(node), Ok(turn));
                    owners[node.index()] = Some(turn);
                }
            }
            assert!(owners.iter().all(Option::is_some), "{family:?}");
        }
    }
}

/// Stored links replay these choices, though other moves are as good.
#[test]
fn the_opponent_chooses_as_it_always_has() {
    let games = [
        (Family::Complete, [2, 5, 1, 10, 3, 21, 6, 20, 7, 8, 9, 12, 13, 14, 15, 16, 17, 18, 19]),
        (Family::Random, [2, 7, 1, 3, 5, 6, 8, 10, 9, 14, 12, 19, 13, 16, 17, 15, 18, 20, 21]),
        (Family::Chain, [3, 10, 2, 9, 1, 8, 5, 7, 6, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]),
        (Family::Caterpillar, [3, 9, 1, 7, 2, 5, 6, 8, 10, 13, 15, 17, 19, 21, 20, 18, 16, 14, 12]),
    ];
    for (family, moves) in games {
        let tree = generate(family, 21, 7).unwrap();
        let mut game = Game::new(&tree, tree.node(4).unwrap(), tree.node(11).unwrap()).unwrap();
        let strategy = Strategy::new(&game);
        while let Some(player) = game.turn() {
            let node =
                if player == Player::Red { game.legal_moves().next() } else { strategy.best_move(&game) };
            game.play(node.unwrap()).unwrap();
        }
        assert_eq!(values(&tree, game.moves()), moves, "{family:?}");
    }
}

#[test]
fn a_long_forecast_leaves_a_tree_equal_to_its_twin() {
    let [tree, twin] = [(); 2].map(|()| generate(Family::Chain, 1_000, 0).unwrap());
    let game = Game::new(&tree, NodeId::ROOT, tree.node(1_000).unwrap()).unwrap();
    assert_eq!(Strategy::new(&game).forecast(&game), Score { red: 500, blue: 500 });
    assert_eq!(tree, twin);
}
