//! Water, HP and parts, and the raw numbers that rule values and commands' arguments are stored as.
//!
//! An amount is written as a float of whole units in every format. We cannot write it raw in compact formats
//! only: inside `#[serde(flatten)]` serde treats every format as text, so it would be read back a thousand
//! times too large. The float loses nothing, because it has 53 bits and an amount has 32.

use crate::{Hp, ParseAmountError, Part, Unit, Water, vocabulary::Kind, vocabulary::Raw};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, Unexpected, Visitor},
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

/// Converts whole units to a raw amount, where `one` is the raw amount of one unit. It never rounds.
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

/// Writes a raw number as a value of its kind: an amount, a whole number, a boolean or a part.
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

/// Reads what [`Typed`] writes, and returns the raw number. Its errors name the key that the value belongs to.
pub struct ValueOf {
    pub key: &'static str,
    pub kind: Kind,
}

impl<'de> DeserializeSeed<'de> for ValueOf {
    type Value = i32;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<i32, D::Error> {
        match self.kind {
            Kind::Water | Kind::Hp => deserializer.deserialize_f64(self),
            Kind::Whole => deserializer.deserialize_i32(self),
            Kind::Switch => deserializer.deserialize_bool(self),
            Kind::Part => deserializer.deserialize_u8(self),
        }
    }
}

impl Visitor<'_> for ValueOf {
    type Value = i32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wanted = match self.kind {
            Kind::Water | Kind::Hp => "a number",
            Kind::Whole => "a 32-bit whole number",
            Kind::Switch => "true or false",
            Kind::Part => "a part's number",
        };
        write!(f, "{wanted} for {}", self.key)
    }

    fn visit_bool<E: de::Error>(self, on: bool) -> Result<i32, E> {
        match self.kind {
            Kind::Switch => Ok(on.raw()),
            _ => Err(E::invalid_type(Unexpected::Bool(on), &self)),
        }
    }

    fn visit_f64<E: de::Error>(self, units: f64) -> Result<i32, E> {
        let one = match self.kind {
            Kind::Water => Water::ONE.raw(),
            Kind::Hp => Hp::ONE.raw(),
            _ => return Err(E::invalid_type(Unexpected::Float(units), &self)),
        };
        exactly(units, one.into()).map_err(|error| E::custom(format_args!("in {}, {error}", self.key)))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i32, E> {
        let raw = match self.kind {
            Kind::Water | Kind::Hp => return self.visit_f64(number as f64),
            Kind::Switch => return Err(E::invalid_type(Unexpected::Signed(number), &self)),
            Kind::Whole => i32::try_from(number),
            Kind::Part => u8::try_from(number).map(i32::from),
        };
        raw.map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i32, E> {
        let signed = i64::try_from(number).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))?;
        self.visit_i64(signed)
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
