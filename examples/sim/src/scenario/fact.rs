//! What an `expect` line can say of the creature.

use super::{
    roster::Roster,
    setting::read_level,
    text::{Misfit, Words},
};
use crate::{
    number,
    player::Stage,
    words::{self, choose, list, quote, short_name},
};
use qud_vitals_core::{Death, Field, Unit};
use serde::{Serialize, Serializer};
use std::{fmt, rc::Rc};

/// The word with which `expect missing` says that the body is whole.
pub const NOTHING_MISSING: &str = "none";

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// A field's value. It is either exact, or a whole number as a game would show it.
    Number(Field, Unit, i32),
    /// The name of the creature's thirst level.
    Level(&'static str),
    Missing(Vec<Rc<str>>),
    Dead(Option<Death>),
}

type Read = fn(&mut Words, &Roster) -> Result<Fact, Misfit>;

const SUBJECTS: [(&str, Read); 6] = [
    ("water", |words, _| number(words.next()?, Field::WaterMilli)),
    ("hp", |words, _| number(words.next()?, Field::HpCenti)),
    ("drams", |words, _| number(words.next()?, Field::Drams)),
    ("level", |words, _| level(words.next()?)),
    ("missing", missing),
    ("dead", |words, _| {
        let causes = Death::ALL.iter().map(|&cause| (cause.name(), Some(cause))).chain([("no", None)]);
        Ok(Fact::Dead(choose(words.next()?, "cause of death", causes)?))
    }),
];

fn number(word: &str, field: Field) -> Result<Fact, Misfit> {
    let raw = number::read(word, field.name(), field.unit(), 0..=*field.range().end())?;
    Ok(if word.contains('.') {
        Fact::Number(field, field.unit(), raw)
    } else {
        Fact::Number(field, Unit::Number, raw / number::scale(field.unit()))
    })
}

fn level(word: &str) -> Result<Fact, Misfit> {
    let (name, _) = read_level(word)?;
    Ok(Fact::Level(name))
}

fn missing(words: &mut Words, roster: &Roster) -> Result<Fact, Misfit> {
    let mut word = words.next()?;
    let mut slots = Vec::new();
    if words::same(word, NOTHING_MISSING) && words.rest().is_empty() {
        return Ok(Fact::Missing(Vec::new()));
    }
    loop {
        let slot = roster.find(word)?;
        if slots.contains(&slot) {
            return Err(format!("{} is repeated", quote(word)).into());
        }
        slots.push(slot);
        let Ok(next) = words.next() else {
            return Ok(Fact::Missing(slots.into_iter().map(|slot| roster.name(slot)).collect()));
        };
        word = next;
    }
}

impl Fact {
    pub(super) fn read(words: &mut Words, roster: &Roster) -> Result<Self, Misfit> {
        choose(words.next()?, "thing to expect", SUBJECTS)?(words, roster)
    }

    /// Returns what is really true of the creature, on the same subject as this fact.
    pub fn found(&self, stage: &Stage) -> Self {
        let (creature, rules) = (&stage.creature, stage.rules());
        match *self {
            Self::Number(field, unit, _) => {
                let value = match (field, unit) {
                    (Field::WaterMilli, Unit::Number) => creature.water(rules).whole(),
                    (Field::HpCenti, Unit::Number) => creature.hp().whole(),
                    _ => creature.get(rules, field),
                };
                Self::Number(field, unit, value)
            }
            Self::Level(_) => Self::Level(creature.level(rules).name(creature.flags())),
            Self::Missing(_) => Self::Missing(creature.body().missing().map(|part| stage.name(part).clone()).collect()),
            Self::Dead(_) => Self::Dead(creature.death()),
        }
    }
}

/// A fact displays as words, such as "water 29,980".
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(field, unit, value) => write!(f, "{} {}", field.name(), number::show(*unit, *value)),
            Self::Level(name) => write!(f, "level {name}"),
            Self::Missing(names) if names.is_empty() => f.write_str("nothing missing"),
            Self::Missing(names) => write!(f, "{} missing", list(names.iter().map(|name| short_name(name)), "and")),
            Self::Dead(Some(cause)) => write!(f, "it dead of {}", cause.name()),
            Self::Dead(None) => f.write_str("it alive"),
        }
    }
}

/// In JSON a fact is its value alone, in the form that an `expect` line uses.
impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(_, unit, value) => number::json(*unit, *value).serialize(out),
            Self::Level(name) => out.serialize_str(name),
            Self::Missing(names) => out.collect_seq(names.iter().map(|name| &**name)),
            Self::Dead(cause) => out.serialize_str(cause.map_or("no", Death::name)),
        }
    }
}
