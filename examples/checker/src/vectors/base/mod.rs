//! Release 1's vectors, which never change.

use super::{File, script, sweep};
use crate::{case::Case, saves, sets::Sets, wire::names};
use qud_vitals_core::{Anatomy, Body, Command, Creature, Flags, Part, Rules};

pub fn files() -> Vec<File> {
    let file = |name: &str, about, text, sweeps| File::new(name.into(), about, [script(text), sweeps].concat());
    vec![
        file("1-dice.txt", "the generator and the dice", include_str!("dice.txt"), vec![]),
        file("2-formulas.txt", "the formulas", include_str!("formulas.txt"), formulas()),
        file("3-rules.txt", "the presets and the check", include_str!("rules.txt"), vec![rule_ranges()]),
        file("4-creatures.txt", "settings and bodies", include_str!("creatures.txt"), limits()),
        file("5-thirst.txt", "runs of thirst", include_str!("thirst.txt"), vec![]),
        file("6-regeneration.txt", "runs of healing and regrowth", include_str!("regeneration.txt"), vec![]),
        file("7-tuned.txt", "runs under tuned rules", include_str!("tuned.txt"), vec![]),
        file("8-saves.txt", "saves, which a port may leave out", include_str!("saves.txt"), loads()),
        file(
            "9-forecasts.txt",
            "forecasts, which a port may leave out",
            include_str!("forecasts.txt"),
            vec![long_wait()],
        ),
    ]
}

fn formulas() -> Vec<Case> {
    let losses = (0..9).chain([15, 16, 24, 32, 64]).map(|flags| (100, flags));
    let losses = losses.chain([(0, 0), (1, 1), (59, 6), (60, 6), (10_000, 3)]);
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

fn rule_ranges() -> Case {
    sweep("each end of each rule's range", "rules classic", Sets::BASE.rules(), |rule| {
        let (least, most) = rule.range().into_inner();
        [least - 1, least, most, most + 1].map(|value| format!("rules classic {}={value}", rule.name())).join("; ")
    })
}

fn limits() -> Vec<Case> {
    let opening = "rules classic max_water=1000000000; new";
    let fields = || Sets::BASE.fields().into_iter().map(|field| (field.name(), field.range().into_inner()));
    let ends = |name: &str, end: fn((i32, i32)) -> [i32; 2]| {
        let sets = fields().flat_map(|(name, range)| end(range).map(|value| format!("set {name} {value}")));
        sweep(name, opening, sets.chain(["show; act".into()]), |line| line)
    };
    // Each part hangs from the one of half its number.
    let parts = (0..=i32::from(Body::MAX_PARTS)).map(|part| format!("add_part {} {}", (part + 1) / 2 - 1, part / 63));
    let play = "show; sever 2; add_part 2 0; restore_part; sever 31; restore_limb; sever 0; set hp 100; restore_limb";
    vec![
        ends("the least of each field", |(least, _)| [least, least - 1]),
        ends("the most of each field", |(_, most)| [most, most + 1]),
        sweep("a full body", "rules classic; new 0000000000000007 none", parts.chain([play.into()]), |line| line),
    ]
}

fn long_wait() -> Case {
    let opening = "rules classic timer_base=100000000 timer_die_step=1000000 timer_level_cap=100; new";
    let parts = (6..30).map(|parent| format!("add_part {parent} 0"));
    sweep(
        "a wait beyond 32 bits",
        opening,
        parts.chain(["set regeneration 1; sever 6; forecast_regrowth 30".into()]),
        |line| line,
    )
}

fn loads() -> Vec<Case> {
    let rules = Rules::CLASSIC;
    let mut creature = Creature::new(&rules, 1, Anatomy::Humanoid);
    creature.apply(&rules, Command::Sever(Part::LEFT_ARM)).expect("a humanoid has an arm");
    let good = saves::of(&creature);
    let bytes = |at: usize, bytes: &[u8]| saves::patched(&good, at, bytes);
    let word = |at: usize, word: i32| bytes(at, &word.to_le_bytes());
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let longer = saves::patched(&[&good[..], &[0]].concat(), 6, &[good.len() as u8 + 1]);
    let shortest = saves::patched(&[&good[..8], &[0; 4]].concat(), 6, &[12]);
    let fields = Sets::BASE.fields().into_iter().zip((8..56).step_by(4));
    let outside =
        fields.flat_map(|(field, at)| [field.range().start() - 1, field.range().end() + 1].map(|n| word(at, n)));

    let mut full = Creature::new(&rules, u64::MAX, Anatomy::None);
    while full.add_part(full.body().parts().last(), true).is_ok() {}
    full.apply(&rules, Command::Sever(Part(0))).expect("it has a first part");

    let opening = "rules classic; new";
    let accepted =
        |name, saves: Vec<Vec<u8>>| sweep(name, opening, saves, |save| saves::load(&save) + "; show; save; act");
    let refused = |name, saves: Vec<Vec<u8>>| {
        sweep(name, opening, saves.iter().map(|save| saves::load(save)).chain(["save".into()]), |line| line)
    };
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
