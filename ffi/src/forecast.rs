//! Forecasts. Nothing else in the library uses floating point.

use crate::{
    call::{Call, call},
    constants::QV_NEVER,
    creature::{numbered, part_of},
    status::*,
};
use qud_vitals_core::{Creature, Forecast, Level, Outlook, Rules};

/// Pass this as `how` in the qv_outlook_ functions. It counts time in turns, as in qv_creature_pass. A
/// `how` without it fails with QV_OUT_OF_RANGE, and so does a question about more than QV_MAX_TURNS turns.
pub const QV_IN_TURNS: u32 = 1;
/// Add this to `how` to ignore the state of the regrowth timer, which a player cannot see. It makes no
/// difference under rules in which parts regrow by chance.
pub const QV_AT_ANY_TIME: u32 = 2;

/// Forecasts the time until a creature is at a thirst level or a drier one, if it drinks nothing.
/// `level` is a QV_LEVEL_ constant. The time is 0 if the creature is that thirsty now, and QV_NEVER if
/// it never will be.
///
/// In every qv_outlook_ function, `how` is QV_IN_TURNS, to which you may add QV_AT_ANY_TIME. A
/// forecast assumes that your game does nothing more to the creature, and never looks at its dice. It
/// checks every byte of the creature and the rules.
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

/// Forecasts the time until an action leaves the creature with no water, counting autodrink and the
/// drams that it carries. The time is QV_NEVER if that never happens. It is 0 if the creature has no
/// water now and would not drink on its next action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_dry(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.until_dry().ok())))
}

/// Forecasts the time until the creature's HP is full, counting the drams that it carries. The time is
/// 0 if HP is full now, and QV_NEVER if it never will be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_outlook_healed(
    creature: *const Creature,
    rules: *const Rules,
    how: u32,
    time: *mut i64,
) -> QvStatus {
    answer(creature, rules, how, time, |outlook| Ok(or_never(outlook.until_healed().ok())))
}

/// Forecasts the drams that autodrink would use over some time, if the creature never ran out of them.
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

/// Forecasts the fewest drams that the creature must carry so that no action in this time leaves it
/// with no water. The answer may be more than a creature can carry. It is QV_NEVER if no number is
/// enough, because the creature does not autodrink.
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

/// Forecasts the chance that the creature is still alive after some time, counting the drams that it
/// carries. The chance is from 0 to 1, and is accurate to 1e-9.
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

/// Forecasts the longest time that the creature survives with at least this chance. The chance must be
/// above 0 and at most 1. The time is 0 for a dead creature. It is QV_NEVER if the creature has that
/// chance of outliving QV_MAX_TURNS turns.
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

/// Forecasts the time until a part grows back, assuming that the creature stays alive. All three
/// answers are 0 if the part is attached. `latest` is QV_NEVER if bad luck can last for ever. If the
/// part never regrows, `earliest` is QV_NEVER too, and `mean` is infinite.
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

/// Forecasts the chance that a part is attached after some time, assuming that the creature stays
/// alive. The chance is from 0 to 1, and is accurate to 1e-9.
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

/// Forecasts the shortest time by which a part has grown back with at least this chance. The chance
/// must be above 0 and at most 1. The time is QV_NEVER if that chance is never reached. The time may be
/// longer than the longest that you can ask about.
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

/// Forecasts what qv_creature_rest would do if it had no limit on its turns. `turns` gets the length of
/// the rest. `water_milli` gets the water lost, including the water of any drams drunk. `healed` gets 1
/// if the rest ends at full HP, and 0 if it does not.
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
    require(how & !QV_AT_ANY_TIME == QV_IN_TURNS, QV_OUT_OF_RANGE)?;
    let outlook = forecast.in_turns();
    Ok(if how & QV_AT_ANY_TIME == 0 { outlook } else { outlook.at_any_time() })
}

/// Turns `None` into QV_NEVER. No real count comes near 2^63, so none is mistaken for it.
fn or_never(count: Option<u64>) -> i64 {
    count.and_then(|count| count.try_into().ok()).unwrap_or(QV_NEVER)
}
