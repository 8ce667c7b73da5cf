//! Rule values set from text, and tuning files.

use crate::{rules::*, status::*};
use qud_vitals_core::{Hp, Rule, Rules, Unit, Water};
use std::{ffi::CString, ptr::null_mut};

fn set(rules: &mut Rules, name: &str, value: impl Into<Vec<u8>>) -> QvStatus {
    let (name, value) = (CString::new(name).unwrap(), CString::new(value).unwrap());
    unsafe { qv_rules_set(rules, name.as_ptr(), value.as_ptr()) }
}

/// The classic rules with one value set.
#[track_caller]
fn with(name: &str, value: &str) -> Rules {
    let mut rules = Rules::CLASSIC;
    assert_eq!(set(&mut rules, name, value), QV_OK, "{name} = {value}");
    rules
}

/// The status of a change that must leave the rules as they were.
#[track_caller]
fn refusal(name: &str, value: impl Into<Vec<u8>>) -> QvStatus {
    let mut rules = Rules::CLASSIC;
    let status = set(&mut rules, name, value);
    assert_eq!(rules, Rules::CLASSIC);
    status
}

#[test]
fn values_are_in_whole_units() {
    assert_eq!(with("dram", "2500.5").dram.milli(), 2_500_500);
    assert_eq!(with("heal_base", ".25").heal_base.centi(), 25);
    assert_eq!(with("loss_divisor", "+7").loss_divisor, 7);
}

#[test]
fn a_switch_has_three_spellings() {
    for (on, off) in [("true", "false"), ("on", "off"), ("1", "0"), ("True", "OFF")] {
        assert_eq!(with("regrow_by_chance", on).regrow_by_chance, 1);
        assert_eq!(with("thistle_divided", off).thistle_divided, 0);
    }
    assert_eq!(refusal("regrow_by_chance", "maybe"), QV_BAD_NUMBER);
    assert_eq!(refusal("regrow_by_chance", "2"), QV_RULE_OUT_OF_RANGE);
    assert_eq!(refusal("loss_divisor", "on"), QV_BAD_NUMBER);
}

#[test]
fn the_halves_of_a_typed_line_need_no_trimming() {
    assert_eq!(with("\tDram ", " 2500.5\r\n"), with("dram", "2500.5"));
}

#[test]
fn every_rule_takes_the_ends_of_its_range_and_no_more() {
    for &rule in Rule::ALL {
        let written = |raw| match rule.unit() {
            Unit::Water => Water::from_milli(raw).to_string(),
            Unit::Hp => Hp::from_centi(raw).to_string(),
            _ => raw.to_string(),
        };
        let (least, most) = rule.range().into_inner();
        for raw in [least, most] {
            let mut expected = Rules::CLASSIC;
            expected.set(rule, raw);
            assert_eq!(with(rule.name(), &written(raw)), expected);
        }
        for value in [written(least - 1), written(most + 1), "99999999999999999999".into()] {
            assert_eq!(refusal(rule.name(), value), QV_RULE_OUT_OF_RANGE, "{rule:?}");
        }
    }
}

#[test]
fn a_mistake_has_its_own_status() {
    for name in ["", "dra", "drams", "dram_milli", "preset"] {
        assert_eq!(refusal(name, "1"), QV_UNKNOWN_RULE, "{name}");
    }
    for value in ["", ".", "-", "2,500", "2_500", "2 500", "1e3", "1.2.3", "0.0005", "5 drams", "５"] {
        assert_eq!(refusal("dram", value), QV_BAD_NUMBER, "{value}");
    }
    assert_eq!(refusal("dram", b"5\xff"), QV_BAD_NUMBER);
    for (name, value) in
        [("loss_divisor", "2.5"), ("timer_base", "5.000"), ("timer_base", "5."), ("thistle_divided", "1.0")]
    {
        assert_eq!(refusal(name, value), QV_BAD_NUMBER, "{name} = {value}");
    }
}

