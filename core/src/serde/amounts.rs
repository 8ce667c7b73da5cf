//! Amounts, in whole units as people write them, and the raw numbers of core's tables.
//!
//! An amount is a float in every format. One that was raw in compact formats alone would be read a
//! thousand times too large inside `#[serde(flatten)]`, which takes any format for text. No bit is
//! lost: a float has 53, and only the one that an amount is written as is read as that amount.

use crate::{Hp, ParseAmountError, Part, Unit, Water, vocabulary::Kind, vocabulary::Raw};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed},
};

macro_rules! amounts {
    ($($type:ident)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_f64(f64::from(self.0) / f64::from(Self::ONE.0))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                exactly(f64::deserialize(deserializer)?, Self::ONE.0.into()).map(Self).map_err(de::Error::custom)
            }
        }
    )*};
}

amounts!(Water Hp);

/// The raw amount that is written as this float.
fn exactly(units: f64, one: f64) -> Result<i32, ParseAmountError> {
    if units.is_nan() {
        return Err(ParseAmountError::NotANumber);
    }
    let raw = i32::try_from(libm::round(units * one) as i64).or(Err(ParseAmountError::TooLarge))?;
    if f64::from(raw) / one == units { Ok(raw) } else { Err(ParseAmountError::TooPrecise) }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u8::deserialize(deserializer).map(Self)
    }
}

/// Writes a raw number as the type that it stands for.
pub struct Typed(pub Kind, pub i32);

impl Serialize for Typed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Kind::Water => Water::from_raw(self.1).serialize(serializer),
            Kind::Hp => Hp::from_raw(self.1).serialize(serializer),
            Kind::Whole => self.1.serialize(serializer),
            Kind::Switch => bool::from_raw(self.1).serialize(serializer),
            Kind::Part => Part::from_raw(self.1).serialize(serializer),
        }
    }
}

/// Reads it back.
pub struct RawOf(pub Kind);

impl<'de> DeserializeSeed<'de> for RawOf {
    type Value = i32;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<i32, D::Error> {
        match self.0 {
            Kind::Water => Water::deserialize(deserializer).map(Raw::raw),
            Kind::Hp => Hp::deserialize(deserializer).map(Raw::raw),
            Kind::Whole => i32::deserialize(deserializer),
            Kind::Switch => bool::deserialize(deserializer).map(Raw::raw),
            Kind::Part => Part::deserialize(deserializer).map(Raw::raw),
        }
    }
}

pub fn kind_of(unit: Unit) -> Kind {
    match unit {
        Unit::Water => Kind::Water,
        Unit::Hp => Kind::Hp,
        Unit::Number => Kind::Whole,
        Unit::Switch => Kind::Switch,
    }
}
