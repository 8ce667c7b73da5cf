//! Checks that any sequence of calls keeps the ABI's promises, whatever bytes the creature and the rules hold.

#![no_main]
#![allow(unsafe_op_in_unsafe_fn, dead_code, reason = "the ffi crate's modules, compiled here as it has no rlib")]

#[path = "../../ffi/src"]
mod ffi {
    pub mod call;
    #[rustfmt::skip]
    pub mod commands;
    pub mod constants;
    pub mod creature;
    pub mod forecast;
    pub mod play;
    pub mod rules;
    pub mod save;
    pub mod status;
    pub mod text;
    pub mod time;
    #[rustfmt::skip]
    pub mod vocabulary;
    pub mod tests {
        pub mod any_call;
    }
}
use ffi::*;

libfuzzer_sys::fuzz_target!(|script: &[u8]| tests::any_call::play(script));
