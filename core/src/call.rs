//! What every call that changes a creature does: it starts an update, may play turns, and finishes
//! with a report. Firmware keeps one copy of each of these, to save flash. Other targets inline
//! them, which keeps the report in registers.

use crate::{Creature, Events, Parts, Report, Rules, mechanics::Update};

impl<'a> Update<'a> {
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn new(creature: &'a mut Creature, rules: &'a Rules) -> Self {
        let report = Report {
            actions: 0,
            events: Events::empty(),
            parts: Parts::default(),
            drams_drunk: 0,
            saves_failed: 0,
            death: None,
            level: creature.level(rules),
            turns_less_actions: 0,
        };
        Self { creature, rules, host_dice: None, report, turns: 0 }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn finish(&self) -> Report {
        Report { turns_less_actions: self.turns.wrapping_sub(self.report.actions), ..self.report }
    }

    /// Does what [`play_turn`](Self::play_turn) does. Call this one, so that firmware has one copy of the steps.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn take_turn(&mut self, actions: u32) {
        self.play_turn(actions);
    }
}

impl Creature {
    /// Makes a copy to try something on. Inlined, it would add a hundred bytes to firmware's deepest stacks.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn trial_copy(&self) -> Self {
        self.clone()
    }
}
