//! Loads the scenario and the tuning file that a user names.

use crate::{
    rules::{RuleFlags, tuning_file},
    scenario::{LIMIT, Overrides, Scenario},
};
use qud_vitals_console::{
    failure::Failure,
    input::{is_stdin, name, read},
    terminal::warn,
};
use std::path::Path;

/// Reads and checks a scenario, and prints any warnings about it.
pub fn scenario(path: &Path, overrides: Overrides) -> Result<Scenario, Failure> {
    let scenario = Scenario::read_with(read(path, LIMIT)?, overrides);
    let scenario = scenario.map_err(|mistakes| Failure::Input(mistakes[0].in_file(&name(path))))?;
    scenario.doubts().for_each(|doubt| warn(&doubt.in_file(&name(path))));
    Ok(scenario)
}

/// Reads and checks the tuning file that the flags name, if they name one, and prints any warnings about the rules.
/// `scenario` is the command's other input.
pub fn load_rules(flags: &mut RuleFlags, scenario: Option<&Path>) -> Result<(), Failure> {
    flags.doubts().for_each(warn);
    let Some(path) = &flags.rules_file else {
        return Ok(());
    };
    if is_stdin(path) && scenario.is_some_and(is_stdin) {
        return Err(Failure::Input("the scenario and --rules-file cannot both be read from standard input".into()));
    }
    let text = read(path, tuning_file::LIMIT)?;
    let rule_set = tuning_file::read(&text).map_err(|mistake| Failure::Input(mistake.in_file(&name(path))))?;
    tuning_file::doubts(&text).for_each(|doubt| warn(&doubt.in_file(&name(path))));
    if text.is_empty() {
        warn(&format!("{} is empty, so the rules are {rule_set}", name(path)));
    }
    flags.from_file = Some(rule_set);
    Ok(())
}
