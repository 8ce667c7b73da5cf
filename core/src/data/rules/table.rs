//! Every rule value: its meaning, range and presets. The order is part of the C ABI, so a new
//! value goes last, takes one of the reserved words, and must mean "as before" at 0.

use super::{RESERVED_WORDS, TAG};
use crate::{
    Hp, Water,
    data::dice::MAX_SAVE_ROLLS,
    vocabulary::{amount, number_names},
};

macro_rules! rules {
    ($(
        #[doc = $about:literal]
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
            $(#[doc = $about] pub $field: amount!(type $unit),)*
            pub(super) reserved: [u32; RESERVED_WORDS],
        }

        number_names! {
            /// Names one value of [`Rules`], for hosts that read rules from text.
            Rule { $($about $variant $field $unit [$min, $max])* }
        }

        impl Rules {
            /// The figures of the wiki's Thirst and Regeneration pages of 2020.
            pub const CLASSIC: Self = Self {
                tag: TAG,
                $($field: amount!(from $unit $classic),)*
                reserved: [0; RESERVED_WORDS],
            };

            /// The wiki's account since patch 2.0.201, which reworked Regeneration.
            pub const OVERHAUL: Self = Self {
                tag: TAG,
                $($field: amount!(from $unit $overhaul),)*
                reserved: [0; RESERVED_WORDS],
            };

            /// One value, counted in its [`Rule::unit`].
            pub fn get(&self, rule: Rule) -> i32 {
                match rule {
                    $(Rule::$variant => amount!(raw $unit self.$field),)*
                }
            }

            /// Changes one value, counted in its [`Rule::unit`]. Values depend on each other, so
            /// make all your changes and then [`check`](Self::check).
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

// Variant field: unit [least, most] = classic, overhaul. Water is in thousandths, HP in hundredths.
rules! {
    /// The most water that a creature holds.
    MaxWater max_water: Water [1_000, WATER] = 50_000_000, 50_000_000;
    /// The water in one carried dram; at most max_water.
    Dram dram: Water [1, WATER] = 10_000_000, 10_000_000;
    /// The upper bound of Parched; below thirsty.
    Parched parched: Water [1, WATER] = 10_000_000, 10_000_000;
    /// The upper bound of Thirsty; below quenched.
    Thirsty thirsty: Water [1, WATER] = 20_000_000, 20_000_000;
    /// The upper bound of Quenched; at most max_water.
    Quenched quenched: Water [1, WATER] = 30_000_000, 30_000_000;
    /// An action costs Quickness over this.
    LossDivisor loss_divisor: Number [1, 1_000] = 5, 5;
    /// The same divisor for Amphibious.
    AmphibiousLossDivisor amphibious_loss_divisor: Number [1, 1_000] = 3, 3;
    /// Fasting Way multiplies the loss by this; at most its denominator.
    FastingWayNumerator fasting_way_numerator: Number [0, 100] = 66, 1;
    /// Fasting Way divides the loss by this.
    FastingWayDenominator fasting_way_denominator: Number [1, 1_000] = 100, 2;
    /// Mind over Body multiplies the loss by this; at most its denominator.
    MindOverBodyNumerator mind_over_body_numerator: Number [0, 100] = 16, 1;
    /// Mind over Body divides the loss by this.
    MindOverBodyDenominator mind_over_body_denominator: Number [1, 1_000] = 100, 6;
    /// The loss is rounded down to a multiple of this.
    LossStep loss_step: Water [1, 1_000_000] = 1, 1_000;
    /// What an action costs with Fatty Hump.
    FattyHumpLoss fatty_hump_loss: Water [0, 10_000_000] = 1_000, 1_000;
    /// The least that vomiting leaves water below max_water, in whole units.
    VomitMin vomit_min: Number [0, MILLION] = 20_000, 20_000;
    /// The most that vomiting leaves water below max_water, in whole units; from vomit_min to max_water.
    VomitMax vomit_max: Number [0, MILLION] = 30_000, 30_000;
    /// Whether Amphibious can drink past max_water and vomit; if not, it stops there.
    AmphibiousOverdrinks amphibious_overdrinks: Switch [0, 1] = 1, 0;
    /// Water gained or lost in combat is divided by this for Amphibious.
    AmphibiousCombatDivisor amphibious_combat_divisor: Number [1, 1_000] = 10, 10;
    /// The least that a thirst thistle drains, in whole units.
    ThistleMin thistle_min: Number [0, MILLION] = 1, 60_000;
    /// The most that a thirst thistle drains, in whole units; at least thistle_min.
    ThistleMax thistle_max: Number [0, MILLION] = 60_000, 60_000;
    /// Whether amphibious_combat_divisor applies to a thistle.
    ThistleDivided thistle_divided: Switch [0, 1] = 1, 0;
    /// The water that a watery pseudopod forces in.
    WateryHit watery_hit: Water [0, WATER] = 60_000_000, 60_000_000;
    /// The tries that a creature gets at the dehydration save.
    SaveRolls save_rolls: Number [1, MAX_SAVE_ROLLS] = 3, 3;
    /// The least roll that passes the dehydration save.
    SaveTarget save_target: Number [1, 1_000] = 2, 2;
    /// The HP lost to a failed dehydration save.
    SaveDamage save_damage: Hp [0, HP] = 200, 200;
    /// Natural healing a turn, before modifiers.
    HealBase heal_base: Hp [0, 100_000] = 20, 20;
    /// Natural healing for each point of Toughness and Willpower modifier.
    HealPerModifier heal_per_modifier: Hp [0, 10_000] = 2, 2;
    /// The turns without natural healing after damage.
    HealPause heal_pause: Number [0, MILLION] = 0, 5;
    /// Regeneration's flat healing bonus, before levels.
    BonusBase bonus_base: Hp [0, 100_000] = 20, 0;
    /// Regeneration's flat healing bonus for each level.
    BonusPerLevel bonus_per_level: Hp [0, 10_000] = 4, 0;
    /// Regeneration's percent healing bonus, before levels.
    BonusPercentBase bonus_percent_base: Number [0, 1_000] = 0, 10;
    /// Regeneration's percent healing bonus for each level.
    BonusPercentPerLevel bonus_percent_per_level: Number [0, 100] = 0, 10;
    /// Whether parts regrow by a chance each turn; if not, by the timer.
    RegrowByChance regrow_by_chance: Switch [0, 1] = 0, 1;
    /// That chance, in percent, for each level.
    RegrowPercentPerLevel regrow_percent_per_level: Number [0, 100] = 10, 10;
    /// A new creature's timer target, in turns.
    TimerFirst timer_first: Number [1, 100 * MILLION] = 5_000, 5_000;
    /// Later timer targets, before levels and the die.
    TimerBase timer_base: Number [0, 100 * MILLION] = 5_000, 5_000;
    /// What each level takes off the timer target.
    TimerPerLevel timer_per_level: Number [0, MILLION] = 400, 400;
    /// The timer die's sides at the level cap, and the extra sides for each level below it.
    TimerDieStep timer_die_step: Number [1, MILLION] = 1_000, 1_000;
    /// The level at which the timer die stops shrinking.
    TimerLevelCap timer_level_cap: Number [0, 100] = 10, 10;
    /// The percent chance a turn to cure a debuff, before levels.
    CurePercentBase cure_percent_base: Number [0, 100] = 0, 1;
    /// What that chance gains for each cure_level_step levels.
    CurePercentPerStep cure_percent_per_step: Number [0, 100] = 0, 1;
    /// The levels between gains in the cure chance.
    CureLevelStep cure_level_step: Number [1, 100] = 3, 3;
    /// The least level that cures major debuffs.
    CureMajorLevel cure_major_level: Number [1, 101] = 5, 5;
    /// What Regeneration costs in mutation points; for hosts to show, as no rule uses it.
    MutationCost mutation_cost: Number [0, 100] = 5, 4;
}
