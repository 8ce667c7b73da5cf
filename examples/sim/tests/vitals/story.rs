//! What `vitals run` and `vitals rules` tell a person.

use crate::{command, feed, last_state, lines, stdout};
use qud_vitals_core::Rule;

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The lines that are not blank, with single spaces.
fn told(arguments: &str, scenario: &str) -> Vec<String> {
    stdout(arguments, lines(scenario)).lines().filter(|line| !line.is_empty()).map(squeeze).collect()
}

/// The rows of `vitals rules` that begin with a rule's name.
fn listed_rules() -> Vec<String> {
    let listing = stdout("rules", "");
    listing.lines().skip(1).filter(|row| !row.starts_with(' ')).map(squeeze).collect()
}

#[test]
fn the_list_of_rules_fits_in_120_columns_and_has_every_word() {
    let listing = stdout("rules", "");
    assert!(listing.lines().all(|row| row.len() <= 120), "{listing}");
    assert!(Rule::ALL.iter().all(|rule| squeeze(&listing).contains(rule.about())));
}

#[test]
fn a_rest_that_leaves_the_creature_hurt_says_why() {
    let limit = "and stops still hurt, since that is this rest's limit";
    for (scenario, ending) in [
        ("damage 10; rest 50", "has rested for 50 turns".into()),
        ("damage 10; rest 49", format!("has rested for 49 turns, {limit}")),
        ("set max_hp 9999; damage 9000; set drams 99; rest", format!("has rested for 10,000 turns, {limit}")),
        ("damage 10; set water 100; rest", "4 turns, and stops, since it is out of water before it has healed".into()),
        ("damage 10; set heal_percent 0; rest", "0 turns, and stops, since its healing rate is 0".into()),
    ] {
        let story = told("run -", scenario);
        assert!(story[story.len() - 2].ends_with(&ending), "{story:#?}");
    }
}

#[test]
fn repeats_fold_into_a_line_and_other_events_keep_their_action() {
    let expected = [
        "Rules: classic. Seed: 0.",
        "action water HP what happened",
        "0 30,000 16 drams is set to 99",
        "0 30,000 16 regeneration is set to 1",
        "0 30,000 16 timer_target is set to 2,100",
        "0 30,000 16 loses feet",
        "500 to 2,000 30,000 16 drinks a dram (4 times)",
        "2,100 28,000 16 regrows feet",
        "2,500 to 4,000 30,000 16 drinks a dram (4 times)",
        "At the end, after 4,000 actions: water 30,000 (Quenched), HP 16 of 16, 91 drams.",
    ];
    assert_eq!(
        told("run -", "set drams 99; set regeneration 1; set timer_target 2100; sever feet; wait 4000"),
        expected
    );
}

#[test]
fn a_cycle_folds_into_a_line() {
    // From 30,000: Thirsty on action 500, Parched on 1,000, a dram at 5,000 on 1,250, and round again.
    let story = told("run -", "rule dram 25000; set autodrink 5000; set drams 5000; wait 1250000");
    let cycle = "500 to 1,250,000 30,000 16 is now Thirsty (1,000 times); is now Parched (1,000 times); \
                 drinks a dram, is now Quenched (1,000 times)";
    assert_eq!((story.len(), story[4].as_str()), (6, cycle));
}

#[test]
fn an_uneven_cycle_folds_too() {
    // A dram of 21 against a loss of 20 skips one drink in 21 actions.
    let story = told("run -", "rule dram 21; set water 20000; set drams 100000; wait 21000");
    assert!(story.len() <= 7, "{story:#?}");
    assert!(story[story.len() - 1].ends_with("79,999 drams."), "{story:#?}");
}

#[test]
fn time_is_told_as_the_scenario_tells_it() {
    let story = |wait: &str| told("run -", &format!("set quickness 200; set drams 1; wait {wait}"));
    assert_eq!(story("130")[1], "action water HP what happened");
    // 80 water a turn.
    let in_turns = story("130 turns");
    assert_eq!(
        [&in_turns[1], &in_turns[4]],
        ["turn water HP what happened", "125 30,000 16 drinks a dram, has none left"]
    );
    assert!(in_turns[5].starts_with("At the end, after 130 turns (260 actions): "));
    let in_hours = story("2 hours; wait 30 turns");
    assert!(in_hours[1].starts_with("turn hour ") && in_hours[4].starts_with("125 2.50 30,000 "));
    assert!(in_hours[5].starts_with("At the end, after 2 hours and 30 turns (130 turns, 260 actions): "));
    assert!(told("run - -q", "set npc on; wait 2 days; wait 1 hour")[0].contains(" 2 days and 1 hour (2,450 turns): "));
}

