//! Enums whose variants may carry data. A variant is written as a map with one entry, from its name to its
//! data. In text formats, a variant with no data is written as its name alone.

use super::{
    OneOf,
    amounts::{Typed, ValueOf},
    no_data::NoData,
};
use crate::{
    Chance, Command, Death, Event, Events, Level, Part, Parts, Report, RuleError,
    data::events::Payload,
    vocabulary::{Form, Kind},
};
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor},
    ser::SerializeMap,
};

fn write<S: Serializer>(serializer: S, name: &str, data: impl Serialize) -> Result<S::Ok, S::Error> {
    serializer.collect_map([(name, data)])
}

/// Writes a variant that has no data.
fn write_bare<S: Serializer>(serializer: S, name: &str) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() { serializer.serialize_str(name) } else { write(serializer, name, NoData) }
}

/// Says how to read an enum. A variant's `place` is the index of its name in `names`.
trait Variants: Sized {
    /// What the type is called in errors.
    const WHAT: &str;
    fn names() -> impl Iterator<Item = &'static str> + Clone;
    /// Returns the variant if it has no data.
    fn bare(place: usize) -> Option<Self>;
    /// Reads a variant that has data, from the map's next value.
    fn read<'de, A: MapAccess<'de>>(place: usize, map: &mut A) -> Result<Self, A::Error>;
}

struct Variant<T>(PhantomData<T>);

impl<'de, T: Variants> Visitor<'de> for Variant<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one {}: its name, or a map from its name to its data", T::WHAT)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<T, E> {
        let place = OneOf(T::WHAT, T::names()).visit_str::<E>(name)?;
        T::bare(place).ok_or_else(|| E::custom(format_args!("the {} {name:?} lacks its data", T::WHAT)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let place =
            map.next_key_seed(OneOf(T::WHAT, T::names()))?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let variant = match T::bare(place) {
            Some(variant) => map.next_value().map(|NoData| variant)?,
            None => T::read(place, &mut map)?,
        };
        if map.next_key::<IgnoredAny>()?.is_some() {
            return Err(de::Error::invalid_length(2, &self));
        }
        Ok(variant)
    }
}

macro_rules! deserialize {
    ($($type:ident)*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    deserializer.deserialize_any(Variant(PhantomData))
                } else {
                    deserializer.deserialize_map(Variant(PhantomData))
                }
            }
        }
    )*};
}

deserialize!(Command Event Chance RuleError);

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = self.form();
        if form.arguments.is_empty() {
            write_bare(serializer, form.name)
        } else {
            write(serializer, form.name, WriteArguments(*self))
        }
    }
}

impl Variants for Command {
    const WHAT: &str = "command";

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::ROWS.iter().map(|form| form.name)
    }

    fn bare(place: usize) -> Option<Self> {
        Self::ROWS.get(place).filter(|form| form.arguments.is_empty()).map(|form| form.command(&[]))
    }

    fn read<'de, A: MapAccess<'de>>(place: usize, map: &mut A) -> Result<Self, A::Error> {
        map.next_value_seed(ReadArguments(&Self::ROWS[place]))
    }
}

/// Writes a command's arguments, as a map from their names.
struct WriteArguments(Command);

impl Serialize for WriteArguments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.form().arguments.len()))?;
        self.0
            .arguments()
            .try_for_each(|(argument, raw)| map.serialize_entry(argument.name, &Typed(argument.kind, raw)))?;
        map.end()
    }
}

