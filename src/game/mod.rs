//! The rules, and nothing about how to play well.

mod frontier;

use std::fmt;

use crate::tree::{NodeId, Tree};
use frontier::Frontier;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Player {
    /// Opens with x, and moves first after the openings.
    Red,
    /// Answers with y.
    Blue,
}

impl Player {
    /// The other player.
    #[inline(always)]
    pub fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
        })
    }
}

/// How many nodes each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
pub struct Score {
    /// Red's nodes, x included.
    pub red: u32,
    /// Blue's nodes, y included.
    pub blue: u32,
}

impl Score {
    /// The final score in which Blue has `blue` nodes and Red the rest.
    pub fn with_blue(blue: u32, tree: &Tree) -> Self {
        Self { red: tree.size() - blue, blue }
    }

    /// One player's total.
    pub fn of(self, player: Player) -> u32 {
        [self.red, self.blue][player as usize]
    }
}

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

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taken(node, owner) => write!(f, "{node} is already {owner}'s. Choose an uncoloured node."),
            Self::OutOfReach(node, player) => {
                write!(f, "{node} touches none of {player}'s nodes. Choose a neighbour of one.")
            }
            Self::GameOver => f.write_str("The game is over. Undo a move or start again."),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// A move, with what it takes to restore both frontiers to their exact order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    node: NodeId,
    pub player: Player,
    /// Where the node stood among the player's options.
    pub choice: usize,
    /// How many new options it gave them.
    opened: u8,
    /// Where it stood among the opponent's options, if it was one.
    contested: Option<usize>,
}

/// A game after the openings x and y. Forced passes are skipped.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    openings: [NodeId; 2],
    owners: Box<[Option<Player>]>,
    frontiers: [Frontier; 2],
    totals: [u32; 2],
    history: Vec<Played>,
    /// Whose turn it is unless they must pass.
    next: Player,
}

impl Game {
    /// Starts a game in which Red has taken x and Blue y.
    pub fn new(tree: &Tree, x: NodeId, y: NodeId) -> Result<Self, IllegalMove> {
        if x == y {
            return Err(IllegalMove::Taken(tree.value(x), Player::Red));
        }
        let mut game = Self {
            tree: tree.clone(),
            openings: [x, y],
            owners: vec![None; tree.size() as usize].into(),
            frontiers: [Frontier::new(tree), Frontier::new(tree)],
            totals: [0, 0],
            history: Vec::new(),
            next: Player::Red,
        };
        for player in [Player::Red, Player::Blue] {
            game.frontiers[player as usize].push(game.opening(player));
            game.make(player, 0);
        }
        Ok(game)
    }

    /// The board.
    #[inline(always)]
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node a player opened with: x or y.
    pub fn opening(&self, player: Player) -> NodeId {
        self.openings[player as usize]
    }

    /// Who moves now; `None` when the game is over.
    #[inline(always)]
    pub fn turn(&self) -> Option<Player> {
        if self.choices(self.next) > 0 {
            Some(self.next)
        } else if self.choices(self.next.opponent()) > 0 {
            Some(self.next.opponent())
        } else {
            None
        }
    }

    /// Who has coloured this node.
    pub fn owner(&self, node: NodeId) -> Option<Player> {
        self.owners[node.index()]
    }

    /// The score now.
    #[inline(always)]
    pub fn score(&self) -> Score {
        Score { red: self.totals[0], blue: self.totals[1] }
    }

    /// Both players' moves in order, after x and y.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator {
        self.history.iter().map(|played| played.node)
    }

    /// The uncoloured neighbours of a player's nodes, in no particular order.
    pub fn options(&self, player: Player) -> &[NodeId] {
        self.frontiers[player as usize].as_slice()
    }

    /// How many options a player has.
    #[inline(always)]
    pub(crate) fn choices(&self, player: Player) -> usize {
        self.frontiers[player as usize].len()
    }

    /// Who would colour this node now, or why nobody may.
    pub fn check(&self, node: NodeId) -> Result<Player, IllegalMove> {
        let player = self.turn().ok_or(IllegalMove::GameOver)?;
        let touches = self.tree.neighbours(node).into_iter().flatten().any(|n| self.owner(n) == Some(player));
        match self.owner(node) {
            Some(owner) => Err(IllegalMove::Taken(self.tree.value(node), owner)),
            None if touches => Ok(player),
            None => Err(IllegalMove::OutOfReach(self.tree.value(node), player)),
        }
    }

    /// The moves open to the player whose turn it is, by ascending value.
    pub fn legal_moves(&self) -> impl Iterator<Item = NodeId> {
        self.tree.ascending().iter().copied().filter(|&node| self.check(node).is_ok())
    }

    /// Colours a node for the player whose turn it is, and says who that was.
    pub fn play(&mut self, node: NodeId) -> Result<Player, IllegalMove> {
        let player = self.check(node)?;
        if let Some(choice) = self.frontiers[player as usize].place_of(node) {
            let played = self.make(player, choice);
            self.history.push(played);
        }
        Ok(player)
    }

    /// Takes back the last move and returns who made it; `None` when only x and y are left.
    pub fn undo(&mut self) -> Option<Player> {
        let played = self.history.pop()?;
        self.unmake(&played);
        Some(played.player)
    }

    /// Plays `options(player)[choice]` off the record. The caller knows that it is this player's turn.
    pub(crate) fn make(&mut self, player: Player, choice: usize) -> Played {
        let opponent = player.opponent();
        let node = self.frontiers[player as usize].take(choice);
        let mut played = Played { node, player, choice, opened: 0, contested: None };
        let [left, right, parent] = self.tree.neighbours(node);
        self.meet(left, &mut played);
        self.meet(right, &mut played);
        self.meet(parent, &mut played);
        self.owners[node.index()] = Some(player);
        self.totals[player as usize] += 1;
        self.next = opponent;
        played
    }

    /// Takes back the latest [`Self::make`].
    #[inline(always)]
    pub(crate) fn unmake(&mut self, &Played { node, player, choice, opened, contested }: &Played) {
        self.frontiers[player as usize].put_back(choice, node, opened as usize);
        if let Some(place) = contested {
            self.frontiers[player.opponent() as usize].put_back(place, node, 0);
        }
        self.owners[node.index()] = None;
        self.totals[player as usize] -= 1;
        self.next = player;
    }

    /// What one neighbour of the node just played means for the frontiers.
    #[inline(always)]
    fn meet(&mut self, neighbour: Option<NodeId>, played: &mut Played) {
        let Some(neighbour) = neighbour else { return };
        match self.owners[neighbour.index()] {
            // A tree has no cycle, so a free neighbour cannot be an option already.
            None => {
                self.frontiers[played.player as usize].push(neighbour);
                played.opened += 1;
            }
            Some(owner) if owner != played.player => {
                let theirs = &mut self.frontiers[owner as usize];
                played.contested = theirs.place_of(played.node).inspect(|&place| _ = theirs.take(place));
            }
            Some(_) => {}
        }
    }
}
