//! The cases that load saves, both sound and damaged. docs/reference/saves.md gives the offsets.

use super::{case, sweep, sweeps::all_severed};
use crate::{case::Case, library::Library, saves, wire::hex};
use qud_vitals_core::{Anatomy, Command, Creature, Field, Part, Rule, Rules};

/// The save of the creature that some requests make.
fn save_after(requests: &str) -> Vec<u8> {
    let mut library = Library::default();
    case("", [requests]).requests().for_each(|request| drop(library.answer(request)));
    saves::of(&library.creature.expect("the requests make a creature"))
}

/// A case that loads each save, with the requests that show what became of it.
fn loads(name: &str, operation: &str, then: &str, saves: Vec<Vec<u8>>) -> Case {
    sweep(name, "rules classic; new", saves, |save| format!("{operation} {}; {then}", hex(&save)))
}

/// A case that fails to load each save, and then shows that the creature is as it was.
fn refused(name: &str, saves: Vec<Vec<u8>>) -> Case {
    let requests = saves.iter().map(|save| saves::load(save)).chain(["save".into()]);
    sweep(name, "rules classic; new", requests, |line| line)
}

pub fn format_1() -> Vec<Case> {
    let rules = Rules::CLASSIC;
    let mut creature = Creature::new(&rules, 1, Anatomy::Humanoid);
    creature.apply(&rules, Command::Sever(Part::LEFT_ARM)).expect("a humanoid has an arm");
    let good = saves::of(&creature);
    let bytes = |at: usize, bytes: &[u8]| saves::patched(&good, at, bytes);
    let word = |at: usize, word: i32| bytes(at, &word.to_le_bytes());
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let longer = saves::patched(&[&good[..], &[0]].concat(), 6, &[good.len() as u8 + 1]);
    let shortest = saves::patched(&[&good[..8], &[0; 4]].concat(), 6, &[12]);
    let fields = Field::ALL.iter().zip((8..56).step_by(4));
    let outside =
        fields.flat_map(|(field, at)| [field.range().start() - 1, field.range().end() + 1].map(|n| word(at, n)));

    let mut full = Creature::new(&rules, u64::MAX, Anatomy::None);
    while full.add_part(full.body().parts().last(), true).is_ok() {}
    full.apply(&rules, Command::Sever(Part(0))).expect("it has a first part");

    let accepted = |name, saves| loads(name, "load", "show; save; turn", saves);
    vec![
        accepted("a save loads, with or without bytes after it", vec![good.clone(), [&good[..], &[0xff; 9]].concat()]),
        accepted("the largest save, and water above the maximum", vec![saves::of(&full), word(32, 1_000_000_000)]),
        refused("not a save", vec![vec![0; 16], vec![0xff; 16], b"QX".to_vec(), flipped(3)]),
        refused("cut short", [0, 3, 7, 8, good.len() - 1].map(|size| good[..size].to_vec()).into()),
        refused("a bad size", vec![bytes(6, &[1, 1]), bytes(6, &[0, 1]), bytes(6, &[3, 0]), longer, shortest]),
        refused("a bad checksum", vec![flipped(4), flipped(30), flipped(good.len() - 1)]),
        refused("other formats", vec![bytes(4, &[0, 0]), bytes(4, &[2, 0]), bytes(4, &[1, 1])]),
        refused("a field out of range", outside.collect()),
        refused(
            "HP above the maximum, none but alive, some but dead; bad flags, pause, death and generator",
            vec![
                word(28, 1_601),
                word(28, 0),
                word(64, 1),
                word(56, 128),
                word(60, 1_000_001),
                saves::patched(&word(28, 0), 64, &[4]),
                bytes(68, &[0; 16]),
            ],
        ),
        refused(
            "a wrong count, a late parent; in the queue no such part, one twice, a parent without its child",
            vec![bytes(84, &[8]), bytes(87, &[2]), bytes(93, &[7]), bytes(93, &[5]), bytes(94, &[6])],
        ),
    ]
}

pub fn format_3() -> Vec<Case> {
    // The links are at 86 to 92, with gaps at 88 and 89, the queue is at 93 and 94, and the last fields follow.
    let good = save_after("rules classic; new; sever 4; remove 2; set thirst_percent 50; set energy 999");
    let largest = save_after(&format!("{}; set heal_percent 7", all_severed()));
    let byte = |at: usize, byte: u8| saves::patched(&good, at, &[byte]);
    let word = |at: usize, word: i32| saves::patched(&good, at, &word.to_le_bytes());
    let plain = save_after("rules classic; new");
    let gap_in_format_1 = saves::patched(&plain, 87, &[127]);
    let without_fields = saves::patched(&plain, 4, &[3]);
    let needless = saves::patched(&save_after("rules classic; new; set energy 1"), 101, &[0]);
    let outside = [(95, -1), (95, 1_001), (99, -1), (99, 1_001), (103, -1), (103, 1_000)];
    vec![
        loads("a save of format 3 loads", "load", "show; save; turn", vec![good.clone(), largest]),
        loads("one that format 1 could hold loads, and saves as that", "load", "save", vec![needless]),
        refused("one of format 3's fields out of range", outside.map(|(at, value)| word(at, value)).into()),
        refused("each format has its own size", vec![byte(4, 1), without_fields]),
        refused(
            "a gap in format 1, a vital gap, a gap as a parent, in the queue, or last",
            vec![gap_in_format_1, byte(88, 255), byte(90, 3), byte(93, 2), byte(92, 127)],
        ),
    ]
}

pub fn format_4() -> Vec<Case> {
    // The maximum is 10, and the 5 HP that are hidden are at 105.
    let good = save_after("rules classic; new; set hp 200; set max_hp 10");
    let hidden = |centi: i32| saves::patched(&good, 105, &centi.to_le_bytes());
    let dead = saves::patched(&saves::patched(&good, 28, &[0]), 64, &[2]);
    let accepted = |name, saves| loads(name, "load", "save; set max_hp 1000000; show", saves);
    vec![
        accepted(
            "a save of format 4 loads, with any wound that a maximum can hide",
            vec![good.clone(), hidden(99_999_000)],
        ),
        accepted("one that hides nothing loads, and saves in an older format", vec![hidden(0)]),
        refused("a hidden wound out of range, or on the dead", vec![hidden(-1), hidden(99_999_001), dead]),
        refused("format 3 has no hidden wound", vec![saves::patched(&good, 4, &[3])]),
    ]
}

pub fn rules() -> Vec<Case> {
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
            "show_rules; turn",
            vec![good.clone(), [&value(Rule::LossDivisor, 2)[..], &[0xff; 9]].concat()],
        ),
        refused("a creature is no rules", vec![save_after("rules classic; new"), vec![0; 16]]),
        loads("rules are no creature", "load", "turn", vec![good.clone()]),
        refused("rules cut short", [0, 7, good.len() - 1].map(|size| good[..size].to_vec()).into()),
        refused(
            "rules with a bad checksum or size, of format 0, out of range, or out of order",
            vec![flipped, longer, bytes(4, &[0]), value(Rule::LossDivisor, 0), value(Rule::Parched, 25_000_000)],
        ),
        refused("rules of a format that no release has", vec![bytes(4, &[1, 1])]),
    ]
}
