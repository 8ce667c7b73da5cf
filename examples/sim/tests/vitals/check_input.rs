//! What `vitals check` makes of its options, of a transcript, and of its standard input.
#![cfg(unix)]

use crate::{
    check::{checking, verdict},
    command, feed, rejection,
};
use std::{fs, process::Stdio};

#[test]
fn bad_usage_is_explained() {
    let transcript = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        rejection(feed(&mut command(&format!("check --replay {} -- true", file.path().display())), ""))
    };
    assert!(transcript("turn\n").contains("the file has no requests"));
    assert!(
        transcript("> rules classic\n> turn\n")
            .contains("`turn` in the case \"unnamed\": a `new` request must come first")
    );
    assert!(transcript(">\0 \0h\0").contains(":1: this line is not UTF-8 text"));
    assert!(transcript("> modifier x\n").contains("not a 32-bit integer"));
    for (arguments, text) in [
        ("check", "<COMMAND>"),
        ("check -- ./no-such-port", "cannot start ./no-such-port: "),
        ("check --timeout 0 -- true", "from 0.001"),
        ("check --without dice -- true", "expected saves"),
        ("check --replay no-such-file -- true", "no-such-file: "),
    ] {
        let message = rejection(feed(&mut command(arguments), ""));
        assert!(message.contains(text), "{message}");
    }
}

#[test]
fn options_are_read_as_a_scenario_s_words_are() {
    let options = "--cases 0 --seed 1,000 --timeout 1,000 --without Saves,FORECASTS";
    let summary = verdict(0, &mut checking(options, "port"));
    assert!(summary.ends_with(" of seed 1000, without saves or forecasts.\n"), "{summary}");
    assert!(verdict(1, &mut checking("--cases 1,000", "exit 3")).contains("exit status: 3"));
    assert!(rejection(feed(&mut command("check --cases 1,00 -- true"), "")).contains("ambiguous"));
    assert!(rejection(feed(&mut command("check --without svaes -- true"), "")).contains("did you mean `saves`?"));
}

#[test]
fn a_transcript_may_be_utf_16_and_come_from_standard_input() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = "\u{feff}= one\r\n> modifier\t20\r\n= two\r\n> modifier 2\r\n";
        let output = feed(&mut checking("--replay -", "port"), Vec::from_iter(text.encode_utf16().flat_map(unit)));
        assert_eq!(str::from_utf8(&output.stdout), Ok("Passed 2 replayed cases.\n"));
    }
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a\x1b[2J");
    for (transcript, status) in [
        ("= \x1b[2J\u{9b}\n> no_such\x1b[2J\n> modifier 20\n", 1),
        ("= \x1b[2J\n> no_such\x1b[2J\n", 1),
        ("= \x1b[2J\n> modifier \x1b[2J\n", 2),
        ("", 2),
    ] {
        fs::write(&file, transcript).unwrap();
        let script = "port | sed -u 's/modifier=2/&0/; s/unknown/\x1b[2J/' # \x1b[2J";
        let output = feed(&mut checking(&format!("--replay {}", file.display()), script), "");
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(said.contains("\u{fffd}[2J") && !said.contains(['\x1b', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn endless_input_is_refused() {
    let zeros = || Stdio::from(fs::File::open("/dev/zero").unwrap());
    let refusal = |arguments| rejection(command(arguments).stdin(zeros()).output().unwrap());
    assert!(refusal("check --serve").contains("a request may be at most 65,536 bytes"));
    for replay in ["check --replay /dev/zero -- true", "check --replay - -- true"] {
        assert!(refusal(replay).contains("a transcript may be at most 16 MiB"));
    }
    let many = feed(&mut command("check --replay - -- true"), "> hello\n".repeat(100_001));
    assert!(rejection(many).contains("100,000 requests"));
}
