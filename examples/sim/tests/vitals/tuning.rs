//! Tuning files, and `vitals rules --format toml` and `--save`.

use crate::{command, feed, lines, rejection, stdout};
use qud_vitals_core::{Rule, Rules, Water};
use qud_vitals_sim::tuning_file;
use serde_json::Value;
use std::{fs, process::Output};
use tempfile::{TempDir, tempdir};

const SMALL_SIPS: &str = "preset = \"overhaul\"\n# Half a café cup.\ndram = 2500.5\nthistle_divided = true\n";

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
    let plan = last_json(run_in(&folder, "plan - --json --rules-file game.toml --rule loss_divisor=10", scenario));
    assert_eq!(plan["start"]["water_milli"], 32_490_500);
    assert_eq!(plan["loss_milli"], 10_000);
}

#[test]
fn json_and_csv_list_what_the_file_tunes() {
    let json = |arguments| serde_json::from_str::<Value>(&stdout(arguments, "preset = 'overhaul'\ndram = 5")).unwrap();
    assert_eq!(json("plan --json --rules-file -")["rules"], "overhaul (tuned: dram 5)");
    assert_eq!(json("table levels --format json --rules-file -")[0]["rules"], "overhaul (tuned: dram 5)");
    assert!(stdout("table thirst --format csv --rules-file -", "dram = 5").contains(",classic (tuned: dram 5)\n"));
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
        ("dram = 5,000", "a number cannot have a comma"),
        ("dram = 0,5", "a number cannot have a comma"),
        ("dram = 5000,", "take away the comma"),
        ("dram = \"5000\"", "write the value of dram without quotes"),
        ("thistle_divided = 'true'", "without quotes"),
        ("dram = 5000 // note, or two", "unexpected `// note, or two` after the value; a comment must begin with #"),
        ("dram = .5", "write this value as 0.5"),
        ("dram = 05000", "write this value as 5000"),
        ("dram = 5000;", "unexpected `;`"),
        ("dram = 5 000", "unexpected `000`"),
        ("preset = 'classic' // note", "unexpected `// note`"),
        ("// dram = 5", "a comment must begin with #"),
        ("dram = [1, 2]", "no sections or lists"),
        ("dram = 0.0001", amount),
        ("dram = nan", amount),
        ("dram =", amount),
        ("dram = 0", "dram must be 0.001 to 1000000, not 0"),
        ("save_rolls = 2.5", "save_rolls must be a whole number from 1 to"),
        ("thistle_divided = on", "write this value as true"),
        ("thistle_divided = 2", "thistle_divided must be true or false"),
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
fn a_file_holds_64_kib() {
    assert_eq!(saved("#".repeat(64 << 10)), Rules::CLASSIC);
    assert!(mistake(&"#".repeat((64 << 10) + 1)).contains("game.toml: a tuning file may be at most 64 KiB"));
}

#[test]
fn nesting_is_refused_on_a_stack_of_1_mib() {
    let key = "a.".repeat(78) + "a";
    let tables = format!("{key} = {{").repeat(78) + &"}".repeat(78);
    let keys = String::from_iter((0..380).map(|line| format!("k{line}.{key} = 1\n")));
    for text in [tables, keys, format!("dram = {}", "[".repeat(60_000))] {
        let reading = std::thread::Builder::new().stack_size(1 << 20).spawn(move || tuning_file::read(&text));
        assert!(reading.unwrap().join().unwrap().unwrap_err().cause.contains("has no sections or lists"));
    }
    assert!(mistake(&("a.".repeat(30_000) + "a = 1")).contains("has no sections or lists"));
    assert_eq!(saved("# [section] {and} 'more\n'dram' = 1e4 # [note]"), Rules::CLASSIC);
}

#[test]
fn a_file_that_does_not_decode_says_to_save_it_as_utf_8() {
    for file in [&b"dram\xa0= 5"[..], b"d\0r\0a\0m\0", b"#\0 \0"] {
        let message = rejection(run_in(&folder_with(file), "plan --rules-file game.toml", ""));
        assert_eq!(message, "error: game.toml:1: this line is not UTF-8 text; save the file as UTF-8\n");
    }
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
        assert!(starter.contains(&format!("# {}\n", rule.about())) && starter.contains(&format!("{} = ", rule.name())));
    }
}

#[test]
fn the_starter_file_follows_a_change_of_its_preset() {
    let starter = stdout("rules --format toml --rule dram=2,500.5", "");
    let changed = starter.replace("preset = \"classic\"", "preset = \"overhaul\"");
    assert_eq!(saved(changed.replace("# thistle_divided = ", "thistle_divided = ")), small_sips());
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
