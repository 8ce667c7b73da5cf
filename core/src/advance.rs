//! Many turns at once: skip the quiet stretch, take one ordinary turn, and repeat.
//!
//! Each mechanic says for how long it is quiet, beside its own step, and that step can take so
//! long a stretch in one go. This file only takes the least of their answers.

use crate::{Creature, Events, Hp, MAX_TURNS, Refusal, Report, Rules, action::Update, turn::Clock};

impl Creature {
    /// Takes up to `actions` actions, and stops early after one that kills the creature or raises
    /// an event in `stop`. The dead take none.
    ///
    /// The result is exactly that of single actions, dice included, however they are split. The
    /// cost follows the events and rolls. Stop at [`Events::all`] to see each event on its own.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Drams, 2)?;
    /// assert_eq!(creature.advance(&rules, 3_000, Events::OUT_OF_DRAMS).actions, 1_000);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    #[cfg_attr(not(windows), inline)]
    #[cfg_attr(windows, inline(never))] // The DLL has a size limit, and each copy takes 6 KB.
    pub fn advance(&mut self, rules: &Rules, actions: u32, stop: Events) -> Report {
        let mut update = Update::new(self, rules, None);
        update.run(Span { turns: actions, stop, clock: Clock::ACTIONS, resting: false });
        update.finish()
    }

    /// Is to [`turn`](Self::turn) what [`advance`](Self::advance) is to an action. It refuses only
    /// more than [`MAX_TURNS`].
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules, TURNS_PER_HOUR};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Quickness, 150)?;
    /// let report = creature.pass(&rules, 2 * TURNS_PER_HOUR, Events::empty())?;
    /// assert_eq!((report.turns(), report.actions), (100, 150));
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn pass(&mut self, rules: &Rules, turns: u32, stop: Events) -> Result<Report, Refusal> {
        self.pass_until(rules, turns, stop, false)
    }

    /// Passes turns to heal, as [`pass`](Self::pass) does. It takes none if its HP is full, if it
    /// cannot heal, or if the turn would leave it with no water; so resting never kills.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Command, Creature, Events, Hp, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.apply(&rules, Command::Damage(Hp::new(10)))?;
    /// assert_eq!(creature.rest(&rules, 10_000, Events::empty())?.turns(), 50);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn rest(&mut self, rules: &Rules, turns: u32, stop: Events) -> Result<Report, Refusal> {
        Refusal::OutOfRange.when(turns > MAX_TURNS)?;
        let turns = if self.is_hurt() && self.heal_rate(rules) > Hp::ZERO { turns } else { 0 };
        self.pass_until(rules, turns, stop | Events::FULLY_HEALED, true)
    }

    fn pass_until(&mut self, rules: &Rules, turns: u32, stop: Events, resting: bool) -> Result<Report, Refusal> {
        Refusal::OutOfRange.when(turns > MAX_TURNS)?;
        let span = Span { turns, stop, clock: self.clock(), resting };
        let mut update = Update::new(self, rules, None);
        let clock = update.run(span);
        update.creature.keep_energy(clock);
        Ok(update.finish())
    }
}

/// The time that a call may take.
#[derive(Clone, Copy)]
struct Span {
    turns: u32,
    stop: Events,
    clock: Clock,
    /// Whether it ends before a turn that would leave no water. No quiet turn does.
    resting: bool,
}

impl Update<'_> {
    /// Takes a span's turns, and returns its clock as they leave it.
    #[inline(always)]
    fn run(&mut self, mut span: Span) -> Clock {
        let loss = self.creature.water_loss(self.rules);
        while self.turns < span.turns && !self.creature.is_dead() && !self.report.events.intersects(span.stop) {
            if span.resting && self.would_run_dry(loss, span.clock.actions_in(1)) {
                break;
            }
            let left = span.turns - self.turns;
            let mut quiet =
                span.clock.turns_within(self.thirst_is_quiet_for(loss, span.stop, span.clock.actions_in(left)));
            if quiet > 0 {
                quiet = quiet.min(left).min(self.healing_is_quiet_for(span.stop)).min(self.regeneration_is_quiet_for());
            }
            if quiet > 0 {
                self.spend_quietly(loss, span.clock.run(quiet), span.stop);
                self.end_turns(quiet);
            } else {
                self.turn(loss, span.clock.tick());
            }
            self.note_level();
        }
        span.clock
    }
}
