//! The calls that pass time. `mechanics/turn.rs` says what a turn does, and `skip` has the shortcuts.

use crate::{Creature, Events, Hp, Refusal, Report, Rules, Water, mechanics::Update, skip::Skipper};

/// The most turns that one call can play. Their actions then fit in 32 bits at any Quickness.
pub const MAX_TURNS: u32 = 40_000_000;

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
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn turn(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        if self.is_dead() {
            return Err(Refusal::Dead);
        }
        let actions = self.gain_energy();
        let mut update = Update::new(self, rules);
        update.play_turn(actions);
        Ok(update.report)
    }

    /// Plays up to `turns` turns in one call, with the same result as calling [`turn`](Self::turn)
    /// that many times. It skips over turns in which nothing happens, so a long wait is fast.
    ///
    /// It stops early after a turn that kills the creature or raises an event in `stop`. Pass
    /// [`Events::all`] to see each event as it happens. A dead creature plays no turns, which is
    /// not an error. The call is refused only for more than [`MAX_TURNS`] turns.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules, TURNS_PER_HOUR};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Quickness, 150)?;
    /// let report = creature.pass(&rules, 2 * TURNS_PER_HOUR, Events::empty())?;
    /// assert_eq!((report.turns(), report.actions), (100, 150));
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn pass(&mut self, rules: &Rules, turns: u32, stop: Events) -> Result<Report, Refusal> {
        // A game often passes one turn for a whole crowd, and the loop below would cost more than the turn.
        if turns == 1 && self.is_alive() {
            return self.turn(rules);
        }
        self.pass_while(rules, turns, stop, None)
    }

    /// Plays turns as [`pass`](Self::pass) does, until the creature is healed. It plays no further
    /// turn if HP is full, if the creature cannot heal, or if that turn would leave it with no water.
    /// So resting never kills. An NPC needs no water to rest.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Command, Creature, Events, Hp, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.apply(&rules, Command::Damage(Hp::new(10)))?;
    /// assert_eq!(creature.rest(&rules, 10_000, Events::empty())?.turns(), 50);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn rest(&mut self, rules: &Rules, turns: u32, stop: Events) -> Result<Report, Refusal> {
        self.pass_while(rules, turns, stop | Events::FULLY_HEALED, Some(Self::rests_on))
    }

    /// If `goes_on` is given, it is asked before each turn or skip, and the call ends when it says no.
    fn pass_while(
        &mut self,
        rules: &Rules,
        turns: u32,
        stop: Events,
        goes_on: Option<fn(&Self, &Rules) -> bool>,
    ) -> Result<Report, Refusal> {
        if turns > MAX_TURNS {
            return Err(Refusal::OutOfRange);
        }
        let mut update = Update::new(self, rules);
        let mut skipper = Skipper::new(turns, stop);
        while update.report.turns < turns
            && update.creature.is_alive()
            && !update.report.events.intersects(stop)
            && goes_on.is_none_or(|goes_on| goes_on(update.creature, rules))
        {
            if skipper.is_due(&update) {
                skipper.skip(&mut update);
            } else {
                let actions = update.creature.gain_energy() - skipper.take_early_actions();
                update.play_turn(actions);
            }
        }
        Ok(update.report)
    }

    /// Whether a resting creature takes another turn. It tries that turn's thirst on a copy to find out.
    fn rests_on(&self, rules: &Rules) -> bool {
        if !self.is_hurt() || self.heal_rate(rules) == Hp::ZERO {
            return false;
        }
        if self.heals_without_water() {
            return true;
        }
        let mut copy = self.clone();
        let actions = copy.gain_energy();
        let mut trial = Update::new(&mut copy, rules);
        for _ in 0..actions {
            trial.lose_water(self.water_loss(rules));
            trial.autodrink();
        }
        copy.water != Water::ZERO
    }
}
