//! The `()` that stands where a variant has no data.

use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IgnoredAny, MapAccess, Unexpected, Visitor},
};

/// Is written as `()`, and reads whatever a format makes of that.
///
/// CBOR has a single null for both `()` and `None`. Inside a tagged, untagged or flattened type, serde
/// buffers that null as `None`, which `()` itself would refuse.
pub struct NoData;

impl Serialize for NoData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<'de> Deserialize<'de> for NoData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Serde's buffer calls itself human-readable, whatever the format is.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Self)
        } else {
            deserializer.deserialize_unit(Self)
        }
    }
}

impl<'de> Visitor<'de> for NoData {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no data")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_none<E: de::Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    /// Serde's buffer reads an empty map as `()`, so we do too.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        match map.next_key::<IgnoredAny>()? {
            None => Ok(self),
            Some(_) => Err(de::Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}
