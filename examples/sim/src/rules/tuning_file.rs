//! Tuning files: rules written in TOML. The core's serde code reads them, so a file means here what it
//! means to a Rust game. This module adds the line number and advice to that code's errors.

use super::{Preset, RuleSet};
use crate::{
    number,
    scenario::Mistake,
    words::{self, printable, quote},
};
use qud_vitals_console::text::{Limit, check_decoded};
use qud_vitals_core::{Rule, Rules, Unit, vocabulary::MAX_TUNING_BYTES};
use serde::{Deserialize, de::IntoDeserializer};
use std::io::{self, Write};
use toml::de::{DeTable, Error};
use toml_parser::{Source, lexer::TokenKind};

/// The size of the largest tuning file.
pub const LIMIT: Limit = Limit { kind: "tuning file", bytes: MAX_TUNING_BYTES };

const PRESET_KEY: &str = "preset";

const NO_NESTING: &str = "a tuning file has no sections or lists, so write each rule as NAME = VALUE at the top level";

const STARTER_HEADING: &str = "\
# Rules for qud-vitals. Try them with `vitals plan --rules-file FILE`.
# To tune a value, take away the # before its name. Every other value comes from the preset, which is
# \"classic\" or \"overhaul\".";

/// Reads and checks a file's text.
pub fn read(text: &str) -> Result<RuleSet, Mistake> {
    for (line, number) in text.lines().zip(1..) {
        let (setting, comment) = split_comment(line);
        check_decoded(setting, comment).map_err(|cause| Mistake::at(number, cause.into()))?;
    }
    // Deep nesting would overflow the stack of the TOML parser, and no valid file has any brackets.
    let is_bracket = |kind| matches!(kind, TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket);
    if let Some(bracket) = Source::new(text).lex().find(|token| is_bracket(token.kind())) {
        return Err(mistake_at(text, Some(bracket.span().start()), NO_NESTING));
    }
    let document = DeTable::parse(text).map_err(|error| mistake_at(text, start(&error), error.message()))?;
    let table = document.get_ref();
    let rules =
        Rules::deserialize(document.clone().into_deserializer()).map_err(|error| explain(text, table, &error))?;

    let preset_name = table.get(PRESET_KEY).and_then(|name| name.get_ref().as_str());
    let preset = preset_name.and_then(|name| Preset::named(name).ok()).unwrap_or_default();
    Ok(RuleSet::from_checked(preset, rules))
}

/// Warnings about values that are valid, but that the author may not have meant.
pub fn doubts(text: &str) -> impl Iterator<Item = Mistake> {
    text.lines().zip(1..).filter_map(|(line, number)| {
        let (_, value) = split_comment(line).0.split_once('=')?;
        Some(Mistake::at(number, number::doubt(value.trim())?))
    })
}

/// Splits a line at its first `#`. No valid key or value holds one.
fn split_comment(line: &str) -> (&str, &str) {
    line.split_once('#').unwrap_or((line, ""))
}

/// Writes a file that shows every value, with its meaning and range. Those that the preset gives are commented out, so
/// that they follow a change of preset.
pub fn write(rule_set: &RuleSet, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{STARTER_HEADING}")?;
    writeln!(out, "{PRESET_KEY} = \"{}\"", rule_set.preset.name())?;
    for &rule in Rule::ALL {
        let value = rule_set.rules().get(rule);
        let mark = if value == rule_set.preset.rules().get(rule) { "# " } else { "" };
        writeln!(out, "\n# {}\n# It must be {}.", rule.about(), allowed(rule))?;
        writeln!(out, "{mark}{} = {}", rule.name(), number::json(rule.unit(), value))?;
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
            NO_NESTING.into()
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
    // TOML's own words, such as "expected i32" or "string values must be quoted", would mislead.
    let cause = plainer_cause(line, &before[line_start..]).unwrap_or_else(|| printable(cause).into());
    let number = before.matches('\n').count() as u32 + 1;
    Mistake::at(number, format!("{}: {cause}", quote(line.trim())))
}

/// Says what is wrong with a line's value. `before` is the part of the line that comes before the error.
fn plainer_cause(line: &str, before: &str) -> Option<String> {
    if line.trim_start().starts_with(['/', ';']) {
        return Some("a comment must begin with #".into());
    }
    let (key, value) = split_comment(line).0.split_once('=')?;
    if key.contains('.') {
        return Some(NO_NESTING.into());
    }
    if !before.contains('=') || before.contains('#') {
        return None;
    }
    let (key, value) = (key.trim().trim_matches(['"', '\'']), value.trim());
    let end = value.find(|letter: char| letter.is_whitespace() || "/;%".contains(letter)).unwrap_or(value.len());
    let (first, extra) = (&value[..end], value[end..].trim_start());
    let rule = Rule::ALL.iter().copied().find(|rule| rule.name() == key);
    if rule.is_some() && value.starts_with(['"', '\'', '“', '‘']) {
        Some(format!("write the value of {key} without quotes"))
    } else if value.starts_with(['[', '{']) {
        None
    } else if first.ends_with(',') {
        Some("take away the comma after the value, and give each rule a line of its own".into())
    } else if rule.is_some() && first.contains(',') {
        Some("a number cannot have a comma; write thousands as in 2500, and decimals as in 2.5".into())
    } else if !first.is_empty() && !extra.is_empty() {
        Some(format!("unexpected {} after the value; a comment must begin with #", quote(extra)))
    } else {
        rule.map(|rule| value_cause(rule, value))
    }
}

/// A scenario takes some spellings that TOML does not, such as `.5` and `050`. Their range is not what is wrong.
fn value_cause(rule: Rule, value: &str) -> String {
    let read = number::read(value, rule.name(), rule.unit(), rule.range());
    match read.map(|raw| number::json(rule.unit(), raw).to_string()) {
        Ok(spelling) if spelling != value => format!("a tuning file is TOML, so write this value as {spelling}"),
        _ => format!("{} must be {}", rule.name(), allowed(rule)),
    }
}
