//! Turns what was entered on the page into a command line, and takes its mistakes back to the controls.

use super::{entries::Entries, form::rule_key, steps::Steps, tuning, wording};
use crate::{
    failure::Failure,
    number,
    rules::{self, PRESETS, Preset},
    words::{choose, printable},
};
use clap::{Args, FromArgMatches};
use qud_vitals_core::{Rule, Rules};
use serde::Serialize;
use std::{collections::BTreeMap, error::Error};

/// What the controls should show. Each map is indexed by the controls' keys.
#[derive(Default, Serialize)]
pub struct Echo {
    /// Why an entry was left out.
    pub faults: BTreeMap<String, String>,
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
        let name = line.pick("rules", &PRESETS.map(Preset::name));
        if entries.get("rules").is_some() && line.echo.faults.is_empty() {
            line.push("rules", "rules", name.into());
        }
        let preset = Preset::named(name).unwrap_or_default().rules();
        let tuned = tuning::fit(preset, entries);
        for &rule in Rule::ALL {
            line.take_rule(rule, preset, &tuned);
        }
        line
    }

    fn take_rule(&mut self, rule: Rule, preset: &Rules, tuned: &Rules) {
        let (key, name) = (rule_key(rule), format!("rule={}", rule.name()));
        let [value, untuned] = [tuned, preset].map(|rules| rules::value(rules, rule));
        match self.entries.get(&key).map(|entry| tuning::read(rule, &entry, tuning::range(rule, tuned))) {
            Some(Ok(_)) => self.take(&key, &name),
            Some(Err(cause)) => {
                self.note_fault(&key, &cause);
                if value != untuned {
                    self.stand_in(&key, &name, value.clone());
                }
            }
            None => {}
        }
        self.echo.steps.insert(key.clone(), Steps::of_rule(rule, tuned));
        self.echo.values.insert(key.clone(), value);
        self.echo.untuned.insert(key, untuned);
    }

    /// Gives a value to a control whose entry was refused, where its default would cost another entry its place.
    pub fn stand_in(&mut self, key: &str, name: &str, value: String) {
        self.note_fault(key, &format!("the answers use {value}, which the other entries need"));
        self.push(key, name, value);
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

    /// A sentence for each accepted entry that may not be what the user meant.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        self.flags.iter().filter_map(|Flag { key, value, .. }| {
            Some(format!("{}: {}", wording::label(key), wording::fault(key, &number::doubt(value)?)))
        })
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

    /// Every control's message begins with its label.
    fn note_fault(&mut self, key: &str, cause: &str) {
        let (label, fault) = (wording::label(key), wording::fault(key, &printable(&self.entries.requote(key, cause))));
        let message = match self.echo.faults.get(key) {
            Some(earlier) => format!("{earlier} {fault}"),
            None if fault.starts_with(&label) => fault,
            None => format!("{label}: {fault}"),
        };
        self.echo.faults.insert(key.into(), message);
    }
}
