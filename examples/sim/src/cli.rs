//! The command line. Each subcommand keeps its arguments beside its code.

use crate::{check::Check, failure::Failure, plan::Plan, rule_set, run::Run, table::Table};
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
    /// Check a port of the rules against this library
    Check(Check),
}

impl Cli {
    fn execute(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        match self {
            Self::Run(run) => run.execute(out)?,
            Self::Plan(plan) => plan.execute(out)?,
            Self::Table(table) => table.execute(out)?,
            Self::Rules => rule_set::list(out)?,
            Self::Check(check) => return check.execute(out),
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    Cli::parse().execute(&mut BufWriter::new(io::stdout().lock())).unwrap_or_else(Failure::report)
}
