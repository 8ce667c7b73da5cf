//! `vitals plan`.

use crate::{command, feed, lines, rejection, stdout};
use serde_json::{Value, json};

#[track_caller]
fn plan_from(scenario: &str, flags: &str) -> Value {
    serde_json::from_str(&stdout(&format!("plan --format json {flags}"), lines(scenario))).unwrap()
}

#[track_caller]
fn plan(flags: &str) -> Value {
    plan_from("", flags)
}

#[test]
fn a_new_creature_over_10_000_actions() {
    let plan = plan("--actions 10,000");
    let answers = ["rules", "actions_to_dry", "drams_drunk", "drams_needed", "survival"].map(|key| &plan[key]);
    assert_eq!(json!(answers), json!(["classic", 1_500, 20, 18, 0.0]));
    assert_eq!(plan["levels"][1], json!({"level": "Parched", "actions": 1_000}));
}

#[test]
fn never_is_null() {
    assert_eq!(
        plan("--actions 9 --rules overhaul --fasting-way --mind_over_body --quickness 59")["actions_to_dry"],
        json!(null)
    );
    assert_eq!(plan("--actions 2000 --autodrink 0")["drams_needed"], json!(null));
    assert_eq!(plan("--actions 9 --water 0 --hp 3")["actions_to_heal"], json!(null));
    let feet = json!([{"part": "feet", "earliest": null, "mean": null, "latest": null}]);
    assert_eq!(plan("--actions 9 --sever feet")["regrowth"], feet);
}

#[test]
fn the_order_of_flags_does_not_matter() {
    let forwards = plan("--actions 50 --rule max-water=90,000 --water 80_000 --max-hp 40 --hp 30.5");
    assert_eq!(forwards, plan("--hp 30.5 --max-hp 40 --water 80_000 --rule max-water=90,000 --actions 50"));
    // 9.5 HP at 0.20 an action, and 80,000 water at 20.
    assert_eq!((&forwards["actions_to_heal"], &forwards["actions_to_dry"]), (&json!(48), &json!(4_000)));
}

#[test]
fn survival_is_a_binomial_tail() {
    // At most 9 failures in 50 saves, each failing once in 8.
    let flags = "--actions 50 --water 0 --max-hp 20 --toughness 20";
    assert!((plan(flags)["survival"].as_f64().unwrap() - 0.912_107).abs() < 1e-6);
    assert!(stdout(&format!("plan {flags}"), "").contains(" is 91.21%."));
}

#[test]
fn only_certainty_is_called_certain() {
    // 200 HP bear 99 failed saves. Toughness 20 fails one in 8, and Toughness 16 all.
    let cases = [
        (20, 99, "100%"),
        (20, 100, "at least 99.99%"),
        (20, 4_000_000_000_u32, "less than 0.01%"),
        (16, 99, "100%"),
        (16, 100, "0%"),
    ];
    for (toughness, actions, chance) in cases {
        let flags = format!("--water 0 --max-hp 200 --toughness {toughness} --actions {actions}");
        assert!(stdout(&format!("plan {flags}"), "").contains(&format!(" is {chance}.")), "{flags}");
        let survival = plan(&flags)["survival"].as_f64().unwrap();
        assert_eq!((survival == 0.0, survival == 1.0), (chance == "0%", chance == "100%"), "{flags}");
    }
}

#[test]
fn a_scenario_is_played_first_and_flags_go_on_top() {
    let scenario =
        "rule dram 5000; set amphibious on; set regeneration 10; part tail; sever tail; sever feet; wait 300";
    let plan = plan_from(scenario, "- --actions 10 --amphibious=off");
    // 300 actions at 33.333 leave 20,000.1, which lasts 1,001 more at 20.
    assert_eq!((&plan["rules"], &plan["actions_to_dry"]), (&json!("classic (tuned: dram 5,000)"), &json!(1_001)));
    let waits = json!([
        {"part": "tail", "earliest": 4_700, "mean": 4_700.0, "latest": 4_700},
        {"part": "feet", "earliest": 5_701, "mean": 6_200.5, "latest": 6_700},
    ]);
    assert_eq!(plan["regrowth"], waits);

    let plan = plan_from(scenario, "- --actions 10 --rules overhaul --regeneration 5");
    assert_eq!(plan["rules"], "overhaul (tuned: dram 5,000)");
    assert_eq!(plan["regrowth"][1], json!({"part": "feet", "earliest": 2, "mean": 4.0, "latest": null}));
}

#[test]
fn a_new_creature_is_made_under_the_tuned_rules() {
    let plan = plan("--actions 1 --rule timer_first=70 --regeneration 1 --sever FEET");
    assert_eq!(plan["regrowth"][0]["latest"], 70);
}

#[test]
fn the_dead_have_no_chance_unless_revived() {
    assert_eq!(plan_from("damage 99", "- --actions 0")["survival"], 0.0);
    assert_eq!(plan_from("damage 99", "- --actions 5 --hp 1")["survival"], 1.0);
    assert!(stdout("plan - --actions 5", "damage 99").contains("dead of damage"));
}

#[test]
fn bad_flags_are_named() {
    let mistakes = [
        ("--hp 20", "above the maximum of 16; raise --max-hp"),
        ("--water 50,001", "--water: water must be 0 to 50,000"),
        ("--drams -1", "--drams: drams must be 0 to 1,000,000"),
        ("--hp 2,5", "ambiguous"),
        ("--frozen=maybe", "on or off"),
        ("--frozen off", "join `off` to its flag with ="),
        ("--rules modern", "expected classic or overhaul"),
        ("--rule dram", "NAME=VALUE"),
        ("--rule dram=1 --rule dram=2", "--rule dram is repeated"),
        ("--rule dram=60000", "dram is 60,000 and max_water is 50,000"),
        ("--sever fet", "did you mean `feet`?"),
        ("--sever left-arm --sever left-hand", "already missing"),
    ];
    for (flags, cause) in mistakes {
        let message = rejection(feed(&mut command(&format!("plan --actions 1 {flags}")), ""));
        assert!(message.contains(cause), "{message}");
    }
    assert!(rejection(feed(&mut command("plan --actions 4294967296"), "")).contains("0 to 4,294,967,295"));
}

#[test]
fn a_refused_line_of_the_scenario_is_a_warning() {
    let output = feed(&mut command("plan - --actions 5 --json"), "set drams 1\nset hp 20");
    assert_eq!(str::from_utf8(&output.stderr), Ok("warning: line 2 is refused: a number is out of range\n"));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["start"]["hp_centi"], 1_600);
}

#[test]
fn sentences_name_causes_and_put_the_soonest_part_first() {
    for (flags, cause) in [
        ("--frozen", "a frozen creature"),
        ("--asleep --water 0", "a sleeping creature"),
        ("--autodrink 0", "autodrink is off"),
    ] {
        assert!(stdout(&format!("plan --actions 2000 {flags}"), "").contains(cause));
    }
    let text = stdout("plan --actions 1 --regeneration 1 --sever left-hand --sever left-arm", "");
    assert!(text.find("its left-arm").unwrap() < text.find("its left-hand").unwrap());
}
