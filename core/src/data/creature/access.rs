//! The commonest of [`Creature::get`] and [`Creature::set`], in their own types.

use crate::{
    Anatomy, Creature, Field, Hp, Refusal, Rules, Water,
    data::units::{saturate, unsigned},
};

impl Default for Creature {
    /// A new humanoid under the classic rules, with seed 0. All such creatures have the same luck
    /// until they are [reseeded](Self::reseed).
    fn default() -> Self {
        Self::new(&Rules::CLASSIC, 0, Anatomy::Humanoid)
    }
}

impl Creature {
    /// Whether it lives. If not, [`death`](Self::death) says why.
    pub fn is_alive(&self) -> bool {
        !self.is_dead()
    }

    /// Its most hit points, which are whole.
    pub fn max_hp(&self) -> Hp {
        Hp::of(self.max_hp)
    }

    /// The drams that it carries.
    pub fn drams(&self) -> u32 {
        unsigned(self.drams)
    }

    /// [Sets](Self::set) its water, from 0 to the rules' maximum.
    pub fn set_water(&mut self, rules: &Rules, water: Water) -> Result<(), Refusal> {
        self.set(rules, Field::WaterMilli, water.milli())
    }

    /// [Sets](Self::set) its HP, from 1 to its maximum. That revives the dead.
    pub fn set_hp(&mut self, rules: &Rules, hp: Hp) -> Result<(), Refusal> {
        self.set(rules, Field::HpCenti, hp.centi())
    }

    /// [Sets](Self::set) its most HP, which moves a living creature's HP by as much. Only whole
    /// amounts, from 1 to a million, are in range.
    pub fn set_max_hp(&mut self, rules: &Rules, max_hp: Hp) -> Result<(), Refusal> {
        if Hp::new(max_hp.whole()) != max_hp {
            return Err(Refusal::OutOfRange);
        }
        self.set(rules, Field::MaxHp, max_hp.whole())
    }

    /// [Sets](Self::set) the drams that it carries, up to a million.
    pub fn set_drams(&mut self, rules: &Rules, drams: u32) -> Result<(), Refusal> {
        self.set(rules, Field::Drams, saturate(drams.into()))
    }
}
