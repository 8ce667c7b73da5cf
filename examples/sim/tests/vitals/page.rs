//! The calculator's side of the command, without a browser. The leg `calculator` has the rest.

use qud_vitals_core::{Field, Flags, Rule};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    let reply = qud_vitals_sim::page::answer(request.to_string().as_bytes(), Vec::new(), |_| ());
    serde_json::from_slice::<Value>(&reply).unwrap()["Ok"].take()
}

#[test]
fn every_field_flag_and_rule_has_a_control_whose_mistakes_come_back_to_it() {
    let form = ask(json!({"job": "form"}));
    let keys = Vec::from_iter(form["controls"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()));
    let settings = Field::ALL.iter().map(|field| field.name()).chain(Flags::TERMS.iter().map(|flag| flag.name));
    let rules = Rule::ALL.iter().map(|rule| format!("rule.{}", rule.name()));
    for key in settings.map(|name| name.replace('_', "-")).chain(rules) {
        assert!(keys.contains(&&*key), "{key}");
    }
    for key in keys.into_iter().filter(|&key| key != "thirst-level") {
        let job = if key.starts_with("table") { "table" } else { "plan" };
        let faults = ask(json!({"job": job, "entries": [[key, "?"]]}))["echo"]["faults"].take();
        assert_eq!(faults.as_object().map(|faults| faults.len()), Some(1), "{key}: {faults}");
        assert!(faults[key].as_str().unwrap().contains("“?”"), "{key}: {faults}");
    }
}

/// The answer for the entries of a link.
fn job(job: &str, link: &str) -> Value {
    let entries = Vec::from_iter(link.split('&').filter_map(|entry| entry.split_once('=')));
    ask(json!({"job": job, "entries": entries, "width": 600}))
}

fn tile(link: &str, index: usize) -> String {
    let tile = job("plan", link)["ahead"]["headlines"][index].take();
    Vec::from_iter(["heading", "figure", "proviso", "note"].iter().filter_map(|&key| tile[key].as_str())).join(" | ")
}

#[test]
fn the_headlines_are_as_worked_by_hand() {
    // 72,000 is lost, and 80,000 is in hand. At 10% a turn, 0.9^7 is the first power below a half.
    let link = "length=3&drams=5&rules=overhaul&regeneration=1&sever=feet";
    let expected = [
        "Drams to carry | 5 | to last 3 days",
        "Odds of survival | 100% | carrying 5 drams",
        "Runs dry in | 4,000 turns | on 5 drams, or 1,500 on none",
        "Whole again in | 7 turns | for the feet, half the time",
        "A full rest | not needed | its HP is full",
        "Debuff | none | nothing has to be cured",
    ];
    assert_eq!([0, 1, 2, 3, 4, 5].map(|index| tile(link, index)), expected);
}

#[test]
fn the_third_headline_says_when_it_runs_dry_or_how_long_it_lives() {
    let cases = [
        // 60,000 water, at 40 an action and two actions a turn.
        ("drams=3&quickness=200", "Runs dry in | 750 turns | on 3 drams, or 375 on none"),
        ("drams=1,000,000", "Runs dry in | 500,001,500 turns | on 1,000,000 drams, or 1,500 on none"),
        ("drams=0", "Runs dry in | 1,500 turns | drinking nothing"),
        ("drams=3&frozen=on", "Runs dry in | 1,500 turns | drinking nothing"),
        ("water=0&drams=1", "Runs dry in | 501 turns | on 1 dram"),
        ("npc=on", "Runs dry | never | it loses no water"),
        // 16 HP last for 8 failed saving throws.
        ("water=0", "Dies of thirst in | 8 turns | it is out of water"),
        ("water=0&toughness=24", "Lives at least | 490 turns | half the time, with no water"),
        ("water=0&npc=on", "Out of water | lives on | thirst cannot hurt it"),
    ];
    for (link, expected) in cases {
        assert_eq!(tile(link, 2), expected);
    }
}

#[test]
fn whole_again_names_its_part_and_says_if_life_is_in_doubt() {
    let cases = [
        ("", "Missing parts | none | nothing has to regrow"),
        ("sever=feet", "Whole again | never | except by an injector, a tank or a bed"),
        // It would die of thirst on turn 1,507, long before the hand is back.
        (
            "regeneration=4&sever=left-arm",
            "Whole again in | 10,527 turns | if you live | for the left-hand, half the time",
        ),
        ("regeneration=4&sever=left-arm&drams=99", "Whole again in | 10,527 turns | for the left-hand, half the time"),
        (
            "rules=overhaul&regeneration=4&sever=left-arm&length=3",
            "Whole again in | 4 turns | if you live | for the left-hand, half the time",
        ),
    ];
    for (link, expected) in cases {
        assert_eq!(tile(link, 3), expected);
    }
}

