//! `qv_rules_parse` has a line reader of its own, in core. These tests compare it with the TOML reader of `vitals`.

use crate::*;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};
use qud_vitals_core::{Rule, Rules};
use qud_vitals_sim::tuning_file;
use std::cell::Cell;

#[test]
fn it_reads_what_vitals_prints() {
    let mut tuned = Rules::OVERHAUL;
    tuned.set(Rule::Dram, 2_500_500);
    tuned.set(Rule::ThistleDivided, 1);
    let flags = "--rules overhaul --rule dram=2500.5 --rule thistle_divided=on";
    for (flags, rules) in [("--rules classic", Rules::CLASSIC), (flags, tuned)] {
        let text = stdout(&format!("rules --format toml {flags}"), "");
        assert_eq!(Rules::parse_then(text.as_bytes(), Rules::clone), Ok(rules));
    }
}

/// A line that is mostly right, and otherwise close to it.
fn line() -> impl Strategy<Value = String> {
    let names = Vec::from_iter(Rule::ALL.iter().map(|rule| rule.name()));
    let setting = prop_oneof![
        4 => (select(names.clone()), "[1-9]_?[0-9]?"),
        3 => (select(vec!["dram", "heal_base", "timer_base"]), "[+-]?[01_]{0,4}(\\.[05_]{0,5})?"),
        1 => (select(names), "true|false|True|on|'1'|1e2|0x10|inf|1,0|1 1|\\[1\\]"),
        2 => (Just("preset"), "[\"'](classic|overhaul)[\"']"),
    ];
    let quote = select(vec!["", "", "", "\"", "'"]);
    (setting, quote, "[ \t]?", "( ?#[ -~é\t]{0,6})?", "\r?\n").prop_map(
        |((name, value), quote, space, comment, end)| {
            format!("{space}{quote}{name}{quote}{space}={space}{value}{comment}{end}")
        },
    )
}

#[test]
fn it_never_gives_other_rules_than_vitals_does() {
    let stray = prop_oneof![any::<u8>(), select(b"\r\n\t\x0c\0 #=\"'\\._-0".to_vec())];
    let texts = ("\u{feff}?", vec(line(), 0..4), vec((any::<prop::sample::Index>(), stray), 0..2));
    let config = Config { cases: 4_000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() };
    let tuned = Cell::new(0);
    let verdict = TestRunner::new(config).run(&texts, |(mark, lines, strays)| {
        let mut text = (mark + &lines.concat()).into_bytes();
        for (place, byte) in strays {
            text.insert(place.index(text.len() + 1), byte);
        }
        if let Ok(rules) = Rules::parse_then(&text, Rules::clone) {
            let read = tuning_file::read(&String::from_utf8_lossy(&text));
            prop_assert_eq!(read.ok().map(|read| *read.rules()), Some(rules));
            tuned.set(tuned.get() + u32::from(rules != Rules::CLASSIC));
        }
        Ok(())
    });
    verdict.unwrap();
    assert!(tuned.get() > 200, "only {} of the texts were accepted and changed a rule", tuned.get());
}
