//! The files that the command writes are whole or untouched, and take the place of nothing that is not their own.

use crate::{command, feed, rejection};
use qud_vitals_core::{Anatomy, Creature, MAX_SAVE_SIZE, Rules};
use std::{collections::BTreeMap, ffi::OsString, fs, process::Output};
use tempfile::{TempDir, tempdir};

fn run_in(folder: &TempDir, arguments: &str) -> Output {
    feed(command(arguments).current_dir(folder), "wait 1")
}

fn contents(folder: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn no_output_replaces_an_input_or_a_file_of_another_kind() {
    let folder = tempdir().unwrap();
    let hero = Creature::new(&Rules::CLASSIC, 0, Anatomy::Humanoid);
    fs::write(folder.path().join("hero.sav"), hero.save(&mut [0; MAX_SAVE_SIZE])).unwrap();
    fs::write(folder.path().join("tuning.svg"), "dram = 5000").unwrap();
    fs::write(folder.path().join("rest.txt"), "damage 5\nrest").unwrap();
    let before = contents(&folder);
    for (arguments, cause) in [
        ("run - --rules-file tuning.svg --plot ./tuning.svg", "the tuning file itself"),
        ("plan --rules-file tuning.svg --plot tuning.svg", "the tuning file itself"),
        ("rules --save rest.txt", "not a save of rules"),
        ("rules --save hero.sav", "not a save of rules"),
        ("check --write-vectors .", "rest.txt: that file is not a file of vectors"),
    ] {
        let message = rejection(run_in(&folder, arguments));
        assert!(message.contains(cause) && contents(&folder) == before, "{message}");
    }
}

#[test]
fn a_save_replaces_a_save_of_rules_or_an_empty_file() {
    let folder = tempdir().unwrap();
    let save = folder.path().join("game.sav");
    fs::write(&save, "").unwrap();
    for (name, rules) in [("overhaul", Rules::OVERHAUL), ("classic", Rules::CLASSIC)] {
        assert!(run_in(&folder, &format!("rules --rules {name} --save game.sav")).status.success());
        assert_eq!(Rules::load(&fs::read(&save).unwrap()), Ok(rules));
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_or_is_interrupted_changes_no_file() {
    let folder = tempdir().unwrap();
    let earlier = "# The qud-vitals vectors, from another release";
    for name in ["dice.txt", "forecasts.txt", "old.svg"] {
        fs::write(folder.path().join(name), earlier).unwrap();
    }
    assert!(run_in(&folder, "rules --rules overhaul --save game.sav").status.success());
    let before = contents(&folder);
    // The shell counts in blocks of 512 bytes. 100 of them hold dice.txt, but not every file of vectors.
    for (blocks, arguments) in
        [(100, "check --write-vectors ."), (1, "plan --plot old.svg"), (0, "rules --save game.sav")]
    {
        // Passing the limit raises a signal. If that is ignored, the write fails as it does on a full disk.
        for (trap, status) in [("trap '' XFSZ", Some(1)), (":", None)] {
            let script = format!("{trap}; ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {arguments}");
            let mut shell = std::process::Command::new("sh");
            let output =
                shell.args(["-c", &script, env!("CARGO_BIN_EXE_vitals")]).current_dir(&folder).output().unwrap();
            assert_eq!(output.status.code(), status, "{output:?}");
            assert!(contents(&folder) == before, "{script}");
        }
    }
    assert!(run_in(&folder, "check --write-vectors .").status.success());
    assert!(fs::read_to_string(folder.path().join("dice.txt")).unwrap().contains("> hello"));
}
