//! Every command: its name, what it takes, and whether it rolls. The method of `Update` with that
//! name carries it out.

use super::Order;
use crate::{
    Body, Field, Hp, Part, Water,
    vocabulary::{Argument, Form, Raw},
};
use core::ops::RangeInclusive;

macro_rules! commands {
    (@argument $about:literal $name:ident $type:ident $range:expr) => {
        Argument { name: stringify!($name), kind: $type::KIND, range: $range, about: $about.trim_ascii() }
    };
    (@named) => { false };
    (@named $($field:ident)+) => { true };
    (@rolls) => { false };
    (@rolls rolls) => { true };
    ($(
        $(#[doc = $about:literal])+
        $variant:ident $name:ident
        $((#[doc = $one_about:literal] $one:ident: $one_type:ident in $one_range:expr))?
        $({ $(#[doc = $field_about:literal] $field:ident: $type:ident in $range:expr,)* })?
        $(, $rolls:ident)?;
    )*) => {
        /// Something done to a creature.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Command {$(
            $(#[doc = $about])+
            $variant $((#[doc = $one_about] $one_type))? $({ $(#[doc = $field_about] $field: $type,)* })?,
        )*}

        impl Command {
            #[doc(hidden)]
            pub const FORMS: &[Form] = &[$(Form {
                name: stringify!($name),
                about: concat!($($about),+).trim_ascii(),
                arguments: &[
                    $(commands!(@argument $one_about $one $one_type $one_range))?
                    $($(commands!(@argument $field_about $field $type $range),)*)?
                ],
                has_named_fields: commands!(@named $($($field)*)?),
                rolls: commands!(@rolls $($rolls)?),
                build: |_next| Self::$variant $(($one_type::from_raw(_next())))? $({ $($field: $type::from_raw(_next()),)* })?,
            },)*];

            // Inlined, it lets a program link only the commands that it gives.
            #[doc(hidden)]
            #[inline(always)]
            pub fn order(self) -> Order {
                let step: super::Step = match self {$(
                    Self::$variant { .. } => |update, command| match *command {
                        Self::$variant $(($one))? $({ $($field),* })? => update.$name($($one)? $($($field),*)?),
                        _ => Ok(()),
                    },
                )*};
                Order { command: self, step }
            }

            /// Its form's arguments, each with its raw number.
            pub(crate) fn arguments(self) -> impl Iterator<Item = (&'static Argument, i32)> {
                self.form().arguments.iter().enumerate().filter_map(move |(place, argument)| {
                    let numbers: &[i32] = match self {
                        $(Self::$variant $(($one))? $({ $($field),* })? => &[$($one.raw())? $($($field.raw()),*)?],)*
                    };
                    Some((argument, *numbers.get(place)?))
                })
            }

            #[doc(hidden)]
            pub const fn form(self) -> &'static Form {
                enum Row { $($variant,)* }
                match self {
                    $(Self::$variant { .. } => &Self::FORMS[Row::$variant as usize],)*
                }
            }
        }
    };
}

const ANY: RangeInclusive<i32> = i32::MIN..=i32::MAX;
const SWITCH: RangeInclusive<i32> = 0..=1;
const PARTS: RangeInclusive<i32> = 0..=Body::MAX_PARTS as i32 - 1;

commands! {
    /// Takes one action: loses water, autodrinks, saves against dehydration, heals and regenerates.
    Act act, rolls;
    /// Drinks the host's liquid, not the carried drams.
    Drink drink {
        /// Up to a million units either way; negative for brine.
        amount: Water in Water::CHANGES,
        /// Whether to drink, and vomit, where the drink would overfill.
        force: bool in SWITCH,
    }, rolls;
    /// Gains or loses water in combat.
    Hit hit(
        /// Up to a million units either way.
        amount: Water in Water::CHANGES
    ), rolls;
    /// Is drained by a thirst thistle.
    HitThistle hit_thistle, rolls;
    /// Is filled by a watery pseudopod.
    HitWatery hit_watery, rolls;
    /// Loses all its water to a salty pseudopod.
    HitSalty hit_salty;
    /// Loses HP and starts the healing pause; below 1 HP it dies.
    Damage damage(
        /// From 0.01 to a million HP.
        amount: Hp in Hp::CHANGES
    );
    /// Gains HP, up to its maximum.
    Heal heal(
        /// From 0.01 to a million HP.
        amount: Hp in Hp::CHANGES
    );
    /// Loses a part and all that hangs from it.
    Sever sever(
        /// An attached part.
        part: Part in PARTS
    );
    /// Regrows the next part in the queue.
    RestorePart restore_part;
    /// Regrows the next part in the queue and all that hangs from it.
    RestoreLimb restore_limb;
    /// Regrows this part alone.
    Attach attach(
        /// A missing part whose parent is attached.
        part: Part in PARTS
    );
    /// Takes on what changed in a game that keeps whole numbers, and keeps its own fractions.
    /// It is only for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.
    Sync sync {
        /// The game's HP, from 0 to the creature's maximum.
        hp: i32 in 0..=*Field::MaxHp.range().end(),
        /// The game's water, from 0 to the rules' maximum.
        water: i32 in 0..=Water::LIMIT.whole(),
    };
    /// For a game with its own scheduler, one action: loses water, autodrinks and saves against dehydration.
    Spend spend, rolls;
    /// For a game with its own scheduler, the end of one turn: heals and regenerates.
    EndTurn end_turn, rolls;
    /// Drinks one carried dram by hand.
    Quaff quaff {
        /// Whether to drink, and vomit, where the dram would overfill.
        force: bool in SWITCH,
    }, rolls;
    /// Mirrors a game that owns these whole numbers, and keeps its own fractions; it is never refused.
    /// It is only for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.
    Follow follow {
        /// The game's HP; 0 or less is dead, and more revives the dead.
        hp: i32 in ANY,
        /// The game's most HP.
        max_hp: i32 in ANY,
        /// The game's water.
        water: i32 in ANY,
    };
    /// Brings the dead back to life, with a vital part if none is left.
    Revive revive(
        /// From 1 HP to its maximum.
        hp: Hp in Field::HpCenti.range()
    );
    /// Takes a part and all that hangs from it away for good; it never kills.
    Remove remove(
        /// An attached or missing part.
        part: Part in PARTS
    );
}
