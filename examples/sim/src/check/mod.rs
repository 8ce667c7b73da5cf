//! `vitals check`: plays the vectors and random cases against a port. docs/porting.md has the protocol.

mod case;
mod library;
mod port;
mod random;
mod saves;
mod shrink;
mod vectors;
mod verdict;
mod wire;

#[cfg(test)]
mod tests;

use crate::failure::Failure;
use case::{Case, excerpt};
use library::Library;
use port::{Fault, Program};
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
    /// The random cases to play after the vectors
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    cases: u32,
    /// Which random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// What the port leaves out
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    without: Vec<Optional>,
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

/// What a port may leave out.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Optional {
    Saves,
    Forecasts,
}

impl Optional {
    fn of(request: &str) -> Option<Self> {
        match request.split(' ').next()? {
            "save" | "load" => Some(Self::Saves),
            "forecast" | "forecast_regrowth" => Some(Self::Forecasts),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Forecasts => "forecasts",
        }
    }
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
        let (fixed, random) = match &self.replay {
            Some(file) => (read_transcript(file)?, 0),
            None => (vectors::cases(&self.without), self.cases),
        };
        let summary = self.summary(fixed.len());
        let program = Program { command: &self.command, timeout: self.timeout };
        let mut port = program.start(Stdio::inherit()).map_err(|error| {
            let name = self.command.first().map(|name| excerpt(&name.to_string_lossy())).unwrap_or_default();
            Failure::Input(format!("cannot start {name}: {error}"))
        })?;
        let random = (1..=random).map(|number| random::case(self.seed, number, &self.without));
        for case in [vectors::greeting()].into_iter().chain(fixed).chain(random) {
            let Err(finding) = port.play(&case) else { continue };
            drop(port);
            let failing = Failing::new(case, finding);
            // Each try at a hang would cost the whole timeout.
            let is_final = matches!(failing.fault, Fault::Silence) || failing.case.steps.len() == 1;
            let shrunk = if is_final { None } else { shrink(&program, &failing) };
            let repeats = is_final || shrunk.is_some();
            return Ok(Err(verdict::report(&program, &shrunk.unwrap_or(failing), repeats)));
        }
        port.finish();
        Ok(Ok(summary))
    }

    fn summary(&self, fixed: usize) -> String {
        let cases = |count: usize, kind: &str| format!("{count} {kind} case{}", if count == 1 { "" } else { "s" });
        if self.replay.is_some() {
            return format!("Passed {}.", cases(fixed, "replayed"));
        }
        let left_out: Vec<_> = self.without.iter().map(|part| part.name()).collect();
        let left_out = if left_out.is_empty() { String::new() } else { format!(", without {}", left_out.join(" or ")) };
        let (vectors, random) = (cases(fixed, "vector"), cases(self.cases as usize, "random"));
        format!("Passed {vectors} and {random} of seed {}{left_out}.", self.seed)
    }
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
    fs::create_dir_all(folder).map_err(|error| Failure::File(folder.into(), error))?;
    vectors::files().iter().try_for_each(|file| {
        let path = folder.join(file.name);
        fs::write(&path, file.to_string()).map_err(|error| Failure::File(path, error))
    })
}

fn serve(out: &mut impl Write) -> Result<(), Failure> {
    let mut library = Library::default();
    for line in io::stdin().lock().lines() {
        let request = line.map_err(|error| Failure::Input(format!("cannot read a request: {error}")))?;
        if !request.trim().is_empty() {
            let bad = |reason| Failure::Input(format!("cannot play `{}`: {reason}", excerpt(&request)));
            writeln!(out, "{}", library.answer(&request).map_err(bad)?)?;
            out.flush()?;
        }
    }
    Ok(())
}
