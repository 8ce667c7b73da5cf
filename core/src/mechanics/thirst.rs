//! The wiki's **Thirst** page, in the order of its sections.

use super::Update;
use crate::{
    Creature, Death, Events, Flags, Level, Refusal, Rules, Water,
    data::{
        dice::MAX_SAVE_ROLLS,
        units::{share, unsigned},
    },
    modifier,
};

// Drinking

impl Creature {
    /// Says why the creature cannot drink, by hand or by autodrink, or gives `None` if it can.
    /// It cannot if it is dead or frozen or, by our choice, asleep.
    pub fn cannot_drink(&self) -> Option<Refusal> {
        if self.is_dead() {
            Some(Refusal::Dead)
        } else if self.flags.contains(Flags::FROZEN) {
            Some(Refusal::Frozen)
        } else if self.flags.contains(Flags::ASLEEP) {
            Some(Refusal::Asleep)
        } else {
            None
        }
    }

    /// Whether autodrink would use a dram now. By our choice, it waits until a whole dram fits.
    pub(crate) fn would_autodrink(&self, rules: &Rules) -> bool {
        let has_reached_threshold = self.water <= Water::of(self.autodrink) && self.autodrink != 0;
        if !has_reached_threshold || self.drams <= 0 || self.cannot_drink().is_some() {
            return false;
        }
        self.water + rules.dram <= rules.max_water // 10,000 and 50,000
    }
}

impl Update<'_> {
    /// An Amphibious creature pours the dram on itself, for the same gain.
    #[inline(always)]
    pub fn autodrink(&mut self) {
        if self.creature.would_autodrink(self.rules) {
            self.store_water(self.water() + self.rules.dram); // 10,000
            self.use_drams(1);
            self.raise(Events::AUTODRANK);
        }
    }

    pub fn quaff(&mut self, force: bool) -> Result<(), Refusal> {
        if let Some(reason) = self.creature.cannot_drink() {
            return Err(reason);
        }
        if self.creature.drams <= 0 {
            return Err(Refusal::NoDrams);
        }
        self.drink(self.rules.dram, force)?; // 10,000
        self.use_drams(1);
        Ok(())
    }

    pub fn drink(&mut self, amount: Water, force: bool) -> Result<(), Refusal> {
        if !Water::CHANGES.contains(&amount.milli()) {
            return Err(Refusal::OutOfRange);
        }
        if let Some(reason) = self.creature.cannot_drink() {
            return Err(reason);
        }
        let stops_when_full = self.creature.is_amphibious() && self.rules.amphibious_overdrinks == 0; // 1 | 0
        if stops_when_full || !self.would_overfill(amount) {
            self.store_water(self.water() + amount);
        } else if force {
            self.vomit();
        } else {
            return Err(Refusal::WouldOverfill);
        }
        Ok(())
    }

    pub fn use_drams(&mut self, drams: i32) {
        self.creature.drams -= drams;
        self.report.drams_drunk += unsigned(drams);
        if self.creature.drams == 0 {
            self.raise(Events::OUT_OF_DRAMS);
        }
    }
}

// Levels of thirst

impl Rules {
    /// The thirst level of a creature that has this much water.
    pub fn level(&self, water: Water) -> Level {
        if water > self.quenched {
            Level::Tumescent // above 30,000
        } else if water > self.thirsty {
            Level::Quenched // above 20,000
        } else if water > self.parched {
            Level::Thirsty // above 10,000
        } else if water > Water::ZERO {
            Level::Parched
        } else {
            Level::Dehydrated
        }
    }

    /// The most water that a creature at this level can have.
    pub fn upper_bound(&self, level: Level) -> Water {
        match level {
            Level::Dehydrated => Water::ZERO,
            Level::Parched => self.parched,
            Level::Thirsty => self.thirsty,
            Level::Quenched => self.quenched,
            Level::Tumescent => self.max_water,
        }
    }
}

impl Creature {
    /// The creature's thirst level.
    pub fn level(&self, rules: &Rules) -> Level {
        rules.level(self.water(rules))
    }
}

impl Update<'_> {
    /// Raises an event if the thirst level has changed since it was last noted.
    pub fn note_level(&mut self) {
        let level = self.creature.level(self.rules);
        if level != self.report.level {
            self.report.level = level;
            self.raise(Events::LEVEL);
        }
    }

    pub fn water(&self) -> Water {
        self.creature.water(self.rules)
    }

    /// Water stops at 0 and at the maximum. There is no hidden debt or surplus.
    pub fn store_water(&mut self, water: Water) {
        self.creature.water = water.min(self.rules.capacity()).max(Water::ZERO);
    }

    fn would_overfill(&self, amount: Water) -> bool {
        self.water() + amount > self.rules.capacity() // 50,000
    }

    fn vomit(&mut self) {
        let drop = self.between(self.rules.vomit_min, self.rules.vomit_max); // 20,000 to 30,000
        self.store_water(self.rules.capacity() - Water::of(drop));
        self.raise(Events::VOMITED);
    }
}

