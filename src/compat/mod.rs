//! What was released and must keep working, though the product itself no longer needs it.
//!
//! These are re-exports and conversions. Nothing else in the crate uses them, so they stay out of the wasm.

pub(crate) mod paths;
mod report;
mod scene;
