//! The wiki's **Thirst** page: levels, passive thirst, autodrink, dehydration, drinking, and
//! thirst in combat. "Our choice" marks what the wiki leaves open.

use crate::{
    Creature, Death, Events, Flags, Refusal, Rules, Water,
    action::{Update, rarely},
    dice::MAX_SAVE_ROLLS,
    modifier,
    units::unsigned,
    vocabulary::terms,
};

/// Whether a quiet stretch may hold drinks. Firmware takes them one at a time, which spares it the
/// flash for a 64-bit division.
fn jumps_drinks(stop: Events) -> bool {
    !cfg!(target_os = "none") && !stop.contains(Events::AUTODRANK)
}

/// A mark that water never falls to.
const NEVER: Water = Water(-1);

macro_rules! levels {
    ($(#[doc = $about:literal] $variant:ident $name:ident = $number:literal, $usual:literal, $amphibious:literal;)*) => {
        /// How thirsty a creature is, from the driest up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Level {
            $(#[doc = $about] $variant = $number,)*
        }

        terms!(Level { $($about $name $number)* });

        impl Level {
            /// Every level, from the driest up.
            pub const ALL: [Self; 5] = [$(Self::$variant,)*];

            fn drier(self) -> Option<Self> {
                Self::ALL.get((self as usize).checked_sub(1)?).copied()
            }

            /// The name that a creature with these flags shows: Amphibious has names of its own.
            pub const fn name(self, flags: Flags) -> &'static str {
                match self {
                    $(Self::$variant => if flags.contains(Flags::AMPHIBIOUS) { $amphibious } else { $usual },)*
                }
            }
        }
    };
}

levels! {
    /// No water at all.
    Dehydrated dehydrated = 0, "Dehydrated!", "Desiccated!";
    /// Up to 10,000 units in the presets.
    Parched parched = 1, "Parched", "Dry";
    /// Up to 20,000 units in the presets.
    Thirsty thirsty = 2, "Thirsty", "Moist";
    /// Up to 30,000 units in the presets.
    Quenched quenched = 3, "Quenched", "Wet";
    /// More than that.
    Tumescent tumescent = 4, "Tumescent", "Soaked";
}

impl Rules {
    /// The thirst level at this much water.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn level(&self, water: Water) -> Level {
        if water > self.quenched {
            Level::Tumescent
        } else if water > self.thirsty {
            Level::Quenched
        } else if water > self.parched {
            Level::Thirsty
        } else if water > Water::ZERO {
            Level::Parched
        } else {
            Level::Dehydrated
        }
    }

    /// The most water that is still this level.
    pub fn upper_bound(&self, level: Level) -> Water {
        match level {
            Level::Dehydrated => Water::ZERO,
            Level::Parched => self.parched,
            Level::Thirsty => self.thirsty,
            Level::Quenched => self.quenched,
            Level::Tumescent => self.max_water,
        }
    }

    /// Passive thirst: the water that one action costs.
    ///
    /// ```
    /// # use qud_vitals_core::{Flags, Rules};
    /// assert_eq!(Rules::CLASSIC.water_loss(100, Flags::FASTING_WAY).to_string(), "13.2");
    /// ```
    pub fn water_loss(&self, quickness: i32, flags: Flags) -> Water {
        if !flags.thirsts() {
            return Water::ZERO;
        }
        if flags.contains(Flags::FATTY_HUMP) {
            return self.fatty_hump_loss;
        }
        let divisor = if flags.contains(Flags::AMPHIBIOUS) { self.amphibious_loss_divisor } else { self.loss_divisor };
        let mut loss = Water(quickness).share(Water::ONE.0, divisor, self.loss_step);
        if !flags.intersects(Flags::FASTING_WAY | Flags::MIND_OVER_BODY) {
            return loss;
        }
        if flags.contains(Flags::FASTING_WAY) {
            loss = loss.share(self.fasting_way_numerator, self.fasting_way_denominator, self.loss_step);
        }
        if flags.contains(Flags::MIND_OVER_BODY) {
            loss = loss.share(self.mind_over_body_numerator, self.mind_over_body_denominator, self.loss_step);
        }
        loss
    }

    /// `max_water`, or the limit where unchecked rules have it out of range.
    pub(crate) fn capacity(&self) -> Water {
        Water::LIMIT.capped(self.max_water)
    }
}

impl Flags {
    /// Only a player who is awake loses water or, by our choice, suffers for having none.
    pub(crate) fn thirsts(self) -> bool {
        !self.intersects(Self::NPC.union(Self::ASLEEP))
    }
}