/// Reads a command's arguments. A switch that is left out is off. Ranges are not checked here, because
/// a `Command` may hold any number until it is applied.
struct ReadArguments(&'static Form);

const MOST_ARGUMENTS: usize = {
    let (mut most, mut forms) = (0, Command::ROWS);
    while let [form, rest @ ..] = forms {
        most = if form.arguments.len() > most { form.arguments.len() } else { most };
        forms = rest;
    }
    most
};

impl<'de> DeserializeSeed<'de> for ReadArguments {
    type Value = Command;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Command, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ReadArguments {
    type Value = Command;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map with the {} of {}", OneOf("", self.0.arguments.iter().map(|it| it.name)), self.0.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Command, A::Error> {
        let (arguments, mut given) = (self.0.arguments, [None; MOST_ARGUMENTS]);
        OneOf("argument", arguments.iter().map(|argument| argument.name)).entries(map, |place, map| {
            let argument = &arguments[place];
            given[place] = Some(map.next_value_seed(ValueOf { key: argument.name, kind: argument.kind })?);
            Ok(())
        })?;
        match arguments.iter().zip(given).find(|(argument, raw)| raw.is_none() && argument.kind != Kind::Switch) {
            Some((argument, _)) => Err(de::Error::missing_field(argument.name)),
            None => Ok(self.0.command(&given.map(Option::unwrap_or_default))),
        }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.payload() {
            Some(Payload::Part(part)) => write(serializer, self.name(), part),
            Some(Payload::Death(cause)) => write(serializer, self.name(), cause),
            Some(Payload::Level(level)) => write(serializer, self.name(), level),
            None => write_bare(serializer, self.name()),
        }
    }
}

/// A report that yields one event of each kind, which gives us their names and the type of their data.
const ONE_OF_EACH: Report = Report {
    events: Events::all(),
    parts: Parts::from_bits(1),
    death: Some(Death::Thirst),
    level: Level::Dehydrated,
    actions: 0,
    drams_drunk: 0,
    saves_failed: 0,
    turns: 0,
};

impl Variants for Event {
    const WHAT: &str = "event";

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        ONE_OF_EACH.into_iter().map(Self::name)
    }

    fn bare(place: usize) -> Option<Self> {
        ONE_OF_EACH.iter().nth(place).filter(|event| event.payload().is_none())
    }

    fn read<'de, A: MapAccess<'de>>(place: usize, map: &mut A) -> Result<Self, A::Error> {
        let event = ONE_OF_EACH.iter().nth(place).ok_or_else(|| de::Error::custom("unknown event"))?;
        Ok(event.with(match event.payload() {
            Some(Payload::Part(_)) => Payload::Part(map.next_value::<Part>()?),
            Some(Payload::Death(_)) => Payload::Death(map.next_value()?),
            Some(Payload::Level(_)) => Payload::Level(map.next_value()?),
            None => return Ok(event),
        }))
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Impossible => write_bare(serializer, "impossible"),
            Self::Certain => write_bare(serializer, "certain"),
            Self::Possible(chance) => write(serializer, "possible", chance),
        }
    }
}

impl Variants for Chance {
    const WHAT: &str = "chance";

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        ["impossible", "certain", "possible"].into_iter()
    }

    fn bare(place: usize) -> Option<Self> {
        [Self::Impossible, Self::Certain].get(place).copied()
    }

    fn read<'de, A: MapAccess<'de>>(_: usize, map: &mut A) -> Result<Self, A::Error> {
        let chance = Some(map.next_value()?).filter(|chance| (0.0..=1.0).contains(chance));
        chance.map(Self::Possible).ok_or_else(|| de::Error::custom("a chance must be 0 to 1"))
    }
}

impl Serialize for RuleError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::OutOfRange(rule) => write(serializer, "out_of_range", rule),
            Self::OutOfOrder(low, high) => write(serializer, "out_of_order", (low, high)),
        }
    }
}

impl Variants for RuleError {
    const WHAT: &str = "rule error";

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        ["out_of_range", "out_of_order"].into_iter()
    }

    fn bare(_: usize) -> Option<Self> {
        None
    }

    fn read<'de, A: MapAccess<'de>>(place: usize, map: &mut A) -> Result<Self, A::Error> {
        match place {
            0 => map.next_value().map(Self::OutOfRange),
            _ => map.next_value().map(|(low, high)| Self::OutOfOrder(low, high)),
        }
    }
}
