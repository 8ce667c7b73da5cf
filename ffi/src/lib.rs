//! libqud_vitals: the C ABI. cbindgen turns this crate into include/qud_vitals.h, so the doc
//! comments on its public items are written for C programmers.
//!
//! # Safety
//!
//! Every function has the same contract: each pointer is null, or points to as many bytes as its
//! type or stated size needs, which no other thread writes, or reads if the pointer is not const,
//! during the call. Inputs may hold any initialised bytes. `call` checks all the rest, and is the
//! only module that dereferences a pointer.

#![cfg_attr(any(target_os = "none", target_os = "unknown", all(feature = "prove-no-panic", panic = "abort")), no_std)]
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "one contract, stated above")]

mod call;
mod text;

// The header follows this order.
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

/// Nothing reaches this; the `no-panic` leg of tests/matrix proves it.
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
