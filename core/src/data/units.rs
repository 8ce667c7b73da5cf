//! The two fixed-point types, and the arithmetic that the formulas share.
//!
//! The arithmetic here wraps or saturates, and never divides by 0. So unchecked rules and corrupt
//! creatures cannot cause a panic. With checked rules, nothing wraps.

use core::ops;

/// The unit in which a raw number is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A whole number.
    Number,
    /// A switch, which is 0 for off and 1 for on.
    Switch,
    /// Thousandths of a unit of [`Water`].
    Water,
    /// Hundredths of an [`Hp`].
    Hp,
}

/// A type that an amount can be multiplied by. If each type had its own `Mul` instead,
/// `(amount * 2).whole()` would not compile.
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
            /// An amount of zero.
            pub const ZERO: Self = Self(0);
            /// One whole unit.
            pub const ONE: Self = Self(10_i32.pow($decimals));
            /// A million units, which is the most that a creature can hold, gain or lose.
            pub const LIMIT: Self = Self::new(1_000_000);

            /// Makes an amount from whole units. An amount that does not fit saturates.
            pub const fn new(whole: i32) -> Self {
                Self(whole.saturating_mul(Self::ONE.0))
            }

            #[doc = concat!("Makes an amount from ", $small, " of a unit.")]
            pub const fn $from_raw($raw: i32) -> Self {
                Self($raw)
            }

            #[doc = concat!("The amount in ", $small, " of a unit.")]
            pub const fn $raw(self) -> i32 {
                self.0
            }

            /// Makes an amount from whole units that are known to fit.
            pub(crate) fn of(whole: i32) -> Self {
                Self(whole.wrapping_mul(Self::ONE.0))
            }

            /// Makes an amount from a raw number, clamped between 0 and the most that the type holds.
            pub(crate) fn saturating(raw: i64) -> Self {
                Self(saturate(raw))
            }

            /// Takes a percentage of the amount, and rounds it down.
            #[cfg_attr(target_os = "none", inline(never))]
            pub(crate) fn percent(self, percent: i32) -> Self {
                if percent == 100 {
                    return self;
                }
                Self::saturating(divide(i64::from(self.0) * i64::from(percent), 100))
            }
        }

        impl ops::Add for $name {
            type Output = Self;
            #[cfg_attr(target_os = "none", inline(never))]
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

        /// Multiplies the amount by an `i32` or a `u32`.
        impl<T: Factor> ops::Mul<T> for $name {
            type Output = Self;
            #[cfg_attr(target_os = "none", inline(never))]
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
    /// An amount of water, exact to a thousandth of a unit. Its arithmetic saturates instead of
    /// overflowing. You can parse it from a decimal, and display it to any precision.
    ///
    /// ```
    /// # use qud_vitals_core::Water;
    /// assert_eq!((Water::new(20) - Water::from_milli(6_800)).to_string(), "13.2");
    /// ```
    Water, 3, from_milli, milli, "thousandths"
}

fixed_point! {
    /// An amount of hit points, exact to a hundredth. Its arithmetic saturates instead of overflowing.
    /// You can parse it from a decimal, and display it to any precision.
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

    /// The amount in whole units, for a game that has no fractions. It is rounded up, so a creature
    /// that has any water at all never shows 0.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn whole(self) -> i32 {
        let some = (self.0 > 0) as i32;
        (self.0 - some) / Self::ONE.0 + some
    }

    /// The lesser of two amounts. A negative amount, which only corrupt data has, counts as huge.
    pub(crate) fn capped(self, limit: Self) -> Self {
        Self(unsigned(self.0).min(unsigned(limit.0)).cast_signed())
    }

    /// Subtracts a loss, and stops at 0.
    pub(crate) fn less(self, loss: Self) -> Self {
        Self(unsigned(self.0).saturating_sub(unsigned(loss.0)).cast_signed())
    }
}

impl Hp {
    /// The raw amounts that damage or healing may have.
    pub(crate) const CHANGES: ops::RangeInclusive<i32> = 0..=Self::LIMIT.0;

    /// The amount in whole HP, for a game that has no fractions. It is rounded down, and only a dead
    /// creature shows 0.
    pub const fn whole(self) -> i32 {
        self.0.div_euclid(Self::ONE.0)
    }

    /// Raises the amount by a percentage, and rounds the increase up.
    pub(crate) fn plus_percent(self, percent: i64) -> Self {
        if percent == 0 {
            return self;
        }
        let hundredths = u64::from(unsigned(self.0)).saturating_mul(percent.cast_unsigned());
        self + Self::saturating(hundredths.div_ceil(100).cast_signed())
    }

    /// How many gains of `rate` it takes to reach the amount, or `None` if the rate is 0.
    pub(crate) fn gains_at(self, rate: Self) -> Option<u32> {
        (rate.0 > 0).then(|| unsigned(self.0).div_ceil(unsigned(rate.0)))
    }
}

/// Computes `base + each x count`, which is the shape of most of the wiki's formulas.
/// It cannot overflow with a count of about 32 bits.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn linear(base: i32, each: i32, count: impl Into<i64>) -> i64 {
    i64::from(base) + i64::from(each) * count.into()
}

/// Takes a fraction of a raw amount of water, and rounds it down to a multiple of `step`. A fraction
/// that is less than one step is not rounded.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn share(amount: i64, numerator: i32, denominator: i32, step: Water) -> i64 {
    let (product, step) = (amount.wrapping_mul(numerator.into()), i64::from(step.0));
    match divide(product, i64::from(denominator) * step) {
        0 => divide(product, denominator.into()),
        steps => steps.wrapping_mul(step),
    }
}

/// Divides two numbers that are not negative, and rounds down. A divisor of 0 counts as 1.
pub(crate) fn divide(amount: i64, divisor: i64) -> i64 {
    (amount.cast_unsigned() / divisor.cast_unsigned().max(1)).cast_signed()
}

/// Clamps a number between 0 and `i32::MAX`.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn saturate(number: i64) -> i32 {
    match i32::try_from(number) {
        Ok(fits @ 0..) => fits,
        _ if number < 0 => 0,
        _ => i32::MAX,
    }
}

/// Converts a count to `u32`. A negative count, which only corrupt data has, becomes huge.
pub(crate) const fn unsigned(count: i32) -> u32 {
    count.cast_unsigned()
}
