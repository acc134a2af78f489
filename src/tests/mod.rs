//! The core against oracles that share no code with it: a plain tree, a flood fill and a minimax.

mod cases;
mod editing;
mod explanation;
mod game;
mod layout;
mod minimax;
mod mistakes;
pub(crate) mod model;
mod notation;
mod pastes;
mod regions;
mod rows;
mod scene;
mod search;
mod strategy;
mod trace;
