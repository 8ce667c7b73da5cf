//! Playing many turns in one call. Every shortcut is in this folder, and none changes a result:
//! property tests compare each call here with single turns.
//!
//! A turn is *quiet* if arithmetic can say what it does, and the caller has not asked to stop at
//! it. Each file here says how long its mechanic stays quiet, and can skip that long in one step.
//! The loop below skips as far as all of them allow, and plays any other turn in the ordinary way.

pub mod clock;
mod dehydration;
mod health;
mod regeneration;
#[cfg(test)]
mod tests;
mod thirst;

use crate::{Creature, Events, Hp, MAX_TURNS, Refusal, Report, Rules, Water, mechanics::Update};
use clock::Clock;

impl Creature {
    /// Plays up to `turns` turns in one call, with the same result as calling [`turn`](Self::turn)
    /// that many times. It skips over turns in which nothing happens, so a long wait is fast.
    ///
    /// It stops early after a turn that kills the creature or raises an event in `stop`. Pass
    /// [`Events::all`] to see each event as it happens. A dead creature plays no turns, which is
    /// not an error. The call is refused only for more than [`MAX_TURNS`] turns.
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
        self.pass_while(rules, turns, stop, None)
    }

    /// Plays turns as [`pass`](Self::pass) does, until the creature is healed. It plays no further
    /// turn if HP is full, if the creature cannot heal, or if that turn would leave it with no water.
    /// So resting never kills.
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
        self.pass_while(rules, turns, stop | Events::FULLY_HEALED, Some(rests_on))
    }

    fn pass_while(
        &mut self,
        rules: &Rules,
        turns: u32,
        stop: Events,
        goes_on: Option<Condition>,
    ) -> Result<Report, Refusal> {
        if turns > MAX_TURNS {
            return Err(Refusal::OutOfRange);
        }
        let mut span = Span { turns, stop, clock: Clock::of(self), goes_on };
        let report = span.play(self, rules);
        self.energy = span.clock.energy.cast_signed();
        Ok(report)
    }

    /// Plays up to `actions` actions in one call, with the same result as calling [`act`](Self::act)
    /// that many times. It skips and stops as [`pass`](Self::pass) does, and is never refused. Use
    /// `pass` instead to let Quickness set the pace.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// creature.set(&rules, Field::Drams, 2)?;
    /// assert_eq!(creature.advance(&rules, 3_000, Events::OUT_OF_DRAMS).actions, 1_000);
    /// # Ok::<(), qud_vitals_core::Refusal>(())
    /// ```
    pub fn advance(&mut self, rules: &Rules, actions: u32, stop: Events) -> Report {
        Span { turns: actions, stop, clock: Clock::ACTIONS, goes_on: None }.play(self, rules)
    }
}

/// The time that one call is to play.
struct Span {
    turns: u32,
    stop: Events,
    clock: Clock,
    /// Asked before each step, if given. The call ends when the answer is no.
    goes_on: Option<Condition>,
}

type Condition = fn(&Creature, &Rules, Clock) -> bool;

impl Span {
    // Inlined, `advance` is compiled for its own simple clock. Firmware and the Windows DLL have size limits,
    // so they keep one copy.
    #[cfg_attr(not(any(target_os = "none", windows)), inline(always))]
    fn play(&mut self, creature: &mut Creature, rules: &Rules) -> Report {
        let loss = creature.water_loss(rules);
        let mut update = Update::new(creature, rules);
        while !self.is_over(&update) {
            let turns_left = self.turns - update.turns;
            let actions_to_play = if dehydration::has_run_dry(update.creature, rules) {
                self.skip_dry_turns(&mut update, turns_left)
            } else {
                self.skip_quiet_turns(&mut update, turns_left, loss)
            };
            if let Some(actions) = actions_to_play {
                update.take_turn(actions);
            }
        }
        update.finish()
    }

    #[inline]
    fn is_over(&self, update: &Update) -> bool {
        update.turns == self.turns
            || update.creature.is_dead()
            || update.report.events.intersects(self.stop)
            || self.goes_on.is_some_and(|goes_on| !goes_on(update.creature, update.rules, self.clock))
    }

    /// Skips the quiet turns ahead. If there are none, it returns the actions of the next turn.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn skip_quiet_turns(&mut self, update: &mut Update, turns_left: u32, loss: Water) -> Option<u32> {
        let actions_left = self.clock.actions_in(turns_left.into());
        let stretch = thirst::quiet_stretch(update, loss, actions_left, self.stop);
        let turns = turns_left
            .min(self.clock.turns_within(stretch.actions))
            .min(health::quiet_turns(update, self.stop))
            .min(regeneration::quiet_turns(update, false));
        if turns == 0 {
            return Some(self.clock.run(1));
        }
        stretch.skip(update, self.clock.run(turns));
        end_turns(update, turns);
        None
    }

    /// Skips turns of saving throws. That can stop in the middle of a turn, so the last turn is
    /// always left open. This returns the actions that are still to be played in it.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn skip_dry_turns(&mut self, update: &mut Update, turns_left: u32) -> Option<u32> {
        let most_whole_turns = regeneration::quiet_turns(update, true).min(turns_left - 1);
        let most_actions = self.clock.actions_in(most_whole_turns.into()) as u32;
        let actions = dehydration::skip(update, most_actions, self.stop);

        let whole_turns = self.clock.turns_within(actions).min(most_whole_turns);
        end_turns(update, whole_turns);
        Some(self.clock.run(whole_turns + 1) - actions)
    }
}

/// Does what the end of a turn does, for some quiet turns at once.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn end_turns(update: &mut Update, turns: u32) {
    health::skip(update, turns);
    regeneration::skip(update, turns);
    update.turns += turns;
    update.note_level();
}

/// Whether a resting creature takes another turn. It tries that turn's thirst on a copy to find out.
fn rests_on(creature: &Creature, rules: &Rules, mut clock: Clock) -> bool {
    if !creature.is_hurt() || creature.heal_rate(rules) == Hp::ZERO {
        return false;
    }
    let mut copy = creature.trial_copy();
    let mut trial = Update::new(&mut copy, rules);
    for _ in 0..clock.run(1) {
        trial.lose_water(creature.water_loss(rules));
        trial.autodrink();
    }
    copy.water != Water::ZERO
}
