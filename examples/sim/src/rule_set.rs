//! A preset and the values tuned on top of it, and `vitals rules`.

use crate::{grid::Grid, json, number, words};
use qud_vitals_core::{Rule, RuleError, Rules};
use serde::Serialize;
use serde_json::{Map, Value};
use std::{fmt, io};

/// A named set of rules that the core ships.
#[derive(Clone, Copy, Debug)]
pub struct Preset(&'static str, &'static Rules);

pub const PRESETS: [Preset; 2] = [Preset("classic", &Rules::CLASSIC), Preset("overhaul", &Rules::OVERHAUL)];

impl Preset {
    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn named(word: &str) -> Result<Self, String> {
        words::choose(word, "rule set", PRESETS.map(|preset| (preset.0, preset)))
    }
}

impl Default for Preset {
    fn default() -> Self {
        PRESETS[0]
    }
}

/// A rule and a value in its range.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub rule: Rule,
    value: i32,
}

impl Tuning {
    pub fn read(name: &str, value: &str) -> Result<Self, String> {
        let rule = words::choose(name, "rule", Rule::ALL.iter().map(|&rule| (rule.name(), rule)))
            .map_err(|cause| format!("{cause} (`vitals rules` lists them)"))?;
        Ok(Self { rule, value: number::read(value, rule.name(), rule.unit(), rule.range())? })
    }
}

/// Rules that have passed their check, and where they came from.
#[derive(Clone, Debug, Default)]
pub struct RuleSet {
    pub preset: Preset,
    pub tunings: Vec<Tuning>,
    rules: Rules,
}

/// Why some tunings do not fit together.
pub struct Conflict {
    /// The index of the last tuning that has a share in it.
    pub tuning: usize,
    /// That tuning's rule.
    pub rule: Rule,
    pub cause: String,
}

impl RuleSet {
    pub fn new(preset: Preset, tunings: Vec<Tuning>) -> Result<Self, Conflict> {
        let mut rules = *preset.1;
        tunings.iter().for_each(|tuning| rules.set(tuning.rule, tuning.value));
        let Err(error) = rules.check() else {
            return Ok(Self { preset, tunings, rules });
        };
        let (low, high) = match error {
            RuleError::OutOfOrder(low, high) => (low, high),
            _ => (error.rule(), error.rule()),
        };
        let tuning = tunings.iter().rposition(|tuning| [low, high].contains(&tuning.rule)).unwrap_or(0);
        Err(Conflict {
            tuning,
            rule: tunings.get(tuning).map_or(low, |tuning| tuning.rule),
            cause: format!(
                "{error}: {} is {} and {} is {}",
                low.name(),
                value(&rules, low),
                high.name(),
                value(&rules, high)
            ),
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

/// "classic", or "classic (tuned: dram 5,000)".
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Preset(name, preset) = self.preset;
        let tuned: Vec<String> = (Rule::ALL.iter())
            .filter(|&&rule| self.rules.get(rule) != preset.get(rule))
            .map(|&rule| format!("{} {}", rule.name(), value(&self.rules, rule)))
            .collect();
        if tuned.is_empty() { f.write_str(name) } else { write!(f, "{name} (tuned: {})", tuned.join("; ")) }
    }
}

pub fn value(rules: &Rules, rule: Rule) -> String {
    number::show(rule.unit(), rules.get(rule))
}

/// Prints every rule with its presets, range and meaning.
pub fn list(out: &mut impl io::Write) -> io::Result<()> {
    let mut grid = Grid::new(Rule::ALL);
    grid.words("rule", |rule| rule.name().into());
    for Preset(name, rules) in PRESETS {
        grid.figures(name, |&rule| value(rules, rule));
    }
    grid.words("range", |rule| number::span(rule.unit(), &rule.range()));
    grid.words("meaning", |rule| rule.about().into());
    grid.write_text(out)
}

/// The same for programs, with each value as it would be typed.
pub fn list_as_json(out: &mut impl io::Write) -> io::Result<()> {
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
            presets: PRESETS.iter().map(|Preset(name, rules)| (name.to_string(), value(rules.get(rule)))).collect(),
            min: value(*rule.range().start()),
            max: value(*rule.range().end()),
            decimals: number::scale(rule.unit()).ilog10(),
            meaning: rule.about(),
        }
    };
    json::write_line(out, &Vec::from_iter(Rule::ALL.iter().map(row)))
}
