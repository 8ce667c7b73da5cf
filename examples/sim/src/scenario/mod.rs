//! Scenarios. The whole file is checked before any of it runs.

mod command;
mod fact;
mod reader;
mod roster;
pub mod setting;
mod text;
pub mod time;

pub use fact::Fact;
pub use reader::forms;
pub use roster::Slot;
pub use text::lines;

use crate::{
    player::clock::Clock,
    rules::{RuleFlags, RuleSet},
};
use command::SlottedCommand;
use qud_vitals_console::text::Limit;
use qud_vitals_core::Anatomy;
use reader::Reader;
use setting::Change;
use std::rc::Rc;
use time::TimeUnit;

/// The size of the largest scenario.
pub const LIMIT: Limit = Limit { kind: "scenario", bytes: 16 << 20 };
/// The most mistakes that are looked for in one file, and the most numbers that are doubted.
const MOST_MISTAKES: usize = 1_000;

/// A scenario with no mistakes in it.
// It keeps its text and reads that again to play, as a list of steps could be five times larger.
#[derive(Debug)]
pub struct Scenario {
    text: String,
    overrides: Overrides,
    pub(crate) outline: Outline,
}

/// The flags that replace a scenario's header lines.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Options that replace the scenario's header lines")]
pub struct Overrides {
    /// The seed for the dice
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |word: &str| setting::read_seed(word.trim()))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// What is known of a scenario before it is played.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub rule_set: RuleSet,
    /// Whether it has a `rules` line.
    pub names_rules: bool,
    pub seed: u64,
    pub anatomy: Anatomy,
    /// The most actions, or turns, that it can take.
    pub length: u32,
    /// The longest unit of time that the scenario uses.
    pub pace: TimeUnit,
    /// Whether it has an `expect` line.
    pub is_test: bool,
    /// The first line that names a part `none`.
    pub part_named_none: Option<u32>,
}

/// A line below the header.
#[derive(Debug)]
pub enum Instruction {
    AddPart { name: Rc<str>, slot: Slot, parent: Option<Slot>, vital: bool },
    Set(Change),
    Wait(Wait),
    Do(SlottedCommand),
    Sync { hp: i32, water: i32 },
    Expect(Fact),
    Show,
}

/// A `wait` or a `rest`.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    pub clock: Clock,
    /// The most actions or turns that it may last.
    pub ticks: u32,
    /// The most actions that each tick can hold. This is at least 1.
    pub cost: u32,
}

/// What is wrong with a scenario.
#[derive(Debug)]
pub struct Mistake {
    /// The line's number, counting from 1. It is `None` for a mistake in the file as a whole.
    pub line: Option<u32>,
    pub cause: String,
}

impl Mistake {
    pub(crate) fn at(line: u32, cause: String) -> Self {
        Self { line: Some(line), cause }
    }

    /// Returns the error message, which begins with this file name.
    pub fn in_file(&self, name: &str) -> String {
        format!("{name}{}: {}", self.line.map(|line| format!(":{line}")).unwrap_or_default(), self.cause)
    }
}

impl Scenario {
    /// Checks a file's text. The error lists its mistakes, and has at least one.
    pub fn read(text: String) -> Result<Self, Vec<Mistake>> {
        LIMIT.check(text.len()).map_err(|cause| vec![Mistake { line: None, cause }])?;
        Self::read_with(text, Overrides::default())
    }

    /// Checks the text of a file whose size has been checked, with these flags applied on top of its header.
    pub(crate) fn read_with(text: String, overrides: Overrides) -> Result<Self, Vec<Mistake>> {
        let mut reader = Reader::new(&overrides);
        for line in text::lines(&text) {
            if reader.mistakes.len() >= MOST_MISTAKES {
                break;
            }
            reader.read(&line);
        }
        Ok(Self { outline: reader.finish()?, text, overrides })
    }

    /// Reads this scenario again, with other flags for its rules.
    pub(crate) fn under(&self, rules: RuleFlags) -> Result<Self, Vec<Mistake>> {
        Self::read_with(self.text.clone(), Overrides { rules, seed: self.overrides.seed })
    }

    /// Warnings about things that can be played, but that the author may not have meant.
    pub fn doubts(&self) -> impl Iterator<Item = Mistake> {
        let is_blank = text::lines(&self.text).next().is_none();
        let blank = is_blank.then(|| Mistake { line: None, cause: "there is no instruction in this file".into() });
        let named_none = self.outline.part_named_none.map(|line| {
            let cause =
                "give this part another name, because `expect missing none` always means that no part is missing";
            Mistake::at(line, cause.into())
        });
        let numbers = text::lines(&self.text).filter_map(|line| line.doubt()).take(MOST_MISTAKES);
        [text::false_line_end(&self.text), blank, named_none].into_iter().flatten().chain(numbers)
    }

    /// The most actions that playing it can take.
    pub fn actions(&self) -> u32 {
        self.outline.length
    }

    /// Each instruction below the header, with its line number.
    pub(crate) fn instructions(&self) -> impl Iterator<Item = (u32, Instruction)> {
        let mut reader = Reader::new(&self.overrides);
        text::lines(&self.text).filter_map(move |line| Some((line.number, reader.read(&line)?)))
    }
}
