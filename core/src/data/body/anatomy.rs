//! The bodies that a creature can start with. They are our choice.

use crate::{
    Part,
    data::body::link,
    vocabulary::{named_enum, terms},
};

macro_rules! humanoid {
    ($(#[doc = $about:literal] $constant:ident $name:ident $shown:literal = $number:literal, $parent:expr, $vital:literal;)*) => {
        impl Part {
            $(#[doc = $about] pub const $constant: Self = Self($number);)*
        }

        terms!(Part { $($about $name $number)* });

        const HUMANOID: &[u8] = &[$(link($parent, $vital),)*];
        const HUMANOID_NAMES: &[&str] = &[$($shown,)*];
    };
}

// Each row is: CONSTANT name "name as shown" = number, parent, whether the part is vital.
humanoid! {
    /// The humanoid's head, which is vital.
    HEAD head "head" = 0, None, true;
    /// The humanoid's face, which hangs from its head.
    FACE face "face" = 1, Some(Part::HEAD), false;
    /// The humanoid's right arm.
    RIGHT_ARM right_arm "right-arm" = 2, None, false;
    /// The humanoid's right hand, which hangs from its right arm.
    RIGHT_HAND right_hand "right-hand" = 3, Some(Part::RIGHT_ARM), false;
    /// The humanoid's left arm.
    LEFT_ARM left_arm "left-arm" = 4, None, false;
    /// The humanoid's left hand, which hangs from its left arm.
    LEFT_HAND left_hand "left-hand" = 5, Some(Part::LEFT_ARM), false;
    /// The humanoid's feet.
    FEET feet "feet" = 6, None, false;
}

named_enum! {
    /// The body that a creature starts with.
    #[derive(Default)]
    pub enum Anatomy {
        /// A body of seven parts: a head with a face, two arms with hands, and feet.
        #[default]
        Humanoid humanoid = 0,
        /// A body with no parts, to which you add your own.
        None none = 1,
    }
}

impl Anatomy {
    /// The names of this anatomy's parts as scenarios spell them, in the order of their numbers.
    pub const fn part_names(self) -> &'static [&'static str] {
        match self {
            Self::Humanoid => HUMANOID_NAMES,
            Self::None => &[],
        }
    }

    /// The name of one of this anatomy's parts. A body does not store names, so you must keep the names
    /// of any parts that you add.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Part};
    /// assert_eq!(Anatomy::Humanoid.part_name(Part::LEFT_ARM), Some("left-arm"));
    /// assert_eq!(Anatomy::Humanoid.part_named("left-arm"), Some(Part::LEFT_ARM));
    /// ```
    pub fn part_name(self, part: Part) -> Option<&'static str> {
        self.part_names().get(usize::from(part.0)).copied()
    }

    /// Finds the part that has exactly this name.
    pub fn part_named(self, name: &str) -> Option<Part> {
        self.part_names().iter().position(|&it| it == name).map(|number| Part(number as u8))
    }

    pub(crate) fn links(self) -> &'static [u8] {
        match self {
            Self::Humanoid => HUMANOID,
            Self::None => &[],
        }
    }
}
