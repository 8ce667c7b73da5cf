//! Works out the values that the minus and plus buttons give, so that the page never has to read a number.

use super::tuning;
use crate::{number, player::Stage};
use qud_vitals_core::{Field, Rule, Rules, Unit};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Serialize)]
pub struct Steps {
    /// What may be entered, in words.
    range: String,
    /// The entry after a step down, and after a step up. It is `None` if a whole step would leave the range.
    pub down: Option<String>,
    pub up: Option<String>,
}

impl Steps {
    /// All the numbers are raw values in `unit`. The size of a step depends only on `usual`, so a step the other way
    /// always undoes it.
    pub fn new<T: Copy + Into<i128>>(unit: Unit, range: RangeInclusive<T>, value: T, usual: T) -> Self {
        let (value, step) = (value.into(), step_for(unit, usual.into()));
        let allowed = (*range.start()).into()..=(*range.end()).into();
        let entry = |next: i128| allowed.contains(&next).then(|| number::show(unit, next));
        Self { range: number::span(unit, &range), down: entry(value - step), up: entry(value + step) }
    }

    pub fn of_field(field: Field, stage: &Stage) -> Self {
        Self::new(field.unit(), stage.creature.range(stage.rules(), field), stage.get(field), field.initial())
    }

    pub fn of_rule(rule: Rule, rules: &Rules) -> Self {
        let usual = Rules::CLASSIC.get(rule).max(Rules::OVERHAUL.get(rule));
        Self::new(rule.unit(), tuning::range(rule, rules), rules.get(rule), usual)
    }
}

/// Everyday numbers step by 1. Fractions and thousands step in their second digit: 0.2 by 0.01, and 30,000 by 1,000.
fn step_for(unit: Unit, size: i128) -> i128 {
    let one = i128::from(number::scale(unit));
    if size == 0 || (one..1_000 * one).contains(&size) {
        return one;
    }
    10_i128.pow(size.ilog10().saturating_sub(1))
}
