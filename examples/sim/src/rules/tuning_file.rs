//! Tuning files: rules written in TOML. The core's serde code reads them, so a file means here what it
//! means to a Rust game. This module adds the line number and advice to that code's errors.

use super::{Preset, RuleSet};
use crate::{
    number,
    scenario::Mistake,
    words::{self, printable, quote},
};
use qud_vitals_core::{Rule, Rules, Unit};
use serde::{Deserialize, de::IntoDeserializer};
use std::io::{self, Write};
use toml::de::{DeTable, Error};

/// The size of the largest tuning file.
pub const MAX_BYTES: usize = 1 << 20;

const PRESET_KEY: &str = "preset";

const STARTER_HEADING: &str = "\
# Rules for qud-vitals. Try them with `vitals plan --rules-file FILE`.
# Any value that you delete is taken from the preset, which is \"classic\" or \"overhaul\".
# If you move the levels of thirst, have your game set each new creature's water and autodrink to match.";

/// Reads and checks a file's bytes.
pub fn read(bytes: &[u8]) -> Result<RuleSet, Mistake> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("a tuning file may be at most {} MiB, and this is larger", MAX_BYTES >> 20);
        return Err(Mistake { line: None, cause });
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let document = DeTable::parse(&text).map_err(|error| mistake_at(&text, start(&error), error.message()))?;
    let table = document.get_ref();
    let rules =
        Rules::deserialize(document.clone().into_deserializer()).map_err(|error| explain(&text, table, &error))?;

    let preset_name = table.get(PRESET_KEY).and_then(|name| name.get_ref().as_str());
    let preset = preset_name.and_then(|name| Preset::named(name).ok()).unwrap_or_default();
    Ok(RuleSet::from_checked(preset, rules))
}

/// Writes a file that gives every value, with its meaning and range as comments.
pub fn write(rule_set: &RuleSet, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{STARTER_HEADING}")?;
    writeln!(out, "{PRESET_KEY} = \"{}\"", rule_set.preset.name())?;
    for &rule in Rule::ALL {
        let value = number::json(rule.unit(), rule_set.rules().get(rule));
        writeln!(out, "\n# {}\n# It must be {}.", rule.about(), allowed(rule))?;
        writeln!(out, "{} = {value}", rule.name())?;
    }
    Ok(())
}

/// The values that a rule takes, as TOML spells them.
fn allowed(rule: Rule) -> String {
    if rule.unit() == Unit::Switch {
        return "true or false".into();
    }
    let [least, most] = [*rule.range().start(), *rule.range().end()].map(|raw| number::json(rule.unit(), raw));
    match number::decimals(rule.unit()) {
        0 => format!("a whole number from {least} to {most}"),
        decimals => format!("a number from {least} to {most}, with at most {decimals} decimals"),
    }
}

/// The byte at which an error begins, if TOML knows it.
fn start(error: &Error) -> Option<usize> {
    error.span().map(|span| span.start)
}

/// Says why a file that is valid TOML is not valid as rules.
fn explain(text: &str, table: &DeTable, error: &Error) -> Mistake {
    let names = Vec::from_iter(Rule::ALL.iter().map(|rule| rule.name()).chain([PRESET_KEY]));
    let unknown = table.iter().filter(|(key, _)| !names.contains(&key.get_ref().as_ref()));
    if let Some((key, value)) = unknown.min_by_key(|(key, _)| key.span().start) {
        let cause = if value.get_ref().is_table() {
            "a tuning file has no sections, so write each rule as NAME = VALUE at the top level".into()
        } else {
            format!("{} (`vitals rules` lists them)", words::unknown(key.get_ref(), "rule", &names))
        };
        return mistake_at(text, Some(key.span().start), &cause);
    }
    if table.values().any(|value| Some(value.span()) == error.span()) {
        return mistake_at(text, start(error), error.message());
    }
    // An error about a range, or about two values that conflict, has no place in the file. It does name its rules.
    let named = Vec::from_iter(error.message().split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let keys = table.keys().filter(|key| named.contains(&key.get_ref().as_ref()));
    mistake_at(text, keys.map(|key| key.span().start).max(), error.message())
}

/// A mistake that quotes the line in which this byte stands.
fn mistake_at(text: &str, offset: Option<usize>, cause: &str) -> Mistake {
    let Some(before) = offset.and_then(|offset| text.get(..offset)) else {
        return Mistake { line: None, cause: printable(cause).into() };
    };
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let cause = match rule_being_given(&before[line_start..]) {
        // TOML's own words, such as "expected i32" or "string values must be quoted", would mislead.
        Some(rule) => format!("{} must be {}", rule.name(), allowed(rule)),
        None => printable(cause).into(),
    };
    let number = before.matches('\n').count() as u32 + 1;
    Mistake { line: Some(number), cause: format!("{}: {cause}", quote(line.trim())) }
}

/// The rule whose value comes next, given the start of a line such as `dram = `.
fn rule_being_given(start_of_line: &str) -> Option<Rule> {
    let (key, value) = start_of_line.split_once('=')?;
    if value.contains('#') {
        return None;
    }
    Rule::ALL.iter().copied().find(|rule| rule.name() == key.trim())
}
