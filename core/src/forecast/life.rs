//! Healing, resting, and surviving thirst, with the drams that a creature carries.
//!
//! It heals as each turn ends, until the turn that holds its first dry action. From that action on
//! it saves on every action, and heals no more.

use super::{Answer, Chance, Never, Outlook, Rest, binomial::Binomial, odds, supply::milli};
use crate::{Hp, Refusal, Water};

/// The dehydration saves ahead of a creature that they can kill.
struct Saves {
    /// The actions before the first.
    after: u64,
    /// How many it can fail and live.
    bearable: u32,
    /// The chance of failing each; above 0.
    failure: f64,
}

impl Outlook<'_> {
    /// The time until its HP is full, with the drams that it carries; 0 if it is now.
    pub fn until_healed(&self) -> Answer<u64> {
        self.alive()?;
        if !self.creature.is_hurt() {
            return Ok(0);
        }
        let healing = self.creature.turns_to_heal(self.rules).ok_or(Never::NoHealing)?;
        let healed = u64::from(healing).saturating_add(self.healing_missed());
        if healed <= self.last_wet_turn() { Ok(healed) } else { Err(Never::NoWater) }
    }

    /// The chance that it is alive after some time, with the drams that it carries.
    pub fn survival(&self, time: u32) -> Result<Chance, Refusal> {
        Ok(self.survival_of(self.actions(time)?))
    }

    /// The longest time after which it is alive with at least this chance, which is above 0 and at
    /// most 1. It is 0 for the dead, and never if every time that can be asked about would do.
    pub fn lifetime(&self, chance: f64) -> Result<Answer<u64>, Refusal> {
        let threshold = Chance::threshold(chance)?;
        if self.creature.is_dead() {
            return Ok(Ok(0));
        }
        Ok(self.saves().and_then(|Saves { after, bearable, failure }| {
            let too_many = match threshold {
                Some(threshold) if failure < 1.0 => Binomial::trials_until_below(threshold, bearable.into(), failure),
                _ => u64::from(bearable) + 1,
            };
            let time = self.time_of(after + too_many)? - 1;
            if time < self.longest.into() { Ok(time) } else { Err(Never::Outlasts) }
        }))
    }

    pub(super) fn survival_of(&self, actions: u32) -> Chance {
        if self.creature.is_dead() {
            return Chance::Impossible;
        }
        let Ok(Saves { after, bearable, failure }) = self.saves() else { return Chance::Certain };
        match u64::from(actions).saturating_sub(after) as u32 {
            saves if saves <= bearable => Chance::Certain,
            _ if failure == 1.0 => Chance::Impossible,
            saves => Chance::Possible(odds::at_most(bearable, saves, failure)),
        }
    }

    pub(super) fn rest(&self) -> Rest {
        // A rest stops short of any turn that would end dry, even if a later one would drink.
        let wet_turns = if self.first_wet_turn() > 1 { 0 } else { self.last_wet_turn() };
        let (turns, healed) = match self.until_healed() {
            Ok(turns) if turns <= wet_turns => (turns, Ok(())),
            Ok(_) | Err(Never::NoWater) => (wet_turns, Err(Never::NoWater)),
            Err(never) => (0, Err(never)),
        };
        let (left, drunk) = self.supply().after(self.clock.actions_in(turns), self.drams());
        let had = milli(self.creature.water(self.rules)) + drunk * milli(self.rules.dram);
        Rest { turns, water_milli: had - milli(left), healed }
    }

    fn saves(&self) -> Answer<Saves> {
        let (creature, rules) = (self.creature, self.rules);
        let sides = creature.save_die().max(1);
        let miss = f64::from(sides.min(rules.save_target - 1)) / f64::from(sides);
        let failure = (0..rules.save_rolls).fold(1.0, |chance, _| chance * miss);
        if !creature.flags.thirsts() || rules.save_damage == Hp::ZERO || failure == 0.0 {
            return Err(Never::Harmless);
        }
        let after = self.first_dry_action()? - 1;
        // No wound takes 2^32 turns to heal.
        let healing = self.last_wet_turn().saturating_sub(self.healing_missed()).try_into().unwrap_or(u32::MAX);
        let hp = (creature.hp + creature.healing_over(rules, healing)).min(creature.max_hp());
        Ok(Saves { after, bearable: rules.bearable_failures(hp), failure })
    }

    /// The turns from this one to the last wet one end with water; `u64::MAX` if none comes. A slow
    /// creature that starts with none ends some turns dry before its first action can drink.
    fn first_wet_turn(&self) -> u64 {
        if self.creature.water == Water::ZERO { self.time_of(1).unwrap_or(u64::MAX) } else { 1 }
    }

    /// The turn before the one that holds its first dry action; `u64::MAX` if it keeps its water.
    fn last_wet_turn(&self) -> u64 {
        match self.first_dry_action().and_then(|action| self.time_of(action)) {
            Ok(dry) => dry - 1,
            Err(_) if self.first_wet_turn() == u64::MAX => 0,
            Err(_) => u64::MAX,
        }
    }

    /// The dry turns at the start, less those in which healing would have paused anyway.
    fn healing_missed(&self) -> u64 {
        (self.first_wet_turn() - 1).saturating_sub(self.creature.heal_delay().into())
    }
}
