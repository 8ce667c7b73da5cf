//! Reads a tuning file for the C ABI. A TOML crate would allocate and could panic, so this reads only the
//! part of TOML that such a file needs. Any text that it accepts means the same to serde and TOML.

use crate::{ParseAmountError, Rule, RuleError, Rules, Unit, data::rules::PRESETS};

/// The size of the largest tuning file.
pub const MAX_TUNING_BYTES: usize = 64 << 10;

/// Why some text is not a tuning file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuningFault {
    /// It has more than [`MAX_TUNING_BYTES`].
    TooLong,
    /// A line is not `name = value`, or has a control character.
    BadLine,
    /// No rule value has that name.
    UnknownRule,
    /// An earlier line has the same name.
    RepeatedKey,
    /// A number is badly written, or has too many decimals.
    BadNumber,
    /// A switch or the preset is none of the words that it can be.
    BadChoice,
    /// A value is out of range, or two values conflict.
    Invalid(RuleError),
}

impl Rules {
    /// For the C ABI: reads and checks a tuning file, and hands the rules to `then`. That avoids a copy on a
    /// small stack. A fault comes with its line, counting from 1, or with 0 if no one line is at fault.
    #[doc(hidden)]
    pub fn parse_then<T>(text: &[u8], then: impl FnOnce(&Self) -> T) -> Result<T, (TuningFault, u32)> {
        if text.len() > MAX_TUNING_BYTES {
            return Err((TuningFault::TooLong, 0));
        }
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let mut tuning = Tuning::NONE;
        for (number, line) in (1..).zip(text.split_inclusive(|&byte| byte == b'\n')) {
            read_line(line, &mut tuning).map_err(|fault| (fault, number))?;
        }
        let rules = tuning.finish();
        rules.check().map_err(|error| (TuningFault::Invalid(error), 0))?;
        Ok(then(rules))
    }
}

/// What a file has given so far. Its preset may come last, so the other values are filled in afterwards.
pub(crate) struct Tuning {
    pub preset: Option<&'static Rules>,
    rules: Rules,
    /// Bit n is set if the file has given rule value n.
    given: u64,
}

impl Tuning {
    pub const NONE: Self = Self { preset: None, rules: Rules::CLASSIC, given: 0 };

    pub fn give(&mut self, rule: Rule, value: i32) {
        self.rules.set(rule, value);
        self.given |= 1 << rule as u32;
    }

    fn has(&self, rule: Rule) -> bool {
        self.given & 1 << rule as u32 != 0
    }

    /// Takes each value that was not given from the preset. The result has not been checked.
    pub fn finish(&mut self) -> &Rules {
        for &rule in Rule::ALL {
            if let Some(preset) = self.preset
                && !self.has(rule)
            {
                self.rules.set(rule, preset.get(rule));
            }
        }
        &self.rules
    }
}

fn read_line(line: &[u8], tuning: &mut Tuning) -> Result<(), TuningFault> {
    let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    // This includes comments. In a file whose lines end in a lone CR, the first comment would hide all the rest.
    if line.iter().any(|&byte| byte.is_ascii_control() && byte != b'\t') {
        return Err(TuningFault::BadLine);
    }
    let (setting, _comment) = split_at(b'#', line);
    let (name, value) = match split_at(b'=', setting) {
        ([], None) => return Ok(()),
        (name, Some(value)) => (unquoted(name).unwrap_or(name), value),
        (_, None) => return Err(TuningFault::BadLine),
    };

    if name == b"preset" {
        let named = PRESETS.iter().find(|(preset, _)| unquoted(value) == Some(preset.as_bytes()));
        let earlier = tuning.preset.replace(named.ok_or(TuningFault::BadChoice)?.1);
        return if earlier.is_some() { Err(TuningFault::RepeatedKey) } else { Ok(()) };
    }
    let &rule = Rule::ALL.iter().find(|rule| rule.name().as_bytes() == name).ok_or(TuningFault::UnknownRule)?;
    if tuning.has(rule) {
        return Err(TuningFault::RepeatedKey);
    }
    tuning.give(rule, raw_value(rule, value)?);
    Ok(())
}

fn raw_value(rule: Rule, value: &[u8]) -> Result<i32, TuningFault> {
    match (rule.unit(), value) {
        (Unit::Switch, b"false") => Ok(0),
        (Unit::Switch, b"true") => Ok(1),
        (Unit::Switch, _) => Err(TuningFault::BadChoice),
        _ => rule.parse(&without_underscores(value).ok_or(TuningFault::BadNumber)?),
    }
}

impl Rule {
    /// For the C ABI: reads a value that is written in whole units, such as `2500.5`, and checks its range.
    #[doc(hidden)]
    pub fn parse(self, text: &[u8]) -> Result<i32, TuningFault> {
        match self.unit().parse(text) {
            Ok(raw) if self.range().contains(&raw) => Ok(raw),
            Ok(_) | Err(ParseAmountError::TooLarge) => Err(TuningFault::Invalid(RuleError::OutOfRange(self))),
            Err(_) => Err(TuningFault::BadNumber),
        }
    }
}

/// Gives `None` for a number that TOML forbids. It wants digits on both sides of each `_` or `.`, and no leading zero.
fn without_underscores(number: &[u8]) -> Option<heapless::Vec<u8, 64>> {
    let ([b'+' | b'-', size @ ..] | size) = number;
    let has_leading_zero = matches!(size, [b'0', b'0'..=b'9' | b'_', ..]);
    if has_leading_zero || size.split(|&byte| byte == b'_' || byte == b'.').any(<[u8]>::is_empty) {
        return None;
    }
    let mut kept = heapless::Vec::new();
    number.iter().filter(|&&byte| byte != b'_').try_for_each(|&byte| kept.push(byte)).ok()?;
    Some(kept)
}

/// Splits text at the first `mark`, if it has one, and trims both halves.
fn split_at(mark: u8, text: &[u8]) -> (&[u8], Option<&[u8]>) {
    let mut halves = text.splitn(2, |&byte| byte == mark).map(<[u8]>::trim_ascii);
    (halves.next().unwrap_or_default(), halves.next())
}

fn unquoted(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => Some(inside),
        _ => None,
    }
}
