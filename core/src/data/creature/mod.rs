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
    /// Makes an ordinary creature. It has Quickness 100, and its Toughness, Willpower and HP are all
    /// 16. It has no drams and no Regeneration. It has the most water that counts as Quenched, and
    /// autodrinks when it becomes Thirsty. The seed decides every roll of its dice.
    pub fn new(rules: &Rules, seed: u64, anatomy: Anatomy) -> Self {
        let mut creature = Self::ZEROED;
        creature.reset();
        creature.water = Water::from_milli(Field::WaterMilli.nearest(rules.quenched.milli()));
        creature.autodrink = Field::Autodrink.nearest(rules.thirsty.milli() / Water::ONE.milli()).max(1);
        creature.timer_target = Field::TimerTarget.nearest(rules.timer_first);
        creature.reseed(seed);
        creature.body.fill(anatomy.links(), &[]);
        creature
    }

    /// Sets the tag, and gives each field its initial value.
    pub(crate) fn reset(&mut self) {
        self.tag = TAG;
        Field::ALL.iter().for_each(|&field| self.store(field, field.initial()));
    }

    /// Reads one of the creature's numbers, counted in the field's [unit](Field::unit).
    pub fn get(&self, rules: &Rules, field: Field) -> i32 {
        match field {
            Field::WaterMilli => self.water(rules).milli(),
            _ => self.stored(field),
        }
    }

    /// Sets one of the creature's numbers. This raises no event, and its only side effects are those
    /// that [`Field`] describes. For example, changing the level of Regeneration does not reroll the
    /// regrowth timer. A dead creature refuses a new HP, since [`Revive`](crate::Command::Revive) is the way back.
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
        if field == Field::HpCenti && self.is_dead() {
            return Err(Refusal::Dead);
        }
        if !self.range(rules, field).contains(&value) {
            return Err(Refusal::OutOfRange);
        }
        if field == Field::HpCenti {
            self.hidden_wound = Hp::ZERO;
        }
        if field == Field::MaxHp && self.is_alive() {
            self.keep_wound(Hp::of(value) - self.max_hp());
        }
        self.store(field, value);
        Ok(())
    }

    /// Moves HP along with a change in the maximum. By our choice, what the floor of 1 HP keeps a lower
    /// maximum from taking is remembered, and a higher maximum pays that back first.
    fn keep_wound(&mut self, change: Hp) {
        let hp_gained =
            if change < Hp::ZERO { change.max(Hp::ONE - self.hp) } else { (change - self.hidden_wound).max(Hp::ZERO) };
        self.hp += hp_gained;
        self.hidden_wound += hp_gained - change;
    }

    /// The values that [`set`](Self::set) would accept now. This is the same as [`Field::range`],
    /// except that HP is limited by this creature's maximum, and water by the maximum in the rules.
    pub fn range(&self, rules: &Rules, field: Field) -> RangeInclusive<i32> {
        let most = match field {
            Field::HpCenti => self.max_hp().min(Hp::LIMIT).centi(),
            Field::WaterMilli => rules.capacity().milli(),
            _ => *field.range().end(),
        };
        *field.range().start()..=most
    }

    /// Restarts the creature's dice from a seed. Use this on copies of a template, so that they do not
    /// all roll alike.
    pub fn reseed(&mut self, seed: u64) {
        self.generator = Generator::new(seed);
    }

    /// The creature's traits and conditions.
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// Turns the given flags on or off, and leaves the others as they are. Bits that name no flag are ignored.
    pub fn set_flags(&mut self, flags: Flags, on: bool) {
        self.flags.set(flags & Flags::all(), on);
    }

    /// The creature's water. If it has more than these rules allow, this returns their maximum.
    pub fn water(&self, rules: &Rules) -> Water {
        self.water.capped(rules.max_water)
    }

    /// The creature's hit points. They are at least 1 while it is alive, and 0 when it is dead.
    pub fn hp(&self) -> Hp {
        self.hp
    }

    /// What killed the creature, or `None` if it is alive.
    pub fn death(&self) -> Option<Death> {
        Death::from_number(self.death)
    }

    /// The mildest curable debuff that your game has put on the creature.
    pub fn debuff(&self) -> Debuff {
        Debuff::from_number(self.debuff)
    }

    /// Damage can pause natural healing. This is the number of turns left in that pause.
    pub fn heal_pause(&self) -> u32 {
        self.heal_pause
    }

    /// The creature's body, which says what parts it has and which of them are missing.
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

    /// For the C ABI: whether these bytes start with the tag that every creature has.
    #[doc(hidden)]
    pub const fn is_tagged(&self) -> bool {
        self.tag == TAG
    }

    /// For the C ABI and for loading saves: whether these bytes are a state that some rules could
    /// produce. Safe Rust can only make valid creatures.
    #[doc(hidden)]
    pub fn is_valid(&self) -> bool {
        let in_range = |&field: &Field| field == Field::HpCenti || field.allows(self.stored(field));
        let hp_fits = if self.is_dead() {
            self.hp == Hp::ZERO && self.death().is_some()
        } else {
            Hp::ONE <= self.hp && self.hp <= self.max_hp()
        };
        let most_hidden = if self.is_dead() { Hp::ZERO } else { Hp::LIMIT - self.max_hp() };
        self.is_tagged()
            && Field::ALL.iter().all(in_range)
            && hp_fits
            && (Hp::ZERO..=most_hidden).contains(&self.hidden_wound)
            && Flags::all().contains(self.flags)
            && self.heal_pause <= Self::MAX_HEAL_PAUSE
            && self.generator.is_valid()
            && self.body.is_valid()
            && self.reserved.iter().all(|&word| word == 0)
    }

    pub(crate) const MAX_HEAL_PAUSE: u32 = unsigned(*Rule::HealPause.range().end());
}
