//! The library writes the vectors' replies. These hold a sample of them to figures that are not its own.

use super::{VECTORS, value};
use crate::wire::{Words, double};
use std::collections::BTreeSet;

/// The values of a key in the replies to one operation, or one whole request, in a named case.
fn replies(name: &str, request: &str, key: &str) -> Vec<String> {
    let is_named = |whole: &str| whole.starts_with(name) || whole.contains(&format!(": {name}"));
    let case = VECTORS.iter().find(|case| is_named(&case.name)).expect(name);
    let exchanges =
        case.exchanges.iter().filter(|exchange| format!("{} ", exchange.request).starts_with(&format!("{request} ")));
    exchanges.map(|exchange| value(exchange, key).unwrap().into()).collect()
}

/// Stands for "never" among [`counts`].
const NEVER: u64 = u64::MAX;

/// The same, for a key whose values are counts written as wides.
fn counts(name: &str, request: &str, key: &str) -> Vec<u64> {
    let count = |wide: &String| if wide == "never" { NEVER } else { u64::from_str_radix(wide, 16).unwrap() };
    replies(name, request, key).iter().map(count).collect()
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
    assert_eq!(replies("from Quenched", "pass", "actions"), ["0", "499", "500", "500", "7"]);
    assert_eq!(replies("any of three", "with 1,1,1", "asked"), ["3,3,3"]);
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

/// Each row is a case, an operation or request, a key, and its values with spaces between them.
#[track_caller]
fn assert_rows(rows: &[[&str; 4]]) {
    for &[name, request, key, values] in rows {
        assert_eq!(replies(name, request, key).join(" "), values, "{name}: {request}: {key}");
    }
}

#[test]
fn turns_agree_with_hand_arithmetic() {
    assert_rows(&[
        // 1,500 energy a turn, 30 water an action, and 0.20 HP a turn.
        ["the quick spend", "turn", "actions", "1 2"],
        ["the quick spend", "turn", "energy", "500 0"],
        ["the quick spend", "pass", "water", "29460000"],
        ["the quick spend", "pass", "hp", "1240"],
        ["the slow heal", "turn", "actions", "0 0 0 1"],
        // 30,000 + 14 x 10,000 - 5,400 x 30.
        ["three days", "pass", "actions", "5400"],
        ["three days", "pass", "water", "8000000"],
        // Ten actions of 200 and three drams of 500; then 2,000 an action, so the tenth of 100 is the first dry one.
        ["a turn reports", "turn", "water", "19900000 0"],
        ["a turn reports", "turn", "saves_failed", "0 91"],
        // 5 HP last two failed saving throws, of the turn's five actions.
        ["the turn of a death", "turn", "actions", "3"],
        ["the turn of a death", "turn", "turns", "1"],
        ["the pause, the timer", "pass 4999", "turns", "4999"],
        ["the pause, the timer", "turn", "events", "- regrown"],
        ["rest at full HP", "rest", "turns", "0"],
        // 6 HP take 30 turns; a pause of 5 and then 1 HP take 10; 100 water lasts four turns and runs out in the fifth.
        ["a rest ends", "rest", "turns", "0 7 23 5"],
        ["a rest sits out", "rest", "turns", "10"],
        ["a rest takes no turn", "rest", "turns", "4 1 1 0 69"],
    ]);
}

#[test]
fn rates_and_hosting_agree_with_hand_arithmetic() {
    assert_rows(&[
        ["half the thirst", "pass", "water", "29500000"],
        // Half of 33.333 is 16.666, and 33% of 0.20 is 0.06.
        ["both rates round", "turn", "water", "29983334"],
        ["both rates round", "turn", "hp", "106"],
        // 999% of 10,000 water, and 777% of 1,000 + 100 x 984 HP; then a rate that no 32 bits hold.
        ["products beyond", "end_turn", "water", "900100000 30020000"],
        ["products beyond", "end_turn", "hp", "77233900 100000000"],
        ["a dram that would overfill", "quaff 0", "status", "ok ok would_overfill"],
        ["a dram that would overfill", "quaff 0", "water", "40000000 50000000 50000000"],
        ["a dram that would overfill", "quaff 0", "drams", "2 1 1"],
        ["a player who respawns", "turn", "hp", "2000"],
        ["a player who respawns", "turn", "water", "29980000"],
        ["a level-up", "pass", "hp", "1000 1100"],
        ["max_hp comes and goes", "follow", "hp", "200 200 200"],
        ["a lost head", "revive", "missing", "1"],
        ["a removed part is not waited", "turn", "missing", "-"],
        ["a new part takes", "add_part", "part", "7 1 2 3 8"],
    ]);
}

#[test]
fn format_3_saves_of_rules_and_fingerprints_are_as_the_manual_has_them() {
    let damaged = |times| vec!["save_damaged"; times].join(" ");
    assert_rows(&[
        ["a save of format 3", "load", "status", "ok ok"],
        ["one that format 1", "load", "status", "ok"],
        ["one of format 3's", "load", "status", &damaged(6)],
        ["each format has", "load", "status", &damaged(2)],
        ["a gap in format 1", "load", "status", &damaged(5)],
        ["rules load", "load_rules", "status", "ok ok"],
        ["a creature is no rules", "load_rules", "status", "not_a_save not_a_save"],
        ["rules with a bad", "load_rules", "status", &damaged(5)],
        ["rules of a format", "load_rules", "status", "save_too_new"],
    ]);
    // The format and the size: 97 bytes, and 12 more for three words.
    let saves = replies("each of its fields", "save", "bytes");
    assert_eq!(Vec::from_iter(saves.iter().map(|save| &save[8..16])), ["03006d00", "03006d00", "03006d00", "01006100"]);
    assert_eq!(&saves[0][2 * 93..2 * 105], "320000006400000000000000");

    let fnv_1a = |hex: &str| {
        let bytes = Words(hex.split_ascii_whitespace()).bytes().unwrap().into_iter();
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211);
        format!("{:016x}", bytes.fold(14_695_981_039_346_656_037, mix))
    };
    assert_eq!(fnv_1a("61"), "af63dc4c8601ec8c");
    assert_eq!(replies("equal creatures", "fingerprint", "fingerprint")[0], fnv_1a(&saves[3]));
    let classic = &replies("the presets, and tuned", "save_rules", "bytes")[0];
    assert_eq!(replies("equal rules", "fingerprint_rules", "fingerprint")[..2], [fnv_1a(classic), fnv_1a(classic)]);
}

