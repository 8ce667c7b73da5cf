//! The rules in force: a preset, and the values that flags, a scenario or a tuning file tune on top of it.

mod flags;
#[cfg(not(target_family = "wasm"))]
pub mod tuning_file;

pub use flags::RuleFlags;

use crate::{number, words};
use qud_vitals_core::{Rule, RuleError, Rules};
use std::fmt;

/// A named set of rules that the core ships.
#[derive(Clone, Copy, Debug)]
pub struct Preset(&'static str, &'static Rules);

pub const PRESETS: [Preset; 2] = [Preset("classic", &Rules::CLASSIC), Preset("overhaul", &Rules::OVERHAUL)];

impl Preset {
    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn rules(self) -> &'static Rules {
        self.1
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
    /// The index of the last tuning that is involved in the conflict.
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

    /// Describes a tuning file's rules, which have passed their check, by how they differ from a preset.
    pub fn from_checked(preset: Preset, rules: Rules) -> Self {
        Self { preset, tunings: differences(preset, &rules), rules }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

fn differences(preset: Preset, rules: &Rules) -> Vec<Tuning> {
    let tunings = Rule::ALL.iter().map(|&rule| Tuning { rule, value: rules.get(rule) });
    tunings.filter(|tuning| tuning.value != preset.rules().get(tuning.rule)).collect()
}

/// A rule set displays as "classic", or as "classic (tuned: dram 5,000)".
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.preset.name();
        let tuned: Vec<String> = (differences(self.preset, &self.rules).iter())
            .map(|tuning| format!("{} {}", tuning.rule.name(), value(&self.rules, tuning.rule)))
            .collect();
        if tuned.is_empty() { f.write_str(name) } else { write!(f, "{name} (tuned: {})", tuned.join("; ")) }
    }
}

pub fn value(rules: &Rules, rule: Rule) -> String {
    number::show(rule.unit(), rules.get(rule))
}
