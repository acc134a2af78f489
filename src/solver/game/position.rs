//! How a move changes the board. [`super::Game`] and brute force both play through this.

use super::player::{ByPlayer, Player, Score};
use super::table::Table;
use crate::tree::{NodeId, Tree};

/// A move, with what it takes to restore both frontiers to their exact order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub node: NodeId,
    pub player: Player,
    /// Where the node stood among the player's options.
    pub choice: usize,
    /// Where it stood among the opponent's options, if it was one.
    pub contested: Option<usize>,
    /// How many new options it gave the player.
    opened: u8,
}

/// Who owns what and who moves, with no record of how it came about.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    tree: Tree,
    openings: ByPlayer<NodeId>,
    owners: Table<Option<Player>>,
    /// The nodes that each player can take. Keep their order as it is: the opponent takes the last option,
    /// and stored links replay its choices.
    frontiers: ByPlayer<Vec<NodeId>>,
    totals: ByPlayer<u32>,
    /// Whose turn it is unless they must pass.
    next: Player,
}

impl Position {
    /// Red has taken x, and Blue another node y.
    pub fn new(tree: &Tree, x: NodeId, y: NodeId) -> Self {
        let mut position = Self {
            tree: tree.clone(),
            openings: ByPlayer { red: x, blue: y },
            owners: Table::new(tree),
            frontiers: ByPlayer::default(),
            totals: ByPlayer::default(),
            next: Player::Red,
        };
        for player in Player::BOTH {
            position.frontiers[player].push(position.openings[player]);
            position.make(player, 0);
        }
        position
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn opening(&self, player: Player) -> NodeId {
        self.openings[player]
    }

    pub fn owner(&self, node: NodeId) -> Option<Player> {
        self.owners.get(node)
    }

    pub fn score(&self) -> Score {
        Score { red: self.totals.red, blue: self.totals.blue }
    }

    pub fn options(&self, player: Player) -> &[NodeId] {
        &self.frontiers[player]
    }

    /// A player without options passes.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        [self.next, self.next.opponent()].into_iter().find(|&player| !self.options(player).is_empty())
    }

    /// Plays `options(player)[choice]`. The caller knows that it is this player's turn.
    #[inline]
    pub fn make(&mut self, player: Player, choice: usize) -> Played {
        let node = self.frontiers[player].swap_remove(choice);
        let mut played = Played { node, player, choice, contested: None, opened: 0 };
        for neighbour in self.tree.neighbours(node) {
            let Some(neighbour) = neighbour else { continue };
            match self.owners.get(neighbour) {
                // A tree has no cycle, so a free neighbour cannot be an option already.
                None => {
                    self.frontiers[player].push(neighbour);
                    played.opened += 1;
                }
                // For the same reason the players meet only once, so this search is rare.
                Some(owner) if owner != player => {
                    let theirs = &mut self.frontiers[owner];
                    played.contested = theirs.iter().rposition(|&option| option == node);
                    if let Some(place) = played.contested {
                        theirs.swap_remove(place);
                    }
                }
                Some(_) => {}
            }
        }
        self.owners.set(node, Some(player));
        self.totals[player] += 1;
        self.next = player.opponent();
        played
    }

    /// Takes back the latest [`Self::make`].
    #[inline]
    pub fn unmake(&mut self, &Played { node, player, choice, contested, opened }: &Played) {
        put_back(&mut self.frontiers[player], choice, node, opened.into());
        if let Some(place) = contested {
            put_back(&mut self.frontiers[player.opponent()], place, node, 0);
        }
        self.owners.set(node, None);
        self.totals[player] -= 1;
        self.next = player;
    }
}

/// Undoes a `swap_remove` from this place, and the `pushed` pushes after it.
#[inline]
fn put_back(frontier: &mut Vec<NodeId>, place: usize, node: NodeId, pushed: usize) {
    let last = frontier.len() - pushed;
    frontier.truncate(last);
    frontier.push(node);
    frontier.swap(place, last);
}
