//! The common wrong solutions: each is the counting solution with one mistake.

use crate::solver::regions::{self, Winner};
use crate::tree::{NodeId, Region, Tree};

/// What a wrong solution does differently. Half is n / 2, rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Settles for half: `>=` in place of `>`.
    AtLeastHalf,
    /// Looks only below x.
    NoParentSide,
    /// Always takes x's parent, and tries the children only at the root.
    ParentSideOnly,
    /// Counts x into the parent side.
    XNotSubtracted,
    /// Lets Blue have both subtrees.
    SubtreesAdded,
    /// Never reads the tree, and takes the children of v to be 2v and 2v + 1.
    /// It applies only where the values are 1..n.
    ValuesAsPlaces,
}

/// What a wrong solution computes on a case that it gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exposure {
    /// Which wrong solution this is.
    pub mistake: Mistake,
    /// Left, right and parent as it has them: 0 for a region that it ignores.
    pub(crate) counts: [u32; 3],
    /// What it compares with half.
    pub(crate) largest: u32,
    /// What it returns, which is the opposite of the right answer.
    pub answer: bool,
}

/// The wrong solutions that fail on this case, in the order of [`Mistake`]'s variants.
///
/// ```
/// use tree_coloring_game::mistakes::{self, Mistake};
/// use tree_coloring_game::tree::Tree;
///
/// let tree: Tree = "[1,2,3,4,5,6,7,8,9,10,11]".parse()?;
/// let exposed = mistakes::exposed(&tree, tree.node(3)?);
///
/// // Blue wins above x, and a solution that looks only below it says false.
/// assert_eq!(exposed.len(), 1);
/// assert_eq!((exposed[0].mistake, exposed[0].answer), (Mistake::NoParentSide, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn exposed(tree: &Tree, x: NodeId) -> Vec<Exposure> {
    let blue_wins = regions::solve(tree, x).winner == Winner::Blue;
    let runs = Mistake::ALL.into_iter().filter_map(|mistake| mistake.run(tree, x));
    runs.filter(|run| run.answer != blue_wins).collect()
}

impl Mistake {
    /// Every mistake.
    pub(crate) const ALL: [Self; 6] = [
        Self::AtLeastHalf,
        Self::NoParentSide,
        Self::ParentSideOnly,
        Self::XNotSubtracted,
        Self::SubtreesAdded,
        Self::ValuesAsPlaces,
    ];

    /// A name that never changes.
    pub fn code(self) -> &'static str {
        match self {
            Self::AtLeastHalf => "at-least-half",
            Self::NoParentSide => "no-parent-side",
            Self::ParentSideOnly => "parent-side-only",
            Self::XNotSubtracted => "x-not-subtracted",
            Self::SubtreesAdded => "subtrees-added",
            Self::ValuesAsPlaces => "values-as-places",
        }
    }

    /// A tree in level order and an x that expose it, smallest among trees with an odd n of 3 or more.
    pub(crate) fn smallest_case(self) -> (&'static str, i32) {
        match self {
            Self::AtLeastHalf | Self::SubtreesAdded => ("[1,2,3]", 1),
            Self::NoParentSide => ("[1,2,3]", 2),
            Self::ParentSideOnly => ("[1,null,2,null,3,4,5]", 2),
            Self::XNotSubtracted => ("[1,null,2,null,3]", 2),
            Self::ValuesAsPlaces => ("[1,null,2,3]", 1),
        }
    }

    /// Whether the wrong solution counts all three regions rightly, and errs only in comparing them.
    pub(crate) fn is_in_comparison(self) -> bool {
        !matches!(self, Self::XNotSubtracted | Self::ValuesAsPlaces)
    }

    /// Whether the mistake drops, adds or misplaces this node. Where it is exposed, there is such a node.
    pub(crate) fn affects(self, tree: &Tree, x: NodeId, node: NodeId) -> bool {
        let region = Region::of(tree, x, node);
        let is_below_x = matches!(region, Some(Region::Left | Region::Right));
        match self {
            // The region that passes for a win. A lone root has none, and stands in for it.
            Self::AtLeastHalf => region == Some(regions::solve(tree, x).largest()) || tree.size() == 1,
            Self::NoParentSide => region == Some(Region::Parent),
            Self::ParentSideOnly => is_below_x && x != NodeId::ROOT,
            Self::XNotSubtracted => node == x,
            Self::SubtreesAdded => is_below_x,
            Self::ValuesAsPlaces => place(tree, x)
                .zip(place(tree, node))
                .is_some_and(|(x, node)| region_by_place(x, node) != region),
        }
    }

    /// Runs the wrong solution; `None` where it does not apply.
    fn run(self, tree: &Tree, x: NodeId) -> Option<Exposure> {
        let regions::Solution { left, right, parent, .. } = regions::solve(tree, x);
        let counts = match self {
            Self::AtLeastHalf | Self::SubtreesAdded => [left, right, parent],
            Self::NoParentSide => [left, right, 0],
            Self::ParentSideOnly if x == NodeId::ROOT => [left, right, 0],
            Self::ParentSideOnly => [0, 0, parent],
            Self::XNotSubtracted => [left, right, parent + 1],
            Self::ValuesAsPlaces => counts_by_place(place(tree, x)?, tree.size()),
        };
        let [left, right, parent] = counts;
        let below = if self == Self::SubtreesAdded { left + right } else { left.max(right) };
        let largest = below.max(parent);
        let half = tree.size() / 2;
        let answer = if self == Self::AtLeastHalf { largest >= half } else { largest > half };
        Some(Exposure { mistake: self, counts, largest, answer })
    }
}

/// A node's value, read as a place in the complete tree; `None` unless the values are 1..n.
pub(super) fn place(tree: &Tree, node: NodeId) -> Option<u32> {
    tree.is_numbered().then(|| tree.value(node).unsigned_abs())
}

/// The three counts for place x in the complete tree of n nodes.
pub(super) fn counts_by_place(x: u32, n: u32) -> [u32; 3] {
    let [left, right] = [2 * x, 2 * x + 1].map(|top| {
        let levels = (0..).map(|depth| (top << depth, 1 << depth));
        levels.take_while(|&(first, _)| first <= n).map(|(first, width)| (n + 1 - first).min(width)).sum()
    });
    [left, right, n - (left + right + 1)]
}

/// [`Region::of`] in the complete tree, where a place's binary digits spell the way to it from the root.
fn region_by_place(x: u32, node: u32) -> Option<Region> {
    let ancestor_at_childs_depth = node >> node.ilog2().saturating_sub(x.ilog2() + 1);
    match ancestor_at_childs_depth.checked_sub(2 * x) {
        Some(0) => Some(Region::Left),
        Some(1) => Some(Region::Right),
        _ => (node != x).then_some(Region::Parent),
    }
}

#[cfg(test)]
mod tests;
