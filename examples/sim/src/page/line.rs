//! Turns what was entered on the page into a command line, and takes its mistakes back to the controls.

use super::{
    entries::Entries,
    form::rule_key,
    steps::{Steps, rule_range},
    wording,
};
use crate::{
    failure::Failure,
    number,
    rules::{self, RuleSet, Tuning},
    words::{choose, printable},
};
use clap::{Args, FromArgMatches};
use qud_vitals_core::Rule;
use serde::Serialize;
use std::{collections::BTreeMap, error::Error};

/// What the controls should show. Each map is indexed by the controls' keys.
#[derive(Default, Serialize)]
pub struct Echo {
    /// Why an entry was left out.
    faults: BTreeMap<String, String>,
    /// The value in force, whether it was entered or not.
    pub values: BTreeMap<String, String>,
    /// Each rule's value before any tuning.
    untuned: BTreeMap<String, String>,
    pub steps: BTreeMap<String, Steps>,
    /// The choices of a control whose choices depend on the creature.
    pub choices: BTreeMap<String, Vec<&'static str>>,
}

struct Flag {
    /// The key of its control.
    key: String,
    name: String,
    value: String,
}

impl Flag {
    fn spelt(&self) -> String {
        format!("--{}={}", self.name, self.value)
    }
}

/// A command line that is being put together.
pub struct Line<'a> {
    entries: &'a Entries,
    flags: Vec<Flag>,
    pub echo: Echo,
}

impl<'a> Line<'a> {
    /// Starts a command line with the flags that choose rules.
    pub fn new(entries: &'a Entries) -> Self {
        let mut line = Self { entries, flags: Vec::new(), echo: Echo::default() };
        line.take("rules", "rules");
        for &rule in Rule::ALL {
            line.take(&rule_key(rule), &format!("rule={}", rule.name()));
        }
        line
    }

    /// Adds a flag for a control's entry, if the control has one.
    pub fn take(&mut self, key: &str, name: &str) {
        if let Some(value) = self.entries.get(key) {
            self.push(key, name, value);
        }
    }

    pub fn push(&mut self, key: &str, name: &str, value: String) {
        self.flags.push(Flag { key: key.into(), name: name.into(), value });
    }

    /// Returns the name that a control chose from this list. The first name is the default.
    pub fn pick<'n>(&mut self, key: &str, names: &[&'n str]) -> &'n str {
        let entry = self.entries.get(key).unwrap_or_else(|| names[0].into());
        let name = choose(&entry, key, names.iter().map(|&name| (name, name))).unwrap_or_else(|cause| {
            self.note_fault(key, &cause);
            names[0]
        });
        self.echo.values.insert(key.into(), name.into());
        name
    }

    /// Returns the entries of a control that were accepted.
    pub fn accepted(&self, key: &str) -> Vec<&str> {
        self.flags.iter().filter(|flag| flag.key == key).map(|flag| flag.value.as_str()).collect()
    }

    pub fn flags(&self) -> Vec<String> {
        self.flags.iter().map(Flag::spelt).collect()
    }

    /// Does the work of a command that begins with these words. It leaves out each flag that the
    /// command refuses, so that every mistake is found at once, and there is still an answer.
    pub fn settle<A: Args + FromArgMatches, T>(
        &mut self,
        words: &[&str],
        work: impl Fn(A) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut command = A::augment_args(clap::Command::new("vitals"));
        let mut parse = |flags: &[String]| {
            let line = words.iter().copied().chain(flags.iter().map(String::as_str));
            let parsed = command.try_get_matches_from_mut(line).and_then(|matches| A::from_arg_matches(&matches));
            parsed.map_err(|error| error.source().map_or_else(|| error.kind().to_string(), ToString::to_string))
        };
        loop {
            let (key, cause) = match parse(&self.flags()).map(&work) {
                Ok(Err(Failure::Flag(name, cause))) => (name, cause),
                Ok(Err(Failure::Tuning(rule, cause))) => (rule_key(rule), cause),
                Ok(outcome) => return outcome,
                // The parser's error does not name a control, so try each flag alone.
                Err(cause) => (self.flags.iter())
                    .find_map(|flag| Some((flag.key.clone(), parse(&[flag.spelt()]).err()?)))
                    .ok_or(Failure::Input(cause))?,
            };
            let Some(last) = self.flags.iter().rposition(|flag| flag.key == key) else {
                return Err(Failure::Input(cause));
            };
            self.flags.remove(last);
            self.note_fault(&key, &cause);
        }
    }

    /// Records the value that is in force for each rule's control.
    pub fn note_rules(&mut self, set: &RuleSet) {
        self.echo.values.insert("rules".into(), set.preset.name().into());
        for &rule in Rule::ALL {
            let key = rule_key(rule);
            self.echo.values.insert(key.clone(), rules::value(set.rules(), rule));
            self.echo.untuned.insert(key.clone(), rules::value(set.preset.rules(), rule));
            self.echo.steps.insert(key, Steps::of_rule(rule, set));
            self.narrow_fault(rule, set);
        }
    }

    /// The command's error for a number out of range gives the rule's widest range. This replaces it with the range
    /// that the other rule values leave.
    fn narrow_fault(&mut self, rule: Rule, set: &RuleSet) {
        let key = rule_key(rule);
        if let Some(entry) = self.entries.get(&key)
            && Tuning::read(rule.name(), &entry).is_err()
            && let Err(cause) = number::read(&entry, rule.name(), rule.unit(), rule_range(rule, set.rules()))
        {
            self.echo.faults.remove(&key);
            self.note_fault(&key, &cause);
        }
    }

    fn note_fault(&mut self, key: &str, cause: &str) {
        let fault = wording::fault(key, &printable(&self.entries.requote(key, cause)));
        let faults = self.echo.faults.entry(key.into()).or_default();
        *faults = format!("{faults} {fault}").trim_start().into();
    }
}
