//! The order of a turn, and the wiki's **Quickness** page, which says how many actions a turn holds.
//!
//! A creature loses water on each action. It heals and regenerates once a turn.

use super::Update;
use crate::{Creature, Field, data::units::unsigned};

/// The number of turns in a game hour.
pub const TURNS_PER_HOUR: u32 = 50;
/// The number of turns in a game day.
pub const TURNS_PER_DAY: u32 = 24 * TURNS_PER_HOUR;

/// The energy that one action costs.
pub(crate) const ACTION_COST: u32 = 1_000;

impl Update<'_> {
    /// Plays one turn of a living creature. Death skips the rest of the turn.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn play_turn(&mut self, actions: u32) {
        for _ in 0..actions {
            self.spend_action();
            if self.creature.is_dead() {
                break;
            }
        }
        if !self.creature.is_dead() {
            self.heal_naturally();
            self.regenerate();
        }
        self.report.turns += 1;
        self.note_level();
    }

    #[inline(always)]
    pub fn spend_action(&mut self) {
        self.lose_water(self.creature.water_loss(self.rules));
        self.autodrink();
        self.save_against_dehydration();
        self.report.actions += 1;
    }
}

impl Creature {
    /// Gains one turn's energy, and returns the number of actions that the creature can now pay for.
    pub(crate) fn gain_energy(&mut self) -> u32 {
        let energy = self.spare_energy() + self.energy_per_turn();
        self.energy = (energy % ACTION_COST).cast_signed();
        energy / ACTION_COST
    }

    /// The energy that each turn brings. The game varies it by a random tenth, which we leave out.
    pub(crate) fn energy_per_turn(&self) -> u32 {
        10 * unsigned(Field::Quickness.nearest(self.quickness))
    }

    /// The energy that earlier turns have left over.
    pub(crate) fn spare_energy(&self) -> u32 {
        unsigned(Field::Energy.nearest(self.energy))
    }
}
