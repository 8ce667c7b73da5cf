//! Many actions at once: skip the quiet stretch, take one ordinary action, and repeat.
//!
//! Each mechanic says for how long it is quiet, beside its own step, and that step can take so
//! long a stretch in one go. This file only takes the least of their answers.

use crate::{Creature, Events, Report, Rules, Water, action::Update};

impl Creature {
    /// Takes up to `actions` actions, and stops early after one that kills the creature or raises
    /// an event in `stop`. The dead take none.
    ///
    /// The result is exactly that of single actions, dice included, however they are split. The
    /// cost follows the events and rolls. Stop at [`Events::all`] to see each event on its own.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Drams, 2)?;
    /// assert_eq!(creature.advance(&rules, 3_000, Events::OUT_OF_DRAMS).actions, 1_000);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    #[inline]
    pub fn advance(&mut self, rules: &Rules, actions: u32, stop: Events) -> Report {
        let loss = self.water_loss(rules);
        let mut update = Update::new(self, rules, None);
        // Most short advances end here, before the loop below is set up.
        if update.goes_on(stop, actions) {
            update.skip_quiet(loss, stop, actions);
        }
        while update.goes_on(stop, actions) {
            update.act(loss);
            if update.goes_on(stop, actions) {
                update.skip_quiet(loss, stop, actions - update.report.actions);
            }
        }
        update.report
    }
}

impl Update<'_> {
    fn goes_on(&self, stop: Events, actions: u32) -> bool {
        self.report.actions < actions && !self.creature.is_dead() && !self.report.events.intersects(stop)
    }

    /// Takes those of the next `most` actions that are quiet, in one go.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn skip_quiet(&mut self, loss: Water, stop: Events, most: u32) {
        let quiet = self.thirst_is_quiet_for(loss, stop).min(self.healing_is_quiet_for(stop));
        let actions = most.min(quiet).min(self.regeneration_is_quiet_for());
        if actions == 0 {
            return;
        }
        self.lose_water(loss.times(actions));
        self.heal_naturally(actions);
        self.regenerate(actions);
        self.note_level();
        self.report.actions += actions;
    }
}
