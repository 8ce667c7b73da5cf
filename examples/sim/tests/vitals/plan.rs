//! `vitals plan`.

use crate::{command, feed, lines, rejection, stdout};
use serde_json::{Value, json};

#[track_caller]
fn plan_from(scenario: &str, flags: &str) -> Value {
    serde_json::from_str(&stdout(&format!("plan --format json {flags}"), lines(scenario))).unwrap()
}

#[track_caller]
pub fn plan(flags: &str) -> Value {
    plan_from("", flags)
}

fn waits(plan: &Value, part: usize) -> Value {
    json!(["part", "earliest", "mean", "latest", "p90"].map(|key| &plan["regrowth"][part][key]))
}

#[test]
fn a_new_creature_over_10_000_turns() {
    let plan = plan("--turns 10,000");
    let answers = ["rules", "actions_to_dry", "drams_drunk", "drams_needed", "survival"].map(|key| &plan[key]);
    assert_eq!(json!(answers), json!(["classic", 1_500, 20, 18, 0.0]));
    assert_eq!(plan["levels"][1], json!({"level": "Parched", "actions": 1_000, "turns": 1_000}));
}

#[test]
fn never_is_null() {
    assert_eq!(plan("--turns 9 --thirst_percent 0")["actions_to_dry"], json!(null));
    assert_eq!(plan("--turns 2000 --autodrink 0")["drams_needed"], json!(null));
    assert_eq!(plan("--turns 9 --water 0 --hp 3")["turns_to_heal"], json!(null));
    let feet = json!([{"part": "feet", "earliest": null, "mean": null, "latest": null, "p50": null, "p90": null,
        "any_time": {"mean": null, "p50": null, "p90": null}}]);
    assert_eq!(plan("--turns 9 --sever feet")["regrowth"], feet);
}

#[test]
fn the_order_of_flags_does_not_matter() {
    let forwards = plan("--turns 50 --rule max-water=90,000 --water 80_000 --max-hp 40 --hp 30.5");
    assert_eq!(forwards, plan("--hp 30.5 --max-hp 40 --water 80_000 --rule max-water=90,000 --turns 50"));
    // 9.5 HP at 0.20 a turn, and 80,000 water at 20.
    assert_eq!((&forwards["turns_to_heal"], &forwards["actions_to_dry"]), (&json!(48), &json!(4_000)));
}

#[test]
fn survival_is_a_binomial_tail() {
    // At most 9 failures in 50 saving throws, each failing once in 8.
    let flags = "--turns 50 --water 0 --max-hp 20 --toughness 20";
    assert!((plan(flags)["survival"].as_f64().unwrap() - 0.912_107).abs() < 1e-6);
    assert!(stdout(&format!("plan {flags}"), "").contains(" is 91.21%."));
}

#[test]
fn only_certainty_is_called_certain() {
    // 200 HP bear 99 failed saving throws. Toughness 20 fails one in 8, and Toughness 16 all.
    let cases = [
        (20, 99, "100%"),
        (20, 100, "at least 99.99%"),
        (20, 40_000_000, "less than 0.01%"),
        (16, 99, "100%"),
        (16, 100, "0%"),
    ];
    for (toughness, turns, chance) in cases {
        let flags = format!("--water 0 --max-hp 200 --toughness {toughness} --turns {turns}");
        assert!(stdout(&format!("plan {flags}"), "").contains(&format!(" is {chance}.")), "{flags}");
        let survival = plan(&flags)["survival"].as_f64().unwrap();
        assert_eq!((survival == 0.0, survival == 1.0), (chance == "0%", chance == "100%"), "{flags}");
    }
}

#[test]
fn a_scenario_is_played_first_and_flags_go_on_top() {
    let scenario =
        "rule dram 5000; set amphibious on; set regeneration 10; part tail; sever tail; sever feet; wait 300";
    let plan = plan_from(scenario, "- --turns 10 --amphibious=off");
    // 300 actions at 33.333 leave 20,000.1, which lasts 1,001 more at 20.
    assert_eq!((&plan["rules"], &plan["actions_to_dry"]), (&json!("classic (tuned: dram 5,000)"), &json!(1_001)));
    assert_eq!(waits(&plan, 0), json!(["tail", 4_700, 4_700.0, 4_700, 4_700]));
    assert_eq!(waits(&plan, 1), json!(["feet", 5_701, 6_200.5, 6_700, 6_600]));

    let plan =
        plan_from("rule dram 5000; sever left-hand; sever feet", "- --turns 10 --rules overhaul --regeneration 5");
    assert_eq!(plan["rules"], "overhaul (tuned: dram 5,000)");
    // Fewer than two heads in 7 tosses has a chance of 8/128, and in 6 of 7/64.
    assert_eq!(waits(&plan, 1), json!(["feet", 2, 4.0, null, 7]));
}

