//! From what was entered on the page to a command line, and from its mistakes back to the controls.

use super::form::rule_key;
use crate::{
    failure::Failure,
    rule_set::{self, RuleSet},
    words::{choose, printable},
};
use clap::{Args, FromArgMatches};
use qud_vitals_core::Rule;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, error::Error};

/// Each control's key, and its text as typed. Only `sever` repeats.
#[derive(Default, Deserialize)]
pub struct Entries(Vec<(String, String)>);

impl Entries {
    /// Those of this key that are not blank.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |entry| entry.0 == key).map(|entry| entry.1.trim()).filter(|text| !text.is_empty())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }
}

/// What the controls should show, by their keys.
#[derive(Default, Serialize)]
pub struct Echo {
    /// Why an entry was left out.
    pub faults: BTreeMap<String, String>,
    /// The value in force, whether it was entered or not.
    pub values: BTreeMap<String, String>,
}

impl Echo {
    pub fn note_rules(&mut self, set: &RuleSet) {
        self.values.insert("rules".into(), set.preset.name().into());
        self.values.extend(Rule::ALL.iter().map(|&rule| (rule_key(rule), rule_set::value(set.rules(), rule))));
    }
}

/// A command line in the making.
pub struct Line<'a> {
    entries: &'a Entries,
    /// Each flag, with the key of its control.
    flags: Vec<(String, String)>,
    pub echo: Echo,
}

impl<'a> Line<'a> {
    /// Begins with the flags that choose rules.
    pub fn new(entries: &'a Entries) -> Self {
        let mut line = Self { entries, flags: Vec::new(), echo: Echo::default() };
        line.take("rules", "rules");
        Rule::ALL.iter().for_each(|&rule| line.take(&rule_key(rule), &format!("rule={}", rule.name())));
        line
    }

    /// Makes a flag of a control's entry, if it has one.
    pub fn take(&mut self, key: &str, flag: &str) {
        self.entries.get(key).into_iter().for_each(|text| self.push(key, flag, text));
    }

    pub fn push(&mut self, key: &str, flag: &str, text: &str) {
        self.flags.push((key.into(), format!("--{flag}={text}")));
    }

    /// The name that a control picks among these, or else the first.
    pub fn pick<'n>(&mut self, key: &str, names: &[&'n str]) -> &'n str {
        let name = choose(self.entries.get(key).unwrap_or(names[0]), key, names.iter().map(|&name| (name, name)));
        let name = name.map_err(|cause| self.echo.faults.insert(key.into(), cause)).unwrap_or(names[0]);
        self.echo.values.insert(key.into(), name.into());
        name
    }

    /// A control's entries, unless they were left out.
    pub fn accepted(&self, key: &str) -> Vec<&str> {
        self.entries.all(key).filter(|_| !self.echo.faults.contains_key(key)).collect()
    }

    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.flags.iter().map(|(_, flag)| flag.as_str())
    }

    /// Does the work of a command that begins with these words. It leaves out each flag that the
    /// command refuses, so that every mistake is found at once, and there is still an answer.
    pub fn settle<A: Args + FromArgMatches, T>(
        &mut self,
        words: &[&str],
        work: impl Fn(A) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut command = A::augment_args(clap::Command::new("vitals"));
        let mut parse = |flags: &mut dyn Iterator<Item = &str>| {
            let line = [words, &Vec::from_iter(flags)].concat();
            let parsed = command.try_get_matches_from_mut(line).and_then(|matches| A::from_arg_matches(&matches));
            parsed.map_err(|error| error.source().map_or_else(|| error.kind().to_string(), ToString::to_string))
        };
        for (key, flag) in self.flags.clone() {
            if let Err(cause) = parse(&mut [flag.as_str()].into_iter()) {
                self.leave_out(key, &cause);
            }
        }
        loop {
            let outcome = work(parse(&mut self.flags()).map_err(Failure::Input)?);
            let (key, cause) = match &outcome {
                Err(Failure::Flag(name, cause)) => (name.clone(), cause),
                Err(Failure::Tuning(rule, cause)) => (rule_key(*rule), cause),
                _ => return outcome,
            };
            if !self.leave_out(key, cause) {
                return outcome;
            }
        }
    }

    /// Whether there was such a flag.
    fn leave_out(&mut self, key: String, cause: &str) -> bool {
        let before = self.flags.len();
        self.flags.retain(|flag| flag.0 != key);
        self.echo.faults.insert(key, printable(cause).into());
        self.flags.len() < before
    }
}
