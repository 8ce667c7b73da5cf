//! Structs, which are written as maps from the names of their fields.

use super::{OneOf, no_data::NoData};
use crate::{Mutation, Never, Report, Rest, Wait};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer, MapAccess, Visitor},
    ser::SerializeMap,
};

/// Writes and reads a struct as a map. Leaving a field out of the list is a compile error.
///
/// Data from earlier releases will lack any field that is added later. To add one, write the type through
/// a separate struct, as `Rest` is written through `StoredRest`, and make the field an `Option` there.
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

/// Gives the value of a field that the map lacks. That is `None` for an `Option`, because TOML has no other
/// way to write `None`, and an error for any other type.
fn left_out<'de, T: Deserialize<'de>, E: de::Error>(name: &'static str) -> Result<T, E> {
    T::deserialize(().into_deserializer()).map_err(|_: E| E::missing_field(name))
}

record!(Mutation "a level of Regeneration" {
    heal_bonus heal_bonus_percent cure_percent cures_major regrow_percent timer_min timer_max
});
record!(Wait "a wait" { earliest mean latest });
record!(StoredRest "a rest" { turns water_milli healed });
record!(Report "a report" { actions turns events parts drams_drunk saves_failed death level });

/// A [`Rest`] with `NoData` in place of `()`.
struct StoredRest {
    turns: u64,
    water_milli: u64,
    healed: Result<NoData, Never>,
}

impl Serialize for Rest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { turns, water_milli, healed } = *self;
        StoredRest { turns, water_milli, healed: healed.map(|()| NoData) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRest { turns, water_milli, healed } = StoredRest::deserialize(deserializer)?;
        Ok(Self { turns, water_milli, healed: healed.map(|NoData| ()) })
    }
}
