//! A game together with its two openings, and a record of what each move cost.

use super::presenter::{hue, opening_pin};
use super::{Entry, Seat};
use crate::draw::{Paint, TreeStyle};
use crate::solver::{Game, IllegalMove, Player, Score, Strategy, regions};
use crate::tree::{NodeId, Tree};

pub(crate) struct GameRecord {
    pub tree: Tree,
    pub x: Option<NodeId>,
    /// Once both openings are made.
    pub game: Option<(Game, Strategy)>,
    /// Every move and pass.
    pub entries: Vec<Entry>,
    has_passed: bool,
}

impl GameRecord {
    pub fn new(tree: &Tree) -> Self {
        Self { tree: tree.clone(), x: None, game: None, entries: Vec::new(), has_passed: false }
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().map(|(game, _)| game)
    }

    /// x, y and the moves, by value.
    pub fn nodes_taken(&self) -> Vec<i32> {
        self.entries.iter().filter_map(|entry| entry.node).collect()
    }

    /// The same game after only this many nodes were taken.
    pub fn first(&self, count: usize) -> Self {
        let mut record = Self::new(&self.tree);
        for value in self.nodes_taken().into_iter().take(count) {
            let node = self.tree.node(value).expect("it was taken from this tree");
            record.take(node).expect("it was legal the first time");
        }
        record
    }

    /// The node that the reader took last.
    pub fn last_move_of(&self, seat: Seat) -> Option<i32> {
        self.entries.iter().rev().filter(|entry| seat.plays(entry.player)).find_map(|entry| entry.node)
    }

    /// The same game just before the reader's last move.
    pub fn before_last_move_of(&self, seat: Seat) -> Self {
        let last = self.last_move_of(seat);
        self.first(self.nodes_taken().into_iter().take_while(|&value| Some(value) != last).count())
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
        let x = || self.x.unwrap_or_else(|| regions::centroid(&self.tree));
        let Some((game, strategy)) = &self.game else { return regions::solve(&self.tree, x()).score() };
        strategy.forecast(game)
    }

    pub fn best_move(&self) -> Option<NodeId> {
        match (&self.game, self.x) {
            (Some((game, strategy)), _) => strategy.best_move(game),
            (None, Some(x)) => regions::solve(&self.tree, x).best_y,
            (None, None) => Some(regions::centroid(&self.tree)),
        }
    }

    /// Takes a node as x, as y or as a move, whichever is due.
    pub fn take(&mut self, node: NodeId) -> Result<(), IllegalMove> {
        let before = self.forecast();
        let player = self.turn().unwrap_or(Player::Blue);
        match (&mut self.game, self.x) {
            (Some((game, _)), _) => {
                game.play(node)?;
            }
            (None, Some(x)) => {
                let game = Game::new(&self.tree, x, node)?;
                let strategy = Strategy::new(&game);
                self.game = Some((game, strategy));
            }
            (None, None) => self.x = Some(node),
        }
        self.note(player, Some(self.tree.value(node)), before.of(player) - self.forecast().of(player));
        // Only a player's own moves give them options, so whoever passes once passes to the end.
        if self.turn() == Some(player) && !self.has_passed {
            self.has_passed = true;
            self.note(player.opponent(), None, 0);
        }
        Ok(())
    }

    /// Makes best moves for as long as the turn is one of these players'.
    pub fn play_while(&mut self, is_automatic: impl Fn(Player) -> bool) {
        while self.turn().is_some_and(&is_automatic)
            && let Some(node) = self.best_move()
        {
            assert!(self.take(node).is_ok(), "a best move is legal");
        }
    }

    /// Tags the openings, and thickens the edges inside each player's territory.
    pub fn decorate<'a>(&'a self, style: &mut TreeStyle<'a>) {
        style.pins.extend(self.x.map(|x| opening_pin(&self.tree, Player::Red, x)));
        let Some(game) = self.game() else { return };
        style.pins.push(opening_pin(&self.tree, Player::Blue, game.opening(Player::Blue)));
        style.edge = Box::new(|node| {
            let owner = game.owner(node)?;
            (game.owner(self.tree.parent(node)?) == Some(owner)).then(|| Paint::line(hue(owner), 3.5))
        });
    }

    fn note(&mut self, player: Player, node: Option<i32>, cost: u32) {
        self.entries.push(Entry { number: self.entries.len() as u32 + 1, player, node, cost });
    }
}