impl Creature {
    /// What keeps it from drinking, by hand or by autodrink: being dead, frozen or, by our choice, asleep.
    pub fn cannot_drink(&self) -> Option<Refusal> {
        let (frozen, asleep) = (self.flags.contains(Flags::FROZEN), self.flags.contains(Flags::ASLEEP));
        Refusal::Dead.when(self.is_dead()).and(Refusal::Frozen.when(frozen)).and(Refusal::Asleep.when(asleep)).err()
    }

    pub(crate) fn water_loss(&self, rules: &Rules) -> Water {
        rules.water_loss(self.quickness, self.flags).percent(self.thirst_percent)
    }

    /// The most water at which it would drink a dram if it had one: its threshold has been
    /// reached and, by our choice, the dram fits.
    pub(crate) fn autodrink_point(&self, rules: &Rules) -> Option<Water> {
        let able = self.autodrink != 0 && self.cannot_drink().is_none();
        able.then(|| Water::of(self.autodrink).min(rules.max_water - rules.dram))
    }

    /// That point if it has a dram, or [`NEVER`].
    fn next_drink(&self, rules: &Rules) -> Water {
        self.autodrink_point(rules).filter(|_| self.drams > 0).map_or(NEVER, |point| point.max(NEVER))
    }

    /// The quick half of the test for an autodrink.
    fn may_autodrink(&self, water: Water) -> bool {
        water <= Water::of(self.autodrink) && self.drams > 0
    }

    fn is_dehydrating(&self) -> bool {
        self.water == Water::ZERO && self.flags.thirsts()
    }

    /// The die that it saves with.
    pub(crate) fn save_die(&self) -> i32 {
        modifier(self.toughness)
    }

    fn is_amphibious(&self) -> bool {
        self.flags.contains(Flags::AMPHIBIOUS)
    }
}

// The steps of an action.
impl Update<'_> {
    /// Spends some actions if they would do no more than lose water, and else changes nothing.
    pub fn spend_idly(&mut self, loss: Water, actions: u32) -> Option<()> {
        if actions > 0 {
            let left = self.water().less(if actions == 1 { loss } else { loss.times(actions) });
            if left == Water::ZERO || self.creature.may_autodrink(left) || self.rules.level(left) != self.report.level {
                return None;
            }
            (self.creature.water, self.report.actions) = (left, actions);
        }
        Some(())
    }

    /// How many actions are sure to leave some water, and to raise nothing that the caller stops
    /// at. They drink nothing unless more are `wanted` and the drinking is steady, and then they
    /// leave the last dram.
    #[inline(always)]
    pub fn thirst_is_quiet_for(&self, loss: Water, stop: Events, wanted: u32) -> u32 {
        if self.creature.is_dehydrating() {
            return 0;
        }
        let far_from_drinking =
            jumps_drinks(stop) && !self.creature.may_autodrink(self.water().less(loss.times(wanted)));
        let point = if far_from_drinking { NEVER } else { self.creature.next_drink(self.rules) };
        let mut mark = point.max(if self.creature.flags.thirsts() { Water::ZERO } else { NEVER });
        if stop.contains(Events::LEVEL) {
            mark = mark.max(self.report.level.drier().map_or(NEVER, |level| self.rules.upper_bound(level)));
        }
        let sober = self.water().losses_above(mark, loss);
        if sober < wanted && jumps_drinks(stop) && self.drinks_steadily(point, loss) {
            return self.water().losses_above_with(point, loss, self.rules.dram, self.creature.drams - 1);
        }
        sober
    }

    /// Whether every action will end above the point, since no loss reaches 0 from there or
    /// outruns a dram; and the caller has no need to see each drink or each change of level.
    fn drinks_steadily(&self, point: Water, loss: Water) -> bool {
        let is_this_level = |water| self.rules.level(water) == self.report.level;
        (Water::ZERO < loss && loss <= point.min(self.rules.dram) && point < self.water())
            && (self.report.events.contains(Events::LEVEL)
                || (is_this_level(point + Water(1)) && is_this_level(point + self.rules.dram)))
    }

    /// Spends so many actions, which are quiet.
    #[inline(always)]
    pub fn spend_quietly(&mut self, loss: Water, actions: u32, stop: Events) {
        if actions == 0 {
            return;
        }
        self.report.actions += actions;
        let left = self.water().less(loss.times(actions));
        let point = if jumps_drinks(stop) && self.creature.may_autodrink(left) {
            self.creature.next_drink(self.rules)
        } else {
            NEVER
        };
        if point == NEVER || left > point {
            self.creature.water = left;
        } else {
            let (water, drams) = self.water().kept_above(point, loss, actions, self.rules.dram);
            self.autodrink_up_to(water, drams);
        }
    }

    pub fn lose_water(&mut self, loss: Water) {
        self.creature.water = self.water().less(loss);
    }

    #[inline(always)]
    pub fn autodrink(&mut self) {
        let water = self.creature.water;
        if !self.creature.may_autodrink(water) {
            return;
        }
        rarely();
        if (Water::ZERO..=self.creature.next_drink(self.rules)).contains(&water) {
            self.autodrink_up_to(water + self.rules.dram, 1);
        }
    }

    fn autodrink_up_to(&mut self, water: Water, drams: i32) {
        self.store_water(water);
        self.use_drams(drams);
        self.raise(Events::AUTODRANK);
    }

    fn use_drams(&mut self, drams: i32) {
        self.creature.drams -= drams;
        self.report.drams_drunk += unsigned(drams);
        if self.creature.drams == 0 {
            self.raise(Events::OUT_OF_DRAMS);
        }
    }

    /// Whether so many actions would leave it with no water. It tries them, and takes them back.
    pub fn would_run_dry(&mut self, loss: Water, actions: u32) -> bool {
        let before = (self.creature.water, self.creature.drams, self.report);
        for _ in 0..actions {
            self.lose_water(loss);
            self.autodrink();
        }
        let dry = self.creature.water == Water::ZERO;
        (self.creature.water, self.creature.drams, self.report) = before;
        dry
    }

    #[inline(always)]
    pub fn save_against_dehydration(&mut self) {
        if !self.creature.is_dehydrating() {
            return;
        }
        rarely();
        let die = self.creature.save_die();
        for _ in 0..self.rules.save_rolls.min(MAX_SAVE_ROLLS) {
            if self.roll(die) >= self.rules.save_target {
                return;
            }
        }
        self.report.saves_failed += 1;
        self.raise(Events::THIRST_DAMAGE);
        self.lose_hp(self.rules.save_damage, Death::Thirst);
    }

    /// Raises an event if the level has changed since it was last noted.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn note_level(&mut self) {
        let level = self.creature.level(self.rules);
        if level != self.report.level {
            rarely();
            self.report.level = level;
            self.raise(Events::LEVEL);
        }
    }
}

