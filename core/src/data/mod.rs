//! The values that the mechanics work on. Nothing in this folder uses the other folders.

pub mod body;
pub mod creature;
pub mod decimal;
pub mod dice;
mod display;
pub mod events;
pub mod loops;
pub mod refusal;
pub mod rules;
pub mod units;
