//! Forecasts. Nothing else in the library uses floating point.

use crate::{
    call::{Call, call},
    constants::QV_NEVER,
    creature::part_of,
    status::*,
};
use qud_vitals_core::{Creature, Forecast, Level, Rules};

/// The actions until a creature is at a QV_LEVEL_ or a drier one, if it drinks nothing: 0 if it
/// is now, or QV_NEVER. Like every forecast, it is exact, supposes that the creature only takes
/// actions, does not look at its dice, and checks the creature and the rules in full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_level(
    creature: *const Creature,
    rules: *const Rules,
    level: i32,
    actions: *mut i64,
) -> QvStatus {
    answer(creature, rules, actions, |forecast| {
        let &level = Level::ALL.get(level as usize).ok_or(Failure(QV_OUT_OF_RANGE))?;
        Ok(or_never(forecast.actions_until(level)))
    })
}

/// The actions until its HP is full, with the drams that it carries: 0 if it is now, or QV_NEVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_healed(
    creature: *const Creature,
    rules: *const Rules,
    actions: *mut i64,
) -> QvStatus {
    answer(creature, rules, actions, |forecast| Ok(or_never(forecast.actions_until_healed())))
}

/// The drams that autodrink would use over some actions, given enough of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_drams_drunk(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    drams: *mut i64,
) -> QvStatus {
    answer(creature, rules, drams, |forecast| Ok(forecast.drams_drunk(actions).into()))
}

/// The fewest drams to carry so that none of these actions ends at 0 water, or QV_NEVER if no
/// number will do because it does not autodrink. It may be more than a creature can carry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_drams_needed(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    drams: *mut i64,
) -> QvStatus {
    answer(creature, rules, drams, |forecast| Ok(forecast.drams_needed(actions).map_or(QV_NEVER, i64::from)))
}

/// The chance, from 0 to 1 and within 1e-9, that it is alive after some actions with the drams
/// that it carries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_survival(
    creature: *const Creature,
    rules: *const Rules,
    actions: u32,
    chance: *mut f64,
) -> QvStatus {
    answer(creature, rules, chance, |forecast| Ok(forecast.survival(actions)))
}

/// The actions until a part is back, supposing that the creature lives: all 0 if it is attached.
/// `latest` is QV_NEVER where luck sets no bound. If the part never regrows, so is `earliest`,
/// and `mean` is infinite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_forecast_regrowth(
    creature: *const Creature,
    rules: *const Rules,
    part: i32,
    earliest: *mut i64,
    mean: *mut f64,
    latest: *mut i64,
) -> QvStatus {
    call(|call| {
        let (creature, forecast) = look_ahead(call, creature, rules)?;
        let (earliest, mean, latest) = (call.output(earliest)?, call.output(mean)?, call.output(latest)?);
        require(creature.body().has(part_of(part)), QV_NO_SUCH_PART)?;
        let wait = forecast.regrowth(part_of(part));
        earliest.write(or_never(wait.map(|wait| wait.earliest)));
        mean.write(wait.map_or(f64::INFINITY, |wait| wait.mean));
        latest.write(or_never(wait.and_then(|wait| wait.latest)));
        Ok(())
    })
}

unsafe fn answer<T>(
    creature: *const Creature,
    rules: *const Rules,
    output: *mut T,
    ask: impl FnOnce(Forecast<'_>) -> Result<T, Failure>,
) -> QvStatus {
    call(|call| {
        let (_, forecast) = look_ahead(call, creature, rules)?;
        call.output(output)?.write(ask(forecast)?);
        Ok(())
    })
}

unsafe fn look_ahead<'a>(
    call: &mut Call,
    creature: *const Creature,
    rules: *const Rules,
) -> Result<(&'a Creature, Forecast<'a>), Failure> {
    let (creature, rules) = (call.valid_creature(creature)?, call.rules(rules)?);
    // `forecast` checks the values, and only C can spoil the reserved words.
    require(rules.reserved_is_clear(), QV_BAD_RULES)?;
    Ok((creature, creature.forecast(rules)?))
}

fn or_never(actions: Option<u64>) -> i64 {
    actions.map_or(QV_NEVER, u64::cast_signed)
}
