//! The saving throws of a creature that has no water, over many actions at once.
//!
//! Every die must still be rolled. The gain is that the other steps of an action are left out.

use crate::{
    Creature, Events, Hp, Rules,
    data::{dice::MAX_SAVE_ROLLS, units::unsigned},
    mechanics::Update,
};

impl Rules {
    /// How many saving throws a creature with this much HP can fail and still live, up to `u32::MAX`.
    pub(crate) fn bearable_failures(&self, hp: Hp) -> u32 {
        let spare = (hp - Hp::ONE).max(Hp::ZERO);
        unsigned(spare.centi()).checked_div(unsigned(self.save_damage.centi())).unwrap_or(u32::MAX)
    }
}

/// Whether every action ahead will be a saving throw and nothing else.
pub fn has_run_dry(creature: &Creature, rules: &Rules) -> bool {
    creature.is_dehydrating() && !creature.would_autodrink(rules)
}

/// Takes up to `actions` actions of a creature that has run dry, and returns how many it took.
/// It stops early if the next one might kill the creature or raise an event in `stop`.
pub fn skip(update: &mut Update, actions: u32, stop: Events) -> u32 {
    let (creature, rules) = (&mut *update.creature, update.rules);
    let bearable = if stop.contains(Events::THIRST_DAMAGE) { 0 } else { rules.bearable_failures(creature.hp) };
    let sides = unsigned(creature.save_die().max(1));
    let tries = unsigned(rules.save_rolls.clamp(1, MAX_SAVE_ROLLS));

    // The loop goes by rolls, and counts with sums where one would expect an `if`. A processor
    // cannot guess which way the dice will fall, and each wrong guess costs more than a roll.
    let mut generator = creature.generator;
    let (mut taken, mut failures, mut misses) = (0, 0, 0);
    while taken < actions && failures < bearable {
        let has_missed = generator.roll(sides).cast_signed() < rules.save_target;
        misses = (misses + 1) * u32::from(has_missed);
        failures += u32::from(misses == tries);
        misses *= u32::from(misses < tries);
        // A throw has ended, with a pass or a failure, whenever the count of misses starts again.
        taken += u32::from(misses == 0);
    }
    creature.generator = generator;

    if failures > 0 {
        update.fail_saves(failures);
    }
    update.report.actions += taken;
    taken
}
