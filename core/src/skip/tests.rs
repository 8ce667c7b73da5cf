//! How far each shortcut goes. The properties in core/tests show that no shortcut goes too far, but
//! they would pass if nothing were ever skipped. The expected lengths are from hand arithmetic.

use super::{Skipper, clock::Clock, dehydration, regeneration, thirst};
use crate::{Anatomy, Creature, Events, Field, Flags, Rules, Water, mechanics::Update};
use heapless::Vec;

const CLASSIC: &Rules = &Rules::CLASSIC;
const NONE: Events = Events::empty();
const LONG: u64 = 1_000_000;

fn creature(fields: &[(Field, i32)]) -> Creature {
    let mut creature = Creature::new(CLASSIC, 7, Anatomy::Humanoid);
    for &(field, value) in fields {
        creature.set(CLASSIC, field, value).unwrap();
    }
    creature
}

/// The length of the quiet stretch of a creature that loses 20 water an action.
fn stretch(mut creature: Creature, wanted: u64, stop: Events) -> u32 {
    thirst::quiet_stretch(&Update::new(&mut creature, CLASSIC), Water::new(20), wanted, stop).actions
}

#[test]
fn a_creature_that_cannot_drink_skips_to_its_last_water() {
    assert_eq!(stretch(creature(&[]), LONG, NONE), 1_499);
    assert_eq!(stretch(creature(&[]), LONG, Events::LEVEL), 499);
    assert_eq!(stretch(creature(&[(Field::Drams, 10), (Field::Autodrink, 0)]), LONG, NONE), 1_499);
    let mut frozen = creature(&[(Field::Drams, 10)]);
    frozen.set_flags(Flags::FROZEN, true);
    assert_eq!(stretch(frozen, LONG, NONE), 1_499);
}

#[test]
fn a_steady_drinker_skips_to_its_last_dram() {
    let drinker = || creature(&[(Field::Drams, 10)]);
    assert_eq!(stretch(drinker(), LONG, NONE), 4_999);
    assert_eq!(stretch(drinker(), LONG, Events::LEVEL), 4_999);
    assert_eq!(stretch(drinker(), LONG, Events::AUTODRANK), 499);
    // Its first drink is on action 500, and a shorter call has no need to look past that.
    assert_eq!([499, 500].map(|wanted| stretch(drinker(), wanted, NONE)), [499, 4_999]);
}

#[test]
fn drinks_are_skipped_only_if_that_hides_no_change_of_level() {
    let tumescent = || creature(&[(Field::Drams, 10), (Field::WaterMilli, 35_000_000)]);
    assert_eq!([NONE, Events::LEVEL].map(|stop| stretch(tumescent(), LONG, stop)), [5_249, 249]);
    let dips_into_thirsty = creature(&[(Field::Drams, 10), (Field::Autodrink, 15_000)]);
    assert_eq!(stretch(dips_into_thirsty, LONG, NONE), 749);
}

#[test]
fn saving_throws_are_skipped_until_the_next_could_kill() {
    let dry = creature(&[(Field::WaterMilli, 0)]);
    assert!(dehydration::has_run_dry(&dry, CLASSIC));
    // It fails every one, and has 2 HP left after seven.
    let skipped = |actions, stop| dehydration::skip(&mut Update::new(&mut dry.clone(), CLASSIC), actions, stop);
    assert_eq!([skipped(100, NONE), skipped(5, NONE), skipped(100, Events::THIRST_DAMAGE)], [7, 5, 0]);
}

#[test]
fn an_idle_timer_ends_a_skip_only_if_other_dice_are_rolled() {
    let mut mutant = creature(&[(Field::Regeneration, 1)]);
    let mut quiet = |rules, others_roll| regeneration::quiet_turns(&Update::new(&mut mutant, rules), others_roll);
    assert_eq!(
        [quiet(CLASSIC, false), quiet(CLASSIC, true), quiet(&Rules::OVERHAUL, true)],
        [u32::MAX, 4_999, u32::MAX]
    );
}

#[test]
fn a_clock_converts_between_turns_and_actions() {
    let clock = Clock::of(&creature(&[(Field::Quickness, 150), (Field::Energy, 500)]));
    assert_eq!([0, 1, 2, 3].map(|turns| clock.actions_in(turns)), [0, 2, 3, 5]);
    assert_eq!([1, 2, 3, 4, 5].map(|actions| clock.turns_within(actions)), [0, 1, 2, 2, 3]);
}

/// The turns that had passed at each try to skip, and after it, in a pass with no stop.
fn tries(mut creature: Creature, turns: u32) -> Vec<[u32; 2], 16> {
    let (mut update, mut skipper) = (Update::new(&mut creature, CLASSIC), Skipper::new(turns, NONE));
    let mut tries = Vec::new();
    while update.report.turns < turns {
        let before = update.report.turns;
        if skipper.is_due(&update) {
            skipper.skip(&mut update);
            tries.push([before, update.report.turns]).unwrap();
        } else {
            let actions = update.creature.gain_energy() - skipper.take_early_actions();
            update.play_turn(actions);
        }
    }
    tries
}

#[test]
fn a_pass_skips_all_but_its_last_turn_unless_it_is_short() {
    assert_eq!(tries(creature(&[]), 9), [[0, 8]]);
    assert!(tries(creature(&[]), 8).is_empty());
    let dry = creature(&[(Field::WaterMilli, 0), (Field::Toughness, 1_000)]);
    assert_eq!(tries(dry, 100), [[0, 99]]);
}

#[test]
fn tries_that_gain_little_come_ever_less_often() {
    // Its timer fires on every turn, between its saving throws.
    let dry = creature(&[
        (Field::WaterMilli, 0),
        (Field::Toughness, 1_000),
        (Field::Regeneration, 20),
        (Field::TimerTarget, 1),
    ]);
    assert_eq!(tries(dry, 100), [0, 2, 6, 14, 30, 62].map(|turn| [turn; 2]));

    // These have water for 7 and 8 quiet turns, and then take saving throws.
    let running_dry = |milli| creature(&[(Field::WaterMilli, milli), (Field::Toughness, 1_000)]);
    assert_eq!(tries(running_dry(160_000), 100), [[0, 7], [9, 99]]);
    assert_eq!(tries(running_dry(180_000), 100), [[0, 8], [9, 99]]);
}
