//! Tuning files, `vitals rules --format toml` and `--save`, and the warning about a new creature's defaults.

use crate::{command, feed, lines, rejection, stdout};
use qud_vitals_core::{Rule, Rules, Water};
use serde_json::Value;
use std::{fs, process::Output};
use tempfile::{TempDir, tempdir};

const SMALL_SIPS: &str = "preset = \"overhaul\"\n# Half a café cup.\ndram = 2500.5\nthistle_divided = true\n";
const BAR: &str =
    "max_water = 100\nquenched = 60\nthirsty = 40\nparched = 20\ndram = 20\nvomit_min = 40\nvomit_max = 60";

fn small_sips() -> Rules {
    let mut rules = Rules::OVERHAUL;
    rules.dram = Water::from_milli(2_500_500);
    rules.set(Rule::ThistleDivided, 1);
    rules
}

/// A folder that holds game.toml.
fn folder_with(tuning: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), tuning).unwrap();
    folder
}

fn run_in(folder: &TempDir, arguments: &str, scenario: &str) -> Output {
    feed(command(arguments).current_dir(folder), lines(scenario))
}

/// The last JSON value that a command prints. The command must succeed.
#[track_caller]
fn last_json(output: Output) -> Value {
    assert!(output.status.success(), "{output:?}");
    serde_json::from_str(str::from_utf8(&output.stdout).unwrap().lines().last().unwrap()).unwrap()
}

/// The rules that `--save` writes for a tuning file.
#[track_caller]
fn saved(tuning: impl AsRef<[u8]>) -> Rules {
    let folder = folder_with(tuning);
    let output = run_in(&folder, "rules --rules-file game.toml --save game.sav", "");
    assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(), "{output:?}");
    Rules::load(&fs::read(folder.path().join("game.sav")).unwrap()).unwrap()
}

#[track_caller]
fn mistake(tuning: &str) -> String {
    rejection(run_in(&folder_with(tuning), "table levels --rules-file game.toml", ""))
}

#[test]
fn a_file_gives_what_differs_from_its_preset() {
    assert_eq!(saved(SMALL_SIPS), small_sips());
    assert_eq!(saved("# Nothing yet."), Rules::CLASSIC);
    let table = stdout("table levels --rules-file -", SMALL_SIPS);
    assert!(table.contains("Rules: overhaul (tuned: dram 2,500.5; thistle_divided on)."), "{table}");
}

#[test]
fn an_empty_file_gets_a_warning() {
    let output = run_in(&folder_with(""), "table levels --rules-file game.toml", "");
    assert!(output.status.success());
    assert_eq!(str::from_utf8(&output.stderr), Ok("warning: game.toml is empty, so the rules are classic\n"));
}

#[test]
fn each_of_notepad_s_encodings_gives_the_same_rules() {
    let text = SMALL_SIPS.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let ansi = Vec::from_iter(text.chars().map(|letter| letter as u8));
    let little_endian = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let big_endian = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes));
    for file in [text.into_bytes(), marked.into_bytes(), ansi, little_endian, big_endian] {
        assert_eq!(saved(file), small_sips());
    }
}

#[test]
fn a_file_replaces_the_scenario_s_rules_and_rule_flags_go_on_top() {
    let folder = folder_with(SMALL_SIPS);
    let scenario = "rules classic; rule loss_divisor 1; rule dram 7; set drams 1; quaff; wait 1";
    // 30,000, plus the dram, less the usual 20.
    for (flags, water) in [("", 32_480_500), ("--rule dram=1000", 30_980_000)] {
        let state = last_json(run_in(&folder, &format!("run - --json --rules-file game.toml {flags}"), scenario));
        assert_eq!(state["water_milli"], water);
    }
    // A plan plays the scenario under the file, and applies --rule afterwards.
    let plan = last_json(run_in(&folder, "plan - --json --rules-file game.toml --rule loss_divisor=10", scenario));
    assert_eq!(plan["start"]["water_milli"], 32_480_500);
    assert_eq!(plan["loss_milli"], 10_000);
    assert_eq!(plan["rules"], "overhaul");
}

#[test]
fn json_names_the_file_s_preset() {
    let json = |arguments| serde_json::from_str::<Value>(&stdout(arguments, "preset = 'overhaul'\ndram = 5")).unwrap();
    assert_eq!(json("plan --json --rules-file -")["rules"], "overhaul");
    assert_eq!(json("table levels --format json --rules-file -")[0]["rules"], "overhaul");
}

#[test]
fn a_flag_that_conflicts_with_the_file_blames_no_replaced_line() {
    let arguments = "run - --rules-file game.toml --rule dram=60000";
    let message = rejection(run_in(&folder_with(SMALL_SIPS), arguments, "rule heal_base 1"));
    assert!(message.starts_with("error: <stdin>: dram is too high for max_water"), "{message}");
}

#[test]
fn the_file_must_be_valid_alone_and_stands_in_for_rules() {
    let folder = folder_with("dram = 60000");
    for start in ["run -", "plan", "table thirst", "rules --format toml", "rules --save game.sav"] {
        let refuse = |flags: &str| rejection(run_in(&folder, &format!("{start} {flags}"), "show"));
        assert!(refuse("--rules-file game.toml --rule max_water=70000").contains("game.toml:1:"));
        assert!(refuse("--rules-file game.toml --rules classic").contains("cannot be used with"));
        assert!(refuse("--rules-file lost.toml").contains("cannot read lost.toml"));
    }
    assert!(rejection(run_in(&folder, "run - --rules-file -", "show")).contains("both"));
}

