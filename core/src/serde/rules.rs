//! Rules are written as a map from names to values. A value that the map leaves out comes from a preset.

use super::{
    OneOf,
    amounts::{Typed, ValueOf, kind_of},
};
use crate::{MissedRange, Rule, RuleError, Rules, data::decimal::Decimal};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, MapAccess, Visitor},
    ser,
};

const PRESETS: [(&str, &Rules); 2] = [("classic", &Rules::CLASSIC), ("overhaul", &Rules::OVERHAUL)];

/// Writes every value, so that reading it back does not depend on a preset. As in a save, a rule that a later
/// release added is left out while it is unused.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check().map_err(ser::Error::custom)?;
        serializer.collect_map(self.saved().map(|&rule| (rule, Typed(kind_of(rule.unit()), self.get(rule)))))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Tuning)
    }
}

struct Tuning;

impl<'de> Visitor<'de> for Tuning {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of rules to their values")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Rules, A::Error> {
        // The preset may come last, so we collect the values first and apply them afterwards.
        let (mut preset, mut values) = (0, [None; Rule::ALL.len()]);
        OneOf("rule", Rule::ALL.iter().map(|rule| rule.name()).chain(["preset"])).entries(map, |place, map| {
            let Some(rule) = Rule::ALL.get(place) else {
                preset = map.next_value_seed(OneOf("preset", PRESETS.iter().map(|&(name, _)| name)))?;
                return Ok(());
            };
            let value = map.next_value_seed(ValueOf { key: rule.name(), kind: kind_of(rule.unit()) })?;
            if let Some(missed) = MissedRange::of(rule.name(), rule.unit(), value, rule.range()) {
                return Err(de::Error::custom(missed));
            }
            values[place] = Some(value);
            Ok(())
        })?;

        let mut rules = *PRESETS[preset].1;
        for (&rule, value) in Rule::ALL.iter().zip(values) {
            if let Some(value) = value {
                rules.set(rule, value);
            }
        }
        let shown = |rule: Rule| Decimal(rules.get(rule), rule.unit());
        match rules.check() {
            Ok(()) => Ok(rules),
            Err(error @ RuleError::OutOfOrder(low, high)) => {
                Err(de::Error::custom(format_args!("{error}: they are {} and {}", shown(low), shown(high))))
            }
            Err(error) => Err(de::Error::custom(error)),
        }
    }
}
