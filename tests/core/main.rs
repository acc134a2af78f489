//! The core's tests, as one program so that it is linked once.

mod cases;
mod editing;
mod game;
mod layout;
mod lesson;
mod minimax;
mod mistakes;
mod model;
mod notation;
mod regions;
mod rows;
mod scene;
mod search;
mod strategy;
mod trace;
