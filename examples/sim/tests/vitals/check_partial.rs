//! `vitals check --partial`, against its own `--serve` with parts taken away by the shell.
#![cfg(unix)]

use crate::check::{assert_fails_with, checking, requests, verdict};

const PARTIAL: &str = "--partial --cases 8";

/// A topic's compared, different and unanswered requests.
#[track_caller]
fn row(report: &str, topic: &str) -> Vec<u32> {
    let figures = report.lines().find_map(|line| line.strip_prefix(&format!("{topic}  "))).expect(report);
    figures.split_whitespace().map(|figure| figure.replace(',', "").parse().unwrap()).collect()
}

#[test]
fn a_whole_port_answers_everything_and_still_is_not_said_to_pass() {
    let report = verdict(0, &mut checking(PARTIAL, "port"));
    // Twelve cases compare one `spend` each, and the last compares six drinks.
    assert_eq!(row(&report, "levels"), [18, 0, 0]);
    assert!(report.ends_with(", and 0 requests not answered.\n") && !report.contains("Passed"), "{report}");
}

#[test]
fn unknown_ends_a_case_and_the_rest_of_it_is_not_sent() {
    // Were the rest sent, the first `spend` would find no creature, and end the port.
    let report = verdict(0, &mut checking(PARTIAL, "sed -u 's/^new /no_new /' | port"));
    // Only the `rules` of each case is answered, which leaves 12 x 3 + 8 requests.
    assert_eq!(row(&report, "levels"), [0, 0, 44]);
    assert_eq!(row(&report, "rules")[1..], [0, 0]);
}

#[test]
fn only_the_keys_that_it_gives_are_compared() {
    let script = r"port | sed -u 's/.* \(water=[0-9]*\) .*/\1/; t; s/ .*//'";
    let report = verdict(0, &mut checking(PARTIAL, script));
    assert!(report.contains("Keys that matched: status and water.\n"), "{report}");
    assert_fails_with("", "port | sed -u 's/ generator=.*//'", "add --partial.");
}

#[test]
fn it_says_which_mechanic_was_never_played() {
    let unchecked = |dropped: &str| {
        let report = verdict(0, &mut checking(PARTIAL, &format!("sed -uE 's/^({dropped})/no_&/' | port")));
        ["Water loss", "Healing"].map(|mechanic| report.contains(&format!("{mechanic} was not checked")))
    };
    assert_eq!(unchecked("spend|end_turn|turn|pass"), [true, true]);
    assert_eq!(unchecked("end_turn|turn|pass"), [false, true]);
    assert_eq!(unchecked("spend|end_turn"), [false, false]);
}

#[test]
fn comparing_no_value_is_a_failure() {
    for script in
        ["sed -u 's/.*/status=unknown/'", r"sed -u 's/^\(rules classic\|new .*\)$/status=ok/; t; s/.*/status=unknown/'"]
    {
        assert_fails_with(PARTIAL, script, "No value was compared.");
    }
}

#[test]
fn at_least_catches_a_port_that_answers_less_than_it_did() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "> rules classic\n> modifier 20\n> new 0000000000000000 none\n> spend\n> spend\n").unwrap();
    let partial = format!("--partial --replay {}", file.path().display());
    let (guarded, without_spend) = (format!("{partial} --at-least 3"), "sed -u 's/^spend/no_spend/' | port");

    assert!(verdict(0, &mut checking(&partial, "port")).contains(" use --at-least 3.\n"));
    assert!(!verdict(0, &mut checking(&guarded, "port")).contains("--at-least"));
    verdict(0, &mut checking(&partial, without_spend));
    assert_fails_with(&guarded, without_spend, "Failed: the check compared only 1 request, and --at-least asks for 3.");
    verdict(1, &mut checking(&format!("{partial} --at-least 4"), "port"));
    verdict(2, &mut checking("--at-least 3", "port"));
}

#[test]
fn every_case_is_played_and_each_topic_s_first_difference_is_cut_down() {
    let script = "port | sed -u 's/ water=10000001 / water=1 /; s/ flat=28 / flat=29 /'";
    let report = assert_fails_with(PARTIAL, script, "water should be 10000001, but the reply says 1.");
    // One case of this topic leaves that much water, and the cases after it are played all the same.
    assert_eq!(row(&report, "levels"), [18, 1, 0]);
    assert_eq!(row(&report, "loss")[1..], [0, 0]);
    assert_eq!(requests(&report)[..2], ["rules classic", "mutation 2"]);
    let topics = report.lines().filter(|line| line.contains("  ") && line.split_whitespace().nth_back(1) != Some("0"));
    let differing = topics.filter(|line| line.ends_with(|last: char| last.is_ascii_digit())).count();
    assert_eq!(report.matches("Failed in the case").count(), differing, "{report}");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &report).unwrap();
    let replayed = assert_fails_with(&format!("--partial --replay {}", file.path().display()), script, "Failed: ");
    assert_eq!(row(&replayed, "replayed")[1] as usize, differing);
}

#[test]
fn a_crash_costs_its_topic_and_a_hang_ends_the_check() {
    let report = assert_fails_with(PARTIAL, "sed -u '/^hit_salty/Q' | port", "the program ended without a reply");
    assert_eq!(row(&report, "combat")[..2], [1, 1]);
    assert_eq!((row(&report, "healing")[1], report.matches("Failed in the case").count()), (1, 1));
    assert_eq!(row(&report, "levels"), [18, 0, 0]);
    let report = assert_fails_with("--partial --cases 0 --timeout 2", "sed -u '/^hit_salty/d' | port", "no reply came");
    assert_eq!(row(&report, "levels"), [0, 0, 57]);
}

#[test]
fn a_port_that_is_wrong_by_a_hundredth_of_an_hp_at_one_level_is_caught() {
    // The port has the classic healing of a creature with water, and answers only one of the two requests that heal.
    let port = |request: &str, wrong_level: i32| {
        format!(
            r#"while read -r operation name value; do
                reply=status=ok
                case "$operation $name $value" in
                    "rules classic ") ;;
                    new*) hp=1600 level=0 ;;
                    "set hp 100") hp=100 ;;
                    "set regeneration "[0-9] | "set regeneration 10") level=$value ;;
                    "{request}  ")
                        hp=$((hp + 20 + (level ? 20 + 4 * level : 0) + (level == {wrong_level})))
                        hp=$((hp < 1600 ? hp : 1600))
                        reply="$reply hp=$hp" ;;
                    *) reply=status=unknown ;;
                esac
                echo "$reply"
            done"#
        )
    };
    for request in ["end_turn", "turn"] {
        verdict(0, &mut checking(PARTIAL, &port(request, -1)));
        for level in 0..=10 {
            let case = format!("Failed in the case \"regeneration: level {level}, classic, by {request}\"");
            assert_fails_with(PARTIAL, &port(request, level), &case);
        }
    }
}
