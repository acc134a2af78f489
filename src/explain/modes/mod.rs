//! One file for each mode: what it says, how its nodes look, and what a click does in it.

mod brute_force;
mod play;
mod predict;
mod record;
mod regions;
mod steps;

pub(super) use brute_force::BruteForce;
pub use brute_force::growth;
pub(super) use play::Match;
pub(super) use predict::Prediction;
pub(super) use regions::RegionsMode;
pub(super) use steps::Stepper;
