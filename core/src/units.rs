//! The two fixed-point types, and all the arithmetic that could overflow.
//!
//! It wraps or saturates, and divisors are at least 1, so that unchecked rules and corrupt
//! creatures cannot panic. Checked ones never wrap.

use core::ops;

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

/// What an amount can be multiplied by. With a `Mul` for each, `(amount * 2).whole()` would not compile.
pub trait Factor: Into<i64> {}
impl Factor for i32 {}
impl Factor for u32 {}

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
            pub const fn new(whole: i32) -> Self {
                Self(whole.saturating_mul(Self::ONE.0))
            }

            #[doc = concat!("From ", $small, ".")]
            pub const fn $from_raw($raw: i32) -> Self {
                Self($raw)
            }

            #[doc = concat!("In ", $small, ".")]
            pub const fn $raw(self) -> i32 {
                self.0
            }

            /// From whole units that are known to fit.
            pub(crate) fn of(whole: i32) -> Self {
                Self(linear(0, Self::ONE.0, whole))
            }

            /// Some percent of an amount that is not negative, rounded down, saturating.
            pub(crate) fn percent(self, percent: i32) -> Self {
                if percent == 100 { self } else { Self(signed(percent_of(self.0, percent, 0))) }
            }

            /// So many times an amount that is not negative, saturating.
            pub(crate) fn times(self, count: u32) -> Self {
                Self(signed(unsigned(self.0).saturating_mul(count)))
            }
        }

        impl ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl ops::Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(self.0.saturating_neg())
            }
        }

        /// By an `i32` or a `u32`.
        impl<T: Factor> ops::Mul<T> for $name {
            type Output = Self;
            fn mul(self, factor: T) -> Self {
                Self((i64::from(self.0) * factor.into()).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
            }
        }

        impl ops::Mul<$name> for i32 {
            type Output = $name;
            fn mul(self, amount: $name) -> $name {
                amount * self
            }
        }

        impl core::iter::Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, ops::Add::add)
            }
        }

        impl ops::AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl<T: Factor> ops::MulAssign<T> for $name {
            fn mul_assign(&mut self, factor: T) {
                *self = *self * factor;
            }
        }
    };
}

fixed_point! {
    /// An amount of water, exact to a thousandth of a unit. Arithmetic saturates. It parses from
    /// a decimal and displays as one, to any precision.
    ///
    /// ```
    /// # use qud_vitals_core::Water;
    /// assert_eq!((Water::new(20) - Water::from_milli(6_800)).to_string(), "13.2");
    /// ```
    Water, 3, from_milli, milli, "thousandths"
}

fixed_point! {
    /// An amount of hit points, exact to a hundredth. Arithmetic saturates. It parses from
    /// a decimal and displays as one, to any precision.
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
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn whole(self) -> i32 {
        let some = (self.0 > 0) as i32;
        (self.0 - some) / Self::ONE.0 + some
    }

    /// The lesser of two amounts, where a negative one, which only corrupt data has, is no limit.
    pub(crate) fn capped(self, limit: Self) -> Self {
        Self(unsigned(self.0).min(unsigned(limit.0)).cast_signed())
    }

    /// What is left after a loss, which stops at 0.
    pub(crate) fn less(self, loss: Self) -> Self {
        Self(unsigned(self.0).saturating_sub(unsigned(loss.0)).cast_signed())
    }

    /// A fraction of it, rounded down to a multiple of `step`.
    pub(crate) fn share(self, numerator: i32, denominator: i32, step: Self) -> Self {
        let steps = unsigned(self.0.wrapping_mul(numerator)) / unsigned(denominator.wrapping_mul(step.0)).max(1);
        Self(step.0.wrapping_mul(steps.cast_signed()))
    }

    /// How many such losses leave it above a lower mark; `u32::MAX` if all do.
    pub(crate) fn losses_above(self, mark: Self, loss: Self) -> u32 {
        if self <= mark {
            return 0;
        }
        (self.0.abs_diff(mark.0) - 1).checked_div(unsigned(loss.0)).unwrap_or(u32::MAX)
    }

    /// The same for a loss above 0, with so many refills to draw on.
    pub(crate) fn losses_above_with(self, mark: Self, loss: Self, refill: Self, refills: i32) -> u32 {
        let spare = i64::from(self.0) - i64::from(mark.0) - 1 + i64::from(refill.0) * i64::from(refills);
        (spare / i64::from(loss.0).max(1)).try_into().unwrap_or(u32::MAX)
    }

    /// What is left after some losses that reach a mark, and the fewest refills that keep it above
    /// the mark; and how many those are.
    pub(crate) fn kept_above(self, mark: Self, loss: Self, losses: u32, refill: Self) -> (Self, i32) {
        let short = i64::from(mark.0) - i64::from(self.0) + i64::from(loss.0) * i64::from(losses);
        let size = i64::from(refill.0).max(1);
        (mark + Self((size - short % size) as i32), (short / size + 1) as i32)
    }
}

impl Hp {
    /// The raw amounts that damage or healing may have.
    pub(crate) const CHANGES: ops::RangeInclusive<i32> = 1..=Self::LIMIT.0;

    /// As a game with whole numbers shows it: rounded down, so that only the dead have 0.
    pub const fn whole(self) -> i32 {
        self.0.div_euclid(Self::ONE.0)
    }

    /// An amount that is not negative, plus some percent of it, rounded up.
    pub(crate) fn plus_percent(self, percent: i32) -> Self {
        if percent == 0 { self } else { Self(signed(unsigned(self.0).saturating_add(percent_of(self.0, percent, 99)))) }
    }

    /// How many gains at this rate make up the amount, or `None` if the rate is 0.
    pub(crate) fn gains_at(self, rate: Self) -> Option<u32> {
        (rate.0 > 0).then(|| unsigned(self.0).div_ceil(unsigned(rate.0)))
    }
}

/// `base + each x count`, the shape of most of the wiki's formulas.
pub(crate) fn linear(base: i32, each: i32, count: i32) -> i32 {
    base.wrapping_add(each.wrapping_mul(count))
}

/// `(amount x percent + rounding) / 100`, saturating.
#[cfg_attr(target_os = "none", inline(never))]
fn percent_of(amount: i32, percent: i32, rounding: i32) -> u32 {
    // Hundreds and the rest go apart, which spares small processors a 64-bit division.
    let (hundreds, rest) = (unsigned(amount) / 100, unsigned(amount) % 100);
    hundreds.saturating_mul(unsigned(percent)).saturating_add(unsigned(linear(rounding, rest as i32, percent)) / 100)
}

/// A count, where a negative one, which only corrupt data has, is huge.
pub(crate) const fn unsigned(count: i32) -> u32 {
    count.cast_unsigned()
}

/// A count as a field holds it, saturating.
pub(crate) fn signed(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
