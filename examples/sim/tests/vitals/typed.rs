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
fn utf_8_or_what_a_byte_order_mark_names() {
    let text = format!("\u{feff}{CLEAN}# 水");
    assert_reads_as_clean(&text);
    assert_reads_as_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_reads_as_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
}

#[test]
fn a_legacy_encoding_in_comments() {
    assert_reads_as_clean([CLEAN.as_bytes(), b"# d\xe9sert \x93\x81\xff"].concat());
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
fn a_number_that_may_be_thousands_with_a_point_gets_a_warning() {
    let warned = |arguments: &str, input: &str| {
        let output = feed(&mut command(arguments), input);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    let cause = "`25.000` is read as 25, because a point starts the decimals; write either 25 or 25000\n";
    for (arguments, input, place) in [
        ("run -", "show\nset water 25.000", "<stdin>:2"),
        ("run -", "rule dram 25.000", "<stdin>:1"),
        ("plan -", "drink 25.000 force", "<stdin>:1"),
        ("plan --water 25.000", "", "--water"),
        ("table thirst --rule dram=25.000", "", "--rule dram"),
        ("plan --rules-file -", "\ndram = 25.000 # a sip", "<stdin>:2"),
    ] {
        assert_eq!(warned(arguments, input), format!("warning: {place}: {cause}"));
    }
    assert!(warned("run -", "hit -2.500").contains("write either -2.5 or -2500"));
    for number in ["33.333", "0.500", "2.50", "1234.500", "1,000.000", "5 # 25.000"] {
        assert_eq!(warned("run -", &format!("set water {number}")), "");
    }
}

#[test]
fn signs_and_fractions() {
    assert_eq!(last_state("hit −1,000.5; drink -.25")["water_milli"], 28_999_250);
}
