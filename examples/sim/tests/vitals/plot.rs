//! `--plot`.

use crate::{command, feed, lines, rejection, stdout};
use roxmltree::Document;
use std::{fs, path::Path, process::Output};

fn run_in(folder: &Path, arguments: &str, scenario: &str) -> Output {
    feed(command(arguments).current_dir(folder), lines(scenario))
}

#[track_caller]
fn plot(scenario: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    assert!(run_in(folder.path(), "run - --quiet --plot out.svg", scenario).status.success());
    fs::read_to_string(folder.path().join("out.svg")).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap().into()).collect()
}

/// A line's corners, as fractions of the run and of its panel.
fn corners(svg: &str, id: &str) -> Vec<(f64, f64)> {
    let (top, bottom) = match id {
        "water" => (62.0, 282.0),
        "hp" => (308.0, 408.0),
        _ => (62.0, 342.0),
    };
    let document = Document::parse(svg).unwrap();
    let line = document.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
    let round = |fraction: f64| (fraction * 100.0).round() / 100.0;
    let corner = |(x, y): (&str, &str)| {
        (
            round((x.parse::<f64>().unwrap() - 140.0) / 720.0),
            round((bottom - y.parse::<f64>().unwrap()) / (bottom - top)),
        )
    };
    line.attribute("points").unwrap().split(' ').map(|point| corner(point.split_once(',').unwrap())).collect()
}

#[test]
fn the_line_shows_the_low_before_a_drink_and_not_the_values_before_the_setup() {
    let svg = plot("set water 40000; set max_hp 30; set drams 1; wait 1250");
    assert_eq!(corners(&svg, "water"), [(0.0, 0.8), (0.8, 0.4), (0.8, 0.6), (1.0, 0.5)]);
    assert_eq!(corners(&svg, "hp"), [(0.0, 1.0), (1.0, 1.0)]);
}

#[test]
fn a_long_run_is_small_and_keeps_a_one_action_spike() {
    let svg = plot("set drams 99999; wait 2500123; hit salty; damage 12; heal 12; wait 7499877");
    assert!(svg.len() < 100_000);
    assert!(corners(&svg, "water").contains(&(0.25, 0.0)));
    assert!(corners(&svg, "hp").contains(&(0.25, 0.25)));
}

#[test]
fn a_death_ends_the_axis_and_every_mark_is_counted() {
    let scenario =
        "rules overhaul; set regeneration 10; sever left-arm; wait 5; drink 99999 force; set water 100; wait 9999";
    // Dry on action 10, and 16 HP last 8 failed saving throws.
    let texts = texts(&plot(scenario));
    let expected = ["Water and HP over 17 actions", "Seed: 0. Rules: overhaul.", "Parched", "left-arm +1", "thirst"];
    for text in expected.into_iter().chain(["drinks: 1", "vomits: 1", "lost: 2", "regrown: 2", "deaths: 1"]) {
        assert!(texts.contains(&text.into()), "{text} in {texts:?}");
    }
}

#[test]
fn the_axis_is_in_the_scenario_s_unit_and_counts_every_dram_of_a_turn() {
    // 20,000 water a turn.
    let svg = plot("set quickness 1000; set thirst_percent 1000; set drams 9999; wait 2 days");
    for text in ["Water and HP over 2 days (2,400 turns, 24,000 actions)", "Days", "1.5", "drinks: 4,800"] {
        assert!(texts(&svg).contains(&text.into()), "{text} in {:?}", texts(&svg));
    }
    assert!(texts(&plot("hit salty; wait 2 days")).contains(&"Turns".into()));
}

#[test]
fn a_removed_part_keeps_its_own_name() {
    assert!(texts(&plot("part old; sever old; remove old; part new; wait 9")).contains(&"old".into()));
}

#[test]
fn a_run_with_no_actions_is_drawn() {
    assert_eq!(corners(&plot(""), "water").last(), Some(&(0.0, 0.6)));
}

#[test]
fn part_names_stay_text() {
    assert!(
        texts(&plot("part <a>&\"\u{1}\u{ffff}; sever <a>&\"\u{1}\u{ffff}")).contains(&"<a>&\"\u{fffd}\u{fffd}".into())
    );
}

