//! The command line. Each subcommand keeps its arguments beside its code.

use crate::{failure::Failure, rule_set, run::Run};
use clap::Parser;
use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

/// Caves of Qud's Thirst and Regeneration, played and forecast (unofficial)
#[derive(Parser)]
#[command(name = "vitals", version)]
enum Cli {
    /// Play a scenario file
    Run(Run),
    /// List the rule values that can be tuned
    Rules,
}

impl Cli {
    fn execute(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Run(run) => run.execute(out)?,
            Self::Rules => rule_set::list(out)?,
        }
        Ok(out.flush()?)
    }
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    Cli::parse().execute(&mut BufWriter::new(io::stdout().lock())).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
