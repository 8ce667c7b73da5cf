//! Bad scenarios: exit 2, nothing printed, and a message with the line and the cause.

use crate::{command, feed, lines, rejection, stdout};
use qud_vitals_sim::Scenario;

#[track_caller]
fn message(scenario: impl AsRef<[u8]>) -> String {
    rejection(feed(&mut command("run - --json"), scenario))
}

#[test]
fn each_mistake_names_its_line_and_cause() {
    let mistakes = [
        ("show; ; wiat 5", 3, "unknown instruction `wiat`; did you mean `wait`?"),
        ("toughness 20", 1, "write `set` before it"),
        ("set toughnes 20", 1, "did you mean `toughness`?"),
        ("rule max_watr 5", 1, "did you mean `max_water`?"),
        ("rules overhual", 1, "did you mean `overhaul`?"),
        ("sever left-hnad", 1, "did you mean `left-hand`?"),
        ("hit cactus", 1, "expected thistle, watery or salty"),
        ("sever tail; part tail", 1, "unknown part `tail`"),
        ("part tail on tail", 1, "unknown part `tail`"),
        ("anatomy none; sever head", 2, "unknown part `head`"),
        ("part LEFT_ARM", 1, "already a part named `left-arm`"),
        ("wait", 1, "the form is `wait NUMBER [actions|turns|hours|days]`"),
        ("wait 3 dyas", 1, "did you mean `days`?"),
        ("wait 1 200", 1, "unexpected `200`"),
        ("wait 100000000 days", 1, "more than 100,000,000 actions"),
        ("rest 5 actions", 1, "unknown unit of time"),
        ("end", 1, "the form is `end turn`"),
        ("follow 1 2", 1, "the form is `follow HP MAX_HP WATER`"),
        ("follow 1 2 2147483648", 1, "must be -2,147,483,648 to 2,147,483,647"),
        ("revive 0.99", 1, "must be 1 to 1,000,000"),
        ("set energy 1000", 1, "must be 0 to 999"),
        ("remove left-arm; attach left-hand", 2, "unknown part `left-hand`"),
        ("part a; part b on a; part c on b; remove a; expect missing c", 5, "unknown part `c`"),
        ("expect missing feet feet", 1, "`feet` is repeated"),
        ("expect missing", 1, "ends too soon"),
        ("expect level Thristy", 1, "did you mean `Thirsty`?"),
        ("expect dead yes", 1, "expected thirst, damage, decapitation or no"),
        ("expect hp 1.001", 1, "at most 2 decimals"),
        ("expect energy 1", 1, "unknown thing to expect"),
        ("drink", 1, "the form is `drink WATER [force]`"),
        ("hit", 1, "the form is `hit WATER|thistle|watery|salty`"),
        ("restore", 1, "the form is `restore part|limb`"),
        ("sync 1", 1, "the form is `sync HP WATER`"),
        ("act", 1, "unknown instruction"),
        ("drink 10 000", 1, "unexpected `000`"),
        ("set frozen maybe", 1, "frozen must be on or off"),
        ("heal 2,5", 1, "`2,5` is ambiguous"),
        ("drink 0,500", 1, "ambiguous"),
        ("drink 1.000,5", 1, "ambiguous"),
        ("drink 1e3", 1, "must be a number"),
        ("drink 1.0001", 1, "at most 3 decimals"),
        ("damage 1.500", 1, "at most 2 decimals"),
        ("wait 1.200", 1, "whole number"),
        ("wait -1", 1, "must be 0 to 100,000,000"),
        ("damage -1", 1, "must be 0 to 1,000,000"),
        ("hit -1000000.001", 1, "must be -1,000,000 to 1,000,000"),
        ("set hp 0.99", 1, "must be 1 to 1,000,000"),
        ("sync 1000001 0", 1, "must be 0 to 1,000,000"),
        ("sync 1 50001", 1, "must be 0 to 50,000"),
        ("rule max_water 40000; set water 40000.001", 2, "must be 0 to 40,000"),
        ("seed 18446744073709551616", 1, "must be 0 to 18,446,744,073,709,551,615"),
        ("set drams 999999999999999999999999999999999999999999999", 1, "must be 0 to 1,000,000"),
        ("rule loss_divisor 0", 1, "loss_divisor must be 1 to 1,000"),
        ("rule dram 1; rule thirsty 9000; rule heal_base 1; wiat", 4, "unknown instruction"),
        ("rule dram 1; rule thirsty 9000; rule heal_base 1", 2, "parched is 10,000 and thirsty is 9,000"),
        ("rule vomit_max 40000; rule max_water 35000; show", 2, "vomit_max is 40,000 and max_water is 35,000"),
        ("rule dram 1; rule DRAM 2", 2, "repeated from line 1"),
        ("seed 1; ; seed 1", 3, "repeated from line 1"),
        ("rule dram 1; rules classic", 2, "`rules` comes too late"),
        ("seed 1; rule dram 1", 2, "`rule` comes too late"),
        ("anatomy none; seed 1", 2, "`seed` comes too late"),
        ("show; anatomy none", 2, "`anatomy` comes too late"),
        ("wait 100000000; wait 1", 2, "more than 100,000,000 actions"),
    ];
    for (scenario, line, cause) in mistakes {
        let message = message(lines(scenario));
        assert!(message.starts_with(&format!("error: <stdin>:{line}: ")) && message.contains(cause), "{message}");
    }
}

