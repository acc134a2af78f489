//! The rules, and nothing about how to play well.

mod player;
mod position;
mod table;

use crate::tree::{NodeId, Tree};
pub(crate) use player::ByPlayer;
pub use player::{Player, Score};
pub(crate) use position::{Played, Position};
use table::Table;

/// Why a move is against the rules. Nodes are given by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The node already belongs to this player.
    Taken(i32, Player),
    /// The node touches no node of this player, whose turn it is.
    OutOfReach(i32, Player),
    /// Every node is coloured.
    GameOver,
}

impl std::error::Error for IllegalMove {}

/// A game after the openings x and y. Forced passes are skipped.
///
/// Its memory grows with the moves made, whatever the size of the tree.
///
/// ```
/// use tree_coloring_game::game::{Game, IllegalMove, Player, Score};
/// use tree_coloring_game::tree::Tree;
///
/// let tree: Tree = "[1,2,3,4,5]".parse()?;
/// let mut game = Game::new(&tree, tree.node(3)?, tree.node(4)?)?;
///
/// assert_eq!(game.play(tree.node(5)?), Err(IllegalMove::OutOfReach(5, Player::Red)));
/// assert_eq!(game.play(tree.node(1)?), Ok(Player::Red));
/// assert_eq!(game.score(), Score { red: 2, blue: 1 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: Vec<Played>,
    /// Where each of a player's options stands among them, so that a move needs no search.
    places: ByPlayer<Table<u32>>,
    /// Each player's node that is nearest to the other player.
    fronts: ByPlayer<NodeId>,
}

impl Game {
    /// Starts a game in which Red has taken x and Blue y.
    pub fn new(tree: &Tree, x: NodeId, y: NodeId) -> Result<Self, IllegalMove> {
        if x == y {
            return Err(IllegalMove::Taken(tree.value(x), Player::Red));
        }
        let places = ByPlayer { red: Table::new(tree), blue: Table::new(tree) };
        let mut game = Self {
            position: Position::new(tree, x, y),
            history: Vec::new(),
            places,
            fronts: ByPlayer { red: x, blue: y },
        };
        for player in Player::BOTH {
            game.note_places(player, 0);
        }
        Ok(game)
    }

    /// The board.
    pub fn tree(&self) -> &Tree {
        self.position.tree()
    }

    /// The node a player opened with: x or y.
    pub(crate) fn opening(&self, player: Player) -> NodeId {
        self.position.opening(player)
    }

    /// Who moves now; `None` when the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.position.turn()
    }

    /// Who has coloured this node.
    pub fn owner(&self, node: NodeId) -> Option<Player> {
        self.position.owner(node)
    }

    /// The score now.
    pub fn score(&self) -> Score {
        self.position.score()
    }

    /// Both players' moves in order, after x and y.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator {
        self.history.iter().map(|played| played.node)
    }

    /// The uncoloured neighbours of a player's nodes, in no particular order.
    pub fn options(&self, player: Player) -> &[NodeId] {
        self.position.options(player)
    }

    /// The player's node that is nearest to the opponent.
    pub(crate) fn front(&self, player: Player) -> NodeId {
        self.fronts[player]
    }

    /// The node after [`Self::front`] on the way to the opponent. It is theirs once the two have met.
    pub(crate) fn ahead(&self, player: Player) -> NodeId {
        self.tree().towards(self.front(player), self.opening(player.opponent()))
    }

    /// Who would colour this node now, or why nobody may.
    pub(crate) fn check(&self, node: NodeId) -> Result<Player, IllegalMove> {
        let tree = self.tree();
        let player = self.turn().ok_or(IllegalMove::GameOver)?;
        let touches = tree.neighbours(node).into_iter().flatten().any(|n| self.owner(n) == Some(player));
        match self.owner(node) {
            Some(owner) => Err(IllegalMove::Taken(tree.value(node), owner)),
            None if touches => Ok(player),
            None => Err(IllegalMove::OutOfReach(tree.value(node), player)),
        }
    }

    /// The moves open to the player whose turn it is, by ascending value.
    pub fn legal_moves(&self) -> impl Iterator<Item = NodeId> {
        self.tree().sorted(self.turn().map_or(&[], |player| self.options(player)))
    }

    /// Colours a node for the player whose turn it is, and says who that was.
    pub fn play(&mut self, node: NodeId) -> Result<Player, IllegalMove> {
        let player = self.check(node)?;
        if node == self.ahead(player) {
            self.fronts[player] = node;
        }
        let played = self.position.make(player, self.places[player].get(node) as usize);
        self.note_changes(&played);
        self.history.push(played);
        Ok(player)
    }

    /// Takes back the last move and returns who made it; `None` when only x and y are left.
    pub fn undo(&mut self) -> Option<Player> {
        let played @ Played { node, player, .. } = self.history.pop()?;
        if node == self.front(player) {
            self.fronts[player] = self.tree().towards(node, self.opening(player));
        }
        self.position.unmake(&played);
        self.note_changes(&played);
        Some(player)
    }

    /// Brings `places` up to date after a move is made or taken back.
    fn note_changes(&mut self, played: &Played) {
        self.note_places(played.player, played.choice);
        if let Some(place) = played.contested {
            self.note_places(played.player.opponent(), place);
        }
    }

    /// Options change at one place and at their end, where a node's three neighbours at most are added.
    fn note_places(&mut self, player: Player, changed: usize) {
        let options = self.position.options(player);
        for place in (options.len().saturating_sub(3)..options.len()).chain([changed]) {
            if let Some(&node) = options.get(place) {
                self.places[player].set(node, place as u32);
            }
        }
    }
}
