//! What the vectors and the random cases cover.

mod figures;

use super::{
    case::{Case, Exchange, Mismatch, compare},
    library::Library,
    random,
    sets::{self, Choice, Sets},
    vectors, wire,
};
use qud_vitals_core::{
    Command, Death, Events, Field, Flags, Level, RULES_VERSION, Refusal, Rule, SAVE_VERSION, vocabulary::Term,
};
use std::collections::BTreeSet;

fn value<'a>(exchange: &'a Exchange, key: &str) -> Option<&'a str> {
    wire::value(&exchange.reply, key)
}

fn exchanges(cases: &[Case]) -> impl Iterator<Item = &Exchange> {
    cases.iter().flat_map(|case| &case.exchanges)
}

/// Every value, or item of a list, that a key has in some reply.
fn seen<'a>(cases: &'a [Case], key: &str) -> BTreeSet<&'a str> {
    exchanges(cases).filter_map(|exchange| value(exchange, key)).flat_map(wire::items).collect()
}

fn random_cases(sets: Sets) -> Vec<Case> {
    (1..=500).map(|number| random::case(0, number, sets)).collect()
}

/// The names in core's tables that these cases do not put to use.
fn untried(cases: &[Case]) -> BTreeSet<String> {
    let accepted = Vec::from_iter(exchanges(cases).filter(|exchange| value(exchange, "status") == Some("ok")));
    let mut untried = BTreeSet::new();
    let mut require = |name: &str, is_tried: bool| untried.extend((!is_tried).then(|| name.to_owned()));
    let begins = |start: String| accepted.iter().any(|exchange| format!("{} ", exchange.request).starts_with(&start));
    Command::FORMS.iter().for_each(|form| require(form.name, begins(format!("{} ", form.name))));
    Field::ALL.iter().for_each(|field| require(field.name(), begins(format!("set {} ", field.name()))));
    for name in Rule::ALL.iter().map(|rule| rule.name()) {
        let change = format!(" {name}=");
        require(name, accepted.iter().any(|exchange| exchange.request.contains(&change)));
    }
    for (key, terms) in [("status", Refusal::TERMS), ("events", Events::TERMS), ("flags", Flags::TERMS)] {
        let seen = seen(cases, key);
        terms.iter().for_each(|term| require(term.name, seen.contains(term.name)));
    }
    for (key, terms) in [("died", Death::TERMS), ("level", Level::TERMS)] {
        let seen = seen(cases, key);
        terms.iter().for_each(|Term { name, number, .. }| require(name, seen.contains(number.to_string().as_str())));
    }
    untried
}

/// Every word in these cases' requests and replies.
fn spoken(cases: &[Case]) -> BTreeSet<String> {
    let words = exchanges(cases)
        .flat_map(|exchange| [&exchange.request, &exchange.reply])
        .flat_map(|line| line.split([' ', ',', '=']));
    words.map(|word| super::saves::format(word).unwrap_or(word.into())).collect()
}

/// The cases must try all that the sets have, and nothing else.
#[track_caller]
fn assert_covers(sets: Sets, cases: &[Case]) {
    let spoken = spoken(cases);
    for (word, set) in sets::words() {
        assert_eq!(spoken.contains(word), sets.contains(set), "{word}");
    }
    for name in untried(cases) {
        assert!(Sets::owning(&name).is_some(), "`{name}` is in no set: add it to a new one in sets.rs, with cases");
        assert!(!sets.know(&name), "no case puts `{name}` to use");
    }
}

#[test]
fn the_base_and_the_sets_cover_all_of_core_s_tables() {
    let with_greeting = |cases: Vec<Case>| [cases, vec![vectors::greeting()]].concat();
    for sets in [Sets::BASE, Sets::ALL].into_iter().chain(Sets::ALL.each().map(|(_, set)| set.with_needs())) {
        assert_covers(sets, &with_greeting(vectors::cases(sets)));
    }
    let random = with_greeting(random::cases(0, 300, Sets::ALL).collect());
    assert_covers(Sets::ALL, &random);
    for sets in Sets::OFFERED.each().map(|(_, set)| set.with_needs()) {
        let cases = Vec::from_iter((1..=50).map(|number| random::case(0, number, sets)));
        assert!(spoken(&cases).iter().all(|word| Sets::owning(word).is_none_or(|set| sets.contains(set))));
        let taken = exchanges(&cases).flat_map(|exchange| ["actions", "turns"].map(|key| value(exchange, key)));
        assert!(taken.flatten().all(|count| count.parse::<u32>().unwrap() <= 20_000));
    }
    assert!(Sets::ALL.know(&format!("format_{SAVE_VERSION}")));
}

#[test]
fn a_word_is_in_one_set() {
    let mut words = BTreeSet::new();
    sets::words().for_each(|(word, _)| assert!(words.insert(word), "{word}"));
}

