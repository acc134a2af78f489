//! The JavaScript boundary. One call serves one action.
//!
//! Structured values cross through serde, and tsify writes their TypeScript. Bulk data crosses as typed
//! arrays, since serde takes over a second for a million small objects.

mod api;
mod cases;
mod element;
mod incoming;
mod runtime;
mod types;
