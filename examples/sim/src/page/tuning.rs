//! Decides which of the rule values that were typed are used. One that is refused never costs another its place.

use super::{entries::Entries, form::rule_key};
use crate::number;
use qud_vitals_core::{Rule, RuleError, Rules};
use std::ops::RangeInclusive;

/// Returns valid rules that hold as many of the entries as they can. Of two that conflict, the later gives way.
pub fn fit(preset: &Rules, entries: &Entries) -> Rules {
    let named = |key: &str| Rule::ALL.iter().copied().find(|&rule| rule_key(rule) == key);
    let typed = Vec::from_iter(entries.keys().filter_map(named));
    let value = |rule: Rule, range| read(rule, &entries.get(&rule_key(rule))?, range).ok();
    let mut firm = Vec::from_iter(typed.iter().filter_map(|&rule| Some((rule, value(rule, rule.range())?))));
    loop {
        let mut rules = *preset;
        firm.iter().for_each(|&(rule, value)| rules.set(rule, value));
        // A refused rule takes the preset's value, or the nearest to it that the other entries allow.
        for &rule in typed.iter().filter(|&&rule| firm.iter().all(|entry| entry.0 != rule)) {
            let allowed = range(rule, &rules);
            if !allowed.is_empty() {
                let nearest = preset.get(rule).clamp(*allowed.start(), *allowed.end());
                rules.set(rule, value(rule, allowed).unwrap_or(nearest));
            }
        }
        let Err(RuleError::OutOfOrder(low, high)) = rules.check() else { return rules };
        match firm.iter().rposition(|entry| [low, high].contains(&entry.0)).or(firm.len().checked_sub(1)) {
            Some(latest) => firm.remove(latest),
            None => return *preset,
        };
    }
}

pub fn read(rule: Rule, entry: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    number::read(entry, rule.name(), rule.unit(), range)
}

/// The values that one rule can take while the others stay as they are.
pub fn range(rule: Rule, rules: &Rules) -> RangeInclusive<i32> {
    let out_of_order = |value| {
        let mut tuned = *rules;
        tuned.set(rule, value);
        match tuned.check() {
            Err(RuleError::OutOfOrder(low, high)) => Some((low, high)),
            _ => None,
        }
    };
    let is_too_low = |value| out_of_order(value).is_some_and(|(_, high)| high == rule);
    let is_too_high = |value| out_of_order(value).is_some_and(|(low, _)| low == rule);
    let least = first_where(rule.range(), |value| !is_too_low(value));
    least..=first_where(least..=*rule.range().end(), is_too_high) - 1
}

/// The first value that passes a test which every greater one passes too. It is past the range's end if none does.
pub fn first_where(range: RangeInclusive<i32>, passes: impl Fn(i32) -> bool) -> i32 {
    let (mut least, mut most) = (*range.start(), range.end() + 1);
    while least < most {
        let middle = least + (most - least) / 2;
        if passes(middle) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    least
}
