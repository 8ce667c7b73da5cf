//! How many actions a run of turns holds, worked out without playing the turns.

use crate::{Creature, mechanics::turn::ACTION_COST};

const COST: u64 = ACTION_COST as u64;

/// A creature's energy as turns go by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// The energy that is left over, which is less than one action costs.
    pub energy: u32,
    /// The energy that each turn brings, which pays for at most 100 actions.
    pub gain: u32,
}

impl Clock {
    pub fn of(creature: &Creature) -> Self {
        Self { energy: creature.spare_energy(), gain: creature.energy_per_turn() }
    }

    /// The actions that the next `turns` turns hold.
    pub fn actions_in(self, turns: u64) -> u64 {
        self.energy_after(turns) / COST
    }

    /// Moves the clock on by some turns, and returns their actions. Those must fit in 32 bits.
    pub fn run(&mut self, turns: u32) -> u32 {
        if self.gain == ACTION_COST {
            return turns;
        }
        let energy = self.energy_after(turns.into());
        self.energy = (energy % COST) as u32;
        (energy / COST) as u32
    }

    /// The most turns that hold no more than this many actions, up to `u32::MAX`.
    pub fn turns_within(self, actions: u32) -> u32 {
        if self.gain == ACTION_COST {
            return actions;
        }
        let short_of_one_more = (u64::from(actions) + 1) * COST - 1 - u64::from(self.energy);
        let turns = short_of_one_more.checked_div(self.gain.into()).unwrap_or(u64::MAX);
        turns.try_into().unwrap_or(u32::MAX)
    }

    fn energy_after(self, turns: u64) -> u64 {
        u64::from(self.energy) + u64::from(self.gain) * turns
    }
}
