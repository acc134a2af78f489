//! The JavaScript boundary: the only code that knows wasm-bindgen.
//!
//! One coarse call serves one action. Primitives and typed arrays come in, because deserialising would
//! add 13 KB; results go out through serde, and bulk data as typed arrays.

mod convert;
mod figure;
mod game;
mod search;
mod tree;
mod utf8;

use wasm_bindgen::prelude::*;

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
