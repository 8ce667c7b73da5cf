//! Passing time, in actions or in turns.

use crate::{
    call::{call, status_of},
    play::{QvDice, QvReport, apply, deliver, play},
    status::*,
};
use core::mem::MaybeUninit;
use qud_vitals_core::{Command, Creature, Events, MAX_TURNS, Rules};

/// Plays a turn that holds exactly one action, whatever the creature's Quickness is. The creature loses
/// water, autodrinks, makes a saving throw if it has no water left, heals and regenerates. To let
/// Quickness set the pace, use qv_creature_turn instead.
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
    act_with_own_dice(creature, rules, report)
}

// In firmware, inlining this would add its frame to the deepest stack, which is that of the caller's dice.
#[cfg_attr(target_os = "none", inline(never))]
unsafe fn act_with_own_dice(creature: *mut Creature, rules: *const Rules, report: *mut QvReport) -> QvStatus {
    play(creature, rules, report, |_, creature, rules| Ok(creature.act(rules)?))
}

/// Plays up to `actions` actions in one call, with the same result as calling qv_creature_act that many
/// times. It skips and stops as qv_creature_pass does. To let Quickness set the pace, use
/// qv_creature_pass instead.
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

/// Calls qv_creature_advance for each of `count` creatures. The arrays work as in
/// qv_creature_pass_many. To let Quickness set the pace, use that function instead.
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

/// Plays one turn. The creature takes as many actions as its Quickness and energy pay for, which may be
/// none. On each action it loses water, autodrinks, and makes a saving throw if it has no water left.
/// Then it heals and regenerates once.
///
/// A turn can roll hundreds of dice, so it always uses the creature's own. To use your dice, call
/// qv_creature_spend and qv_creature_end_turn instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_turn(
    creature: *mut Creature,
    rules: *const Rules,
    report: *mut QvReport,
) -> QvStatus {
    play(creature, rules, report, |_, creature, rules| Ok(creature.turn(rules)?))
}

/// Plays up to `turns` turns in one call, with the same result as calling qv_creature_turn that many
/// times. It skips over turns in which nothing happens, so a long wait is fast.
///
/// It stops early after a turn that kills the creature or raises one of the QV_EVENT_ bits in `stop`. A
/// dead creature plays no turns, which is not an error. More than QV_MAX_TURNS turns fail with
/// QV_OUT_OF_RANGE.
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

/// Calls qv_creature_pass for each of `count` creatures. `statuses` gets one status for each creature.
/// `reports` may be null. Otherwise it gets a report for each creature whose status is QV_OK.
///
/// A bad creature is left as it is. The others are still played, and the call still returns QV_OK. More
/// than QV_MAX_TURNS turns fail the whole call.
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

/// Plays turns as qv_creature_pass does, until the creature is healed. It plays no further turn if HP
/// is full, if the creature cannot heal, or if that turn would leave it with no water. So resting never
/// kills.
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

/// Bits that name no event in this release are accepted, and never match anything.
fn events(stop: u32) -> Events {
    Events::from_bits_retain(stop)
}
