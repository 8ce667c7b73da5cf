//! The types and macros behind the tables that define each name once. **This is not public API.** It
//! serves the project's code generator, its command and its tests, and any release may change it.
//!
//! [`Field`](crate::Field) and [`Rule`](crate::Rule) describe themselves through their methods.
//! Commands are described by [`Command::FORMS`]. Every other list of names has a constant called
//! `TERMS`.

pub use crate::save::tuning::{MAX_TUNING_BYTES, TuningFault};

use crate::{Command, Hp, Part, Water};
use core::ops::RangeInclusive;

/// One name from a table, such as an event or a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The term's number, or the value of its bit. This is part of the C ABI, and never changes.
    pub number: u32,
    /// The name, in snake case.
    pub name: &'static str,
    /// What the term means, in words that suit the manual of any language.
    pub about: &'static str,
}

/// A description of one kind of [`Command`].
#[derive(Debug)]
pub struct Form {
    /// The command's name, in snake case.
    pub name: &'static str,
    /// What the command does.
    pub about: &'static str,
    /// The command's arguments, in order.
    pub arguments: &'static [Argument],
    /// Whether the variant names its arguments, as `Drink { amount, force }` does and `Hit(amount)` does not.
    pub has_named_fields: bool,
    /// Whether the command can roll a die. If it can, the caller may supply the dice.
    pub rolls: bool,
    pub(crate) build: fn(&mut dyn FnMut() -> i32) -> Command,
}

impl Form {
    /// Builds the command from raw arguments, without checking their ranges. A missing argument counts as 0.
    pub fn command(&self, arguments: &[i32]) -> Command {
        let mut arguments = arguments.iter().copied();
        (self.build)(&mut || arguments.next().unwrap_or(0))
    }
}

/// A description of one argument of a command.
#[derive(Debug)]
pub struct Argument {
    /// The argument's name, in snake case.
    pub name: &'static str,
    /// What the argument's raw number stands for.
    pub kind: Kind,
    /// The widest range of raw values. A particular creature or set of rules may accept fewer.
    pub range: RangeInclusive<i32>,
    /// What the argument means.
    pub about: &'static str,
}

/// What an argument's raw number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Thousandths of a unit of water.
    Water,
    /// Hundredths of an HP.
    Hp,
    /// Water or HP in whole units, as a game that has no fractions keeps them.
    Whole,
    /// A yes or no, where 0 means no.
    Switch,
    /// A part's number.
    Part,
}

/// A type that an argument can have.
pub trait Raw {
    /// The kind of argument that has this type.
    const KIND: Kind;
    /// The value that a raw number stands for.
    fn from_raw(raw: i32) -> Self;
    /// The raw number that stands for this value.
    fn raw(self) -> i32;
}

macro_rules! raw {
    ($($type:ty: $kind:ident = $from:expr, $to:expr;)*) => {$(
        impl Raw for $type {
            const KIND: Kind = Kind::$kind;
            fn from_raw(raw: i32) -> Self {
                $from(raw)
            }
            fn raw(self) -> i32 {
                $to(self)
            }
        }
    )*};
}

raw! {
    Water: Water = Water::from_milli, Water::milli;
    Hp: Hp = Hp::from_centi, Hp::centi;
    i32: Whole = i32::from, i32::from;
    bool: Switch = |raw| raw != 0, i32::from;
    // A number that does not fit in a byte becomes a part that no body has, so the command is refused later.
    Part: Part = |raw| Part(u8::try_from(raw).unwrap_or(u8::MAX)), |part: Part| part.0.into();
}

/// Defines `TERMS` for a type. Each row has a description, a name and a number.
macro_rules! terms {
    ($type:ident { $($about:literal $name:ident $number:literal)* }) => {
        impl $type {
            #[doc(hidden)]
            pub const TERMS: &[$crate::vocabulary::Term] = &[
                $($crate::vocabulary::Term { number: $number, name: stringify!($name), about: $about.trim_ascii() },)*
            ];
        }
    };
}

/// Defines an enum together with its `TERMS`, `ALL` and `name`. Each row is `Variant name = number`.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident {
            $(#[doc = $about:literal] $(#[$default:ident])? $variant:ident $name:ident = $number:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $about] $(#[$default])? $variant = $number,)*
        }

        impl $type {
            /// Every variant, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name that scenarios and their output use, in snake case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name),)*
                }
            }
        }

        $crate::vocabulary::terms!($type { $($about $name $number)* });
    };
}

/// Gives the Rust type for a [`Unit`](crate::Unit), or converts a value of that unit to or from its raw number.
macro_rules! amount {
    (type Water) => {
        $crate::Water
    };
    (type Hp) => {
        $crate::Hp
    };
    (type $whole:ident) => {
        i32
    };
    (raw Water $value:expr) => {
        $value.milli()
    };
    (raw Hp $value:expr) => {
        $value.centi()
    };
    (raw $whole:ident $value:expr) => {
        $value
    };
    (from Water $raw:expr) => {
        $crate::Water::from_milli($raw)
    };
    (from Hp $raw:expr) => {
        $crate::Hp::from_centi($raw)
    };
    (from $whole:ident $raw:expr) => {
        $raw
    };
}

/// Defines an enum whose variants name numbers. Each row has a description, a variant, a name, a unit and a range.
macro_rules! number_names {
    (
        $(#[$meta:meta])*
        $type:ident { $($($about:literal)+, $variant:ident $name:ident $unit:ident [$min:expr, $max:expr])* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[doc = $about])+ $variant,)*
        }

        impl $type {
            /// Every variant, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name that scenarios use, in snake case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name),)*
                }
            }

            /// What the value means.
            pub const fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($($about),+).trim_ascii(),)*
                }
            }

            /// The unit in which the value is counted.
            pub const fn unit(self) -> $crate::Unit {
                match self {
                    $(Self::$variant => $crate::Unit::$unit,)*
                }
            }

            /// The widest range that the value can have, counted in [`unit`](Self::unit).
            pub const fn range(self) -> core::ops::RangeInclusive<i32> {
                match self {
                    $(Self::$variant => $min..=$max,)*
                }
            }
        }
    };
}

pub(crate) use {amount, named_enum, number_names, terms};
