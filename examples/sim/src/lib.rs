//! The inside of the `vitals` command. **This is not a public API**: it is a library so that a
//! fuzzer and the calculator can reach it, and any release may change it. Build on `qud-vitals-core` instead.
//!
//! [`Scenario::read`] checks a file's text, and [`play`] shows the run to an [`Observer`], such as [`Json`] or
//! [`Story`]. Only `cli` touches files, processes or terminals. The other modules take text and arguments,
//! and write to a `Write`. In a browser, [`page`] takes the place of `cli`.

#![doc(hidden)]
#![forbid(unsafe_code)]
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "some of it serves only `cli`"))]

#[cfg(not(target_family = "wasm"))]
mod cli;
pub mod page;
mod plan;
mod player;
mod plot;
mod rules;
mod scenario;
mod table;
mod transcript;

use qud_vitals_console::{failure, grid, number, words};

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use player::{Observer, play};
#[cfg(not(target_family = "wasm"))]
pub use rules::tuning_file;
pub use scenario::Scenario;
pub use transcript::{json::Json, story::Story};
