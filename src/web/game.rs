//! A game in progress.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, state_error, to_js, values};
use super::tree::CoreTree;
use crate::game::Game;
use crate::strategy::Strategy;

/// A game, and perfect advice on it.
#[wasm_bindgen]
pub struct CoreGame(Game, Strategy);

#[wasm_bindgen]
impl CoreGame {
    /// Starts after the openings x and y.
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &CoreTree, x: f64, y: f64) -> Thrown<Self> {
        let tree = tree.tree();
        let game = Game::new(tree, convert::node(tree, x)?, convert::node(tree, y)?).map_err(state_error)?;
        let strategy = Strategy::new(&game);
        Ok(Self(game, strategy))
    }

    /// Who moves, the score and the forecast.
    pub fn standing(&self) -> JsValue {
        to_js(&(self.0.turn(), self.0.score(), self.1.forecast(&self.0)))
    }

    /// Who has coloured a node.
    pub fn owner(&self, node: f64) -> Thrown<JsValue> {
        Ok(to_js(&self.0.owner(convert::node(self.0.tree(), node)?)))
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<i32> {
        values(self.0.tree(), self.0.moves())
    }

    /// The moves that the rules allow.
    pub fn legal(&self) -> Vec<i32> {
        values(self.0.tree(), self.0.legal_moves())
    }

    /// The moves that keep the forecast.
    pub fn best(&self) -> Vec<i32> {
        values(self.0.tree(), self.1.best_moves(&self.0))
    }

    /// Colours a node.
    pub fn play(&mut self, node: f64) -> Thrown<()> {
        self.0.play(convert::node(self.0.tree(), node)?).map(drop).map_err(state_error)
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) {
        self.0.undo();
    }
}