#[test]
fn a_mistake_names_the_file_line_and_key() {
    let amount = "dram must be a number from 0.001 to 1000000, with at most 3 decimals";
    for (line, cause) in [
        ("darm = 5", "unknown rule `darm`; did you mean `dram`?"),
        ("DRAM = 5", "did you mean `dram`?"),
        ("dram = 2,500", amount),
        ("dram = '5'", amount),
        ("dram = 0.0001", amount),
        ("dram = nan", amount),
        ("dram =", amount),
        ("dram = 0", "dram must be 0.001 to 1000000, not 0"),
        ("save_rolls = 2.5", "save_rolls must be a whole number from 1 to"),
        ("thistle_divided = on", "thistle_divided must be true or false"),
        ("preset = 'modern'", "classic, overhaul"),
        ("parched = 25000", "parched is too high for thirsty"),
        ("heal_pause = 2", "duplicate key"),
        ("[rules]", "has no sections"),
        ("rule dram 5", "expected `=`"),
    ] {
        let message = mistake(&format!("# dram, parched\r\nheal_pause = 1\r\n{line}\r\nheal_base = 1\r\n"));
        assert!(
            message.starts_with(&format!("error: game.toml:3: `{line}`: ")) && message.contains(cause),
            "{message}"
        );
    }
    assert!(mistake("thirsty = 5\n\nparched = 6").starts_with("error: game.toml:3: "));
}

#[test]
fn a_file_holds_1_mib() {
    assert_eq!(saved("#".repeat(1 << 20)), Rules::CLASSIC);
    assert!(mistake(&"#".repeat((1 << 20) + 1)).contains("game.toml: a tuning file may be at most 1 MiB"));
}

#[test]
fn the_starter_file_reads_back_as_the_rules_that_made_it() {
    assert_eq!(saved(stdout("rules --format toml", "")), Rules::CLASSIC);
    let starter = stdout("rules --format toml --rules overhaul --rule dram=2,500.5 --rule thistle_divided=on", "");
    assert_eq!(saved(&starter), small_sips());
    assert_eq!(stdout("rules --format toml --rules-file -", SMALL_SIPS), starter);
    // A Rust game reads it with serde alone.
    assert_eq!(toml::from_str(&starter), Ok(small_sips()));
    for rule in Rule::ALL {
        assert!(
            starter.contains(&format!("# {}\n", rule.about())) && starter.contains(&format!("\n{} = ", rule.name()))
        );
    }
}

#[test]
fn the_list_takes_no_rules() {
    let folder = folder_with(SMALL_SIPS);
    for flags in ["--rules overhaul", "--rule dram=5", "--rules-file game.toml", "--json --rules classic"] {
        assert!(rejection(run_in(&folder, &format!("rules {flags}"), "")).contains("need --format toml or --save"));
    }
    assert_eq!(stdout("rules --format json", ""), stdout("rules --json", ""));
}

#[test]
fn a_refused_save_changes_no_file() {
    let folder = folder_with(SMALL_SIPS);
    fs::write(folder.path().join("old"), SMALL_SIPS).unwrap();
    for (flags, cause) in [
        ("--save old --rule dram=60000", "too high"),
        ("--save old --rules-file old", "the tuning file itself"),
        ("--save old --format toml", "cannot be used with"),
        ("--save game.toml", "a save is binary"),
        ("--save -", "a save is binary"),
        ("--save .", "not a regular file"),
    ] {
        assert!(rejection(run_in(&folder, &format!("rules {flags}"), "")).contains(cause), "{flags}");
    }
    assert_eq!(run_in(&folder, "rules --save lost/game.sav", "").status.code(), Some(1));
    let files = fs::read_dir(&folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    assert_eq!(Vec::from_iter(files), [SMALL_SIPS; 2]);
}

#[test]
fn a_default_at_an_unusual_level_gets_a_warning_until_it_is_set() {
    let water = "warning: a new creature's water is 100, which under these rules is Tumescent instead of Quenched; \
                 set water yourself, for example to 60\n";
    let autodrink = "warning: a new creature's autodrink is 20,000, which under these rules is Tumescent instead of \
                     Thirsty; set autodrink yourself, for example to 40\n";
    let folder = folder_with(BAR);
    for (arguments, scenario, warnings) in [
        ("run -", "show", [water, autodrink]),
        ("run -", "set water 60", ["", autodrink]),
        ("run -", "follow 16 16 60", ["", autodrink]),
        ("run -", "set autodrink 0", [water, ""]),
        ("run - --rule quenched=100", "set autodrink 40", ["", ""]),
        ("plan", "", [water, autodrink]),
        ("plan --water 60 --autodrink 40", "", ["", ""]),
        ("plan - --water 60", "set autodrink 40", ["", ""]),
    ] {
        let output = run_in(&folder, &format!("{arguments} --rules-file game.toml"), scenario);
        assert!(output.status.success());
        assert_eq!(String::from_utf8(output.stderr).unwrap(), warnings.concat(), "{arguments}: {scenario}");
    }
    // These thresholds are tuned, and leave both defaults at their usual levels.
    stdout("run - --rule thirsty=25000 --rule quenched=40000", "show");
}
