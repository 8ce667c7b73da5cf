//! `vitals check`, against its own `--serve` with faults added by the shell.
#![cfg(unix)]

use crate::{command, feed, repository, stdout};
use qud_vitals_core::RULES_VERSION;
use std::{
    collections::BTreeMap,
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

/// A check of a shell script, in which `port` is a correct port.
pub fn checking(options: &str, script: &str) -> Command {
    let mut command = command(&format!("check {options} -- sh -c"));
    command.arg(format!("port() {{ \"$0\" check --serve; }}; {script}")).arg(env!("CARGO_BIN_EXE_vitals"));
    command
}

#[track_caller]
pub fn verdict(status: i32, command: &mut Command) -> String {
    let output = feed(command, "");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
pub fn assert_fails_with(options: &str, script: &str, text: &str) -> String {
    let report = verdict(1, &mut checking(options, script));
    assert!(report.contains(text), "{report}");
    report
}

pub fn requests(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.strip_prefix("> ")).collect()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let names = fs::read_dir(folder).unwrap().map(|entry| PathBuf::from(entry.unwrap().file_name()));
    names.map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

#[test]
fn the_vector_files_are_fresh() {
    let folder = tempfile::tempdir().unwrap();
    verdict(0, command("check --write-vectors").arg(folder.path()));
    let is_fresh = files_in(folder.path()) == files_in(&repository().join("tests/vectors"));
    assert!(is_fresh, "tests/vectors is stale: run `cargo run -- check --write-vectors tests/vectors`");
}

#[test]
fn a_port_may_add_keys_a_byte_order_mark_and_carriage_returns() {
    let script = r"printf '\357\273\277'; port | sed -u 's/^/mine=1 /; s/$/\r/'";
    let summary = verdict(0, &mut checking("--cases 20 --seed 9", script));
    assert!(summary.ends_with(" vector cases and 20 random cases of seed 9.\n"), "{summary}");
}

#[test]
fn a_port_may_leave_out_saves_and_forecasts_but_only_if_it_says_so() {
    let script = r"sed -u 's/^\(save\|load\|fingerprint\|forecast\|lifetime\|back_\)/no_&/' | port";
    assert_fails_with("", script, "add --without saves.");
    assert_fails_with("--without saves", script, "add --without forecasts.");
    let summary = verdict(0, &mut checking("--cases 50 --without saves,forecasts", script));
    assert!(summary.ends_with(", without saves or forecasts.\n"), "{summary}");
    assert_fails_with("", "sed -u 's/^turn/no_turn/' | port", "which every port needs");
}

#[test]
fn the_vectors_find_a_fault_in_any_kind_of_request() {
    for (fault, finding) in [
        (r"sed -u 's/^rest /pass /' | port", "actions should be 0, but the reply says"),
        (r"sed -u 's/^spend$/end_turn/' | port", "actions should be 1, but the reply says 0"),
        (r"sed -u 's/^set heal_percent 33/set heal_percent 35/' | port", "hp should be 106"),
        (r"sed -u 's/^quaff 0/quaff 1/' | port", "status should be would_overfill"),
        (r"port | sed -u 's/=revived,/=/'", "events should be revived,"),
        (r"port | sed -u 's/=5156535603/=5156535602/'", "bytes should be 5156535603"),
        (r"sed -u 's/^load_rules/load/' | port", "status should be ok, but the reply says not_a_save"),
        (r"sed -u 's/^fingerprint$/&_rules/' | port", "fingerprint should be"),
        (r"sed -u 's/^set quickness 103/set quickness 100/' | port", "a fifth that is not whole"),
        (r"sed -u 's/^lifetime 3fe0/lifetime 3fe1/' | port", "time should be"),
        (r"sed -u 's/^back_by any_time/back_by known/' | port", "chance should be"),
        (r"port | sed -u 's/ dry=never/ dry=0000000000000000/'", "dry should be never"),
        (r"sed -u 's/^set hp 1570/set hp 1571/' | port", "it stops at the maximum"),
    ] {
        assert_fails_with("--cases 0", fault, finding);
    }
}

#[test]
fn a_port_of_protocol_1_is_told_where_the_upgrade_steps_are() {
    for options in ["", "--partial"] {
        let script = "port | sed -u 's/protocol=2/protocol=1 sets=turns/'";
        assert_fails_with(options, script, "upgrade steps are in the CHANGELOG.md of qud-vitals, under 0.2.0");
    }
}

#[test]
fn progress_is_shown_on_a_terminal_and_is_erased_before_anything_else_is_written() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    // The first case takes long enough for the progress to appear.
    let script = "port | { read -r hello; echo $hello; sleep 0.5; cat; }";
    let mut check = checking("--cases 7", script)
        .stdout(terminal.slave.try_clone().unwrap())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut seen = Vec::new();
    // On Linux, reading a terminal ends with an error once its other side is closed.
    let _ = fs::File::from(terminal.master).read_to_end(&mut seen);
    assert!(check.wait().unwrap().success());
    let seen = String::from_utf8(seen).unwrap();
    assert!(seen.starts_with("Checking case ") && seen.contains("  \rPassed "), "{seen:?}");
    assert!(feed(&mut checking("--cases 7", script), "").stderr.is_empty());
}

#[test]
fn the_manual_shows_a_real_report_and_a_real_reply() {
    let manual = fs::read_to_string(repository().join("docs/reference/protocol.md")).unwrap();
    let report = verdict(1, &mut checking("", "port | sed -u 's/loss=33000/loss=33333/'"));
    assert!(manual.contains(report.split(" -- sh").next().unwrap()), "{report}");
    assert!(stdout("check --serve", "rules classic\nloss 150 fasting_way\n").ends_with("status=ok loss=19800\n"));
    let replies = stdout("check --serve", "rules classic\nnew 0000000000000000 humanoid\nwith 4 hit_thistle\n");
    assert!(manual.contains(&format!("> with 4 hit_thistle\n< {}\n", replies.lines().last().unwrap())), "{replies}");
}

#[test]
fn a_fault_that_only_random_cases_reach_is_shrunk_and_can_be_replayed() {
    // No vector severs the right hand with host dice.
    let script = r"sed -u 's/^\(with [^ ]* sever\) 3$/\1 6/' | port";
    let report = assert_fails_with("--seed 1", script, "Failed in the case \"random case ");
    assert!(report.contains("parts should be 0000000000000008, but the reply says 0000000000000040."), "{report}");
    let [rules, new, sever] = requests(&report)[..] else { panic!("{report}") };
    assert!(["rules classic", "rules overhaul"].contains(&rules) && new.starts_with("new ") && sever.ends_with(" 3"));

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &report).unwrap();
    let replay = format!("--replay {}", file.path().display());
    assert_eq!(verdict(1, &mut checking(&replay, script)), report);
    assert_eq!(verdict(0, &mut checking(&replay, "port")), "Passed 1 replayed case.\n");
}

