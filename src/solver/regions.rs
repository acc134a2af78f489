//! The counting solution: x cuts the tree in three, and the largest part decides.

use std::cmp::Ordering;

use super::game::Score;
use crate::tree::{NodeId, Region, Tree};

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Winner {
    /// The first player, who took x.
    Red,
    /// The second player. LeetCode's answer is `true` for this outcome alone.
    Blue,
    /// Possible only when n is even.
    Draw,
}

impl Winner {
    /// The outcome when Blue ends with `blue` of `n` nodes: it takes more than half to win.
    pub fn when_blue_gets(blue: u32, n: u32) -> Self {
        match (2 * blue).cmp(&n) {
            Ordering::Greater => Self::Blue,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Red,
        }
    }
}

/// The three counts for one x, and what follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Nodes in x's left subtree.
    pub left: u32,
    /// Nodes in x's right subtree.
    pub right: u32,
    /// Nodes outside x's subtree.
    pub parent: u32,
    /// The outcome under best play.
    pub winner: Winner,
    /// x's neighbour in the largest region, also when Blue loses; `None` only in a tree of one node.
    pub best_y: Option<NodeId>,
}

impl Solution {
    /// The number of nodes in a region.
    pub fn count(&self, region: Region) -> u32 {
        match region {
            Region::Left => self.left,
            Region::Right => self.right,
            Region::Parent => self.parent,
        }
    }

    /// Blue's total under best play: the size of the largest region.
    pub fn blue(&self) -> u32 {
        self.count(self.largest())
    }

    /// The number of nodes, n.
    pub(crate) fn size(&self) -> u32 {
        self.left + self.right + self.parent + 1
    }

    /// The final score under best play.
    pub(crate) fn score(&self) -> Score {
        Score { red: self.size() - self.blue(), blue: self.blue() }
    }

    /// The largest region; ties go left, right, parent.
    pub fn largest(&self) -> Region {
        let larger = |best, next| if self.count(next) > self.count(best) { next } else { best };
        Region::ALL.into_iter().fold(Region::Left, larger)
    }

    /// Whether another region is as large as the largest.
    pub(crate) fn has_tie(&self) -> bool {
        Region::ALL.into_iter().any(|region| region != self.largest() && self.count(region) == self.blue())
    }
}

/// Solves the game for one x in O(1); the tree counted its subtrees when it was built.
///
/// ```
/// use tree_coloring_game::regions::{self, Winner};
/// use tree_coloring_game::tree::Tree;
///
/// let tree: Tree = "[1,2,3,4,5,6,7]".parse()?;
/// let solution = regions::solve(&tree, tree.node(3)?);
///
/// assert_eq!((solution.left, solution.right, solution.parent), (1, 1, 4));
/// assert_eq!((solution.winner, solution.best_y), (Winner::Blue, Some(tree.node(1)?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(tree: &Tree, x: NodeId) -> Solution {
    let [left, right] = tree.children(x).map(|child| child.map_or(0, |child| tree.subtree_size(child)));
    let parent = tree.size() - (left + right + 1);
    let winner = Winner::when_blue_gets(left.max(right).max(parent), tree.size());
    let counted = Solution { left, right, parent, winner, best_y: None };
    Solution { best_y: counted.largest().gate(tree, x), ..counted }
}

/// The first x in preorder that does not lose for Red.
pub(crate) fn centroid(tree: &Tree) -> NodeId {
    let mut x = NodeId::ROOT;
    // While Blue has a winning reply, that reply is the better x.
    while let Solution { winner: Winner::Blue, best_y: Some(y), .. } = solve(tree, x) {
        x = y;
    }
    x
}

/// Every x that does not lose for Red, by ascending value: one that wins, or two neighbours that draw.
///
/// ```
/// use tree_coloring_game::{regions, tree::Tree};
///
/// let odd: Tree = "[1,2,3,4,5]".parse()?;
/// assert_eq!(regions::centroids(&odd), [odd.node(2)?]);
///
/// let even: Tree = "[1,2,3,4]".parse()?;
/// assert_eq!(regions::centroids(&even), [even.node(1)?, even.node(2)?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn centroids(tree: &Tree) -> Vec<NodeId> {
    let x = centroid(tree);
    match solve(tree, x) {
        Solution { winner: Winner::Draw, best_y: Some(twin), .. } => tree.sorted(&[x, twin]).collect(),
        _ => vec![x],
    }
}
