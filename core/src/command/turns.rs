//! The calls that play a single turn, or a piece of one. `mechanics/turn.rs` says what a turn does.

use crate::{Creature, Refusal, Report, Rules, mechanics::Update};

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
        let actions = self.gain_energy();
        let mut update = Update::new(self, rules);
        update.take_turn(actions);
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
        update.take_turn(1);
        Ok(update.finish())
    }
}

// The commands with which a game that has its own scheduler takes a turn piece by piece.
impl Update<'_> {
    pub fn spend(&mut self) -> Result<(), Refusal> {
        self.spend_action();
        Ok(())
    }

    pub fn end_turn(&mut self) -> Result<(), Refusal> {
        self.take_turn(0);
        Ok(())
    }

    pub fn act(&mut self) -> Result<(), Refusal> {
        self.take_turn(1);
        Ok(())
    }
}
