//! What `vitals run --json` says happened.

use crate::{command, feed, last_state, lines, outcomes, stdout};
use serde_json::{Value, json};

#[test]
fn each_kind_of_record_has_its_documented_form() {
    let expected = r#"{"type":"event","action":0,"turn":0,"event":"severed","part":"left-arm"}
{"type":"event","action":0,"turn":0,"event":"severed","part":"left-hand"}
{"type":"event","action":500,"turn":500,"event":"level","level":"Thirsty"}
{"type":"state","action":500,"turn":500,"water_milli":20000000,"level":"Thirsty","hp_centi":1600,"drams":0,"missing":["left-arm","left-hand"],"debuff":"none","dead":null,"energy":0}
{"type":"refused","line":4,"reason":"would_overfill"}
{"type":"event","action":500,"turn":500,"event":"died","cause":"damage"}
{"type":"state","action":500,"turn":500,"water_milli":20000000,"level":"Thirsty","hp_centi":0,"drams":0,"missing":["left-arm","left-hand"],"debuff":"none","dead":"damage","energy":0}
"#;
    let scenario = lines("sever left-arm; wait 500; show; drink 30001; damage 15.01");
    assert_eq!(stdout("run - --json", &scenario), expected);
    let all_but_events = expected.lines().filter(|line| !line.contains("event"));
    assert!(stdout("run - --json --quiet", &scenario).lines().eq(all_but_events));
}

#[test]
fn a_drain_leaves_no_hidden_debt() {
    assert_eq!(last_state("set water 5000; hit -60000; drink 10000")["water_milli"], 10_000_000);
}

#[test]
fn an_unforced_dram_fits_at_40_000_and_not_above() {
    assert_eq!(outcomes("set water 40001; drink 10000"), ["line 2 would_overfill"]);
    assert_eq!(last_state("set water 40001; drink 10000")["water_milli"], 40_001_000);
    assert_eq!(last_state("set water 40000; drink 10000")["water_milli"], 50_000_000);
}

#[test]
fn an_amphibian_stops_at_the_maximum() {
    for (rules, command) in [("classic", "hit watery"), ("overhaul", "drink 10000")] {
        let scenario = format!("rules {rules}; set amphibious on; set water 48000; {command}");
        assert!(outcomes(&scenario).is_empty());
        let state = last_state(&scenario);
        assert_eq!((&state["water_milli"], &state["level"]), (&json!(50_000_000), &json!("Soaked")));
    }
}

#[test]
fn autodrink_never_causes_vomiting() {
    let scenario = "set autodrink 50000; set drams 100; wait 1000";
    assert!(!outcomes(scenario).concat().contains("vomited"));
    assert_eq!(last_state(scenario)["drams"], 96);
}

#[test]
fn the_last_dram_is_announced() {
    let expected = ["500 autodrank", "1000 autodrank", "1000 out_of_drams", "1500 level Thirsty"];
    assert_eq!(outcomes("set drams 2; wait 3000")[..4], expected);
}

#[test]
fn twenty_hp_last_ten_actions_without_water() {
    let scenario = "set max_hp 21; damage 1; set water 0; wait 100";
    assert_eq!(outcomes(scenario)[9..], ["10 thirst_damage", "10 died thirst"]);
    assert_eq!(last_state(scenario)["action"], 10);
}

#[test]
fn an_imported_timer_fires_on_the_next_action() {
    let scenario = "set regeneration 1; set timer_count 4999; sever left-arm; wait 1";
    assert_eq!(outcomes(scenario)[2..], ["1 regrown left-arm"]);
}

#[test]
fn an_arm_regrows_before_the_hand_that_was_lost_first() {
    // From level 15, every target after the first is 1.
    let scenario = "set regeneration 15; set timer_target 3; sever left-hand; sever left-arm; wait 9";
    assert_eq!(outcomes(scenario)[2..], ["3 regrown left-arm", "4 regrown left-hand"]);
}

