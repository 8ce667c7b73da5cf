//! Forecasts: exact waits and odds, worked out from the rules and never from the creature's dice.

mod odds;
mod supply;

use crate::{Creature, Hp, Level, Part, RuleError, Rules, Water};
use supply::Supply;

/// What lies ahead of a creature that only takes actions. `None` means never.
///
/// ```
/// # use qud_vitals_core::{Anatomy, Creature, Level, Rules};
/// let rules = Rules::CLASSIC;
/// let creature = Creature::new(&rules, 0, Anatomy::Humanoid);
/// let forecast = creature.forecast(&rules)?;
/// assert_eq!(forecast.actions_until(Level::Dehydrated), Some(1_500));
/// assert_eq!(forecast.drams_needed(10_000), Some(18));
/// assert_eq!(forecast.survival(10_000), 0.0);
/// # Ok::<(), qud_vitals_core::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Forecast<'a> {
    creature: &'a Creature,
    rules: &'a Rules,
}

/// A number of actions that depends on dice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wait {
    /// With the best luck.
    pub earliest: u64,
    /// On average.
    pub mean: f64,
    /// With the worst luck, or `None` where there is no bound.
    pub latest: Option<u64>,
}

impl Wait {
    fn exactly(actions: u32) -> Self {
        Self { earliest: actions.into(), mean: actions.into(), latest: Some(actions.into()) }
    }

    /// A certain wait, followed by this one some number of times.
    fn repeated(self, times: u32, after: u32) -> Self {
        let total = |each: u64| u64::from(after) + u64::from(times) * each;
        Self {
            earliest: total(self.earliest),
            mean: f64::from(after) + f64::from(times) * self.mean,
            latest: self.latest.map(total),
        }
    }
}

impl Creature {
    /// Looks ahead without changing anything. It fails only on rules that fail their check.
    pub fn forecast<'a>(&'a self, rules: &'a Rules) -> Result<Forecast<'a>, RuleError> {
        rules.check()?;
        Ok(Forecast { creature: self, rules })
    }
}

impl Rules {
    /// The actions from one regrowth to the next at a level of Regeneration, or `None` if nothing
    /// regrows at that level.
    pub fn regrowth_interval(&self, level: i32) -> Option<Wait> {
        let row = self.mutation(level);
        if row.regrow_percent > 0 {
            let latest = (row.regrow_percent == 100).then_some(1);
            return Some(Wait { earliest: 1, mean: 100.0 / f64::from(row.regrow_percent), latest });
        }
        (row.timer_min > 0).then(|| {
            // The top faces give min to max once each; any others are held up at min.
            let spread = f64::from(row.timer_max) - f64::from(row.timer_min);
            let mean = f64::from(row.timer_min) + spread * (spread + 1.0) / (2.0 * f64::from(self.timer_die(level)));
            Wait { earliest: row.timer_min as u64, mean, latest: Some(row.timer_max as u64) }
        })
    }
}

impl Forecast<'_> {
    /// The water that each of its actions costs; the dead lose none.
    pub fn water_loss(&self) -> Water {
        if self.creature.is_dead() { Water::ZERO } else { self.creature.water_loss(self.rules) }
    }

    /// The actions until it is at this level or a drier one, if it drinks nothing; 0 if it is now.
    pub fn actions_until(&self, level: Level) -> Option<u64> {
        Supply::new(self.creature, self.rules).actions_down_to(self.rules.upper_bound(level))
    }

    /// The actions until its HP is full, with the drams that it carries; 0 if it is now.
    pub fn actions_until_healed(&self) -> Option<u64> {
        if !self.creature.is_hurt() {
            return Some(0);
        }
        let healed = u64::from(self.creature.turns_to_heal(self.rules)?);
        (!self.creature.is_dead() && self.first_dry_action().is_none_or(|dry| healed < dry)).then_some(healed)
    }

    /// The drams that autodrink would use over some actions, given enough of them.
    pub fn drams_drunk(&self, actions: u32) -> u32 {
        Supply::new(self.creature, self.rules).drams_drunk(actions)
    }

    /// The fewest drams to carry so that none of these actions ends at 0 water, or `None` if no
    /// number will do because it does not autodrink. It may be more than a creature can carry.
    pub fn drams_needed(&self, actions: u32) -> Option<u32> {
        Supply::new(self.creature, self.rules).drams_needed(actions)
    }

    /// The chance, from 0 to 1 and within 1e-9, that it is alive after some actions with the drams
    /// that it carries.
    pub fn survival(&self, actions: u32) -> f64 {
        let (creature, rules) = (self.creature, self.rules);
        if creature.is_dead() {
            return 0.0;
        }
        let harmful = creature.flags.thirsts() && rules.save_damage > Hp::ZERO;
        let Some(dry) = self.first_dry_action().filter(|&dry| harmful && dry <= actions.into()) else {
            return 1.0;
        };
        // It heals while it has water, and from then on saves on every action and heals no more.
        let wet_actions = dry as u32 - 1;
        let hp = (creature.hp + creature.healing_over(rules, wet_actions)).min(creature.full_hp());
        let bearable = (hp - Hp::ONE).centi() / rules.save_damage.centi().max(1);
        let sides = creature.save_die().max(1);
        let miss = f64::from(sides.min(rules.save_target - 1)) / f64::from(sides);
        let failure = (0..rules.save_rolls).fold(1.0, |chance, _| chance * miss);
        odds::at_most(bearable.cast_unsigned(), actions - wet_actions, failure)
    }

    /// When a part is back, supposing that the creature lives; at once if it is attached.
    pub fn regrowth(&self, part: Part) -> Option<Wait> {
        let (creature, rules) = (self.creature, self.rules);
        if !creature.body.is_missing(part) {
            return creature.body.has(part).then(|| Wait::exactly(0));
        }
        let interval = rules.regrowth_interval(creature.regeneration).filter(|_| !creature.is_dead())?;
        let mut body = creature.body.clone();
        let parts_before = creature.body.missing().take_while(|_| !body.regrow_next().contains(part)).count() as u32;
        Some(if rules.uses_timer() {
            interval.repeated(parts_before, creature.turns_to_timer())
        } else {
            interval.repeated(parts_before + 1, 0)
        })
    }

    /// The first action that ends at 0 water, with the drams carried. So do all after it.
    fn first_dry_action(&self) -> Option<u64> {
        Supply::new(self.creature, self.rules).first_dry_action(self.creature.drams.cast_unsigned())
    }
}
