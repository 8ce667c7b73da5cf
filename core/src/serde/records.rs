//! Structs, as maps from the names of their fields.

use super::OneOf;
use crate::{Death, Events, Level, Mutation, Parts, Report, Rest, Wait};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer, MapAccess, Visitor},
    ser::SerializeMap,
};

/// A field that is not listed does not compile. Old data will lack a new one, so make it an `Option`
/// in a struct of its own, as `FlatReport` is.
macro_rules! record {
    ($type:ident $what:literal { $($field:ident)* }) => {
        const _: () = {
            const NAMES: &[&str] = &[$(stringify!($field)),*];

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let mut map = serializer.serialize_map(Some(NAMES.len()))?;
                    $(map.serialize_entry(stringify!($field), &self.$field)?;)*
                    map.end()
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_map(Fields)
                }
            }

            struct Fields;

            impl<'de> Visitor<'de> for Fields {
                type Value = $type;

                fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.write_str($what)
                }

                fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<$type, A::Error> {
                    $(let mut $field = None;)*
                    OneOf("field", NAMES.iter().copied()).entries(map, |place, map| {
                        $(if NAMES[place] == stringify!($field) {
                            $field = Some(map.next_value()?);
                        })*
                        Ok(())
                    })?;
                    Ok($type { $($field: $field.map_or_else(|| left_out::<_, A::Error>(stringify!($field)), Ok)?,)* })
                }
            }
        };
    };
}

/// An `Option` may be left out, since TOML has no other way to say `None`.
fn left_out<'de, T: Deserialize<'de>, E: de::Error>(name: &'static str) -> Result<T, E> {
    T::deserialize(().into_deserializer()).map_err(|_: E| E::missing_field(name))
}

record!(Mutation "a level of Regeneration" {
    heal_bonus heal_bonus_percent cure_percent cures_major regrow_percent timer_min timer_max
});
record!(Wait "a wait" { earliest mean latest });
record!(Rest "a rest" { turns water_milli healed });
record!(FlatReport "a report" { actions turns events parts drams_drunk saves_failed death level });

/// A report with its turns as they are.
struct FlatReport {
    actions: u32,
    turns: u32,
    events: Events,
    parts: Parts,
    drams_drunk: u32,
    saves_failed: u32,
    death: Option<Death>,
    level: Level,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { actions, events, parts, drams_drunk, saves_failed, death, level, turns_less_actions: _ } = *self;
        let turns = self.turns();
        FlatReport { actions, turns, events, parts, drams_drunk, saves_failed, death, level }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FlatReport { actions, turns, events, parts, drams_drunk, saves_failed, death, level } =
            FlatReport::deserialize(deserializer)?;
        let turns_less_actions = turns.wrapping_sub(actions);
        Ok(Self { actions, events, parts, drams_drunk, saves_failed, death, level, turns_less_actions })
    }
}
