//! Perfect play without search.
//!
//! Under best play each free node goes to the nearer player, and a tie to the player to move. One path
//! joins the two territories and everything else hangs from it, so only that path is ever fought over.

use crate::solver::game::{ByPlayer, Game, Player, Score};
use crate::tree::{NodeId, Tree};

/// Best play in one game. Ask it only about that game, at any stage.
///
/// ```
/// use tree_coloring_game::game::{Game, Score};
/// use tree_coloring_game::{strategy::Strategy, tree::Tree};
///
/// let tree: Tree = "[1,2,3,4,5,6,7,8,9,10,11]".parse()?;
/// let game = Game::new(&tree, tree.node(3)?, tree.node(2)?)?;
/// let strategy = Strategy::new(&game);
///
/// // Node 1 lies between the players, and Red moves first.
/// assert_eq!(strategy.best_moves(&game), [tree.node(1)?]);
/// assert_eq!(strategy.forecast(&game), Score { red: 4, blue: 7 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Strategy {
    /// The highest node on the path from x to y.
    summit: NodeId,
}

impl Strategy {
    /// Finds the path between the game's openings.
    pub fn new(game: &Game) -> Self {
        let summit = game.tree().common_ancestor(game.opening(Player::Red), game.opening(Player::Blue));
        Self { summit }
    }

    /// The number of free nodes on the path between the two territories. 0 once they have met.
    pub(crate) fn gap_size(&self, game: &Game) -> u32 {
        let (up, down) = self.slopes(game);
        up + down - 1
    }

    /// The final score under best play from here.
    pub fn forecast(&self, game: &Game) -> Score {
        let border = self.border(game);
        Score::with_blue(size_beyond(game.tree(), border.red, border.blue), game.tree())
    }

    /// The two neighbours at which the players will meet under best play.
    pub(crate) fn border(&self, game: &Game) -> ByPlayer<NodeId> {
        let tree = game.tree();
        let red = game.front(Player::Red);
        let blue = game.front(Player::Blue);
        let tie_goes_to_red = u32::from(game.turn() == Some(Player::Red));
        let red_steps = (self.gap_size(game) + tie_goes_to_red) / 2;
        let (up, down) = self.slopes(game);
        let (from, climb) = if red_steps <= up { (red, red_steps) } else { (blue, up + down - red_steps) };
        let last_red = tree.ancestor(from, climb);
        ByPlayer { red: last_red, blue: tree.towards(last_red, blue) }
    }

    /// One best move: towards the opponent while there is a gap. `None` when the game is over.
    pub fn best_move(&self, game: &Game) -> Option<NodeId> {
        let player = game.turn()?;
        if self.gap_size(game) > 0 { Some(game.ahead(player)) } else { game.options(player).last().copied() }
    }

    /// Whether a legal move other than [`Self::best_move`] would lose ground.
    ///
    /// An odd gap has a middle node, which goes to whoever steps first. An even gap splits evenly either way.
    fn is_race(&self, game: &Game) -> bool {
        self.gap_size(game) % 2 == 1
    }

    /// Every move that keeps the forecast, by ascending value.
    pub fn best_moves(&self, game: &Game) -> Vec<NodeId> {
        if self.is_race(game) { Vec::from_iter(self.best_move(game)) } else { game.legal_moves().collect() }
    }

    /// How many edges lead up, and then down, from Red's front to Blue's.
    fn slopes(&self, game: &Game) -> (u32, u32) {
        let tree = game.tree();
        let red = game.front(Player::Red);
        let blue = game.front(Player::Blue);
        let upper = red.min(blue);
        let lower = red.max(blue);
        // Once a player has passed the summit, the rest of the way is one slope.
        let top = tree.depth(if tree.subtree(upper).contains(&lower) { upper } else { self.summit });
        (tree.depth(red) - top, tree.depth(blue) - top)
    }
}

/// The number of nodes on `to`'s side of the edge between two neighbours.
fn size_beyond(tree: &Tree, from: NodeId, to: NodeId) -> u32 {
    if to > from { tree.subtree_size(to) } else { tree.size() - tree.subtree_size(from) }
}

/// Blue's final total for every y, given x.
#[derive(Clone, Debug)]
pub(crate) struct Replies(Vec<u32>);

impl Replies {
    /// Scores every y in one O(n) pass: the border falls half-way along the path from x.
    pub fn new(tree: &Tree, x: NodeId) -> Self {
        let mut to_x: Vec<NodeId> = tree.lineage(x).collect();
        to_x.reverse();
        let mut to_y: Vec<NodeId> = Vec::new();
        // The depth at which the paths from the root to x and to y part.
        let mut fork = 0;
        let score = |y: NodeId| {
            let depth = tree.depth(y) as usize;
            to_y.truncate(depth);
            to_y.push(y);
            fork = if to_x.get(depth) == Some(&y) { depth } else { fork.min(depth - 1) };
            let climb = to_x.len() - 1 - fork;
            let along =
                |steps| if steps <= climb { to_x[fork + climb - steps] } else { to_y[fork + steps - climb] };
            let red_steps = (climb + depth - fork) / 2;
            if y == x { 0 } else { size_beyond(tree, along(red_steps), along(red_steps + 1)) }
        };
        Self(tree.preorder().map(score).collect())
    }

    /// Blue's total under best play after this y; `None` for x itself.
    pub fn blue(&self, y: NodeId) -> Option<u32> {
        Some(self.0[y.index()]).filter(|&total| total > 0)
    }
}
