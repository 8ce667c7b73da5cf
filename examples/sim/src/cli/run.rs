//! `vitals run`.

use super::{input, plot_file, progress::Progress};
use crate::{Json, Observer, Scenario, Story, failure::Failure, play, player::Quiet, plot, scenario::Overrides};
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Run {
    /// The scenario file, or - to read it from standard input
    file: PathBuf,
    /// Print JSON, with one object on each line
    #[arg(long)]
    json: bool,
    /// Print only the final state, the state at each `show`, and each line that is refused or not met
    #[arg(long, short)]
    quiet: bool,
    /// Also draw a chart of water and HP over time
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

impl Run {
    pub fn execute(mut self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        input::load_rules(&mut self.overrides.rules, Some(&self.file))?;
        let scenario = input::scenario(&self.file, self.overrides.clone())?;
        // The plot has a run of its own, and goes first, so that a closed pipe cannot cut it short.
        if let Some(target) = &self.plot {
            let picture = plot_file::check(target, Some(&self.file), &self.overrides.rules)?;
            let svg = plot::run(&scenario, plot::Layout::FILE, &mut Progress::new())?;
            picture.write(svg.as_bytes())?;
        }
        let printed = if self.json {
            self.print(&scenario, Json(&mut *out))
        } else if self.quiet {
            self.print(&scenario, Story::without_rows(&mut *out))
        } else {
            self.print(&scenario, Story::new(&mut *out))
        };
        let as_expected = match printed.and_then(|as_expected| out.flush().map(|()| as_expected)) {
            // A closed pipe must not turn a failed test into a success.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && scenario.outline.is_test => {
                play(&scenario, &mut Progress::new())?.as_expected
            }
            other => other?,
        };
        Ok(if as_expected { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Plays and prints the scenario. Returns whether every `expect` was met.
    fn print(&self, scenario: &Scenario, mut printer: impl Observer) -> io::Result<bool> {
        let progress = &mut Progress::new();
        let end = if self.quiet {
            play(scenario, &mut (&mut Quiet(printer), progress))
        } else {
            play(scenario, &mut (&mut printer, progress))
        };
        Ok(end?.as_expected)
    }
}
