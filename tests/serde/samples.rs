//! A value of every serde type, each paired with a twin: a value of a derived type with the same shape.

use crate::*;
use serde::{Deserialize, Deserializer};
use std::cell::RefCell;

/// What a value looks like to serde.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Number,
    Save,
    List,
    /// An enum variant that has no data.
    Name,
    /// An enum variant that has data.
    Variant,
    Struct,
}

thread_local! {
    /// The sample that is being read back. It tells `Sample::deserialize` which type to read.
    pub static EXPECTED: RefCell<Sample> = const { RefCell::new(Sample::Part(Part(0))) };
}

macro_rules! sample_of {
    ($($type:ident)*) => {
        /// Stands in for any of these types, and hands the serializer or deserializer straight to it.
        /// Each wrapper is then compiled once for each format, and not once more for each type.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Sample {
            $($type($type),)*
        }

        $(impl From<$type> for Sample {
            fn from(value: $type) -> Self {
                Self::$type(value)
            }
        })*

        impl<'de> Deserialize<'de> for Sample {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match EXPECTED.with_borrow(Clone::clone) {
                    $(Self::$type(_) => $type::deserialize(deserializer).map(Self::$type),)*
                }
            }
        }
    };
}

sample_of! {
    Water Hp Part Creature Flags Events Parts
    Anatomy Death Debuff Field Level LoadError Never Refusal Rule Unit
    Command Event Chance RuleError Rules Report Mutation Wait Rest
    TwinNumber TwinSave TwinList TwinEnum TwinStruct TwinRest
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwinNumber(f64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwinSave(String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwinList(Vec<u8>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TwinEnum {
    Bare,
    Single(f64),
    Named { amount: f64, force: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwinStruct {
    earliest: u64,
    latest: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TwinRest {
    healed: Result<(), u8>,
}

macro_rules! pairs {
    ($($shape:ident, $twin:expr => [$($value:expr),* $(,)?];)*) => {
        vec![$($((Shape::$shape, Sample::from($value), Sample::from($twin)),)*)*]
    };
}

/// Each sample's shape, the sample, and its twin.
pub fn samples() -> Vec<(Shape, Sample, Sample)> {
    let mut tuned = Rules::OVERHAUL;
    tuned.dram = Water::from_milli(2_500_001);
    let mut hurt = Creature::default();
    let bitten = hurt.apply(&CLASSIC, Command::Damage(Hp::new(5))).unwrap();
    let beheaded = hurt.clone().apply(&CLASSIC, Command::Sever(Part::HEAD)).unwrap();
    let healed = hurt.forecast(&CLASSIC).unwrap().rest();
    let mut unhealed = healed;
    unhealed.healed = Err(Never::NoHealing);
    let bounded = hurt.forecast(&CLASSIC).unwrap().in_turns().regrowth(Part::HEAD).unwrap().unwrap();
    let mut unbounded = bounded;
    unbounded.latest = None;

    pairs! {
        Number, TwinNumber(15.24) => [Water::new(5), Water::from_milli(-2_500_001), Hp::from_centi(1_524), Part(4)];
        Save, TwinSave("cafe".into()) => [hurt];
        List, TwinList(vec![4, 5]) => [Flags::NPC | Flags::ASLEEP, Events::all(), Events::empty(), beheaded.parts];
        Name, TwinEnum::Bare => [
            Anatomy::None, Death::Thirst, Debuff::Major, Field::HpCenti, Level::Parched, LoadError::Damaged,
            Never::NoLoss, Refusal::Dead, Rule::Dram, Unit::Hp, Command::HitSalty, Event::Cured, Chance::Certain,
        ];
        Variant, TwinEnum::Single(0.1) => [
            Event::Severed(Part(4)), Event::Died(Death::Thirst), Chance::Possible(0.1),
            RuleError::OutOfRange(Rule::Dram), RuleError::OutOfOrder(Rule::Dram, Rule::MaxWater),
        ];
        Variant, TwinEnum::Named { amount: 15.24, force: true } => [
            Command::Drink { amount: Water::new(5), force: true }, Command::Damage(Hp::from_centi(1_524)),
            Command::Sever(Part(4)), Command::Follow { hp: -3, max_hp: 20, water: 29_900 },
        ];
        Struct, TwinStruct { earliest: 1, latest: Some(2) } => [tuned, beheaded, CLASSIC.mutation(10), bounded, unhealed];
        Struct, TwinStruct { earliest: 1, latest: None } => [bitten, unbounded];
        Struct, TwinRest { healed: Ok(()) } => [healed];
    }
}
