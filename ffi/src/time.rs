//! Passing time.

use crate::{
    call::{call, status_of},
    play::{QvReport, deliver, play},
    status::*,
};
use qud_vitals_core::{Creature, Events, MAX_TURNS, Rules};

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
    call(|call| {
        let (creatures, rules) = (call.in_outs(creatures, count)?, call.rules(rules)?);
        let mut reports = call.outputs(reports, if reports.is_null() { 0 } else { count })?.iter_mut();
        for (creature, status) in creatures.iter_mut().zip(call.outputs(statuses, count)?) {
            let output = reports.next();
            let played = require(creature.is_tagged(), QV_BAD_CREATURE).and_then(|()| {
                deliver(&creature.pass(rules, turns, events(stop))?, output);
                Ok(())
            });
            status.write(status_of(played));
        }
        Ok(())
    })
}

/// Plays turns as qv_creature_pass does, until the creature is healed. It plays no further turn if HP
/// is full, if the creature cannot heal, or if that turn would leave it with no water. So resting never
/// kills. An NPC needs no water to rest.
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

/// Bits that name no event in this release are accepted, and never match anything.
fn events(stop: u32) -> Events {
    Events::from_bits_retain(stop)
}
