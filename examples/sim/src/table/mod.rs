//! `vitals table`: reference tables, computed from the rules.

mod levels;
mod regeneration;
mod thirst;

use crate::{
    failure::Failure,
    grid::Grid,
    number,
    rules::{Preset, RuleFlags, RuleSet},
    transcript::json,
};
use qud_vitals_core::{Field, Rules};
use serde::Serialize;
use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

pub const USUAL_LEVELS: RangeInclusive<i32> = 1..=10;

#[derive(clap::Args)]
pub struct Table {
    /// Which table to show
    #[arg(value_enum, ignore_case = true)]
    subject: Subject,
    /// The output format
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// The Quickness to use in the thirst table; the default is 100
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |word: &str| field(Field::Quickness, word))]
    pub quickness: Option<i32>,
    /// The level or levels to show in the regeneration table; the default is 1-10
    #[arg(long, value_name = "FIRST-LAST", value_parser = level_range)]
    levels: Option<RangeInclusive<i32>>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Subject {
    /// What each level of Regeneration gives
    Regeneration,
    /// How fast each mix of traits loses water
    Thirst,
    /// The levels of thirst, and the water at which each begins
    Levels,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    Wiki,
    /// The text's cells and notes in JSON, for a page to lay out.
    #[value(skip)]
    Cells,
}

fn field(field: Field, word: &str) -> Result<i32, String> {
    number::read(word.trim(), field.name(), field.unit(), field.range())
}

fn level_range(text: &str) -> Result<RangeInclusive<i32>, String> {
    let (first, last) =
        ["-", "–", "..=", "..", "to"].iter().find_map(|joint| text.split_once(joint)).unwrap_or((text, text));
    let levels = field(Field::Regeneration, first)?..=field(Field::Regeneration, last)?;
    if levels.is_empty() { Err("the lower level comes first, as in 1-15".into()) } else { Ok(levels) }
}

impl Table {
    /// The flags that were given, and that this table has no use for.
    pub fn idle_flags(&self) -> impl Iterator<Item = &'static str> {
        let quickness = self.quickness.filter(|_| self.subject != Subject::Thirst).map(|_| "--quickness");
        let levels = self.levels.as_ref().filter(|_| self.subject != Subject::Regeneration).map(|_| "--levels");
        quickness.into_iter().chain(levels)
    }

    pub fn rule_set(&self) -> Result<RuleSet, Failure> {
        Ok(self.rules.over(Preset::default(), &[])?)
    }

    pub fn write(&self, out: &mut impl Write) -> Result<(), Failure> {
        self.write_as(self.format, out)
    }

    pub fn write_as(&self, format: Format, out: &mut impl Write) -> Result<(), Failure> {
        let (rules, levels) = (&self.rule_set()?, self.levels.clone().unwrap_or(USUAL_LEVELS));
        let quickness = self.quickness.unwrap_or(Field::Quickness.initial());
        Ok(match self.subject {
            Subject::Regeneration => regeneration::sheet(rules, levels)?.write(format, rules, out),
            Subject::Thirst => thirst::sheet(rules, quickness)?.write(format, rules, out),
            Subject::Levels => levels::sheet(rules).write(format, rules, out),
        }?)
    }
}

/// A table. CSV and JSON print its rows. Text and wiki markup print its title, grid and notes.
pub struct Sheet<T> {
    rows: Vec<T>,
    title: String,
    grid: for<'a> fn(&'a [T], &Rules) -> Grid<'a, T>,
    notes: Vec<String>,
}

impl<T: Serialize> Sheet<T> {
    fn write(&self, format: Format, rule_set: &RuleSet, out: &mut impl Write) -> io::Result<()> {
        let (title, grid) = (format!("{} Rules: {rule_set}.", self.title), (self.grid)(&self.rows, rule_set.rules()));
        match format {
            Format::Text => writeln!(out, "{title}\n").and_then(|()| grid.write_text(out))?,
            Format::Wiki => grid.write_wiki(&title, out)?,
            Format::Json => return json::write_line(out, &self.rows),
            Format::Cells => return json::write_line(out, &(grid.captioned(title), &self.notes)),
            Format::Csv => {
                // The CSV is written to memory first, because the CSV writer's errors would hide a closed pipe.
                let mut csv = csv::Writer::from_writer(Vec::new());
                self.rows.iter().try_for_each(|row| csv.serialize(row))?;
                return out.write_all(&csv.into_inner().map_err(io::Error::other)?);
            }
        }
        if self.notes.is_empty() { Ok(()) } else { writeln!(out, "\n{}", self.notes.join("\n")) }
    }
}
