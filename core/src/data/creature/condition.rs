//! The names for a creature's condition: its thirst level, its debuff, and what killed it.

use crate::{
    Flags,
    vocabulary::{named_enum, terms},
};

macro_rules! levels {
    ($(#[doc = $about:literal] $variant:ident $name:ident = $number:literal, $usual:literal, $amphibious:literal;)*) => {
        /// How thirsty a creature is. A drier level compares as less than a wetter one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Level {
            $(#[doc = $about] $variant = $number,)*
        }

        terms!(Level { $($about $name $number)* });

        impl Level {
            /// Every level, starting with the driest.
            pub const ALL: [Self; 5] = [$(Self::$variant,)*];

            /// The name that a creature with these flags shows. Amphibious creatures have names of their own.
            pub const fn name(self, flags: Flags) -> &'static str {
                match self {
                    $(Self::$variant => if flags.contains(Flags::AMPHIBIOUS) { $amphibious } else { $usual },)*
                }
            }
        }
    };
}

levels! {
    /// The creature has no water at all.
    Dehydrated dehydrated = 0, "Dehydrated!", "Desiccated!";
    /// The creature has up to 10,000 water, under the preset rules.
    Parched parched = 1, "Parched", "Dry";
    /// The creature has up to 20,000 water, under the preset rules.
    Thirsty thirsty = 2, "Thirsty", "Moist";
    /// The creature has up to 30,000 water, under the preset rules.
    Quenched quenched = 3, "Quenched", "Wet";
    /// The creature has more water than a Quenched one can.
    Tumescent tumescent = 4, "Tumescent", "Soaked";
}

impl Level {
    /// The next level down, if there is one.
    pub(crate) fn drier(self) -> Option<Self> {
        let place = (self as usize).checked_sub(1)?;
        Self::ALL.get(place).copied()
    }
}

named_enum! {
    /// The mildest curable debuff that your game has put on a creature. Your game keeps the debuffs
    /// themselves. After [`Event::Cured`](crate::Event::Cured), remove that one and set the next.
    #[derive(Default)]
    pub enum Debuff {
        /// There is nothing to cure.
        #[default]
        None none = 0,
        /// Any level of Regeneration can cure a minor debuff.
        Minor minor = 1,
        /// Regeneration can cure a major debuff from the level that the rules give as cure_major_level.
        Major major = 2,
    }
}

impl Debuff {
    pub(crate) fn from_number(number: i32) -> Self {
        match number {
            1 => Self::Minor,
            2 => Self::Major,
            _ => Self::None,
        }
    }
}

impl From<Debuff> for i32 {
    fn from(debuff: Debuff) -> i32 {
        debuff as i32
    }
}

named_enum! {
    /// What killed a creature.
    pub enum Death {
        /// The creature failed too many saving throws against dehydration.
        Thirst thirst = 1,
        /// The creature died of damage that your game dealt.
        Damage damage = 2,
        /// The creature lost its last vital part.
        Decapitation decapitation = 3,
    }
}

impl Death {
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        let place = usize::try_from(number.checked_sub(1)?).ok()?;
        Self::ALL.get(place).copied()
    }
}
