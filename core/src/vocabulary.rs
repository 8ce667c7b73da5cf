//! The shape of the tables in which each name is said once. **This is not API**: it serves the
//! project's generator, command and tests, and any release may change it.
//!
//! [`Field`](crate::Field) and [`Rule`](crate::Rule) describe themselves, commands have
//! [`Command::FORMS`], and every other list of names has `TERMS`.

pub use crate::command::Order;

use crate::{Command, Hp, Part, Water};
use core::ops::RangeInclusive;

/// One name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// Its number, or its bit's value. That is part of the C ABI, and never changes.
    pub number: u32,
    /// In snake case.
    pub name: &'static str,
    /// What it means, in words that suit any language's manual.
    pub about: &'static str,
}

/// One kind of [`Command`].
#[derive(Debug)]
pub struct Form {
    /// In snake case.
    pub name: &'static str,
    /// What it does.
    pub about: &'static str,
    /// What it takes, in order.
    pub arguments: &'static [Argument],
    /// Whether its variant names its arguments, as `Drink { amount, force }` does and `Hit(amount)` does not.
    pub has_named_fields: bool,
    /// Whether it can roll a die, and so takes the host's.
    pub rolls: bool,
    pub(crate) build: fn(&mut dyn FnMut() -> i32) -> Command,
}

impl Form {
    /// The command with these raw arguments, in range or not. Any that are left out are 0.
    pub fn command(&self, arguments: &[i32]) -> Command {
        let mut arguments = arguments.iter().copied();
        (self.build)(&mut || arguments.next().unwrap_or(0))
    }
}

/// One thing that a command takes.
#[derive(Debug)]
pub struct Argument {
    /// In snake case.
    pub name: &'static str,
    /// What it is.
    pub kind: Kind,
    /// The raw values that some creature accepts under some rules.
    pub range: RangeInclusive<i32>,
    /// What it means.
    pub about: &'static str,
}

/// What an argument's raw number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Thousandths of a unit of water.
    Water,
    /// Hundredths of an HP.
    Hp,
    /// Water or HP as a game with whole numbers keeps it.
    Whole,
    /// 0 for no.
    Switch,
    /// A part's number.
    Part,
}

/// A type that an argument can have.
pub trait Raw {
    /// Its kind.
    const KIND: Kind;
    /// The value that a raw number stands for.
    fn from_raw(raw: i32) -> Self;
    /// Its raw number.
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
    // A number that is no part becomes one that no body has, to be refused in its turn.
    Part: Part = |raw| Part(u8::try_from(raw).unwrap_or(u8::MAX)), |part: Part| part.0.into();
}

/// Gives a type its `TERMS`, from rows of a sentence, a name and a number.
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

/// An enum, with its `TERMS`, `ALL` and `name`, from rows of `Variant name = number`.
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
            /// Every one, in the order of their numbers.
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

/// A number in a table, by its [`Unit`](crate::Unit): its type, and the ways to and from raw.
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

/// An enum that names numbers, from rows of a sentence, a variant, a name, a unit and a range.
macro_rules! number_names {
    ($(#[$meta:meta])* $type:ident { $($about:literal $variant:ident $name:ident $unit:ident [$min:expr, $max:expr])* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $about] $variant,)*
        }

        impl $type {
            /// Every one, in the order of their numbers.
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
                    $(Self::$variant => $about.trim_ascii(),)*
                }
            }

            /// What the value counts.
            pub const fn unit(self) -> $crate::Unit {
                match self {
                    $(Self::$variant => $crate::Unit::$unit,)*
                }
            }

            /// The values that are ever allowed, counted in [`unit`](Self::unit).
            pub const fn range(self) -> core::ops::RangeInclusive<i32> {
                match self {
                    $(Self::$variant => $min..=$max,)*
                }
            }
        }
    };
}

pub(crate) use {amount, named_enum, number_names, terms};
