//! What `vitals plan` tells a player: which game it speaks of, levels of thirst, cures, and carried drams.

use crate::{command, feed, lines, plan::plan, rejection, stdout};
use serde_json::json;

#[track_caller]
fn assert_says(flags: &str, words: &str) {
    let text = stdout(&format!("plan {flags}"), "");
    assert!(text.contains(words), "{text}");
}

#[test]
fn overhaul_is_suggested_if_no_rules_were_chosen_and_it_would_answer_differently() {
    let cases = [
        ("--regeneration 4 --sever left-arm", "", true),
        ("--fasting-way", "", true),
        ("--fasting-way --rule dram=5000", "", true),
        ("--regeneration 10 --sever head", "", true),
        ("-", "set fasting_way on", true),
        ("--days 3 --drams 2 --hp 5", "", false),
        ("--regeneration 4", "", false),
        ("--fasting-way --rules classic", "", false),
        ("--fasting-way --rules overhaul", "", false),
        ("--fasting-way --json", "", false),
        ("--fasting-way -", "rules classic", false),
        ("--fasting-way --rules-file -", "dram = 5000", false),
    ];
    for (flags, input, is_suggested) in cases {
        let text = stdout(&format!("plan {flags}"), lines(input));
        assert_eq!(text.matches("--rules overhaul").count(), usize::from(is_suggested), "{flags}: {text}");
    }
}

#[test]
fn every_plan_gives_its_limits_once() {
    for flags in ["", "--sever head", "--days 3 --regeneration 4 --sever left-arm --rules overhaul"] {
        let text = stdout(&format!("plan {flags}"), "");
        for limit in ["follow the wiki", "not checked in the game", "world-map travel"] {
            assert_eq!(text.matches(limit).count(), 1, "{text}");
        }
    }
}

#[test]
fn a_level_is_the_least_whole_water_that_shows_it() {
    let levels = [
        ("Dehydrated!", "desiccated", 0),
        ("parched", "Dry", 1),
        ("Thirsty", "MOIST", 10_001),
        ("Quenched", "Wet", 20_001),
        ("Tumescent", "Soaked", 30_001),
    ];
    for (usual, amphibious, water) in levels {
        for name in [usual, amphibious] {
            assert_eq!(plan(&format!("--water {name}"))["start"]["water_milli"], water * 1_000, "{name}");
        }
    }
    assert_eq!(plan("--water Thirsty --rule parched=7,000.5")["start"]["water_milli"], 7_001_000);
    assert_says("--water thirsty", "Thirsty is taken as 10,001 water");

    for (flags, cause) in [("Thirsy", "did you mean `Thirsty`?"), ("Parched --rule parched=0.5", "no whole amount")] {
        let message = rejection(feed(&mut command(&format!("plan --water {flags}")), ""));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_cure_has_a_chance_each_turn() {
    // At 2%, 0.98^35 is the first power below a half, and 0.98^114 the first below a tenth.
    let flags = "--rules overhaul --regeneration 5 --debuff major";
    assert_eq!(plan(flags)["cure"], json!({"mean": 50.0, "p50": 35, "p90": 114}));
    assert_says(flags, "cured in 50 turns on average: within 35 half the time, and 114 nine times in ten");
    for (percent, times) in [(50, [1, 4]), (90, [1, 1]), (100, [1, 1])] {
        let cure = plan(&format!("--regeneration 1 --debuff minor --rule cure_percent_base={percent}"))["cure"].take();
        assert_eq!(json!([cure["p50"], cure["p90"]]), json!(times));
    }
}

#[test]
fn a_debuff_that_is_never_cured_has_a_reason() {
    let cases = [
        ("--rules overhaul --debuff minor", "since it has no Regeneration"),
        ("--regeneration 5 --debuff minor", "no chance of a cure"),
        ("--rules overhaul --regeneration 4 --debuff major", "since that takes Regeneration 5"),
        ("--rules overhaul --regeneration 5 --debuff major --sever head", "dead"),
    ];
    for (flags, reason) in cases {
        assert_eq!(plan(flags).get("cure"), Some(&json!(null)));
        assert_says(flags, reason);
    }
    assert_eq!(plan("--rules overhaul --regeneration 5").get("cure"), Some(&json!(null)));
}

#[test]
fn it_says_when_the_carried_drams_are_gone() {
    let cases = [
        ("", json!([1_500, 1_500])),
        ("--drams 10", json!([6_500, 6_500])),
        ("--drams 10 --frozen", json!([1_500, 1_500])),
        ("--drams 10 --quickness 150", json!([4_334, 2_890])),
        ("--water 0", json!([0, 0])),
        ("--water 0 --drams 1", json!([501, 501])),
        ("--npc", json!([null, null])),
    ];
    for (flags, expected) in cases {
        let plan = plan(flags);
        assert_eq!(json!([plan["actions_to_dry_with_drams"], plan["turns_to_dry_with_drams"]]), expected, "{flags}");
    }
    assert_says(
        "--days 1 --drams 10 --quickness 150",
        "With the 10 drams that it carries, it runs dry in 2,890 turns.",
    );
}

#[test]
fn it_explains_why_more_is_drunk_than_needed() {
    assert_says(
        "--days 3 --quickness 150",
        "at least 14 drams to stay above 0 water. It would drink more only because",
    );
    assert!(!stdout("plan --turns 10", "").contains("would drink more"));
}

#[test]
fn it_says_how_and_when_the_body_is_whole_again() {
    assert_says("--sever feet", "An ubernostrum injector, a regeneration tank or a hyperbiotic bed");
    let whole = "is whole again when it has its left-hand back. Half the time, that is within 10,527 turns.";
    assert_says("--regeneration 4 --sever left-arm", &format!("\nIf it lives, it {whole}"));
    assert_says("--regeneration 4 --sever left-arm --drams 99", &format!("\nIt {whole}"));
}
