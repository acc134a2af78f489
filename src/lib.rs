//! The Binary Tree Coloring Game (LeetCode 1145): read a tree, solve it, play it, trace it and draw it.
//!
//! Red colours a node x, Blue another node y, and then both grow along the edges. Taking x out leaves
//! three regions. Blue can seal off any one of them, and so wins if the largest holds over half the tree.
//!
//! ```
//! use tree_coloring_game::{Game, Score, Search, Strategy, Tree, Winner, solve};
//!
//! let tree: Tree = "[1,2,3,4,5,6,7,8,9,10,11]".parse()?;
//! let x = tree.node(3)?;
//!
//! let solution = solve(&tree, x);
//! assert_eq!((solution.left, solution.right, solution.parent), (1, 1, 8));
//! assert_eq!(solution.winner, Winner::Blue);
//!
//! // Brute force knows only the rules, and agrees.
//! assert_eq!(Search::complete(&tree, x).blue(), Some(8));
//!
//! // A y further from x gives a node away.
//! let game = Game::new(&tree, x, tree.node(2)?)?;
//! assert_eq!(Strategy::new(&game).forecast(&game), Score { red: 4, blue: 7 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A picture is a [`Diagram`] of an [`Explanation`]:
//!
//! ```
//! use tree_coloring_game::{Diagram, Explanation, State, Theme};
//!
//! let explanation = Explanation::new(&"[1,2,3]".parse()?, State { x: Some(1), ..State::default() })?;
//! assert!(Diagram::new(explanation).to_svg(Theme::Light).contains("Red wins, 2 to 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some of the core's private items serve only the widget.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

/// Runs the manual's example.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;

mod draw;
mod explain;
pub mod notation;
mod solver;
#[cfg(test)]
mod tests;
pub mod tree;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "web")]
mod widget;

pub use draw::layout::Layout;
pub use draw::scene::palette::Theme;
pub use draw::scene::{Node, Picture, Point};
pub use explain::{Attention, Diagram, Explanation, Mode, Overlay, Reply, Report, Seat, State, StateError};
pub use notation::read;
pub use solver::game::{Game, Player, Score};
pub use solver::mistakes::{Mistake, exposed};
pub use solver::regions::{Solution, Winner, centroids, solve};
pub use solver::search::Search;
pub use solver::strategy::Strategy;
pub use solver::trace::Trace;
pub use solver::{game, mistakes, regions, search, strategy, trace};
pub use tree::{NodeId, Region, Tree};

/// For `xtask`, which writes the front end's colours from it.
#[doc(hidden)]
pub use draw::scene::palette::stylesheet;
/// For `xtask`, which writes the checker's cases from them.
#[doc(hidden)]
pub use solver::cases::checker::checker_trees;
