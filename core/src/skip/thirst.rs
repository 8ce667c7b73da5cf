//! Losing water, and drinking it back, over many actions at once.
//!
//! Amounts here are 64-bit counts of thousandths, so that no product overflows.

use crate::{Creature, Events, Rules, Water, data::units::divide, mechanics::Update};

impl Creature {
    /// The most water at which the creature would autodrink, if it had a dram. The answer is `None`
    /// if autodrink is off or it cannot drink.
    pub(crate) fn autodrink_point(&self, rules: &Rules) -> Option<Water> {
        if self.autodrink == 0 || self.cannot_drink().is_some() {
            return None;
        }
        let threshold = Water::of(self.autodrink);
        let room_for_a_dram = rules.max_water - rules.dram;
        Some(threshold.min(room_for_a_dram))
    }
}

/// A run of actions in which water only falls or, if the creature drinks steadily, falls and is refilled.
pub struct Stretch {
    /// The most actions that the stretch can hold.
    pub actions: u32,
    loss: Water,
    /// If the stretch may hold drinks, the creature drinks at or below this much water.
    steady_point: Option<Water>,
}

/// Finds the actions ahead that are sure to leave the creature some water, to leave it its last
/// dram, and to raise no event in `stop`. Each action costs `loss`, and the caller has no use for
/// more than `wanted` of them.
pub fn quiet_stretch(update: &Update, loss: Water, wanted: u64, stop: Events) -> Stretch {
    let (creature, rules, water) = (&*update.creature, update.rules, update.water());
    let without_drinks = |actions| Stretch { actions, loss, steady_point: None };
    if creature.is_dehydrating() || creature.would_autodrink(rules) {
        return without_drinks(0);
    }
    if loss <= Water::ZERO {
        return without_drinks(u32::MAX);
    }

    // Something happens on the action that takes water down to this mark.
    let mut mark = Water::ZERO;
    if creature.drams > 0
        && let Some(point) = creature.autodrink_point(rules)
    {
        let would_drink = milli(water) - milli(loss) * wanted.cast_signed() <= milli(point);
        if would_drink && drinks_steadily(update, point, loss, stop) {
            let in_spare_drams = milli(rules.dram) * i64::from(creature.drams - 1);
            let actions = losses_within(milli(water) - milli(point) + in_spare_drams, loss);
            return Stretch { actions, loss, steady_point: Some(point) };
        }
        mark = mark.max(point);
    }
    if stop.contains(Events::LEVEL)
        && let Some(drier) = update.report.level.drier()
    {
        mark = mark.max(rules.upper_bound(drier));
    }
    without_drinks(losses_within(milli(water) - milli(mark), loss))
}

/// Whether drinks can be counted by division, because the caller would miss nothing by it.
fn drinks_steadily(update: &Update, point: Water, loss: Water, stop: Events) -> bool {
    let rules = update.rules;
    // Then no action takes water to 0, and each drink lifts it back above the point.
    let keeps_up = loss <= point && loss <= rules.dram;
    if !keeps_up || stop.contains(Events::AUTODRANK) {
        return false;
    }
    if update.report.events.contains(Events::LEVEL) {
        // The report already says that the level changed, and it says so only once.
        return true;
    }
    // Once it starts to drink, its water stays between these two levels.
    let lowest = rules.level(point + Water::from_milli(1));
    let highest = rules.level(point + rules.dram);
    if stop.contains(Events::LEVEL) && lowest != update.report.level {
        return false;
    }
    lowest == highest
}

impl Stretch {
    /// Takes some of the stretch's actions.
    pub fn skip(&self, update: &mut Update, actions: u32) {
        if actions == 0 {
            return;
        }
        update.report.actions += actions;
        let mut water = milli(update.water()) - milli(self.loss) * i64::from(actions);
        if let Some(point) = self.steady_point
            && water <= milli(point)
        {
            // It drank the fewest drams that leave it above the point.
            let dram = milli(update.rules.dram);
            let drams = divide(milli(point) - water, dram) + 1;
            water += drams * dram;
            update.use_drams(drams as i32);
            update.raise(Events::AUTODRANK);
        }
        update.store_water(Water::saturating(water));
    }
}

/// How many losses leave something of an amount, up to `u32::MAX`.
fn losses_within(amount: i64, loss: Water) -> u32 {
    divide((amount - 1).max(0), milli(loss)).try_into().unwrap_or(u32::MAX)
}

fn milli(water: Water) -> i64 {
    water.milli().into()
}
