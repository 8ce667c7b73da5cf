//! Forecasts give exact waits and odds. They are worked out from the rules, and never look at the creature's dice.
//!
//! The public questions are in `water`, `life` and `regrowth`. The other modules do the arithmetic for them.

mod answer;
mod binomial;
mod life;
mod regrowth;
mod rotation;
mod search;
mod supply;
mod timer;
mod water;

pub use answer::{Answer, Chance, Never, Rest, Wait};

use crate::{Creature, MAX_TURNS, Refusal, RuleError, Rules, Water, mechanics::turn::ACTION_COST, skip::clock::Clock};

/// A creature and its checked rules, ready for questions about the future. Every forecast assumes that
/// your game does nothing more to the creature.
///
/// Call [`in_turns`](Self::in_turns) to get an [`Outlook`], which answers the questions.
///
/// ```
/// # use qud_vitals_core::{Anatomy, Creature, Level, Rules};
/// let rules = Rules::CLASSIC;
/// let creature = Creature::new(&rules, 0, Anatomy::Humanoid);
/// let outlook = creature.forecast(&rules)?.in_turns();
/// assert_eq!(outlook.until(Level::Dehydrated), Ok(1_500));
/// assert_eq!(outlook.drams_needed(10_000)?, Ok(18));
/// assert_eq!(outlook.survival(10_000)?.value(), 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Forecast<'a> {
    creature: &'a Creature,
    rules: &'a Rules,
}

/// Answers questions about a creature's future. Every time that you pass in or get back is counted in
/// turns.
///
/// A question is refused as [`Refusal::OutOfRange`] if it asks about more than [`MAX_TURNS`] turns, or
/// if its chance is not above 0 and at most 1. Otherwise, a question about a part that the body does
/// not have is refused as [`Refusal::NoSuchPart`]. Something that will never happen is not a refusal.
/// Its [`Answer`] is a [`Never`], which gives the reason.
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
    at_any_time: bool,
}

impl Creature {
    /// Starts a forecast, which changes nothing. This fails only if the rules fail [`Rules::check`].
    pub fn forecast<'a>(&'a self, rules: &'a Rules) -> Result<Forecast<'a>, RuleError> {
        rules.check()?;
        Ok(Forecast { creature: self, rules })
    }
}

impl<'a> Forecast<'a> {
    /// Gives an outlook that counts in turns. As in [`Creature::pass`], Quickness decides how many
    /// actions a turn holds.
    pub fn in_turns(&self) -> Outlook<'a> {
        let Self { creature, rules } = *self;
        Outlook { creature, rules, clock: Clock::of(creature), at_any_time: false }
    }

    /// Says what [`Creature::rest`] would do if it had no limit on its turns.
    pub fn rest(&self) -> Rest {
        self.in_turns().rest()
    }

    /// The water that each action costs the creature. A dead creature loses none.
    pub fn water_loss(&self) -> Water {
        if self.creature.is_dead() { Water::ZERO } else { self.creature.water_loss(self.rules) }
    }
}

impl Outlook<'_> {
    /// Makes the outlook ignore the state of the regrowth timer, which a player cannot see. The outlook
    /// then assumes that the timer has long been running at this level, and that now is a random
    /// moment. This makes no difference under rules in which parts regrow by chance.
    #[must_use]
    pub fn at_any_time(self) -> Self {
        Self { at_any_time: true, ..self }
    }

    /// The number of actions that the creature takes in some time, if it stays alive.
    pub fn actions(&self, time: u32) -> Result<u32, Refusal> {
        // The limit on the time keeps its actions within 32 bits.
        Ok(self.clock.actions_in(self.horizon(time)?) as u32)
    }

    fn horizon(&self, time: u32) -> Result<u64, Refusal> {
        if time > MAX_TURNS {
            return Err(Refusal::OutOfRange);
        }
        Ok(time.into())
    }

    /// The shortest time in which the creature takes this many actions.
    fn time_of(&self, action: u64) -> Answer<u64> {
        let lacking = (action * u64::from(ACTION_COST)).saturating_sub(self.clock.energy.into());
        steps_to_cover(lacking, self.clock.gain.into()).ok_or(Never::NoActions)
    }

    fn alive(&self) -> Answer<()> {
        if self.creature.is_dead() { Err(Never::Dead) } else { Ok(()) }
    }
}

/// The fewest steps of this size that cover a distance, or `None` if no number of steps does.
fn steps_to_cover(distance: u64, size: u64) -> Option<u64> {
    if distance == 0 { Some(0) } else { Some((distance - 1).checked_div(size)? + 1) }
}
