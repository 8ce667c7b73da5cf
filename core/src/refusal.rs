//! Why a call did nothing.

use core::fmt;

/// Why a call changed nothing, the dice included. Where several apply, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The creature is dead.
    Dead = 1,
    /// A number is outside its range.
    OutOfRange,
    /// A frozen creature cannot drink.
    Frozen,
    /// A sleeping creature cannot drink.
    Asleep,
    /// The drink would pass the maximum; force it, and the creature vomits.
    WouldOverfill,
    /// The body has no such part.
    NoSuchPart,
    /// The part is missing already.
    AlreadyMissing,
    /// Regeneration is strong enough to prevent the loss of a vital part.
    Protected,
    /// There is nothing to regrow.
    NothingMissing,
    /// The part hangs from one that is missing.
    ParentMissing,
    /// The body has all the parts that it can hold.
    TooManyParts,
    /// The host's dice gave a result that the die does not have.
    BadRoll,
}

impl Refusal {
    /// The name that scenario output uses, such as `would_overfill`.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// The reason as a clause, such as `the creature is dead`.
    pub const fn message(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Dead => ("dead", "the creature is dead"),
            Self::OutOfRange => ("out_of_range", "a number is out of range"),
            Self::Frozen => ("frozen", "a frozen creature cannot drink"),
            Self::Asleep => ("asleep", "a sleeping creature cannot drink"),
            Self::WouldOverfill => ("would_overfill", "the drink would overfill the creature"),
            Self::NoSuchPart => ("no_such_part", "the body has no such part"),
            Self::AlreadyMissing => ("already_missing", "the part is already missing"),
            Self::Protected => ("protected", "Regeneration protects vital parts"),
            Self::NothingMissing => ("nothing_missing", "there is nothing to regrow"),
            Self::ParentMissing => ("parent_missing", "the part's parent is missing"),
            Self::TooManyParts => ("too_many_parts", "the body cannot hold another part"),
            Self::BadRoll => ("bad_roll", "a supplied roll is not on the die"),
        }
    }

    /// Refuses for this reason if `condition` holds.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Result<(), Self> {
        if condition { Err(self) } else { Ok(()) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message())
    }
}

impl core::error::Error for Refusal {}
