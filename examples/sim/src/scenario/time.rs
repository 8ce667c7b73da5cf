//! Reads and writes lengths of time. A tick is what the core counts, which is either an action or a turn.

use crate::{
    number::count,
    words::{choose, list},
};
use qud_vitals_core::{Forecast, TURNS_PER_DAY, TURNS_PER_HOUR};

/// The units of time, from the shortest to the longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeUnit {
    #[default]
    Action,
    Turn,
    Hour,
    Day,
}

impl TimeUnit {
    pub const ALL: [Self; 4] = [Self::Action, Self::Turn, Self::Hour, Self::Day];

    /// Reads the name of one of these units, in the singular or the plural.
    pub fn read(word: &str, among: &[Self]) -> Result<Self, String> {
        let spellings = among.iter().flat_map(|&unit| [(unit.plural(), unit), (unit.name(), unit)]);
        choose(word, "unit of time", spellings)
    }

    pub fn plural(self) -> &'static str {
        ["actions", "turns", "hours", "days"][self as usize]
    }

    pub fn name(self) -> &'static str {
        self.plural().trim_end_matches('s')
    }

    /// The unit that the core counts. That is actions for actions, and turns for every other unit.
    pub fn tick(self) -> Self {
        self.min(Self::Turn)
    }

    /// The number of ticks in one of this unit.
    pub fn ticks(self) -> u32 {
        [1, 1, TURNS_PER_HOUR, TURNS_PER_DAY][self as usize]
    }

    /// Converts ticks to this unit.
    pub fn measure(self, ticks: u32) -> f64 {
        f64::from(ticks) / f64::from(self.ticks())
    }

    /// Writes a number of ticks exactly, in this unit and shorter ones, such as "2 days and 10 turns".
    pub fn spell(self, mut ticks: u64) -> String {
        let mut amounts = Vec::new();
        for unit in Self::ALL.into_iter().rev().filter(|&unit| (self.tick()..=self).contains(&unit)) {
            let amount = ticks / u64::from(unit.ticks());
            ticks %= u64::from(unit.ticks());
            if amount > 0 || (amounts.is_empty() && unit == self.tick()) {
                amounts.push(count(amount, unit.name()));
            }
        }
        list(amounts, "and")
    }

    /// Writes a length of time, and adds its turns and actions if they differ, as in "3 days (3,600 turns, 5,400
    /// actions)".
    pub fn tell(self, turns: u32, actions: u32) -> String {
        if self == Self::Action {
            return self.spell(actions.into());
        }
        let (spelt, in_turns) = (self.spell(turns.into()), count(turns, "turn"));
        let mut others = Vec::from_iter((spelt != in_turns).then_some(in_turns));
        others.extend((actions != turns).then(|| count(actions, "action")));
        if others.is_empty() { spelt } else { format!("{spelt} ({})", others.join(", ")) }
    }
}

/// Writes how many actions a turn holds, such as "1.5 actions". Returns `None` if that is exactly one.
pub fn actions_a_turn(forecast: Forecast) -> Option<String> {
    let hundredths = forecast.in_turns().actions(100).ok().filter(|&hundredths| hundredths != 100)?;
    Some(count(f64::from(hundredths) / 100.0, "action"))
}
