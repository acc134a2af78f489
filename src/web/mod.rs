//! The JavaScript boundary. One call serves one action.
//!
//! Structured values cross through serde, and tsify writes their TypeScript. Bulk data crosses as typed
//! arrays, since serde takes over a second for a million small objects.

mod exports;
mod types;

/// It grows the memory in smaller steps than the standard allocator, and is a third of the size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
