//! Perfect play without search.
//!
//! Under best play each free node goes to the nearer player, and a tie to the player to move. One path
//! joins the two territories and everything else hangs from it, so only that path is ever fought over.

use crate::game::{Game, Player, Score};
use crate::tree::{NodeId, Tree};

/// The path from x to y of one game. Ask it only about that game, at any stage.
#[derive(Clone, Debug)]
pub struct Strategy {
    path: Vec<NodeId>,
}

impl Strategy {
    /// Finds the path between the game's openings.
    pub fn new(game: &Game) -> Self {
        let (tree, x, y) = (game.tree(), game.opening(Player::Red), game.opening(Player::Blue));
        let mut path: Vec<_> = tree.lineage(x).take_while(|&node| !tree.subtree(node).contains(&y)).collect();
        let descent = path.len();
        for node in tree.lineage(y) {
            path.push(node);
            if tree.subtree(node).contains(&x) {
                break;
            }
        }
        path[descent..].reverse();
        Self { path }
    }

    /// The free nodes between the two territories, from Red's end. Empty once they have met.
    pub fn gap(&self, game: &Game) -> &[NodeId] {
        let beyond_red = &self.path[self.red_end(game)..];
        &beyond_red[..beyond_red.partition_point(|&node| game.owner(node).is_none())]
    }

    /// The final score under best play from here.
    pub fn forecast(&self, game: &Game) -> Score {
        let tie_goes_to_red = usize::from(game.turn() == Some(Player::Red));
        let border = self.red_end(game) + (self.gap(game).len() + tie_goes_to_red) / 2;
        let tree = game.tree();
        Score::with_blue(size_beyond(tree, self.path[border - 1], self.path[border]), tree)
    }

    /// One best move: towards the opponent while there is a gap. `None` when the game is over.
    pub fn best_move(&self, game: &Game) -> Option<NodeId> {
        let player = game.turn()?;
        let towards = match player {
            Player::Red => self.gap(game).first(),
            Player::Blue => self.gap(game).last(),
        };
        towards.or(game.options(player).last()).copied()
    }

    /// Whether a legal move other than [`Self::best_move`] would lose ground.
    ///
    /// An odd gap has a middle node, which goes to whoever steps first. An even gap splits evenly either way.
    pub fn is_race(&self, game: &Game) -> bool {
        self.gap(game).len() % 2 == 1
    }

    /// Every move that keeps the forecast, by ascending value.
    pub fn best_moves(&self, game: &Game) -> Vec<NodeId> {
        if self.is_race(game) {
            self.best_move(game).into_iter().collect()
        } else {
            game.legal_moves().collect()
        }
    }

    /// Finishes the game with best moves on both sides.
    pub fn play_out(&self, game: &mut Game) {
        while self.best_move(game).is_some_and(|node| game.play(node).is_ok()) {}
    }

    fn red_end(&self, game: &Game) -> usize {
        self.path.partition_point(|&node| game.owner(node) == Some(Player::Red))
    }
}

/// The number of nodes on `to`'s side of the edge between two neighbours.
fn size_beyond(tree: &Tree, from: NodeId, to: NodeId) -> u32 {
    if to > from { tree.subtree_size(to) } else { tree.size() - tree.subtree_size(from) }
}

/// Blue's final total for every y, given x.
#[derive(Clone, Debug)]
pub struct Replies(Vec<u32>);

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
