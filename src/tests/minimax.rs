//! The game played out exhaustively on bit sets, straight from the rules. It shares no code with the core.

use std::collections::HashMap;

use crate::game::Player;

use crate::tests::model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Red's nodes and Blue's.
    owned: [u32; 2],
    /// 0 for Red and 1 for Blue, before any pass.
    next: usize,
}

impl Position {
    pub fn after_openings(x: usize, y: usize) -> Self {
        Self { owned: [1 << x, 1 << y], next: 0 }
    }

    pub fn after(mut self, player: Player, node: usize) -> Self {
        self.owned[player as usize] |= 1 << node;
        Self { next: 1 - player as usize, ..self }
    }
}

pub struct Minimax {
    neighbours: Vec<u32>,
    known: HashMap<Position, u32>,
}

impl Minimax {
    pub fn new(model: &Model) -> Self {
        let around = |node| model.neighbours(node).into_iter().flatten().map(|other| 1 << other).sum();
        Self { neighbours: (0..model.size()).map(around).collect(), known: HashMap::new() }
    }

    /// Who moves and where; `None` when neither can.
    pub fn turn(&self, position: Position) -> Option<(Player, Vec<usize>)> {
        let taken = position.owned[0] | position.owned[1];
        [position.next, 1 - position.next].into_iter().find_map(|side| {
            let is_open =
                |&node: &usize| taken >> node & 1 == 0 && self.neighbours[node] & position.owned[side] != 0;
            let moves: Vec<usize> = (0..self.neighbours.len()).filter(is_open).collect();
            (!moves.is_empty()).then_some(([Player::Red, Player::Blue][side], moves))
        })
    }

    /// Blue's final total under best play.
    pub fn blue(&mut self, position: Position) -> u32 {
        if let Some(&total) = self.known.get(&position) {
            return total;
        }
        let Some((player, moves)) = self.turn(position) else { return position.owned[1].count_ones() };
        let totals = moves.into_iter().map(|node| self.blue(position.after(player, node)));
        let total = if player == Player::Blue { totals.max() } else { totals.min() }.unwrap();
        self.known.insert(position, total);
        total
    }
}
