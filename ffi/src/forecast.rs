//! Forecasts. Nothing else in the library uses floating point.

use crate::{
    call::{Call, call},
    constants::QV_NEVER,
    creature::{numbered, part_of},
    status::*,
};
use qud_vitals_core::{Creature, Forecast, Level, Outlook, Rules};

/// For `how`: every time, asked or answered, counts actions that each end a turn, as
/// qv_creature_advance takes them.
pub const QV_IN_ACTIONS: u32 = 0;
/// For `how`: every time counts turns, as qv_creature_pass takes them. To ask about more than
/// QV_MAX_TURNS is QV_OUT_OF_RANGE.
pub const QV_IN_TURNS: u32 = 1;
/// Add it to `how` to suppose that the regrowth timer is not known, as a player does not know it.
/// Under chance rules it changes nothing.
pub const QV_AT_ANY_TIME: u32 = 2;

/// The time until a creature is at a QV_LEVEL_ or a drier one, if it drinks nothing: 0 if it is
/// now, or QV_NEVER. Like every forecast, it supposes that the creature is left to itself, does
/// not look at its dice, and checks the creature and the rules in full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_level(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    level: i32,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.until(numbered(&Level::ALL, level)?).ok())))
}

/// The time until an action ends at 0 water, with autodrink and the drams that it carries, or
/// QV_NEVER. It is 0 if the creature has no water now and would not drink on its next action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_dry(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.until_dry().ok())))
}

/// The time until its HP is full, with the drams that it carries: 0 if it is now, or QV_NEVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_healed(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.until_healed().ok())))
}

/// The drams that autodrink would use over some time, given enough of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_drams_drunk(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: u32,
    drams: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, drams, |outlook| Ok(outlook.drams_drunk(time)?.into()))
}

/// The fewest drams to carry so that no action in that time ends at 0 water, or QV_NEVER if no
/// number will do because it does not autodrink. It may be more than a creature can carry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_drams_needed(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: u32,
    drams: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, drams, |outlook| Ok(outlook.drams_needed(time)?.map_or(QV_NEVER, i64::from)))
}

/// The chance, from 0 to 1 and within 1e-9, that it is alive after some time with the drams that
/// it carries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_survival(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: u32,
    chance: *mut f64,
) -> QvStatus {
    answer(creature, rules, how, chance, |outlook| Ok(outlook.survival(time)?.value()))
}

/// The longest time after which it is alive with at least this chance, which must be above 0 and
/// at most 1. It is 0 for the dead, and QV_NEVER if every time that can be asked about would do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_lifetime(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    chance: f64,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.lifetime(chance)?.ok())))
}

/// The time until a part is back, supposing that the creature lives: all 0 if it is attached.
/// `latest` is QV_NEVER where luck sets no bound. If the part never regrows, so is `earliest`,
/// and `mean` is infinite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_regrowth(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    part: i32,
    earliest: *mut i64,
    mean: *mut f64,
    latest: *mut i64,
) -> QvStatus {
    call(|call| {
        let forecast = look_ahead(call, creature, rules)?;
        let (earliest, mean, latest) = (call.output(earliest)?, call.output(mean)?, call.output(latest)?);
        let wait = outlook(forecast, how)?.regrowth(part_of(part))?.ok();
        earliest.write(or_never(wait.map(|wait| wait.earliest)));
        mean.write(wait.map_or(f64::INFINITY, |wait| wait.mean));
        latest.write(or_never(wait.and_then(|wait| wait.latest)));
        Ok(())
    })
}

/// The chance, from 0 to 1 and within 1e-9, that a part is attached after some time, supposing
/// that the creature lives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_back_by(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    part: i32,
    time: u32,
    chance: *mut f64,
) -> QvStatus {
    answer(creature, rules, how, chance, |outlook| Ok(outlook.back_by(part_of(part), time)?.value()))
}

/// The least time by which a part is back with at least this chance, which must be above 0 and at
/// most 1; or QV_NEVER. The time may be longer than any that can be asked about.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_back_at(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    part: i32,
    chance: f64,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.back_at(part_of(part), chance)?.ok())))
}

/// What qv_creature_rest would come to with no limit: its turns, the water lost (counting that of
/// the drams drunk), and 1 if it ends at full HP or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_rest(
    creature: *const Creature,
    rules: *const Rules,
    turns: *mut i64,
    water_milli: *mut i64,
    healed: *mut i32,
) -> QvStatus {
    call(|call| {
        let rest = look_ahead(call, creature, rules)?.rest();
        let (turns, water_milli, healed) = (call.output(turns)?, call.output(water_milli)?, call.output(healed)?);
        turns.write(or_never(Some(rest.turns)));
        water_milli.write(or_never(Some(rest.water_milli)));
        healed.write(rest.healed.is_ok().into());
        Ok(())
    })
}

/// qv_outlook_level with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_level(
    creature: *const Creature,
    rules: *const Rules,
    level: i32,
    actions: *mut i64,
) -> QvStatus {
    qv_outlook_level(creature, rules, QV_IN_ACTIONS, level, actions)
}

/// qv_outlook_healed with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_healed(
    creature: *const Creature,
    rules: *const Rules,
    actions: *mut i64,
) -> QvStatus {
    qv_outlook_healed(creature, rules, QV_IN_ACTIONS, actions)
}

/// qv_outlook_drams_drunk with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_drams_drunk(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    drams: *mut i64,
) -> QvStatus {
    qv_outlook_drams_drunk(creature, rules, QV_IN_ACTIONS, actions, drams)
}

/// qv_outlook_drams_needed with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_drams_needed(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    drams: *mut i64,
) -> QvStatus {
    qv_outlook_drams_needed(creature, rules, QV_IN_ACTIONS, actions, drams)
}

/// qv_outlook_survival with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_survival(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    chance: *mut f64,
) -> QvStatus {
    qv_outlook_survival(creature, rules, QV_IN_ACTIONS, actions, chance)
}

/// qv_outlook_regrowth with QV_IN_ACTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_regrowth(
    creature: *const Creature,
    rules: *const Rules,
    part: i32,
    earliest: *mut i64,
    mean: *mut f64,
    latest: *mut i64,
) -> QvStatus {
    qv_outlook_regrowth(creature, rules, QV_IN_ACTIONS, part, earliest, mean, latest)
}

unsafe fn answer<T>(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    output: *mut T,
    ask: impl FnOnce(Outlook<'_>) -> Result<T, Failure>,
) -> QvStatus {
    call(|call| {
        let forecast = look_ahead(call, creature, rules)?;
        call.output(output)?.write(ask(outlook(forecast, how)?)?);
        Ok(())
    })
}

unsafe fn look_ahead<'a>(
    call: &mut Call,
    creature: *const Creature,
    rules: *const Rules,
) -> Result<Forecast<'a>, Failure> {
    Ok(call.valid_creature(creature)?.forecast(call.rules_to_check(rules)?)?)
}

fn outlook(forecast: Forecast<'_>, how: u32) -> Result<Outlook<'_>, Failure> {
    require(how & !(QV_IN_TURNS | QV_AT_ANY_TIME) == 0, QV_OUT_OF_RANGE)?;
    let outlook = if how & QV_IN_TURNS == 0 { forecast.in_actions() } else { forecast.in_turns() };
    Ok(if how & QV_AT_ANY_TIME == 0 { outlook } else { outlook.at_any_time() })
}

/// No count comes near 2^63.
fn or_never(count: Option<u64>) -> i64 {
    count.and_then(|count| count.try_into().ok()).unwrap_or(QV_NEVER)
}
