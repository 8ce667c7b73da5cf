//! `vitals check`: plays the vectors and random cases against a port. docs/reference/protocol.md has the protocol.
//!
//! **This is not a public API**, and any release may change it.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod case;
mod forecasts;
mod leeway;
mod library;
mod optional;
mod partial;
mod port;
mod random;
mod saves;
mod shrink;
mod transcript;
mod vectors;
mod verdict;
mod wire;

#[cfg(test)]
mod tests;

use case::Case;
use optional::Optional;
use partial::Tally;
use port::{Fault, Program};
use qud_vitals_console::{failure::Failure, number, output::OutputFile, terminal::ProgressLine, words};
use qud_vitals_core::Unit;
use shrink::{Failing, shrink};
use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{ExitCode, Stdio},
    time::Duration,
};
use vectors::Topic;

#[derive(clap::Args)]
pub struct Check {
    /// Check an unfinished port, which may answer status=unknown and may leave keys out of its replies
    #[arg(long)]
    partial: bool,
    /// Fail a partial check if it compares fewer than N requests. The summary tells you which number to use
    #[arg(long, value_name = "N", requires = "partial", value_parser = whole)]
    at_least: Option<u32>,
    /// How many random cases to play after the vectors
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = whole)]
    cases: u32,
    /// The seed that chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole)]
    seed: u32,
    /// The topics to leave out, separated by commas. You can name saves and forecasts
    #[arg(long, value_name = "TOPICS", value_delimiter = ',', value_parser = optional)]
    without: Vec<Optional>,
    /// How long to wait for each reply. The wait for the first reply includes the port's start-up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Play only the requests in this file, such as the report of a failed check. Any replies in the file are ignored
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed", "without"])]
    replay: Option<PathBuf>,
    /// Write the vectors, which are the fixed test cases, into this folder instead of checking a port
    #[arg(long, value_name = "FOLDER", exclusive = true)]
    write_vectors: Option<PathBuf>,
    /// Answer requests from standard input as a correct port would, instead of checking a port
    #[arg(long, exclusive = true)]
    serve: bool,
    /// The command that starts your port, with its arguments
    #[arg(last = true, required_unless_present_any = ["write_vectors", "serve"])]
    command: Vec<OsString>,
}

fn optional(name: &str) -> Result<Optional, String> {
    words::choose(name, "optional topic", Optional::ALL.map(|topic| (topic.name(), topic)))
}

fn whole(text: &str) -> Result<u32, String> {
    number::read(text, "it", Unit::Number, 0..=u32::MAX)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().or_else(|| whole(text).ok().map(f64::from));
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be from 0.001 to 86400")
}

impl Check {
    pub fn execute(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        if let Some(folder) = &self.write_vectors {
            write_vectors(folder)?;
        } else if self.serve {
            transcript::serve(out)?;
        } else {
            match self.check()? {
                Ok(summary) => write!(out, "{summary}")?,
                Err(report) => {
                    // A closed pipe must not turn a failed check into a success.
                    let _ = out.write_all(report.as_bytes()).and_then(|()| out.flush());
                    return Ok(ExitCode::FAILURE);
                }
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    /// Runs the check. It gives a summary if the port passes, and a report if the port fails.
    fn check(&self) -> Result<Result<String, String>, Failure> {
        let replayed = self.replay.as_deref().map(transcript::read).transpose()?;
        let program = Program { command: &self.command, timeout: self.timeout, is_partial: self.partial };
        let mut port = program.start(Stdio::piped())?;
        if let (_, Some(fault)) = port.play(&vectors::greeting()) {
            return Ok(Err(explain(&program, vectors::greeting(), 0, fault)));
        }
        let (fixed, random) = match replayed {
            Some(cases) => (vec![Topic { name: "replayed", cases }], 0),
            None => (vectors::topics(&self.without), self.cases),
        };
        let fixed_count = fixed.iter().map(|topic| topic.cases.len()).sum();
        let fixed = fixed.into_iter().flat_map(|Topic { name, cases }| cases.into_iter().map(move |case| (name, case)));
        let total = fixed_count + random as usize;
        let random = (1..=random).map(|number| ("random cases", random::case(self.seed, number, &self.without)));
        let cases = with_progress(fixed.chain(random), total);
        if self.partial {
            let tally = Tally::of(&program, port, cases, self.at_least.unwrap_or(0) as usize)?;
            return Ok(if tally.passes() { Ok(tally.to_string()) } else { Err(tally.to_string()) });
        }
        for (_, case) in cases {
            let (replies, Some(fault)) = port.play(&case) else { continue };
            drop(port);
            return Ok(Err(explain(&program, case, replies.len(), fault)));
        }
        port.finish();
        Ok(Ok(self.summary(fixed_count)))
    }

    fn summary(&self, fixed: usize) -> String {
        let cases = |count: usize, kind: &str| format!("{count} {kind} case{}", if count == 1 { "" } else { "s" });
        if self.replay.is_some() {
            return format!("Passed {}.\n", cases(fixed, "replayed"));
        }
        let left_out = Optional::ALL.into_iter().filter(|topic| self.without.contains(topic));
        let left_out = words::list(left_out.map(Optional::name), "or");
        let left_out = if left_out.is_empty() { left_out } else { format!(", without {left_out}") };
        let (vectors, random) = (cases(fixed, "vector"), cases(self.cases as usize, "random"));
        format!("Passed {vectors} and {random} of seed {}{left_out}.\n", self.seed)
    }
}

/// Shows on a terminal which case has been reached, until the cases are dropped. Each case comes with its topic.
fn with_progress(
    cases: impl Iterator<Item = (&'static str, Case)>,
    total: usize,
) -> impl Iterator<Item = (&'static str, Case)> {
    let mut line = ProgressLine::start();
    cases.enumerate().map(move |(done, (topic, case))| {
        line.update(|| format!("Checking case {} of {} ({topic})", number::grouped(done + 1), number::grouped(total)));
        (topic, case)
    })
}

/// Writes the report for a case that failed at the request with this index. The case is first shortened, if that is possible.
fn explain(program: &Program<'_>, case: Case, at: usize, fault: Fault) -> String {
    let failing = Failing::new(case, at, fault);
    // A case that hangs is not shortened, because each attempt would cost the whole timeout.
    let is_final = matches!(failing.fault, Fault::Silence) || failing.case.exchanges.len() == 1;
    let shrunk = if is_final { None } else { shrink(program, &failing) };
    let repeats = is_final || shrunk.is_some();
    verdict::report(program, &shrunk.unwrap_or(failing), repeats)
}

fn write_vectors(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::File(folder.into(), error))?;
    let mut files = Vec::new();
    for topic in vectors::topics(&[]) {
        let file = OutputFile::new("--write-vectors", &folder.join(format!("{}.txt", topic.name)), &[])?;
        files.push((file.replacing_only("a file of vectors", vectors::is_start_of_file)?, topic.to_string()));
    }
    OutputFile::write_together(&files)
}
