//! Brute force: every move sequence from every y.
//!
//! It knows the rules and nothing else, so its agreement with counting is evidence.

use fastrand::Rng;

use crate::solver::game::{Played, Player, Position, Score};
use crate::tree::{NodeId, Tree};

/// What best play gives Blue after one y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    /// Blue's opening.
    pub y: NodeId,
    /// Blue's final total.
    pub blue: u32,
}

/// A position whose moves are being tried.
#[derive(Clone, Copy, Debug)]
struct Fork {
    /// The move being tried.
    played: Played,
    choices: usize,
    /// Blue's total after the best choice so far, as this player sees it.
    best: u32,
}

/// Minimax without pruning, on an explicit stack so that it can stop and go on.
///
/// ```
/// use tree_coloring_game::{search::Search, tree::Tree};
///
/// let tree: Tree = "[1,2,3,4,5,6,7]".parse()?;
/// let mut search = Search::new(&tree, tree.node(3)?);
/// while !search.is_done() {
///     search.advance(100);
/// }
/// assert_eq!((search.games(), search.blue()), (60, Some(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    tree: Tree,
    x: NodeId,
    game: Option<Position>,
    forks: Vec<Fork>,
    findings: Vec<Finding>,
    games: u64,
}

impl Search {
    /// A search that has not started. It tries each y by ascending value.
    pub fn new(tree: &Tree, x: NodeId) -> Self {
        let game = opening(tree, x, 0);
        Self { tree: tree.clone(), x, game, forks: Vec::new(), findings: Vec::new(), games: 0 }
    }

    /// Runs a whole search at once. On more than about 17 nodes that takes minutes or lifetimes.
    pub fn complete(tree: &Tree, x: NodeId) -> Self {
        let mut search = Self::new(tree, x);
        while !search.is_done() {
            search.advance(u32::MAX);
        }
        search
    }

    /// Goes on for about this many moves.
    pub fn advance(&mut self, mut moves: u32) {
        while let Some(game) = &mut self.game
            && let Some(blue) = explore(game, &mut self.forks, &mut self.games, &mut moves)
        {
            self.findings.push(Finding { y: game.opening(Player::Blue), blue });
            self.game = opening(&self.tree, self.x, self.findings.len());
        }
    }

    /// Whether every y has been searched.
    pub fn is_done(&self) -> bool {
        self.game.is_none()
    }

    /// The number of complete games played so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The finished y, by ascending value.
    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The y being searched now.
    pub(crate) fn current(&self) -> Option<NodeId> {
        self.game.as_ref().map(|game| game.opening(Player::Blue))
    }

    /// Blue's best total. Only a finished search has one.
    pub fn blue(&self) -> Option<u32> {
        self.is_done().then(|| self.findings.iter().map(|finding| finding.blue).max().unwrap_or(0))
    }

    /// From 0 to 1, counting the branches of each position as equal.
    pub(crate) fn progress(&self) -> f64 {
        let within = |deeper, fork: &Fork| (fork.played.choice as f64 + deeper) / fork.choices as f64;
        let done = self.findings.len() as f64 + self.forks.iter().take(32).rev().fold(0.0, within);
        if self.is_done() { 1.0 } else { done / f64::from(self.tree.size() - 1) }
    }
}

/// The game that starts with Blue's `rank`-th choice.
fn opening(tree: &Tree, x: NodeId, rank: usize) -> Option<Position> {
    let ascending = tree.ascending();
    let skips_x = tree.value(*ascending.get(rank)?) >= tree.value(x);
    Some(Position::new(tree, x, *ascending.get(rank + usize::from(skips_x))?))
}

/// Plays on from where `forks` stopped. Gives Blue's total once every sequence is played, or `None` when
/// `moves` runs out.
fn explore(game: &mut Position, forks: &mut Vec<Fork>, games: &mut u64, moves: &mut u32) -> Option<u32> {
    loop {
        let mut blue = loop {
            let Score { red, blue } = game.score();
            let Some(player) = game.turn() else { break blue };
            // The last node goes to whoever moves. Making and unmaking that move would be a third of the work.
            if red + blue + 1 == game.tree().size() {
                break blue + (player == Player::Blue) as u32;
            }
            if *moves == 0 {
                return None;
            }
            *moves -= 1;
            let best = if player == Player::Blue { 0 } else { u32::MAX };
            forks.push(Fork { choices: game.options(player).len(), best, played: game.make(player, 0) });
        };
        *games += 1;
        loop {
            let [.., fork] = &mut **forks else { return Some(blue) };
            let Played { player, choice, .. } = fork.played;
            game.unmake(&fork.played);
            if (blue > fork.best) == (player == Player::Blue) {
                fork.best = blue;
            }
            if choice + 1 < fork.choices {
                fork.played = game.make(player, choice + 1);
                break;
            }
            blue = fork.best;
            forks.pop();
        }
    }
}

/// Estimates stop growing here: centuries of play.
pub(crate) const COUNTLESS: f64 = 1e18;

/// Roughly how many games a search will play, at most [`COUNTLESS`].
///
/// Knuth's method ("Estimating the efficiency of backtrack programs", 1975): multiply the numbers of
/// choices along a random game, and average over many games.
pub(crate) fn estimate_games(tree: &Tree, x: NodeId) -> f64 {
    let replies = tree.size() - 1;
    if replies == 0 {
        return 0.0;
    }
    let samples = (20_000 / replies).clamp(4, 1_000);
    let mut rng = Rng::with_seed(1145);
    let mut total = 0.0;
    for sample in 0..samples {
        let rank = (u64::from(sample) * u64::from(replies) / u64::from(samples)) as usize;
        let Some(mut game) = opening(tree, x, rank) else { continue };
        let mut sequences = f64::from(replies);
        while let Some(player) = game.turn() {
            let choices = game.options(player).len() as u32;
            sequences *= f64::from(choices);
            if sequences >= COUNTLESS * f64::from(samples) {
                return COUNTLESS;
            }
            game.make(player, rng.u32(0..choices) as usize);
        }
        total += sequences;
    }
    (total / f64::from(samples)).min(COUNTLESS)
}
