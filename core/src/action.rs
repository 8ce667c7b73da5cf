//! One action: the order of its steps.

use crate::{Creature, Events, Parts, Refusal, Report, Rules, Water, dice::HostDice};

/// A call in progress. The modules for thirst, health and regeneration give it its steps.
pub(crate) struct Update<'a> {
    pub creature: &'a mut Creature,
    pub rules: &'a Rules,
    pub host_dice: Option<HostDice<'a>>,
    pub report: Report,
}

impl Creature {
    /// Takes one action: loses water, autodrinks, saves against dehydration, heals and
    /// regenerates. Only the dead refuse.
    #[inline]
    pub fn act(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        if self.is_dead() {
            rarely();
            return Err(Refusal::Dead);
        }
        let loss = self.water_loss(rules);
        let mut update = Update::new(self, rules, None);
        update.act(loss);
        Ok(update.report)
    }
}

impl<'a> Update<'a> {
    pub fn new(creature: &'a mut Creature, rules: &'a Rules, host_dice: Option<HostDice<'a>>) -> Self {
        let report = Report {
            actions: 0,
            events: Events::empty(),
            parts: Parts::default(),
            drams_drunk: 0,
            saves_failed: 0,
            death: None,
            level: creature.level(rules),
        };
        Self { creature, rules, host_dice, report }
    }

    /// One action of a living creature whose passive loss is `loss`.
    // Inlining keeps the report in registers; firmware would rather have one copy.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn act(&mut self, loss: Water) {
        self.lose_water(loss);
        self.autodrink();
        self.save_against_dehydration();
        if self.report.death.is_none() {
            self.heal_naturally(1);
            self.regenerate(1);
        }
        self.note_level();
        self.report.actions += 1;
    }

    pub fn raise(&mut self, event: Events) {
        self.report.events |= event;
    }
}

/// Tells the optimiser that most actions do not come this way.
#[cold]
#[inline]
pub(crate) fn rarely() {}
