//! Generated from core's tables by `cargo regenerate`. Do not edit.

use crate::{play::{QvDice, QvReport, apply}, status::QvStatus};
use core::ptr::null_mut;
use qud_vitals_core::{Command, Creature, Rules, vocabulary::Raw};

/// The creature drinks a liquid that your game supplies. Its carried drams are not used.
/// `amount_milli`: The water gained, which is negative for a liquid such as brine. The limit is a
/// million units either way. Pass it in thousandths of a unit.
/// `force`: Whether to drink anyway, and vomit, if the drink would overfill the creature.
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

/// The creature gains or loses water in combat.
/// `amount_milli`: The water gained, or lost if the amount is negative. The limit is a million units
/// either way. Pass it in thousandths of a unit.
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

/// A thirst thistle drains water from the creature.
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

/// A watery pseudopod forces water into the creature.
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

/// A salty pseudopod takes all of the creature's water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_hit_salty(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::HitSalty;
    apply(creature, rules, command, null_mut(), report)
}

/// The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP.
/// `amount_centi`: The HP lost, up to a million. An amount of 0 does nothing. Pass it in hundredths of
/// an HP.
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

/// The creature gains HP, up to its maximum.
/// `amount_centi`: The HP gained, up to a million. An amount of 0 does nothing. Pass it in hundredths
/// of an HP.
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

/// The creature loses a part and everything that hangs from that part.
/// `part`: The part to sever, which must be attached.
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

/// Regrows the part that is next in line. That is the oldest loss whose parent is not missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_restore_part(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::RestorePart;
    apply(creature, rules, command, null_mut(), report)
}

/// Regrows the part that is next in line, and everything that hangs from that part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_restore_limb(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    let command = Command::RestoreLimb;
    apply(creature, rules, command, null_mut(), report)
}

/// Regrows one part of your choice, without the parts that hang from it.
/// `part`: The part to regrow. It must be missing, and its parent must be attached.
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

/// Plays one action, for a game that has its own scheduler. The creature loses water, autodrinks, and
/// makes a saving throw if it has no water left.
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

/// Ends one turn, for a game that has its own scheduler. The creature heals and regenerates.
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

/// The creature drinks one of its carried drams now, without waiting for autodrink.
/// `force`: Whether to drink anyway, and vomit, if the dram would overfill the creature.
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

/// Brings the creature into line with a game that keeps HP and water itself, as whole numbers. The
/// creature keeps its own fractions, so slow healing still adds up. This command is never refused. If
/// your game's HP has fractions, pass its changes on as damage and healing instead.
/// `hp_whole`: Your game's HP. A value of 0 or less kills the creature, and a higher one revives it if
/// it is dead.
/// `max_hp_whole`: Your game's maximum HP.
/// `water_whole`: Your game's water.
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

/// Brings a dead creature back to life. If all its vital parts are missing, one of them regrows. If it
/// has no water, it gets as much as a new creature has.
/// `hp_centi`: The HP that the creature comes back with, from 1 HP to its maximum. Pass it in
/// hundredths of an HP.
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

/// Removes a part for good, with everything that hangs from it. This never kills the creature.
/// `part`: The part to remove, which may be attached or missing.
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
