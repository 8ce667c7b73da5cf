//! Regeneration over many turns at once.

use crate::{Creature, data::units::unsigned, mechanics::Update};

impl Creature {
    /// The turn on which a running timer next fires. The next turn is turn 1.
    pub(crate) fn turns_to_timer(&self) -> u32 {
        unsigned(self.timer_target.saturating_sub(self.timer_count).max(1))
    }
}

/// How many turns are sure to cure nothing and to regrow nothing.
///
/// The timer of a creature with no missing parts may fire in those turns, since that only rolls a
/// die. But dice must be rolled in their right order, so it may not if `others_roll` meanwhile.
pub fn quiet_turns(update: &Update, others_roll: bool) -> u32 {
    let (creature, rules) = (&*update.creature, update.rules);
    if creature.regeneration <= 0 {
        return u32::MAX;
    }
    if creature.cure_chance(rules) > 0 || creature.regrow_chance(rules) > 0 {
        return 0;
    }
    if rules.uses_timer() && (others_roll || !creature.body.is_whole()) {
        return creature.turns_to_timer() - 1;
    }
    u32::MAX
}

/// Runs the timer over some quiet turns, jumping from each firing to the next.
pub fn skip(update: &mut Update, mut turns: u32) {
    let (creature, rules) = (&mut *update.creature, update.rules);
    if creature.regeneration <= 0 || !rules.uses_timer() {
        return;
    }
    let mut wait = creature.turns_to_timer();
    if turns >= wait {
        let roll = rules.timer_roll(creature.regeneration);
        let sides = unsigned(roll.sides.max(1));
        while turns >= wait {
            turns -= wait;
            wait = unsigned(roll.target(creature.generator.roll(sides).cast_signed()));
        }
        creature.timer_count = 0;
        creature.timer_target = wait.cast_signed();
    }
    creature.timer_count = creature.timer_count.wrapping_add_unsigned(turns);
}
