//! The wiki's **Regeneration** page. The mutation speeds up healing, cures debuffs and regrows limbs.
//! Limbs regrow by a timer under the classic rules, and by a chance each turn since patch 2.0.201.

use super::Update;
use crate::{
    Creature, Debuff, Events, Field, Hp, Rules,
    data::units::{linear, saturate},
};

impl Update<'_> {
    /// What the mutation does at the end of each turn, besides faster healing.
    #[inline(always)]
    pub fn regenerate(&mut self) {
        if self.creature.regeneration <= 0 {
            return;
        }
        self.try_to_cure();
        if self.rules.uses_timer() {
            self.run_timer();
        } else {
            self.try_to_regrow();
        }
    }
}

// Faster healing

impl Rules {
    /// The flat bonus to each turn's healing, in hundredths of an HP.
    pub(crate) fn heal_bonus(&self, level: i32) -> i64 {
        if level <= 0 {
            return 0;
        }
        linear(self.bonus_base.centi(), self.bonus_per_level.centi(), level) // 0.2 + 0.04 a level | 0
    }

    pub(crate) fn heal_bonus_percent(&self, level: i32) -> i64 {
        if level <= 0 {
            return 0;
        }
        linear(self.bonus_percent_base, self.bonus_percent_per_level, level) // 0 | 10 + 10 a level
    }
}

// Curing debuffs

impl Rules {
    fn cure_percent(&self, level: i32) -> i32 {
        let steps = level / self.cure_level_step.max(1); // 3
        saturate(linear(self.cure_percent_base, self.cure_percent_per_step, steps)).min(100) // 0 | 1 + 1 a step
    }

    fn cures_major(&self, level: i32) -> bool {
        level >= self.cure_major_level // 5
    }
}

impl Creature {
    /// The chance, in percent, that the next turn cures a creature that has the mutation.
    pub(crate) fn cure_chance(&self, rules: &Rules) -> i32 {
        let is_curable = match self.debuff() {
            Debuff::None => false,
            Debuff::Minor => true,
            Debuff::Major => rules.cures_major(self.regeneration),
        };
        if is_curable { rules.cure_percent(self.regeneration) } else { 0 }
    }
}

impl Update<'_> {
    fn try_to_cure(&mut self) {
        if self.chance(self.creature.cure_chance(self.rules)) {
            self.creature.debuff = Debuff::None.into();
            self.raise(Events::CURED);
        }
    }
}

// Regrowing limbs by the timer

/// How the timer's next target is rolled at one level: a base, plus a die.
pub(crate) struct TimerRoll {
    base: i64,
    pub sides: i32,
}

impl TimerRoll {
    /// The target that a face of the die gives. It is always at least 1.
    pub fn target(&self, face: i32) -> i32 {
        Field::TimerTarget.nearest(self.base + i64::from(face))
    }
}

impl Rules {
    pub(crate) fn uses_timer(&self) -> bool {
        self.regrow_by_chance == 0 // 0 | 1
    }

    /// In the presets, the base is `5000 - 400 x level` and the die has `(11 - min(level, 10)) x 1000` sides.
    pub(crate) fn timer_roll(&self, level: i32) -> TimerRoll {
        let base = linear(self.timer_base, self.timer_per_level.wrapping_neg(), level);
        let levels_below_cap = self.timer_level_cap.saturating_sub(level).max(0);
        let sides = saturate(linear(self.timer_die_step, self.timer_die_step, levels_below_cap));
        TimerRoll { base, sides }
    }
}

impl Update<'_> {
    /// The timer runs, and rolls its next target, whether or not a part is missing.
    #[inline(always)]
    fn run_timer(&mut self) {
        self.creature.timer_count = self.creature.timer_count.wrapping_add(1);
        if self.creature.timer_count < self.creature.timer_target {
            return;
        }
        let roll = self.rules.timer_roll(self.creature.regeneration);
        self.creature.timer_count = 0;
        self.creature.timer_target = roll.target(self.roll(roll.sides));
        if !self.creature.body.is_whole() {
            self.regrow_next();
        }
    }
}

// Regrowing limbs by chance

impl Rules {
    pub(crate) fn regrow_percent(&self, level: i32) -> i32 {
        if self.uses_timer() {
            return 0;
        }
        saturate(linear(0, self.regrow_percent_per_level, level)).min(100) // 10 a level
    }
}

impl Creature {
    /// The chance, in percent, that the next turn regrows a part. It is 0 under timer rules.
    pub(crate) fn regrow_chance(&self, rules: &Rules) -> i32 {
        if self.body.is_whole() { 0 } else { rules.regrow_percent(self.regeneration) }
    }
}

impl Update<'_> {
    fn try_to_regrow(&mut self) {
        if self.chance(self.creature.regrow_chance(self.rules)) {
            self.regrow_next();
        }
    }
}

// The advancement table

/// What Regeneration gives at one level. It is one row of the wiki's advancement table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mutation {
    /// The HP that is added to natural healing each turn.
    pub heal_bonus: Hp,
    /// The percentage by which healing then rises.
    pub heal_bonus_percent: i32,
    /// The chance each turn to cure a debuff, from 0 to 100.
    pub cure_percent: i32,
    /// Whether major debuffs can be cured too.
    pub cures_major: bool,
    /// The chance each turn to regrow a part, from 0 to 100. It is 0 under timer rules.
    pub regrow_percent: i32,
    /// The fewest turns between two firings of the timer. It is 0 under chance rules.
    pub timer_min: i32,
    /// The most turns between two firings of the timer. It is 0 under chance rules.
    pub timer_max: i32,
}

impl Rules {
    /// What Regeneration gives at a level. A level of 0 or less gives nothing, and a figure that
    /// is too large for its type saturates.
    ///
    /// ```
    /// # use qud_vitals_core::Rules;
    /// let row = Rules::CLASSIC.mutation(10);
    /// assert_eq!((row.heal_bonus.centi(), row.timer_min, row.timer_max), (60, 1_001, 2_000));
    /// ```
    pub fn mutation(&self, level: i32) -> Mutation {
        if level <= 0 {
            return Mutation::default();
        }
        let roll = self.timer_roll(level);
        let (timer_min, timer_max) = if self.uses_timer() { (roll.target(1), roll.target(roll.sides)) } else { (0, 0) };
        let cure_percent = self.cure_percent(level);
        Mutation {
            heal_bonus: Hp::saturating(self.heal_bonus(level)),
            heal_bonus_percent: saturate(self.heal_bonus_percent(level)),
            cure_percent,
            cures_major: cure_percent > 0 && self.cures_major(level),
            regrow_percent: self.regrow_percent(level),
            timer_min,
            timer_max,
        }
    }
}
