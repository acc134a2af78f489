//! The rules, and nothing about how to play well.

use std::fmt;

use crate::tree::{NodeId, Tree};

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
    #[inline]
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

/// A move, with what it takes to restore both lists of options to their exact order.
#[derive(Clone, Copy, Debug)]
struct Played {
    node: NodeId,
    player: Player,
    choice: u32,
    opened: u8,
    /// Where the node stood among the opponent's options, if it was one.
    contested: Option<u32>,
}

/// A game after the openings x and y. Forced passes are skipped.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    openings: [NodeId; 2],
    owners: Vec<Option<Player>>,
    options: [Vec<NodeId>; 2],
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
        let mut owners = vec![None; tree.size() as usize];
        owners[x.index()] = Some(Player::Red);
        owners[y.index()] = Some(Player::Blue);
        let is_free = |node: &NodeId| owners[node.index()].is_none();
        let options =
            [x, y].map(|node| tree.neighbours(node).into_iter().flatten().filter(is_free).collect());
        let (tree, history) = (tree.clone(), Vec::new());
        Ok(Self { tree, openings: [x, y], owners, options, totals: [1, 1], history, next: Player::Red })
    }

    /// The board.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node a player opened with: x or y.
    pub fn opening(&self, player: Player) -> NodeId {
        self.openings[player as usize]
    }

    /// Who moves now; `None` when the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        if !self.options(self.next).is_empty() {
            Some(self.next)
        } else {
            Some(self.next.opponent()).filter(|&other| !self.options(other).is_empty())
        }
    }

    /// Who has coloured this node.
    pub fn owner(&self, node: NodeId) -> Option<Player> {
        self.owners[node.index()]
    }

    /// The score now.
    #[inline]
    pub fn score(&self) -> Score {
        Score { red: self.totals[0], blue: self.totals[1] }
    }

    /// Both players' moves in order, after x and y.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator {
        self.history.iter().map(|played| played.node)
    }

    /// The uncoloured neighbours of a player's nodes, in no particular order.
    #[inline]
    pub fn options(&self, player: Player) -> &[NodeId] {
        &self.options[player as usize]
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
        if let Some(choice) = self.place_among_options(player, node) {
            self.play_option(player, choice);
        }
        Ok(player)
    }

    /// Plays `options(player)[choice]`. The caller has made sure that it is this player's turn.
    #[inline]
    pub(crate) fn play_option(&mut self, player: Player, choice: u32) {
        let opponent = player.opponent();
        let node = self.options[player as usize].swap_remove(choice as usize);
        let mut played = Played { node, player, choice, opened: 0, contested: None };
        let mut meet = |neighbour: Option<NodeId>| match neighbour.map(|n| (n, self.owners[n.index()])) {
            // A tree has no cycle, so a free neighbour cannot be an option already.
            Some((free, None)) => {
                self.options[player as usize].push(free);
                played.opened += 1;
                false
            }
            Some((_, owner)) => owner == Some(opponent),
            None => false,
        };
        let [left, right, parent] = self.tree.neighbours(node);
        if meet(left) | meet(right) | meet(parent) {
            played.contested = self.place_among_options(opponent, node);
        }
        if let Some(place) = played.contested {
            self.options[opponent as usize].swap_remove(place as usize);
        }
        self.owners[node.index()] = Some(player);
        self.totals[player as usize] += 1;
        self.history.push(played);
        self.next = opponent;
    }

    /// Takes back the last move and returns who made it; `None` when only x and y are left.
    #[inline]
    pub fn undo(&mut self) -> Option<Player> {
        let Played { node, player, choice, opened, contested } = self.history.pop()?;
        let options = &mut self.options[player as usize];
        options.truncate(options.len() - usize::from(opened));
        undo_swap_remove(options, choice, node);
        if let Some(place) = contested {
            undo_swap_remove(&mut self.options[player.opponent() as usize], place, node);
        }
        self.owners[node.index()] = None;
        self.totals[player as usize] -= 1;
        self.next = player;
        Some(player)
    }

    fn place_among_options(&self, player: Player, node: NodeId) -> Option<u32> {
        // From the end, where the newest options are: replaying a long game stays linear.
        self.options(player).iter().rposition(|&option| option == node).map(|place| place as u32)
    }
}

#[inline]
fn undo_swap_remove(list: &mut Vec<NodeId>, place: u32, node: NodeId) {
    let displaced = list.get_mut(place as usize).map_or(node, |slot| std::mem::replace(slot, node));
    list.push(displaced);
}