// Effects of thirst

impl Creature {
    pub(crate) fn is_dehydrating(&self) -> bool {
        self.water == Water::ZERO && self.flags.thirsts()
    }

    /// The number of sides on the die for its saving throws.
    pub(crate) fn save_die(&self) -> i32 {
        modifier(self.toughness)
    }
}

impl Update<'_> {
    /// A creature with no water makes a saving throw. It is hurt if every one of its rolls misses.
    #[inline(always)]
    pub fn save_against_dehydration(&mut self) {
        if !self.creature.is_dehydrating() {
            return;
        }
        // It has 3 rolls, and needs a 2.
        for _ in 0..self.rules.save_rolls.min(MAX_SAVE_ROLLS) {
            if self.roll(self.creature.save_die()) >= self.rules.save_target {
                return;
            }
        }
        self.fail_saves(1);
    }

    pub fn fail_saves(&mut self, failures: u32) {
        self.report.saves_failed += failures;
        self.raise(Events::THIRST_DAMAGE);
        self.lose_hp(self.rules.save_damage * failures, Death::Thirst); // 2 HP each
    }
}

// Passive thirst

impl Flags {
    /// Only a player who is awake loses water or, by our choice, is hurt by having none.
    pub(crate) fn thirsts(self) -> bool {
        !self.contains(Self::NPC) && !self.contains(Self::ASLEEP)
    }
}

impl Rules {
    /// The water that one action costs a creature with this Quickness and these flags.
    /// A negative Quickness counts as 0, and a loss that is too large for [`Water`] saturates.
    ///
    /// ```
    /// # use qud_vitals_core::{Flags, Rules};
    /// assert_eq!(Rules::CLASSIC.water_loss(100, Flags::FASTING_WAY).to_string(), "13.2");
    /// ```
    pub fn water_loss(&self, quickness: i32, flags: Flags) -> Water {
        if !flags.thirsts() {
            return Water::ZERO;
        }
        if flags.contains(Flags::FATTY_HUMP) {
            return self.fatty_hump_loss; // 1
        }
        let divisor = if flags.contains(Flags::AMPHIBIOUS) {
            self.amphibious_loss_divisor // 3
        } else {
            self.loss_divisor // 5
        };
        // Each share is rounded down to a step of 0.001 | 1.
        let mut loss = share(quickness.max(0).into(), Water::ONE.milli(), divisor, self.loss_step);
        if flags.contains(Flags::FASTING_WAY) {
            // 66/100 | 1/2
            loss = share(loss, self.fasting_way_numerator, self.fasting_way_denominator, self.loss_step);
        }
        if flags.contains(Flags::MIND_OVER_BODY) {
            // 16/100 | 1/6
            loss = share(loss, self.mind_over_body_numerator, self.mind_over_body_denominator, self.loss_step);
        }
        Water::saturating(loss)
    }
}

impl Creature {
    pub(crate) fn water_loss(&self, rules: &Rules) -> Water {
        rules.water_loss(self.quickness, self.flags).percent(self.thirst_percent)
    }
}

impl Update<'_> {
    pub fn lose_water(&mut self, loss: Water) {
        self.creature.water = self.water().less(loss);
    }
}

// Thirst in combat. By our choice, being frozen or asleep is no protection.

impl Update<'_> {
    pub fn hit(&mut self, amount: Water) -> Result<(), Refusal> {
        if !Water::CHANGES.contains(&amount.milli()) {
            return Err(Refusal::OutOfRange);
        }
        if self.would_overfill(amount) && !self.creature.is_amphibious() {
            self.vomit();
        } else {
            self.store_water(self.water() + self.in_combat(amount));
        }
        Ok(())
    }

    pub fn hit_thistle(&mut self) {
        // 1 to 60,000 | always 60,000
        let mut drain = Water::of(self.between(self.rules.thistle_min, self.rules.thistle_max));
        if self.rules.thistle_divided != 0 {
            drain = self.in_combat(drain); // in classic only
        }
        self.lose_water(drain);
    }

    pub fn hit_watery(&mut self) -> Result<(), Refusal> {
        self.hit(self.rules.watery_hit) // 60,000
    }

    pub fn hit_salty(&mut self) {
        self.creature.water = Water::ZERO;
    }

    /// An Amphibious creature gains or loses only a share of an amount.
    fn in_combat(&self, amount: Water) -> Water {
        if !self.creature.is_amphibious() {
            return amount;
        }
        Water::from_milli(amount.milli() / self.rules.amphibious_combat_divisor.max(1)) // 10
    }
}