fn checksum(cases: &[Case]) -> u32 {
    crc32fast::hash(String::from_iter(cases.iter().map(Case::to_string)).as_bytes())
}

#[test]
fn the_base_stays_as_release_1_had_it() {
    let events = Events::TERMS.iter().filter(|event| Sets::BASE.know(event.name));
    assert_eq!([Sets::BASE.rules().len(), Sets::BASE.fields().len(), events.count()], [43, 12, 10]);
    assert_eq!(checksum(&random_cases(Sets::ASSUMED)), 3_365_184_106);
}

#[test]
fn a_port_is_never_sent_a_save_format_that_it_may_not_know() {
    let needs = |format: &str| Sets::of_line(&format!("load 51565356{format}6100"));
    let saves = Sets::named("saves").unwrap();
    assert_eq!(["0000", "0100", "0200", "0101", "0301"].map(needs), [saves; 5]);
    assert!(!Sets::ASSUMED.contains(needs("0300")));
    assert!(["0400", "ff00"].into_iter().all(|format| !Sets::ALL.contains(needs(format))));
    assert!(!Sets::ALL.contains(Sets::of_line("load_rules 5156524c0200b800")));
}

#[test]
fn a_check_says_what_it_leaves_out_and_why() {
    let said = Choice::new(Some("status=ok sets=saves,tunrs"), Sets::named("forecasts").unwrap(), false).to_string();
    assert!(said.starts_with("Sets played: base, saves.\nLeft out, by --without: forecasts.\n"), "{said}");
    assert!(said.contains("does not offer them: turns, rates, hosting, "), "{said}");
    assert!(said.ends_with("Left out, because this release has no such sets: `tunrs`.\n"), "{said}");
    let said = Choice::new(Some("status=ok sets=turns,format_3"), Sets::BASE, false).to_string();
    assert!(said.starts_with("Sets played: base, saves, forecasts, turns.\n"), "{said}");
    assert!(said.ends_with("Left out, because it needs rates, hosting: format_3.\n"), "{said}");
}

#[test]
fn every_rule_value_changes_a_tuned_run() {
    let runs = vectors::files(Sets::BASE).into_iter().find(|file| file.name.contains("tuned")).unwrap().cases;
    // No rule uses the cost.
    for rule in Rule::ALL.iter().filter(|&&rule| rule != Rule::MutationCost) {
        let matters = runs.iter().any(|run| {
            let prefix = format!(" {}=", rule.name());
            let Some((before, after)) = run.exchanges[0].request.split_once(&prefix) else { return false };
            let value: i32 = after.split(' ').next().unwrap().parse().unwrap();
            [value - 1, value + 1, value / 2].into_iter().any(|other| {
                let rules = format!("{before}{prefix}{after}{prefix}{other}");
                let changed = Case::record("", [rules.as_str()].into_iter().chain(run.requests().skip(1)));
                changed.is_ok_and(|changed| {
                    changed.exchanges.iter().zip(&run.exchanges).any(|(new, old)| new.reply != old.reply)
                })
            })
        });
        assert!(matters, "{}", rule.name());
    }
}

#[test]
fn the_vectors_change_only_with_the_rules_version() {
    // One line for each version, and never an edit to a line that has been released.
    let fingerprints = [(1, 2_413_432_104)];
    assert_eq!(fingerprints.last(), Some(&(RULES_VERSION, checksum(&vectors::cases(Sets::ASSUMED)))));
}

#[test]
fn a_released_set_s_vectors_never_change() {
    let files = vectors::files(Sets::ALL).into_iter().filter(|file| !Sets::ASSUMED.contains(file.needs));
    let checksums = Vec::from_iter(files.map(|file| format!("{} {}", file.name, checksum(&file.cases))));
    let released = [
        "sets/turns.txt 3026581582",
        "sets/rates.txt 1169973011",
        "sets/hosting.txt 2856043661",
        "sets/format_3.txt 2709829066",
        "sets/rules_saves.txt 2327479603",
        "sets/fingerprints.txt 2407921803",
        "sets/odds.txt 3561742833",
        "sets/wiki.txt 2059068392",
        "sets/dry.txt 3674111194",
        "sets/healing.txt 2124302989",
    ];
    assert_eq!(checksums, released);
}

