//! Converts amounts to and from text without using floating point.

use crate::{Hp, Unit, Water};
use core::{
    fmt::{self, Alignment, Write},
    iter,
    str::FromStr,
};

/// Why some text is not a [`Water`] or an [`Hp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseAmountError {
    /// The text is not digits with an optional sign and an optional decimal point.
    NotANumber,
    /// The amount is more precise than a thousandth of a unit of water, or a hundredth of an HP.
    TooPrecise,
    /// The amount does not fit in an `i32` when it is counted in thousandths or hundredths.
    TooLarge,
}

impl fmt::Display for ParseAmountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NotANumber => "the amount is not a number such as 2500 or 2.5",
            Self::TooPrecise => "the amount has too many decimals: water takes three, and HP two",
            Self::TooLarge => "the amount is too large",
        })
    }
}

impl core::error::Error for ParseAmountError {}

macro_rules! as_text {
    ($($type:ident)*) => {$(
        /// Shows the exact amount, with no trailing zeros. If you give a precision, the amount is
        /// padded with zeros or rounded. As with a float, ties round to even.
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Decimal(self.0, Unit::$type).fmt(f)
            }
        }

        /// Reads a decimal such as `-2.5` exactly, and never rounds it.
        impl FromStr for $type {
            type Err = ParseAmountError;
            fn from_str(text: &str) -> Result<Self, ParseAmountError> {
                Unit::$type.parse(text.as_bytes()).map(Self)
            }
        }
    )*};
}

as_text!(Water Hp);

const SWITCH_WORDS: [(&[u8], i32); 4] = [(b"true", 1), (b"false", 0), (b"on", 1), (b"off", 0)];

impl Unit {
    /// Reads a value that is written in whole units, such as `2500.5`, and returns its raw number.
    pub(crate) fn parse(self, text: &[u8]) -> Result<i32, ParseAmountError> {
        if self == Self::Switch
            && let Some(&(_, raw)) = SWITCH_WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text))
        {
            return Ok(raw);
        }
        // `5.000` might mean five thousand.
        if self.decimals() == 0 && text.contains(&b'.') {
            return Err(ParseAmountError::TooPrecise);
        }
        parse_decimal(text, self.decimals())
    }

    fn decimals(self) -> usize {
        match self {
            Self::Water => Water::ONE.0.ilog10() as usize,
            Self::Hp => Hp::ONE.0.ilog10() as usize,
            Self::Number | Self::Switch => 0,
        }
    }
}

/// A raw number, to be shown in whole units.
pub(crate) struct Decimal(pub i32, pub Unit);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, decimals) = (self.0.unsigned_abs(), self.1.decimals());
        let ten_to = |power: usize| 10_u32.pow(power as u32);
        let exact = (0..decimals).find(|&kept| size % ten_to(decimals - kept) == 0).unwrap_or(decimals);
        let shown = f.precision().unwrap_or(exact);
        let kept = shown.min(decimals);
        let step = ten_to(decimals - kept);
        let (steps, twice_the_rest) = (size / step, 2 * (size % step));
        let steps = steps + u32::from(twice_the_rest + steps % 2 > step);

        let mut digits = heapless::String::<12>::new();
        write!(digits, "{}", steps / ten_to(kept))?;
        if shown > 0 {
            write!(digits, ".{:0kept$}", steps % ten_to(kept))?;
        }
        pad(f, self.0 < 0 && steps > 0, &digits, shown - kept)
    }
}

/// Pads a number as `Formatter::pad_integral` does. It also writes `zeros` zeros after the digits,
/// because there may be more of those than a buffer could hold.
fn pad(f: &mut fmt::Formatter<'_>, negative: bool, digits: &str, zeros: usize) -> fmt::Result {
    let sign = if negative { Some('-') } else { f.sign_plus().then_some('+') };
    let spare = f.width().unwrap_or(0).saturating_sub(usize::from(sign.is_some()) + digits.len() + zeros);
    let (before, leading, after) = match f.align() {
        _ if f.sign_aware_zero_pad() => (0, spare, 0),
        Some(Alignment::Left) => (0, 0, spare),
        Some(Alignment::Center) => (spare / 2, 0, spare.div_ceil(2)),
        Some(Alignment::Right) | None => (spare, 0, 0),
    };
    let runs = |runs: &[(char, usize)], f: &mut fmt::Formatter<'_>| {
        runs.iter().try_for_each(|&(letter, count)| (0..count).try_for_each(|_| f.write_char(letter)))
    };
    runs(&[(f.fill(), before), sign.map_or((' ', 0), |sign| (sign, 1)), ('0', leading)], f)?;
    f.write_str(digits)?;
    runs(&[('0', zeros), (f.fill(), after)], f)
}

/// Reads a decimal, and returns it multiplied by ten to the power of `decimals`.
fn parse_decimal(text: &[u8], decimals: usize) -> Result<i32, ParseAmountError> {
    let (sign, size) = match text {
        [b'-', size @ ..] => (-1, size),
        [b'+', size @ ..] | size => (1, size),
    };
    let mut halves = size.splitn(2, |&byte| byte == b'.');
    let whole = halves.next().unwrap_or_default();
    let fraction = halves.next().unwrap_or_default();

    let has_digits = !whole.is_empty() || !fraction.is_empty();
    if !has_digits || !whole.iter().chain(fraction).all(u8::is_ascii_digit) {
        return Err(ParseAmountError::NotANumber);
    }
    if fraction.iter().skip(decimals).any(|&digit| digit != b'0') {
        return Err(ParseAmountError::TooPrecise);
    }
    let padded_fraction = fraction.iter().chain(iter::repeat(&b'0')).take(decimals);
    let append = |raw: i32, digit: &u8| raw.checked_mul(10)?.checked_add(sign * i32::from(digit - b'0'));
    whole.iter().chain(padded_fraction).try_fold(0, append).ok_or(ParseAmountError::TooLarge)
}
