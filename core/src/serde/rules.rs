//! Rules are a map from their names. What it leaves out comes from a preset.

use super::{
    OneOf,
    amounts::{RawOf, Typed, kind_of},
};
use crate::{MissedRange, Rule, RuleError, Rules, decimal::Decimal};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, MapAccess, Visitor},
    ser,
};

const PRESETS: [(&str, &Rules); 2] = [("classic", &Rules::CLASSIC), ("overhaul", &Rules::OVERHAUL)];

/// Every value, so that no preset matters; but, as in a save, no later rule that is unused.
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
        // The preset may come last, so the values wait until it is known.
        let (mut preset, mut values) = (0, [None; Rule::ALL.len()]);
        OneOf("rule", Rule::ALL.iter().map(|rule| rule.name()).chain(["preset"])).entries(map, |place, map| {
            let Some(rule) = Rule::ALL.get(place) else {
                preset = map.next_value_seed(OneOf("preset", PRESETS.iter().map(|&(name, _)| name)))?;
                return Ok(());
            };
            let value = map.next_value_seed(RawOf(kind_of(rule.unit())))?;
            values[place] = Some(value);
            MissedRange::of(rule.name(), rule.unit(), value, rule.range())
                .map_or(Ok(()), |it| Err(de::Error::custom(it)))
        })?;

        let mut rules = *PRESETS[preset].1;
        Rule::ALL.iter().zip(values).for_each(|(&rule, value)| rules.set(rule, value.unwrap_or(rules.get(rule))));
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
