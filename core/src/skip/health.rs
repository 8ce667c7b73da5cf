//! Natural healing over many turns at once.

use crate::{Creature, Events, Hp, Rules, mechanics::Update};

impl Creature {
    /// The HP that some turns would heal, if the creature had water and no maximum.
    pub(crate) fn healing_over(&self, rules: &Rules, turns: u32) -> Hp {
        self.heal_rate(rules) * turns.saturating_sub(self.heal_delay())
    }

    /// The turns that a hurt creature with water takes to reach full HP, or `None` if it never does.
    pub(crate) fn turns_to_heal(&self, rules: &Rules) -> Option<u32> {
        let wound = self.max_hp() - self.hp;
        let healing_turns = wound.gains_at(self.heal_rate(rules))?;
        Some(healing_turns.saturating_add(self.heal_delay()))
    }
}

/// How many turns are sure to heal without raising an event in `stop`.
pub fn quiet_turns(update: &Update, stop: Events) -> u32 {
    if !stop.contains(Events::FULLY_HEALED) || !update.creature.can_heal() {
        return u32::MAX;
    }
    match update.creature.turns_to_heal(update.rules) {
        Some(turns) => turns.saturating_sub(1),
        None => u32::MAX,
    }
}

/// Heals over some quiet turns. The creature must have had water in all of them or in none.
pub fn skip(update: &mut Update, turns: u32) {
    if update.creature.can_heal() {
        update.gain_hp(update.creature.healing_over(update.rules, turns));
    }
    update.creature.heal_pause = update.creature.heal_pause.saturating_sub(turns);
}
