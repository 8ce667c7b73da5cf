//! The shortcuts that play many turns at once. None of them changes a result: property tests compare
//! `pass` and `rest` with single turns.
//!
//! A turn is *quiet* if arithmetic can say what it does, and the caller has not asked to stop at
//! it. Each file here says how long its mechanic stays quiet, and can skip that long in one step.
//! A [`Skipper`] skips as far as all of them allow.

pub mod clock;
mod dehydration;
mod health;
mod regeneration;
#[cfg(test)]
mod tests;
mod thirst;

use crate::{Events, mechanics::Update};
use clock::Clock;

/// A skip of fewer turns than this takes longer than playing them.
const SHORTEST_USEFUL_SKIP: u32 = 8;

/// Skips the quiet turns of one call. It always leaves the call's last turn to be played in the ordinary way.
pub struct Skipper {
    turns: u32,
    stop: Events,
    /// It next tries to skip when this many turns have passed.
    next_try: u32,
    /// The turns that it leaves alone after a try. This doubles whenever a try gains too little, so
    /// that a creature with no quiet turns costs hardly more than its single turns do.
    pause: u32,
    /// The actions of the next turn that the last skip has already taken.
    early_actions: u32,
}

impl Skipper {
    pub fn new(turns: u32, stop: Events) -> Self {
        Self { turns, stop, next_try: 0, pause: 1, early_actions: 0 }
    }

    pub fn is_due(&self, update: &Update) -> bool {
        let played = update.report.turns;
        played >= self.next_try && self.turns - played > SHORTEST_USEFUL_SKIP
    }

    /// Skips the quiet turns ahead, of which there may be none.
    // Inlined, this would be set up on every call, even on one that is too short to use it.
    #[inline(never)]
    pub fn skip(&mut self, update: &mut Update) {
        let most = self.turns - update.report.turns - 1;
        let mut clock = Clock::of(update.creature);
        let turns = if dehydration::has_run_dry(update.creature, update.rules) {
            self.skip_saving_throws(update, &mut clock, most)
        } else {
            self.skip_thirst(update, &mut clock, most)
        };
        if turns > 0 {
            update.creature.energy = clock.energy.cast_signed();
            health::skip(update, turns);
            regeneration::skip(update, turns);
            update.report.turns += turns;
            update.note_level();
        }
        self.pause = if turns < SHORTEST_USEFUL_SKIP { 2 * self.pause } else { 1 };
        self.next_try = update.report.turns + self.pause;
    }

    pub fn take_early_actions(&mut self) -> u32 {
        core::mem::take(&mut self.early_actions)
    }

    /// Takes the actions of up to `most` quiet turns, and returns the number of those turns.
    fn skip_thirst(&self, update: &mut Update, clock: &mut Clock, most: u32) -> u32 {
        let most = most.min(regeneration::quiet_turns(update, false)).min(health::quiet_turns(update, self.stop));
        if most == 0 {
            return 0;
        }
        let loss = update.creature.water_loss(update.rules);
        let stretch = thirst::quiet_stretch(update, loss, clock.actions_in(most.into()), self.stop);
        let turns = most.min(clock.turns_within(stretch.actions));
        stretch.skip(update, clock.run(turns));
        turns
    }

    /// Does the same for a creature that has run dry. The saving throws can stop in the middle of a turn.
    fn skip_saving_throws(&mut self, update: &mut Update, clock: &mut Clock, most: u32) -> u32 {
        let most = most.min(regeneration::quiet_turns(update, true));
        if most == 0 {
            return 0;
        }
        let actions = dehydration::skip(update, clock.actions_in(most.into()) as u32, self.stop);
        let turns = most.min(clock.turns_within(actions));
        self.early_actions = actions - clock.run(turns);
        turns
    }
}