#[test]
fn a_plan_draws_the_chance_of_being_alive_and_of_each_part() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |flags: &str| {
        let output = run_in(folder.path(), &format!("plan --plot out.svg {flags}"), "");
        assert_eq!(str::from_utf8(&output.stdout).unwrap(), stdout(&format!("plan {flags}"), ""));
        fs::read_to_string(folder.path().join("out.svg")).unwrap()
    };
    // It dies on turn 8, and the feet have an even chance on each.
    let svg = draw("--turns 10 --water 0 --rules overhaul --regeneration 5 --sever feet");
    assert_eq!(corners(&svg, "chance-0"), [(0.0, 1.0), (0.8, 1.0), (0.8, 0.0), (1.0, 0.0)]);
    assert_eq!(corners(&svg, "chance-1")[..5], [(0.0, 0.0), (0.1, 0.0), (0.1, 0.5), (0.2, 0.5), (0.2, 0.75)]);
    assert!(["alive", "feet back"].iter().all(|&key| texts(&svg).contains(&key.into())));
    // With no horizon, the axis reaches to where little is left to happen.
    let svg = draw("--water 0 --toughness 24");
    assert!(corners(&svg, "chance-0").last().unwrap().1 <= 0.01);
    for flags in
        ["--days 0", "--turns 40000000", "--turns 40000000 --quickness 10000 --fatty-hump --drams 200000", "--npc"]
    {
        assert!(draw(flags).len() < 20_000);
    }
}

#[test]
fn plotting_does_not_change_what_is_printed() {
    let (folder, scenario) = (tempfile::tempdir().unwrap(), "set toughness 20; hit thistle; show; wait 3000");
    for arguments in ["run -", "run - --json", "run - --quiet"] {
        let output = run_in(folder.path(), &format!("{arguments} --plot out.svg"), scenario);
        assert_eq!(str::from_utf8(&output.stdout).unwrap(), stdout(arguments, lines(scenario)));
    }
}

#[test]
fn nothing_is_lost_or_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, own) = (folder.path(), folder.path().join("own.svg"));
    fs::write(&own, "wait 1").unwrap();
    fs::hard_link(&own, folder.join("link.svg")).unwrap();
    fs::create_dir(folder.join("folder.svg")).unwrap();
    let mistakes = [
        ("run own.svg --plot ./own.svg", "the scenario itself"),
        ("run own.svg --plot link.svg", "the scenario itself"),
        ("run own.svg --plot folder.svg", "not a regular file"),
        ("run own.svg --plot out.png", "must end in .svg"),
        ("run - --plot own.svg", "unknown instruction"),
    ];
    for (arguments, cause) in mistakes {
        assert!(rejection(run_in(folder, arguments, "wiat")).contains(cause), "{arguments}");
    }
    let redirected = command("run - --plot own.svg").current_dir(folder).stdin(fs::File::open(&own).unwrap()).output();
    assert!(rejection(redirected.unwrap()).contains("the scenario itself"));

    let unwritable = run_in(folder, "run - --plot missing/out.svg", "");
    assert_eq!((unwritable.status.code(), unwritable.stdout.len()), (Some(1), 0));
    assert_eq!((fs::read_to_string(own).unwrap().as_str(), fs::read_dir(folder).unwrap().count()), ("wait 1", 3));
}

#[test]
#[cfg(unix)]
fn a_place_that_cannot_be_written_is_refused_before_the_run() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (folder, locked) = (folder.path(), folder.path().join("locked.svg"));
    fs::write(&locked, "kept").unwrap();
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    symlink("nowhere.svg", folder.join("dangling.svg")).unwrap();
    symlink("locked.svg", folder.join("link.svg")).unwrap();
    let long = format!("{}.svg", "x".repeat(300));
    let cases = [
        ("locked.svg", 1, "read-only"),
        ("link.svg", 1, "read-only"),
        ("dangling.svg", 2, "leads nowhere"),
        ("new.svg/", 2, "not a regular file"),
        ("missing/x.svg", 1, "cannot write missing/x.svg"),
        ("locked.svg/x.svg", 1, "cannot write"),
        (&long, 1, "cannot write"),
    ];
    for (target, status, cause) in cases {
        for verb in ["run", "plan"] {
            // Had `plan` played this, it would have warned of the refusal first.
            let output = run_in(folder, &format!("{verb} - --plot {target}"), "restore part");
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(
                output.status.code() == Some(status) && message.starts_with("error") && message.contains(cause),
                "{message}"
            );
        }
    }
    assert_eq!((fs::read_to_string(locked).unwrap().as_str(), fs::read_dir(folder).unwrap().count()), ("kept", 3));
}
