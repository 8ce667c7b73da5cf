//! Forecasts of healing, resting and surviving thirst. They all count the drams that the creature carries.
//!
//! An action or a turn is *dry* if it ends with no water, and *wet* otherwise. A creature heals at the
//! end of each turn until the turn that holds its first dry action. From that action on, it makes a
//! saving throw on every action and heals no more. For an NPC, which needs no water, every turn counts as wet.

use super::{Answer, Chance, Never, Outlook, Rest, binomial::Binomial, supply::milli};
use crate::{Hp, MAX_TURNS, Refusal, Water};

/// The saving throws that lie ahead of a creature that thirst can kill.
struct Saves {
    /// The number of actions before the first saving throw.
    after: u64,
    /// How many saving throws the creature can fail and still live.
    bearable: u32,
    /// The chance of failing each saving throw, which is above 0.
    failure: f64,
}

impl Outlook<'_> {
    /// The time until the creature's HP is full, counting the drams that it carries. It is 0 if HP is full now.
    pub fn until_healed(&self) -> Answer<u64> {
        self.alive()?;
        if !self.creature.is_hurt() {
            return Ok(0);
        }
        let healing = self.creature.turns_to_heal(self.rules).ok_or(Never::NoHealing)?;
        let healed = u64::from(healing).saturating_add(self.healing_missed());
        if healed <= self.last_wet_turn() { Ok(healed) } else { Err(Never::NoWater) }
    }

    /// The chance that the creature is still alive after some time, counting the drams that it carries.
    pub fn survival(&self, time: u32) -> Result<Chance, Refusal> {
        let actions = self.actions(time)?;
        if self.creature.is_dead() {
            return Ok(Chance::Impossible);
        }
        let Ok(Saves { after, bearable, failure }) = self.saves() else { return Ok(Chance::Certain) };
        Ok(match u64::from(actions).saturating_sub(after) as u32 {
            saves if saves <= bearable => Chance::Certain,
            _ if failure == 1.0 => Chance::Impossible,
            saves => Chance::Possible(Binomial::new(saves.into(), failure).at_most(bearable.into())),
        })
    }

    /// The longest time that the creature survives with at least this chance. The chance must be above
    /// 0 and at most 1. The answer is 0 for a dead creature. It is a [`Never`] if the creature has that
    /// chance of outliving [`MAX_TURNS`] turns.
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
            if time < MAX_TURNS.into() { Ok(time) } else { Err(Never::Outlasts) }
        }))
    }

    pub(super) fn rest(&self) -> Rest {
        // A rest stops before any turn that would end dry, even if the creature would drink on a later turn.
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
        // Capping the turns is safe, because no wound takes 2^32 turns to heal.
        let healing = self.last_wet_turn().saturating_sub(self.healing_missed()).try_into().unwrap_or(u32::MAX);
        let hp = (creature.hp + creature.healing_over(rules, healing)).min(creature.max_hp());
        Ok(Saves { after, bearable: rules.bearable_failures(hp), failure })
    }

    /// The first turn that ends with water, or `u64::MAX` if none does. This is usually turn 1. But a
    /// slow creature that starts with no water ends some turns dry before its first action lets it
    /// drink.
    fn first_wet_turn(&self) -> u64 {
        let starts_dry = self.creature.water == Water::ZERO && !self.creature.heals_without_water();
        if starts_dry { self.time_of(1).unwrap_or(u64::MAX) } else { 1 }
    }

    /// The turn before the one that holds the first dry action, or `u64::MAX` if the creature never runs dry.
    fn last_wet_turn(&self) -> u64 {
        if self.creature.heals_without_water() {
            return u64::MAX;
        }
        match self.first_dry_action().and_then(|action| self.time_of(action)) {
            Ok(dry) => dry - 1,
            Err(_) if self.first_wet_turn() == u64::MAX => 0,
            Err(_) => u64::MAX,
        }
    }

    /// The turns of healing that the creature misses by starting dry. Turns within the healing pause do not count.
    fn healing_missed(&self) -> u64 {
        (self.first_wet_turn() - 1).saturating_sub(self.creature.heal_delay().into())
    }
}