#[test]
fn a_long_pass_is_cut_to_the_first_turn_that_shows_the_fault() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "> rules classic heal_base=1\n> new 0000000000000000 none\n> turn\n> pass 1400 died\n").unwrap();
    let script = r"port | sed -u 's/ level=2 / level=9 /; s/ level=1 / level=9 /'";
    let report = assert_fails_with(&format!("--replay {}", file.path().display()), script, "level should be 2");
    assert_eq!(requests(&report), ["rules classic", "new 0000000000000000 none", "pass 500 -"]);
}

#[test]
fn a_fault_that_needs_earlier_cases_is_called_so() {
    assert_fails_with("", "port | sed -u '200s/status=/status=x/'", "The failure did not repeat");
}

#[test]
fn a_program_that_misbehaves_is_told_how() {
    for (script, text) in [
        ("exit 3", "ended without a reply (exit status: 3)"),
        ("kill -KILL $$", "SIGKILL"),
        ("sed -u '/^sever/Q' | port", "at `sever 6`:\nthe program ended without a reply"),
        ("exec >&-; sleep 60", "closed its output"),
        ("echo Welcome; port", "not key=value words"),
        (r"printf '\033[2J\377\n'", "# \u{fffd}[2J\u{fffd}\n"),
        ("yes", "not key=value words"),
        (
            &format!("yes status=ok protocol=2 rules_version={RULES_VERSION}"),
            "status should be unknown, but the reply says ok.",
        ),
        ("cat /dev/zero", "more than 65536 bytes without ending the line"),
        ("echo status=ok protocol=2 rules_version=0", &format!("rules_version should be {RULES_VERSION}, but")),
        ("port | sed -u 's/ pause=0//'", "pause should be 0, but the reply has no such key."),
    ] {
        assert_fails_with("", script, text);
    }
    // Into a pipe, sed without -u does not flush.
    assert_fails_with("--timeout 0.2", "port | sed ''", "no reply came in 200ms. The program hangs, or does not");
}

/// A script whose own child records its process id in a file, and hangs.
fn hanging(file: &Path) -> String {
    format!("sleep 600 & echo $! >{}; wait", file.display())
}

#[track_caller]
fn wait_for(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(30));
        sleep(Duration::from_millis(10));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_running_after_a_hang_or_an_interrupt() {
    for interrupt in [false, true] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let timeout = if interrupt { "--timeout 600" } else { "--timeout 2" };
        let mut check = checking(timeout, &hanging(file.path())).spawn().unwrap();
        wait_for(|| fs::read_to_string(&file).unwrap().ends_with('\n'));
        if interrupt {
            Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
        }
        assert_eq!(check.wait().unwrap().code(), (!interrupt).then_some(1));
        // An orphan that nobody reaps stays a zombie.
        let stat = format!("/proc/{}/stat", fs::read_to_string(&file).unwrap().trim());
        wait_for(|| fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z ")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_the_group_keeps_nobody_waiting() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script =
        format!("echo last words >&2; setsid sh -c 'echo $$ >{}; exec sleep 600'; true", file.path().display());
    // This returns only when both of the check's pipes are closed.
    let output = feed(&mut checking("--timeout 2", &script), "");
    let survived = Command::new("sh").args(["-c", &format!("kill {}", fs::read_to_string(&file).unwrap())]).status();
    assert!(survived.unwrap().success());
    assert_eq!((output.status.code(), str::from_utf8(&output.stderr)), (Some(1), Ok("last words\n")));
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let mut check = checking("", "read request").spawn().unwrap();
    drop(check.stdout.take());
    assert_eq!(check.wait().unwrap().code(), Some(1));
}
