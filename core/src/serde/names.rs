//! Enums with no data, which are written as their names, and sets, which are written as lists.

use super::OneOf;
use crate::{
    Anatomy, Body, Death, Debuff, Events, Field, Flags, Level, LoadError, Never, Part, Parts, Refusal, Rule, Unit,
};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, SeqAccess, Visitor},
    ser::{self, SerializeSeq},
};

/// Writes and reads an enum by the names of its variants. The string says what the type is called in errors.
///
/// The names come from the type's `ALL` and `name`. If it has none, list them in braces, where a missing
/// variant is a compile error.
macro_rules! by_name {
    ($type:ident $what:literal { $($variant:ident $name:ident,)* }) => {
        by_name!($type $what, [$($type::$variant),*], |value| match value { $($type::$variant => stringify!($name),)* });
    };
    ($type:ident $what:literal) => {
        by_name!($type $what, $type::ALL, $type::name);
    };
    ($type:ident $what:literal, $all:expr, $name:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($name(*self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let all = $all;
                OneOf($what, all.iter().copied().map($name)).deserialize(deserializer).map(|place| all[place])
            }
        }
    };
}

by_name!(Anatomy "anatomy");
by_name!(Death "cause of death");
by_name!(Debuff "debuff");
by_name!(Field "field");
by_name!(Refusal "refusal");
by_name!(Rule "rule");
by_name!(Level "level", Level::ALL, |level| Level::TERMS[level as usize].name);
by_name!(Unit "unit" { Number number, Switch switch, Water water, Hp hp, });
by_name!(LoadError "load error" { NotASave not_a_save, Truncated truncated, Damaged damaged, NewerVersion newer_version, });
by_name!(Never "reason" {
    Dead dead, NoActions no_actions, NoLoss no_loss, NoHealing no_healing, NoWater no_water, Frozen frozen,
    Asleep asleep, NoAutodrink no_autodrink, Harmless harmless, Outlasts outlasts, NoRegeneration no_regeneration,
    NoRegrowth no_regrowth, NoBound no_bound,
});

macro_rules! sets_of_names {
    ($($type:ident $what:literal)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if !Self::all().contains(*self) {
                    return Err(ser::Error::custom(concat!("the set has a bit that is not a known ", $what)));
                }
                let mut list = serializer.serialize_seq(Some(self.bits().count_ones() as usize))?;
                let mut members = Self::TERMS.iter().filter(|term| self.bits() & term.number != 0);
                members.try_for_each(|term| list.serialize_element(term.name))?;
                list.end()
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let member = OneOf($what, Self::TERMS.iter().map(|term| term.name));
                let places = deserializer.deserialize_seq(Places(concat!("a list of ", $what, "s"), member))?;
                let members = Self::TERMS.iter().enumerate().filter(|(place, _)| places >> place & 1 != 0);
                Ok(members.map(|(_, term)| Self::from_bits_retain(term.number)).collect())
            }
        }
    )*};
}

sets_of_names!(Flags "flag" Events "event");

impl Serialize for Parts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Parts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Places("a list of part numbers", PartOfABody)).map(Self::from_bits)
    }
}

/// Reads the number of a part, which must be one that a body can have.
#[derive(Clone)]
struct PartOfABody;

impl<'de> DeserializeSeed<'de> for PartOfABody {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        match Part::deserialize(deserializer)? {
            Part(number @ ..Body::MAX_PARTS) => Ok(number.into()),
            Part(number) => Err(de::Error::custom(format_args!("no body has a part {number}"))),
        }
    }
}

/// Reads a list into a bit mask. `T` reads one item, and returns the index of its bit, which is below 64.
struct Places<T>(&'static str, T);

impl<'de, T: DeserializeSeed<'de, Value = usize> + Clone> Visitor<'de> for Places<T> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<u64, A::Error> {
        let mut places = 0;
        while let Some(place) = list.next_element_seed(self.1.clone())? {
            places |= 1 << place;
        }
        Ok(places)
    }
}
