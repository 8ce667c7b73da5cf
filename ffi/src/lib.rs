//! libqud_vitals: the C ABI. cbindgen turns this crate into include/qud_vitals.h, so the doc
//! comments on its public items are written for C programmers.
//!
//! # Safety
//!
//! Every function has the same contract. Each pointer is null, or points to as many bytes as its type
//! or its stated size needs. During the call, no other thread may write those bytes. If the pointer is
//! not const, no other thread may read them either. Inputs may hold any initialised bytes. The module
//! `call` checks everything else, and turns the pointers into references.

#![cfg_attr(any(target_os = "none", target_os = "unknown", all(feature = "prove-no-panic", panic = "abort")), no_std)]
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "one contract, stated above")]

mod call;
mod text;

// The header lists its declarations in the order of these modules.
mod constants;

#[rustfmt::skip]
mod vocabulary;

mod status;

mod rules;

mod creature;

mod play;

mod time;

#[rustfmt::skip]
mod commands;

mod save;

mod forecast;

#[cfg(test)]
mod tests;

/// No code reaches this handler. The `no-panic` job of tests/matrix proves that.
#[cfg(any(target_os = "none", target_os = "unknown", all(feature = "prove-no-panic", panic = "abort")))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "prove-no-panic")]
    {
        unsafe extern "C" {
            safe fn an_export_can_panic();
        }
        an_export_can_panic();
    }
    loop {
        core::hint::spin_loop();
    }
}
