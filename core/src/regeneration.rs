//! The Regeneration mutation: its bonuses, its cures, and losing and regrowing limbs.

use crate::{
    Creature, Death, Events, Field, Hp, Part, Parts, Refusal, Rules,
    action::{Update, rarely},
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
    #[inline]
    pub(crate) fn from_number(number: i32) -> Self {
        Self::ALL.get(number as usize).copied().unwrap_or_default()
    }
}

impl From<Debuff> for i32 {
    #[inline]
    fn from(debuff: Debuff) -> i32 {
        debuff as i32
    }
}

/// What Regeneration gives at one level: a row of the advancement table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mutation {
    /// Added to natural healing each action.
    pub heal_bonus: Hp,
    /// Added to that sum, in percent.
    pub heal_bonus_percent: i32,
    /// The chance each action to cure a debuff, 0 to 100.
    pub cure_percent: i32,
    /// Whether that chance covers major debuffs.
    pub cures_major: bool,
    /// The chance each action to regrow a part, 0 to 100; 0 under timer rules.
    pub regrow_percent: i32,
    /// The fewest actions between two firings of the timer; 0 under chance rules.
    pub timer_min: i32,
    /// The most actions between two firings of the timer; 0 under chance rules.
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
        let target = |face: i32| if self.uses_timer() { self.timer_target(level, face) } else { 0 };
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

    #[inline]
    pub(crate) fn heal_bonus(&self, level: i32) -> Hp {
        Hp(by_level(self.bonus_base.0, self.bonus_per_level.0, level))
    }

    #[inline]
    pub(crate) fn heal_bonus_percent(&self, level: i32) -> i32 {
        by_level(self.bonus_percent_base, self.bonus_percent_per_level, level)
    }

    #[inline]
    fn can_cure(&self, debuff: Debuff, level: i32) -> bool {
        debuff == Debuff::Minor || (debuff == Debuff::Major && level >= self.cure_major_level)
    }

    #[inline]
    fn cure_percent(&self, level: i32) -> i32 {
        let steps = level / self.cure_level_step.max(1);
        self.cure_percent_base.wrapping_add(self.cure_percent_per_step.wrapping_mul(steps)).min(100)
    }

    #[inline]
    pub(crate) fn uses_timer(&self) -> bool {
        self.regrow_by_chance == 0
    }

    #[inline]
    pub(crate) fn regrow_percent(&self, level: i32) -> i32 {
        if self.uses_timer() { 0 } else { self.regrow_percent_per_level.wrapping_mul(level).min(100) }
    }

    /// The sides of the timer's die: `(11 - min(level, 10)) x 1000` in the presets.
    #[inline]
    pub(crate) fn timer_die(&self, level: i32) -> i32 {
        let levels_to_cap = self.timer_level_cap.wrapping_sub(level).max(0);
        levels_to_cap.wrapping_add(1).wrapping_mul(self.timer_die_step)
    }

    /// The target when that die shows `face`: `5000 - 400 x level + face`, and at least 1.
    #[inline]
    pub(crate) fn timer_target(&self, level: i32, face: i32) -> i32 {
        let base = self.timer_base.wrapping_sub(self.timer_per_level.wrapping_mul(level));
        Field::TimerTarget.nearest(base.wrapping_add(face))
    }
}

/// A bonus that grows with the level, and is nothing without the mutation.
#[inline]
fn by_level(base: i32, per_level: i32, level: i32) -> i32 {
    if level > 0 { base.wrapping_add(per_level.wrapping_mul(level)) } else { 0 }
}

impl Creature {
    /// A mutant's chance that its next action cures it, in percent.
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn cure_chance(&self, rules: &Rules) -> i32 {
        if self.debuff == 0 {
            return 0;
        }
        rarely();
        if rules.can_cure(self.debuff(), self.regeneration) { rules.cure_percent(self.regeneration) } else { 0 }
    }

    /// A mutant's chance, under chance rules, that its next action regrows a part, in percent.
    #[inline]
    pub(crate) fn regrow_chance(&self, rules: &Rules) -> i32 {
        if self.body.is_whole() { 0 } else { rules.regrow_percent(self.regeneration) }
    }

    /// The action on which a running timer next fires, from 1.
    #[inline]
    pub(crate) fn actions_to_timer(&self) -> u32 {
        self.timer_target.wrapping_sub(self.timer_count).max(1).cast_unsigned()
    }
}

impl Update<'_> {
    #[inline(always)]
    pub fn regenerate(&mut self) {
        let level = self.creature.regeneration;
        if level <= 0 {
            return;
        }
        if self.chance(self.creature.cure_chance(self.rules)) {
            self.creature.debuff = Debuff::None.into();
            self.raise(Events::CURED);
        }
        let regrows = if self.rules.uses_timer() {
            self.tick_timer(level)
        } else {
            self.chance(self.creature.regrow_chance(self.rules))
        };
        if regrows && !self.creature.body.is_whole() {
            let part = self.creature.body.regrow_next();
            self.note_regrown(part);
        }
    }

    /// Counts one action. The timer runs and rolls whether or not anything is missing.
    #[inline(always)]
    fn tick_timer(&mut self, level: i32) -> bool {
        self.creature.timer_count = self.creature.timer_count.wrapping_add(1);
        let fires = self.creature.timer_count >= self.creature.timer_target;
        if fires {
            rarely();
            let face = self.roll(self.rules.timer_die(level));
            self.creature.timer_count = 0;
            self.creature.timer_target = self.rules.timer_target(level, face);
        }
        fires
    }

    pub fn sever(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        Refusal::AlreadyMissing.when(body.is_missing(part))?;
        let lost = body.limb(part).without(body.missing_set());
        let vital = body.any_vital(lost);
        Refusal::Protected.when(vital && self.rules.regrow_percent(self.creature.regeneration) >= 100)?;
        body.detach(lost);
        if vital && !body.any_vital(Parts::ALL.without(body.missing_set())) {
            self.die(Death::Decapitation);
        }
        self.report.parts = lost;
        self.raise(Events::SEVERED);
        Ok(())
    }

    /// Regrows the next part and, if `whole_limb`, all that hangs from it.
    pub fn restore(&mut self, whole_limb: bool) -> Result<(), Refusal> {
        let body = &self.creature.body;
        let next = body.next_to_regrow().ok_or(Refusal::NothingMissing)?;
        self.regrow(if whole_limb { body.limb(next) } else { Parts::only(next) });
        Ok(())
    }

    pub fn attach(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        Refusal::NothingMissing.when(!body.is_missing(part))?;
        Refusal::ParentMissing.when(body.parent_is_missing(part))?;
        self.regrow(Parts::only(part));
        Ok(())
    }

    fn regrow(&mut self, parts: Parts) {
        self.creature.body.reattach(parts);
        self.note_regrown(parts);
    }

    #[inline]
    fn note_regrown(&mut self, parts: Parts) {
        self.report.parts = self.report.parts.with(parts);
        self.raise(Events::REGROWN);
    }
}
