//! The cases that sweep over a table or a range, or that are too long for a script.

use super::{case, sweep};
use crate::{case::Case, wire::names};
use qud_vitals_core::{Body, Field, Flags, Rule};

pub fn formulas() -> Vec<Case> {
    let losses = (0..9).chain([15, 16, 24, 32, 64]).map(|flags| (100, flags));
    let losses = losses.chain([(0, 0), (1, 1), (59, 6), (60, 6), (150, 0), (10_000, 3)]);
    let rates = ["16 16 0", "20 15 0", "1 1 0", "1 1 1", "16 16 1", "18 16 1", "16 16 10", "1000 1000 100"];
    let mut cases = Vec::new();
    for preset in ["classic", "overhaul"] {
        let rules = format!("rules {preset}");
        let loss = |(quickness, flags)| format!("loss {quickness} {}", names(Flags::from_bits_truncate(flags)));
        let levels = (0..=11).chain([14, 15, 100]);
        cases.extend([
            sweep(&format!("water loss, {preset}"), &rules, losses.clone(), loss),
            sweep(&format!("healing rates, {preset}"), &rules, rates, |scores| format!("heal_rate {scores}")),
            sweep(&format!("the mutation by level, {preset}"), &rules, levels, |level| format!("mutation {level}")),
        ]);
    }
    cases
}

pub fn rule_ranges() -> Vec<Case> {
    vec![sweep("each end of each rule's range", "rules classic", Rule::ALL, |rule| {
        let (least, most) = rule.range().into_inner();
        [least - 1, least, most, most + 1].map(|value| format!("rules classic {}={value}", rule.name())).join("; ")
    })]
}

pub fn field_ranges() -> Vec<Case> {
    let opening = "rules classic max_water=1000000000; new";
    let fields = || Field::ALL.iter().map(|field| (field.name(), field.range().into_inner()));
    let ends = |name: &str, end: fn((i32, i32)) -> [i32; 2]| {
        let sets = fields().flat_map(|(name, range)| end(range).map(|value| format!("set {name} {value}")));
        sweep(name, opening, sets.chain(["show; spend; end_turn; turn".into()]), |line| line)
    };
    vec![
        ends("the least of each field", |(least, _)| [least, least - 1]),
        ends("the most of each field", |(_, most)| [most, most + 1]),
    ]
}

/// Each level of Regeneration has its own cases, so that a fault at one level is named and hides no other.
/// `end_turn` and `turn` have a case each, because an unfinished port may answer only one of them.
pub fn healing_by_level() -> Vec<Case> {
    let mut cases = Vec::new();
    for preset in ["classic", "overhaul"] {
        for level in 0..=10 {
            let opening = format!("rules {preset}; new; set regeneration {level}; set hp 100");
            for request in ["end_turn", "turn"] {
                let lines = [&opening, request, "set toughness 20; set willpower 13", request];
                cases.push(case(&format!("level {level}, {preset}, by {request}"), lines));
            }
        }
    }
    cases
}

/// Requests that make a creature with 64 parts. `parent` gives the parent of each, or -1.
fn full(parent: fn(i32) -> i32) -> String {
    let parts = (0..Body::MAX_PARTS.into()).map(|part| format!("; add_part {} 0", parent(part)));
    format!("rules classic; new 0000000000000007 none{}", String::from_iter(parts))
}

/// Each part hangs from the one before, so one blow takes them all.
pub fn all_severed() -> String {
    full(|part| part - 1) + "; sever 0"
}

pub fn full_bodies() -> Vec<Case> {
    // Each part hangs from the one of half its number.
    let parts = (0..=i32::from(Body::MAX_PARTS)).map(|part| format!("add_part {} {}", (part + 1) / 2 - 1, part / 63));
    let play = "show; sever 2; add_part 2 0; restore_part; sever 31; restore_limb; sever 0; revive 100; restore_limb";
    let gaps = "remove 5; add_part 5 0; add_part 6 0; add_part 4 0; add_part -1 0; remove 63; add_part 62 1; show";
    vec![
        sweep("a full body", "rules classic; new 0000000000000007 none", parts.chain([play.into()]), |line| line),
        case("a gap below the parent is no room", [&full(|_| -1), gaps]),
    ]
}

pub fn long_waits() -> Vec<Case> {
    let odds = "set regeneration 1; back_by known 63 600000; back_at known 63 0.9; back_at any_time 63 0.9";
    let rare_timer = "rules classic timer_base=100000000 timer_die_step=1000000 timer_level_cap=100";
    let lines = [&all_severed(), odds, "back_by any_time 63 600000", rare_timer, "forecast_regrowth known 24"];
    vec![case("the last of 64 parts, and a wait beyond 32 bits", lines)]
}