/// The line of each mistake that one reading finds.
fn marked(scenario: &str) -> Vec<u32> {
    Scenario::read(lines(scenario)).unwrap_err().iter().map(|mistake| mistake.line.unwrap()).collect()
}

#[test]
fn one_reading_finds_every_mistake() {
    assert_eq!(marked(&("wait 1; ".repeat(5_000) + &"wiat 1; ".repeat(150))), Vec::from_iter(5_001..=5_150));
    assert_eq!(marked("sever tial; sever tial; part tail on back; wait x; sever wing"), [1, 2, 3, 4, 5]);
}

#[test]
fn a_bad_line_does_not_mark_the_good_lines_after_it() {
    let uses = "part barb on tail; sever barb; expect missing tail barb; attach tail; remove tail; part tail";
    for bad in ["part tail on bakc", "part tail on", "part tail vitl", "part tail feet", "prat tail"] {
        assert_eq!(marked(&format!("{bad}; {uses}")), [1], "{bad}");
    }
    for scenario in [
        "wait 100000000 days; wait 1",
        "rule max_water 7o000; set water 60000; sync 1 60000",
        "rule thirsty 9000; rule max_water 70000; sever feet; set water 60000",
    ] {
        assert_eq!(marked(scenario), [1], "{scenario}");
    }
}

#[test]
fn a_body_holds_64_parts() {
    let parts = |count| (0..count).map(|part| format!("part p{part}\n")).collect::<String>();
    assert!(stdout("run -", parts(57) + "sever p56").contains("missing p56"));
    assert!(message(parts(58)).contains(":58: a body has at most 64 parts"));
}

#[test]
fn a_file_holds_16_mib() {
    assert!(stdout("run -", [b"show", &vec![b'#'; (16 << 20) - 4][..]].concat()).contains("after 0 actions"));
    assert!(message(vec![b'#'; (16 << 20) + 1]).contains("at most 16 MiB"));
}

#[test]
fn what_is_not_text_is_named_as_such() {
    let files: [(&[u8], u32); 7] = [
        (b"show\npart t\xeate", 2),
        (b"wait\xa05", 1),
        (b"show\n# \0", 2),
        // UTF-16 that is cut short, UTF-16 with no byte order mark, and UTF-32.
        (b"\xff\xfes\0h", 1),
        (b"#\0 \0a\0", 1),
        (b"\0s\0h\0o\0w", 1),
        (b"\xff\xfe\0\0s\0\0\0", 1),
    ];
    for (file, line) in files {
        assert_eq!(
            message(file),
            format!("error: <stdin>:{line}: this line is not UTF-8 text; save the file as UTF-8\n")
        );
    }
    assert!(message("x".repeat(100_000)).len() < 300);
}

#[test]
fn a_missing_file_is_named() {
    assert!(rejection(feed(&mut command("run no-such.txt"), "")).contains("cannot read no-such.txt"));
}