/// A port that has no regrowth timer, and leaves out `generator`, must not fall out of exchange with the dice.
#[test]
fn no_die_follows_a_firing_of_the_timer_in_the_healing_set() {
    let file = vectors::files(Sets::ALL).into_iter().find(|file| file.needs.has("healing")).unwrap();
    let mut firings = 0;
    for case in &file.cases {
        let single_actions = case.requests().flat_map(|request| match request.strip_prefix("advance ") {
            Some(stretch) => vec!["act"; stretch.trim_end_matches(" -").parse().unwrap()],
            None => vec![request],
        });
        let (mut library, mut fired_with) = (Library::default(), None);
        for request in single_actions {
            let count = |library: &Library| Some(library.creature.as_ref()?.get(&library.rules?, Field::TimerCount));
            let before = count(&library);
            let reply = library.answer(request).unwrap();
            let generator = wire::value(&reply, "generator").map(String::from);
            assert!(fired_with.is_none() || generator == fired_with, "{}", case.name);
            if count(&library) < before {
                fired_with = generator;
                firings += 1;
            }
        }
    }
    assert_eq!(firings, 7);
}

#[test]
fn random_cases_reach_deep_states_and_stay_short() {
    let cases = random_cases(Sets::ASSUMED);
    assert!(untried(&cases).iter().all(|name| !Sets::ASSUMED.know(name)));
    let exchanges = || exchanges(&cases);
    let revivals = cases.iter().filter(|case| {
        let deaths = case.exchanges.iter().filter_map(|exchange| value(exchange, "death"));
        deaths.skip_while(|&death| death == "0").any(|death| death == "0")
    });
    assert!(revivals.count() > 50);
    assert!(seen(&cases, "missing").contains("63"));
    assert!(
        exchanges().filter(|exchange| value(exchange, "status") == Some("dead")).count() * 10 < exchanges().count()
    );
    let actions: u32 = exchanges().filter_map(|exchange| value(exchange, "actions")?.parse::<u32>().ok()).sum();
    assert!(actions < 500 * 2_000, "{actions}");
}

#[test]
fn a_reply_may_have_more_keys_in_any_order_and_a_chance_that_is_close() {
    let compare = |ours: &str, theirs: &str| {
        compare(&Exchange { request: String::new(), reply: ours.into(), leeway: None }, theirs, false)
    };
    assert_eq!(compare("status=ok hp=1", "new=key  hp=1\tstatus=ok"), Ok(()));
    for nonsense in ["", "hp=1", "status=ok hp=1 and more"] {
        assert_eq!(compare("status=ok hp=1", nonsense), Err(Mismatch::Nonsense));
    }
    let near = |key: &str, theirs: f64| {
        let [ours, theirs] = [0.5, theirs].map(|value| format!("status=ok {key}={:016x}", value.to_bits()));
        compare(&ours, &theirs).is_ok()
    };
    for key in ["survival", "chance"] {
        assert_eq!([0.5 + 9e-10, 0.5 - 11e-10, f64::NAN].map(|theirs| near(key, theirs)), [true, false, false]);
    }
    assert!(!near("mean", 0.5_f64.next_up()));
}

#[test]
fn a_time_may_be_that_of_any_chance_that_is_close() {
    let last_step = |requests: &str| Case::record("", requests.split("; ")).unwrap().exchanges.pop().unwrap();
    let right_times = |requests: &str, p: f64| {
        let exchange = last_step(&format!("{requests} {:016x}", p.to_bits()));
        let times = (0..99).map(|time| format!("{time:016x}")).chain(["never".into()]);
        let right = times.filter(|time| compare(&exchange, &format!("status=ok time={time}"), false).is_ok());
        Vec::from_iter(right.map(|time| u64::from_str_radix(&time, 16).ok()))
    };
    // It is alive after n, or still waits for its feet, with a chance of 1 in 2^n.
    let new = "new 0000000000000000 humanoid";
    let life =
        format!("rules classic save_rolls=1; {new}; set water 0; set toughness 20; set hp 100; lifetime actions");
    let feet = format!("rules overhaul; {new}; set regeneration 5; sever 6; back_at known 6");
    assert_eq!(right_times(&life, 0.25 + 9.5e-10), [Some(1), Some(2)]);
    assert_eq!(right_times(&life, 0.25 - 9.5e-10), [Some(1), Some(2)]);
    assert_eq!(right_times(&life, 0.25 + 10.5e-10), [Some(1)]);
    assert_eq!(right_times(&life, 0.25 - 10.5e-10), [Some(2)]);
    assert_eq!(right_times(&feet, 0.75), [Some(2), Some(3)]);
    assert_eq!(right_times(&feet, 0.8), [Some(3)]);
    assert_eq!(right_times(&feet, 1.0), [None]);

    let exchange = last_step(&format!("rules overhaul; {new}; set regeneration 5; sever 6; forecast_any_time 6"));
    let is_right =
        |mean: f64| compare(&exchange, &format!("mean={:016x} {}", mean.to_bits(), exchange.reply), false).is_ok();
    assert_eq!([2.0 + 19e-10, 2.0 - 19e-10, 2.0 + 21e-10].map(is_right), [true, true, false]);
}