#[test]
fn a_text_has_at_most_255_bytes() {
    assert_eq!(with(&format!("{:255}", "dram"), &format!("{:0255}", 5)), with("dram", "5"));
    assert_eq!(refusal(&format!("{:256}", "dram"), "5"), QV_UNKNOWN_RULE);
    assert_eq!(refusal("dram", format!("{:0256}", 5)), QV_BAD_NUMBER);
}

#[test]
fn only_the_check_judges_values_together() {
    let mut rules = with("quenched", "60000");
    assert_eq!(unsafe { qv_rules_check(&rules, null_mut()) }, QV_RULE_OUT_OF_ORDER);
    assert_eq!(set(&mut rules, "max_water", "90000"), QV_OK);
    assert_eq!(unsafe { qv_rules_check(&rules, null_mut()) }, QV_OK);
}

/// The status, the line, and what became of rules that began with a `dram` of 7.
fn parse(text: impl AsRef<[u8]>) -> (QvStatus, u32, Rules) {
    let (text, mut rules, mut line) = (text.as_ref(), with("dram", "7"), 99);
    let status = unsafe { qv_rules_parse(&mut rules, text.as_ptr().cast(), text.len(), &mut line) };
    (status, line, rules)
}

#[test]
fn a_tuning_file_means_the_same_however_it_was_typed() {
    let mut expected = Rules::OVERHAUL;
    (expected.dram, expected.thistle_divided, expected.timer_base) = (Water::from_milli(2_500_500), 1, 6_000);
    for text in [
        &b"preset = \"overhaul\"\ndram = 2500.5\nthistle_divided = true\ntimer_base = 6000\n"[..],
        b"dram=2_500.50\n\n\tthistle_divided\t=true#on\n'timer_base' = +6_000\npreset = 'overhaul'",
        b"\xef\xbb\xbfpreset='overhaul'\r\n# caf\xe9 = 1\r\ndram = 2500.5\r\nthistle_divided = true\r\ntimer_base = 6000\r\n",
    ] {
        assert_eq!(parse(text), (QV_OK, 0, expected), "{}", text.escape_ascii());
    }
    assert_eq!(parse(""), (QV_OK, 0, Rules::CLASSIC));
    assert_eq!(parse("thistle_divided = false").2, with("thistle_divided", "off"));
}

#[test]
fn a_fault_in_a_tuning_file_gives_its_line_and_changes_nothing() {
    let numbers =
        ["5,000", "'5000'", "5 // five", "", "5.", ".5", "05", "0_5", "_5", "5_", "5__0", "5_.0", "1e3", "+-5"];
    let mut faults = Vec::from(numbers.map(|number| (format!("dram = {number}"), QV_BAD_NUMBER)));
    faults.extend(
        [
            ("timer_base = 5.000", QV_BAD_NUMBER),
            ("dram = 0.0005", QV_BAD_NUMBER),
            ("dram = -5", QV_RULE_OUT_OF_RANGE),
            ("dram = 99999999999999999999", QV_RULE_OUT_OF_RANGE),
            ("Dram = 5", QV_UNKNOWN_RULE),
            ("[rules]", QV_BAD_LINE),
            ("dram: 5", QV_BAD_LINE),
            ("# a comment\rdram = 5", QV_BAD_LINE),
            ("save_rolls = 2", QV_REPEATED_KEY),
            ("preset = 'classic'", QV_REPEATED_KEY),
            ("preset = classic", QV_BAD_CHOICE),
            ("preset = \"classic'", QV_BAD_CHOICE),
            ("thistle_divided = 1", QV_BAD_CHOICE),
        ]
        .map(|(line, status)| (line.into(), status)),
    );
    let unchanged = with("dram", "7");
    for (line, status) in faults {
        assert_eq!(parse(format!("preset = 'classic'\nsave_rolls = 2\n{line}\n=")), (status, 3, unchanged), "{line}");
    }
    assert_eq!(parse(b"\xff\xfe#\0\n\0"), (QV_BAD_LINE, 1, unchanged));
    assert_eq!(parse("parched = 25000"), (QV_RULE_OUT_OF_ORDER, 0, unchanged));
    assert_eq!([65_536, 65_537].map(|size| parse("#".repeat(size)).0), [QV_OK, QV_OUT_OF_RANGE]);
}
