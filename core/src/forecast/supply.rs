//! When a creature drinks each dram and when it runs dry, without taking the actions.
//!
//! After `t` actions and `k` drams, water is `start - t x loss + k x dram`, until an action takes
//! it to 0 and so forgives the rest of that loss. The drink that follows always leaves exactly one
//! dram of water. So a life is a first stretch up to that point, and then one cycle over and over.

use crate::{Creature, Rules, Water};

/// Water, in thousandths, under a steady loss. The rules have passed their check, so no product
/// here comes near 2^63.
pub struct Supply {
    water: i64,
    loss: i64,
    dram: i64,
    /// The most water at which it drinks, if it does.
    point: Option<i64>,
}

/// The moment of one drink.
#[derive(Clone, Copy)]
struct Drink {
    /// Which dram this is, from 1.
    count: i64,
    /// On which action, from 1.
    action: i64,
    /// The water just before it; at or below 0 if water ran out on that action.
    water: i64,
}

/// The drinks on which water first runs out: from the start, and from one dram of water.
#[derive(Clone, Copy)]
struct Resets {
    first: Option<Drink>,
    cycle: Option<Drink>,
}

impl Supply {
    pub fn new(creature: &Creature, rules: &Rules) -> Self {
        let alive = !creature.is_dead();
        Self {
            water: creature.water(rules).milli().into(),
            loss: if alive { creature.water_loss(rules).milli().into() } else { 0 },
            dram: rules.dram.milli().into(),
            point: creature.autodrink_point(rules).filter(|_| alive).map(|point| point.milli().into()),
        }
    }

    pub fn actions_down_to(&self, mark: Water) -> Option<u64> {
        self.actions_to_lose(self.water - i64::from(mark.milli())).map(i64::cast_unsigned)
    }

    pub fn drams_drunk(&self, actions: u32) -> u32 {
        let resets = self.resets();
        let next_is_too_late =
            |drams: u32| self.drink(resets, i64::from(drams) + 1).is_none_or(|next| next.action > actions.into());
        least(actions, next_is_too_late)
    }

    pub fn drams_needed(&self, actions: u32) -> Option<u32> {
        let resets = self.resets();
        let enough = |drams: u32| self.dry_action(resets, drams).is_none_or(|dry| dry > actions.into());
        Some(least(actions, enough)).filter(|&drams| enough(drams))
    }

    pub fn first_dry_action(&self, drams: u32) -> Option<u64> {
        self.dry_action(self.resets(), drams).map(i64::cast_unsigned)
    }

    fn dry_action(&self, resets: Resets, drams: u32) -> Option<i64> {
        if drams == 0 || self.point.is_none() {
            return Some(self.actions_to_lose(self.water)?.max(1));
        }
        let last = self.drink(resets, drams.into())?;
        Some(last.action + self.actions_to_lose(last.water.max(0) + self.dram)?)
    }

    fn actions_to_lose(&self, water: i64) -> Option<i64> {
        if water <= 0 { Some(0) } else { (water + self.loss - 1).checked_div(self.loss) }
    }

    /// The drink of that count, if it ever comes.
    fn drink(&self, resets: Resets, count: i64) -> Option<Drink> {
        let Some(first) = resets.first.filter(|first| first.count < count) else {
            return self.steady_drink(self.water, count);
        };
        let (mut actions_before, mut rest) = (first.action, count - first.count);
        if let Some(cycle) = resets.cycle {
            let cycles = (rest - 1).checked_div(cycle.count)?;
            actions_before += cycles * cycle.action;
            rest -= cycles * cycle.count;
        }
        let last = self.steady_drink(self.dram, rest)?;
        Some(Drink { count, action: actions_before + last.action, water: last.water })
    }

    /// The same from `start` water, supposing that water has not run out on an earlier action.
    fn steady_drink(&self, start: i64, count: i64) -> Option<Drink> {
        let (point, gained) = (self.point?, (count - 1) * self.dram);
        // It comes once water is down to the point, and at most one comes in an action.
        let first_action = self.actions_to_lose(start - point)?.max(1);
        let action = self.actions_to_lose(start + gained - point)?.max(first_action + count - 1);
        Some(Drink { count, action, water: start + gained - action * self.loss })
    }

    fn resets(&self) -> Resets {
        Resets { first: self.first_reset(self.water), cycle: self.first_reset(self.dram) }
    }

    /// The first drink, from `start` water, that comes at 0 water and may move those after it.
    fn first_reset(&self, start: i64) -> Option<Drink> {
        let first = self.steady_drink(start, 1)?;
        if first.water <= 0 {
            return Some(first);
        }
        // If a dram does not cover the loss, it drinks on every action from here, whatever is
        // forgiven. If the point covers it, water never runs out.
        if self.dram <= self.loss || self.point? >= self.loss {
            return None;
        }
        // One action can fall past both the point and 0. The water at successive drinks rotates
        // through fewer than `loss` values, so it either reaches 0 or comes round again.
        let mut later = (2..=self.loss).map_while(|count| self.steady_drink(start, count));
        later.find(|drink| drink.water <= 0 || drink.water == first.water).filter(|drink| drink.water <= 0)
    }
}

/// The least number below `most` that passes a test which all greater ones pass, or else `most`.
fn least(most: u32, passes: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
