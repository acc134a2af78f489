//! The problem itself. Start with [`regions`], which answers it.
//!
//! [`game`] has the rules, [`strategy`] plays perfectly, and [`search`] checks both by brute force.
//! [`trace`] steps through the counting pass, [`mistakes`] runs the usual wrong solutions, and `puzzle` sets cases.
//! `cases` has those that test other people's solutions.

pub(crate) mod cases;
pub mod game;
pub mod mistakes;
mod puzzle;
pub mod regions;
pub mod search;
pub(crate) mod slips;
pub mod strategy;
pub mod trace;

pub(crate) use game::{ByPlayer, Game, IllegalMove, Player, Score};
pub(crate) use mistakes::{Exposure, Mistake, exposed};
pub(crate) use puzzle::puzzle;
pub(crate) use regions::{Solution, Winner};
pub(crate) use search::{COUNTLESS, Search, estimate_games};
pub(crate) use slips::Slip;
pub(crate) use strategy::{Replies, Strategy};
pub(crate) use trace::{Event, Trace};
