//! `expect`, which makes a scenario a test.

use crate::{command, feed, lines};
use serde_json::{Value, json};

/// 29,986.8 water, 10.2 HP, and a hand lost before its arm.
const SETUP: &str = "set fasting_way on; set drams 2; damage 6; sever left-hand; sever left-arm; wait 1";

/// What an unmet line found, or null.
#[track_caller]
fn found(more: &str) -> Value {
    let output = feed(&mut command("run - --json --quiet"), lines(&format!("{SETUP}; {more}")));
    let records: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    assert_eq!(output.status.code(), Some(i32::from(records.len() > 1)), "{more}");
    assert_eq!(records.last().unwrap()["type"], "state");
    records[0]["found"].clone()
}

#[test]
fn each_kind_can_be_met_and_not() {
    let cases = [
        ("water 29,987", "water 29986", json!(29_987)),
        ("water 29986.80", "water 29987.0", json!(29_986.8)),
        ("water 29987", "water 1,000,000", json!(29_987)),
        ("hp 10", "hp 11", json!(10)),
        ("hp 10.2", "hp 10.0", json!(10.2)),
        ("drams 2", "drams 0", json!(2)),
        ("level quenched", "level Wet", json!("Quenched")),
        ("missing LEFT_HAND left-arm", "missing left-arm left-hand", json!(["left-hand", "left-arm"])),
        ("missing left-hand left-arm", "missing none", json!(["left-hand", "left-arm"])),
        ("dead no", "dead thirst", json!("no")),
    ];
    for (met, unmet, value) in cases {
        assert_eq!((found(&format!("expect {met}")), found(&format!("expect {unmet}"))), (Value::Null, value));
    }
    assert_eq!(found("hit salty; expect level Dehydrated; expect level dehydrated!"), Value::Null);
    assert_eq!(found("set amphibious on; expect level Wet; expect level Quenched"), "Wet");
    assert_eq!(found("damage 99; expect hp 0; expect dead damage; expect dead no"), "damage");
}

#[test]
fn the_run_goes_on_and_tells_the_line() {
    let scenario = lines("hit salty; expect level Thirsty; wait 1; expect hp 14");
    let told = |arguments| String::from_utf8(feed(&mut command(arguments), &scenario).stdout).unwrap();
    assert!(told("run - --json").contains("\n{\"type\":\"unmet\",\"line\":2,\"found\":\"Dehydrated!\"}\n"));
    let story = "Line 2 is not met: it expects level Thirsty, and finds level Dehydrated!\nAt the end, after 1 action:";
    assert!(told("run - --quiet").starts_with(story));
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    for (drams, status) in [(0, 0), (1, 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let scenario = format!("{}expect drams {drams}", "show\n".repeat(1_000));
        assert_eq!(feed(command("run -").stdout(writer), scenario).status.code(), Some(status));
    }
}
