//! What reaches a terminal, and when.

use crate::{command, feed, last_state};
use serde_json::json;

#[test]
fn no_name_path_or_argument_can_drive_it() {
    for code in ["\u{1b}[2J", "\u{9b}2J", "\u{202e}", "\u{2066}", "\u{7f}"] {
        let scenario = format!("set regeneration 1\npart a{code}\nsever a{code}\nexpect missing none");
        let uses = [
            "run -",
            "run - --json",
            "plan -",
            "plan - --json",
            "run @",
            "run - --plot @",
            "run - --plot @/x.svg",
            "run - --seed @",
            "run - --@",
            "plan --sever @",
            "table @",
            "@",
        ];
        for arguments in uses {
            let output = feed(&mut command(&arguments.replace('@', code)), &scenario);
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!printed.is_empty() && !printed.contains(code.chars().next().unwrap()), "{arguments}: {printed:?}");
        }
        assert_eq!(last_state(&format!("part {code}é; sever {code}é"))["missing"], json!([format!("{code}é")]));
    }
}

#[cfg(unix)]
mod slow_runs {
    use crate::{command, lines};
    use nix::{sys::signal, unistd::Pid};
    use std::{
        fs::{self, File},
        io::{Read, Write},
        path::Path,
        process::Child,
    };

    /// A hundred million saving throws, each of which fails.
    const SLOW: &str = "rule save_damage 0; set water 0; \
                        show; sever feet; wait 100000000";

    /// Plays that on a terminal until all these texts have appeared, and gives what was on it.
    fn watch(arguments: &str, folder: &Path, awaited: &[&str]) -> (Child, String, File) {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let (out, errors) = (terminal.slave.try_clone().unwrap(), terminal.slave);
        let mut child = command(arguments).current_dir(folder).stdout(out).stderr(errors).spawn().unwrap();
        child.stdin.take().unwrap().write_all(lines(SLOW).as_bytes()).unwrap();
        let (mut screen, mut seen, mut bytes) = (File::from(terminal.master), String::new(), [0; 1_024]);
        while !awaited.iter().all(|text| seen.contains(text)) {
            let length = screen.read(&mut bytes).unwrap_or(0);
            assert!(length > 0, "it ended after {seen:?}");
            seen += &String::from_utf8_lossy(&bytes[..length]);
        }
        (child, seen, screen)
    }

    #[test]
    fn lines_and_progress_appear_before_the_end() {
        let (mut child, seen, _screen) = watch("run -", Path::new("."), &["loses feet", "of at most 100,000,000"]);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(seen.contains("After 0 actions") && !seen.contains("At the end"), "{seen}");
    }

    #[test]
    fn a_signal_leaves_nothing_of_a_plot() {
        let folder = tempfile::tempdir().unwrap();
        let (mut child, _, _screen) = watch("run - --plot out.svg", folder.path(), &["Playing"]);
        signal::kill(Pid::from_raw(child.id() as i32), signal::SIGTERM).unwrap();
        assert_eq!((child.wait().unwrap().code(), fs::read_dir(folder.path()).unwrap().count()), (None, 0));
    }
}
