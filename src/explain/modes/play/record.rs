//! A game together with its two openings, and a record of what each move cost.

use crate::draw::Pin;
use crate::explain::{Entry, Seat, node_styles};
use crate::solver::{Game, IllegalMove, Player, Score, Strategy, regions};
use crate::tree::{NodeId, Tree};

/// Enough for every game that LeetCode poses.
const LONGEST_LOG: usize = 120;

pub(in crate::explain) struct GameRecord {
    tree: Tree,
    x: Option<NodeId>,
    game: Option<(Game, Strategy)>,
    log: Vec<Entry>,
    has_passed: bool,
}

impl GameRecord {
    pub fn new(tree: &Tree) -> Self {
        Self { tree: tree.clone(), x: None, game: None, log: Vec::new(), has_passed: false }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn x(&self) -> Option<NodeId> {
        self.x
    }

    /// The game, once both openings are made.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().map(|(game, _)| game)
    }

    /// The number of free nodes between the territories, once both openings are made.
    pub fn gap(&self) -> Option<u32> {
        self.game.as_ref().map(|(game, strategy)| strategy.gap_size(game))
    }

    /// x, y and the moves, by value.
    pub fn nodes_taken(&self) -> Vec<i32> {
        self.log.iter().filter_map(|entry| entry.node).collect()
    }

    /// Every move and pass.
    pub fn entries(&self) -> &[Entry] {
        &self.log
    }

    /// The latest entries. Only the reader is told what a move cost.
    pub fn log(&self, seat: Seat) -> Vec<Entry> {
        let told =
            |&entry: &Entry| Entry { cost: if seat.plays(entry.player) { entry.cost } else { 0 }, ..entry };
        self.log[self.log.len().saturating_sub(LONGEST_LOG)..].iter().map(told).collect()
    }

    pub fn turn(&self) -> Option<Player> {
        match (self.game(), self.x) {
            (Some(game), _) => game.turn(),
            (None, Some(_)) => (self.tree.size() > 1).then_some(Player::Blue),
            (None, None) => Some(Player::Red),
        }
    }

    pub fn owner(&self, node: NodeId) -> Option<Player> {
        self.game().map_or((self.x == Some(node)).then_some(Player::Red), |game| game.owner(node))
    }

    pub fn score(&self) -> Score {
        self.game().map_or(Score { red: self.x.is_some().into(), blue: 0 }, Game::score)
    }

    pub fn forecast(&self) -> Score {
        match &self.game {
            Some((game, strategy)) => strategy.forecast(game),
            None => {
                let x = self.x.unwrap_or_else(|| regions::centroid(&self.tree));
                Score::with_blue(regions::solve(&self.tree, x).blue(), &self.tree)
            }
        }
    }

    pub fn best_move(&self) -> Option<NodeId> {
        match (&self.game, self.x) {
            (Some((game, strategy)), _) => strategy.best_move(game),
            (None, Some(x)) => regions::solve(&self.tree, x).best_y,
            (None, None) => Some(regions::centroid(&self.tree)),
        }
    }

    /// Takes a node as x, as y or as a move, whichever is due, and says who took it.
    pub fn take(&mut self, node: NodeId) -> Result<Player, IllegalMove> {
        let before = self.forecast();
        let player = match (&mut self.game, self.x) {
            (Some((game, _)), _) => game.play(node)?,
            (None, Some(x)) => {
                let game = Game::new(&self.tree, x, node)?;
                let strategy = Strategy::new(&game);
                self.game = Some((game, strategy));
                Player::Blue
            }
            (None, None) => {
                self.x = Some(node);
                Player::Red
            }
        };
        self.note(player, Some(self.tree.value(node)), before.of(player) - self.forecast().of(player));
        // Only a player's own moves give them options, so whoever passes once passes to the end.
        if self.turn() == Some(player) && !self.has_passed {
            self.has_passed = true;
            self.note(player.opponent(), None, 0);
        }
        Ok(player)
    }

    pub fn take_best(&mut self) {
        if let Some(node) = self.best_move() {
            assert!(self.take(node).is_ok(), "a best move is legal");
        }
    }

    pub fn play_out(&mut self) {
        while self.turn().is_some() {
            self.take_best();
        }
    }

    pub fn opening_pins(&self) -> Vec<Pin> {
        let mut pins = Vec::new();
        pins.extend(self.x.map(|x| node_styles::opening_pin(&self.tree, Player::Red, x)));
        pins.extend(
            self.game()
                .map(|game| node_styles::opening_pin(&self.tree, Player::Blue, game.opening(Player::Blue))),
        );
        pins
    }

    fn note(&mut self, player: Player, node: Option<i32>, cost: u32) {
        self.log.push(Entry { number: self.log.len() as u32 + 1, player, node, cost });
    }
}
