//! The command line, and all that it does with files and terminals.

mod input;
mod plan;
mod plot_file;
mod progress;
mod rules;
mod run;

use crate::{failure::Failure, table::Table, words::printable};
use clap::Parser;
use plan::Plan;
use qud_vitals_checker::Check;
use qud_vitals_console::terminal;
use rules::Rules;
use run::Run;
use std::{
    io::{self, Write},
    process::ExitCode,
};

const BAD_INPUT: u8 = 2;

/// Simulates and forecasts Caves of Qud's Thirst and Regeneration mechanics (unofficial)
#[derive(Parser)]
#[command(name = "vitals", version)]
enum Cli {
    /// Play a scenario file, and print what happens
    Run(Run),
    /// Forecast a creature's water, survival, healing and regrowth
    Plan(Plan),
    /// Print a reference table that is computed from the rules
    Table(Table),
    /// List the rule values that can be tuned, or write rules to a file
    Rules(Rules),
    /// Check a port of the rules against this library
    Check(Check),
}

impl Cli {
    fn execute(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        match self {
            Self::Run(run) => return run.execute(out),
            Self::Plan(plan) => plan.execute(out)?,
            Self::Table(mut table) => {
                input::load_rules(&mut table.rules, None)?;
                table.idle_flags().for_each(|flag| terminal::warn(&format!("{flag} changes nothing in this table")));
                table.write(out)?;
            }
            Self::Rules(rules) => rules.execute(out)?,
            Self::Check(check) => return check.execute(out),
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.execute(&mut terminal::output()),
        // The message repeats what the user typed, so it is written as plain text.
        Err(mistake) if mistake.use_stderr() => {
            mistake.to_string().lines().for_each(|line| terminal::say(&format!("{}\n", printable(line))));
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => {
            help.print().and_then(|()| io::stdout().flush()).map(|()| ExitCode::SUCCESS).map_err(Failure::from)
        }
    };
    outcome.unwrap_or_else(report)
}

/// Prints the failure, and returns the exit status for it.
fn report(failure: Failure) -> ExitCode {
    let status = match &failure {
        // The reader closed the pipe because it has seen enough, as `head` does.
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Input(_) | Failure::Flag(..) | Failure::Tuning(..) => ExitCode::from(BAD_INPUT),
        Failure::Output(_) | Failure::File(..) => ExitCode::FAILURE,
    };
    terminal::say(&format!("error: {failure}\n"));
    status
}
