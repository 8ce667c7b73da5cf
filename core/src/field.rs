//! Reading and setting a creature's numbers.

use crate::{Creature, Debuff, Hp, Refusal, Rules, Water};
use core::ops::RangeInclusive;

/// A number of a [`Creature`] that the host may set between actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// Quickness, 0 to 10,000. The quick lose more water an action.
    Quickness = 0,
    /// Toughness, 1 to 1,000.
    Toughness = 1,
    /// Willpower, 1 to 1,000.
    Willpower = 2,
    /// The level of Regeneration, 0 (no mutation) to 100.
    Regeneration = 3,
    /// The most HP, whole, 1 to 1,000,000. Changing it moves a living creature's HP by as much.
    MaxHp = 4,
    /// HP in hundredths, as [`Hp::centi`] gives it, from 1.00 to the creature's maximum. Setting it revives the dead.
    HpCenti = 5,
    /// Water in thousandths, as [`Water::milli`] gives it, from 0 to the rules' maximum.
    WaterMilli = 6,
    /// The drams carried for autodrink, 0 to 1,000,000.
    Drams = 7,
    /// The water, in whole units, at or below which it drinks a dram: 0 (never) to 1,000,000.
    Autodrink = 8,
    /// A [`Debuff`]'s number.
    Debuff = 9,
    /// The actions that the limb timer has counted, 0 to 1,000,000,000.
    TimerCount = 10,
    /// The count at which the limb timer fires, 1 to 1,000,000,000.
    TimerTarget = 11,
}

impl Field {
    /// Every field, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Quickness,
        Self::Toughness,
        Self::Willpower,
        Self::Regeneration,
        Self::MaxHp,
        Self::HpCenti,
        Self::WaterMilli,
        Self::Drams,
        Self::Autodrink,
        Self::Debuff,
        Self::TimerCount,
        Self::TimerTarget,
    ];

    /// The values that can be set for some creature under some rules.
    #[inline]
    pub const fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Quickness => 0..=10_000,
            Self::Toughness | Self::Willpower => 1..=1_000,
            Self::Regeneration => 0..=100,
            Self::MaxHp => 1..=1_000_000,
            Self::HpCenti => Hp::ONE.centi()..=Hp::LIMIT.centi(),
            Self::WaterMilli => 0..=Water::LIMIT.milli(),
            Self::Drams | Self::Autodrink => 0..=1_000_000,
            Self::Debuff => 0..=Debuff::Major as i32,
            Self::TimerCount => 0..=1_000_000_000,
            Self::TimerTarget => 1..=1_000_000_000,
        }
    }

    /// The value in range that is closest to this one.
    #[inline]
    pub(crate) fn nearest(self, value: i32) -> i32 {
        value.max(*self.range().start()).min(*self.range().end())
    }
}

impl Creature {
    /// Reads one number.
    #[inline]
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
        Refusal::OutOfRange.when(!field.range().contains(&value))?;
        match field {
            Field::WaterMilli => Refusal::OutOfRange.when(Water(value) > rules.capacity())?,
            Field::HpCenti => {
                Refusal::OutOfRange.when(Hp(value) > self.full_hp())?;
                self.death = 0;
            }
            Field::MaxHp if !self.is_dead() => {
                self.hp = (self.hp + Hp::new(value) - self.full_hp()).max(Hp::ONE);
            }
            _ => {}
        }
        self.store(field, value);
        Ok(())
    }
}

macro_rules! storage {
    ($($field:ident => $($place:tt).+,)*) => {
        impl Creature {
            #[inline]
            pub(crate) fn stored(&self, field: Field) -> i32 {
                match field {
                    $(Field::$field => self.$($place).+,)*
                }
            }

            #[cfg_attr(target_os = "none", inline(never))]
            pub(crate) fn store(&mut self, field: Field, value: i32) {
                match field {
                    $(Field::$field => self.$($place).+ = value,)*
                }
            }
        }
    };
}

storage! {
    Quickness => quickness,
    Toughness => toughness,
    Willpower => willpower,
    Regeneration => regeneration,
    MaxHp => max_hp,
    HpCenti => hp.0,
    WaterMilli => water.0,
    Drams => drams,
    Autodrink => autodrink,
    Debuff => debuff,
    TimerCount => timer_count,
    TimerTarget => timer_target,
}
