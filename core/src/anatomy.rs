//! The bodies that a creature can start with. They are our choice.

use crate::{
    Part,
    body::link,
    vocabulary::{named_enum, terms},
};

macro_rules! humanoid {
    ($(#[doc = $about:literal] $constant:ident $name:ident = $number:literal, $parent:expr, $vital:literal;)*) => {
        impl Part {
            $(#[doc = $about] pub const $constant: Self = Self($number);)*
        }

        terms!(Part { $($about $name $number)* });

        const HUMANOID: &[u8] = &[$(link($parent, $vital),)*];
    };
}

// CONSTANT name = number, parent, vital.
humanoid! {
    /// The humanoid's head, which is vital.
    HEAD head = 0, None, true;
    /// The humanoid's face, on its head.
    FACE face = 1, Some(Part::HEAD), false;
    /// The humanoid's right arm.
    RIGHT_ARM right_arm = 2, None, false;
    /// The humanoid's right hand, on that arm.
    RIGHT_HAND right_hand = 3, Some(Part::RIGHT_ARM), false;
    /// The humanoid's left arm.
    LEFT_ARM left_arm = 4, None, false;
    /// The humanoid's left hand, on that arm.
    LEFT_HAND left_hand = 5, Some(Part::LEFT_ARM), false;
    /// The humanoid's feet.
    FEET feet = 6, None, false;
}

named_enum! {
    /// The body that a creature starts with.
    #[derive(Default)]
    pub enum Anatomy {
        /// Seven parts: a head with a face, two arms with hands, and feet.
        #[default]
        Humanoid humanoid = 0,
        /// No parts: add your own.
        None none = 1,
    }
}

impl Anatomy {
    pub(crate) fn links(self) -> &'static [u8] {
        match self {
            Self::Humanoid => HUMANOID,
            Self::None => &[],
        }
    }
}