#[test]
fn a_new_creature_is_made_under_the_tuned_rules() {
    let plan = plan("--turns 1 --rule timer_first=70 --regeneration 1 --sever FEET");
    assert_eq!(plan["regrowth"][0]["latest"], 70);
}

#[test]
fn the_dead_have_no_chance_unless_revived() {
    assert_eq!(plan_from("damage 99", "- --turns 0")["survival"], 0.0);
    assert_eq!(plan_from("damage 99", "- --turns 5 --hp 1")["survival"], 1.0);
    let revived = |scenario, flags| {
        let start = plan_from(scenario, &format!("- {flags}"))["start"].take();
        json!([start["hp_centi"], start["water_milli"], start["missing"]])
    };
    assert_eq!(revived("hit salty; wait 99", "--hp 30.5 --max-hp 40"), json!([3_050, 30_000_000, []]));
    assert_eq!(revived("hit salty; wait 99", "--hp 5 --water 0"), json!([500, 0, []]));
    assert_eq!(revived("sever head", "--hp 5"), json!([500, 30_000_000, ["face"]]));
    assert!(stdout("plan - --turns 5", "damage 99").contains("dead of damage"));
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
        let message = rejection(feed(&mut command(&format!("plan --turns 1 {flags}")), ""));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_refused_line_of_the_scenario_is_a_warning() {
    let output = feed(&mut command("plan - --turns 5 --json"), "set drams 1\nset hp 20");
    assert_eq!(
        str::from_utf8(&output.stderr),
        Ok("warning: line 2 is refused: hp must be 1 to 16 for this creature\n")
    );
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["start"]["hp_centi"], 1_600);
}

#[test]
fn sentences_name_causes_and_put_the_soonest_part_first() {
    for (flags, cause) in
        [("--frozen", "it is frozen"), ("--asleep --water 0", "it is asleep"), ("--autodrink 0", "autodrink is off")]
    {
        assert!(stdout(&format!("plan --turns 2000 {flags}"), "").contains(cause));
    }
    let text = stdout("plan --turns 1 --regeneration 1 --sever left-hand --sever left-arm", "");
    assert!(text.find("\nleft-arm").unwrap() < text.find("\nleft-hand").unwrap());
}

#[test]
fn three_days_at_quickness_150() {
    let plan = plan("--days 3 --quickness 150");
    // 30 water an action: 1,000 of them end in turn 667.
    let keys = ["turns", "actions", "drams_needed", "turns_to_dry", "actions_to_dry"];
    assert_eq!(json!(keys.map(|key| &plan[key])), json!([3_600, 5_400, 14, 667, 1_000]));
    assert_eq!(plan, self::plan("--turns 3,600 --quickness 150"));
    // The eighth failed saving throw is on action 1,007, in turn 672.
    assert_eq!(plan["lifetime"], json!({"p50": 671, "p90": 671}));
    assert_eq!(self::plan("--days 0.25 --quickness 150 --energy 999")["actions"], 450);
    assert_eq!(self::plan("--turns 1 --quickness 150 --energy 500")["actions"], 2);
}

#[test]
fn with_no_horizon_it_answers_what_needs_none() {
    let plan = plan("--water 0 --toughness 24");
    assert_eq!(plan["lifetime"], json!({"p50": 490, "p90": 299}));
    assert!(["turns", "actions", "drams_drunk", "drams_needed", "survival"].iter().all(|key| plan.get(key).is_none()));
    assert!(stdout("plan --water 0 --toughness 24", "").contains("299 turns nine times in ten, and 490 half the time"));
}

#[test]
fn with_no_horizon_it_still_counts_turns() {
    // 30 water an action, and 1.5 actions a turn. The eighth failed saving throw is on action 1,007, in turn 672.
    let plan = plan("--quickness 150");
    assert_eq!(plan["lifetime"], json!({"p50": 671, "p90": 671}));
    assert_eq!(plan["levels"][0], json!({"level": "Thirsty", "actions": 334, "turns": 223}));
    assert!(plan.get("actions_to_heal").is_none());
    assert!(stdout("plan --quickness 150", "").contains("it dies of thirst in 672 turns."));
}

