//! The two players, and their score.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::tree::Tree;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Player {
    /// Opens with x, and moves first after the openings.
    Red,
    /// Answers with y.
    Blue,
}

impl Player {
    pub(super) const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The other player.
    pub fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ByPlayer<T> {
    pub red: T,
    pub blue: T,
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::Red => &self.red,
            Player::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline(always)]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Red => &mut self.red,
            Player::Blue => &mut self.blue,
        }
    }
}

/// How many nodes each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Score {
    /// Red's nodes, x included.
    pub red: u32,
    /// Blue's nodes, y included.
    pub blue: u32,
}

impl Score {
    /// The final score in which Blue has `blue` nodes and Red the rest.
    pub(crate) fn with_blue(blue: u32, tree: &Tree) -> Self {
        Self { red: tree.size() - blue, blue }
    }

    /// One player's total.
    pub(crate) fn of(self, player: Player) -> u32 {
        ByPlayer { red: self.red, blue: self.blue }[player]
    }
}
