//! The command line, and all that it does with files and terminals.

pub mod input;
mod picture;
mod plan;
mod run;

use crate::{check::Check, failure::Failure, rule_set, table::Table};
use clap::Parser;
use plan::Plan;
use run::Run;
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
    Rules {
        /// Print an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Check a port of the rules against this library
    Check(Check),
}

impl Cli {
    fn execute(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        match self {
            Self::Run(run) => return run.execute(out),
            Self::Plan(plan) => plan.execute(out)?,
            Self::Table(table) => table.execute(out)?,
            Self::Rules { json: false } => rule_set::list(out)?,
            Self::Rules { json: true } => rule_set::list_as_json(out)?,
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
