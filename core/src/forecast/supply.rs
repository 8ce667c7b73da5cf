//! Works out when a creature drinks each dram and when it runs dry, without playing the actions.
//!
//! After `t` actions and `k` drams, water is `start - t x loss + k x dram`. That holds until an action
//! takes the water to 0, because the rest of that action's loss is then dropped. We call this a
//! *reset*. The drink that follows a reset always leaves exactly one dram of water. So the future is a
//! first stretch up to a reset, and then the same cycle over and over.

use super::{rotation::steps_down_to, search::least, steps_to_cover};
use crate::{Creature, Rules, Water};

/// A creature's water under a steady loss, in thousandths. No amount is above 2^30, so with up to 2^32
/// drams or actions no product is above 2^63.
pub struct Supply {
    water: u64,
    loss: u64,
    dram: u64,
    /// The most water at which the creature drinks, or `None` if it does not autodrink.
    point: Option<u64>,
    /// The drink at the first reset, if the creature has enough drams to get that far.
    first_reset: Option<Drink>,
    /// The drink at the next reset, counted from a start with one dram of water.
    cycle: Option<Drink>,
}

/// The moment of one drink.
#[derive(Clone, Copy)]
struct Drink {
    /// Which dram this is, counting from 1.
    count: u64,
    /// The action on which the creature drinks it, counting from 1.
    action: u64,
    /// The water just before the drink.
    water: u64,
}

/// Converts an amount to thousandths, and caps it at the most that any creature holds. A larger loss
/// would have the same effect.
pub fn milli(water: Water) -> u64 {
    water.min(Water::LIMIT).milli().try_into().unwrap_or(0)
}

impl Supply {
    /// The rules must have passed their check. A dead creature loses nothing and drinks nothing.
    pub fn new(creature: &Creature, rules: &Rules) -> Self {
        let alive = !creature.is_dead();
        let mut supply = Self {
            water: milli(creature.water(rules)),
            loss: if alive { milli(creature.water_loss(rules)) } else { 0 },
            dram: milli(rules.dram),
            point: creature.autodrink_point(rules).filter(|_| alive).map(milli),
            first_reset: None,
            cycle: None,
        };
        (supply.first_reset, supply.cycle) = (supply.reset_from(supply.water), supply.reset_from(supply.dram));
        supply
    }

    /// The actions until water is at or below a mark, if the creature drinks nothing.
    pub fn actions_down_to(&self, mark: Water) -> Option<u64> {
        self.actions_between(self.water, milli(mark))
    }

    /// The drams that the creature drinks in some actions, if it never runs out of them.
    pub fn drams_drunk(&self, actions: u64) -> u64 {
        let Some(first) = self.first_reset.filter(|first| first.action <= actions) else {
            return self.steady_drinks(self.water, actions);
        };
        let (mut drunk, mut rest) = (first.count, actions - first.action);
        if let Some(cycle) = self.cycle {
            let cycles = rest.checked_div(cycle.action).unwrap_or(0);
            drunk += cycles * cycle.count;
            rest -= cycles * cycle.action;
        }
        drunk + self.steady_drinks(self.dram, rest)
    }

    /// The fewest drams with which none of these actions ends at 0 water.
    pub fn drams_needed(&self, actions: u64) -> Option<u64> {
        let enough = |drams: u64| self.first_dry_action(drams).is_none_or(|dry| dry > actions);
        Some(least(0..actions, enough)).filter(|&drams| enough(drams))
    }

    /// Whether the creature has no water now and will never drink, given this many drams.
    pub fn is_dry_for_good(&self, drams: u64) -> bool {
        self.water == 0 && (drams == 0 || self.point.is_none())
    }

    /// The first action that ends at 0 water, given this many drams. Every later action ends at 0 too.
    pub fn first_dry_action(&self, drams: u64) -> Option<u64> {
        if drams == 0 || self.point.is_none() {
            return Some(self.actions_between(self.water, 0)?.max(1));
        }
        let last = self.drink(drams)?;
        Some(last.action + self.actions_between(last.water + self.dram, 0)?)
    }

    /// The water that is left after some actions, and how many of the carried drams have been drunk.
    pub fn after(&self, actions: u64, drams: u64) -> (Water, u64) {
        let drunk = self.drams_drunk(actions).min(drams);
        let (water, since) = self.drink(drunk).map_or((self.water, 0), |last| (last.water + self.dram, last.action));
        let left = water.saturating_sub(actions.saturating_sub(since) * self.loss);
        (left.try_into().map_or(Water::LIMIT, Water::from_milli), drunk)
    }

    fn actions_between(&self, water: u64, mark: u64) -> Option<u64> {
        steps_to_cover(water.saturating_sub(mark), self.loss)
    }

    /// The moment at which the creature drinks dram number `count`, if it ever does.
    fn drink(&self, count: u64) -> Option<Drink> {
        let Some(first) = self.first_reset.filter(|first| first.count < count) else {
            return self.steady_drink(self.water, count);
        };
        let (mut actions_before, mut rest) = (first.action, count - first.count);
        if let Some(cycle) = self.cycle {
            let cycles = (rest - 1).checked_div(cycle.count)?;
            actions_before += cycles * cycle.action;
            rest -= cycles * cycle.count;
        }
        let last = self.steady_drink(self.dram, rest)?;
        Some(Drink { count, action: actions_before + last.action, water: last.water })
    }

    /// The moment of drink number `count` from `start` water, assuming that no reset comes before it.
    fn steady_drink(&self, start: u64, count: u64) -> Option<Drink> {
        let (point, earlier) = (self.point?, count.checked_sub(1)?);
        let total = start + earlier * self.dram;
        // The drink comes once water is down to the point, but an action holds at most one drink.
        let first_action = self.actions_between(start, point)?.max(1);
        let action = self.actions_between(total, point)?.max(first_action + earlier);
        Some(Drink { count, action, water: total.saturating_sub(action * self.loss) })
    }

    /// How many drinks come within some actions from `start` water, assuming that there is no reset.
    fn steady_drinks(&self, start: u64, actions: u64) -> u64 {
        let count = || {
            let later_actions = actions.checked_sub(self.steady_drink(start, 1)?.action)?;
            let later_drinks = (self.point? + actions * self.loss - start).checked_div(self.dram)?;
            Some(1 + later_drinks.min(later_actions))
        };
        count().unwrap_or(0)
    }

    /// The first drink from `start` water that comes at a reset, and so may change the timing of later drinks.
    fn reset_from(&self, start: u64) -> Option<Drink> {
        let first = self.steady_drink(start, 1)?;
        if first.water == 0 {
            return Some(first);
        }
        // If a dram does not cover one action's loss, the creature drinks on every action from here,
        // and resets change nothing. If the point covers the loss, water never runs out.
        if self.dram <= self.loss || self.point? >= self.loss {
            return None;
        }
        // One action can take the water past both the point and 0. If water could go negative, the
        // water at a drink would be one of the `loss` values up to the point. Each dram would move it
        // round that circle of values.
        let deepest_debt = self.loss - self.point? - 1;
        let later = steps_down_to(deepest_debt, deepest_debt + first.water, self.dram, self.loss)?;
        self.steady_drink(start, 1 + later)
    }
}
