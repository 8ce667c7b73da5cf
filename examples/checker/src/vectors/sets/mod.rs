//! The vectors of the optional sets. Each set has one file, which never changes once it is released.

use super::{File, script, sweep};
use crate::{case::Case, library::Library, saves, sets::Sets, wire::hex};
use qud_vitals_core::{Body, Rule, Rules};

pub fn files() -> Vec<File> {
    let file = |name, about, text, sweeps| {
        let file = File::new(format!("sets/{name}.txt"), about, [script(text), sweeps].concat());
        File { needs: file.needs | Sets::named(name).expect("each file is a set's").with_needs(), ..file }
    };
    vec![
        file("turns", "turns, passes and rests", include_str!("turns.txt"), vec![]),
        file("rates", "the rates of thirst and healing", include_str!("rates.txt"), vec![]),
        file("hosting", "quaff, follow, revive and remove", include_str!("hosting.txt"), vec![full_body()]),
        file("format_3", "save format 3", include_str!("format_3.txt"), format_3_loads()),
        file("rules_saves", "saves of rules", include_str!("rules_saves.txt"), rules_loads()),
        file("fingerprints", "fingerprints", include_str!("fingerprints.txt"), vec![]),
        file(
            "odds",
            "forecasts in turns, lifetimes, the odds of regrowth, and rests",
            include_str!("odds.txt"),
            vec![longest_queue()],
        ),
        file("wiki", "the wiki's two pages, section by section", include_str!("wiki.txt"), vec![]),
        file("dry", "the time until a creature runs dry", include_str!("dry.txt"), vec![]),
        file("healing", "thirst and healing together", include_str!("healing.txt"), healing_by_level()),
    ]
}

/// A case for each level of Regeneration, so that a fault at one level is named and hides no other.
fn healing_by_level() -> Vec<Case> {
    let at_level = |preset: &str, level: u8| {
        let name = format!("Healing, Regeneration: level {level}, {preset}");
        let opening = format!("rules {preset}; new; set regeneration {level}; set hp 100");
        super::case(&name, [&opening, "act; act; set toughness 20; set willpower 13; set water 20020000; act"])
    };
    ["classic", "overhaul"].into_iter().flat_map(|preset| (1..=10).map(move |level| at_level(preset, level))).collect()
}

/// Requests that make a creature with 64 parts, none of which hangs from another.
fn full() -> String {
    format!("rules classic; new 0000000000000007 none{}", "; add_part -1 0".repeat(Body::MAX_PARTS.into()))
}

fn all_severed() -> String {
    full() + &String::from_iter((0..Body::MAX_PARTS).map(|part| format!("; sever {part}")))
}

fn full_body() -> Case {
    let play = "remove 5; add_part 5 0; add_part 6 0; add_part 4 0; add_part -1 0; remove 63; add_part 62 1; show";
    super::case("a gap below the parent is no room", [&full(), play])
}

fn longest_queue() -> Case {
    let questions = "set regeneration 1; back_by known 63 600000; back_at known 63 0.9; back_at any_time 63 0.9";
    super::case("the last of 64 parts", [&all_severed(), questions, "back_by any_time 63 600000"])
}

/// The save of the creature that some requests make.
fn save_after(requests: &str) -> Vec<u8> {
    let mut library = Library::default();
    super::case("", [requests]).requests().for_each(|request| drop(library.answer(request)));
    saves::of(&library.creature.expect("the requests make a creature"))
}

/// A case that loads each save, with the requests that show what became of it.
fn loads(name: &str, operation: &str, then: &str, saves: Vec<Vec<u8>>) -> Case {
    sweep(name, "rules classic; new", saves, |save| format!("{operation} {}; {then}", hex(&save)))
}

fn format_3_loads() -> Vec<Case> {
    // The links are at 86 to 92, with gaps at 88 and 89, the queue is at 93 and 94, and the new fields follow.
    let good = save_after("rules classic; new; sever 4; remove 2; set thirst_percent 50; set energy 999");
    let largest = save_after(&format!("{}; set heal_percent 7", all_severed()));
    let byte = |at: usize, byte: u8| saves::patched(&good, at, &[byte]);
    let word = |at: usize, word: i32| saves::patched(&good, at, &word.to_le_bytes());
    let plain = save_after("rules classic; new");
    let gap_in_format_1 = saves::patched(&plain, 87, &[127]);
    let without_fields = saves::patched(&plain, 4, &[3]);
    let needless = saves::patched(&save_after("rules classic; new; set energy 1"), 101, &[0]);
    let outside = [(95, -1), (95, 1_001), (99, -1), (99, 1_001), (103, -1), (103, 1_000)];
    let refused = |name, saves| loads(name, "load", "save", saves);
    vec![
        loads("a save of format 3 loads", "load", "show; save; turn", vec![good.clone(), largest]),
        loads("one that format 1 could hold loads, and saves as that", "load", "save", vec![needless]),
        refused("a new field out of range", outside.map(|(at, value)| word(at, value)).into()),
        refused("each format has its own size", vec![byte(4, 1), without_fields]),
        refused(
            "a gap in format 1, a vital gap, a gap as a parent, in the queue, or last",
            vec![gap_in_format_1, byte(88, 255), byte(90, 3), byte(93, 2), byte(92, 127)],
        ),
    ]
}

fn rules_loads() -> Vec<Case> {
    let good = saves::of_rules(&Rules::OVERHAUL);
    let bytes = |at: usize, bytes: &[u8]| saves::patched(&good, at, bytes);
    let value = |rule: Rule, value: i32| bytes(8 + 4 * rule as usize, &value.to_le_bytes());
    let flipped = [&good[..20], &[good[20] ^ 1], &good[21..]].concat();
    let longer = saves::patched(&[&good[..], &[0]].concat(), 6, &[good.len() as u8 + 1]);
    let refused = |name, saves| loads(name, "load_rules", "loss 100 fasting_way", saves);
    vec![
        loads(
            "rules load, with or without bytes after them",
            "load_rules",
            "show_rules; act",
            vec![good.clone(), [&value(Rule::LossDivisor, 2)[..], &[0xff; 9]].concat()],
        ),
        refused("a creature is no rules", vec![save_after("rules classic; new"), vec![0; 16]]),
        loads("rules are no creature", "load", "act", vec![good.clone()]),
        refused("rules cut short", [0, 7, good.len() - 1].map(|size| good[..size].to_vec()).into()),
        refused(
            "rules with a bad checksum or size, of format 0, out of range, or out of order",
            vec![flipped, longer, bytes(4, &[0]), value(Rule::LossDivisor, 0), value(Rule::Parched, 25_000_000)],
        ),
        refused("rules of a format that no release has", vec![bytes(4, &[1, 1])]),
    ]
}