#[test]
fn the_odds_agree_with_separate_arithmetic() {
    let assert_near = |name, request, key, figures: &[f64]| {
        let ours = Vec::from_iter(replies(name, request, key).iter().map(|bits| double(bits).unwrap()));
        let is_near = |(ours, figure): (&f64, &f64)| (ours - figure).abs() < 1e-12;
        assert!(ours.len() == figures.len() && ours.iter().zip(figures).all(is_near), "{name}: {ours:?}");
    };
    assert_eq!(counts("forecasts: three days", "forecast", "drams_needed"), [14]);
    // Eight failures kill, so seven actions are certain.
    assert_eq!(counts("a lifetime without", "lifetime", "time")[..3], [490, 299, 7]);
    assert_eq!(counts("a lost arm at any", "back_at any_time 4", "time"), [3_451, 7_293, 10_400]);
    let mean = double(&replies("a lost arm at any", "forecast_regrowth any_time 4", "mean")[0]).unwrap();
    assert!((mean - 3_746.6).abs() < 0.05);
    // An interval is 3,400 + 1d7000, and its mean 6,900.5.
    assert_near("a lost arm at any", "back_by any_time 4 1000", "chance", &[1_000.0 / 6_900.5]);
    assert_near("a lost arm, with", "back_by known 5", "chance", &[0.0, 1.0 / 7_000.0, 0.5]);
    assert_near("by chance, the timer", "back_by", "chance", &[1.0 - 0.7 * 0.7, 0.3 * 0.3, 0.0]);
    // 6 HP take 30 turns at 20 water; 15 HP take 75 turns, with 112 actions at 30; then 100 water lasts three actions.
    assert_eq!(counts("what a rest costs", "forecast_rest", "rest_turns"), [0, 30, 75, 2]);
    assert_eq!(counts("what a rest costs", "forecast_rest", "rest_water"), [0, 600_000, 3_360_000, 90_000]);
    assert_rows(&[
        ["what a rest costs", "forecast_rest", "rest_heals", "1 1 1 0"],
        ["what a rest costs", "rest", "turns", "30 75 2"],
    ]);
}

