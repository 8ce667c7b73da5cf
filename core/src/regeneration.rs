//! The wiki's **Regeneration** page: the mutation's healing bonus, its cures, and regrowing limbs
//! by the timer or, since patch 2.0.201, by chance.

use crate::{
    Creature, Events, Field, Hp, Rules,
    action::{Update, rarely},
    units::{linear, unsigned},
    vocabulary::named_enum,
};

named_enum! {
    /// The mildest curable debuff that the host knows of. The host keeps the debuffs themselves:
    /// after [`Event::Cured`](crate::Event::Cured) it removes that one and sets the next.
    #[derive(Default)]
    pub enum Debuff {
        /// Nothing to cure.
        #[default]
        None none = 0,
        /// Curable at any level of Regeneration.
        Minor minor = 1,
        /// Curable from the rules' cure_major_level.
        Major major = 2,
    }
}

impl Debuff {
    pub(crate) fn from_number(number: i32) -> Self {
        Self::ALL.get(number as usize).copied().unwrap_or_default()
    }
}

impl From<Debuff> for i32 {
    fn from(debuff: Debuff) -> i32 {
        debuff as i32
    }
}

/// What Regeneration gives at one level: a row of the advancement table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mutation {
    /// Added to natural healing each turn.
    pub heal_bonus: Hp,
    /// Added to that sum, in percent.
    pub heal_bonus_percent: i32,
    /// The chance each turn to cure a debuff, 0 to 100.
    pub cure_percent: i32,
    /// Whether that chance covers major debuffs.
    pub cures_major: bool,
    /// The chance each turn to regrow a part, 0 to 100; 0 under timer rules.
    pub regrow_percent: i32,
    /// The fewest turns between two firings of the timer; 0 under chance rules.
    pub timer_min: i32,
    /// The most turns between two firings of the timer; 0 under chance rules.
    pub timer_max: i32,
}

impl Rules {
    /// What Regeneration gives at a level. At level 0 it gives nothing.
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
        let target = |face: i32| if self.uses_timer() { self.timer_target(level)(face) } else { 0 };
        let cure_percent = self.cure_percent(level);
        Mutation {
            heal_bonus: self.heal_bonus(level),
            heal_bonus_percent: self.heal_bonus_percent(level),
            cure_percent,
            cures_major: cure_percent > 0 && self.can_cure(Debuff::Major, level),
            regrow_percent: self.regrow_percent(level),
            timer_min: target(1),
            timer_max: target(self.timer_die(level)),
        }
    }

    pub(crate) fn heal_bonus(&self, level: i32) -> Hp {
        Hp(by_level(self.bonus_base.0, self.bonus_per_level.0, level))
    }

    pub(crate) fn heal_bonus_percent(&self, level: i32) -> i32 {
        by_level(self.bonus_percent_base, self.bonus_percent_per_level, level)
    }

    fn can_cure(&self, debuff: Debuff, level: i32) -> bool {
        debuff == Debuff::Minor || (debuff == Debuff::Major && level >= self.cure_major_level)
    }

    fn cure_percent(&self, level: i32) -> i32 {
        let steps = level / self.cure_level_step.max(1);
        linear(self.cure_percent_base, self.cure_percent_per_step, steps).min(100)
    }

    pub(crate) fn uses_timer(&self) -> bool {
        self.regrow_by_chance == 0
    }

    pub(crate) fn regrow_percent(&self, level: i32) -> i32 {
        if self.uses_timer() { 0 } else { linear(0, self.regrow_percent_per_level, level).min(100) }
    }

    /// The sides of the timer's die: `(11 - min(level, 10)) x 1000` in the presets.
    pub(crate) fn timer_die(&self, level: i32) -> i32 {
        linear(self.timer_die_step, self.timer_die_step, self.timer_level_cap.wrapping_sub(level).max(0))
    }

    /// The target for each face of that die: `5000 - 400 x level + face`, and at least 1.
    fn timer_target(&self, level: i32) -> impl Fn(i32) -> i32 + use<> {
        let base = linear(self.timer_base, self.timer_per_level.wrapping_neg(), level);
        move |face| Field::TimerTarget.nearest(base.wrapping_add(face))
    }
}

