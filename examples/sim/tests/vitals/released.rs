//! Scenarios that users have stored keep their results.
//!
//! The folder `scenarios` has each example that a release shipped, under the first release that had it. The file
//! `endings.json` has the last line of `vitals run --json` for each, as a released command printed it.

use crate::{last_state, outcomes, records, repository, stdout};
use serde_json::{Map, Value};
use std::fs;

#[test]
fn the_examples_of_every_release_end_as_they_did() {
    let folder = repository().join("examples/sim/tests/scenarios");
    let endings: Map<String, Value> = serde_json::from_slice(&fs::read(folder.join("endings.json")).unwrap()).unwrap();
    let releases = fs::read_dir(&folder).unwrap().filter_map(|entry| fs::read_dir(entry.unwrap().path()).ok());
    assert_eq!(releases.flatten().count(), endings.len(), "each file needs an ending");

    for (file, ending) in endings {
        let printed = stdout("run - --json", fs::read(folder.join(&file)).unwrap());
        let state: Value = serde_json::from_str(printed.lines().last().unwrap()).unwrap();
        for (key, value) in ending.as_object().unwrap() {
            assert_eq!(&state[key], value, "{key} in {file}");
        }
    }
}

#[test]
fn a_recording_that_sets_the_hp_of_the_dead_is_revived_by_its_follow() {
    let recording = "rules overhaul; follow 0 20 29980; \
                     set max_hp 24; set hp 12; follow 12 24 25000; wait 10 turns; expect hp 13; expect dead no";
    assert_eq!(outcomes(recording), ["0 died damage", "line 4 dead", "0 revived"]);
    // The fatal wound's pause takes five turns, and the other five heal 0.20 each.
    let state = last_state(recording);
    assert_eq!([&state["hp_centi"], &state["water_milli"]], [1_300, 24_800_000]);
}

#[test]
fn a_wait_in_actions_ends_a_turn_after_each_action_at_any_quickness() {
    let names = |records: &[Value]| Vec::from_iter(records.iter().map(|record| record["event"].to_string()));
    for quickness in [0, 50, 100, 150, 1_000] {
        let start = format!(
            "rules overhaul; set quickness {quickness}; set energy 700; set water 20500; set drams 3; \
             set regeneration 2; set toughness 30; set max_hp 900; damage 9; sever left-arm"
        );
        let piece_by_piece = records(&format!("{start}{}", "; spend; end turn".repeat(500)));
        for wait in ["wait 500", "wait 500 actions"] {
            let scenario = format!("{start}; {wait}");
            assert_eq!(names(&records(&scenario)), names(&piece_by_piece), "{scenario}");
            assert_eq!(Some(&last_state(&scenario)), piece_by_piece.last(), "{scenario}");
        }
    }
}
