//! The table of rule values, with the meaning, range and presets of each. The order is part of the C
//! ABI, so a new value goes last and takes one of the reserved words. At 0, a new value must leave
//! every result as it was before the value existed.

use super::{RESERVED_WORDS, TAG};
use crate::{
    Hp, Water,
    data::dice::MAX_SAVE_ROLLS,
    vocabulary::{amount, number_names},
};

macro_rules! rules {
    ($(
        $(#[doc = $about:literal])+
        $variant:ident $field:ident: $unit:ident [$min:expr, $max:expr] = $classic:expr, $overhaul:expr;
    )*) => {
        /// Every number that the mechanics use. Start from a preset, change what you like, and
        /// [`check`](Self::check) the result. [`Rule::range`] gives each value's limits.
        ///
        /// ```
        /// # use qud_vitals_core::{Rules, Water};
        /// const SMALL_SIPS: Rules = {
        ///     let mut rules = Rules::CLASSIC;
        ///     rules.dram = Water::new(5_000);
        ///     rules
        /// };
        /// assert_eq!(SMALL_SIPS.check(), Ok(()));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(C)]
        pub struct Rules {
            pub(super) tag: u32,
            $($(#[doc = $about])+ pub $field: amount!(type $unit),)*
            pub(super) reserved: [u32; RESERVED_WORDS],
        }

        number_names! {
            /// Names one value of [`Rules`], for programs that read rules from text.
            Rule { $($($about)+, $variant $field $unit [$min, $max])* }
        }

        impl Rules {
            /// The rules that the wiki's Thirst and Regeneration pages gave in 2020.
            pub const CLASSIC: Self = Self {
                tag: TAG,
                $($field: amount!(from $unit $classic),)*
                reserved: [0; RESERVED_WORDS],
            };

            /// The rules that the wiki gives since patch 2.0.201, which reworked Regeneration.
            pub const OVERHAUL: Self = Self {
                tag: TAG,
                $($field: amount!(from $unit $overhaul),)*
                reserved: [0; RESERVED_WORDS],
            };

            /// Reads one value, counted in its [`Rule::unit`].
            pub fn get(&self, rule: Rule) -> i32 {
                match rule {
                    $(Rule::$variant => amount!(raw $unit self.$field),)*
                }
            }

            /// Changes one value, counted in its [`Rule::unit`]. Some values limit others, so make all
            /// your changes first and then call [`check`](Self::check).
            pub fn set(&mut self, rule: Rule, value: i32) {
                match rule {
                    $(Rule::$variant => self.$field = amount!(from $unit value),)*
                }
            }
        }
    };
}

const MILLION: i32 = 1_000_000;
const WATER: i32 = Water::LIMIT.milli();
const HP: i32 = Hp::LIMIT.centi();

// Each row is: Variant field: unit [least, most] = classic, overhaul. Water is in thousandths, and HP
// is in hundredths.
rules! {
    /// The most water that a creature can hold.
    MaxWater max_water: Water [1_000, WATER] = 50_000_000, 50_000_000;
    /// The water in one carried dram. It must not be above max_water.
    Dram dram: Water [1, WATER] = 10_000_000, 10_000_000;
    /// The most water at which a creature is Parched. It must be below thirsty.
    Parched parched: Water [1, WATER] = 10_000_000, 10_000_000;
    /// The most water at which a creature is Thirsty. It must be below quenched.
    Thirsty thirsty: Water [1, WATER] = 20_000_000, 20_000_000;
    /// The most water at which a creature is Quenched. It must not be above max_water.
    Quenched quenched: Water [1, WATER] = 30_000_000, 30_000_000;
    /// The water that an action costs is the creature's Quickness divided by this number.
    LossDivisor loss_divisor: Number [1, 1_000] = 5, 5;
    /// This takes the place of loss_divisor for an Amphibious creature.
    AmphibiousLossDivisor amphibious_loss_divisor: Number [1, 1_000] = 3, 3;
    /// Fasting Way multiplies water loss by this number. It must not be above fasting_way_denominator.
    FastingWayNumerator fasting_way_numerator: Number [0, 100] = 66, 1;
    /// Fasting Way divides water loss by this number.
    FastingWayDenominator fasting_way_denominator: Number [1, 1_000] = 100, 2;
    /// Mind over Body multiplies water loss by this number. It must not be above mind_over_body_denominator.
    MindOverBodyNumerator mind_over_body_numerator: Number [0, 100] = 16, 1;
    /// Mind over Body divides water loss by this number.
    MindOverBodyDenominator mind_over_body_denominator: Number [1, 1_000] = 100, 6;
    /// Water loss is rounded down to a multiple of this amount, unless that would make it 0.
    LossStep loss_step: Water [1, 1_000_000] = 1, 1_000;
    /// The water that an action costs a creature with Fatty Hump.
    FattyHumpLoss fatty_hump_loss: Water [0, 10_000_000] = 1_000, 1_000;
    /// Vomiting leaves a creature at least this many whole units below max_water. It must not be
    /// above vomit_max.
    VomitMin vomit_min: Number [0, MILLION] = 20_000, 20_000;
    /// Vomiting leaves a creature at most this many whole units below max_water. It must not be
    /// above max_water.
    VomitMax vomit_max: Number [0, MILLION] = 30_000, 30_000;
    /// Whether an Amphibious creature can drink past max_water and vomit. If not, its water just stops at max_water.
    AmphibiousOverdrinks amphibious_overdrinks: Switch [0, 1] = 1, 0;
    /// The water that an Amphibious creature gains or loses in combat is divided by this number.
    AmphibiousCombatDivisor amphibious_combat_divisor: Number [1, 1_000] = 10, 10;
    /// The least water that a thirst thistle drains, in whole units. It must not be above thistle_max.
    ThistleMin thistle_min: Number [0, MILLION] = 1, 60_000;
    /// The most water that a thirst thistle drains, in whole units.
    ThistleMax thistle_max: Number [0, MILLION] = 60_000, 60_000;
    /// Whether amphibious_combat_divisor also applies to a thirst thistle.
    ThistleDivided thistle_divided: Switch [0, 1] = 1, 0;
    /// The water that a watery pseudopod forces into a creature.
    WateryHit watery_hit: Water [0, WATER] = 60_000_000, 60_000_000;
    /// The number of rolls in a saving throw against dehydration. One good roll is enough to pass.
    SaveRolls save_rolls: Number [1, MAX_SAVE_ROLLS] = 3, 3;
    /// The lowest roll that passes a saving throw against dehydration.
    SaveTarget save_target: Number [1, 1_000] = 2, 2;
    /// The HP that a creature loses when it fails a saving throw against dehydration.
    SaveDamage save_damage: Hp [0, HP] = 200, 200;
    /// The HP that a creature heals each turn, before its attribute modifiers are counted.
    HealBase heal_base: Hp [0, 100_000] = 20, 20;
    /// The HP that each point of Toughness modifier or Willpower modifier adds to a turn's healing.
    HealPerModifier heal_per_modifier: Hp [0, 10_000] = 2, 2;
    /// The turns for which damage pauses natural healing. A creature with Regeneration heals through the pause.
    HealPause heal_pause: Number [0, MILLION] = 0, 5;
    /// The HP that Regeneration adds to a turn's healing, before its levels are counted.
    BonusBase bonus_base: Hp [0, 100_000] = 20, 0;
    /// The HP that each level of Regeneration adds to a turn's healing.
    BonusPerLevel bonus_per_level: Hp [0, 10_000] = 4, 0;
    /// The percentage by which Regeneration raises healing, before its levels are counted.
    BonusPercentBase bonus_percent_base: Number [0, 1_000] = 0, 10;
    /// The percentage by which each level of Regeneration raises healing.
    BonusPercentPerLevel bonus_percent_per_level: Number [0, 100] = 0, 10;
    /// Whether parts regrow by a chance each turn. If not, they regrow when the regrowth timer fires.
    RegrowByChance regrow_by_chance: Switch [0, 1] = 0, 1;
    /// The chance each turn to regrow a part, in percent, for each level of Regeneration. It applies
    /// only if regrow_by_chance is on.
    RegrowPercentPerLevel regrow_percent_per_level: Number [0, 100] = 10, 10;
    /// The turns until a new creature's regrowth timer first fires.
    TimerFirst timer_first: Number [1, 100 * MILLION] = 5_000, 5_000;
    /// The turns between later firings of the regrowth timer, before levels and the timer's die are counted.
    TimerBase timer_base: Number [0, 100 * MILLION] = 5_000, 5_000;
    /// The turns that each level of Regeneration takes off timer_base.
    TimerPerLevel timer_per_level: Number [0, MILLION] = 400, 400;
    /// The sides of the timer's die at timer_level_cap. The die has this many more sides for each level
    /// below the cap.
    TimerDieStep timer_die_step: Number [1, MILLION] = 1_000, 1_000;
    /// The level of Regeneration at which the timer's die stops shrinking.
    TimerLevelCap timer_level_cap: Number [0, 100] = 10, 10;
    /// The chance each turn that Regeneration cures a debuff, in percent, before its levels are counted.
    CurePercentBase cure_percent_base: Number [0, 100] = 0, 1;
    /// The percentage points that the cure chance gains for every cure_level_step levels.
    CurePercentPerStep cure_percent_per_step: Number [0, 100] = 0, 1;
    /// The number of levels of Regeneration between one rise in the cure chance and the next.
    CureLevelStep cure_level_step: Number [1, 100] = 3, 3;
    /// The lowest level of Regeneration that can cure a major debuff.
    CureMajorLevel cure_major_level: Number [1, 101] = 5, 5;
    /// The cost of Regeneration in mutation points. No rule uses it, but your game may show it.
    MutationCost mutation_cost: Number [0, 100] = 5, 4;
}
