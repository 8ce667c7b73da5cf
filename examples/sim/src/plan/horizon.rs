//! How far a plan looks ahead.

use crate::{number, scenario::time::TimeUnit};
use qud_vitals_core::{MAX_TURNS, TURNS_PER_DAY, Unit};

/// How a horizon is typed in one unit of time.
pub struct Scale {
    pub unit: Unit,
    /// The number of turns in the smallest amount that can be typed.
    pub turns_each: u32,
    /// The longest horizon, as a number of those amounts.
    pub most: u32,
}

impl Scale {
    pub fn of(time: TimeUnit) -> Self {
        match time {
            // Days have two decimals, as HP has. A hundredth of a day is a whole number of turns.
            TimeUnit::Day => {
                let hundredth = TURNS_PER_DAY / 100;
                Self { unit: Unit::Hp, turns_each: hundredth, most: MAX_TURNS / hundredth }
            }
            _ => Self { unit: Unit::Number, turns_each: time.ticks(), most: MAX_TURNS / time.ticks() },
        }
    }
}

/// Reads a horizon in this unit, and returns its turns.
pub fn read(word: &str, time: TimeUnit) -> Result<u32, String> {
    let Scale { unit, turns_each, most } = Scale::of(time);
    Ok(turns_each * number::read(word.trim(), time.plural(), unit, 0..=most)?)
}
