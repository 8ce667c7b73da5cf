//! What the vectors and the random cases cover.

use super::{
    case::{Case, Mismatch, Step, compare, double},
    random, vectors,
    wire::names,
};
use qud_vitals_core::{Events, Flags, RULES_VERSION, Rule};
use std::collections::BTreeSet;

const STATUSES: &str = "ok dead out_of_range frozen asleep would_overfill no_such_part already_missing protected \
    nothing_missing parent_missing too_many_parts bad_roll rule_out_of_range rule_out_of_order not_a_save \
    save_truncated save_damaged save_too_new";

fn value<'a>(step: &'a Step, key: &str) -> Option<&'a str> {
    step.reply.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

/// Every value, or item of a list, that a key has in some reply.
fn seen<'a>(cases: &'a [Case], key: &str) -> BTreeSet<&'a str> {
    let values = cases.iter().flat_map(|case| &case.steps).filter_map(|step| value(step, key));
    values.flat_map(|value| value.split(',')).filter(|&item| !["-", "unknown"].contains(&item)).collect()
}

#[track_caller]
fn assert_reaches_everything(cases: &[Case]) {
    assert_eq!(seen(cases, "status"), STATUSES.split_whitespace().collect());
    assert_eq!(seen(cases, "events"), names(Events::all()).split(',').collect());
    assert_eq!(seen(cases, "flags"), names(Flags::all()).split(',').collect());
    assert_eq!(seen(cases, "died"), ["0", "1", "2", "3"].into());
    assert_eq!(seen(cases, "level"), ["0", "1", "2", "3", "4"].into());
}

#[test]
fn the_vectors_have_every_event_refusal_flag_and_death() {
    assert_reaches_everything(&vectors::cases(&[]));
}

#[test]
fn every_rule_value_changes_a_tuned_run() {
    let runs = vectors::files().into_iter().find(|file| file.name.contains("tuned")).unwrap().cases;
    // No rule uses the cost.
    for rule in Rule::ALL.iter().filter(|&&rule| rule != Rule::MutationCost) {
        let matters = runs.iter().any(|run| {
            let prefix = format!(" {}=", rule.name());
            let Some((before, after)) = run.steps[0].request.split_once(&prefix) else { return false };
            let value: i32 = after.split(' ').next().unwrap().parse().unwrap();
            [value - 1, value + 1, value / 2].into_iter().any(|other| {
                let rules = format!("{before}{prefix}{after}{prefix}{other}");
                let changed = Case::record("", [rules.as_str()].into_iter().chain(run.requests().skip(1)));
                changed
                    .is_ok_and(|changed| changed.steps.iter().zip(&run.steps).any(|(new, old)| new.reply != old.reply))
            })
        });
        assert!(matters, "{}", rule.name());
    }
}

#[test]
fn the_vectors_change_only_with_the_rules_version() {
    // One line for each version, and never an edit to a line that has been released.
    let fingerprints = [(1, 2_413_432_104)];
    let text: String = vectors::cases(&[]).iter().map(Case::to_string).collect();
    assert_eq!(fingerprints.last(), Some(&(RULES_VERSION, crc32fast::hash(text.as_bytes()))));
}

/// The values of a key in the replies to one operation, or one whole request, in a named case.
fn replies(name: &str, request: &str, key: &str) -> Vec<String> {
    let case = vectors::cases(&[]).into_iter().find(|case| case.name.starts_with(name)).unwrap();
    let steps = case.steps.iter().filter(|step| format!("{} ", step.request).starts_with(&format!("{request} ")));
    steps.map(|step| value(step, key).unwrap().into()).collect()
}

