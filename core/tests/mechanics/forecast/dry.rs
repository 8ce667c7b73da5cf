//! The time until a creature runs dry with the drams that it carries.

use super::play::travellers;
use crate::{random::*, *};
use proptest::prelude::*;

const HORIZON: u64 = 400;

fn until_dry(game: &Game) -> Answer<u64> {
    game.outlook().until_dry()
}

/// Plays single turns to find the first that holds an action that ends at 0 water.
fn first_dry_turn(game: &Game) -> Option<u64> {
    let rules = tuned(game.rules, &[(Rule::SaveDamage, 0)]);
    let would_drink = game.creature.clone().apply(&rules, Command::Spend).is_ok_and(|report| report.drams_drunk > 0);
    if game.water() == Water::ZERO && !would_drink {
        return Some(0);
    }
    let mut creature = game.creature.clone();
    (1..=HORIZON).find(|_| {
        let acted = creature.turn(&rules).is_ok_and(|report| report.actions > 0);
        acted && creature.water(&rules) == Water::ZERO
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn water_runs_out_when_forecast(game in prop_oneof![travellers(), games()]) {
        prop_assert_eq!(until_dry(&game).ok().filter(|&turns| turns <= HORIZON), first_dry_turn(&game));
    }
}

#[test]
fn each_dram_puts_off_running_dry_by_500_actions() {
    let stocked = game(CLASSIC).with(Field::Drams, 10);
    assert_eq!(until_dry(&game(CLASSIC)), Ok(1_500));
    assert_eq!(until_dry(&stocked), Ok(6_500));
    assert_eq!(until_dry(&stocked.clone().with_flags(Flags::FROZEN)), Ok(1_500));
    // That is 4,334 actions of 30 water.
    assert_eq!(until_dry(&stocked.with(Field::Quickness, 150)), Ok(2_890));
}

#[test]
fn a_creature_with_no_water_is_dry_now_unless_it_is_about_to_drink() {
    let dry = game(CLASSIC).with_water(0);
    let with_a_dram = dry.clone().with(Field::Drams, 1);
    assert_eq!(until_dry(&dry), Ok(0));
    assert_eq!(until_dry(&with_a_dram), Ok(501));
    assert_eq!(until_dry(&with_a_dram.clone().with_flags(Flags::ASLEEP)), Ok(0));
    assert_eq!(until_dry(&with_a_dram.after(Command::Sever(Part::HEAD))), Ok(0));
}

#[test]
fn a_creature_that_never_runs_dry_says_why() {
    assert_eq!(until_dry(&game(CLASSIC).with_flags(Flags::NPC)), Err(Never::NoLoss));
    assert_eq!(until_dry(&game(CLASSIC).after(Command::Sever(Part::HEAD))), Err(Never::Dead));
    let still = game(CLASSIC).with(Field::Quickness, 0);
    assert_eq!(until_dry(&still), Err(Never::NoActions));
}

#[test]
fn the_longest_supply_does_not_overflow() {
    // Each action costs 0.001 water, and there are a million drams of a million water.
    let rules =
        tuned(CLASSIC, &[(Rule::FattyHumpLoss, 1), (Rule::MaxWater, 1_000_000_000), (Rule::Dram, 1_000_000_000)]);
    let camel = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::Drams, 1_000_000);
    let actions = 30_000_000 + 1_000_000 * 1_000_000_000;
    assert_eq!(until_dry(&camel), Ok(actions));
    assert_eq!(until_dry(&camel.with(Field::Quickness, 1)), Ok(100 * actions));
}
