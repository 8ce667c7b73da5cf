//! Making a creature, reading it and checking it.

mod access;
pub mod condition;
pub mod field;

use crate::{
    Anatomy, Body, Creature, Death, Debuff, Field, Flags, Hp, Refusal, Rule, Rules, Water, data::dice::Generator,
    data::units::unsigned,
};
use core::ops::RangeInclusive;

const TAG: u32 = 0x5156_4332;

impl Creature {
    /// An ordinary creature: Quickness 100, Toughness, Willpower and HP 16, 30,000 water,
    /// autodrink at 20,000, no drams and no mutation. The seed fixes all its dice.
    pub fn new(rules: &Rules, seed: u64, anatomy: Anatomy) -> Self {
        let mut creature = Self::ZEROED;
        creature.reset();
        creature.timer_target = Field::TimerTarget.nearest(rules.timer_first);
        creature.reseed(seed);
        creature.body.fill(anatomy.links(), &[]);
        creature
    }

    /// Gives it the tag, and each field's first value.
    pub(crate) fn reset(&mut self) {
        self.tag = TAG;
        Field::ALL.iter().for_each(|&field| self.store(field, field.initial()));
    }

    /// Reads one number.
    pub fn get(&self, rules: &Rules, field: Field) -> i32 {
        match field {
            Field::WaterMilli => self.water(rules).milli(),
            _ => self.stored(field),
        }
    }

    /// Sets one number, alive or dead. It raises no event, and has no effect but those that
    /// [`Field`] states: a new level of Regeneration does not reroll the timer.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Field, Refusal, Rules, Water};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Toughness, 20)?;
    /// creature.set(&rules, Field::WaterMilli, Water::new(5_000).milli())?;
    /// assert_eq!(creature.set(&rules, Field::Toughness, 0), Err(Refusal::OutOfRange));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn set(&mut self, rules: &Rules, field: Field, value: i32) -> Result<(), Refusal> {
        if !self.range(rules, field).contains(&value) {
            return Err(Refusal::OutOfRange);
        }
        if field == Field::HpCenti {
            self.death = 0;
        }
        if field == Field::MaxHp && self.is_alive() {
            let gain = Hp::of(value) - self.max_hp();
            self.hp = (self.hp + gain).max(Hp::ONE);
        }
        self.store(field, value);
        Ok(())
    }

    /// The values that [`set`](Self::set) would accept now. That is [`Field::range`], but HP is
    /// limited by this creature's maximum, and water by the maximum in the rules.
    pub fn range(&self, rules: &Rules, field: Field) -> RangeInclusive<i32> {
        let most = match field {
            Field::HpCenti => self.max_hp().min(Hp::LIMIT).centi(),
            Field::WaterMilli => rules.capacity().milli(),
            _ => *field.range().end(),
        };
        *field.range().start()..=most
    }

    /// Restarts the dice from a seed, so that copies of a template each get their own luck.
    pub fn reseed(&mut self, seed: u64) {
        self.generator = Generator::new(seed);
    }

    /// Its traits and conditions.
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// Turns the given flags on or off, and leaves the others. Unnamed bits are ignored.
    pub fn set_flags(&mut self, flags: Flags, on: bool) {
        self.flags.set(flags & Flags::all(), on);
    }

    /// Its water. Any above the rules' maximum counts as that maximum.
    pub fn water(&self, rules: &Rules) -> Water {
        self.water.capped(rules.max_water)
    }

    /// Its hit points: at least 1 while alive, and 0 when dead.
    pub fn hp(&self) -> Hp {
        self.hp
    }

    /// What killed it, or `None` while it lives.
    pub fn death(&self) -> Option<Death> {
        Death::from_number(self.death)
    }

    /// The mildest curable debuff that the host has told it of.
    pub fn debuff(&self) -> Debuff {
        Debuff::from_number(self.debuff)
    }

    /// The turns left in the pause in natural healing that follows damage.
    pub fn heal_pause(&self) -> u32 {
        self.heal_pause
    }

    /// Its parts, and which of them are missing.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.death != 0
    }

    pub(crate) fn is_hurt(&self) -> bool {
        self.hp < self.max_hp()
    }

    pub(crate) fn is_amphibious(&self) -> bool {
        self.flags.contains(Flags::AMPHIBIOUS)
    }

    /// For the C ABI: whether these bytes began as a creature.
    #[doc(hidden)]
    pub const fn is_tagged(&self) -> bool {
        self.tag == TAG
    }

    /// For the C ABI and the loader: whether these bytes are a possible state under some rules.
    /// Safe Rust cannot make a creature that is not.
    #[doc(hidden)]
    pub fn is_valid(&self) -> bool {
        let in_range = |&field: &Field| field == Field::HpCenti || field.allows(self.stored(field));
        let hp_fits = if self.is_dead() {
            self.hp == Hp::ZERO && self.death().is_some()
        } else {
            Hp::ONE <= self.hp && self.hp <= self.max_hp()
        };
        self.is_tagged()
            && Field::ALL.iter().all(in_range)
            && hp_fits
            && Flags::all().contains(self.flags)
            && self.heal_pause <= Self::MAX_HEAL_PAUSE
            && self.generator.is_valid()
            && self.body.is_valid()
            && self.reserved.iter().all(|&word| word == 0)
    }

    pub(crate) const MAX_HEAL_PAUSE: u32 = unsigned(*Rule::HealPause.range().end());
}
