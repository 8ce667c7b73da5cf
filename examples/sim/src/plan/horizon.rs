//! How far a plan looks ahead.

use crate::{number, time::TimeUnit};
use qud_vitals_core::{MAX_TURNS, TURNS_PER_DAY, Unit};

/// How a horizon is typed in one unit of time.
pub struct Scale {
    pub unit: Unit,
    /// The number of actions or turns in the smallest amount that can be typed.
    pub ticks_each: u32,
    /// The longest horizon, as a number of those amounts.
    pub most: u32,
}

impl Scale {
    pub fn of(time: TimeUnit) -> Self {
        match time {
            TimeUnit::Action => Self { unit: Unit::Number, ticks_each: 1, most: u32::MAX },
            // Days have two decimals, as HP has. A hundredth of a day is a whole number of turns.
            TimeUnit::Day => {
                let hundredth = TURNS_PER_DAY / 100;
                Self { unit: Unit::Hp, ticks_each: hundredth, most: MAX_TURNS / hundredth }
            }
            _ => Self { unit: Unit::Number, ticks_each: time.ticks(), most: MAX_TURNS / time.ticks() },
        }
    }
}

/// Reads a horizon in this unit, and returns its actions or turns.
pub fn read(word: &str, time: TimeUnit) -> Result<u32, String> {
    let Scale { unit, ticks_each, most } = Scale::of(time);
    Ok(ticks_each * number::read(word.trim(), time.plural(), unit, 0..=most)?)
}