#[test]
fn actions_of_thirst_are_counted_at_any_quickness() {
    let keys = ["actions_to_dry", "turns_to_dry", "actions_to_dry_with_drams", "turns_to_dry_with_drams"];
    let cases = [
        // 30,000 water and then 50,000, at 1 an action.
        ("--quickness 0 --fatty-hump", json!([30_000, null, 50_000, null])),
        ("--quickness 1 --fatty-hump", json!([30_000, 3_000_000, 50_000, 5_000_000])),
        // At 2,000 an action, and 100 actions a turn.
        ("--quickness 10000", json!([15, 1, 25, 1])),
    ];
    for (flags, waits) in cases {
        let plan = plan(&format!("--drams 2 {flags}"));
        assert_eq!(json!(keys.map(|key| &plan[key])), waits, "{flags}");
    }
}

#[test]
fn an_arm_at_any_time() {
    let arm = &plan("--regeneration 4 --sever left-arm")["regrowth"][0];
    let any_time = &arm["any_time"];
    assert_eq!(
        json!([&arm["p50"], &arm["p90"], &any_time["p50"], &any_time["p90"]]),
        json!([5_000, 5_000, 3_451, 7_293])
    );
    assert!((any_time["mean"].as_f64().unwrap() - 3_746.6).abs() < 0.05);
}

#[test]
fn the_any_time_answer_leads_unless_the_timer_is_the_user_s() {
    let cases = [
        ("", "a brand-new regrowth timer, at 0 of 5,000", true),
        ("--timer-count 7", "the regrowth timer at 7 of 5,000", false),
        ("--timer-target 9", "the regrowth timer at 0 of 9", false),
        ("-", "the regrowth timer at 0 of 5,000", false),
    ];
    for (flags, timer, any_time_leads) in cases {
        let text = stdout(&format!("plan --regeneration 4 --sever feet {flags}"), "wait 1");
        assert_eq!(text.find("at any time").unwrap() < text.find(timer).unwrap(), any_time_leads, "{text}");
    }
}

#[test]
fn rule_flags_apply_before_the_scenario_is_played() {
    let water = |flags| plan_from("set fasting_way on; wait 100", flags)["start"]["water_milli"].take();
    // An action costs 13.2, or half of that when tuned, or 10 under overhaul.
    assert_eq!(
        ["-", "- --rule loss_divisor=10", "- --rules overhaul"].map(water),
        [28_680_000, 29_340_000, 29_000_000]
    );
    let timed = plan_from("set regeneration 1; sever feet; wait 1", "- --rule timer_first=10");
    assert_eq!(timed["regrowth"][0]["latest"], 9);
    // The rule sets differ only in how they play the file, since overhaul pauses the healing.
    assert!(stdout("plan -", lines("damage 10; wait 5")).contains("add --rules overhaul"));
}

#[test]
fn a_rest_and_the_rates() {
    // 10 HP at 0.40 a turn, with 2 actions in each at 20 water.
    let plan = plan("--turns 1 --hp 6 --heal-percent 200 --quickness 200 --thirst-percent 50");
    assert_eq!(plan["rest"], json!({"turns": 25, "water_milli": 1_000_000, "healed": true}));
    assert_eq!((&plan["turns_to_heal"], &plan["loss_milli"]), (&json!(25), &json!(20_000)));
    assert_eq!(self::plan("--hp 6 --water 100")["rest"], json!({"turns": 4, "water_milli": 80_000, "healed": false}));
}

#[test]
fn each_never_gives_its_reason() {
    let cases = [
        ("--asleep", "never runs dry, since it loses no water"),
        ("--npc", "never dies of thirst, since thirst cannot hurt it"),
        ("--hp 1 --heal-percent 0", "full HP, since its healing rate is 0"),
        ("--hp 1 --water 100", "stop after 4 turns and 80 water, since it is out of water"),
        ("--sever feet", "will not grow back, since it has no Regeneration"),
        ("--turns 9 --quickness 0", "since it takes no actions"),
        ("--fatty-hump --drams 1000000", "it outlasts the longest forecast"),
        ("--turns 0 --water 0", "It is out of water already.\nIn 0 turns nothing is drunk"),
        ("--turns 1 --water 0", "at least 1 dram to rise and stay above 0"),
    ];
    for (flags, reason) in cases {
        let text = stdout(&format!("plan {flags}"), "");
        assert!(text.contains(reason), "{text}");
    }
}

#[test]
fn there_is_one_horizon_in_range() {
    let mistakes = [
        ("--turns 1 --days 1", "cannot be used with"),
        ("--actions 1", "unexpected argument '--actions'"),
        ("--turns 40000001", "0 to 40,000,000"),
        ("--days 33334", "0 to 33,333.33"),
        ("--days 0.001", "at most 2 decimals"),
    ];
    for (flags, cause) in mistakes {
        let message = rejection(feed(&mut command(&format!("plan {flags}")), ""));
        assert!(message.contains(cause), "{message}");
    }
}
