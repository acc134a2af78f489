//! Brute force in slices of time, so that a page stays responsive without a worker.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{self, Thrown, to_js};
use super::tree::CoreTree;
use crate::regions::Winner;
use crate::search::Search;
use crate::tree::Tree;

const SLICE_MS: f64 = 10.0;
/// About half a millisecond's worth, so that reading the clock costs nothing.
const MOVES_BETWEEN_LOOKS: u32 = 30_000;

#[wasm_bindgen]
extern "C" {
    /// Node has no `window`, but it does have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// Searches for one slice, and says whether the search is finished.
pub(super) fn run_slice(search: &mut Search) -> bool {
    let now = || CLOCK.with(Performance::now);
    let deadline = now() + SLICE_MS;
    loop {
        search.advance(MOVES_BETWEEN_LOOKS);
        if search.is_done() || now() >= deadline {
            return search.is_done();
        }
    }
}

/// A search on its own.
#[wasm_bindgen]
pub struct CoreSearch(Search, Tree);

#[wasm_bindgen]
impl CoreSearch {
    /// A search that has not started.
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &CoreTree, x: f64) -> Thrown<Self> {
        let tree = tree.tree();
        Ok(Self(Search::new(tree, convert::node(tree, x)?), tree.clone()))
    }

    /// Searches for one slice. Gives the games so far, each finished y with Blue's total, and at the end
    /// the winner with Blue's best total.
    pub fn slice(&mut self) -> JsValue {
        let Self(search, tree) = self;
        run_slice(search);
        let finished: Vec<_> =
            search.findings().iter().map(|finding| (tree.value(finding.y), finding.blue)).collect();
        let result = search.blue().map(|blue| (Winner::when_blue_gets(blue, tree.size()), blue));
        to_js(&(search.games() as f64, finished, result))
    }

    /// The number of games on the complete tree of n nodes, with x = 3.
    pub fn growth(n: u32) -> Option<f64> {
        crate::explain::growth(n).map(|games| games as f64)
    }
}
