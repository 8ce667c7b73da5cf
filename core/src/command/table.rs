//! The table of commands. Each row gives a command's name, its arguments, and whether it rolls dice.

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
        $(#[doc($hidden:ident)])?
        $variant:ident $name:ident
        $((#[doc = $one_about:literal] $one:ident: $one_type:ident in $one_range:expr))?
        $({ $(#[doc = $field_about:literal] $field:ident: $type:ident in $range:expr,)* })?
        $(, $rolls:ident)?;
    )*) => {
        /// Something that your game does to a creature. Pass it to [`Creature::apply`](crate::Creature::apply).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Command {$(
            $(#[doc = $about])+
            $(#[doc($hidden)])?
            $variant $((#[doc = $one_about] $one_type))? $({ $(#[doc = $field_about] $field: $type,)* })?,
        )*}

        impl Command {
            /// The commands that every language offers. These are all the rows but the hidden ones.
            #[doc(hidden)]
            pub const FORMS: &[Form] = {
                let hidden = [$($(stringify!($hidden),)?)*].len();
                Self::ROWS.split_at(Self::ROWS.len() - hidden).0
            };

            pub(crate) const ROWS: &[Form] = &[$(Form {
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

            /// The command's arguments, each with its raw number.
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
                    $(Self::$variant { .. } => &Self::ROWS[Row::$variant as usize],)*
                }
            }
        }
    };
}

const ANY: RangeInclusive<i32> = i32::MIN..=i32::MAX;
const SWITCH: RangeInclusive<i32> = 0..=1;
const PARTS: RangeInclusive<i32> = 0..=Body::MAX_PARTS as i32 - 1;

commands! {
    /// The creature drinks a liquid that your game supplies. Its carried drams are not used.
    Drink drink {
        /// The water gained, which is negative for a liquid such as brine. The limit is a million units either way.
        amount: Water in Water::CHANGES,
        /// Whether to drink anyway, and vomit, if the drink would overfill the creature.
        force: bool in SWITCH,
    }, rolls;
    /// The creature gains or loses water in combat.
    Hit hit(
        /// The water gained, or lost if the amount is negative. The limit is a million units either way.
        amount: Water in Water::CHANGES
    ), rolls;
    /// A thirst thistle drains water from the creature.
    HitThistle hit_thistle, rolls;
    /// A watery pseudopod forces water into the creature.
    HitWatery hit_watery, rolls;
    /// A salty pseudopod takes all of the creature's water.
    HitSalty hit_salty;
    /// The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP.
    Damage damage(
        /// The HP lost, up to a million. An amount of 0 does nothing.
        amount: Hp in Hp::CHANGES
    );
    /// The creature gains HP, up to its maximum.
    Heal heal(
        /// The HP gained, up to a million. An amount of 0 does nothing.
        amount: Hp in Hp::CHANGES
    );
    /// The creature loses a part and everything that hangs from that part.
    Sever sever(
        /// The part to sever, which must be attached.
        part: Part in PARTS
    );
    /// Regrows the part that is next in line. That is the oldest loss whose parent is not missing.
    RestorePart restore_part;
    /// Regrows the part that is next in line, and everything that hangs from that part.
    RestoreLimb restore_limb;
    /// Regrows one part of your choice, without the parts that hang from it.
    Attach attach(
        /// The part to regrow. It must be missing, and its parent must be attached.
        part: Part in PARTS
    );
    /// Plays one action, for a game that has its own scheduler. The creature loses water, autodrinks,
    /// and makes a saving throw if it has no water left.
    Spend spend, rolls;
    /// Ends one turn, for a game that has its own scheduler. The creature heals and regenerates.
    EndTurn end_turn, rolls;
    /// The creature drinks one of its carried drams now, without waiting for autodrink.
    Quaff quaff {
        /// Whether to drink anyway, and vomit, if the dram would overfill the creature.
        force: bool in SWITCH,
    }, rolls;
    /// Brings the creature into line with a game that keeps HP and water itself, as whole numbers. The
    /// creature keeps its own fractions, so slow healing still adds up. This command is never refused.
    /// If your game's HP has fractions, pass its changes on as damage and healing instead.
    Follow follow {
        /// Your game's HP. A value of 0 or less kills the creature, and a higher one revives it if it is dead.
        hp: i32 in ANY,
        /// Your game's maximum HP.
        max_hp: i32 in ANY,
        /// Your game's water.
        water: i32 in ANY,
    };
    /// Brings a dead creature back to life. If all its vital parts are missing, one of them regrows. If it
    /// has no water, it gets as much as a new creature has.
    Revive revive(
        /// The HP that the creature comes back with, from 1 HP to its maximum.
        hp: Hp in Field::HpCenti.range()
    );
    /// Removes a part for good, with everything that hangs from it. This never kills the creature.
    Remove remove(
        /// The part to remove, which may be attached or missing.
        part: Part in PARTS
    );

    // Stored logs and scenarios may hold these two commands. Hidden rows must come last.

    /// Plays a turn that holds exactly one action, whatever the creature's Quickness is.
    #[doc(hidden)]
    Act act, rolls;
    /// Does what follow does for a living creature whose maximum HP stays the same. It refuses a
    /// number that is out of range.
    #[doc(hidden)]
    Sync sync {
        /// Your game's HP, from 0 to the creature's maximum.
        hp: i32 in 0..=*Field::MaxHp.range().end(),
        /// Your game's water, from 0 to the maximum in the rules.
        water: i32 in 0..=Water::LIMIT.whole(),
    };
}
