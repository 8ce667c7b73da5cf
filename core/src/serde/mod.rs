//! The `serde` feature. docs/rust.md gives the forms, which every later release must read.
//!
//! Nothing is derived, since compact formats write a derived struct by position and a derived enum
//! by index, and both shift as tables grow. Here a struct is a map and a variant is a name.

mod amounts;
mod creature;
mod names;
mod records;
mod rules;
mod variants;

use core::fmt;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Visitor};

/// Reads one of some names, and gives its place among them. The text says what they name.
#[derive(Clone)]
struct OneOf<I>(&'static str, I);

impl<I: Iterator<Item = &'static str> + Clone> fmt::Display for OneOf<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1
            .clone()
            .enumerate()
            .try_for_each(|(place, name)| write!(f, "{}{name}", if place > 0 { ", " } else { "" }))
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
}

impl<'de, I: Iterator<Item = &'static str> + Clone> DeserializeSeed<'de> for OneOf<I> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<I: Iterator<Item = &'static str> + Clone> OneOf<I> {
    /// Reads a map with these keys, at most 64, in any order and none twice. `value` is given each
    /// key's place, and reads its value.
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
