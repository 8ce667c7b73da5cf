//! The files that a user names, or standard input for `-`.

use super::terminal::warn;
use crate::{
    failure::Failure,
    rule_flags::RuleFlags,
    scenario::{MAX_BYTES, Overrides, Scenario},
    tuning_file,
    words::printable,
};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The name by which messages refer to this file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { printable(&path.to_string_lossy()).into() }
}

/// Reads up to `most + 1` bytes of a file, so that the caller can tell that even endless input is too long.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if is_stdin(path) { read(&mut io::stdin()) } else { File::open(path).and_then(|mut f| read(&mut f)) };
    bytes.map_err(|error| Failure::Input(format!("cannot read {}: {error}", name(path))))
}

/// Reads and checks a scenario, and prints any warnings about it.
pub fn scenario(path: &Path, overrides: Overrides) -> Result<Scenario, Failure> {
    let scenario = Scenario::read_with(read(path, MAX_BYTES)?, overrides);
    let scenario = scenario.map_err(|mistake| Failure::Input(mistake.in_file(&name(path))))?;
    scenario.doubts().for_each(|doubt| warn(&doubt.in_file(&name(path))));
    Ok(scenario)
}

/// Reads and checks the tuning file that the flags name, if they name one. `scenario` is the command's other input.
pub fn load_rules(flags: &mut RuleFlags, scenario: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = &flags.rules_file else {
        return Ok(());
    };
    if is_stdin(path) && scenario.is_some_and(is_stdin) {
        return Err(Failure::Input("the scenario and --rules-file cannot both be read from standard input".into()));
    }
    let bytes = read(path, tuning_file::MAX_BYTES)?;
    let rule_set = tuning_file::read(&bytes).map_err(|mistake| Failure::Input(mistake.in_file(&name(path))))?;
    if bytes.is_empty() {
        warn(&format!("{} is empty, so the rules are {rule_set}", name(path)));
    }
    flags.from_file = Some(rule_set);
    Ok(())
}
