//! Rules are written as a map from names to values. A value that the map leaves out comes from a preset.

use super::{
    OneOf,
    amounts::{Typed, ValueOf, kind_of},
};
use crate::{MissedRange, Rule, RuleError, Rules, data::decimal::Decimal, data::rules::PRESETS, save::tuning::Tuning};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, MapAccess, Visitor},
    ser,
};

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
        deserializer.deserialize_map(Values)
    }
}

struct Values;

impl<'de> Visitor<'de> for Values {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from the names of rules to their values")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Rules, A::Error> {
        let mut tuning = Tuning::NONE;
        OneOf("rule", Rule::ALL.iter().map(|rule| rule.name()).chain(["preset"])).entries(map, |place, map| {
            let Some(rule) = Rule::ALL.get(place) else {
                let preset = map.next_value_seed(OneOf("preset", PRESETS.iter().map(|&(name, _)| name)))?;
                tuning.preset = Some(PRESETS[preset].1);
                return Ok(());
            };
            let value = map.next_value_seed(ValueOf { key: rule.name(), kind: kind_of(rule.unit()) })?;
            if let Some(missed) = MissedRange::of(rule.name(), rule.unit(), value, rule.range()) {
                return Err(de::Error::custom(missed));
            }
            tuning.give(*rule, value);
            Ok(())
        })?;

        let rules = *tuning.finish();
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