/// A bonus that grows with the level, and is nothing without the mutation.
fn by_level(base: i32, per_level: i32, level: i32) -> i32 {
    if level > 0 { linear(base, per_level, level) } else { 0 }
}

impl Creature {
    /// A mutant's chance that its next turn cures it, in percent.
    pub(crate) fn cure_chance(&self, rules: &Rules) -> i32 {
        if self.debuff == 0 {
            return 0;
        }
        rarely();
        if rules.can_cure(self.debuff(), self.regeneration) { rules.cure_percent(self.regeneration) } else { 0 }
    }

    /// A mutant's chance, under chance rules, that its next turn regrows a part, in percent.
    pub(crate) fn regrow_chance(&self, rules: &Rules) -> i32 {
        if self.body.is_whole() { 0 } else { rules.regrow_percent(self.regeneration) }
    }

    /// Whether a turn would do no more than count toward the timer.
    pub(crate) fn regeneration_is_idle(&self, rules: &Rules) -> bool {
        let may_regrow = || if rules.uses_timer() { self.timer_fires_within(1) } else { !self.body.is_whole() };
        self.regeneration <= 0 || (self.debuff == 0 && !may_regrow())
    }

    fn timer_fires_within(&self, turns: u32) -> bool {
        i64::from(self.timer_count) + i64::from(turns) >= self.timer_target.into()
    }

    /// The turn on which a running timer next fires, from 1.
    pub(crate) fn turns_to_timer(&self) -> u32 {
        unsigned(self.timer_target.saturating_sub(self.timer_count).max(1))
    }
}

impl Update<'_> {
    /// Regeneration over a turn in which it is idle.
    pub fn regenerate_idly(&mut self) {
        if self.creature.regeneration > 0 && self.rules.uses_timer() {
            self.creature.timer_count += 1;
        }
    }

    /// How many turns are sure to roll for no cure and to regrow nothing.
    pub fn regeneration_is_quiet_for(&self) -> u32 {
        let (creature, rules) = (&*self.creature, self.rules);
        if creature.regeneration <= 0 {
            u32::MAX
        } else if creature.cure_chance(rules) > 0 || creature.regrow_chance(rules) > 0 {
            0
        } else if rules.uses_timer() && !creature.body.is_whole() {
            creature.turns_to_timer() - 1
        } else {
            u32::MAX
        }
    }

    /// Regeneration over one turn, or over any number that are quiet.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn regenerate(&mut self, turns: u32) {
        if self.creature.regeneration <= 0 {
            return;
        }
        if self.chance(self.creature.cure_chance(self.rules)) {
            self.creature.debuff = Debuff::None.into();
            self.raise(Events::CURED);
        }
        let regrows = if self.rules.uses_timer() {
            self.run_timer(turns)
        } else {
            self.chance(self.creature.regrow_chance(self.rules))
        };
        if regrows && !self.creature.body.is_whole() && !self.bad_roll {
            self.regrow_next();
        }
    }

    /// Counts some turns, and says whether the timer fired. It runs and rolls whether or not
    /// anything is missing.
    #[inline(always)]
    fn run_timer(&mut self, mut turns: u32) -> bool {
        let fires = self.creature.timer_fires_within(turns);
        if fires {
            let level = self.creature.regeneration;
            let (die, target) = (self.rules.timer_die(level), self.rules.timer_target(level));
            while self.creature.timer_fires_within(turns) {
                turns -= self.creature.turns_to_timer();
                (self.creature.timer_count, self.creature.timer_target) = (0, target(self.roll(die)));
            }
        }
        self.creature.timer_count = self.creature.timer_count.wrapping_add_unsigned(turns);
        fires
    }
}
