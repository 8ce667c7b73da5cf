//! What a creature is made of: the tables of its fields and flags.

use crate::{
    Body,
    data::dice::Generator,
    vocabulary::{amount, number_names, terms},
};

macro_rules! fields {
    ($(#[doc = $about:literal] $variant:ident $name:ident: $unit:ident [$min:literal, $max:literal] = $initial:literal;)*) => {
        /// One creature: 256 bytes with no pointers, dice included. A copy has the same future.
        // The C ABI hands us this struct from the caller's memory. So every field is made of
        // integers, there is no padding, and no code may trust a field to be in range.
        #[derive(Clone, PartialEq, Eq, Hash)]
        #[repr(C)]
        pub struct Creature {
            pub(crate) tag: u32,
            pub(crate) flags: Flags,
            $(pub(crate) $name: amount!(type $unit),)*
            pub(crate) heal_pause: u32,
            /// 0 while alive, and then a `Death` as a number.
            pub(crate) death: u32,
            pub(crate) generator: Generator,
            pub(crate) body: Body,
            pub(crate) reserved: [u32; RESERVED_WORDS],
        }

        number_names! {
            /// A number of a [`Creature`] that the host may set between actions.
            Field { $($about $variant $name $unit [$min, $max])* }
        }

        impl Field {
            /// Its value in a new creature under the presets.
            pub const fn initial(self) -> i32 {
                match self {
                    $(Self::$variant => $initial,)*
                }
            }
        }

        impl Creature {
            /// Not a creature until it is `reset`. A constant of a new one would take 256 bytes of flash.
            pub(crate) const ZEROED: Self = Self {
                tag: 0,
                flags: Flags::empty(),
                $($name: amount!(from $unit 0),)*
                heal_pause: 0,
                death: 0,
                generator: Generator([0; 4]),
                body: Body::EMPTY,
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

// Variant name: unit [least, most] = when new. Water is in thousandths, HP in hundredths.
// The order is part of the C ABI, so a new field goes last, and means "as before" when new.
fields! {
    /// Its speed; the quick lose more water an action.
    Quickness quickness: Number [0, 10_000] = 100;
    /// The attribute behind its dehydration saves and half of its healing.
    Toughness toughness: Number [1, 1_000] = 16;
    /// The attribute behind the other half of its healing.
    Willpower willpower: Number [1, 1_000] = 16;
    /// Its level of Regeneration; 0 without the mutation.
    Regeneration regeneration: Number [0, 100] = 0;
    /// Its most HP, whole; changing it moves a living creature's HP by as much.
    MaxHp max_hp: Number [1, 1_000_000] = 16;
    /// Its HP, up to its maximum, and 0 when dead; setting it revives the dead.
    HpCenti hp: Hp [100, 100_000_000] = 1_600;
    /// Its water, up to the rules' maximum.
    WaterMilli water: Water [0, 1_000_000_000] = 30_000_000;
    /// The drams that it carries.
    Drams drams: Number [0, 1_000_000] = 0;
    /// The water, in whole units, at or below which it drinks a dram; 0 for never.
    Autodrink autodrink: Number [0, 1_000_000] = 20_000;
    /// The mildest curable debuff that the host knows of.
    Debuff debuff: Number [0, 2] = 0;
    /// The turns that the limb timer has counted.
    TimerCount timer_count: Number [0, 1_000_000_000] = 0;
    /// The count at which the limb timer fires; at first, the rules' timer_first.
    TimerTarget timer_target: Number [1, 1_000_000_000] = 5_000;
    /// The share of its usual water loss that it suffers, in percent.
    ThirstPercent thirst_percent: Number [0, 1_000] = 100;
    /// The share of its usual healing that it gets, in percent.
    HealPercent heal_percent: Number [0, 1_000] = 100;
    /// What its turns have left over toward the next action, which costs 1,000.
    Energy energy: Number [0, 999] = 0;
}

const RESERVED_WORDS: usize = 23 - Field::ALL.len();
const _: () = assert!(size_of::<Creature>() == 256 && align_of::<Creature>() <= 4);

impl Field {
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn allows(self, value: i32) -> bool {
        self.range().contains(&value)
    }

    /// The value in range that is closest to this one.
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
    /// Dries out faster, and gains or loses less water in combat.
    AMPHIBIOUS amphibious = 1;
    /// Knows Fasting Way, and so loses less water.
    FASTING_WAY fasting_way = 2;
    /// Knows Mind over Body, and so loses far less water.
    MIND_OVER_BODY mind_over_body = 4;
    /// Loses a small, flat amount of water, whatever its Quickness and skills.
    FATTY_HUMP fatty_hump = 8;
    /// Loses no water, takes no dehydration saves, and cannot drink.
    ASLEEP asleep = 16;
    /// Cannot drink.
    FROZEN frozen = 32;
    /// Is not the player: loses no water and takes no dehydration saves.
    NPC npc = 64;
}
