//! Thirst: its levels, its effects, passive thirst, drinking, and thirst in combat.
//!
//! Arithmetic on rule values wraps or saturates, and divisors are at least 1, so that unchecked
//! rules cannot panic. Checked rules never come near those limits.

use crate::{
    Creature, Death, Events, Flags, Refusal, Rules, Water,
    action::{Update, rarely},
    dice::MAX_SAVE_ROLLS,
    modifier,
    vocabulary::terms,
};

macro_rules! levels {
    ($(#[doc = $about:literal] $variant:ident $name:ident = $number:literal, $usual:literal, $amphibious:literal;)*) => {
        /// How thirsty a creature is, from the driest up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Level {
            $(#[doc = $about] $variant = $number,)*
        }

        terms!(Level { $($about $name $number)* });

        impl Level {
            /// Every level, from the driest up.
            pub const ALL: [Self; 5] = [$(Self::$variant,)*];

            /// The name that a creature with these flags shows: Amphibious has names of its own.
            pub const fn name(self, flags: Flags) -> &'static str {
                match self {
                    $(Self::$variant => if flags.contains(Flags::AMPHIBIOUS) { $amphibious } else { $usual },)*
                }
            }
        }
    };
}

levels! {
    /// No water at all.
    Dehydrated dehydrated = 0, "Dehydrated!", "Desiccated!";
    /// Up to 10,000 units in the presets.
    Parched parched = 1, "Parched", "Dry";
    /// Up to 20,000 units in the presets.
    Thirsty thirsty = 2, "Thirsty", "Moist";
    /// Up to 30,000 units in the presets.
    Quenched quenched = 3, "Quenched", "Wet";
    /// More than that.
    Tumescent tumescent = 4, "Tumescent", "Soaked";
}

impl Rules {
    /// The thirst level at this much water.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn level(&self, water: Water) -> Level {
        if water > self.quenched {
            Level::Tumescent
        } else if water > self.thirsty {
            Level::Quenched
        } else if water > self.parched {
            Level::Thirsty
        } else if water > Water::ZERO {
            Level::Parched
        } else {
            Level::Dehydrated
        }
    }

    /// The most water that is still this level.
    #[inline]
    pub fn upper_bound(&self, level: Level) -> Water {
        match level {
            Level::Dehydrated => Water::ZERO,
            Level::Parched => self.parched,
            Level::Thirsty => self.thirsty,
            Level::Quenched => self.quenched,
            Level::Tumescent => self.max_water,
        }
    }

    /// Passive thirst: the water that one action costs.
    ///
    /// ```
    /// # use qud_vitals_core::{Flags, Rules};
    /// assert_eq!(Rules::CLASSIC.water_loss(100, Flags::FASTING_WAY).to_string(), "13.2");
    /// ```
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn water_loss(&self, quickness: i32, flags: Flags) -> Water {
        if !flags.thirsts() {
            return Water::ZERO;
        }
        if flags.contains(Flags::FATTY_HUMP) {
            return self.fatty_hump_loss;
        }
        let divisor = if flags.contains(Flags::AMPHIBIOUS) { self.amphibious_loss_divisor } else { self.loss_divisor };
        let mut loss = self.share(Water(quickness), Water::ONE.0, divisor);
        if flags.contains(Flags::FASTING_WAY) {
            loss = self.share(loss, self.fasting_way_numerator, self.fasting_way_denominator);
        }
        if flags.contains(Flags::MIND_OVER_BODY) {
            loss = self.share(loss, self.mind_over_body_numerator, self.mind_over_body_denominator);
        }
        loss
    }

    /// A fraction of some water, rounded down to a multiple of the loss step.
    #[inline]
    fn share(&self, water: Water, numerator: i32, denominator: i32) -> Water {
        let step = self.loss_step.0;
        let steps =
            water.0.wrapping_mul(numerator).cast_unsigned() / denominator.wrapping_mul(step).cast_unsigned().max(1);
        Water(steps.cast_signed().wrapping_mul(step))
    }

    /// `max_water`, or the limit where unchecked rules have it out of range.
    #[inline]
    pub(crate) fn capacity(&self) -> Water {
        Water::LIMIT.capped(self.max_water)
    }
}

impl Flags {
    /// Only a player who is awake loses water, or suffers for having none.
    #[inline]
    pub(crate) fn thirsts(self) -> bool {
        !self.intersects(Self::NPC.union(Self::ASLEEP))
    }
}

impl Creature {
    /// What keeps it from drinking, by hand or by autodrink: being dead, frozen or asleep.
    pub fn cannot_drink(&self) -> Option<Refusal> {
        let (frozen, asleep) = (self.flags.contains(Flags::FROZEN), self.flags.contains(Flags::ASLEEP));
        Refusal::Dead.when(self.is_dead()).and(Refusal::Frozen.when(frozen)).and(Refusal::Asleep.when(asleep)).err()
    }

