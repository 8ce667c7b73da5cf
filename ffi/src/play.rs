//! Passing time, and what every command shares.

use crate::{
    call::{call, status_of},
    constants::QV_MAX_ROLLS,
    creature::death_number,
    status::*,
};
use core::mem::MaybeUninit;
use qud_vitals_core::{Command, Creature, Events, Report, Rules};

/// All that one action or command did, or the sum of an advance. Pass null if you do not need it.
#[repr(C)]
pub struct QvReport {
    /// The actions taken; 0 for a command.
    pub actions: u32,
    /// QV_EVENT_ bits. Up to QV_EVENT_LEVEL, an action or command raises the lower bits first.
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
    /// Written as 0.
    pub reserved: [u32; 4],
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

/// Takes one action: loses water, autodrinks, saves against dehydration, heals and regenerates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_act(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    if cfg!(target_os = "none") || !dice.is_null() {
        return apply(creature, rules, Command::Act, dice, report);
    }
    act_inlined(creature, rules, report)
}

/// What `apply` does for an action, in one piece: hosts make this call most.
#[inline(never)]
unsafe fn act_inlined(creature: *mut Creature, rules: *const Rules, report: *mut QvReport) -> QvStatus {
    call(|call| {
        let (creature, rules, report) =
            (call.creature_mut(creature)?, call.rules(rules)?, call.optional_output(report)?);
        deliver(creature.act(rules)?, report);
        Ok(())
    })
}

/// Takes up to `actions` actions, and stops early after one that kills the creature or raises one
/// of the QV_EVENT_ bits in `stop`. The dead take none, which is not an error.
/// The result is exactly that of single actions, and the cost follows the events and rolls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_advance(
    creature: *mut Creature,
    rules: *const Rules,
    actions: u32,
    stop: u32,
    report: *mut QvReport,
) -> QvStatus {
    call(|call| {
        let (creature, rules, report) =
            (call.creature_mut(creature)?, call.rules(rules)?, call.optional_output(report)?);
        deliver(creature.advance(rules, actions, Events::from_bits_retain(stop)), report);
        Ok(())
    })
}

/// Advances each of `count` creatures as qv_creature_advance does. `statuses` gets one status
/// for each, and `reports`, unless null, one report for each whose status is QV_OK.
/// A bad creature is left as it is, and fails neither the others nor the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_advance_many(
    creatures: *mut Creature,
    count: usize,
    rules: *const Rules,
    actions: u32,
    stop: u32,
    reports: *mut QvReport,
    statuses: *mut QvStatus,
) -> QvStatus {
    call(|call| {
        let (creatures, rules) = (call.in_outs(creatures, count)?, call.rules(rules)?);
        let mut reports = call.outputs(reports, if reports.is_null() { 0 } else { count })?.iter_mut();
        for (creature, status) in creatures.iter_mut().zip(call.outputs(statuses, count)?) {
            let (verdict, report) = (require(creature.is_tagged(), QV_BAD_CREATURE), reports.next());
            if verdict.is_ok() {
                deliver(creature.advance(rules, actions, Events::from_bits_retain(stop)), report);
            }
            status.write(status_of(verdict));
        }
        Ok(())
    })
}

#[inline(never)]
pub(crate) unsafe fn apply(
    creature: *mut Creature,
    rules: *const Rules,
    command: Command,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    call(|call| {
        let (creature, rules, report) =
            (call.creature_mut(creature)?, call.rules(rules)?, call.optional_output(report)?);
        let outcome = if dice.is_null() {
            creature.apply(rules, command)?
        } else {
            replay(creature, rules, command, call.in_out(dice)?)?
        };
        deliver(outcome, report);
        Ok(())
    })
}

/// Plays a command with the rolls so far. If they run out, a 0 makes `core` take it all back.
#[inline(never)]
fn replay(creature: &mut Creature, rules: &Rules, command: Command, dice: &mut QvDice) -> Result<Report, Failure> {
    require(dice.reserved == [0; 2], QV_BAD_ROLL)?;
    let mut rolls = dice.rolls.get(..dice.count as usize).ok_or(Failure(QV_BAD_ROLL))?.iter();
    let mut wanted = None;
    let outcome = creature.apply_with(rules, command, |sides| {
        rolls.next().copied().unwrap_or_else(|| {
            wanted = Some(sides);
            0
        })
    });
    if let Some(sides) = wanted {
        dice.sides = sides;
        return Err(Failure(QV_NEED_ROLL));
    }
    let report = outcome?;
    dice.count = 0;
    Ok(report)
}

#[cfg_attr(not(target_os = "none"), inline)]
#[cfg_attr(target_os = "none", inline(never))]
fn deliver(report: Report, output: Option<&mut MaybeUninit<QvReport>>) {
    if let Some(output) = output {
        output.write(QvReport {
            actions: report.actions,
            events: report.events.bits(),
            parts: [report.parts.bits() as u32, (report.parts.bits() >> 32) as u32],
            drams_drunk: report.drams_drunk,
            saves_failed: report.saves_failed,
            death: death_number(report.death),
            level: report.level as i32,
            reserved: [0; 4],
        });
    }
}
