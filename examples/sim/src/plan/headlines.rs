//! A plan at a glance.

use super::{CHANCES, Plan, prose, sure};
use crate::number::{count, grouped, show};
use qud_vitals_core::{Answer, Field, Level, MAX_TURNS, Outlook, Unit};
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
    let carried_drams = plan.stage.get(Field::Drams).unsigned_abs();
    let carried = count(carried_drams, "dram");
    let chance = prose::percent(sure(outlook.survival(ticks)), ["<", "≥"]);
    let survival = (chance, format!("carrying {carried}"));
    let dry = outlook.until(Level::Dehydrated).map(|ticks| {
        let later = first_dry(outlook, carried_drams).filter(|&later| u64::from(later) > ticks);
        let or = later.map(|later| format!(", or {} on {carried}", grouped(later))).unwrap_or_default();
        (time(ticks), format!("drinking nothing{or}"))
    });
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

/// The shortest journey for which so many drams are too few, if a forecast reaches that far.
fn first_dry(outlook: Outlook, drams: u32) -> Option<u32> {
    let suffice = |ticks| sure(outlook.drams_needed(ticks)).is_ok_and(|needed| needed <= drams);
    let (mut wet, mut dry) = (0, MAX_TURNS);
    while dry - wet > 1 {
        let middle = wet.midpoint(dry);
        if suffice(middle) { wet = middle } else { dry = middle }
    }
    (!suffice(dry)).then_some(dry)
}
