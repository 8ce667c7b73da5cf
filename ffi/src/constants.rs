//! The numbers that only the ABI has. Those of `core` are generated, and the `abi` leg keeps all from changing.

#![allow(dead_code, reason = "they are here for the header")]

pub(crate) use crate::vocabulary::*;

/// The ABI that this header describes. It rises when functions are added; a library whose
/// qv_abi_version() is this or higher has everything here.
pub const QV_ABI_VERSION: u32 = 3;
/// A forecast's answer for "never", or for "no bound".
pub const QV_NEVER: i64 = i64::MAX;
/// As a stop set: every kind of event, those of later releases included.
pub const QV_EVENT_ALL: u32 = u32::MAX;

/// The library's ABI version, to compare with QV_ABI_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn qv_abi_version() -> u32 {
    QV_ABI_VERSION
}

/// The newest save format that the library reads and writes. It reads every earlier one too.
#[unsafe(no_mangle)]
pub extern "C" fn qv_save_version() -> u32 {
    qud_vitals_core::SAVE_VERSION
}

/// The version of the mechanics. Libraries that agree on it give the same results.
#[unsafe(no_mangle)]
pub extern "C" fn qv_rules_version() -> u32 {
    qud_vitals_core::RULES_VERSION
}