#[test]
fn syncing_whole_numbers_keeps_the_fractions() {
    // Both skills lose 2.112 water an action, and healing is 0.20.
    let mut scenario = "set fasting_way on; set mind_over_body on; set hp 2".to_string();
    for action in 0..50_u32 {
        let (hp, water) = ((200 + 20 * action) / 100, (30_000_000 - 2_112 * action).div_ceil(1_000));
        scenario += &format!("; sync {hp} {water}; wait 1");
    }
    let state = last_state(&scenario);
    assert_eq!((&state["water_milli"], &state["hp_centi"]), (&json!(29_894_400), &json!(1_200)));
}

#[test]
fn sync_takes_the_whole_number_that_a_full_creature_shows() {
    assert_eq!(last_state("rule max_water 50000.5; sync 16 50001")["water_milli"], 50_000_500);
}

#[test]
fn what_depends_on_the_state_is_refused_and_the_run_goes_on() {
    let scenario = "set hp 17; sync 17 0; set frozen on; drink 1; restore limb; attach feet; heal 1; wait 0";
    let expected = [
        "line 1 out_of_range",
        "line 2 out_of_range",
        "line 4 frozen",
        "line 5 nothing_missing",
        "line 6 nothing_missing",
    ];
    assert_eq!(outcomes(scenario), expected);
}

#[test]
fn the_dead_take_no_actions_but_can_be_set_and_revived() {
    let scenario = "damage 16; wait 10; heal 1; part tail; set water 20020; revive 16; wait 1; sever tail";
    assert_eq!(outcomes(scenario), ["0 died damage", "line 3 dead", "0 revived", "1 level Thirsty", "1 severed tail"]);
}

#[test]
fn a_refused_part_line_adds_nothing() {
    let scenario = "anatomy none; part Stalk; sever stalk; part bud on stalk; part leaf on bud; part core vital; \
                    sever bud; sever core; attach bud";
    let expected = [
        "0 severed Stalk",
        "line 4 parent_missing",
        "line 5 no_such_part",
        "line 7 no_such_part",
        "0 severed core",
        "0 died decapitation",
        "line 9 dead",
    ];
    assert_eq!(outcomes(scenario), expected);
}

#[test]
fn part_names_stay_text() {
    let name = "\"tête\\<&>\u{1b}";
    assert_eq!(last_state(&format!("part {name}; sever {}", name.to_uppercase()))["missing"], json!([name]));
    assert_eq!(last_state("part on; part vital on on vital; sever on")["missing"], json!(["on", "vital"]));
}

#[test]
fn rules_are_tuned_in_natural_units_and_checked_together() {
    let scenario = "rule thirsty 35000; rule quenched 40000; rule dram 0.5; rule heal_base 1.25; \
                    set drams 1; set water 100; set hp 1; wait 1";
    let state = last_state(scenario);
    assert_eq!((&state["water_milli"], &state["hp_centi"]), (&json!(80_500), &json!(225)));
}

#[test]
fn the_seed_decides_the_dice() {
    let after_vomit = |setup: &str| last_state(&format!("{setup}; hit watery"))["water_milli"].as_i64().unwrap();
    assert!((20_000_000..=30_000_000).contains(&after_vomit("seed 18446744073709551615")));
    assert_eq!(after_vomit("seed 7"), after_vomit("seed 1; hit thistle; set seed 7"));
    assert_eq!(after_vomit("seed 0"), after_vomit("show"));
    assert_ne!(after_vomit("seed 7"), after_vomit("seed 8"));
}

#[test]
fn the_longest_run_drinks_a_dram_every_500_actions() {
    let state = stdout("run - --json --quiet", lines("set drams 1000000; wait 100000000"));
    assert_eq!(serde_json::from_str::<Value>(&state).unwrap()["drams"], 800_000);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in ["run - --json", "run -"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = feed(command(arguments).stdout(writer), "show\n".repeat(1_000));
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for arguments in ["run -", "--help", "--version", "plan -h", "help run", "table levels"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = feed(command(arguments).stdout(full), "show");
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(b"error: cannot write the output"));
    }
}