#[test]
fn the_wiki_s_cases_have_the_wiki_s_figures() {
    assert_rows(&[
        ["autodrink: just above", "spend", "water", "20001000"],
        ["autodrink: at the", "spend", "water", "30000000 29980000"],
        ["autodrink: not when frozen", "spend", "drams", "1"],
        ["levels: each bound", "drink", "level", "1 2 2 3 3 4"],
        ["levels: just above Dehydrated", "spend", "level", "1"],
        ["levels: the top of Dehydrated", "spend", "level", "0"],
        ["drinking: up to", "drink", "water", "50000000"],
        ["drinking: past", "drink", "status", "would_overfill"],
        ["drinking: the least", "with", "water", "30000000 20000000"],
        ["dehydration: with a modifier", "spend", "hp", "1600 1400 1200"],
        ["dehydration: any of three", "with", "hp", "1600 1600 1600 1400"],
        ["combat: a thistle's", "with", "water", "29999000 0"],
        ["combat: the Amphibious take a tenth,", "hit_watery", "water", "35000000 50000000"],
        ["regrowth: the first", "with", "missing", "6 -"],
        ["regrowth: an arm", "with", "missing", "5 -"],
        ["timer: the timer's", "with", "timer_target", "14600 3001 2000"],
    ]);
    for (request, loss) in
        [("150 -", "30000"), ("100 fasting_way", "13200"), ("100 mind_over_body", "3200"), ("100 fatty_hump", "1000")]
    {
        assert_eq!(replies("water loss, classic", &format!("loss {request}"), "loss"), [loss]);
    }
    let column = |key| replies("the mutation by level, classic", "mutation", key)[1..=10].join(" ");
    assert_eq!(column("flat"), "24 28 32 36 40 44 48 52 56 60");
    assert_eq!(column("timer_min"), "4601 4201 3801 3401 3001 2601 2201 1801 1401 1001");
    assert_eq!(column("timer_max"), "14600 13200 11800 10400 9000 7600 6200 4800 3400 2000");
}

#[test]
fn the_times_until_dry_agree_with_hand_arithmetic() {
    let dry = |name| counts(name, "forecast", "dry");
    // 30,000 water and 10 drams of 10,000, at 20 an action; then at 30, with 1.5 actions a turn; then at 10.
    assert_eq!(dry("drams put off"), [1_500, 6_500, 1, 0]);
    assert_eq!(dry("the quick run dry"), [2_890]);
    assert_eq!(dry("thirst_percent stretches"), [13_000, NEVER]);
    assert_eq!(dry("drams are no help"), [1_500, 1_500]);
    // One action, at 300 energy a turn.
    assert_eq!(dry("energy brings an action"), [4, 4, 1, 1]);
    assert_eq!(dry("with no water it is dry"), [0, 501, 0]);
    assert_eq!(dry("those who lose no water"), [NEVER, 0, NEVER]);
    assert_eq!(dry("one who takes no actions runs"), [NEVER, 0, NEVER]);
    assert_eq!(dry("a dram that is smaller"), [4]);
    assert_eq!(dry("the dead keep the water"), [NEVER, 0]);
    // 10,000,030,000 water at 0.001 an action, with an action every 100 turns.
    assert_eq!(dry("a supply beyond"), [1_000_003_000_000_000]);
}

#[test]
fn healing_agrees_with_hand_arithmetic() {
    assert_rows(&[
        // 0.20 HP, and 0.02 for each point of modifier.
        ["healing: Toughness and", "end_turn", "hp", "124 156"],
        ["healing: a modifier rounds", "end_turn", "hp", "118 118"],
        ["healing: the pause", "end_turn", "hp", "1100 1100 1100 1100 1100 1120"],
        ["healing: the turn that runs dry", "end_turn", "hp", "1020 820 620"],
        ["healing: an autodrink", "end_turn", "hp", "1020"],
        // Level 3 adds 0.32 under classic and 40% under overhaul. The modifiers of the last turn cancel out.
        ["regeneration: level 3, classic, by end_turn", "end_turn", "hp", "152 204"],
        ["regeneration: level 3, overhaul, by turn", "turn", "hp", "128 156"],
        ["timer: it rolls", "pass", "timer_count", "4999"],
        ["timer: it rolls", "end_turn", "timer_count", "0"],
        ["timer: the same with no drams, for one who drinks", "pass", "timer_count", "1000 3000 0"],
    ]);
}
