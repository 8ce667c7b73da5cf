//! The flags that choose rules.

use super::{Conflict, Preset, RuleSet, Tuning};
use crate::{failure::Failure, number};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct RuleFlags {
    /// Which rule set to use: classic (the default) or overhaul
    #[arg(long, value_name = "NAME", value_parser = Preset::named)]
    rules: Option<Preset>,
    /// Read all the rules from a TOML tuning file; `vitals rules --format toml` prints one to start from
    #[cfg(not(target_family = "wasm"))]
    #[arg(long, value_name = "FILE", conflicts_with = "rules")]
    pub rules_file: Option<std::path::PathBuf>,
    /// Change one of the values that `vitals rules` lists; repeat the flag to change more
    #[arg(long, value_name = "NAME=VALUE", value_parser = RuleFlag::read)]
    rule: Vec<RuleFlag>,
    /// The rules in the tuning file, once `cli` has read it.
    #[arg(skip)]
    pub from_file: Option<RuleSet>,
}

/// One `--rule`.
#[derive(Clone, Debug)]
struct RuleFlag {
    tuning: Tuning,
    doubt: Option<String>,
}

impl RuleFlag {
    fn read(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').ok_or("the form is NAME=VALUE, as in dram=5000")?;
        let tuning = Tuning::read(name.trim(), value.trim())?;
        let doubt = number::doubt(value.trim()).map(|doubt| format!("--rule {}: {doubt}", tuning.rule.name()));
        Ok(Self { tuning, doubt })
    }
}

impl RuleFlags {
    /// Whether the user chose any rules, by any of these flags.
    pub fn any_given(&self) -> bool {
        self.names_a_set() || !self.rule.is_empty()
    }

    /// Whether the user said which rule set to start from.
    pub fn names_a_set(&self) -> bool {
        self.rules.is_some() || self.from_file.is_some()
    }

    /// Warnings about values that may not be what the user meant.
    pub fn doubts(&self) -> impl Iterator<Item = &str> {
        self.rule.iter().filter_map(|flag| flag.doubt.as_deref())
    }

    /// These flags, with `--rules` naming this preset.
    pub fn under(&self, preset: Preset) -> Self {
        Self { rules: Some(preset), ..self.clone() }
    }

    /// Applies these flags on top of a preset and its tunings. A tuning file replaces both.
    /// Under `--rules`, what was tuned stays tuned.
    pub fn over(&self, preset: Preset, tunings: &[Tuning]) -> Result<RuleSet, Conflict> {
        let (preset, tunings) = match &self.from_file {
            Some(file) => (file.preset, file.tunings.as_slice()),
            None => (preset, tunings),
        };
        let flags = Vec::from_iter(self.rule.iter().map(|flag| flag.tuning));
        for (index, tuning) in flags.iter().enumerate() {
            if flags[..index].iter().any(|earlier| earlier.rule == tuning.rule) {
                let cause = format!("--rule {} is repeated", tuning.rule.name());
                return Err(Conflict { tuning: tunings.len() + index, rule: tuning.rule, cause });
            }
        }
        RuleSet::new(self.rules.unwrap_or(preset), [tunings, &flags].concat())
    }
}

impl From<Conflict> for Failure {
    fn from(conflict: Conflict) -> Self {
        Self::Tuning(conflict.rule, conflict.cause)
    }
}
