//! What a plan tells people about missing parts.

use super::{CHANCES, Plan, back_at, sure};
use crate::{
    grid::{Captioned, Grid},
    number::{count, grouped, tenths},
    words::list,
};
use qud_vitals_core::{Answer, Part};

/// When the last missing part is back.
pub struct Whole {
    pub last_part: String,
    /// The time by which that happens half the time.
    pub turns: u64,
    /// Whether the creature may die of thirst first, or on its journey.
    pub may_die: bool,
}

/// Returns `None` if no part is missing.
pub fn whole_again(plan: &Plan) -> Option<Answer<Whole>> {
    let last = plan.soonest_first().pop()?;
    let wait = sure(plan.likely_outlook().back_at(last, CHANCES[0]));
    Some(wait.map(|turns| Whole { last_part: plan.stage.short_name(last), turns, may_die: plan.may_die_within(turns) }))
}

pub fn sentences(plan: &Plan) -> Vec<String> {
    match whole_again(plan) {
        None => Vec::new(),
        Some(Ok(Whole { last_part, turns, may_die })) => {
            let (start, time) = (if may_die { "If it lives, it" } else { "It" }, count(turns, "turn"));
            vec![format!(
                "{start} is whole again when it has its {last_part} back. Half the time, that is within {time}."
            )]
        }
        Some(Err(why)) => {
            let names = plan.soonest_first().into_iter().map(|part| plan.stage.short_name(part));
            vec![
                format!("Its {} will not grow back, since {why}.", list(names, "and")),
                "An ubernostrum injector, a regeneration tank or a hyperbiotic bed can restore a part.".into(),
            ]
        }
    }
}

/// When each part is back. Under a timer there are two tables, and the one that fits the user's knowledge is first.
pub fn tables(plan: &Plan) -> Vec<Captioned> {
    if !matches!(whole_again(plan), Some(Ok(_))) {
        return Vec::new();
    }
    if !plan.uses_timer() {
        return vec![table(plan, false)];
    }
    vec![table(plan, !plan.knows_timer), table(plan, plan.knows_timer)]
}

fn table(plan: &Plan, any_time: bool) -> Captioned {
    let outlook = if any_time { plan.outlook().at_any_time() } else { plan.outlook() };
    let row = |part: Part| Some((part, sure(outlook.regrowth(part)).ok()?, back_at(outlook, part)));
    let rows: Vec<_> = plan.soonest_first().into_iter().filter_map(row).collect();
    let mut grid = Grid::new(&rows);
    grid.words("part", |row| plan.stage.short_name(row.0));
    grid.figures("on average", |row| tenths(row.1.mean));
    for (index, heading) in ["half the time", "nine times in ten"].into_iter().enumerate() {
        grid.figures(heading, |row| row.2[index].map_or("never".into(), grouped));
    }
    grid.figures("soonest", |row| grouped(row.1.earliest));
    grid.figures("latest", |row| row.1.latest.map_or("no bound".into(), grouped));
    let how = if plan.uses_timer() { plan.supposition(any_time) } else { "by a chance each turn".into() };
    grid.captioned(format!("The turns until each part is back if it lives, {how}:"))
}
