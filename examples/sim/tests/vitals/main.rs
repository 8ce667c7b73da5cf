//! Runs the real `vitals` binary. Expected values come from the rules, the wiki or hand arithmetic.

mod check;
mod check_input;
mod check_partial;
mod defaults;
mod docs;
mod expect;
mod files;
mod mistakes;
mod page;
mod parse;
mod plan;
mod plan_for_players;
mod plot;
mod released;
mod run;
mod story;
mod table;
mod terminal;
mod tuning;
mod turns;
mod typed;

use serde_json::Value;
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vitals"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    // A command that rejects its arguments does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// What a command that must succeed prints.
#[track_caller]
fn stdout(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = feed(&mut command(arguments), input);
    assert_eq!((output.status.code(), str::from_utf8(&output.stderr)), (Some(0), Ok("")));
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a command that must reject its input.
#[track_caller]
fn rejection(output: Output) -> String {
    assert_eq!((output.status.code(), str::from_utf8(&output.stdout)), (Some(2), Ok("")));
    String::from_utf8(output.stderr).unwrap()
}

/// A scenario written with `; ` between its lines.
fn lines(scenario: &str) -> String {
    scenario.replace("; ", "\n")
}

#[track_caller]
fn records(scenario: &str) -> Vec<Value> {
    stdout("run - --json", lines(scenario)).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each event as "ACTION EVENT DETAIL", and each refusal as "line LINE REASON".
#[track_caller]
fn outcomes(scenario: &str) -> Vec<String> {
    let brief = |record: &Value| {
        let keys = ["action", "line", "event", "reason", "part", "cause", "level"];
        let words: Vec<String> = keys.iter().filter_map(|&key| record.get(key)).map(Value::to_string).collect();
        format!("{}{}", if record["type"] == "refused" { "line " } else { "" }, words.join(" ").replace('"', ""))
    };
    records(scenario).iter().filter(|record| record["type"] != "state").map(brief).collect()
}

#[track_caller]
fn last_state(scenario: &str) -> Value {
    records(scenario).pop().unwrap()
}