#[test]
fn a_comma_is_a_decimal_mark_only_where_it_cannot_mark_thousands() {
    let cases = [("2,5", "2.5"), ("2,50", "2.5"), ("0,125", "0.125"), (",5", "0.5"), ("1234,567", "1,234.567")];
    for (typed, meant) in cases.into_iter().chain([("2,500", "2,500"), ("12,345.6", "12,345.6")]) {
        assert_eq!(job("plan", &format!("water={typed}"))["echo"]["values"]["water"], meant);
    }
    for typed in ["1,000,5", "1.000,5", "2,"] {
        assert!(job("plan", &format!("water={typed}"))["echo"]["faults"]["water"].is_string(), "{typed}");
    }
}

#[test]
fn messages_have_the_page_s_labels_and_the_ranges_in_force() {
    let cases = [
        ("max-hp=0", "Max HP must be 1 to 1,000,000, not “0”."),
        ("hp=0&max-hp=40", "HP must be 1 to 40, not “0”."),
        ("hp=17", "HP: “17” is above the maximum of 16; raise Max HP."),
        ("drams=2,5", "Drams must be a whole number, with no decimals, not “2,5”."),
        ("drams=max_hp --x", "Drams must be a number, not “max_hp --x”."),
        ("drams=a`b", "Drams must be a number, not “a`b”."),
        ("length=-1&unit=turns", "Length must be 0 to 40,000,000, not “-1”."),
        ("water=60000", "Water must be 0 to 50,000, not “60000”."),
        ("rule.dram=0", "Dram must be 0.001 to 50,000, not “0”."),
        ("rule.dram=60000", "Dram must be 0.001 to 50,000, not “60000”."),
    ];
    for (link, message) in cases {
        let (key, _) = link.split_once('=').unwrap();
        assert_eq!(job("plan", link)["echo"]["faults"], json!({key: message}));
    }
    for control in ask(json!({"job": "form"}))["controls"].as_array().unwrap() {
        let words = format!("{} {}", control["label"], control["about"]);
        assert!(!words.contains(['_', '`']) && !words.contains("--"), "{words}");
    }
}

#[test]
fn each_field_has_one_step_and_takes_it_whole_or_not_at_all() {
    let cases = [
        ("", "rule.heal_base", json!(["0.19", "0.21"])),
        ("", "rule.loss_step", json!([null, "1.001"])),
        ("", "water", json!(["29,000", "31,000"])),
        ("water=49,500", "water", json!(["48,500", null])),
        ("", "autodrink", json!(["19,000", "21,000"])),
        ("", "quickness", json!(["99", "101"])),
        ("", "hp", json!(["15", null])),
        ("length=2,5", "length", json!(["1.5", "3.5"])),
        ("length=33333", "length", json!(["33,332", null])),
        ("rule.dram=50000", "rule.dram", json!(["49,000", null])),
        ("rule.dram=1000", "rule.dram", json!([null, "2,000"])),
        ("quickness=1000", "quickness", json!(["999", "1,001"])),
        ("", "timer-count", json!([null, "0"])),
        ("timer-count=0", "timer-count", json!(["", "1"])),
    ];
    for (link, key, expected) in cases {
        let steps = job("plan", link)["echo"]["steps"][key].take();
        assert_eq!(json!([steps["down"], steps["up"]]), expected, "{key} in {link}");
    }
}

#[test]
fn a_length_in_actions_becomes_turns() {
    let cases = [
        ("length=9,000", json!("9,000"), None),
        ("length=40000000&energy=999", json!("40,000,000"), None),
        // A Quickness that is refused is left out of the answers.
        ("length=9000&quickness=x", json!("9,000"), None),
        ("length=3600&quickness=150", json!("2,400"), Some("It shows 2,400 turns, which is how long they take")),
        // Two actions cost 2,000 energy, and a turn brings 1,500.
        ("length=2&quickness=150", json!("2"), Some("at Quickness 150")),
        ("length=2&quickness=150&energy=500", json!("1"), Some("It shows 1 turn,")),
        ("length=4000000000&quickness=10000", json!("40,000,000"), Some("at Quickness 10,000")),
        ("length=40000001", json!("40,000,000"), Some("the longest that the page allows")),
        ("length=20000001&quickness=50", json!("40,000,000"), Some("the longest that the page allows")),
        ("length=500&quickness=0", json!("500"), Some("no turn holds an action")),
        ("length=2.5", json!(null), None),
        ("", json!(null), None),
    ];
    for (link, length, words) in cases {
        let conversion = job("review", &format!("unit=actions&{link}"))["conversion"].take();
        assert_eq!(conversion["length"], length, "{link}");
        match words {
            Some(words) => assert!(conversion["note"].as_str().unwrap().contains(words), "{conversion}"),
            None => assert!(conversion["note"].is_null(), "{conversion}"),
        }
    }
}

