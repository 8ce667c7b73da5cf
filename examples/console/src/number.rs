//! Numbers as people type and read them.

use crate::words::{self, quote};
use qud_vitals_core::{Hp, Unit, Water};
use std::{fmt::Display, ops::RangeInclusive};

/// Reads a number as a person types it, such as 2.5 HP. The result and `range` are raw values in `unit`.
pub fn read<T>(word: &str, what: impl Display + Copy, unit: Unit, range: RangeInclusive<T>) -> Result<T, String>
where
    T: Copy + PartialOrd + Into<i128> + TryFrom<i128>,
{
    let raw = match unit {
        Unit::Switch => words::switch(word, what)?.into(),
        _ => decimal(word, what, decimals(unit) as usize)?,
    };
    T::try_from(raw)
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("{what} must be {}, not {}", span(unit, &range), quote(word)))
}

/// The raw value that stands for 1 in this unit.
pub fn scale(unit: Unit) -> i32 {
    match unit {
        Unit::Water => Water::ONE.milli(),
        Unit::Hp => Hp::ONE.centi(),
        _ => 1,
    }
}

/// How many decimals a value in this unit may have.
pub fn decimals(unit: Unit) -> u32 {
    scale(unit).ilog10()
}

/// Reads a decimal number, and multiplies it by ten to the power of `decimals`. The result saturates.
fn decimal(word: &str, what: impl Display, decimals: usize) -> Result<i128, String> {
    const SEPARATORS: [char; 2] = [',', '_'];
    let (sign, size) = match word.strip_prefix(['-', '−']) {
        Some(size) => (-1, size),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let numeric = |letter: char| letter.is_ascii_digit() || letter == '.' || SEPARATORS.contains(&letter);
    if !size.chars().all(numeric) || !size.ends_with(|letter: char| letter.is_ascii_digit()) {
        return Err(format!("{what} must be a number, not {}", quote(word)));
    }
    let (whole, fraction) = size.split_once('.').unwrap_or((size, ""));
    let in_thousands = whole.split_once(SEPARATORS).is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(SEPARATORS).all(|group| group.len() == 3)
    });
    if !in_thousands || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("{} is ambiguous; write decimals as in 2.5, and thousands as in 2,500", quote(word)));
    }
    let Some(padding) = decimals.checked_sub(fraction.len()) else {
        return Err(match decimals {
            0 => format!("{what} must be a whole number, with no decimals, not {}", quote(word)),
            _ => format!("{what} takes at most {decimals} decimals, and {} has more", quote(word)),
        });
    };
    let digits = size.chars().filter_map(|letter| letter.to_digit(10)).chain(std::iter::repeat_n(0, padding));
    Ok(sign * digits.fold(0_i128, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into())))
}

/// Returns a warning if a number looks like thousands that are marked with a point, as `25.000` and `2.500` do. Someone
/// who means decimals has no need of the last zero, so a number such as `33.333` is not in doubt.
pub fn doubt(word: &str) -> Option<String> {
    let (whole, fraction) = word.split_once('.')?;
    let whole = whole.strip_prefix(['-', '−', '+']).unwrap_or(whole);
    let are_digits = whole.chars().chain(fraction.chars()).all(|letter| letter.is_ascii_digit());
    let in_thousands = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
    (are_digits && in_thousands && fraction.ends_with('0')).then(|| {
        let (small, large) = (word.trim_end_matches('0').trim_end_matches('.'), word.replace('.', ""));
        format!("`{word}` is read as {small}, because a point starts the decimals; write either {small} or {large}")
    })
}

/// Writes a raw value in `unit` as a person would type it.
pub fn show(unit: Unit, raw: impl Into<i128>) -> String {
    let raw = raw.into();
    if unit == Unit::Switch {
        return if raw == 0 { "off" } else { "on" }.into();
    }
    let (sign, size, one) = (if raw < 0 { "-" } else { "" }, raw.abs(), i128::from(scale(unit)));
    let digits = format!("{sign}{}.{:02$}", size / one, size % one, one.ilog10() as usize);
    grouped(digits.trim_end_matches('0').trim_end_matches('.'))
}

/// Turns a raw value into a JSON number. A float is precise enough to print the same digits as [`show`].
pub fn json(unit: Unit, raw: i32) -> serde_json::Value {
    match (unit, scale(unit)) {
        (Unit::Switch, _) => (raw != 0).into(),
        (_, one) if raw % one == 0 => (raw / one).into(),
        (_, one) => (f64::from(raw) / f64::from(one)).into(),
    }
}

/// Writes a range of raw values in words, such as "1 to 1,000".
pub fn span<T: Copy + Into<i128>>(unit: Unit, range: &RangeInclusive<T>) -> String {
    let joint = if unit == Unit::Switch { "or" } else { "to" };
    format!("{} {joint} {}", show(unit, *range.start()), show(unit, *range.end()))
}

/// Writes a number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// Writes a number with its noun, such as "1 dram" or "1,200 drams".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Writes an average with at most one decimal.
pub fn tenths(number: f64) -> String {
    grouped((number * 10.0).round() / 10.0)
}
