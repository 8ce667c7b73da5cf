//! Explains why a number was out of range. A [`Refusal`](crate::Refusal) is only one byte and has no
//! room for these details, so the caller asks for them afterwards.

use crate::{Command, Creature, Field, Rules, Unit, data::decimal::Decimal, vocabulary::Kind};
use core::{fmt, ops::RangeInclusive};

/// A number that is out of range. It displays as `hp must be 1 to 16, not 20.5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MissedRange {
    /// The name of the field, or of the command's argument.
    pub name: &'static str,
    /// The unit of both the value and the range.
    pub unit: Unit,
    /// The number that was given.
    pub value: i32,
    /// The numbers that would have been accepted.
    pub range: RangeInclusive<i32>,
}

impl MissedRange {
    pub(crate) fn of(name: &'static str, unit: Unit, value: i32, range: RangeInclusive<i32>) -> Option<Self> {
        (!range.contains(&value)).then_some(Self { name, unit, value, range })
    }
}

impl fmt::Display for MissedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most, value] =
            [*self.range.start(), *self.range.end(), self.value].map(|raw| Decimal(raw, self.unit));
        write!(f, "{} must be {least} to {most}, not {value}", self.name)
    }
}

impl core::error::Error for MissedRange {}

impl Creature {
    /// Explains why [`set`](Self::set) would refuse this value, or returns `None` if the value is in range.
    ///
    /// ```
    /// # use qud_vitals_core::{Creature, Field, Rules};
    /// let missed = Creature::default().missed_by_field(&Rules::CLASSIC, Field::HpCenti, 2_050).unwrap();
    /// assert_eq!(missed.to_string(), "hp must be 1 to 16, not 20.5");
    /// ```
    pub fn missed_by_field(&self, rules: &Rules, field: Field, value: i32) -> Option<MissedRange> {
        MissedRange::of(field.name(), field.unit(), value, self.range(rules, field))
    }

    /// Finds the first argument of a command that is out of range for this creature, if there is one.
    pub fn missed_by_command(&self, rules: &Rules, command: Command) -> Option<MissedRange> {
        command.arguments().find_map(|(argument, value)| {
            let unit = match argument.kind {
                Kind::Water => Unit::Water,
                Kind::Hp => Unit::Hp,
                Kind::Whole => Unit::Number,
                Kind::Switch | Kind::Part => return None,
            };
            let range = match (command, argument.name) {
                (Command::Sync { .. }, "hp") => 0..=self.max_hp,
                (Command::Sync { .. }, "water") => 0..=rules.capacity().whole(),
                (Command::Revive(_), _) => self.range(rules, Field::HpCenti),
                _ => argument.range.clone(),
            };
            MissedRange::of(argument.name, unit, value, range)
        })
    }
}
