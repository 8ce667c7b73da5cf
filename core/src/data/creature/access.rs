//! Shortcuts for the most common uses of [`Creature::get`] and [`Creature::set`], with typed values.

use crate::{
    Anatomy, Creature, Field, Hp, Refusal, Rules, Water,
    data::units::{saturate, unsigned},
};

impl Default for Creature {
    /// Makes a humanoid under the classic rules, with seed 0. Every creature made this way rolls the
    /// same dice until you [reseed](Self::reseed) it.
    fn default() -> Self {
        Self::new(&Rules::CLASSIC, 0, Anatomy::Humanoid)
    }
}

impl Creature {
    /// Whether the creature is alive. If it is not, [`death`](Self::death) says what killed it.
    pub fn is_alive(&self) -> bool {
        !self.is_dead()
    }

    /// The creature's maximum HP, which is always a whole number.
    pub fn max_hp(&self) -> Hp {
        Hp::of(self.max_hp)
    }

    /// The number of drams that the creature carries.
    pub fn drams(&self) -> u32 {
        unsigned(self.drams)
    }

    /// [Sets](Self::set) the creature's water, from 0 to the maximum in the rules.
    pub fn set_water(&mut self, rules: &Rules, water: Water) -> Result<(), Refusal> {
        self.set(rules, Field::WaterMilli, water.milli())
    }

    /// [Sets](Self::set) the creature's HP, from 1 to its maximum. It is refused if the creature is dead.
    pub fn set_hp(&mut self, rules: &Rules, hp: Hp) -> Result<(), Refusal> {
        self.set(rules, Field::HpCenti, hp.centi())
    }

    /// [Sets](Self::set) the creature's maximum HP, which must be a whole number from 1 to a million. A
    /// living creature's HP changes by the same amount, but stays at 1 or more. What that floor
    /// spares it is taken from the next rise in the maximum, so gear that comes and goes heals nothing.
    pub fn set_max_hp(&mut self, rules: &Rules, max_hp: Hp) -> Result<(), Refusal> {
        if Hp::new(max_hp.whole()) != max_hp {
            return Err(Refusal::OutOfRange);
        }
        self.set(rules, Field::MaxHp, max_hp.whole())
    }

    /// [Sets](Self::set) the number of drams that the creature carries, up to a million.
    pub fn set_drams(&mut self, rules: &Rules, drams: u32) -> Result<(), Refusal> {
        self.set(rules, Field::Drams, saturate(drams.into()))
    }
}
