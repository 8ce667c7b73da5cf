//! The ABI, called as C calls it. `core` tests the mechanics; these test the crossing.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is to a live local, or null")]

mod any_call;
mod constants;
mod forecast;
mod misuse;
mod tuning;
mod usage;
