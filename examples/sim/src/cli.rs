//! The command line. Each subcommand keeps its arguments beside its code.

use crate::{failure::Failure, plan::Plan, rule_set, run::Run, table::Table};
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
    /// Forecast a creature's water, survival, healing and regrowth
    Plan(Plan),
    /// Print a reference table, computed from the rules
    Table(Table),
    /// List the rule values that can be tuned
    Rules,
}

impl Cli {
    fn execute(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Run(run) => run.execute(out)?,
            Self::Plan(plan) => plan.execute(out)?,
            Self::Table(table) => table.execute(out)?,
            Self::Rules => rule_set::list(out)?,
        }
        Ok(out.flush()?)
    }
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    Cli::parse().execute(&mut BufWriter::new(io::stdout().lock())).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
