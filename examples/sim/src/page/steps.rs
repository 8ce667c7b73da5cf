//! Works out the values that the minus and plus buttons give, so that the page never has to read a number.

use crate::{number, player::Stage, rules::RuleSet};
use qud_vitals_core::{Field, Rule, Rules, Unit};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Serialize)]
pub struct Steps {
    /// What may be entered, in words.
    range: String,
    /// The entry after a step down, and after a step up. It is `None` at the end of the range.
    down: Option<String>,
    up: Option<String>,
}

impl Steps {
    /// All the numbers are raw values in `unit`. The size of the step also depends on `usual`, so that it does not
    /// change while the value is near that one.
    pub fn new<T: Copy + Into<i128>>(unit: Unit, range: RangeInclusive<T>, value: T, usual: T) -> Self {
        let (value, usual): (i128, i128) = (value.into(), usual.into());
        let step = step_for(unit, value.max(usual));
        let entry = |next: i128| {
            let next = next.clamp((*range.start()).into(), (*range.end()).into());
            (next != value).then(|| number::show(unit, next))
        };
        Self { range: number::span(unit, &range), down: entry(value - step), up: entry(value + step) }
    }

    pub fn of_field(field: Field, stage: &Stage) -> Self {
        let range = stage.creature.range(stage.rules(), field);
        let usual = field.initial().min(*range.end());
        Self::new(field.unit(), range, stage.get(field), usual)
    }

    pub fn of_rule(rule: Rule, set: &RuleSet) -> Self {
        let (value, range) = (set.rules().get(rule), rule_range(rule, set.rules()));
        let usual = Rules::CLASSIC.get(rule).max(Rules::OVERHAUL.get(rule));
        // A value that is tuned to another scale altogether needs steps of that scale.
        let is_rescaled = value > 0 && value < usual / 10;
        let usual = if is_rescaled { value } else { usual };
        Self::new(rule.unit(), range, value, usual)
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

/// The values that one rule can take while the others stay as they are.
pub fn rule_range(rule: Rule, rules: &Rules) -> RangeInclusive<i32> {
    let is_allowed = |value| {
        let mut tuned = *rules;
        tuned.set(rule, value);
        tuned.check().is_ok()
    };
    let last_allowed = |mut refused: i32| {
        let mut allowed = rules.get(rule);
        while allowed.abs_diff(refused) > 1 {
            let middle = allowed.midpoint(refused);
            if is_allowed(middle) {
                allowed = middle;
            } else {
                refused = middle;
            }
        }
        allowed
    };
    last_allowed(rule.range().start() - 1)..=last_allowed(rule.range().end() + 1)
}
