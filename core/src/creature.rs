//! The creature's state.

use crate::{Anatomy, Body, Death, Debuff, Field, Hp, Level, Rule, Rules, Water, dice::Generator};

const TAG: u32 = 0x5156_4331;

bitflags::bitflags! {
    /// A creature's traits and conditions.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[repr(transparent)]
    pub struct Flags: u32 {
        /// Dries out faster, and gains or loses less water in combat.
        const AMPHIBIOUS = 1;
        /// Knows Fasting Way, and so loses less water.
        const FASTING_WAY = 2;
        /// Knows Mind over Body, and so loses far less water.
        const MIND_OVER_BODY = 4;
        /// Loses a small, flat amount of water, whatever its Quickness and skills.
        const FATTY_HUMP = 8;
        /// Loses no water, takes no dehydration saves, and cannot drink.
        const ASLEEP = 16;
        /// Cannot drink.
        const FROZEN = 32;
        /// Is not the player: loses no water and takes no dehydration saves.
        const NPC = 64;
    }
}

/// One creature: 256 bytes with no pointers, dice included. A copy has the same future.
// The C ABI hands us this struct from the caller's memory. So every field is made of integers,
// there is no padding, and no code may trust a field to be in range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Creature {
    tag: u32,
    pub(crate) flags: Flags,
    pub(crate) water: Water,
    pub(crate) hp: Hp,
    pub(crate) max_hp: i32,
    pub(crate) quickness: i32,
    pub(crate) toughness: i32,
    pub(crate) willpower: i32,
    pub(crate) regeneration: i32,
    pub(crate) drams: i32,
    pub(crate) autodrink: i32,
    /// A [`Debuff`] as a number.
    pub(crate) debuff: i32,
    pub(crate) timer_count: i32,
    pub(crate) timer_target: i32,
    pub(crate) heal_pause: u32,
    /// 0 while alive, and then a [`Death`] as a number.
    pub(crate) death: u32,
    pub(crate) generator: Generator,
    pub(crate) body: Body,
    reserved: [u32; 11],
}

const _: () = assert!(size_of::<Creature>() == 256 && align_of::<Creature>() <= 4);

impl Creature {
    /// An ordinary creature: Quickness 100, Toughness, Willpower and HP 16, 30,000 water,
    /// autodrink at 20,000, no drams and no mutation. The seed fixes all its dice.
    pub fn new(rules: &Rules, seed: u64, anatomy: Anatomy) -> Self {
        Self {
            tag: TAG,
            flags: Flags::empty(),
            water: Water::new(30_000),
            hp: Hp::new(16),
            max_hp: 16,
            quickness: 100,
            toughness: 16,
            willpower: 16,
            regeneration: 0,
            drams: 0,
            autodrink: 20_000,
            debuff: Debuff::None.into(),
            timer_count: 0,
            timer_target: Field::TimerTarget.nearest(rules.timer_first),
            heal_pause: 0,
            death: 0,
            generator: Generator::new(seed),
            body: Body::new(anatomy),
            reserved: [0; 11],
        }
    }

    /// Restarts the dice from a seed, so that copies of a template each get their own luck.
    pub fn reseed(&mut self, seed: u64) {
        self.generator = Generator::new(seed);
    }

    /// Its traits and conditions.
    #[inline]
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// Turns the given flags on or off, and leaves the others. Unnamed bits are ignored.
    pub fn set_flags(&mut self, flags: Flags, on: bool) {
        self.flags.set(flags & Flags::all(), on);
    }

    /// Its water. Any above the rules' maximum counts as that maximum.
    #[inline]
    pub fn water(&self, rules: &Rules) -> Water {
        self.water.capped(rules.max_water)
    }

    /// Its thirst level.
    #[inline]
    pub fn level(&self, rules: &Rules) -> Level {
        rules.level(self.water(rules))
    }

    /// Its hit points: at least 1 while alive, and 0 when dead.
    #[inline]
    pub fn hp(&self) -> Hp {
        self.hp
    }

    /// What killed it, or `None` while it lives.
    #[inline]
    pub fn death(&self) -> Option<Death> {
        Death::from_number(self.death)
    }

    /// The mildest curable debuff that the host has told it of.
    #[inline]
    pub fn debuff(&self) -> Debuff {
        Debuff::from_number(self.debuff)
    }

    /// The actions left in the pause in natural healing that follows damage.
    pub fn heal_pause(&self) -> u32 {
        self.heal_pause
    }

    /// Its parts, and which of them are missing.
    pub fn body(&self) -> &Body {
        &self.body
    }

    #[inline]
    pub(crate) fn is_dead(&self) -> bool {
        self.death != 0
    }

    /// For the C ABI: whether these bytes began as a creature.
    #[doc(hidden)]
    #[inline]
    pub const fn is_tagged(&self) -> bool {
        self.tag == TAG
    }

    /// For the C ABI and the loader: whether these bytes are a possible state under some rules.
    /// Safe Rust cannot make a creature that is not.
    #[doc(hidden)]
    pub fn is_valid(&self) -> bool {
        let in_range = |&field: &Field| field == Field::HpCenti || field.range().contains(&self.stored(field));
        let hp_fits = match self.death() {
            Some(_) => self.hp == Hp::ZERO,
            None => !self.is_dead() && (Hp::ONE..=self.full_hp()).contains(&self.hp),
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

    pub(crate) const MAX_HEAL_PAUSE: u32 = Rule::HealPause.range().end().cast_unsigned();
}
