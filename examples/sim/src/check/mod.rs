//! `vitals check`: plays the vectors and random cases against a port. docs/porting.md has the protocol.

mod case;
mod forecasts;
mod leeway;
mod library;
mod port;
mod random;
mod saves;
mod sets;
mod shrink;
mod vectors;
mod verdict;
mod wire;

#[cfg(test)]
mod tests;

use crate::{failure::Failure, words};
use case::{Case, excerpt};
use library::Library;
use port::{Fault, Finding, Program};
use sets::{Choice, Sets};
use shrink::{Failing, shrink};
use std::{
    ffi::OsString,
    fs,
    io::{self, BufRead, Write},
    path::{Path, PathBuf},
    process::{ExitCode, Stdio},
    time::Duration,
};

#[derive(clap::Args)]
pub struct Check {
    /// The random cases to play after the vectors; a port that offers sets gets as many mixed cases too
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    cases: u32,
    /// Which random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Sets to leave out: saves, forecasts, or any that the port offers
    #[arg(long, value_name = "SETS", value_delimiter = ',', value_parser = set)]
    without: Vec<Sets>,
    /// The longest wait for one reply, the first included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Play only the requests in this transcript, such as the report of a failed check
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed", "without"])]
    replay: Option<PathBuf>,
    /// Write the vectors into a folder, and check nothing
    #[arg(long, value_name = "FOLDER", exclusive = true)]
    write_vectors: Option<PathBuf>,
    /// Answer requests on standard input, as a correct port would
    #[arg(long, exclusive = true)]
    serve: bool,
    /// The port's program and its arguments
    #[arg(last = true, required_unless_present_any = ["write_vectors", "serve"])]
    command: Vec<OsString>,
}

fn set(name: &str) -> Result<Sets, String> {
    words::choose(name, "set", Sets::ALL.each())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be from 0.001 to 86400")
}

impl Check {
    pub fn execute(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        if let Some(folder) = &self.write_vectors {
            write_vectors(folder)?;
        } else if self.serve {
            serve(out)?;
        } else {
            match self.check()? {
                Ok(summary) => writeln!(out, "{summary}")?,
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

    /// A summary if the port passes, and a report if it does not.
    fn check(&self) -> Result<Result<String, String>, Failure> {
        let replayed = self.replay.as_deref().map(read_transcript).transpose()?;
        let program = Program { command: &self.command, timeout: self.timeout };
        let mut port = program.start(Stdio::inherit()).map_err(|error| {
            let name = self.command.first().map(|name| excerpt(&name.to_string_lossy())).unwrap_or_default();
            Failure::Input(format!("cannot start {name}: {error}"))
        })?;
        let choice = match port.play(&vectors::greeting()) {
            Ok(hello) => Choice::new(&hello, self.without.iter().copied().collect()),
            Err(finding) => return Ok(Err(explain(&program, vectors::greeting(), finding))),
        };
        let random = if replayed.is_some() { 0 } else { self.cases };
        let fixed = replayed.unwrap_or_else(|| vectors::cases(choice.played));
        let summary = self.summary(&choice, fixed.len());
        for case in fixed.into_iter().chain(random::cases(self.seed, random, choice.played)) {
            let Err(finding) = port.play(&case) else { continue };
            drop(port);
            return Ok(Err(explain(&program, case, finding)));
        }
        port.finish();
        Ok(Ok(summary))
    }

    fn summary(&self, choice: &Choice, fixed: usize) -> String {
        let cases = |count: usize, kind: &str| format!("{count} {kind} case{}", if count == 1 { "" } else { "s" });
        if self.replay.is_some() {
            return format!("Passed {}.", cases(fixed, "replayed"));
        }
        let left_out = words::list(Sets::from_iter(self.without.iter().copied()).names(), "or");
        let left_out = if left_out.is_empty() { left_out } else { format!(", without {left_out}") };
        let (vectors, random) = (cases(fixed, "vector"), cases(self.cases as usize, "random"));
        let mixed = format!("Passed {} of the offered sets.\n", cases(self.cases as usize, "mixed"));
        let mixed = if Sets::ASSUMED.contains(choice.played) { "" } else { &mixed };
        format!("{choice}{mixed}Passed {vectors} and {random} of seed {}{left_out}.", self.seed)
    }
}

/// The report on a case that went wrong, cut down if that is possible.
fn explain(program: &Program<'_>, case: Case, finding: Finding) -> String {
    let failing = Failing::new(case, finding);
    // Each try at a hang would cost the whole timeout.
    let is_final = matches!(failing.fault, Fault::Silence) || failing.case.steps.len() == 1;
    let shrunk = if is_final { None } else { shrink(program, &failing) };
    let repeats = is_final || shrunk.is_some();
    verdict::report(program, &shrunk.unwrap_or(failing), repeats)
}

fn read_transcript(file: &Path) -> Result<Vec<Case>, Failure> {
    let bad = |reason: String| Failure::Input(format!("{}: {reason}", file.display()));
    let bytes = fs::read(file).map_err(|error| bad(error.to_string()))?;
    let cases = Case::read(&String::from_utf8_lossy(&bytes)).map_err(bad)?;
    if cases.is_empty() {
        return Err(bad("it has no requests, which are lines of UTF-8 that begin with \"> \"".into()));
    }
    Ok(cases)
}

fn write_vectors(folder: &Path) -> Result<(), Failure> {
    vectors::files(Sets::ALL).iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        let folder = path.parent().unwrap_or(folder);
        fs::create_dir_all(folder).map_err(|error| Failure::File(folder.into(), error))?;
        fs::write(&path, file.to_string()).map_err(|error| Failure::File(path, error))
    })
}

fn serve(out: &mut impl Write) -> Result<(), Failure> {
    let mut library = Library::default();
    for line in io::stdin().lock().lines() {
        let request = line.map_err(|error| Failure::Input(format!("cannot read a request: {error}")))?;
        if !request.trim().is_empty() {
            let bad = |reason| Failure::Input(format!("cannot play `{}`: {reason}", excerpt(&request)));
            write!(out, "{}", library.answer(&request).map_err(bad)?)?;
            if request.trim() == "hello" {
                write!(out, " sets={}", wire::list(Sets::OFFERED.names()))?;
                library.used = Sets::ALL;
            }
            writeln!(out)?;
            out.flush()?;
        }
    }
    Ok(())
}
