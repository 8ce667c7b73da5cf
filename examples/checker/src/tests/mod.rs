//! What the vectors and the random cases cover.

mod comparing;
mod figures;

use super::{
    case::{Case, Exchange},
    library::Library,
    optional::Optional,
    random, vectors, wire,
};
use qud_vitals_core::{Command, Death, Events, Field, Flags, Level, Refusal, Rule, SAVE_VERSION, vocabulary::Term};
use std::{collections::BTreeSet, sync::LazyLock};

static VECTORS: LazyLock<Vec<Case>> =
    LazyLock::new(|| vectors::topics(&[]).into_iter().flat_map(|topic| topic.cases).collect());
/// The random cases of a default check.
static RANDOM: LazyLock<Vec<Case>> = LazyLock::new(|| (1..=1_000).map(|number| random::case(0, number, &[])).collect());

fn topic(name: &str) -> impl Iterator<Item = &'static Case> {
    VECTORS.iter().filter(move |case| case.name.split(':').next() == Some(name))
}

fn operation(request: &str) -> &str {
    request.split(' ').next().unwrap()
}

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

#[test]
fn the_vectors_and_the_random_cases_each_cover_all_of_core_s_tables() {
    assert_eq!(untried(&VECTORS), [].into(), "add a case for each of these to a script in vectors/scripts");
    assert_eq!(untried(&RANDOM), [].into());
    assert!(untried(&VECTORS[..5]).contains("revive"));
}

#[test]
fn the_vectors_and_the_random_cases_each_have_every_request_that_the_manual_lists_and_no_other() {
    let manual = include_str!("../../../../docs/reference/protocol.md");
    let tables = manual.split("\n| Request |").skip(1).map(|table| table.split("\n\n").next().unwrap());
    let cells = tables.flat_map(|table| table.lines().skip(2)).map(|row| row.split('|').nth(1).unwrap());
    let mut listed = BTreeSet::from_iter(cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(operation));
    assert!(listed.remove("hello"));
    for cases in [&*VECTORS, &*RANDOM] {
        let known = exchanges(cases).filter(|exchange| exchange.reply != wire::UNKNOWN);
        assert_eq!(BTreeSet::from_iter(known.map(|exchange| operation(&exchange.request))), listed);
        for status in ["not_a_save", "save_truncated", "save_damaged", "save_too_new", "rule_out_of_order"] {
            assert!(seen(cases, "status").contains(status), "{status}");
        }
    }
}

#[test]
fn a_topic_that_is_left_out_takes_all_its_requests_with_it() {
    for (without, kept) in [(Optional::Saves, Optional::Forecasts), (Optional::Forecasts, Optional::Saves)] {
        let fixed = vectors::topics(&[without]).into_iter().flat_map(|topic| topic.cases);
        let cases = Vec::from_iter(fixed.chain((1..=100).map(|number| random::case(0, number, &[without]))));
        let is_asked = |topic| exchanges(&cases).any(|exchange| Optional::of(&exchange.request) == Some(topic));
        assert!(is_asked(kept) && !is_asked(without));
    }
}

#[test]
fn a_port_is_never_sent_a_save_format_that_a_later_release_may_use() {
    let loads = exchanges(&VECTORS).chain(exchanges(&RANDOM));
    let too_new = loads.filter(|exchange| value(exchange, "status") == Some("save_too_new")).map(|exchange| {
        let (operation, bytes) = exchange.request.split_once(' ').unwrap();
        (operation, u16::from_str_radix(&bytes[8..12], 16).unwrap().swap_bytes())
    });
    assert_eq!(BTreeSet::from_iter(too_new), [("load", 2), ("load", 257), ("load_rules", 257)].into());
}

#[test]
fn the_vectors_have_a_save_of_the_newest_format() {
    let start = format!("51565356{SAVE_VERSION:02x}00");
    let is_there = seen(&VECTORS, "bytes").iter().any(|bytes| bytes.starts_with(&start));
    assert!(is_there, "add a case that saves this format to vectors/scripts/saves.txt");
}

#[test]
fn no_request_is_longer_or_plays_longer_than_the_manual_says() {
    for exchange in exchanges(&VECTORS).chain(exchanges(&RANDOM)) {
        let mut counts = ["actions", "turns"].into_iter().filter_map(|key| value(exchange, key));
        assert!(counts.all(|count| count.parse::<u32>().unwrap() <= 20_000), "{}", exchange.request);
        assert!(exchange.request.len() <= 2_000);
    }
}

#[test]
fn no_two_vector_cases_have_the_same_name_or_the_same_requests() {
    let (mut names, mut requests) = (BTreeSet::new(), BTreeSet::new());
    for case in VECTORS.iter() {
        assert!(names.insert(&case.name) && requests.insert(Vec::from_iter(case.requests())), "{}", case.name);
    }
}

#[test]
fn each_stage_of_a_port_has_cases_that_need_nothing_from_a_later_one() {
    let mut known = BTreeSet::from(["rules", "new", "set", "drink", "show"]);
    for stage in ["spend", "end_turn", "turn"] {
        known.insert(stage);
        let suits = |case: &&Case| {
            let operations = BTreeSet::from_iter(case.requests().map(operation));
            operations.contains(stage) && operations.is_subset(&known)
        };
        assert!(VECTORS.iter().filter(suits).count() >= 20 && RANDOM.iter().filter(suits).count() >= 80, "{stage}");
    }
}

#[test]
fn every_rule_value_changes_a_tuned_run() {
    // No rule uses the cost.
    for rule in Rule::ALL.iter().filter(|&&rule| rule != Rule::MutationCost) {
        let matters = topic("tuned").any(|run| {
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

/// A port that has no regrowth timer, and leaves out `generator`, must not fall out of exchange with the dice.
#[test]
fn no_die_follows_a_firing_of_the_timer_in_the_cases_of_healing() {
    let mut firings = 0;
    for case in ["healing", "regeneration", "timer"].into_iter().flat_map(topic) {
        let single_turns = case.requests().flat_map(|request| match request.strip_prefix("pass ") {
            Some(stretch) => vec!["turn"; stretch.split(' ').next().unwrap().parse().unwrap()],
            None => vec![request],
        });
        let (mut library, mut fired_with) = (Library::default(), None);
        for request in single_turns {
            let count = |library: &Library| Some(library.creature.as_ref()?.get(&library.rules?, Field::TimerCount));
            let before = count(&library);
            let reply = library.answer(request).unwrap();
            let generator = wire::value(&reply, "generator").map(String::from);
            assert!(fired_with.is_none() || generator.is_none() || generator == fired_with, "{}", case.name);
            if count(&library) < before {
                fired_with = generator;
                firings += 1;
            }
        }
    }
    assert!(firings >= 7);
}

#[test]
fn random_cases_reach_deep_states_and_stay_short() {
    let revivals = RANDOM.iter().filter(|case| {
        let deaths = case.exchanges.iter().filter_map(|exchange| value(exchange, "death"));
        deaths.skip_while(|&death| death == "0").any(|death| death == "0")
    });
    assert!(revivals.count() > 100);
    assert!(seen(&RANDOM, "missing").contains("63"));
    let refused = exchanges(&RANDOM).filter(|exchange| value(exchange, "status") == Some("dead"));
    assert!(refused.count() * 10 < exchanges(&RANDOM).count());
    let turns: u32 = exchanges(&RANDOM).filter_map(|exchange| value(exchange, "turns")?.parse::<u32>().ok()).sum();
    assert!(turns < 1_000 * 2_000, "{turns}");
}