/// The figures of core/tests/mechanics: the wiki's, hand arithmetic, and separate programs'.
#[test]
fn the_vectors_agree_with_values_that_are_not_the_library_s() {
    assert_eq!(replies("seeds", "show", "generator")[0], "cbeeced5,e3a70b94,a7211daf,6fed90d0");
    // Seed 7 rolls 29,392, 58,315, 54,225 and 26,686.
    assert_eq!(replies("a stream", "hit_thistle", "water")[..4], ["970608000", "912293000", "858068000", "831382000"]);
    // The top face, and 1 + 653,886,876 mod 905,776 after the rejected word, 0xfff592f0.
    assert_eq!(replies("the highest word", "hit_thistle", "water"), ["134413000"]);
    assert_eq!(replies("the lowest word", "hit_thistle", "water"), ["177619000"]);
    assert_eq!(replies("the lowest word", "hit_thistle", "generator"), ["46abb3b0,7f963255,fff592f0,26f9859c"]);

    assert_eq!(replies("modifiers", "modifier", "modifier"), ["-8", "-1", "-1", "0", "0", "1", "492"]);
    for (flags, classic, overhaul) in
        [("-", "20000", "20000"), ("amphibious", "33333", "33000"), ("fasting_way,mind_over_body", "2112", "1000")]
    {
        assert_eq!(replies("water loss, classic", &format!("loss 100 {flags}"), "loss"), [classic]);
        assert_eq!(replies("water loss, overhaul", &format!("loss 100 {flags}"), "loss"), [overhaul]);
    }
    let rates = replies("healing rates, overhaul", "heal_rate", "rate");
    assert_eq!(rates, ["20", "22", "0", "0", "24", "27", "42", "22067"]);
    let row =
        ["flat", "timer_min", "timer_max"].map(|key| replies("the mutation by level, classic", "mutation 1", key));
    assert_eq!(row.concat(), ["24", "4601", "14600"]);

    // 20 water an action, and then 2 of its 16 HP.
    assert_eq!(replies("from Quenched", "advance", "actions"), ["0", "499", "500", "500", "7"]);
    assert_eq!(replies("saves stop", "with 1,1,1", "asked"), ["3,3,3"]);
    let survival = double(&replies("survival", "forecast 50", "survival")[0]).unwrap();
    assert!((survival - 0.912_106_580_715_6).abs() < 1e-12);
}

#[test]
fn the_spoilt_saves_fail_as_their_cases_say() {
    let (damaged, truncated, new) = ("save_damaged", "save_truncated", "save_too_new");
    assert_eq!(replies("a bad size", "load", "status"), [damaged, truncated, damaged, damaged, damaged]);
    assert_eq!(replies("other formats", "load", "status"), [damaged, new, new]);
    for (name, status) in [("a save loads", "ok"), ("the largest save", "ok"), ("not a save", "not_a_save")]
        .into_iter()
        .chain([("cut short", truncated)])
        .chain(["a bad checksum", "a field out", "HP above", "a wrong count"].map(|name| (name, damaged)))
    {
        assert_eq!(BTreeSet::from_iter(replies(name, "load", "status")), [status.into()].into(), "{name}");
    }
}

#[test]
fn random_cases_reach_deep_states_and_stay_short() {
    let cases: Vec<_> = (1..=500).map(|number| random::case(0, number, &[])).collect();
    assert_reaches_everything(&cases);
    let steps = || cases.iter().flat_map(|case| &case.steps);
    for rule in Rule::ALL {
        let tunes = |step: &Step| step.reply == "status=ok" && step.request.contains(&format!(" {}=", rule.name()));
        assert!(steps().any(tunes), "{}", rule.name());
    }
    let revivals = cases.iter().filter(|case| {
        let deaths = case.steps.iter().filter_map(|step| value(step, "death"));
        deaths.skip_while(|&death| death == "0").any(|death| death == "0")
    });
    assert!(revivals.count() > 50);
    assert!(seen(&cases, "missing").contains("63"));
    assert!(steps().filter(|step| value(step, "status") == Some("dead")).count() * 10 < steps().count());
    let actions: u32 = steps().filter_map(|step| value(step, "actions")?.parse::<u32>().ok()).sum();
    assert!(actions < 500 * 2_000, "{actions}");
}

#[test]
fn a_reply_may_have_more_keys_in_any_order_and_a_survival_that_is_close() {
    assert_eq!(compare("status=ok hp=1", "new=key  hp=1\tstatus=ok"), Ok(()));
    for nonsense in ["", "hp=1", "status=ok hp=1 and more"] {
        assert_eq!(compare("status=ok hp=1", nonsense), Err(Mismatch::Nonsense));
    }
    let near = |key: &str, theirs: f64| {
        let [ours, theirs] = [0.5, theirs].map(|value| format!("status=ok {key}={:016x}", value.to_bits()));
        compare(&ours, &theirs).is_ok()
    };
    assert_eq!([0.5 + 9e-10, 0.5 - 11e-10, f64::NAN].map(|theirs| near("survival", theirs)), [true, false, false]);
    assert!(!near("mean", 0.5_f64.next_up()));
}
