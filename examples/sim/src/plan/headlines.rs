//! A plan at a glance.

use super::{CHANCES, Plan, prose, sure};
use crate::number::{count, grouped, show};
use qud_vitals_core::{Answer, Field, Level, Unit};
use serde::Serialize;

/// One figure, and what it answers.
#[derive(Serialize)]
pub struct Headline {
    heading: &'static str,
    figure: String,
    /// What the figure supposes, or why there is none.
    note: String,
}

/// The five things that are most asked about the living, always in the same order.
pub fn of(plan: &Plan) -> [Headline; 5] {
    let (outlook, ticks) = (plan.likely_outlook(), plan.horizon.unwrap_or(0));
    let (time, span) = (|ticks| prose::time(plan, ticks), plan.unit.spell(ticks.into()));
    let headline = |heading, lack: &str, answer: Answer<(String, String)>| {
        let (figure, note) = answer.unwrap_or_else(|why| (lack.into(), why.to_string()));
        Headline { heading, figure, note }
    };

    let drams = sure(outlook.drams_needed(ticks)).map(|drams| (grouped(drams), format!("not to run dry in {span}")));
    let carried = count(plan.stage.get(Field::Drams), "dram");
    let chance = prose::percent(sure(outlook.survival(ticks)), ["<", "≥"]);
    let survival = (chance, format!("carrying {carried}"));
    let dry = outlook.until(Level::Dehydrated).map(|ticks| (time(ticks), "drinking nothing".into()));
    let regrowth = match plan.soonest_first().pop() {
        Some(last) => sure(outlook.back_at(last, CHANCES[0])).map(|ticks| (time(ticks), "half the time".into())),
        None => Ok(("now".into(), "no part is missing".into())),
    };
    let rest = plan.forecast().rest();
    let water = format!("{} water", show(Unit::Water, rest.water_milli));
    [
        headline("Drams to carry", "no number", drams),
        headline("Odds of survival", "", Ok(survival)),
        headline("Runs dry in", "never", dry),
        headline("Whole again in", "never", regrowth),
        headline(
            "A full rest",
            "out of reach",
            rest.healed.map(|()| (water, format!("over {}", count(rest.turns, "turn")))),
        ),
    ]
}
