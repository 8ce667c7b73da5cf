//! The library's replies to the requests for forecasts.

use super::wire::{Malformed, Reply, Words, ok, refused};
use qud_vitals_core::{Answer, Creature, Level, Outlook, Refusal, Rules, Wait};

/// Answers a request for a forecast. It gives `None` if the operation is not a forecast.
pub fn answer(
    operation: &str,
    words: &mut Words<'_>,
    held: Result<(&Creature, &Rules), Malformed>,
) -> Result<Option<Reply>, Malformed> {
    let forecast = || held.and_then(|(creature, rules)| creature.forecast(rules).or(Err("the rules fail their check")));
    let outlook = || forecast().map(|forecast| forecast.in_turns());
    let by_timer =
        |words: &mut Words<'_>| words.one_of([("known", outlook()?), ("any_time", outlook()?.at_any_time())]);
    let reply = match operation {
        "forecast" => horizon(&outlook()?, words.number()?),
        "forecast_regrowth" => by_timer(words)?.regrowth(words.part()?).map(wait),
        "forecast_rest" => {
            let rest = forecast()?.rest();
            let cost = ok().wide("rest_turns", Some(rest.turns)).wide("rest_water", Some(rest.water_milli));
            Ok(cost.key("rest_heals", u8::from(rest.healed.is_ok())))
        }
        "lifetime" => outlook()?.lifetime(words.double()?).map(|time| ok().wide("time", time.ok())),
        "back_by" => {
            let chance = by_timer(words)?.back_by(words.part()?, words.number()?);
            chance.map(|chance| ok().wide("chance", Some(chance.value().to_bits())))
        }
        "back_at" => by_timer(words)?.back_at(words.part()?, words.double()?).map(|time| ok().wide("time", time.ok())),
        _ => return Ok(None),
    };
    Ok(Some(reply.unwrap_or_else(refused)))
}

fn horizon(outlook: &Outlook<'_>, time: u32) -> Result<Reply, Refusal> {
    let until = |reply: Reply, level| reply.wide(&format!("until_{}", level as u8), outlook.until(level).ok());
    Ok((Level::ALL.into_iter().fold(ok(), until))
        .wide("dry", outlook.until_dry().ok())
        .wide("healed", outlook.until_healed().ok())
        .wide("drams_drunk", Some(outlook.drams_drunk(time)?.into()))
        .wide("drams_needed", outlook.drams_needed(time)?.ok().map(u64::from))
        .wide("survival", Some(outlook.survival(time)?.value().to_bits())))
}

fn wait(wait: Answer<Wait>) -> Reply {
    let wait = wait.ok();
    ok().wide("earliest", wait.map(|wait| wait.earliest))
        .wide("mean", wait.map(|wait| wait.mean.to_bits()))
        .wide("latest", wait.and_then(|wait| wait.latest))
}
