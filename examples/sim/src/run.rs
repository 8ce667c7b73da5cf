//! `vitals run`.

use crate::{Json, Observer, Scenario, Story, failure::Failure, play, player::Quiet, plot};
use std::{io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Run {
    /// The scenario, or - for standard input
    file: PathBuf,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print only the states: one for each `show`, and the last
    #[arg(long, short)]
    quiet: bool,
    /// Also draw water and HP over time
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

impl Run {
    pub fn execute(self, out: &mut impl Write) -> Result<(), Failure> {
        let scenario = Scenario::load(&self.file)?;
        // The plot has a run of its own, and goes first, so that a closed pipe cannot cut it short.
        if let Some(target) = &self.plot {
            plot::save(&scenario, &self.file, target)?;
        }
        if self.json { self.print(&scenario, Json(out)) } else { self.print(&scenario, Story::new(out)) }
    }

    fn print(&self, scenario: &Scenario, mut printer: impl Observer) -> Result<(), Failure> {
        if self.quiet { play(scenario, &mut Quiet(printer)) } else { play(scenario, &mut printer) }?;
        Ok(())
    }
}
