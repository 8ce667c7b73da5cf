//! The observers that write down a run: as a story for people, or as JSON for programs.

mod fold;
pub mod json;
pub mod story;
