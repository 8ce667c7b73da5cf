//! `vitals check`: plays the vectors and random cases against a port. docs/reference/protocol.md has the protocol.
//!
//! **This is not a public API**, and any release may change it.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod case;
mod forecasts;
mod leeway;
mod library;
mod partial;
mod port;
mod random;
mod saves;
mod sets;
mod shrink;
mod transcript;
mod vectors;
mod verdict;
mod wire;

#[cfg(test)]
mod tests;

use case::Case;
use partial::Tally;
use port::{Fault, Program};
use qud_vitals_console::{failure::Failure, number, words};
use qud_vitals_core::Unit;
use sets::{Choice, Sets};
use shrink::{Failing, shrink};
use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{ExitCode, Stdio},
    time::Duration,
};

#[derive(clap::Args)]
pub struct Check {
    /// Check an unfinished port, which may answer status=unknown and may leave keys out of its replies
    #[arg(long)]
    partial: bool,
    /// Fail a partial check if it compares fewer than N requests. The summary tells you which number to use
    #[arg(long, value_name = "N", requires = "partial", value_parser = whole)]
    at_least: Option<u32>,
    /// How many random cases to play after the vectors. If the port offers optional sets, as many cases
    /// again mix those in
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = whole)]
    cases: u32,
    /// The seed that chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole)]
    seed: u32,
    /// The sets to leave out, separated by commas. You can name saves, forecasts, or any set that the port offers
    #[arg(long, value_name = "SETS", value_delimiter = ',', value_parser = set)]
    without: Vec<Sets>,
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

fn set(name: &str) -> Result<Sets, String> {
    words::choose(name, "set", Sets::ALL.each())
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
        let (hello, fault) = port.play(&vectors::greeting());
        if let Some(fault) = fault {
            return Ok(Err(explain(&program, vectors::greeting(), 0, fault)));
        }
        let choice =
            Choice::new(hello.first().map(String::as_str), self.without.iter().copied().collect(), self.partial);
        let (heading, fixed, random) = match replayed {
            Some(cases) => (String::new(), cases.into_iter().map(|case| ("replayed".into(), case)).collect(), 0),
            None => (choice.to_string(), vectors::by_topic(choice.played), self.cases),
        };
        let summary = self.summary(choice.played, fixed.len());
        let random = random::cases(self.seed, random, choice.played).map(|case| ("random cases".into(), case));
        let cases = fixed.into_iter().chain(random);
        if self.partial {
            let tally = Tally::of(&program, port, cases, self.at_least.unwrap_or(0) as usize)?;
            let text = format!("{heading}{}{tally}", if heading.is_empty() { "" } else { "\n" });
            return Ok(if tally.passes() { Ok(text) } else { Err(text) });
        }
        for (_, case) in cases {
            let (replies, Some(fault)) = port.play(&case) else { continue };
            drop(port);
            return Ok(Err(explain(&program, case, replies.len(), fault)));
        }
        port.finish();
        Ok(Ok(format!("{heading}{summary}\n")))
    }

    fn summary(&self, played: Sets, fixed: usize) -> String {
        let cases = |count: usize, kind: &str| format!("{count} {kind} case{}", if count == 1 { "" } else { "s" });
        if self.replay.is_some() {
            return format!("Passed {}.", cases(fixed, "replayed"));
        }
        let left_out = words::list(Sets::from_iter(self.without.iter().copied()).names(), "or");
        let left_out = if left_out.is_empty() { left_out } else { format!(", without {left_out}") };
        let (vectors, random) = (cases(fixed, "vector"), cases(self.cases as usize, "random"));
        let mixed = format!("Passed {} of the offered sets.\n", cases(self.cases as usize, "mixed"));
        let mixed = if Sets::ASSUMED.contains(played) { "" } else { &mixed };
        format!("{mixed}Passed {vectors} and {random} of seed {}{left_out}.", self.seed)
    }
}

/// Writes the report for a case that failed at this step. The case is first shortened, if that is possible.
fn explain(program: &Program<'_>, case: Case, step: usize, fault: Fault) -> String {
    let failing = Failing::new(case, step, fault);
    // A case that hangs is not shortened, because each attempt would cost the whole timeout.
    let is_final = matches!(failing.fault, Fault::Silence) || failing.case.steps.len() == 1;
    let shrunk = if is_final { None } else { shrink(program, &failing) };
    let repeats = is_final || shrunk.is_some();
    verdict::report(program, &shrunk.unwrap_or(failing), repeats)
}

fn write_vectors(folder: &Path) -> Result<(), Failure> {
    vectors::files(Sets::ALL).iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        let folder = path.parent().unwrap_or(folder);
        fs::create_dir_all(folder).map_err(|error| Failure::File(folder.into(), error))?;
        fs::write(&path, file.to_string()).map_err(|error| Failure::File(path, error))
    })
}
