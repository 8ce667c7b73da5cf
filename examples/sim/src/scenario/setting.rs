//! What can be set on a creature, by name.

use crate::{number, words};
use qud_vitals_core::{
    Creature, Debuff, Field, Flags, Level, MissedRange, Refusal, Rules, Unit, Water, vocabulary::Term,
};
use std::fmt;

/// Something that `set` can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Field(Field),
    Flag(&'static Term),
    Seed,
}

/// A setting and a value in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Field(Field, i32),
    Flag(&'static Term, bool),
    Seed(u64),
}

impl Setting {
    /// Lists the settings in the core's order. If one field limits the range of another, it comes first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Field::ALL.iter().copied().map(Self::Field).chain(Flags::TERMS.iter().map(Self::Flag)).chain([Self::Seed])
    }

    pub fn named(word: &str) -> Result<Self, String> {
        words::choose(word, "setting", Self::all().map(|setting| (setting.name(), setting)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Field(field) => field.name(),
            Self::Flag(flag) => flag.name,
            Self::Seed => "seed",
        }
    }

    /// The name of its flag in `vitals plan`, which is also its key in the calculator's links.
    pub fn key(self) -> String {
        self.name().replace('_', "-")
    }

    /// Reads a value that some creature could take, if it holds this much water.
    pub fn read(self, word: &str, most_water: Water) -> Result<Change, String> {
        let name = self.name();
        Ok(match self {
            Self::Field(Field::Debuff) => {
                let debuffs = Debuff::ALL.iter().map(|&debuff| (debuff.name(), debuff.into()));
                Change::Field(Field::Debuff, words::choose(word, name, debuffs)?)
            }
            Self::Field(field) => {
                let range = if field == Field::WaterMilli { 0..=most_water.milli() } else { field.range() };
                Change::Field(field, number::read(word, name, field.unit(), range)?)
            }
            Self::Flag(flag) => Change::Flag(flag, words::switch(word, name)?),
            Self::Seed => Change::Seed(read_seed(word)?),
        })
    }
}

pub fn read_seed(word: &str) -> Result<u64, String> {
    number::read(word, "seed", Unit::Number, 0..=u64::MAX)
}

/// Reads a level of thirst by its usual name or its Amphibious one. The `!` that ends some names may be left off.
pub fn read_level(word: &str) -> Result<(&'static str, Level), String> {
    let levels = [Flags::empty(), Flags::AMPHIBIOUS].map(|flags| Level::ALL.map(|level| (level.name(flags), level)));
    let levels = levels.as_flattened();
    match levels.iter().find(|(name, _)| words::same(name.trim_end_matches('!'), word)) {
        Some(&named) => Ok(named),
        None => words::choose(word, "level", levels.iter().map(|&named| (named.0, named))),
    }
}

impl Change {
    pub fn apply(self, creature: &mut Creature, rules: &Rules) -> Result<(), Refusal> {
        match self {
            Self::Field(field, value) => creature.set(rules, field, value)?,
            Self::Flag(flag, on) => creature.set_flags(Flags::from_bits_retain(flag.number), on),
            Self::Seed(seed) => creature.reseed(seed),
        }
        Ok(())
    }

    /// The range that this value misses for this creature, if it misses one.
    pub fn missed_range(self, creature: &Creature, rules: &Rules) -> Option<MissedRange> {
        match self {
            Self::Field(field, value) => creature.missed_by_field(rules, field, value),
            Self::Flag(..) | Self::Seed(_) => None,
        }
    }

    /// Returns the setting, and its value as a person would type it.
    pub fn spelt(self) -> (Setting, String) {
        match self {
            Self::Field(Field::Debuff, debuff) => {
                (Setting::Field(Field::Debuff), Debuff::ALL[debuff as usize].name().into())
            }
            Self::Field(field, value) => (Setting::Field(field), number::show(field.unit(), value)),
            Self::Flag(flag, on) => (Setting::Flag(flag), number::show(Unit::Switch, on)),
            Self::Seed(seed) => (Setting::Seed, seed.to_string()),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setting, value) = self.spelt();
        write!(f, "{} is set to {value}", setting.name())
    }
}
