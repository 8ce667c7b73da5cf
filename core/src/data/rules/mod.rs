//! The rules as data, and the check that their values make sense.

mod table;

pub use table::{Rule, Rules};

use crate::Water;
use core::fmt;

/// The version of the mechanics. It rises whenever the same rules, creature and calls would give a different result.
pub const RULES_VERSION: u32 = 2;

/// The presets, by the names that a tuning file uses.
pub(crate) const PRESETS: [(&str, &Rules); 2] = [("classic", &Rules::CLASSIC), ("overhaul", &Rules::OVERHAUL)];

const TAG: u32 = 0x5156_5231;
const RESERVED_WORDS: usize = 63 - Rule::ALL.len();
const _: () = assert!(size_of::<Rules>() == 256);

#[derive(Clone, Copy)]
enum Comparison {
    Below,
    AtMost,
    AtMostAsWater,
}

/// The pairs of values in which one limits the other, in the order in which they are checked.
const LIMITS: &[(Rule, Comparison, Rule)] = &[
    (Rule::Dram, Comparison::AtMost, Rule::MaxWater),
    (Rule::Parched, Comparison::Below, Rule::Thirsty),
    (Rule::Thirsty, Comparison::Below, Rule::Quenched),
    (Rule::Quenched, Comparison::AtMost, Rule::MaxWater),
    (Rule::FastingWayNumerator, Comparison::AtMost, Rule::FastingWayDenominator),
    (Rule::MindOverBodyNumerator, Comparison::AtMost, Rule::MindOverBodyDenominator),
    (Rule::VomitMin, Comparison::AtMost, Rule::VomitMax),
    (Rule::VomitMax, Comparison::AtMostAsWater, Rule::MaxWater),
    (Rule::ThistleMin, Comparison::AtMost, Rule::ThistleMax),
];

/// The first fault that [`Rules::check`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleError {
    /// The value is outside its [`Rule::range`].
    OutOfRange(Rule),
    /// The first value is too high for the second.
    OutOfOrder(Rule, Rule),
}

impl RuleError {
    /// The value that is at fault. If two values are out of order, this is the one that is too high.
    pub const fn rule(self) -> Rule {
        match self {
            Self::OutOfRange(rule) | Self::OutOfOrder(rule, _) => rule,
        }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(rule) => write!(f, "{} is out of range", rule.name()),
            Self::OutOfOrder(low, high) => write!(f, "{} is too high for {}", low.name(), high.name()),
        }
    }
}

impl core::error::Error for RuleError {}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Rules {
    /// Checks that every value is in its range, and then that the values agree with each other.
    ///
    /// ```
    /// # use qud_vitals_core::{Rule, RuleError, Rules};
    /// let mut rules = Rules::OVERHAUL;
    /// rules.loss_divisor = 0;
    /// assert_eq!(rules.check(), Err(RuleError::OutOfRange(Rule::LossDivisor)));
    /// ```
    pub fn check(&self) -> Result<(), RuleError> {
        if let Some(&rule) = Rule::ALL.iter().find(|&&rule| !rule.range().contains(&self.get(rule))) {
            return Err(RuleError::OutOfRange(rule));
        }
        let holds = |&&(low, comparison, high): &&(Rule, Comparison, Rule)| match comparison {
            Comparison::Below => self.get(low) < self.get(high),
            Comparison::AtMost => self.get(low) <= self.get(high),
            Comparison::AtMostAsWater => Water::of(self.get(low)).milli() <= self.get(high),
        };
        LIMITS.iter().find(|pair| !holds(pair)).map_or(Ok(()), |&(low, _, high)| Err(RuleError::OutOfOrder(low, high)))
    }

    /// The most water that a creature can hold. This is `max_water`, kept in range even if the rules
    /// were not checked.
    pub(crate) fn capacity(&self) -> Water {
        Water::LIMIT.capped(self.max_water)
    }

    /// For the C ABI: whether these bytes start with the tag that the presets have.
    #[doc(hidden)]
    pub const fn is_tagged(&self) -> bool {
        self.tag == TAG
    }

    /// For the C ABI: whether the words that are reserved for later rules are still 0.
    #[doc(hidden)]
    pub fn reserved_is_clear(&self) -> bool {
        self.reserved.iter().all(|&word| word == 0)
    }
}
