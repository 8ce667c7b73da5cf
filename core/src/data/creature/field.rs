//! What a creature is made of: the tables of its fields and flags.

use crate::{
    Body, Hp,
    data::dice::Generator,
    vocabulary::{amount, number_names, terms},
};

macro_rules! fields {
    ($(
        $(#[doc = $about:literal])+
        $variant:ident $name:ident: $unit:ident [$min:literal, $max:literal] = $initial:literal;
    )*) => {
        /// One creature. It is a 256-byte value with no pointers, and it carries its own dice. A copy
        /// that is given the same calls therefore gives the same results.
        // The C ABI hands us this struct from the caller's memory. So every field is made of integers,
        // there is no padding, and no code may trust a field to be in range.
        #[derive(Clone, PartialEq, Eq, Hash)]
        #[repr(C)]
        pub struct Creature {
            pub(crate) tag: u32,
            pub(crate) flags: Flags,
            $(pub(crate) $name: amount!(type $unit),)*
            pub(crate) heal_pause: u32,
            /// This is 0 while the creature is alive. Afterwards it is the number of a `Death`.
            pub(crate) death: u32,
            pub(crate) generator: Generator,
            pub(crate) body: Body,
            /// The part of its wound that a lower maximum has pushed below the floor of 1 HP.
            pub(crate) hidden_wound: Hp,
            pub(crate) reserved: [u32; RESERVED_WORDS],
        }

        number_names! {
            /// Names one of a [`Creature`]'s numbers, which your game may read and set between turns.
            Field { $($($about)+, $variant $name $unit [$min, $max])* }
        }

        impl Field {
            /// The field's value in a new creature under the preset rules.
            pub const fn initial(self) -> i32 {
                match self {
                    $(Self::$variant => $initial,)*
                }
            }
        }

        impl Creature {
            /// All zeros, which `reset` turns into a creature. A constant for a new creature would take
            /// 256 bytes of flash.
            pub(crate) const ZEROED: Self = Self {
                tag: 0,
                flags: Flags::empty(),
                $($name: amount!(from $unit 0),)*
                heal_pause: 0,
                death: 0,
                generator: Generator([0; 4]),
                body: Body::EMPTY,
                hidden_wound: Hp::ZERO,
                reserved: [0; RESERVED_WORDS],
            };

            pub(crate) fn stored(&self, field: Field) -> i32 {
                match field {
                    $(Field::$variant => amount!(raw $unit self.$name),)*
                }
            }

            pub(crate) fn store(&mut self, field: Field, value: i32) {
                match field {
                    $(Field::$variant => self.$name = amount!(from $unit value),)*
                }
            }
        }
    };
}

// Each row is: Variant name: unit [least, most] = value in a new creature. Water is in thousandths, and
// HP is in hundredths. The order is part of the C ABI, so a new field goes last. Its value in a new
// creature must leave every result as it was before the field existed.
fields! {
    /// The creature's speed, where 100 is one action a turn. A quicker creature also loses more water on each action.
    Quickness quickness: Number [0, 10_000] = 100;
    /// The attribute that sets the die for saving throws against dehydration. It also affects healing.
    Toughness toughness: Number [1, 1_000] = 16;
    /// The attribute that, together with Toughness, sets the rate of healing.
    Willpower willpower: Number [1, 1_000] = 16;
    /// The creature's level of Regeneration, or 0 if it does not have the mutation.
    Regeneration regeneration: Number [0, 100] = 0;
    /// The creature's maximum HP, as a whole number. Changing it keeps a living creature's wound the same size.
    MaxHp max_hp: Number [1, 1_000_000] = 16;
    /// The creature's HP, up to its maximum. It reads as 0 for a dead creature, and cannot then be set.
    HpCenti hp: Hp [100, 100_000_000] = 1_600;
    /// The creature's water, up to the maximum in the rules. It starts at the value that the rules give as quenched.
    WaterMilli water: Water [0, 1_000_000_000] = 30_000_000;
    /// The number of drams that the creature carries. A dram is one drink of water.
    Drams drams: Number [0, 1_000_000] = 0;
    /// The creature drinks a dram when its water is at or below this many whole units. Set it to 0 to
    /// turn autodrink off. It starts at the value that the rules give as thirsty.
    Autodrink autodrink: Number [0, 1_000_000] = 20_000;
    /// The mildest curable debuff that your game has put on the creature.
    Debuff debuff: Number [0, 2] = 0;
    /// The turns that the regrowth timer has counted so far.
    TimerCount timer_count: Number [0, 1_000_000_000] = 0;
    /// The count at which the regrowth timer fires. It starts at the value that the rules give as timer_first.
    TimerTarget timer_target: Number [1, 1_000_000_000] = 5_000;
    /// Scales the creature's water loss, in percent. The usual loss is 100.
    ThirstPercent thirst_percent: Number [0, 1_000] = 100;
    /// Scales the creature's natural healing, in percent. The usual rate is 100.
    HealPercent heal_percent: Number [0, 1_000] = 100;
    /// The energy that earlier turns have left over. One action costs 1,000 energy.
    Energy energy: Number [0, 999] = 0;
}

const RESERVED_WORDS: usize = 22 - Field::ALL.len();
const _: () = assert!(size_of::<Creature>() == 256 && align_of::<Creature>() <= 4);

impl Field {
    pub(crate) fn allows(self, value: i32) -> bool {
        self.range().contains(&value)
    }

    /// Clamps a value to the field's range.
    pub(crate) fn nearest(self, value: impl Into<i64>) -> i32 {
        let (least, most) = self.range().into_inner();
        value.into().max(least.into()).min(most.into()) as i32
    }
}

macro_rules! flags {
    ($(#[doc = $about:literal] $constant:ident $name:ident = $bit:literal;)*) => {
        bitflags::bitflags! {
            /// A creature's traits and conditions.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            #[repr(transparent)]
            pub struct Flags: u32 {
                $(#[doc = $about] const $constant = $bit;)*
            }
        }

        terms!(Flags { $($about $name $bit)* });
    };
}

flags! {
    /// The creature dries out faster, and gains or loses less water in combat.
    AMPHIBIOUS amphibious = 1;
    /// The creature knows Fasting Way, so it loses less water.
    FASTING_WAY fasting_way = 2;
    /// The creature knows Mind over Body, so it loses far less water.
    MIND_OVER_BODY mind_over_body = 4;
    /// The creature loses a small, fixed amount of water on each action, whatever its Quickness and skills are.
    FATTY_HUMP fatty_hump = 8;
    /// The creature is asleep. It loses no water, makes no saving throws against dehydration, and cannot drink.
    ASLEEP asleep = 16;
    /// The creature is frozen, so it cannot drink.
    FROZEN frozen = 32;
    /// The creature is not the player. It loses no water, makes no saving throws against dehydration, and heals even with no water.
    NPC npc = 64;
}
