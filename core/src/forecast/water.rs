//! How long water lasts, and how many drams a journey takes.

use super::{Answer, Never, Outlook, supply::Supply};
use crate::{Flags, Level, Refusal};

impl Outlook<'_> {
    /// The time until the creature is at this thirst level or a drier one, if it drinks nothing. It is
    /// 0 if the creature is that thirsty now.
    pub fn until(&self, level: Level) -> Answer<u64> {
        self.time_of(self.actions_down_to(level)?)
    }

    /// The actions behind [`until`](Self::until). This is not public API: the `vitals` command prints it.
    #[doc(hidden)]
    pub fn actions_down_to(&self, level: Level) -> Answer<u64> {
        self.supply().actions_down_to(self.rules.upper_bound(level)).ok_or_else(|| self.why_never_drier())
    }

    /// The time until an action leaves the creature with no water, counting autodrink and the drams that it carries.
    ///
    /// The answer is 0 if the creature has no water now and would not drink on its next action.
    pub fn until_dry(&self) -> Answer<u64> {
        self.time_of(self.actions_to_dry()?)
    }

    /// The actions behind [`until_dry`](Self::until_dry). This is not public API: the `vitals` command prints it.
    #[doc(hidden)]
    pub fn actions_to_dry(&self) -> Answer<u64> {
        if self.supply().is_dry_for_good(self.drams()) { Ok(0) } else { self.first_dry_action() }
    }

    /// The drams that autodrink would use over some time, if the creature never ran out of them.
    pub fn drams_drunk(&self, time: u32) -> Result<u32, Refusal> {
        // An action drinks at most one dram, so a count of drams fits in 32 bits.
        Ok(self.supply().drams_drunk(self.actions(time)?.into()) as u32)
    }

    /// The fewest drams that the creature must carry so that no action in this time leaves it with no
    /// water. The answer may be more than a creature can carry.
    pub fn drams_needed(&self, time: u32) -> Result<Answer<u32>, Refusal> {
        let drams = self.supply().drams_needed(self.actions(time)?.into());
        Ok(drams.map(|drams| drams as u32).ok_or_else(|| self.why_no_drinking()))
    }

    /// The first action that ends at 0 water, counting the carried drams. Every later action ends at 0 too.
    pub(super) fn first_dry_action(&self) -> Answer<u64> {
        self.supply().first_dry_action(self.drams()).ok_or_else(|| self.why_never_drier())
    }

    pub(super) fn supply(&self) -> Supply {
        Supply::new(self.creature, self.rules)
    }

    pub(super) fn drams(&self) -> u64 {
        self.creature.drams.try_into().unwrap_or(0)
    }

    fn why_never_drier(&self) -> Never {
        self.alive().and(self.time_of(1)).err().unwrap_or(Never::NoLoss)
    }

    fn why_no_drinking(&self) -> Never {
        match self.creature.flags {
            _ if self.creature.is_dead() => Never::Dead,
            flags if flags.contains(Flags::FROZEN) => Never::Frozen,
            flags if flags.contains(Flags::ASLEEP) => Never::Asleep,
            _ => Never::NoAutodrink,
        }
    }
}
