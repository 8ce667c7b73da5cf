//! Forecasts: exact waits and odds, worked out from the rules and never from the creature's dice.
//!
//! The questions are in `water`, `life` and `regrowth`. The other modules are their arithmetic.

mod answer;
mod binomial;
mod life;
mod odds;
mod regrowth;
mod rotation;
mod search;
mod supply;
mod timer;
mod water;

pub use answer::{Answer, Chance, Never, Rest, Wait};

use crate::{
    Creature, Level, MAX_TURNS, Part, Refusal, RuleError, Rules, Water, mechanics::turn::ACTION_COST,
    skip::clock::Clock,
};

/// What lies ahead of a creature that is left to itself.
///
/// Its own methods are the short way to ask the common questions in actions, and `None` means
/// never. [`in_turns`](Self::in_turns) and [`in_actions`](Self::in_actions) lead to every question.
///
/// ```
/// # use qud_vitals_core::{Anatomy, Creature, Level, Rules};
/// let rules = Rules::CLASSIC;
/// let creature = Creature::new(&rules, 0, Anatomy::Humanoid);
/// let forecast = creature.forecast(&rules)?;
/// assert_eq!(forecast.actions_until(Level::Dehydrated), Some(1_500));
/// assert_eq!(forecast.drams_needed(10_000), Some(18));
/// assert_eq!(forecast.survival(10_000), 0.0);
/// # Ok::<(), qud_vitals_core::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Forecast<'a> {
    creature: &'a Creature,
    rules: &'a Rules,
}

/// A forecast that counts every time, asked or answered, in turns or else in actions.
///
/// A question is refused as [`Refusal::OutOfRange`] for more than [`MAX_TURNS`] turns, or a chance
/// that is not above 0 and at most 1; and then as [`Refusal::NoSuchPart`]. An [`Answer`] of never
/// is no refusal, and says why.
///
/// ```
/// # use qud_vitals_core::*;
/// let rules = Rules::CLASSIC;
/// let mut runner = Creature::new(&rules, 0, Anatomy::Humanoid);
/// runner.set(&rules, Field::Quickness, 150)?;
/// runner.set(&rules, Field::Regeneration, 4)?;
/// runner.apply(&rules, Command::Sever(Part::LEFT_ARM))?;
///
/// let outlook = runner.forecast(&rules)?.in_turns();
/// assert_eq!(outlook.drams_needed(3 * TURNS_PER_DAY)?, Ok(14));
/// assert_eq!(outlook.back_at(Part::LEFT_ARM, 0.9)?, Ok(5_000));
/// assert_eq!(outlook.at_any_time().back_at(Part::LEFT_ARM, 0.9)?, Ok(7_293));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    creature: &'a Creature,
    rules: &'a Rules,
    clock: Clock,
    /// The longest time that can be asked about.
    longest: u32,
    at_any_time: bool,
}

impl Creature {
    /// Looks ahead without changing anything. It fails only on rules that fail their check.
    pub fn forecast<'a>(&'a self, rules: &'a Rules) -> Result<Forecast<'a>, RuleError> {
        rules.check()?;
        Ok(Forecast { creature: self, rules })
    }
}

impl<'a> Forecast<'a> {
    /// Counts in actions that each end a turn, as [`Creature::advance`] takes them.
    pub fn in_actions(&self) -> Outlook<'a> {
        let Self { creature, rules } = *self;
        Outlook { creature, rules, clock: Clock::ACTIONS, longest: u32::MAX, at_any_time: false }
    }

    /// Counts in turns that hold as many actions as Quickness gives, as [`Creature::pass`] takes them.
    pub fn in_turns(&self) -> Outlook<'a> {
        Outlook { clock: Clock::of(self.creature), longest: MAX_TURNS, ..self.in_actions() }
    }

    /// What [`Creature::rest`] would come to with no limit on its turns.
    pub fn rest(&self) -> Rest {
        self.in_turns().rest()
    }

    /// The water that each of its actions costs; the dead lose none.
    pub fn water_loss(&self) -> Water {
        if self.creature.is_dead() { Water::ZERO } else { self.creature.water_loss(self.rules) }
    }

    /// The actions until it is at this level or a drier one, if it drinks nothing; 0 if it is now.
    pub fn actions_until(&self, level: Level) -> Option<u64> {
        self.in_actions().until(level).ok()
    }

    /// The actions until its HP is full, with the drams that it carries; 0 if it is now.
    pub fn actions_until_healed(&self) -> Option<u64> {
        self.in_actions().until_healed().ok()
    }

    /// The drams that autodrink would use over some actions, given enough of them.
    pub fn drams_drunk(&self, actions: u32) -> u32 {
        self.in_actions().drams_drunk_in(actions)
    }

    /// The fewest drams to carry so that none of these actions ends at 0 water, or `None` if no
    /// number will do because it does not autodrink. It may be more than a creature can carry.
    pub fn drams_needed(&self, actions: u32) -> Option<u32> {
        self.in_actions().drams_needed_for(actions).ok()
    }

    /// The chance, from 0 to 1 and within 1e-9, that it is alive after some actions with the drams
    /// that it carries.
    pub fn survival(&self, actions: u32) -> f64 {
        self.in_actions().survival_of(actions).value()
    }

    /// When a part is back, supposing that the creature lives; at once if it is attached.
    pub fn regrowth(&self, part: Part) -> Option<Wait> {
        self.in_actions().regrowth(part).ok()?.ok()
    }
}

impl Outlook<'_> {
    /// Supposes that the regrowth timer is not known, as a player does not know it: it has long been
    /// running at this level, and now is any moment. Under chance rules this changes nothing.
    #[must_use]
    pub fn at_any_time(self) -> Self {
        Self { at_any_time: true, ..self }
    }

    /// The actions that a living creature takes in some time.
    pub fn actions(&self, time: u32) -> Result<u32, Refusal> {
        // The limit on the time keeps its actions within 32 bits.
        Ok(self.clock.actions_in(self.horizon(time)?) as u32)
    }

    fn horizon(&self, time: u32) -> Result<u64, Refusal> {
        if time > self.longest {
            return Err(Refusal::OutOfRange);
        }
        Ok(time.into())
    }

    /// The least time that holds so many actions.
    fn time_of(&self, action: u64) -> Answer<u64> {
        let lacking = (action * u64::from(ACTION_COST)).saturating_sub(self.clock.energy.into());
        steps_to_cover(lacking, self.clock.gain.into()).ok_or(Never::NoActions)
    }

    fn alive(&self) -> Answer<()> {
        if self.creature.is_dead() { Err(Never::Dead) } else { Ok(()) }
    }
}

/// The fewest steps of a size that cover a distance, if any do.
fn steps_to_cover(distance: u64, size: u64) -> Option<u64> {
    if distance == 0 { Some(0) } else { Some((distance - 1).checked_div(size)? + 1) }
}
