//! The `serde` feature. docs/reference/serde.md lists the form of each type, which every later release must read.
//!
//! Nothing here is derived. Compact formats write a derived struct's fields by position and a derived
//! enum's variants by index, so old data would be misread after a type gained a field or a variant.
//! We write every struct as a map and every variant by its name.

mod amounts;
mod creature;
mod names;
mod no_data;
mod records;
mod rules;
mod variants;

use core::fmt;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Unexpected, Visitor};

/// Reads a name and returns its index in a list of names. The first field says what kind of thing they
/// name, such as "rule", for error messages.
#[derive(Clone)]
struct OneOf<I>(&'static str, I);

impl<I: Iterator<Item = &'static str> + Clone> fmt::Display for OneOf<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, name) in self.1.clone().enumerate() {
            let separator = if place > 0 { ", " } else { "" };
            write!(f, "{separator}{name}")?;
        }
        Ok(())
    }
}

impl<I: Iterator<Item = &'static str> + Clone> Visitor<'_> for OneOf<I> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of the {}: one of {self}", self.0)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let place = self.1.clone().position(|known| known == name);
        place.ok_or_else(|| E::custom(format_args!("unknown {} {name:?}, expected one of {self}", self.0)))
    }

    /// Some formats give a name as bytes, as CSV does for a column's header.
    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<usize, E> {
        let name = str::from_utf8(name).map_err(|_| E::invalid_value(Unexpected::Bytes(name), &self))?;
        self.visit_str(name)
    }
}

impl<'de, I: Iterator<Item = &'static str> + Clone> DeserializeSeed<'de> for OneOf<I> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<I: Iterator<Item = &'static str> + Clone> OneOf<I> {
    /// Reads a map whose keys are among these names, of which there may be 64 at most. The keys may come in any
    /// order, but a repeated key is an error. `value` is called with each key's index, and must read its value.
    fn entries<'de, A: MapAccess<'de>>(
        self,
        mut map: A,
        mut value: impl FnMut(usize, &mut A) -> Result<(), A::Error>,
    ) -> Result<(), A::Error> {
        let mut seen = 0_u64;
        while let Some(place) = map.next_key_seed(self.clone())? {
            if seen >> place & 1 != 0 {
                return Err(de::Error::duplicate_field(self.1.clone().nth(place).unwrap_or_default()));
            }
            seen |= 1 << place;
            value(place, &mut map)?;
        }
        Ok(())
    }
}