// Drinking, and thirst in combat.
impl Update<'_> {
    pub fn drink(&mut self, amount: Water, force: bool) -> Result<(), Refusal> {
        check_amount(amount)?;
        self.creature.cannot_drink().map_or(Ok(()), Err)?;
        let vomits =
            self.overfills(amount) && (!self.creature.is_amphibious() || self.rules.amphibious_overdrinks != 0);
        Refusal::WouldOverfill.when(vomits && !force)?;
        self.take_in(amount, vomits);
        Ok(())
    }

    pub fn quaff(&mut self, force: bool) -> Result<(), Refusal> {
        self.creature.cannot_drink().map_or(Ok(()), Err)?;
        Refusal::NoDrams.when(self.creature.drams <= 0)?;
        self.drink(self.rules.dram, force).map(|()| self.use_drams(1))
    }

    /// Being frozen or asleep is no protection, by our choice.
    pub fn hit(&mut self, amount: Water) -> Result<(), Refusal> {
        check_amount(amount)?;
        self.take_in(self.in_combat(amount), self.overfills(amount) && !self.creature.is_amphibious());
        Ok(())
    }

    pub fn hit_thistle(&mut self) -> Result<(), Refusal> {
        let drain = Water::of(self.between(self.rules.thistle_min, self.rules.thistle_max));
        self.lose_water(if self.rules.thistle_divided != 0 { self.in_combat(drain) } else { drain });
        Ok(())
    }

    pub fn hit_watery(&mut self) -> Result<(), Refusal> {
        self.hit(self.rules.watery_hit)
    }

    pub fn hit_salty(&mut self) -> Result<(), Refusal> {
        self.creature.water = Water::ZERO;
        Ok(())
    }

    fn in_combat(&self, amount: Water) -> Water {
        if self.creature.is_amphibious() {
            Water(amount.0 / self.rules.amphibious_combat_divisor.max(1))
        } else {
            amount
        }
    }

    fn overfills(&self, amount: Water) -> bool {
        self.water() + amount > self.rules.capacity()
    }

    fn take_in(&mut self, amount: Water, vomits: bool) {
        if vomits {
            let drop = Water::of(self.between(self.rules.vomit_min, self.rules.vomit_max));
            self.store_water(self.rules.capacity() - drop);
            self.raise(Events::VOMITED);
        } else {
            self.store_water(self.water() + amount);
        }
    }

    pub fn water(&self) -> Water {
        self.creature.water(self.rules)
    }

    /// Water stops at 0 and at the maximum: there is no hidden debt or surplus.
    pub fn store_water(&mut self, water: Water) {
        self.creature.water = water.min(self.rules.capacity()).max(Water::ZERO);
    }
}

fn check_amount(amount: Water) -> Result<(), Refusal> {
    Refusal::OutOfRange.when(!Water::CHANGES.contains(&amount.0))
}
