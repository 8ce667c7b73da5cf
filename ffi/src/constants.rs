//! The constants that only the C ABI has. The constants that come from `core` are generated.

#![allow(dead_code, reason = "they are here for the header")]

pub(crate) use crate::vocabulary::*;

/// The version of the ABI that this header describes. It rises whenever a function is added, changed or
/// removed. Use a library whose qv_abi_version() is this number or higher. If a later library lacks a
/// function that your program calls, the program fails to link or to load.
pub const QV_ABI_VERSION: u32 = 4;
/// What a forecast answers if something will never happen, or if a wait has no upper bound.
pub const QV_NEVER: i64 = i64::MAX;
/// Pass this as `stop` to stop at every kind of event, including kinds that later releases add.
pub const QV_EVENT_ALL: u32 = u32::MAX;

/// Returns the library's ABI version, which you can compare with QV_ABI_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn qv_abi_version() -> u32 {
    QV_ABI_VERSION
}

/// Returns the newest save format that the library reads and writes. It reads every earlier format too.
#[unsafe(no_mangle)]
pub extern "C" fn qv_save_version() -> u32 {
    qud_vitals_core::SAVE_VERSION
}

/// Returns the version of the mechanics. Two libraries with the same version give the same results.
#[unsafe(no_mangle)]
pub extern "C" fn qv_rules_version() -> u32 {
    qud_vitals_core::RULES_VERSION
}
