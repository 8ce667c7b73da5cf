//! Why a call did nothing.

use crate::vocabulary::named_enum;
use core::fmt;

macro_rules! refusals {
    ($(#[doc = $about:literal] $variant:ident $name:ident = $number:literal, $message:literal;)*) => {
        named_enum! {
            /// Why a call was refused. A refused call changes nothing, not even the creature's dice.
            pub enum Refusal {
                $(#[doc = $about] $variant $name = $number,)*
            }
        }

        impl Refusal {
            /// The reason as a clause, such as `the creature is dead`.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$variant => $message,)*
                }
            }
        }
    };
}

// The numbers are also statuses of the C ABI, and must stay below 32.
refusals! {
    /// The creature is dead.
    Dead dead = 1, "the creature is dead";
    /// A number is outside its range.
    OutOfRange out_of_range = 2, "a number is out of range";
    /// A frozen creature cannot drink.
    Frozen frozen = 3, "a frozen creature cannot drink";
    /// A sleeping creature cannot drink.
    Asleep asleep = 4, "a sleeping creature cannot drink";
    /// The drink would overfill the creature. Warn the player, and force the drink if they insist.
    WouldOverfill would_overfill = 5, "the drink would overfill the creature";
    /// The body has no such part.
    NoSuchPart no_such_part = 6, "the body has no such part";
    /// The part is already missing.
    AlreadyMissing already_missing = 7, "the part is already missing";
    /// Regeneration is strong enough to prevent the loss of a vital part.
    Protected protected = 8, "Regeneration protects vital parts";
    /// There is nothing to regrow.
    NothingMissing nothing_missing = 9, "there is nothing to regrow";
    /// The part hangs from another part that is missing.
    ParentMissing parent_missing = 10, "the part's parent is missing";
    /// The body has no room for another part.
    TooManyParts too_many_parts = 11, "the body cannot hold another part";
    /// Your dice gave a result that is not on the die.
    BadRoll bad_roll = 12, "a supplied roll is not on the die";
    /// The creature is alive, so it cannot be revived.
    Alive alive = 13, "the creature is alive";
    /// The creature carries no dram to drink.
    NoDrams no_drams = 14, "the creature carries no drams";
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message())
    }
}

impl core::error::Error for Refusal {}
