//! Scenarios in turns, and for games that own the creature.

use crate::{command, feed, last_state, lines, outcomes, records, rejection, stdout};
use serde_json::{Value, json};

/// Some keys of the last state.
#[track_caller]
fn end(scenario: &str, keys: &[&str]) -> Value {
    let state = last_state(scenario);
    keys.iter().map(|&key| state[key].clone()).collect()
}

#[test]
fn what_broke_real_games() {
    let both_skills = "rules overhaul; set fasting_way on; set mind_over_body on";
    let cases = [
        (
            "hit salty; wait 99; follow 20 20 30000; wait 1 turn",
            json!({"dead": null, "hp_centi": 2_000, "water_milli": 29_980_000}),
        ),
        // The first `follow` is a wound, whose pause takes the first wait. The second starts none.
        ("rules overhaul; follow 10 16 30000; wait 5; follow 10 20 29900; wait 5", json!({"hp_centi": 1_100})),
        ("follow 2 40 30000; follow 2 20 30000; follow 2 40 30000", json!({"hp_centi": 200})),
        ("sever head; revive 16", json!({"dead": null, "missing": ["face"]})),
        ("rules overhaul; set regeneration 10; part a; sever a; remove a; sever feet; wait 1", json!({"missing": []})),
        ("rest", json!({"turn": 0, "water_milli": 30_000_000})),
        ("set drams 3; quaff; quaff; quaff", json!({"water_milli": 50_000_000, "drams": 1})),
        (&format!("{both_skills}; set thirst_percent 50; wait 1000"), json!({"water_milli": 29_500_000})),
    ];
    for (scenario, wanted) in cases {
        let state = last_state(scenario);
        wanted.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&state[key], value, "{scenario}"));
    }
}

#[test]
fn actions_and_turns_are_counted_apart() {
    let cases = [
        ("set quickness 150; wait 3; wait 1 action", [4, 4, 0]),
        ("set quickness 150; wait 3 turns", [4, 3, 500]),
        ("set quickness 150; set energy 500; wait 1 TURN", [2, 1, 0]),
        ("set quickness 0; wait 2 hours; wait 1 day", [0, 1_300, 0]),
        ("spend; spend; end turn", [2, 1, 0]),
        ("damage 10; rest 7", [7, 7, 0]),
        ("set max_hp 9999; damage 9000; set drams 99; rest", [10_000, 10_000, 0]),
        // The eighth failed saving throw kills, and its turn counts.
        ("set quickness 550; set water 0; wait 9 turns", [8, 2, 0]),
        ("damage 16; wait 5 turns; rest; spend; end turn", [0, 0, 0]),
    ];
    for (scenario, counts) in cases {
        assert_eq!(end(scenario, &["action", "turn", "energy"]), json!(counts), "{scenario}");
    }
    assert_eq!(outcomes("damage 16; wait 5 turns; rest; spend; end turn")[1..], ["line 4 dead", "line 5 dead"]);
}

#[test]
fn a_turn_reports_each_kind_once_with_the_counts_after_it() {
    // 10 actions a turn, at 200 each. The second turn's first and sixth reach the threshold.
    let events = records("rule dram 1000; set quickness 1000; set water 22200; set drams 2; wait 2 turns");
    let event = |name| json!({"type": "event", "action": 20, "turn": 2, "event": name});
    assert_eq!(events[..events.len() - 1], ["autodrank", "out_of_drams"].map(event));
}

#[test]
fn a_wait_or_a_rest_may_be_longer_than_one_pass() {
    assert_eq!(
        end("set quickness 50; set npc on; wait 100000000 turns", &["action", "turn"]),
        json!([50_000_000, 100_000_000])
    );
    // 0.01 HP a turn.
    let slow = "set npc on; set max_hp 500001; set hp 1; set heal_percent 5; rest 90000000";
    assert_eq!(end(slow, &["turn", "hp_centi"]), json!([50_000_000, 50_000_100]));
}

#[test]
fn a_turn_counts_toward_the_limit_at_the_quickness_set_by_then() {
    let fits = [
        "set quickness 101; wait 50000000 turns",
        "set quickness 0; wait 100000000 turns",
        "set quickness 10000; wait 99999900; rest 1; spend; end turn",
        "wait 99990000 turns; rest; set quickness 10000",
    ];
    for scenario in fits {
        stdout("run - --quiet", lines(&format!("damage 16; {scenario}")));
        let message = rejection(feed(&mut command("run -"), lines(&format!("{scenario}; wait 1"))));
        assert!(message.contains("more than 100,000,000 actions"), "{message}");
    }
}

#[test]
fn a_removed_name_may_be_declared_again() {
    let scenario = "sever left-hand; remove left-arm; part tail; part left-hand on tail; sever tail";
    assert_eq!(outcomes(scenario), ["0 severed left-hand", "0 severed tail", "0 severed left-hand"]);
    let churn: String = (0..200).map(|part| format!("part p{part}; sever p{part}; remove p{part}; ")).collect();
    assert_eq!(outcomes(&churn)[199], "0 severed p199");
    let story = stdout("run -", lines(&churn));
    assert!((0..200).all(|part| story.contains(&format!("loses p{part}\n"))), "{story}");
}

#[test]
fn a_refused_part_has_a_name_but_no_number() {
    // The name `bud` takes the place of `old`, and `new` its number.
    let scenario =
        "part old; remove old; sever feet; part bud on feet; part new; sever bud; remove bud; part bud; sever new";
    let expected =
        ["0 severed feet", "line 4 parent_missing", "line 6 no_such_part", "line 7 no_such_part", "0 severed new"];
    assert_eq!(outcomes(scenario), expected);
    // Nothing can hang from the last number, though a lower one is free.
    let full: String = (7..64).map(|part| format!("part p{part}; ")).collect();
    assert_eq!(outcomes(&format!("{full}remove feet; part toe on p63")), ["line 59 too_many_parts"]);
}

#[test]
fn follow_takes_any_numbers() {
    let keys = ["hp_centi", "water_milli", "dead"];
    assert_eq!(end("follow -2147483648 -1 2147483647", &keys), json!([0, 50_000_000, "damage"]));
    assert_eq!(
        outcomes("revive 1; damage 16; revive 17; revive 2.5"),
        ["line 1 alive", "0 died damage", "line 3 out_of_range", "0 revived"]
    );
}

#[test]
fn flags_take_the_place_of_the_header() {
    let steps = "set fasting_way on; set water 60000; set drams 9; hit watery; wait 4000";
    let file = format!("rules classic; rule dram 1; rule loss_divisor 4; seed 1; {steps}");
    let wanted = format!("rules overhaul; rule dram 5000; rule loss_divisor 4; rule max_water 70000; seed 9; {steps}");
    let overridden = stdout("run - --seed 9 --rules overhaul --rule dram=5000 --rule max_water=70000", lines(&file));
    assert_eq!(overridden, stdout("run -", lines(&wanted)));
    let mistakes = [
        ("--rule max_water=40000", ":2: water must be 0 to 40,000"),
        ("--rule dram=60000", "<stdin>: dram is too high"),
        ("--rule dram=1 --rule dram=2", "is repeated"),
        ("--seed -1", "seed must be 0 to"),
    ];
    for (flags, cause) in mistakes {
        let message = rejection(feed(&mut command(&format!("run - {flags}")), lines("rule dram 7; set water 45000")));
        assert!(message.contains(cause), "{message}");
    }
}