    #[inline]
    pub(crate) fn water_loss(&self, rules: &Rules) -> Water {
        rules.water_loss(self.quickness, self.flags)
    }

    /// The most water at which it would drink a dram if it had one: its threshold has been
    /// reached, and the dram fits.
    #[inline]
    pub(crate) fn autodrink_point(&self, rules: &Rules) -> Option<Water> {
        let able = self.autodrink != 0 && !self.flags.intersects(Flags::FROZEN.union(Flags::ASLEEP));
        able.then(|| self.autodrink_threshold().min(Water(rules.max_water.0.wrapping_sub(rules.dram.0))))
    }

    #[inline]
    fn autodrink_threshold(&self) -> Water {
        Water(self.autodrink.wrapping_mul(Water::ONE.0))
    }

    /// The die that it saves with.
    #[inline]
    pub(crate) fn save_die(&self) -> i32 {
        modifier(self.toughness)
    }

    fn is_amphibious(&self) -> bool {
        self.flags.contains(Flags::AMPHIBIOUS)
    }
}

// The steps of an action.
impl Update<'_> {
    #[inline]
    pub fn lose_water(&mut self, loss: Water) {
        self.creature.water =
            Water(self.water().0.cast_unsigned().saturating_sub(loss.0.cast_unsigned()).cast_signed());
    }

    #[inline(always)]
    pub fn autodrink(&mut self) {
        let water = self.creature.water;
        if water > self.creature.autodrink_threshold() {
            return;
        }
        rarely();
        if self.creature.drams > 0 && self.creature.autodrink_point(self.rules).is_some_and(|point| water <= point) {
            self.store_water(water + self.rules.dram);
            self.creature.drams -= 1;
            self.report.drams_drunk += 1;
            self.raise(Events::AUTODRANK);
            if self.creature.drams == 0 {
                self.raise(Events::OUT_OF_DRAMS);
            }
        }
    }

    #[inline(always)]
    pub fn save_against_dehydration(&mut self) {
        if self.creature.water != Water::ZERO || !self.creature.flags.thirsts() {
            return;
        }
        rarely();
        let die = self.creature.save_die();
        for _ in 0..self.rules.save_rolls.min(MAX_SAVE_ROLLS) {
            if self.roll(die) >= self.rules.save_target {
                return;
            }
        }
        self.report.saves_failed += 1;
        self.raise(Events::THIRST_DAMAGE);
        self.lose_hp(self.rules.save_damage, Death::Thirst);
    }

    /// Raises an event if the level has changed since it was last noted.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn note_level(&mut self) {
        let level = self.creature.level(self.rules);
        if level != self.report.level {
            rarely();
            self.report.level = level;
            self.raise(Events::LEVEL);
        }
    }
}

// Drinking, and thirst in combat.
impl Update<'_> {
    pub fn drink(&mut self, amount: Water, force: bool) -> Result<(), Refusal> {
        check_amount(amount)?;
        self.creature.cannot_drink().map_or(Ok(()), Err)?;
        let can_overfill = !self.creature.is_amphibious() || self.rules.amphibious_overdrinks != 0;
        Refusal::WouldOverfill.when(can_overfill && !force && self.overfills(amount))?;
        self.take_in(amount, can_overfill);
        Ok(())
    }

    pub fn hit(&mut self, amount: Water) -> Result<(), Refusal> {
        check_amount(amount)?;
        self.take_in(self.in_combat(amount), !self.creature.is_amphibious());
        Ok(())
    }

    pub fn hit_by_thistle(&mut self) {
        let drain = Water::new(self.between(self.rules.thistle_min, self.rules.thistle_max));
        self.lose_water(if self.rules.thistle_divided != 0 { self.in_combat(drain) } else { drain });
    }

    pub fn hit_by_salt(&mut self) {
        self.creature.water = Water::ZERO;
    }

    fn in_combat(&self, amount: Water) -> Water {
        if self.creature.is_amphibious() {
            Water(amount.0 / self.rules.amphibious_combat_divisor.max(1))
        } else {
            amount
        }
    }

    fn overfills(&self, amount: Water) -> bool {
        self.water() + amount > self.rules.capacity()
    }

    fn take_in(&mut self, amount: Water, can_overfill: bool) {
        if can_overfill && self.overfills(amount) {
            let drop = Water::new(self.between(self.rules.vomit_min, self.rules.vomit_max));
            self.store_water(self.rules.capacity() - drop);
            self.raise(Events::VOMITED);
        } else {
            self.store_water(self.water() + amount);
        }
    }

    #[inline]
    pub fn water(&self) -> Water {
        self.creature.water(self.rules)
    }

    /// Water stops at 0 and at the maximum: there is no hidden debt or surplus.
    #[inline]
    pub fn store_water(&mut self, water: Water) {
        self.creature.water = water.min(self.rules.capacity()).max(Water::ZERO);
    }
}

fn check_amount(amount: Water) -> Result<(), Refusal> {
    Refusal::OutOfRange.when(!Water::CHANGES.contains(&amount.0))
}
