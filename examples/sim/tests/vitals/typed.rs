//! Files as people type them and editors save them.

use crate::{command, feed, last_state, stdout};

const CLEAN: &str = "set fasting_way on\nset water 25000\nsever left-arm\nwait 1200\ndrink 99999\n";

#[track_caller]
fn assert_reads_as_clean(bytes: impl AsRef<[u8]>) {
    assert_eq!(stdout("run - --json", bytes), stdout("run - --json", CLEAN));
}

#[test]
fn the_clean_file_loses_13_2_an_action() {
    assert_eq!(last_state(CLEAN)["water_milli"], 25_000_000 - 1_200 * 13_200);
}

#[test]
fn any_line_ending_space_or_spelling() {
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "#note\n"),
        ("\n", " \t\n\u{feff}"),
        (" ", "\t"),
        (" ", "\u{a0} "),
        ("_", "-"),
        ("-", "_"),
        ("25000", "25,000"),
        ("25000", "+25,000.000"),
        ("1200", "1_200"),
        (" on", " True"),
        (" on", " yes"),
        ("99999\n", "99999"),
    ];
    for (from, to) in changes {
        assert_reads_as_clean(CLEAN.replace(from, to));
    }
    assert_reads_as_clean(CLEAN.to_uppercase());
}

#[test]
fn any_unicode_encoding_with_or_without_a_mark() {
    for text in [CLEAN.to_string(), format!("\u{feff}{CLEAN}# 水")] {
        assert_reads_as_clean(&text);
        assert_reads_as_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_reads_as_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn a_legacy_encoding_in_comments_and_spaces() {
    assert_reads_as_clean([CLEAN.as_bytes(), b"# d\xe9sert \x93\x81\xff"].concat());
    assert_reads_as_clean(CLEAN.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect::<Vec<_>>());
}

#[test]
fn what_may_not_be_meant_is_played_with_a_warning() {
    let cases = [
        ("show\n# note\u{2028}wait 5", "<stdin>:2: U+2028 may look like the end of a line"),
        ("show # note\u{85}wait 5\n#\u{85}", "<stdin>:1: U+0085 may look like the end of a line"),
        ("part nonesuch\npart None on feet\nremove none\npart none", "<stdin>:2: give this part another name"),
        ("", "<stdin>: there is no instruction"),
        ("# wait 5\n\n", "<stdin>: there is no instruction"),
    ];
    for (scenario, warning) in cases {
        let output = feed(&mut command("run - --quiet"), scenario);
        let (printed, warned) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        assert!(output.status.success() && printed.contains("At the end, after 0 actions"));
        assert!(warned.starts_with(&format!("warning: {warning}")) && warned.lines().count() == 1, "{warned}");
    }
    // The same byte is an ellipsis in a legacy comment.
    assert_reads_as_clean([CLEAN.as_bytes(), b"# and so on\x85 and on"].concat());
}

#[test]
fn signs_and_fractions() {
    assert_eq!(last_state("hit −1,000.5; drink -.25")["water_milli"], 28_999_250);
}
