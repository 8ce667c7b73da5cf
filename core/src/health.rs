//! The wiki's **HP** page: natural healing, damage and death. "Our choice" marks what the wiki
//! leaves open.

use crate::{
    Creature, Events, Field, Hp, Refusal, Rules, Water,
    action::{Update, rarely},
    units::{linear, unsigned},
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
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        Self::ALL.get(usize::try_from(number.checked_sub(1)?).ok()?).copied()
    }
}

/// An attribute's modifier: half its distance from 16, rounded down, so that 15 gives -1.
pub const fn modifier(score: i32) -> i32 {
    (score >> 1) - 8
}

impl Rules {
    /// The HP that one turn heals, with Regeneration's bonuses at that level (0 for none).
    ///
    /// ```
    /// # use qud_vitals_core::Rules;
    /// assert_eq!(Rules::CLASSIC.heal_rate(16, 16, 1).to_string(), "0.44");
    /// ```
    pub fn heal_rate(&self, toughness: i32, willpower: i32, regeneration: i32) -> Hp {
        let natural = Hp(linear(
            self.heal_base.0,
            self.heal_per_modifier.0,
            modifier(toughness).wrapping_add(modifier(willpower)),
        ));
        (natural + self.heal_bonus(regeneration)).max(Hp::ZERO).plus_percent(self.heal_bonus_percent(regeneration))
    }
}

impl Creature {
    pub(crate) fn full_hp(&self) -> Hp {
        Hp::of(self.max_hp)
    }

    pub(crate) fn is_hurt(&self) -> bool {
        self.hp < self.full_hp()
    }

    pub(crate) fn heal_rate(&self, rules: &Rules) -> Hp {
        rules.heal_rate(self.toughness, self.willpower, self.regeneration).percent(self.heal_percent)
    }

    /// The turns before natural healing resumes. Regeneration ignores the pause.
    pub(crate) fn heal_delay(&self) -> u32 {
        if self.regeneration > 0 { 0 } else { self.heal_pause }
    }

    /// The HP that so many turns would heal, given water and no maximum.
    pub(crate) fn healing_over(&self, rules: &Rules, turns: u32) -> Hp {
        self.heal_rate(rules).times(turns.saturating_sub(self.heal_delay()))
    }

    /// The turn that would bring a hurt creature to full HP, given water.
    pub(crate) fn turns_to_heal(&self, rules: &Rules) -> Option<u32> {
        Some((self.full_hp() - self.hp).gains_at(self.heal_rate(rules))?.saturating_add(self.heal_delay()))
    }

    /// Whether a turn would do nothing to its HP or its pause.
    pub(crate) fn healing_is_idle(&self) -> bool {
        !self.is_hurt() && self.heal_pause == 0
    }

    /// Nothing heals at 0 water, by our choice: a tough creature could otherwise never die of thirst.
    fn is_healing(&self) -> bool {
        self.is_hurt() && self.water != Water::ZERO
    }
}

impl Update<'_> {
    /// How many turns are sure to heal without an event that the caller stops at.
    pub fn healing_is_quiet_for(&self, stop: Events) -> u32 {
        if !stop.contains(Events::FULLY_HEALED) || !self.creature.is_healing() {
            return u32::MAX;
        }
        self.creature.turns_to_heal(self.rules).map_or(u32::MAX, |turn| turn.saturating_sub(1))
    }

    /// Natural healing over some turns, in all or none of which the creature has water.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn heal_naturally(&mut self, turns: u32) {
        if self.creature.is_healing() {
            self.mend(self.creature.healing_over(self.rules, turns));
        }
        if self.creature.heal_pause > 0 {
            rarely();
            self.creature.heal_pause = self.creature.heal_pause.saturating_sub(turns);
        }
    }

    pub fn damage(&mut self, amount: Hp) -> Result<(), Refusal> {
        check_amount(amount).map(|()| self.wound(amount))
    }

    pub fn heal(&mut self, amount: Hp) -> Result<(), Refusal> {
        check_amount(amount).map(|()| self.mend(amount))
    }

    /// Our choice: all but its HP and a vital part stay as death left them.
    pub fn revive(&mut self, hp: Hp) -> Result<(), Refusal> {
        Refusal::Alive.when(!self.creature.is_dead())?;
        self.creature.set(self.rules, Field::HpCenti, hp.0)?;
        self.raise(Events::REVIVED);
        self.regrow_a_vital_part();
        Ok(())
    }

    pub fn wound(&mut self, amount: Hp) {
        self.creature.heal_pause = unsigned(self.rules.heal_pause).min(Creature::MAX_HEAL_PAUSE);
        self.lose_hp(amount, Death::Damage);
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn mend(&mut self, amount: Hp) {
        if self.creature.is_hurt() {
            self.creature.hp = (self.creature.hp + amount).min(self.creature.full_hp());
            if !self.creature.is_hurt() {
                self.raise(Events::FULLY_HEALED);
            }
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn lose_hp(&mut self, amount: Hp, cause: Death) {
        self.creature.hp -= amount.max(Hp::ZERO);
        if self.creature.hp < Hp::ONE {
            self.die(cause);
        }
    }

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
