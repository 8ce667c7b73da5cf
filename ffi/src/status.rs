//! What calls return.

use crate::text::{c_pointer, c_texts};
use core::ffi::c_char;
use qud_vitals_core::{LoadError, Refusal, RuleError};

/// QV_OK, or why the call changed nothing. 1 to 31 are refusals, which are part of play;
/// 32 to 63 are about the call itself; 64 to 95 are about a save. Later releases may add more.
pub type QvStatus = i32;

/// Success.
pub const QV_OK: QvStatus = 0;
/// The creature is dead.
pub const QV_DEAD: QvStatus = 1;
/// A number is outside its range.
pub const QV_OUT_OF_RANGE: QvStatus = 2;
/// A frozen creature cannot drink.
pub const QV_FROZEN: QvStatus = 3;
/// A sleeping creature cannot drink.
pub const QV_ASLEEP: QvStatus = 4;
/// The drink would pass the maximum: warn the player, and call again with force if they insist.
pub const QV_WOULD_OVERFILL: QvStatus = 5;
/// The body has no such part.
pub const QV_NO_SUCH_PART: QvStatus = 6;
/// The part is missing already.
pub const QV_ALREADY_MISSING: QvStatus = 7;
/// Regeneration is strong enough to prevent the loss of a vital part.
pub const QV_PROTECTED: QvStatus = 8;
/// There is nothing to regrow.
pub const QV_NOTHING_MISSING: QvStatus = 9;
/// The part hangs from one that is missing.
pub const QV_PARENT_MISSING: QvStatus = 10;
/// The body has QV_MAX_PARTS parts already.
pub const QV_TOO_MANY_PARTS: QvStatus = 11;
/// A roll in QvDice is not on its die, its count is above QV_MAX_ROLLS, or its reserved words are not 0.
pub const QV_BAD_ROLL: QvStatus = 12;
/// The call needs one more roll from you: see QvDice.
pub const QV_NEED_ROLL: QvStatus = 32;
/// A pointer is null or misaligned.
pub const QV_BAD_POINTER: QvStatus = 33;
/// Two arguments share memory.
pub const QV_OVERLAP: QvStatus = 34;
/// The creature was never initialised, or has been overwritten.
pub const QV_BAD_CREATURE: QvStatus = 35;
/// The rules did not start as a copy of a preset, or use a reserved word.
pub const QV_BAD_RULES: QvStatus = 36;
/// A rule value is outside its range; qv_rules_check names it.
pub const QV_RULE_OUT_OF_RANGE: QvStatus = 37;
/// A rule value is too high for another; qv_rules_check names it.
pub const QV_RULE_OUT_OF_ORDER: QvStatus = 38;
/// The save does not fit in the buffer.
pub const QV_BUFFER_TOO_SMALL: QvStatus = 39;
/// The bytes do not begin as a save does; erased or zeroed storage gives this.
pub const QV_NOT_A_SAVE: QvStatus = 64;
/// The bytes end before the save does.
pub const QV_SAVE_TRUNCATED: QvStatus = 65;
/// The save's checksum does not match, or it holds no possible creature.
pub const QV_SAVE_DAMAGED: QvStatus = 66;
/// The save is sound, but a later release wrote it.
pub const QV_SAVE_TOO_NEW: QvStatus = 67;

const fn refusal(status: QvStatus, refusal: Refusal) -> (QvStatus, &'static str, &'static str) {
    assert!(status == refusal as QvStatus);
    (status, refusal.name(), refusal.message())
}

const STATUSES: [(QvStatus, &str, &str); 25] = [
    (QV_OK, "ok", "success"),
    refusal(QV_DEAD, Refusal::Dead),
    refusal(QV_OUT_OF_RANGE, Refusal::OutOfRange),
    refusal(QV_FROZEN, Refusal::Frozen),
    refusal(QV_ASLEEP, Refusal::Asleep),
    refusal(QV_WOULD_OVERFILL, Refusal::WouldOverfill),
    refusal(QV_NO_SUCH_PART, Refusal::NoSuchPart),
    refusal(QV_ALREADY_MISSING, Refusal::AlreadyMissing),
    refusal(QV_PROTECTED, Refusal::Protected),
    refusal(QV_NOTHING_MISSING, Refusal::NothingMissing),
    refusal(QV_PARENT_MISSING, Refusal::ParentMissing),
    refusal(QV_TOO_MANY_PARTS, Refusal::TooManyParts),
    refusal(QV_BAD_ROLL, Refusal::BadRoll),
    (QV_NEED_ROLL, "need_roll", "the call needs another roll"),
    (QV_BAD_POINTER, "bad_pointer", "a pointer is null or misaligned"),
    (QV_OVERLAP, "overlap", "two arguments share memory"),
    (QV_BAD_CREATURE, "bad_creature", "the creature is uninitialised or corrupt"),
    (QV_BAD_RULES, "bad_rules", "the rules are uninitialised or corrupt"),
    (QV_RULE_OUT_OF_RANGE, "rule_out_of_range", "a rule value is out of range"),
    (QV_RULE_OUT_OF_ORDER, "rule_out_of_order", "a rule value is too high for another"),
    (QV_BUFFER_TOO_SMALL, "buffer_too_small", "the buffer is too small"),
    (QV_NOT_A_SAVE, "not_a_save", LoadError::NotASave.message()),
    (QV_SAVE_TRUNCATED, "save_truncated", LoadError::Truncated.message()),
    (QV_SAVE_DAMAGED, "save_damaged", LoadError::Damaged.message()),
    (QV_SAVE_TOO_NEW, "save_too_new", LoadError::NewerVersion.message()),
];

fn row(status: QvStatus) -> Option<usize> {
    STATUSES.iter().position(|&(known, ..)| known == status)
}

/// A status's constant in lower case and without QV_, such as "would_overfill", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn qv_status_name(status: QvStatus) -> *const c_char {
    static NAMES: [[u8; 18]; STATUSES.len()] = c_texts!(STATUSES, |row| row.1);
    c_pointer(row(status).and_then(|row| NAMES.get(row)))
}

/// A status in English, such as "the creature is dead", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn qv_status_message(status: QvStatus) -> *const c_char {
    static MESSAGES: [[u8; 41]; STATUSES.len()] = c_texts!(STATUSES, |row| row.2);
    c_pointer(row(status).and_then(|row| MESSAGES.get(row)))
}

/// A status other than QV_OK, which any of `core`'s errors becomes through `?`.
pub(crate) struct Failure(pub QvStatus);

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal as QvStatus)
    }
}

impl From<RuleError> for Failure {
    fn from(error: RuleError) -> Self {
        Self(if matches!(error, RuleError::OutOfOrder(..)) { QV_RULE_OUT_OF_ORDER } else { QV_RULE_OUT_OF_RANGE })
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self(match error {
            LoadError::NotASave => QV_NOT_A_SAVE,
            LoadError::Truncated => QV_SAVE_TRUNCATED,
            LoadError::NewerVersion => QV_SAVE_TOO_NEW,
            _ => QV_SAVE_DAMAGED,
        })
    }
}

/// Fails with `status` unless `condition` holds.
#[inline]
pub(crate) fn require(condition: bool, status: QvStatus) -> Result<(), Failure> {
    #[cold]
    fn fail(status: QvStatus) -> Result<(), Failure> {
        Err(Failure(status))
    }
    if condition { Ok(()) } else { fail(status) }
}
