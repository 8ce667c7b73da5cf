//! `vitals rules`.

use super::input;
use crate::{
    failure::Failure,
    grid::Grid,
    number,
    rules::{self, PRESETS, Preset, RuleFlags, tuning_file},
    transcript::json,
};
use qud_vitals_console::{
    input::{is_stdin, name},
    output::OutputFile,
};
use qud_vitals_core::{MAX_SAVE_SIZE, Rule};
use serde::Serialize;
use serde_json::{Map, Value};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

/// With the columns before it, a meaning of this width makes the list fit in 120 columns.
const MEANING_WIDTH: usize = 50;

#[derive(clap::Args)]
pub struct Rules {
    /// The output format
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Write the rules to a binary save, which any language can load, and print nothing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["format", "json"])]
    save: Option<PathBuf>,
    #[command(flatten, next_help_heading = "The rules for --format toml and --save")]
    flags: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A table of every rule, with its presets, range and meaning
    Text,
    /// The same table, as an array of objects
    Json,
    /// A tuning file to start from, which --rules-file reads
    Toml,
}

impl Rules {
    pub fn execute(mut self, out: &mut impl Write) -> Result<(), Failure> {
        input::load_rules(&mut self.flags, None)?;
        let rule_set = self.flags.over(Preset::default(), &[])?;
        if let Some(target) = &self.save {
            let file = check_save(target, self.flags.rules_file.as_deref())?;
            return file.write(rule_set.rules().save(&mut [0; MAX_SAVE_SIZE])?);
        }
        let format = if self.json { Format::Json } else { self.format };
        match format {
            Format::Toml => tuning_file::write(&rule_set, out)?,
            _ if self.flags.any_given() => {
                let advice = "--rules, --rule and --rules-file need --format toml or --save";
                return Err(Failure::Input(format!("the list of rules always shows both presets; {advice}")));
            }
            Format::Text => list(out)?,
            Format::Json => list_as_json(out)?,
        }
        Ok(())
    }
}

/// Checks the file that `--save` names. A name that suggests that the user expects text is refused.
fn check_save(target: &Path, tuning_file: Option<&Path>) -> Result<OutputFile, Failure> {
    let is_toml = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    if is_toml || is_stdin(target) {
        let cause = "a save is binary, so give it a name such as rules.sav; --format toml prints the rules as text";
        return Err(Failure::Input(format!("--save {}: {cause}", name(target))));
    }
    let file = OutputFile::new("--save", target, &[("tuning file", tuning_file)])?;
    file.replacing_only("a save of rules", |bytes| qud_vitals_core::Rules::load(bytes).is_ok())
}

/// Prints every rule with its presets, range and meaning. A long meaning goes on in rows that have no rule.
fn list(out: &mut impl Write) -> io::Result<()> {
    let mut rows = Vec::new();
    for &rule in Rule::ALL {
        let lines = textwrap::wrap(rule.about(), MEANING_WIDTH).into_iter().enumerate();
        rows.extend(lines.map(|(index, line)| ((index == 0).then_some(rule), line)));
    }
    let mut grid = Grid::new(&rows);
    grid.words("rule", |(rule, _)| rule.map(Rule::name).unwrap_or_default().into());
    for preset in PRESETS {
        grid.figures(preset.name(), |(rule, _)| rule.map(|it| rules::value(preset.rules(), it)).unwrap_or_default());
    }
    grid.words("range", |(rule, _)| rule.map(|it| number::span(it.unit(), &it.range())).unwrap_or_default());
    grid.words("meaning", |(_, meaning)| meaning.to_string());
    grid.write_text(out)
}

/// Prints the same list for programs, with each value as it would be typed.
fn list_as_json(out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row {
        name: &'static str,
        #[serde(flatten)]
        presets: Map<String, Value>,
        min: Value,
        max: Value,
        decimals: u32,
        meaning: &'static str,
    }
    let row = |&rule: &Rule| {
        let value = |raw| number::json(rule.unit(), raw);
        Row {
            name: rule.name(),
            presets: PRESETS.iter().map(|preset| (preset.name().into(), value(preset.rules().get(rule)))).collect(),
            min: value(*rule.range().start()),
            max: value(*rule.range().end()),
            decimals: number::decimals(rule.unit()),
            meaning: rule.about(),
        }
    };
    json::write_line(out, &Vec::from_iter(Rule::ALL.iter().map(row)))
}
