//! How many actions a turn holds: the wiki's **Quickness** page, less the game's random tenth.

use crate::{
    Creature, Field,
    units::{signed, unsigned},
};

/// The turns in a game hour.
pub const TURNS_PER_HOUR: u32 = 50;
/// The turns in a game day.
pub const TURNS_PER_DAY: u32 = 24 * TURNS_PER_HOUR;
/// The most turns that one call passes, so that their actions fit in 32 bits at any Quickness.
pub const MAX_TURNS: u32 = 40_000_000;

/// What an action costs.
const ACTION: u32 = 1_000;

/// A creature's energy as turns go by.
// The sums are split so as to stay within 32 bits, which spares small processors a 64-bit division.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// What is left over: less than an action.
    pub energy: u32,
    /// What a turn brings: at most 100 actions.
    pub gain: u32,
}

impl Clock {
    /// One action a turn, whatever the Quickness.
    pub const ACTIONS: Self = Self { energy: 0, gain: ACTION };

    /// Runs for one turn, and returns its actions.
    pub fn tick(&mut self) -> u32 {
        self.run(1)
    }

    /// Runs for some turns, and returns their actions, which must fit.
    pub fn run(&mut self, turns: u32) -> u32 {
        if self.gain == ACTION {
            return turns;
        }
        let energy = self.energy + self.gain * (turns % ACTION);
        self.energy = energy % ACTION;
        self.gain * (turns / ACTION) + energy / ACTION
    }

    /// The actions that some turns would hold, which must fit.
    pub fn actions_in(mut self, turns: u32) -> u32 {
        self.run(turns)
    }

    /// The most turns that hold no more than so many actions, saturating.
    pub fn turns_within(self, actions: u32) -> u32 {
        match self.gain {
            0 => u32::MAX,
            ACTION => actions,
            gain => {
                let rest = (actions % gain * ACTION + (ACTION - 1 - self.energy)) / gain;
                (actions / gain).saturating_mul(ACTION).saturating_add(rest)
            }
        }
    }
}

impl Creature {
    pub(crate) fn clock(&self) -> Clock {
        let within = |field: Field, value: i32| unsigned(value).min(unsigned(*field.range().end()));
        Clock { energy: within(Field::Energy, self.energy), gain: 10 * within(Field::Quickness, self.quickness) }
    }

    pub(crate) fn keep_energy(&mut self, clock: Clock) {
        self.energy = signed(clock.energy);
    }
}
