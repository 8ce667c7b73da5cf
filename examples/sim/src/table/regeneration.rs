//! What each level of Regeneration gives.

use super::Sheet;
use crate::{
    grid::Grid,
    number::{grouped, tenths},
    plan::{back_at, sure},
    rules::RuleSet,
};
use qud_vitals_core::{Anatomy, Command, Creature, Field, Hp, Part, RuleError};
use serde::Serialize;
use std::ops::RangeInclusive;

pub fn sheet(rule_set: &RuleSet, levels: RangeInclusive<i32>) -> Result<Sheet<Advancement>, RuleError> {
    let rows = levels.map(|level| Advancement::new(rule_set, level)).collect::<Result<Vec<_>, _>>()?;
    let mut means = rows.iter().flat_map(|row| [row.mean, row.any_time_mean]).flatten();
    let rounded = means.any(|mean| (10.0 * mean - (10.0 * mean).round()).abs() > 1e-6);
    Ok(Sheet {
        title: "Regeneration by level: the turns from one regrowth to the next, and from a loss at any time.".into(),
        grid: |rows, _| Advancement::grid(rows),
        notes: Vec::from_iter(rounded.then(|| "Means are rounded to a tenth.".into())),
        rows,
    })
}

/// One level of Regeneration. `min`, `mean` and `max` are the turns between regrowths.
#[derive(Serialize)]
pub struct Advancement {
    level: i32,
    bonus_centi: i32,
    min: Option<u64>,
    mean: Option<f64>,
    max: Option<u64>,
    bonus_percent: i32,
    regrow_percent: i32,
    cure_percent: i32,
    cures_major: bool,
    rules: String,
    any_time_mean: Option<f64>,
    any_time_p50: Option<u64>,
    any_time_p90: Option<u64>,
}

impl Advancement {
    fn new(rule_set: &RuleSet, level: i32) -> Result<Self, RuleError> {
        let rules = rule_set.rules();
        let (mutation, interval) = (rules.mutation(level), rules.regrowth_interval(level));
        let mut creature = Creature::new(rules, 0, Anatomy::Humanoid);
        sure(
            creature
                .set(rules, Field::Regeneration, level)
                .and_then(|()| creature.apply(rules, Command::Sever(Part::FEET))),
        );
        let any_time = creature.forecast(rules)?.in_turns().at_any_time();
        let [any_time_p50, any_time_p90] = back_at(any_time, Part::FEET).map(Result::ok);
        Ok(Self {
            level,
            bonus_centi: mutation.heal_bonus.centi(),
            min: interval.map(|wait| wait.earliest),
            mean: interval.map(|wait| wait.mean),
            max: interval.and_then(|wait| wait.latest),
            bonus_percent: mutation.heal_bonus_percent,
            regrow_percent: mutation.regrow_percent,
            cure_percent: mutation.cure_percent,
            cures_major: mutation.cures_major,
            rules: rule_set.to_string(),
            any_time_mean: sure(any_time.regrowth(Part::FEET)).ok().map(|wait| wait.mean),
            any_time_p50,
            any_time_p90,
        })
    }

    /// Builds a table with only the columns that these rules use.
    fn grid(rows: &[Self]) -> Grid<'_, Self> {
        let uses = |value: fn(&Self) -> i32| rows.iter().any(|row| value(row) != 0);
        let mut grid = Grid::new(rows);
        grid.figures("Level", |row| row.level.to_string());
        if uses(|row| row.bonus_centi) {
            grid.figures("HP a turn", |row| format!("+{:.2}", Hp::from_centi(row.bonus_centi)));
        }
        if uses(|row| row.bonus_percent) {
            grid.figures("Healing rate", |row| format!("+{}%", grouped(row.bonus_percent)));
        }
        if uses(|row| row.regrow_percent) {
            grid.figures("Regrowth chance", |row| format!("{}%", row.regrow_percent));
        }
        grid.figures("Mean turns a part", |row| row.mean.map_or("never".into(), tenths));
        if rows.iter().all(|row| row.max.is_some()) {
            grid.figures("Fewest", |row| row.min.map(grouped).unwrap_or_default());
            grid.figures("Most", |row| row.max.map(grouped).unwrap_or_default());
        }
        if uses(|row| row.cure_percent) {
            grid.figures("Cure chance", |row| format!("{}%", row.cure_percent));
            grid.words("Cures", |row| if row.cures_major { "minor and major" } else { "minor" }.into());
        }
        if rows.iter().any(|row| row.mean.is_some()) {
            grid.figures("Any time: mean", |row| row.any_time_mean.map(tenths).unwrap_or_default());
            grid.figures("1 in 2", |row| row.any_time_p50.map(grouped).unwrap_or_default());
            grid.figures("9 in 10", |row| row.any_time_p90.map(grouped).unwrap_or_default());
        }
        grid
    }
}
