//! Passing time, in actions or in turns.

use crate::{
    call::{call, status_of},
    play::{QvDice, QvReport, apply, deliver, play},
    status::*,
};
use core::mem::MaybeUninit;
use qud_vitals_core::{Command, Creature, Events, MAX_TURNS, Rules};

/// Takes one action as a whole turn: loses water, autodrinks, saves against dehydration, heals
/// and regenerates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_act(
    creature: *mut Creature,
    rules: *const Rules,
    dice: *mut QvDice,
    report: *mut QvReport,
) -> QvStatus {
    if !dice.is_null() {
        return apply(creature, rules, Command::Act, dice, report);
    }
    play(creature, rules, report, |_, creature, rules| Ok(creature.act(rules)?))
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
    play(creature, rules, report, |_, creature, rules| Ok(creature.advance(rules, actions, events(stop))))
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
    each(creatures, count, rules, reports, statuses, |creature, rules, output| {
        deliver(&creature.advance(rules, actions, events(stop)), output);
        Ok(())
    })
}

/// Takes one turn: spends as many actions as its Quickness and energy pay for, which may be none,
/// and then heals and regenerates once. It takes no dice of yours, since it can roll hundreds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_turn(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    play(creature, rules, report, |_, creature, rules| Ok(creature.turn(rules)?))
}

/// Is to a turn what qv_creature_advance is to an action, for up to QV_MAX_TURNS of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_pass(
    creature: *mut Creature,
    rules: *const Rules,
    turns: u32,
    stop: u32,
    report: *mut QvReport,
) -> QvStatus {
    play(creature, rules, report, |_, creature, rules| Ok(creature.pass(rules, turns, events(stop))?))
}

/// Is to turns what qv_creature_advance_many is to actions. More than QV_MAX_TURNS fail the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_pass_many(
    creatures: *mut Creature,
    count: usize,
    rules: *const Rules,
    turns: u32,
    stop: u32,
    reports: *mut QvReport,
    statuses: *mut QvStatus,
) -> QvStatus {
    if turns > MAX_TURNS {
        return QV_OUT_OF_RANGE;
    }
    each(creatures, count, rules, reports, statuses, |creature, rules, output| {
        deliver(&creature.pass(rules, turns, events(stop))?, output);
        Ok(())
    })
}

/// Passes turns to heal, as qv_creature_pass does. It takes none if its HP is full, if it cannot
/// heal, or if the turn would leave it with no water; so resting never kills.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_rest(
    creature: *mut Creature,
    rules: *const Rules,
    turns: u32,
    stop: u32,
    report: *mut QvReport,
) -> QvStatus {
    play(creature, rules, report, |_, creature, rules| Ok(creature.rest(rules, turns, events(stop))?))
}

/// Runs the body of a function that changes an array of creatures.
unsafe fn each(
    creatures: *mut Creature,
    count: usize,
    rules: *const Rules,
    reports: *mut QvReport,
    statuses: *mut QvStatus,
    body: impl Fn(&mut Creature, &Rules, Option<&mut MaybeUninit<QvReport>>) -> Result<(), Failure>,
) -> QvStatus {
    call(|call| {
        let (creatures, rules) = (call.in_outs(creatures, count)?, call.rules(rules)?);
        let mut reports = call.outputs(reports, if reports.is_null() { 0 } else { count })?.iter_mut();
        for (creature, status) in creatures.iter_mut().zip(call.outputs(statuses, count)?) {
            let (verdict, output) = (require(creature.is_tagged(), QV_BAD_CREATURE), reports.next());
            status.write(status_of(verdict.and_then(|()| body(creature, rules, output))));
        }
        Ok(())
    })
}

/// Bits that name no event yet are kept, and never met.
fn events(stop: u32) -> Events {
    Events::from_bits_retain(stop)
}
