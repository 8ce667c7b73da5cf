//! What the calls that play turns or commands have in common: the report, and the caller's dice.

use crate::{
    call::{Call, call},
    constants::QV_MAX_ROLLS,
    creature::{death_number, words_of},
    status::*,
};
use core::mem::MaybeUninit;
use qud_vitals_core::{Command, Creature, Report, Rules};

/// What happened during one call. If the call played many turns, the report covers all of them. You may
/// pass null for a report that you do not need.
#[repr(C)]
pub struct QvReport {
    /// The number of actions that the creature took.
    pub actions: u32,
    /// The kinds of event that occurred, as QV_EVENT_ bits. Within a turn, events happen in the order
    /// in which this header lists them.
    pub events: u32,
    /// The parts that were severed or that regrew. Part n is bit n % 32 of word n / 32.
    pub parts: [u32; 2],
    /// The number of carried drams that the creature used.
    pub drams_drunk: u32,
    /// The number of saving throws against dehydration that the creature failed.
    pub saves_failed: u32,
    /// What killed the creature, as a QV_DEATH_ constant. It is QV_DEATH_NONE unless the creature died in this call.
    pub death: i32,
    /// The creature's thirst level after the call, as a QV_LEVEL_ constant, whether or not it changed.
    pub level: i32,
    /// The number of turns that passed.
    pub turns: u32,
    /// The library sets these to 0.
    pub reserved: [u32; 3],
}

/// Your own dice for one action or command. Pass null instead to use the creature's dice.
///
/// When the library needs a roll that you have not supplied, it sets `sides`, leaves the creature as it
/// was, and returns QV_NEED_ROLL. Add that roll and make the same call again. The call fails with
/// QV_BAD_ROLL if a roll is not on its die, if `count` is above QV_MAX_ROLLS, or if a reserved word is
/// not 0.
///
///     QvDice dice = {0};
///     while ((status = qv_creature_spend(&creature, rules, &dice, &report)) == QV_NEED_ROLL)
///         dice.rolls[dice.count++] = my_roll(dice.sides);
#[repr(C)]
pub struct QvDice {
    /// The number of rolls that you have supplied. Start each command with 0. Only a call that succeeds resets it.
    pub count: u32,
    /// After QV_NEED_ROLL, this is the number of sides on the die to roll next. It is always 2 or more.
    pub sides: u32,
    /// Your rolls in order, each from 1 to the number of sides on its die.
    pub rolls: [u32; QV_MAX_ROLLS],
    /// These must be 0.
    pub reserved: [u32; 2],
}

/// The body of every exported function that carries out one command.
#[inline(never)]
pub(crate) unsafe fn apply(
    creature: *mut Creature,
    rules: *const Rules,
    command: Command,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    play(creature, rules, report, |call, creature, rules| {
        if dice.is_null() {
            Ok(creature.apply(rules, command)?)
        } else {
            replay(creature, rules, command, call.in_out(dice)?)
        }
    })
}

/// Runs the body of a function that changes one creature and reports.
#[inline(always)]
pub(crate) unsafe fn play(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
    body: impl FnOnce(&mut Call, &mut Creature, &Rules) -> Result<Report, Failure>,
) -> QvStatus {
    call(|call| {
        let (creature, rules, report) =
            (call.creature_mut(creature)?, call.rules(rules)?, call.optional_output(report)?);
        body(call, creature, rules).map(|done| deliver(&done, report))
    })
}

/// Plays a command from the start with the rolls supplied so far. If the rolls run out, the dice give
/// 0. That is a bad roll, so `core` leaves the creature unchanged.
fn replay(creature: &mut Creature, rules: &Rules, command: Command, dice: &mut QvDice) -> Result<Report, Failure> {
    require(matches!(dice.reserved, [0, 0]), QV_BAD_ROLL)?;
    let mut rolls = dice.rolls.get(..dice.count as usize).ok_or(failure(QV_BAD_ROLL))?.iter();
    let mut wanted = None;
    let roll = |sides| {
        rolls.next().copied().unwrap_or_else(|| {
            wanted = Some(sides);
            0
        })
    };
    let outcome = creature.apply_with(rules, command, roll);
    if let Some(sides) = wanted {
        dice.sides = sides;
        return Err(failure(QV_NEED_ROLL));
    }
    let report = outcome?;
    dice.count = 0;
    Ok(report)
}

#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn deliver(report: &Report, output: Option<&mut MaybeUninit<QvReport>>) {
    if let Some(output) = output {
        output.write(QvReport {
            actions: report.actions,
            events: report.events.bits(),
            parts: words_of(report.parts),
            drams_drunk: report.drams_drunk,
            saves_failed: report.saves_failed,
            death: death_number(report.death),
            level: report.level as i32,
            turns: report.turns(),
            reserved: [0; 3],
        });
    }
}
