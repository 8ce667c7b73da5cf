//! C programs, compiled against the libraries and run.

use qud_vitals_tests::{build, cc, libraries, link_shared, read, root, run, scratch};
use serde_json::Value;
use std::process::Command;

fn expected() -> String {
    read("examples/c/expected.txt")
}

#[test]
fn the_example_runs_on_the_shared_library() {
    assert_eq!(run(&mut Command::new(link_shared("shared-example", &["examples/c/main.c"]))), expected());
}

#[test]
fn the_example_runs_on_the_static_library() {
    let (program, library) = (scratch("static-example"), libraries().join("libqud_vitals.a"));
    run(cc().args(["-std=c99", "examples/c/main.c"]).arg(library).args(["-lpthread", "-ldl", "-o"]).arg(&program));
    assert_eq!(run(&mut Command::new(program)), expected());
}

#[test]
fn the_vitals_command_gets_the_same_numbers() {
    let mut vitals = Command::new(build("qud-vitals-sim").join("vitals"));
    let output = run(vitals.current_dir(root()).args(["run", "examples/c/pilgrim.txt", "--json", "--quiet"]));
    let records = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let states = records.filter(|record| record["type"] == "state").map(|state| {
        let (level, missing) = (state["level"].as_str().unwrap(), state["missing"].as_array().unwrap().len());
        let [turn, water, hp, drams] = ["turn", "water_milli", "hp_centi", "drams"].map(|key| &state[key]);
        format!("turn {turn}: {level}, water_milli {water}, hp_centi {hp}, drams {drams}, missing {missing}")
    });
    assert_eq!(states.collect::<Vec<_>>(), expected().lines().skip(1).collect::<Vec<_>>());
}
