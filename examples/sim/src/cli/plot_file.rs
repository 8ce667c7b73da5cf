//! The file that `--plot` names.

use crate::{failure::Failure, rules::RuleFlags};
use qud_vitals_console::{input::name, output::OutputFile};
use std::path::Path;

/// Checks that a plot can be written there, and would replace neither the scenario nor the tuning file.
pub fn check(target: &Path, scenario: Option<&Path>, rules: &RuleFlags) -> Result<OutputFile, Failure> {
    if !target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(Failure::Input(format!("--plot {}: the plot's name must end in .svg", name(target))));
    }
    OutputFile::new("--plot", target, &[("scenario", scenario), ("tuning file", rules.rules_file.as_deref())])
}
