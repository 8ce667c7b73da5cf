//! Generated from core's tables by `cargo regenerate`. Do not edit.

use crate::{play::{QvDice, QvReport, apply}, status::QvStatus};
use core::ptr::null_mut;
use qud_vitals_core::{Command, Creature, Rules, vocabulary::Raw};

/// Drinks the host's liquid, not the carried drams.
/// `amount_milli`: Up to a million units either way; negative for brine.
/// `force`: Whether to drink, and vomit, where the drink would overfill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_drink(
    creature: *mut Creature,
    rules: *const Rules,
    amount_milli: i32,
    force: i32,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Drink { amount: Raw::from_raw(amount_milli), force: Raw::from_raw(force) };
    apply(creature, rules, command, dice, report)
}

/// Gains or loses water in combat.
/// `amount_milli`: Up to a million units either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_hit(
    creature: *mut Creature,
    rules: *const Rules,
    amount_milli: i32,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Hit(Raw::from_raw(amount_milli));
    apply(creature, rules, command, dice, report)
}

/// Is drained by a thirst thistle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_hit_thistle(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::HitThistle;
    apply(creature, rules, command, dice, report)
}

/// Is filled by a watery pseudopod.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_hit_watery(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::HitWatery;
    apply(creature, rules, command, dice, report)
}

/// Loses all its water to a salty pseudopod.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_hit_salty(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::HitSalty;
    apply(creature, rules, command, null_mut(), report)
}

/// Loses HP and starts the healing pause; below 1 HP it dies.
/// `amount_centi`: From 0.01 to a million HP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_damage(
    creature: *mut Creature,
    rules: *const Rules,
    amount_centi: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Damage(Raw::from_raw(amount_centi));
    apply(creature, rules, command, null_mut(), report)
}

/// Gains HP, up to its maximum.
/// `amount_centi`: From 0.01 to a million HP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_heal(
    creature: *mut Creature,
    rules: *const Rules,
    amount_centi: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Heal(Raw::from_raw(amount_centi));
    apply(creature, rules, command, null_mut(), report)
}

/// Loses a part and all that hangs from it.
/// `part`: An attached part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_sever(
    creature: *mut Creature,
    rules: *const Rules,
    part: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Sever(Raw::from_raw(part));
    apply(creature, rules, command, null_mut(), report)
}

/// Regrows the next part in the queue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_restore_part(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::RestorePart;
    apply(creature, rules, command, null_mut(), report)
}

/// Regrows the next part in the queue and all that hangs from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_restore_limb(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::RestoreLimb;
    apply(creature, rules, command, null_mut(), report)
}

/// Regrows this part alone.
/// `part`: A missing part whose parent is attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_attach(
    creature: *mut Creature,
    rules: *const Rules,
    part: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Attach(Raw::from_raw(part));
    apply(creature, rules, command, null_mut(), report)
}

/// Takes on what changed in a game that keeps whole numbers, and keeps its own fractions. It is only
/// for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.
/// `hp_whole`: The game's HP, from 0 to the creature's maximum.
/// `water_whole`: The game's water, from 0 to the rules' maximum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_sync(
    creature: *mut Creature,
    rules: *const Rules,
    hp_whole: i32,
    water_whole: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Sync { hp: Raw::from_raw(hp_whole), water: Raw::from_raw(water_whole) };
    apply(creature, rules, command, null_mut(), report)
}

/// For a game with its own scheduler, one action: loses water, autodrinks and saves against
/// dehydration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_spend(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Spend;
    apply(creature, rules, command, dice, report)
}

/// For a game with its own scheduler, the end of one turn: heals and regenerates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_end_turn(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::EndTurn;
    apply(creature, rules, command, dice, report)
}

/// Drinks one carried dram by hand.
/// `force`: Whether to drink, and vomit, where the dram would overfill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_quaff(
    creature: *mut Creature,
    rules: *const Rules,
    force: i32,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Quaff { force: Raw::from_raw(force) };
    apply(creature, rules, command, dice, report)
}

/// Mirrors a game that owns these whole numbers, and keeps its own fractions; it is never refused. It
/// is only for whole HP. If the game's HP has fractions, pass its changes on as damage and healing
/// instead.
/// `hp_whole`: The game's HP; 0 or less is dead, and more revives the dead.
/// `max_hp_whole`: The game's most HP.
/// `water_whole`: The game's water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_follow(
    creature: *mut Creature,
    rules: *const Rules,
    hp_whole: i32,
    max_hp_whole: i32,
    water_whole: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Follow { hp: Raw::from_raw(hp_whole), max_hp: Raw::from_raw(max_hp_whole), water: Raw::from_raw(water_whole) };
    apply(creature, rules, command, null_mut(), report)
}

/// Brings the dead back to life, with a vital part if none is left.
/// `hp_centi`: From 1 HP to its maximum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_revive(
    creature: *mut Creature,
    rules: *const Rules,
    hp_centi: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Revive(Raw::from_raw(hp_centi));
    apply(creature, rules, command, null_mut(), report)
}

/// Takes a part and all that hangs from it away for good; it never kills.
/// `part`: An attached or missing part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_remove(
    creature: *mut Creature,
    rules: *const Rules,
    part: i32,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::Remove(Raw::from_raw(part));
    apply(creature, rules, command, null_mut(), report)
}
