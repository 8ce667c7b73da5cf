//! `vitals table`.

use crate::{command, feed, rejection, stdout};
use serde_json::{Value, json};

/// Some keys of each row.
#[track_caller]
fn columns(arguments: &str, keys: &[&str]) -> Value {
    let rows: Vec<Value> = serde_json::from_str(&stdout(&format!("table {arguments} --format json"), "")).unwrap();
    rows.iter().map(|row| keys.iter().map(|&key| row[key].clone()).collect::<Value>()).collect()
}

#[test]
fn regeneration_is_the_wikis_advancement_table() {
    let wiki = json!([
        [1, 24, 9600.5, 4601, 14600],
        [2, 28, 8700.5, 4201, 13200],
        [3, 32, 7800.5, 3801, 11800],
        [4, 36, 6900.5, 3401, 10400],
        [5, 40, 6000.5, 3001, 9000],
        [6, 44, 5100.5, 2601, 7600],
        [7, 48, 4200.5, 2201, 6200],
        [8, 52, 3300.5, 1801, 4800],
        [9, 56, 2400.5, 1401, 3400],
        [10, 60, 1500.5, 1001, 2000],
    ]);
    assert_eq!(columns("regeneration", &["level", "bonus_centi", "mean", "min", "max"]), wiki);
}

#[test]
fn regeneration_at_any_time_comes_after_the_other_columns() {
    let row = &columns("regeneration", &["any_time_p50", "any_time_p90", "any_time_mean"])[3];
    assert_eq!(json!([row[0], row[1], (row[2].as_f64().unwrap() * 10.0).round()]), json!([3_451, 7_293, 37_466.0]));
    assert!(stdout("table regeneration --format csv", "").contains(",cures_major,rules,any_time_mean,"));
}

#[test]
fn overhaul_has_percentages() {
    let keys = ["bonus_percent", "regrow_percent", "cure_percent", "cures_major", "mean", "max", "rules"];
    let rows = columns("regeneration --rules overhaul", &keys);
    assert_eq!(rows[3], json!([50, 40, 2, false, 2.5, null, "overhaul"]));
    assert_eq!(rows[9], json!([110, 100, 4, true, 1.0, 1, "overhaul"]));
}

#[test]
fn thirst_has_each_rule_sets_losses() {
    for (rules, losses) in
        [("classic", [20_000, 13_200, 3_200, 2_112, 33_333]), ("overhaul", [20, 10, 3, 1, 33].map(|n| n * 1_000))]
    {
        let rows = columns(&format!("thirst --rules {rules}"), &["loss_milli"]);
        assert_eq!(rows.as_array().unwrap()[..5], losses.map(|loss| json!([loss])));
    }
    let rows = columns("thirst", &["traits", "actions_per_dram", "to_quenched", "to_dehydrated"]);
    assert_eq!((&rows[0], &rows[9]), (&json!(["None", 500, 1_000, 2_500]), &json!(["Asleep", null, null, null])));
}

#[test]
fn every_format_names_its_rules() {
    for subject in ["regeneration", "thirst", "levels"] {
        for format in ["text", "csv", "json", "wiki"] {
            let table = stdout(&format!("table {subject} --format {format} --rules overhaul --rule dram=5000"), "");
            assert!(table.contains("overhaul (tuned: dram 5,000)"), "{table}");
        }
    }
}

#[test]
fn csv_quotes_its_commas_and_leaves_never_empty() {
    let csv = stdout("table thirst --format csv", "");
    assert!(
        csv.contains("\n\"Amphibious, Fasting Way\",100,21999,455,") && csv.ends_with("\nAsleep,100,0,,,,,,classic\n")
    );
}

#[test]
fn rules_under_which_nothing_regrows() {
    let flags = "regeneration --rules overhaul --rule regrow_percent_per_level=0";
    assert_eq!(columns(flags, &["min", "mean", "max"])[0], json!([null, null, null]));
    assert_eq!(stdout(&format!("table {flags}"), "").matches("never").count(), 10);
}

#[test]
fn levels_is_the_thirst_page_s_table() {
    let page = json!([
        ["Tumescent", "Soaked", 30_000_000, 50_000_000],
        ["Quenched", "Wet", 20_000_000, 30_000_000],
        ["Thirsty", "Moist", 10_000_000, 20_000_000],
        ["Parched", "Dry", 0, 10_000_000],
        ["Dehydrated!", "Desiccated!", null, 0],
    ]);
    assert_eq!(columns("levels", &["level", "amphibious_level", "above_milli", "up_to_milli"]), page);
    assert!(
        stdout("table levels --format wiki --rule quenched=35000", "").contains("| Tumescent || Soaked || >35,000\n")
    );
}

#[test]
fn other_levels_and_another_quickness() {
    // From level 15 every interval is 1.
    for range in ["15-16", "15..16"] {
        assert_eq!(columns(&format!("regeneration --levels {range}"), &["level", "max"]), json!([[15, 1], [16, 1]]));
    }
    assert_eq!(columns("regeneration --levels 0", &["level", "mean", "any_time_p50"]), json!([[0, null, null]]));
    let keys = ["quickness", "loss_milli", "to_dehydrated"];
    assert_eq!(columns("thirst --quickness 150", &keys)[0], json!([150, 30_000, 1_667]));
    assert!(stdout("table thirst --quickness 150", "").ends_with("A turn holds 1.5 actions.\n"));
    for (flags, cause) in
        [("--levels 5-1", "lower level"), ("--levels 1-101", "0 to 100"), ("--quickness -1", "0 to 10,000")]
    {
        assert!(rejection(feed(&mut command(&format!("table thirst {flags}")), "")).contains(cause));
    }
    let idle = feed(&mut command("table regeneration --quickness 150"), "");
    assert_eq!(idle.stderr, b"warning: --quickness changes nothing in this table\n");
}

#[test]
fn a_rounded_loss_is_noted() {
    let losses = |flags: &str, traits: &str| {
        let table = stdout(&format!("table thirst --format wiki {flags}"), "");
        let row = table.lines().find_map(|line| line.strip_prefix(&format!("| {traits} || "))).unwrap();
        row.split(" || ").take(2).collect::<Vec<_>>().join("/")
    };
    // 100/3 x 66/100, and 20 x 1/2 x 1/6.
    assert_eq!(losses("", "Amphibious, Fasting Way"), "21.999/22");
    assert_eq!(losses("--rules overhaul", "Both skills"), "1/1.6667");
    assert_eq!(["Both skills", "Fatty Hump", "Asleep"].map(|traits| losses("", traits)), ["2.112/", "1/", "0/"]);
    assert!(!stdout("table thirst --quickness 150", "").contains("rounded"));
}
