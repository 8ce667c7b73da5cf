//! examples/c/realtime.c, in which a turn lasts 0.3 s, costs 20 water, and heals 0.2 HP.

use qud_vitals_tests::{link_shared, run};
use std::{path::PathBuf, process::Command, sync::LazyLock};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| link_shared("realtime", &["examples/c/realtime.c"]));

/// The player's HP and water after each scene.
fn scenes(frame_rate: u32) -> Vec<String> {
    let output = run(Command::new(&*PROGRAM).arg(frame_rate.to_string()));
    output.lines().map(|line| line.split_once(": ").unwrap().1.into()).collect()
}

#[test]
fn ten_seconds_of_poison_end_at_80_hp() {
    // There are 33 turns, and 0.1 s to spare.
    assert_eq!(scenes(60)[0], "80.0 HP, 29340 water");
}

#[test]
fn an_unhurt_spell_is_not_mistaken_for_wounds() {
    // With the spare time from the save there are 67 more turns. The last of the poison pauses healing for five.
    assert_eq!(scenes(60)[1], "92.4 HP, 28000 water");
}

#[test]
fn a_player_below_1_hp_lives_and_heals() {
    // 0.6 + 5 x 0.2 after the pause; then 1 from the salve, less 2 for thirst; then 10 x 0.2.
    assert_eq!(scenes(60)[2..], ["1.6 HP, 27800 water", "0.6 HP, 0 water", "2.6 HP, 29800 water"]);
}

#[test]
fn the_frame_rate_makes_no_difference() {
    assert_eq!(scenes(30), scenes(60));
    assert_eq!(scenes(144), scenes(60));
}
