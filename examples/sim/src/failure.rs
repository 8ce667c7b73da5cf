//! How a command fails.

use qud_vitals_core::RuleError;
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// The input is bad. This is known before anything is printed.
    Input(String),
    /// Standard output could not be written.
    Output(io::Error),
    /// A file could not be written.
    File(PathBuf, io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<RuleError> for Failure {
    fn from(error: RuleError) -> Self {
        Self::Input(error.to_string())
    }
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, 2),
            // The reader has seen enough, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (format!("cannot write the output: {error}"), 1),
            Self::File(path, error) => (format!("cannot write {}: {error}", path.display()), 1),
        };
        // If this fails too, only the status is left to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}
