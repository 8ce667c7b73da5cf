//! Actions and turns: the order of their steps.
//!
//! The Thirst page charges water by the action, and the Regeneration page heals by the turn.

use crate::{Creature, Events, Parts, Refusal, Report, Rules, Water, dice::HostDice, turn::Clock};

/// A call in progress. The modules for thirst, health and regeneration give it its steps.
pub(crate) struct Update<'a> {
    pub creature: &'a mut Creature,
    pub rules: &'a Rules,
    pub host_dice: Option<HostDice<'a>>,
    /// Whether the host's dice gave a result that refuses the call.
    pub bad_roll: bool,
    pub report: Report,
    pub turns: u32,
}

impl Creature {
    /// Takes one action as a whole turn: loses water, autodrinks, saves against dehydration, heals
    /// and regenerates. Only the dead refuse. [`turn`](Self::turn) lets Quickness set the pace.
    #[inline]
    pub fn act(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        self.idle_turn::<false>(rules).map_or_else(|| self.any_turn::<false>(rules), Ok)
    }

    /// Takes one turn: spends as many actions as its Quickness and energy pay for, which may be
    /// none, and then heals and regenerates once. Only the dead refuse.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Field, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Quickness, 150)?;
    /// assert_eq!([creature.turn(&rules)?.actions, creature.turn(&rules)?.actions], [1, 2]);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    #[inline]
    pub fn turn(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        self.idle_turn::<true>(rules).map_or_else(|| self.any_turn::<true>(rules), Ok)
    }

    /// For the C ABI too: takes the turn if every mechanic says that it is idle, as in most turns they do, and else
    /// changes nothing. With no dice or healing in its path, it needs no registers saved.
    #[doc(hidden)]
    #[inline(always)]
    pub fn idle_turn<const BY_ENERGY: bool>(&mut self, rules: &Rules) -> Option<Report> {
        if cfg!(target_os = "none") || self.is_dead() || !self.healing_is_idle() || !self.regeneration_is_idle(rules) {
            return None;
        }
        let mut clock = if BY_ENERGY { self.clock() } else { Clock::ACTIONS };
        let (actions, loss) = (clock.tick(), self.water_loss(rules));
        let mut update = Update::new(self, rules, None);
        update.spend_idly(loss, actions)?;
        update.regenerate_idly();
        update.turns = 1;
        if BY_ENERGY {
            update.creature.keep_energy(clock);
        }
        Some(update.finish())
    }

    /// For the C ABI too: takes the turn, idle or not.
    #[doc(hidden)]
    pub fn any_turn<const BY_ENERGY: bool>(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        Refusal::Dead.when(self.is_dead())?;
        let mut clock = if BY_ENERGY { self.clock() } else { Clock::ACTIONS };
        let (actions, loss) = (clock.tick(), self.water_loss(rules));
        if BY_ENERGY {
            self.keep_energy(clock);
        }
        let mut update = Update::new(self, rules, None);
        update.turn(loss, actions);
        update.note_level();
        Ok(update.finish())
    }
}

impl<'a> Update<'a> {
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn new(creature: &'a mut Creature, rules: &'a Rules, host_dice: Option<HostDice<'a>>) -> Self {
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
        Self { creature, rules, host_dice, bad_roll: false, report, turns: 0 }
    }

    pub fn finish(&self) -> Report {
        Report { turns_less_actions: self.turns.wrapping_sub(self.report.actions), ..self.report }
    }

    pub fn act(&mut self) -> Result<(), Refusal> {
        self.turn(self.creature.water_loss(self.rules), 1);
        Ok(())
    }

    pub fn spend(&mut self) -> Result<(), Refusal> {
        self.spend_one(self.creature.water_loss(self.rules));
        Ok(())
    }

    pub fn end_turn(&mut self) -> Result<(), Refusal> {
        self.end_turns(1);
        Ok(())
    }

    /// One turn of a living creature, with so many actions that each cost `loss`.
    // Inlining keeps the report in registers; firmware would rather have one copy.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn turn(&mut self, loss: Water, actions: u32) {
        for _ in 0..actions {
            self.spend_one(loss);
            if self.report.death.is_some() {
                self.turns += 1;
                return;
            }
        }
        self.end_turns(1);
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn spend_one(&mut self, loss: Water) {
        self.lose_water(loss);
        self.autodrink();
        self.save_against_dehydration();
        self.report.actions += 1;
    }

    /// Ends one turn, or any number that are quiet.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn end_turns(&mut self, turns: u32) {
        self.heal_naturally(turns);
        self.regenerate(turns);
        self.turns += turns;
    }

    pub fn raise(&mut self, event: Events) {
        self.report.events |= event;
    }
}

/// Tells the optimiser that most actions do not come this way.
#[cold]
pub(crate) fn rarely() {}
