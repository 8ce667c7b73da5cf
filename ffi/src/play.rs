//! What every call that plays shares: the report, and the host's dice.

use crate::{
    call::{Call, call},
    constants::QV_MAX_ROLLS,
    creature::{death_number, words_of},
    status::*,
};
use core::mem::MaybeUninit;
use qud_vitals_core::{Command, Creature, Report, Rules, vocabulary::Order};

/// All that one action, turn or command did, or the sum of many. Pass null if you do not need it.
#[repr(C)]
pub struct QvReport {
    /// The actions spent.
    pub actions: u32,
    /// QV_EVENT_ bits. They happen in the order in which this header lists them.
    pub events: u32,
    /// The parts that were severed or regrew: part n is bit n % 32 of word n / 32.
    pub parts: [u32; 2],
    /// The carried drams that were used.
    pub drams_drunk: u32,
    /// The dehydration saves that failed.
    pub saves_failed: u32,
    /// A QV_DEATH_ constant: QV_DEATH_NONE unless it died in this call.
    pub death: i32,
    /// A QV_LEVEL_ constant: the thirst level afterwards, changed or not.
    pub level: i32,
    /// The turns that passed. An action of qv_creature_act or qv_creature_advance is one.
    pub turns: u32,
    /// Written as 0.
    pub reserved: [u32; 3],
}

/// Your own dice for one action or command. Pass null to use the creature's.
/// A roll that is not on its die, a count above QV_MAX_ROLLS or a reserved word in use gives QV_BAD_ROLL.
///
///     QvDice dice = {0};
///     while ((status = qv_creature_act(&creature, rules, &dice, &report)) == QV_NEED_ROLL)
///         dice.rolls[dice.count++] = my_roll(dice.sides);
#[repr(C)]
pub struct QvDice {
    /// The rolls supplied so far. Start each command at 0; only a call that succeeds resets it.
    pub count: u32,
    /// On QV_NEED_ROLL, the sides of the die to roll next: 2 or more.
    pub sides: u32,
    /// The results in order, each from 1 to its die's sides.
    pub rolls: [u32; QV_MAX_ROLLS],
    /// Must be 0.
    pub reserved: [u32; 2],
}

/// Runs a function that gives one command.
#[inline(always)]
pub(crate) unsafe fn apply(
    creature: *mut Creature,
    rules: *const Rules,
    command: Command,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    carry_out(creature, rules, dice, report, &command.order())
}

#[inline(never)]
unsafe fn carry_out(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
    order: &Order,
) -> QvStatus {
    play(creature, rules, report, |call, creature, rules| {
        if dice.is_null() {
            Ok(order.carry_out(creature, rules)?)
        } else {
            replay(creature, rules, order, call.in_out(dice)?)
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

/// Plays a command with the rolls so far. If they run out, a 0 makes `core` take it all back.
fn replay(creature: &mut Creature, rules: &Rules, order: &Order, dice: &mut QvDice) -> Result<Report, Failure> {
    require(matches!(dice.reserved, [0, 0]), QV_BAD_ROLL)?;
    let mut rolls = dice.rolls.get(..dice.count as usize).ok_or(failure(QV_BAD_ROLL))?.iter();
    let mut wanted = None;
    let mut roll = |sides| {
        rolls.next().copied().unwrap_or_else(|| {
            wanted = Some(sides);
            0
        })
    };
    let outcome = order.carry_out_with(creature, rules, &mut roll);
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
