//! Scenario files: all that can be checked is checked before anything runs.

mod order;
mod reader;
mod text;

use crate::{failure::Failure, rule_set::RuleSet, setting::Change, words::printable};
use order::Order;
use qud_vitals_core::{Anatomy, Part};
use reader::Reader;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

const MAX_MIB: usize = 16;
const MAX_BYTES: usize = MAX_MIB << 20;

/// A scenario with no mistakes in it.
// It keeps its text and reads that again to play, as a list of steps could be five times larger.
#[derive(Debug)]
pub struct Scenario {
    text: Vec<u8>,
    pub(crate) outline: Outline,
}

/// What a scenario declares.
#[derive(Debug, Default)]
pub struct Outline {
    pub rule_set: RuleSet,
    pub seed: u64,
    pub anatomy: Anatomy,
    /// The anatomy's parts, and then those of the `part` lines.
    pub part_names: Vec<String>,
    /// The sum of the waits.
    pub actions: u32,
}

/// A line below the header. A [`Part`] in it is an index into [`Outline::part_names`], which is not
/// the creature's number for that part if an earlier `part` line was refused.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    AddPart { part: Part, parent: Option<Part>, vital: bool },
    Set(Change),
    Wait(u32),
    Do(Order),
    Show,
}

/// Why a scenario cannot be played.
#[derive(Debug)]
pub struct Mistake {
    /// The line, from 1, unless the fault is the whole file's.
    pub line: Option<u32>,
    pub cause: String,
}

impl Mistake {
    fn at(line: u32, cause: String) -> Self {
        Self { line: Some(line), cause }
    }
}

/// An empty file.
impl Default for Scenario {
    fn default() -> Self {
        Self::read(Vec::new()).expect("an empty file has no mistakes")
    }
}

impl Scenario {
    /// Checks a file's bytes.
    pub fn read(bytes: Vec<u8>) -> Result<Self, Mistake> {
        let of_file = |cause| Mistake { line: None, cause };
        if bytes.len() > MAX_BYTES {
            return Err(of_file(format!("a scenario may be at most {MAX_MIB} MiB, and this is larger")));
        }
        let text = text::from_utf16(bytes).map_err(of_file)?;
        let mut reader = Reader::default();
        text::lines(&text).try_for_each(|line| reader.read(&line?).map(drop))?;
        Ok(Self { outline: reader.finish()?, text })
    }

    /// The most actions that playing it can take.
    pub fn actions(&self) -> u32 {
        self.outline.actions
    }

    /// Reads and checks a file, or standard input for `-`.
    pub(crate) fn load(path: &Path) -> Result<Self, Failure> {
        let read = |source: &mut dyn Read| {
            let mut bytes = Vec::new();
            source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
        };
        let bytes =
            if is_stdin(path) { read(&mut io::stdin()) } else { File::open(path).and_then(|mut f| read(&mut f)) };
        let name = if is_stdin(path) { "<stdin>".into() } else { printable(&path.to_string_lossy()).into_owned() };
        let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
        Self::read(bytes).map_err(|Mistake { line, cause }| match line {
            Some(line) => Failure::Input(format!("{name}:{line}: {cause}")),
            None => Failure::Input(format!("{name}: {cause}")),
        })
    }

    /// Each step with its line number.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (u32, Step)> {
        let mut reader = Reader::default();
        text::lines(&self.text).flatten().filter_map(move |line| Some((line.number, reader.read(&line).ok()??)))
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
