//! Many actions at once: skip the quiet stretch, take one ordinary action, and repeat.
//!
//! An action is quiet if it rolls no die, drinks nothing, does not leave the creature at 0 water
//! and raises nothing that the caller stops at. A run of those only moves water, HP and two
//! counters, each one way at a steady rate, so the action's own steps can take them in one go.

use crate::{Creature, Events, Level, Report, Rules, Water, action::Update};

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
    #[inline]
    fn goes_on(&self, stop: Events, actions: u32) -> bool {
        self.report.actions < actions && !self.creature.is_dead() && !self.report.events.intersects(stop)
    }

    /// How many of the next `most` actions are quiet.
    #[inline(always)]
    fn quiet_actions(&self, loss: Water, stop: Events, most: u32) -> u32 {
        let (creature, rules) = (&*self.creature, self.rules);
        if creature.water == Water::ZERO && creature.flags.thirsts() {
            return 0;
        }
        let mut quiet = most;
        if creature.regeneration > 0 {
            if rules.uses_timer() {
                quiet = quiet.min(creature.actions_to_timer() - 1);
            }
            if quiet == 0 || creature.cure_chance(rules) > 0 || creature.regrow_chance(rules) > 0 {
                return 0;
            }
        }
        if stop.contains(Events::FULLY_HEALED) && creature.is_hurt() && creature.water != Water::ZERO {
            quiet = creature.actions_to_heal(rules).map_or(quiet, |action| quiet.min(action - 1));
        }
        self.quiet_water(loss, stop).map_or(quiet, |actions| quiet.min(actions))
    }

    /// How many actions leave water above the next mark at which something happens, or `None` if
    /// it never gets there.
    #[inline(always)]
    fn quiet_water(&self, loss: Water, stop: Events) -> Option<u32> {
        let mut mark = self.creature.flags.thirsts().then_some(Water::ZERO);
        if self.creature.drams > 0 {
            mark = mark.max(self.creature.autodrink_point(self.rules));
        }
        if stop.contains(Events::LEVEL) {
            let drier = Level::ALL.get((self.report.level as usize).wrapping_sub(1));
            mark = mark.max(drier.map(|&level| self.rules.upper_bound(level)));
        }
        let (water, mark) = (self.water(), mark?);
        if water <= mark {
            return Some(0);
        }
        (water.0.abs_diff(mark.0) - 1).checked_div(loss.0.cast_unsigned())
    }

    /// Takes those of the next `most` actions that are quiet, in one go.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn skip_quiet(&mut self, loss: Water, stop: Events, most: u32) {
        let actions = self.quiet_actions(loss, stop, most);
        if actions == 0 {
            return;
        }
        self.lose_water(Water(loss.0.wrapping_mul(actions.cast_signed())));
        self.heal_naturally(actions);
        if self.creature.regeneration > 0 && self.rules.uses_timer() {
            self.creature.timer_count = self.creature.timer_count.wrapping_add_unsigned(actions);
        }
        self.note_level();
        self.report.actions += actions;
    }
}
