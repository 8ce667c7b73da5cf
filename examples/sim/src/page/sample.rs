//! Writes the journey as a scenario, and plays it once to show how it might go.

use super::{form::rule_key, line::Line, wording};
use crate::{
    Scenario,
    failure::Failure,
    number::{count, grouped},
    plan::{CHANCES, Plan, sure},
    plot::{self, Layout},
    scenario::setting::Setting,
};
use qud_vitals_core::{Field, Rule};
use serde::Serialize;

/// A journey with more actions than this is not played automatically.
const LONGEST: u32 = 200_000;

#[derive(Serialize)]
pub struct Sample {
    plot: Option<String>,
    /// What the plot supposes, or why there is none.
    note: String,
}

pub fn play(plan: &Plan, line: &Line, layout: Layout) -> Result<Sample, Failure> {
    let left_out = |note: &str| Ok(Sample { plot: None, note: note.into() });
    if plan.stage.creature.death().is_some() {
        return left_out("There is nothing to play, because the character is dead.");
    }
    if plan.horizon == Some(0) {
        return left_out("There is nothing to play, because the journey has no length.");
    }
    let Ok(scenario) = Scenario::read(scenario(plan, line)) else {
        return left_out("This journey is too long to play. The answers above still hold.");
    };
    if scenario.actions() > LONGEST {
        let longest = grouped(LONGEST);
        return left_out(&format!(
            "This journey may take over {longest} actions, which is too slow to play after every change. \
             “Edit as a scenario” plays it."
        ));
    }
    let note = median_timer(plan).map(|turns| {
        let turns = count(turns, "turn");
        format!("The regrowth timer is unknown, so here it first fires after {turns}, the median of the odds above.")
    });
    let plot = wording::answer(&plot::run(&scenario, layout, &mut ())?, &scenario.outline.rule_set);
    Ok(Sample { plot: Some(plot), note: note.unwrap_or_default() })
}

/// The median wait for a regrowth timer that the user does not know, if a part is waiting for it.
fn median_timer(plan: &Plan) -> Option<u64> {
    if plan.knows_timer || !plan.uses_timer() {
        return None;
    }
    let first = *plan.soonest_first().first()?;
    sure(plan.likely_outlook().back_at(first, CHANCES[0])).ok()
}

/// The journey as a scenario file. Every word in it has been accepted as a flag's value.
pub fn scenario(plan: &Plan, line: &Line) -> String {
    let stage = &plan.stage;
    let mut lines = vec![format!("rules {}", stage.outline.rule_set.preset.name())];
    for &rule in Rule::ALL {
        lines.extend(line.accepted(&rule_key(rule)).iter().map(|value| format!("rule {} {value}", rule.name())));
    }
    lines.push("seed 0".into());
    // A scenario takes water only as a number, and the entry may be the name of a level.
    let water = grouped(stage.creature.water(stage.rules()));
    for setting in Setting::all() {
        for value in line.accepted(&setting.key()) {
            let value = if setting == Setting::Field(Field::WaterMilli) { &water } else { value };
            lines.push(format!("set {} {value}", setting.name()));
        }
    }
    if let Some(turns) = median_timer(plan) {
        lines.push(format!("set timer_target {}  # the median wait for an unknown regrowth timer", grouped(turns)));
    }
    lines.extend(line.accepted("sever").iter().map(|part| format!("sever {part}")));
    let turns = plan.horizon.unwrap_or(0);
    let unit = if turns.is_multiple_of(plan.unit.ticks()) { plan.unit } else { plan.unit.tick() };
    lines.push(format!("wait {}\n", count(turns / unit.ticks(), unit.name())));
    lines.join("\n")
}
