//! What can be set on a creature, by name.

use crate::{number, words};
use qud_vitals_core::{Creature, Debuff, Field, Flags, Refusal, Rules, Unit};
use std::fmt;

/// Something that `set` can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Field(Field),
    Flag(Flags),
    Seed,
}

/// Each setting's name and meaning. One whose range depends on another comes after it.
pub const SETTINGS: &[(&str, Setting, &str)] = &[
    ("quickness", Setting::Field(Field::Quickness), "Quickness"),
    ("toughness", Setting::Field(Field::Toughness), "Toughness"),
    ("willpower", Setting::Field(Field::Willpower), "Willpower"),
    ("regeneration", Setting::Field(Field::Regeneration), "The level of Regeneration; 0 for none"),
    ("max_hp", Setting::Field(Field::MaxHp), "The most HP; HP moves with it"),
    ("hp", Setting::Field(Field::HpCenti), "HP now"),
    ("water", Setting::Field(Field::WaterMilli), "Water now"),
    ("drams", Setting::Field(Field::Drams), "The drams carried"),
    ("autodrink", Setting::Field(Field::Autodrink), "The water at which it drinks a dram; 0 for never"),
    ("debuff", Setting::Field(Field::Debuff), "Its mildest curable debuff: none, minor or major"),
    ("timer_count", Setting::Field(Field::TimerCount), "The actions that the limb timer has counted"),
    ("timer_target", Setting::Field(Field::TimerTarget), "The count at which the limb timer fires"),
    ("amphibious", Setting::Flag(Flags::AMPHIBIOUS), "It is Amphibious"),
    ("fasting_way", Setting::Flag(Flags::FASTING_WAY), "It knows Fasting Way"),
    ("mind_over_body", Setting::Flag(Flags::MIND_OVER_BODY), "It knows Mind over Body"),
    ("fatty_hump", Setting::Flag(Flags::FATTY_HUMP), "It has a Fatty Hump"),
    ("asleep", Setting::Flag(Flags::ASLEEP), "It is asleep"),
    ("frozen", Setting::Flag(Flags::FROZEN), "It is frozen"),
    ("npc", Setting::Flag(Flags::NPC), "It is not the player"),
    ("seed", Setting::Seed, "The seed of its dice"),
];

/// A setting and a value in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Field(Field, i32),
    Flag(Flags, bool),
    Seed(u64),
}

impl Setting {
    pub fn named(word: &str) -> Result<Self, String> {
        words::choose(word, "setting", SETTINGS.iter().map(|&(name, setting, _)| (name, setting)))
    }

    fn name(self) -> &'static str {
        SETTINGS.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    /// Reads a value that some creature could take under these rules.
    pub fn read(self, word: &str, rules: &Rules) -> Result<Change, String> {
        let name = self.name();
        Ok(match self {
            Self::Field(Field::Debuff) => {
                let debuffs = Debuff::ALL.iter().map(|&debuff| (debuff.name(), debuff.into()));
                Change::Field(Field::Debuff, words::choose(word, name, debuffs)?)
            }
            Self::Field(field) => {
                let range = if field == Field::WaterMilli { 0..=rules.max_water.milli() } else { field.range() };
                Change::Field(field, number::read(word, name, unit(field), range)?)
            }
            Self::Flag(flag) => Change::Flag(flag, words::switch(word, name)?),
            Self::Seed => Change::Seed(read_seed(word)?),
        })
    }
}

pub fn read_seed(word: &str) -> Result<u64, String> {
    number::read(word, "seed", Unit::Number, 0..=u64::MAX)
}

fn unit(field: Field) -> Unit {
    match field {
        Field::WaterMilli => Unit::Water,
        Field::HpCenti => Unit::Hp,
        _ => Unit::Number,
    }
}

impl Change {
    pub fn apply(self, creature: &mut Creature, rules: &Rules) -> Result<(), Refusal> {
        match self {
            Self::Field(field, value) => creature.set(rules, field, value)?,
            Self::Flag(flag, on) => creature.set_flags(flag, on),
            Self::Seed(seed) => creature.reseed(seed),
        }
        Ok(())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setting, value) = match *self {
            Self::Field(Field::Debuff, debuff) => {
                (Setting::Field(Field::Debuff), Debuff::ALL[debuff as usize].name().into())
            }
            Self::Field(field, value) => (Setting::Field(field), number::show(unit(field), value)),
            Self::Flag(flag, on) => (Setting::Flag(flag), number::show(Unit::Switch, on)),
            Self::Seed(seed) => (Setting::Seed, seed.to_string()),
        };
        write!(f, "{} is set to {value}", setting.name())
    }
}
