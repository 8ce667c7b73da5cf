//! The wiki's **HP** page: natural healing, damage and death.

use super::Update;
use crate::{
    Creature, Death, Events, Field, Flags, Hp, Refusal, Rules, Water,
    data::units::{linear, unsigned},
};

/// The modifier of an attribute: half its distance from 16, rounded down, so that 15 gives -1.
pub const fn modifier(score: i32) -> i32 {
    // Halving by a shift rounds down for negative numbers too.
    (score >> 1) - 8
}

// Natural healing

impl Rules {
    /// The HP that one turn heals, with the bonuses of that level of Regeneration. A level of 0 or
    /// less gives no bonus, and a rate that is too large for [`Hp`] saturates.
    ///
    /// ```
    /// # use qud_vitals_core::Rules;
    /// assert_eq!(Rules::CLASSIC.heal_rate(16, 16, 1).to_string(), "0.44");
    /// ```
    pub fn heal_rate(&self, toughness: i32, willpower: i32, regeneration: i32) -> Hp {
        let modifiers = i64::from(modifier(toughness)) + i64::from(modifier(willpower));
        let natural = linear(self.heal_base.centi(), self.heal_per_modifier.centi(), modifiers); // 0.2 + 0.02 each
        let rate = Hp::saturating(natural.wrapping_add(self.heal_bonus(regeneration)));
        rate.plus_percent(self.heal_bonus_percent(regeneration))
    }
}

impl Creature {
    pub(crate) fn heal_rate(&self, rules: &Rules) -> Hp {
        rules.heal_rate(self.toughness, self.willpower, self.regeneration).percent(self.heal_percent)
    }

    /// The turns before it heals again after damage. Regeneration heals through the pause.
    pub(crate) fn heal_delay(&self) -> u32 {
        if self.regeneration > 0 { 0 } else { self.heal_pause }
    }

    pub(crate) fn can_heal(&self) -> bool {
        self.is_hurt() && (self.water != Water::ZERO || self.heals_without_water())
    }

    /// The player heals nothing at 0 water. By our choice, an NPC does heal, since it never looks for water.
    pub(crate) fn heals_without_water(&self) -> bool {
        self.flags.contains(Flags::NPC)
    }
}

impl Update<'_> {
    #[inline(always)]
    pub fn heal_naturally(&mut self) {
        if self.creature.can_heal() && self.creature.heal_delay() == 0 {
            self.gain_hp(self.creature.heal_rate(self.rules));
        }
        if self.creature.heal_pause > 0 {
            self.creature.heal_pause -= 1;
        }
    }

    pub fn heal(&mut self, amount: Hp) -> Result<(), Refusal> {
        if !Hp::CHANGES.contains(&amount.centi()) {
            return Err(Refusal::OutOfRange);
        }
        self.gain_hp(amount);
        Ok(())
    }

    pub fn gain_hp(&mut self, amount: Hp) {
        if !self.creature.is_hurt() {
            return;
        }
        self.creature.hp += amount;
        if self.creature.hp >= self.creature.max_hp() {
            self.creature.hp = self.creature.max_hp();
            self.creature.hidden_wound = Hp::ZERO;
            self.raise(Events::FULLY_HEALED);
        }
    }
}

// Damage and death

impl Update<'_> {
    pub fn damage(&mut self, amount: Hp) -> Result<(), Refusal> {
        if !Hp::CHANGES.contains(&amount.centi()) {
            return Err(Refusal::OutOfRange);
        }
        if amount > Hp::ZERO {
            self.wound(amount);
        }
        Ok(())
    }

    /// Damage from the game pauses healing. The damage of thirst does not.
    pub fn wound(&mut self, amount: Hp) {
        self.creature.heal_pause = unsigned(self.rules.heal_pause).min(Creature::MAX_HEAL_PAUSE); // 0 | 5 turns
        self.lose_hp(amount, Death::Damage);
    }

    pub fn lose_hp(&mut self, amount: Hp, cause: Death) {
        self.creature.hp -= amount.max(Hp::ZERO);
        if self.creature.hp < Hp::ONE {
            self.die(cause);
        }
    }

    pub fn die(&mut self, cause: Death) {
        self.creature.hp = Hp::ZERO;
        self.creature.hidden_wound = Hp::ZERO;
        self.creature.death = cause as u32;
        self.report.death = Some(cause);
        self.raise(Events::DIED);
    }

    /// By our choice, the creature gets back what it needs to stay alive. The rest stays as death left it.
    pub fn revive(&mut self, hp: Hp) -> Result<(), Refusal> {
        if self.creature.is_alive() {
            return Err(Refusal::Alive);
        }
        if !self.creature.range(self.rules, Field::HpCenti).contains(&hp.centi()) {
            return Err(Refusal::OutOfRange);
        }
        self.return_to_life(hp);
        if self.water() == Water::ZERO {
            self.store_water(self.rules.quenched); // 30,000
        }
        Ok(())
    }

    pub fn return_to_life(&mut self, hp: Hp) {
        self.creature.death = 0;
        self.creature.hp = hp;
        self.raise(Events::REVIVED);
        self.regrow_a_vital_part();
    }
}
