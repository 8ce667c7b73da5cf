//! The flags that choose rules.

use crate::{
    failure::Failure,
    rule_set::{Conflict, Preset, RuleSet, Tuning},
};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct RuleFlags {
    /// The rule set: classic (the default) or overhaul
    #[arg(long, value_name = "NAME", value_parser = Preset::named)]
    rules: Option<Preset>,
    /// Tune one of the values that `vitals rules` lists; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = tuning)]
    rule: Vec<Tuning>,
}

fn tuning(text: &str) -> Result<Tuning, String> {
    let (name, value) = text.split_once('=').ok_or("the form is NAME=VALUE, as in dram=5000")?;
    Tuning::read(name.trim(), value.trim())
}

impl RuleFlags {
    /// A preset and its tunings, with these flags on top. What was tuned stays tuned under another preset.
    pub fn over(&self, preset: Preset, tunings: &[Tuning]) -> Result<RuleSet, Conflict> {
        for (index, tuning) in self.rule.iter().enumerate() {
            if self.rule[..index].iter().any(|earlier| earlier.rule == tuning.rule) {
                let cause = format!("--rule {} is repeated", tuning.rule.name());
                return Err(Conflict { tuning: tunings.len() + index, rule: tuning.rule, cause });
            }
        }
        RuleSet::new(self.rules.unwrap_or(preset), [tunings, &self.rule].concat())
    }
}

impl From<Conflict> for Failure {
    fn from(conflict: Conflict) -> Self {
        Self::Tuning(conflict.rule, conflict.cause)
    }
}