#[test]
fn rules_as_json_are_in_the_units_in_which_they_are_typed() {
    let rules: Vec<serde_json::Value> = serde_json::from_str(&stdout("rules --json", "")).unwrap();
    let row = |name| {
        let rule = rules.iter().find(|rule| rule["name"] == name).unwrap();
        ["classic", "overhaul", "min", "max", "decimals"].map(|key| rule[key].to_string()).join(" ")
    };
    assert_eq!([row("loss_step"), row("thistle_divided")], ["0.001 1 0.001 1000 3", "true false false true 0"]);
    assert_eq!(rules.len(), listed_rules().len());
}

#[test]
fn only_values_that_differ_count_as_tuned() {
    let title = told("run -", "rules overhaul; rule dram 5000; rule heal_pause 5; seed 9").remove(0);
    assert_eq!(title, "Rules: overhaul (tuned: dram 5,000). Seed: 9.");
}

#[test]
fn quiet_tells_only_the_states_and_the_refusals() {
    let expected = [
        "After 0 actions: water 30,000 (Quenched), HP 16 of 16, 0 drams, a major debuff.",
        "Line 3 is refused: the drink would overfill the creature.",
        "At the end, after 1,507 actions: dead of thirst, water 0 (Dehydrated!), HP 0 of 16, 0 drams, a major debuff.",
    ];
    assert_eq!(told("run - --quiet", "set debuff major; show; drink 99999; wait 9999"), expected);
}

#[test]
fn the_listed_rules_can_be_typed_back_and_turn_one_preset_into_the_other() {
    let listing = listed_rules();
    assert!(listing.iter().any(|row| row.starts_with("loss_step 0.001 1 0.001 to 1,000 ")));
    assert!(listing.iter().any(|row| row.starts_with("thistle_divided on off off or on ")));
    let rows = listing.iter().map(|row| row.split(' ').collect::<Vec<_>>());
    let tunings: String = rows.map(|row| format!("; rule {} {}", row[0], row[2])).collect();
    assert_eq!(told("run -", &format!("rules overhaul{tunings}"))[0], "Rules: overhaul. Seed: 0.");
    let steps = "; set regeneration 3; set fasting_way on; damage 9; sever left-arm; wait 99; hit thistle";
    let run = |header: &str| stdout("run - --json", lines(&format!("{header}{steps}")));
    assert_eq!(run(&tunings), run("rules overhaul"));
}

#[test]
fn a_long_name_is_cut_in_text_and_whole_in_json() {
    let (long, cut) = ("é".repeat(41), format!("{}…", "é".repeat(40)));
    let scenario = format!(
        "part {long}; part tip on {long}; sever {long}; show; expect missing none; attach {long}; \
         expect missing {long}; remove {long}"
    );
    let story = String::from_utf8(feed(&mut command("run -"), lines(&scenario)).stdout).unwrap();
    // Each of the eight lines names the part once.
    assert_eq!((story.matches(&cut).count(), story.contains(&long)), (8, false), "{story}");
    assert_eq!(last_state(&format!("part {long}; sever {long}"))["missing"][0], long);
}

#[test]
fn a_number_out_of_range_is_refused_with_its_limits() {
    for (scenario, reason) in [
        ("set hp 500", "line 1 is refused: hp must be 1 to 16 for this creature"),
        ("set max_hp 2000; sync 2001 0", "line 2 is refused: hp must be 0 to 2,000 for this creature"),
        ("damage 16; revive 16.5", "line 2 is refused: hp must be 1 to 16 for this creature"),
        ("revive 500", "line 1 is refused: the creature is alive"),
        ("set hp 17; set hp 18", "refused from line 1 to line 2: hp must be 1 to 16 for this creature (2 times)"),
    ] {
        assert!(told("run -", scenario).iter().any(|row| row.ends_with(reason)), "{scenario}");
    }
}
