//! What calls return.

use crate::text::{c_pointer, c_texts};
pub(crate) use crate::vocabulary::*;
use core::{ffi::c_char, num::NonZero};
use qud_vitals_core::{LoadError, Refusal, RuleError, vocabulary::TuningFault};

/// The call needs one more roll from your dice. See QvDice.
pub const QV_NEED_ROLL: QvStatus = 32;
/// A pointer is null or misaligned.
pub const QV_BAD_POINTER: QvStatus = 33;
/// Two arguments share memory.
pub const QV_OVERLAP: QvStatus = 34;
/// The creature was never initialised, or has been overwritten.
pub const QV_BAD_CREATURE: QvStatus = 35;
/// The rules did not start as a copy of a preset, or one of their reserved words is not 0.
pub const QV_BAD_RULES: QvStatus = 36;
/// A rule value is outside its range. qv_rules_check says which one, and qv_rules_parse gives its line.
pub const QV_RULE_OUT_OF_RANGE: QvStatus = 37;
/// A rule value is too high for another value that limits it. qv_rules_check names the one that is too high.
/// For a tuning file, `vitals plan --rules-file FILE` names both.
pub const QV_RULE_OUT_OF_ORDER: QvStatus = 38;
/// The save does not fit in the buffer.
pub const QV_BUFFER_TOO_SMALL: QvStatus = 39;
/// No rule value has that name.
pub const QV_UNKNOWN_RULE: QvStatus = 40;
/// The text is not a number, or has more decimal places than the rule value allows.
pub const QV_BAD_NUMBER: QvStatus = 41;
/// A line of a tuning file is not `name = value`, or the file is not UTF-8.
pub const QV_BAD_LINE: QvStatus = 42;
/// A tuning file gives the same name twice.
pub const QV_REPEATED_KEY: QvStatus = 43;
/// In a tuning file, a switch is not true or false, or the preset is not "classic" or "overhaul" in quotes.
pub const QV_BAD_CHOICE: QvStatus = 44;
/// The bytes do not start as a save does. Erased or zeroed storage gives this status.
pub const QV_NOT_A_SAVE: QvStatus = 64;
/// The bytes end before the save does.
pub const QV_SAVE_TRUNCATED: QvStatus = 65;
/// The save's checksum does not match, or its contents are not valid.
pub const QV_SAVE_DAMAGED: QvStatus = 66;
/// The save is intact, but a later release wrote it in a form that this one cannot read.
pub const QV_SAVE_TOO_NEW: QvStatus = 67;

/// A status, its name and its message.
type Row = (QvStatus, &'static str, &'static str);

const OTHERS: &[Row] = &[
    (QV_OK, "ok", "success"),
    (QV_NEED_ROLL, "need_roll", "the call needs another roll"),
    (QV_BAD_POINTER, "bad_pointer", "a pointer is null or misaligned"),
    (QV_OVERLAP, "overlap", "two arguments share memory"),
    (QV_BAD_CREATURE, "bad_creature", "the creature is uninitialised or corrupt"),
    (QV_BAD_RULES, "bad_rules", "the rules are uninitialised or corrupt"),
    (QV_RULE_OUT_OF_RANGE, "rule_out_of_range", "a rule value is out of range"),
    (QV_RULE_OUT_OF_ORDER, "rule_out_of_order", "a rule value is too high for another"),
    (QV_BUFFER_TOO_SMALL, "buffer_too_small", "the buffer is too small"),
    (QV_UNKNOWN_RULE, "unknown_rule", "no rule value has that name"),
    (QV_BAD_NUMBER, "bad_number", "it is not a number, or is too precise"),
    (QV_BAD_LINE, "bad_line", "the line is not name = value, or is not UTF-8"),
    (QV_REPEATED_KEY, "repeated_key", "an earlier line has the same name"),
    (QV_BAD_CHOICE, "bad_choice", "write true or false, or else 'classic' or 'overhaul' in quotes"),
    (QV_NOT_A_SAVE, "not_a_save", LoadError::NotASave.message()),
    (QV_SAVE_TRUNCATED, "save_truncated", LoadError::Truncated.message()),
    (QV_SAVE_DAMAGED, "save_damaged", LoadError::Damaged.message()),
    (QV_SAVE_TOO_NEW, "save_too_new", LoadError::NewerVersion.message()),
];

const STATUSES: [Row; OTHERS.len() + Refusal::ALL.len()] = {
    let mut rows = [OTHERS[0]; OTHERS.len() + Refusal::ALL.len()];
    let (others, refusals) = rows.split_at_mut(OTHERS.len());
    others.copy_from_slice(OTHERS);
    let mut index = 0;
    while index < refusals.len() {
        let refusal = Refusal::ALL[index];
        refusals[index] = (refusal as QvStatus, refusal.name(), refusal.message());
        index += 1;
    }
    rows
};

fn row(status: QvStatus) -> Option<usize> {
    STATUSES.iter().position(|&(known, ..)| known == status)
}

/// Returns the name of a status's constant, in lower case and without QV_, such as "would_overfill". A
/// number that is not a status gives "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn qv_status_name(status: QvStatus) -> *const c_char {
    static NAMES: [[u8; 18]; STATUSES.len()] = c_texts!(STATUSES, |row| row.1);
    c_pointer(row(status).and_then(|row| NAMES.get(row)))
}

/// Describes a status in English, such as "the creature is dead". A number that is not a status gives "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn qv_status_message(status: QvStatus) -> *const c_char {
    static MESSAGES: [[u8; 63]; STATUSES.len()] = c_texts!(STATUSES, |row| row.2);
    c_pointer(row(status).and_then(|row| MESSAGES.get(row)))
}

/// A status other than QV_OK. The `?` operator converts any of `core`'s errors to one.
pub(crate) struct Failure(pub NonZero<QvStatus>);

pub(crate) fn failure(status: QvStatus) -> Failure {
    Failure(NonZero::new(status).unwrap_or(NonZero::<QvStatus>::MAX))
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        failure(refusal as QvStatus)
    }
}

impl From<RuleError> for Failure {
    fn from(error: RuleError) -> Self {
        failure(if matches!(error, RuleError::OutOfOrder(..)) { QV_RULE_OUT_OF_ORDER } else { QV_RULE_OUT_OF_RANGE })
    }
}

impl From<TuningFault> for Failure {
    fn from(fault: TuningFault) -> Self {
        failure(match fault {
            TuningFault::TooLong => QV_OUT_OF_RANGE,
            TuningFault::BadLine => QV_BAD_LINE,
            TuningFault::UnknownRule => QV_UNKNOWN_RULE,
            TuningFault::RepeatedKey => QV_REPEATED_KEY,
            TuningFault::BadNumber => QV_BAD_NUMBER,
            TuningFault::BadChoice => QV_BAD_CHOICE,
            TuningFault::Invalid(error) => return error.into(),
        })
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        failure(match error {
            LoadError::NotASave => QV_NOT_A_SAVE,
            LoadError::Truncated => QV_SAVE_TRUNCATED,
            LoadError::NewerVersion => QV_SAVE_TOO_NEW,
            _ => QV_SAVE_DAMAGED,
        })
    }
}

/// Fails with `status` unless `condition` holds.
pub(crate) fn require(condition: bool, status: QvStatus) -> Result<(), Failure> {
    #[cold]
    fn fail(status: QvStatus) -> Result<(), Failure> {
        Err(failure(status))
    }
    if condition { Ok(()) } else { fail(status) }
}
