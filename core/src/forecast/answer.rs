//! What forecasts answer with.

use crate::Refusal;
use core::fmt;

/// An answer, or why there is none: the thing never comes.
pub type Answer<T> = Result<T, Never>;

/// Why something never comes. It displays as a clause, such as `it is frozen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Never {
    /// The creature is dead.
    Dead,
    /// At Quickness 0, no turn holds an action.
    NoActions,
    /// An action costs it no water.
    NoLoss,
    /// Its healing rate is 0.
    NoHealing,
    /// Its water is gone before it is healed.
    NoWater,
    /// It cannot autodrink while frozen.
    Frozen,
    /// It cannot autodrink while asleep.
    Asleep,
    /// Its autodrink is off.
    NoAutodrink,
    /// It takes no dehydration saves, cannot fail one, or loses nothing by it.
    Harmless,
    /// It is likely enough to be alive at the longest time that can be asked about.
    Outlasts,
    /// It does not have the mutation.
    NoRegeneration,
    /// The rules give it no chance to regrow a part.
    NoRegrowth,
    /// Bad luck can last for any time, so no time is certain.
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

/// How likely something is. A float alone cannot tell what is certain from what very nearly is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// No luck brings it about.
    Impossible,
    /// It depends on the dice. The chance is within 1e-9, and so may have rounded to 0 or 1.
    Possible(f64),
    /// No luck prevents it.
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

    /// What a computed chance must come to, to count as `asked`; `None` if only certainty will do.
    ///
    /// The slack lets a chance of exactly 1/2 reach 0.5 however it was rounded. It shrinks for the
    /// tiniest chances, so that 0 reaches none.
    pub(super) fn threshold(asked: f64) -> Result<Option<f64>, Refusal> {
        const SLACK: f64 = 1e-10;
        let is_a_chance = asked > 0.0 && asked <= 1.0;
        if !is_a_chance {
            return Err(Refusal::OutOfRange);
        }
        Ok((asked < 1.0).then(|| asked - SLACK.min(asked / 2.0)))
    }
}

/// A time that depends on dice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wait {
    /// With the best luck.
    pub earliest: u64,
    /// On average.
    pub mean: f64,
    /// With the worst luck, or `None` where there is no bound.
    pub latest: Option<u64>,
}

/// What a rest with no limit would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rest {
    /// The turns that it takes, which may be more than one call can rest.
    pub turns: u64,
    /// The water lost, in thousandths, counting that of the drams drunk.
    pub water_milli: u64,
    /// Whether it ends at full HP, or why not.
    pub healed: Answer<()>,
}
