//! How a command fails.

use crate::words::printable;
use qud_vitals_core::{Rule, RuleError};
use std::{fmt, io, path::PathBuf};

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// The input is bad. This is known before anything is printed.
    Input(String),
    /// The flag of this name has a bad value.
    Flag(String, String),
    /// This rule is tuned to a bad value.
    Tuning(Rule, String),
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

/// A failure displays as one line. Any control characters from a path or a name are replaced.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::Input(message) | Self::Tuning(_, message) => message.clone(),
            Self::Flag(name, cause) => format!("--{name}: {cause}"),
            Self::Output(error) => format!("cannot write the output: {error}"),
            Self::File(path, error) => format!("cannot write {}: {error}", path.display()),
        }))
    }
}
