//! The order of a turn, and the wiki's **Quickness** page, which says how many actions a turn holds.
//!
//! A creature loses water on each action. It heals and regenerates once a turn.

use super::Update;
use crate::{Creature, Field, Refusal, Report, Rules, data::units::unsigned};

/// The number of turns in a game hour.
pub const TURNS_PER_HOUR: u32 = 50;
/// The number of turns in a game day.
pub const TURNS_PER_DAY: u32 = 24 * TURNS_PER_HOUR;

/// The energy that one action costs.
pub(crate) const ACTION_COST: u32 = 1_000;

impl Creature {
    /// Plays one turn. The creature takes as many actions as its Quickness and energy pay for,
    /// which may be none, and then heals and regenerates once. It is refused if the creature is dead.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Field, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Quickness, 150)?;
    /// assert_eq!([creature.turn(&rules)?.actions, creature.turn(&rules)?.actions], [1, 2]);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    #[inline]
    pub fn turn(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        if self.is_dead() {
            return Err(Refusal::Dead);
        }
        let energy = self.spare_energy() + self.energy_per_turn();
        self.energy = (energy % ACTION_COST).cast_signed();
        let mut update = Update::new(self, rules);
        update.play_turn(energy / ACTION_COST);
        Ok(update.finish())
    }

    /// Plays a turn that holds exactly one action, whatever the creature's Quickness is. It is
    /// refused if the creature is dead. Use [`turn`](Self::turn) to let Quickness set the pace.
    #[inline]
    pub fn act(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        if self.is_dead() {
            return Err(Refusal::Dead);
        }
        let mut update = Update::new(self, rules);
        update.play_turn(1);
        Ok(update.finish())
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

impl Update<'_> {
    /// Plays one turn of a living creature. Death skips the rest of the turn.
    #[inline(always)]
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
        self.turns += 1;
        self.note_level();
    }

    #[inline(always)]
    fn spend_action(&mut self) {
        self.lose_water(self.creature.water_loss(self.rules));
        self.autodrink();
        self.save_against_dehydration();
        self.report.actions += 1;
    }
}

// The commands with which a game that has its own scheduler takes a turn piece by piece.
impl Update<'_> {
    pub fn spend(&mut self) -> Result<(), Refusal> {
        self.spend_action();
        Ok(())
    }

    pub fn end_turn(&mut self) -> Result<(), Refusal> {
        self.play_turn(0);
        Ok(())
    }

    pub fn act(&mut self) -> Result<(), Refusal> {
        self.play_turn(1);
        Ok(())
    }
}
