//! The two fixed-point types.

use core::{fmt, ops};

/// What a raw number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A whole number.
    Number,
    /// 0 for off, 1 for on.
    Switch,
    /// Thousandths of a unit of [`Water`].
    Water,
    /// Hundredths of an [`Hp`].
    Hp,
}

macro_rules! fixed_point {
    ($(#[$doc:meta])* $name:ident, $decimals:literal, $from_raw:ident, $raw:ident, $small:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name(pub(crate) i32);

        impl $name {
            /// Nothing.
            pub const ZERO: Self = Self(0);
            /// One whole unit.
            pub const ONE: Self = Self(10_i32.pow($decimals));
            /// A million: the most that a creature holds, gains or loses.
            pub const LIMIT: Self = Self::new(1_000_000);

            /// From whole units, saturating.
            #[cfg_attr(not(target_os = "none"), inline)]
            #[cfg_attr(target_os = "none", inline(never))]
            pub const fn new(whole: i32) -> Self {
                Self(whole.saturating_mul(Self::ONE.0))
            }

            #[doc = concat!("From ", $small, ".")]
            #[inline]
            pub const fn $from_raw($raw: i32) -> Self {
                Self($raw)
            }

            #[doc = concat!("In ", $small, ".")]
            #[inline]
            pub const fn $raw(self) -> i32 {
                self.0
            }
        }

        impl ops::Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl ops::Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_decimal(f, self.0, $decimals)
            }
        }
    };
}

fixed_point! {
    /// An amount of water, exact to a thousandth of a unit. Sums saturate.
    ///
    /// ```
    /// # use qud_vitals_core::Water;
    /// assert_eq!((Water::new(20) - Water::from_milli(6_800)).to_string(), "13.2");
    /// ```
    Water, 3, from_milli, milli, "thousandths"
}

fixed_point! {
    /// An amount of hit points, exact to a hundredth. Sums saturate.
    ///
    /// ```
    /// # use qud_vitals_core::Hp;
    /// assert_eq!((Hp::new(15) + Hp::from_centi(24)).to_string(), "15.24");
    /// ```
    Hp, 2, from_centi, centi, "hundredths"
}

impl Water {
    /// The raw amounts that a drink or a hit may have.
    pub(crate) const CHANGES: ops::RangeInclusive<i32> = -Self::LIMIT.0..=Self::LIMIT.0;

    /// As a game with whole numbers shows it: rounded up, so that only nothing is 0.
    pub const fn whole(self) -> i32 {
        self.0 / Self::ONE.0 + (self.0 % Self::ONE.0 > 0) as i32
    }

    /// The lesser of two amounts, where a negative one, which only corrupt data has, is no limit.
    #[inline]
    pub(crate) fn capped(self, limit: Self) -> Self {
        Self(self.0.cast_unsigned().min(limit.0.cast_unsigned()).cast_signed())
    }
}

impl Hp {
    /// The raw amounts that damage or healing may have.
    pub(crate) const CHANGES: ops::RangeInclusive<i32> = 1..=Self::LIMIT.0;

    /// As a game with whole numbers shows it: rounded down, so that only the dead have 0.
    pub const fn whole(self) -> i32 {
        self.0.div_euclid(Self::ONE.0)
    }
}

/// Writes `raw / 10^decimals` with no trailing zeros, honouring width, fill and sign.
fn write_decimal(f: &mut fmt::Formatter<'_>, raw: i32, decimals: u32) -> fmt::Result {
    use fmt::Write;
    let (size, one, width) = (raw.unsigned_abs(), 10_u32.pow(decimals), decimals as usize);
    let mut text = heapless::String::<12>::new();
    write!(text, "{}.{:0width$}", size / one, size % one)?;
    f.pad_integral(raw >= 0, "", text.trim_end_matches('0').trim_end_matches('.'))
}
