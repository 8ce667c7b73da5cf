//! The types that forecasts return.

use crate::Refusal;
use core::fmt;

/// The answer to a question about the future, or the reason why that thing will never happen.
pub type Answer<T> = Result<T, Never>;

/// Why something will never happen. It displays as a clause, such as `it is frozen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Never {
    /// The creature is dead.
    Dead,
    /// The creature has Quickness 0, so it takes no actions.
    NoActions,
    /// The creature's actions cost it no water.
    NoLoss,
    /// The creature's healing rate is 0.
    NoHealing,
    /// The creature runs out of water before it has healed.
    NoWater,
    /// The creature is frozen, so it cannot autodrink.
    Frozen,
    /// The creature is asleep, so it cannot autodrink.
    Asleep,
    /// The creature's autodrink is off.
    NoAutodrink,
    /// Thirst cannot hurt the creature. It makes no saving throws, or cannot fail one, or loses no HP when it does.
    Harmless,
    /// The creature still has the chance of survival that you asked for at the longest time that a forecast covers.
    Outlasts,
    /// The creature does not have Regeneration.
    NoRegeneration,
    /// The rules give the creature no chance to regrow a part.
    NoRegrowth,
    /// You asked for certainty, but a run of bad luck can last for any length of time.
    NoBound,
}

impl fmt::Display for Never {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dead => "it is dead",
            Self::NoActions => "it takes no actions at Quickness 0",
            Self::NoLoss => "it loses no water",
            Self::NoHealing => "its healing rate is 0",
            Self::NoWater => "it is out of water before it has healed",
            Self::Frozen => "it is frozen",
            Self::Asleep => "it is asleep",
            Self::NoAutodrink => "autodrink is off",
            Self::Harmless => "thirst cannot hurt it",
            Self::Outlasts => "it outlasts the longest forecast",
            Self::NoRegeneration => "it has no Regeneration",
            Self::NoRegrowth => "its chance to regrow a part is 0",
            Self::NoBound => "bad luck can last for any time",
        })
    }
}

impl core::error::Error for Never {}

/// How likely something is. This is more than a float, because a float cannot tell a certainty from a near certainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// It cannot happen, however the dice fall.
    Impossible,
    /// It depends on the dice. The chance is accurate to 1e-9, so it may have been rounded to 0 or 1.
    Possible(f64),
    /// It will happen, however the dice fall.
    Certain,
}

impl Chance {
    /// The chance as a number from 0 to 1.
    pub const fn value(self) -> f64 {
        match self {
            Self::Impossible => 0.0,
            Self::Possible(chance) => chance,
            Self::Certain => 1.0,
        }
    }

    /// The value that a computed chance must reach to count as `asked`, or `None` if only certainty will do.
    ///
    /// The threshold is a little below `asked`, so that a chance of exactly 1/2 reaches 0.5 however it
    /// was rounded. That slack shrinks for the tiniest chances, so that a chance of 0 never reaches a
    /// threshold.
    pub(super) fn threshold(asked: f64) -> Result<Option<f64>, Refusal> {
        const SLACK: f64 = 1e-10;
        let is_a_chance = asked > 0.0 && asked <= 1.0;
        if !is_a_chance {
            return Err(Refusal::OutOfRange);
        }
        Ok((asked < 1.0).then(|| asked - SLACK.min(asked / 2.0)))
    }
}

/// A length of time that depends on the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wait {
    /// The time with the best possible luck.
    pub earliest: u64,
    /// The average time.
    pub mean: f64,
    /// The time with the worst possible luck, or `None` if bad luck can last for ever.
    pub latest: Option<u64>,
}

/// What would happen if a creature rested with no limit on the turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rest {
    /// The turns that the rest takes. This may be more than one call can play.
    pub turns: u64,
    /// The water that the creature loses, in thousandths. This includes the water of any drams that it drinks.
    pub water_milli: u64,
    /// `Ok` if the rest ends at full HP, or else the reason why it does not.
    pub healed: Answer<()>,
}
