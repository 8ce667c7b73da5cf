//! The levels of thirst.

use super::Sheet;
use crate::{grid::Grid, number::grouped, rules::RuleSet};
use qud_vitals_core::{Flags, Level, Water};
use serde::Serialize;

/// One level. Its water runs from just above the next drier level's bound up to its own bound.
#[derive(Serialize)]
pub struct Band {
    level: &'static str,
    amphibious_level: &'static str,
    above_milli: Option<i32>,
    up_to_milli: i32,
    rules: String,
}

pub fn sheet(rule_set: &RuleSet) -> Sheet<Band> {
    let rules = rule_set.rules();
    let bounds = Level::ALL.map(|level| rules.upper_bound(level).milli());
    let band = |(index, level): (usize, Level)| Band {
        level: level.name(Flags::empty()),
        amphibious_level: level.name(Flags::AMPHIBIOUS),
        above_milli: index.checked_sub(1).map(|drier| bounds[drier]),
        up_to_milli: bounds[index],
        rules: rule_set.to_string(),
    };
    let rows: Vec<_> = Level::ALL.into_iter().enumerate().rev().map(band).collect();
    let notes = vec![format!("A creature holds at most {}.", grouped(rules.max_water))];
    Sheet { rows, title: "The levels of thirst.".into(), grid: |rows, _| grid(rows), notes }
}

fn grid(rows: &[Band]) -> Grid<'_, Band> {
    let water = |milli| grouped(Water::from_milli(milli));
    let mut grid = Grid::new(rows);
    grid.words("Level", |row| row.level.into());
    grid.words("Amphibious", |row| row.amphibious_level.into());
    grid.figures("Water", |row| match row.above_milli {
        None => water(row.up_to_milli),
        Some(above) if row.level == rows[0].level => format!(">{}", water(above)),
        Some(_) => format!("≤{}", water(row.up_to_milli)),
    });
    grid
}
