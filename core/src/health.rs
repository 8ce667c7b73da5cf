//! Hit points: natural healing, damage and death.

use crate::{
    Creature, Events, Hp, Refusal, Rules, Water,
    action::{Update, rarely},
    vocabulary::named_enum,
};

named_enum! {
    /// What killed a creature.
    pub enum Death {
        /// Failed dehydration saves.
        Thirst thirst = 1,
        /// Damage that the host dealt.
        Damage damage = 2,
        /// The loss of its last vital part.
        Decapitation decapitation = 3,
    }
}

impl Death {
    #[inline]
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|&cause| cause as u32 == number)
    }
}

/// An attribute's modifier: half its distance from 16, rounded down, so that 15 gives -1.
#[inline]
pub const fn modifier(score: i32) -> i32 {
    (score >> 1) - 8
}

impl Rules {
    /// The HP that one action heals, with Regeneration's bonuses at that level (0 for none).
    ///
    /// ```
    /// # use qud_vitals_core::Rules;
    /// assert_eq!(Rules::CLASSIC.heal_rate(16, 16, 1).to_string(), "0.44");
    /// ```
    #[inline]
    pub fn heal_rate(&self, toughness: i32, willpower: i32, regeneration: i32) -> Hp {
        let modifiers = modifier(toughness).wrapping_add(modifier(willpower));
        let natural = self.heal_base + Hp(self.heal_per_modifier.0.wrapping_mul(modifiers));
        let rate = (natural + self.heal_bonus(regeneration)).0.max(0).cast_unsigned();
        // Whole points and the rest go apart, which keeps the product within 32 bits.
        let percent = self.heal_bonus_percent(regeneration).cast_unsigned();
        let extra = (rate / 100).wrapping_mul(percent).wrapping_add((rate % 100).wrapping_mul(percent).div_ceil(100));
        Hp(rate.wrapping_add(extra).cast_signed().max(0))
    }
}

impl Creature {
    #[inline]
    pub(crate) fn full_hp(&self) -> Hp {
        Hp(self.max_hp.wrapping_mul(Hp::ONE.0))
    }

    #[inline]
    pub(crate) fn is_hurt(&self) -> bool {
        self.hp < self.full_hp()
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn heal_rate(&self, rules: &Rules) -> Hp {
        rules.heal_rate(self.toughness, self.willpower, self.regeneration)
    }

    /// The actions before natural healing resumes. Regeneration ignores the pause.
    #[inline]
    pub(crate) fn heal_delay(&self) -> u32 {
        if self.regeneration > 0 { 0 } else { self.heal_pause }
    }

    /// The HP that so many actions would heal, given water and no maximum.
    #[inline]
    pub(crate) fn healing_over(&self, rules: &Rules, actions: u32) -> Hp {
        let total =
            u64::from(self.heal_rate(rules).0.cast_unsigned()) * u64::from(actions.saturating_sub(self.heal_delay()));
        Hp(i32::try_from(total).unwrap_or(i32::MAX))
    }

    /// The action that would bring a hurt creature to full HP, given water.
    #[inline]
    pub(crate) fn actions_to_heal(&self, rules: &Rules) -> Option<u32> {
        let wound = (self.full_hp() - self.hp).0.cast_unsigned();
        let rate = self.heal_rate(rules).0.cast_unsigned();
        (rate > 0).then(|| wound.div_ceil(rate).saturating_add(self.heal_delay()))
    }
}

impl Update<'_> {
    /// Natural healing over some actions, in all or none of which the creature has water.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn heal_naturally(&mut self, actions: u32) {
        if self.creature.is_hurt() && self.creature.water != Water::ZERO {
            self.gain_hp(self.creature.healing_over(self.rules, actions));
        }
        if self.creature.heal_pause > 0 {
            rarely();
            self.creature.heal_pause = self.creature.heal_pause.saturating_sub(actions);
        }
    }

    pub fn damage(&mut self, amount: Hp) -> Result<(), Refusal> {
        check_amount(amount)?;
        self.creature.heal_pause = self.rules.heal_pause.cast_unsigned().min(Creature::MAX_HEAL_PAUSE);
        self.lose_hp(amount, Death::Damage);
        Ok(())
    }

    pub fn heal(&mut self, amount: Hp) -> Result<(), Refusal> {
        check_amount(amount)?;
        if self.creature.is_hurt() {
            self.gain_hp(amount);
        }
        Ok(())
    }

    #[inline]
    fn gain_hp(&mut self, amount: Hp) {
        self.creature.hp = (self.creature.hp + amount).min(self.creature.full_hp());
        if !self.creature.is_hurt() {
            self.raise(Events::FULLY_HEALED);
        }
    }

    #[inline]
    pub fn lose_hp(&mut self, amount: Hp, cause: Death) {
        self.creature.hp = self.creature.hp - amount.max(Hp::ZERO);
        if self.creature.hp < Hp::ONE {
            self.die(cause);
        }
    }

    #[inline]
    pub fn die(&mut self, cause: Death) {
        self.creature.hp = Hp::ZERO;
        self.creature.death = cause as u32;
        self.report.death = Some(cause);
        self.raise(Events::DIED);
    }
}

fn check_amount(amount: Hp) -> Result<(), Refusal> {
    Refusal::OutOfRange.when(!Hp::CHANGES.contains(&amount.0))
}