#[test]
fn the_cure_has_a_headline() {
    // Level 5 cures 2% a turn, and 0.98^35 is the first power below a half.
    assert_eq!(tile("rules=overhaul&regeneration=5&debuff=major", 5), "Cured in | 35 turns | half the time");
    assert_eq!(tile("rules=overhaul&regeneration=4&debuff=major", 5), "Cured | never | that takes Regeneration 5");
}

#[test]
fn an_empty_control_shows_what_the_answers_suppose() {
    let long_bar = "rule.max_water=200000&rule.quenched=120000&rule.thirsty=80000";
    let cases = [
        ("", "thirst-level", ""),
        ("water=20001", "thirst-level", ""),
        ("water=quenched", "thirst-level", "Quenched"),
        ("", "timer-count", "unknown"),
        ("", "timer-target", "unknown"),
        ("timer-target=9", "timer-count", "0"),
        (long_bar, "water", "120,000"),
        (long_bar, "autodrink", "80,000"),
    ];
    for (link, key, shown) in cases {
        assert_eq!(job("plan", link)["echo"]["values"][key], shown, "{key} in {link}");
    }
}

#[test]
fn the_latest_entry_is_refused_and_costs_no_other_its_place() {
    let long_bar = "rule.quenched=120000&rule.thirsty=80000";
    let needed = "The answers use 120,000, which the other entries need.";
    let cases = [
        ("rule.thirsty=25000", "rule.parched", "26000", "Parched must be 0.001 to 24,999.999, not “26000”.".into()),
        (
            "rule.parched=15000",
            "rule.thirsty",
            "14000",
            "Thirsty must be 15,000.001 to 29,999.999, not “14000”.".into(),
        ),
        (long_bar, "rule.max_water", "2", format!("Max water must be 120,000 to 1,000,000, not “2”. {needed}")),
        (long_bar, "rule.max_water", "x", format!("Max water must be a number, not “x”. {needed}")),
        ("hp=119999.5", "max-hp", "x", format!("Max HP must be a number, not “x”. {needed}")),
    ];
    for (earlier, key, entry, message) in cases {
        let plan = job("plan", &format!("{earlier}&{key}={entry}"));
        assert_eq!(plan["echo"]["faults"], json!({key: message}));
        for kept in earlier.split('&') {
            assert!(plan["command"].as_str().unwrap().contains(&kept.replace("rule.", "rule=")), "{kept}");
        }
    }
}

#[test]
fn answers_name_the_rules_as_the_form_does() {
    let link = "length=1&rules=overhaul&rule.dram=5000&rule.loss_divisor=10";
    let (plan, plots, table) = (job("plan", link), job("plots", link), job("table", link));
    for text in [&plan["opening"], &plots["odds"], &plots["sample"]["plot"], &table["cells"]] {
        assert!(text.as_str().unwrap().contains("Rules: Overhaul (tuned: Dram 5,000; Loss divisor 10)"), "{text}");
    }
}

#[test]
fn only_what_is_refused_is_left_out() {
    let plan = job("plan", "rules=overhaul&regeneration=10&sever=feet&sever=head&sever=tail&sever=face&length=x");
    assert_eq!(plan["command"], "vitals plan --rules=overhaul --regeneration=10 --days=0 --sever=feet --sever=face");
}

#[test]
fn the_sample_starts_an_unknown_timer_at_its_median_and_says_why_it_is_left_out() {
    // The wait at any time is at most 2,000 turns at level 10, but a new timer would first fire on turn 5,000.
    let link = "length=2&drams=9&regeneration=10&sever=feet";
    assert!(job("plots", link)["sample"]["plot"].as_str().unwrap().contains("regrown: 1"));
    assert!(job("plan", link)["scenario"].as_str().unwrap().contains("set timer_target 751 "));
    assert!(!job("plots", &format!("{link}&timer-count=0"))["sample"]["plot"].as_str().unwrap().contains("regrown"));

    let cases = [
        ("", "no length"),
        ("length=1&sever=head", "dead"),
        ("length=200", "200,000"),
        ("length=33333&quickness=300", "too long"),
    ];
    for (link, reason) in cases {
        let sample = job("plots", link)["sample"].take();
        assert!(sample["plot"].is_null() && sample["note"].as_str().unwrap().contains(reason), "{sample}");
    }
}

#[test]
fn plots_take_the_width_that_they_are_given() {
    for width in [300, 900] {
        let plots = ask(json!({"job": "plots", "width": width, "entries": [["length", "1"]]}));
        for plot in [&plots["odds"], &plots["sample"]["plot"]] {
            let svg = roxmltree::Document::parse(plot.as_str().unwrap()).unwrap();
            assert_eq!(svg.root_element().attribute("width"), Some(&*width.to_string()));
        }
    }
}
