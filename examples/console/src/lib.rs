//! How the `vitals` command reads what people type, and how it answers them. `qud-vitals-sim` and `qud-vitals-checker`
//! share it. **This is not a public API**, and any release may change it.

#![doc(hidden)]
#![forbid(unsafe_code)]

pub mod failure;
pub mod grid;
#[cfg(not(target_family = "wasm"))]
pub mod input;
pub mod number;
#[cfg(not(target_family = "wasm"))]
pub mod output;
pub mod terminal;
pub mod text;
pub mod words;
