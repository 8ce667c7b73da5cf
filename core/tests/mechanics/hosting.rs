//! What a game does to a creature that it owns: follow, revive, remove and quaff.

use crate::{saves::save, *};

fn follow(hp: i32, max_hp: i32, water: i32) -> Command {
    Command::Follow { hp, max_hp, water }
}

const QUAFF: Command = Command::Quaff { force: false };

#[test]
fn a_respawned_player_does_not_die_again() {
    let mut game = game(CLASSIC).after(Command::HitSalty);
    assert_eq!(game.pass(99).death, Some(Death::Thirst));
    assert_eq!(game.apply(follow(20, 20, 30_000)), Ok(vec![Event::Revived, Event::Level(Level::Quenched)]));
    game.pass(1);
    assert_eq!((game.creature.death(), game.hp(), game.water()), (None, 2_000, Water::new(29_980)));
}

#[test]
fn revive_gives_water_only_to_a_creature_that_has_none_and_follow_never_does() {
    let dead = |water| game(CLASSIC).with_water(water).after(Command::Damage(Hp::LIMIT));
    let mut revived = dead(0);
    assert_eq!(revived.apply(Command::Revive(Hp::new(16))), Ok(vec![Event::Revived, Event::Level(Level::Quenched)]));
    assert_eq!(revived.water(), Water::new(30_000));
    assert_eq!(dead(1).after(Command::Revive(Hp::ONE)).water(), Water::ONE);
    assert_eq!([0, 7].map(|water| dead(0).after(follow(16, 16, water)).water()), [0, 7].map(Water::new));

    let tuned = Game { rules: tuned(CLASSIC, &[(Rule::Quenched, 25_000_500)]), ..dead(0) };
    assert_eq!(tuned.after(Command::Revive(Hp::ONE)).water().milli(), 25_000_500);
}

#[test]
fn a_level_up_is_no_wound() {
    let mut game = game(OVERHAUL).after(follow(10, 16, 30_000));
    game.pass(5);
    game = game.after(follow(10, 20, 29_900));
    game.pass(5);
    assert_eq!(game.hp(), 1_100);
}

#[test]
fn a_maximum_that_comes_and_goes_neither_kills_nor_heals() {
    let mut game = game(CLASSIC).after(follow(2, 40, 30_000)).after(follow(2, 20, 30_000)).after(follow(2, 40, 30_000));
    assert_eq!(game.hp(), 200);
    assert_eq!((game.apply(follow(2, 1, 30_000)), game.hp()), (Ok(vec![]), 100));
}

#[test]
fn follow_takes_any_numbers() {
    let mut game = game(CLASSIC).after(follow(i32::MAX, i32::MAX, i32::MAX));
    assert_eq!((game.hp(), game.water()), (100_000_000, Water::new(50_000)));
    let events = game.apply(follow(-3, i32::MIN, i32::MIN));
    assert_eq!(events, Ok(vec![Event::Died(Death::Damage), Event::Level(Level::Dehydrated)]));
    // The dead still follow the maximum and the water.
    game = game.after(follow(0, 9, 5));
    assert_eq!((game.creature.death(), game.get(Field::MaxHp), game.water()), (Some(Death::Damage), 9, Water::new(5)));
}

#[test]
fn the_beheaded_come_back_with_a_head_and_no_face() {
    let mut game = game(CLASSIC).after(Command::Sever(Part::HEAD));
    game.refuses(Command::Revive(Hp::from_centi(1_601)), Refusal::OutOfRange);
    assert_eq!(game.apply(Command::Revive(Hp::new(16))), Ok(vec![Event::Revived, Event::Regrown(Part::HEAD)]));
    assert_eq!((game.hp(), game.missing()), (1_600, vec![Part::FACE]));
    game.refuses(Command::Revive(Hp::ZERO), Refusal::Alive);
}

#[test]
fn a_vital_part_comes_back_with_what_it_hangs_from_and_only_if_none_is_left() {
    let mut hydra = Game { rules: CLASSIC, creature: Creature::new(&CLASSIC, 0, Anatomy::None) };
    for (parent, vital) in [(None, false), (Some(0), false), (Some(1), true), (Some(1), true)] {
        hydra.creature.add_part(parent.map(Part), vital).unwrap();
    }
    let revived = |game: Game| game.after(Command::Revive(Hp::ONE)).missing();
    assert_eq!(revived(hydra.clone().after(Command::Sever(Part(1)))), [Part(3)]);
    assert_eq!(revived(hydra.after(Command::Sever(Part(2))).after(Command::Damage(Hp::LIMIT))), [Part(2)]);
}

#[test]
fn a_removed_arm_does_not_take_the_next_regrowth() {
    let mut game = game(OVERHAUL).with(Field::Regeneration, 10);
    let arm = game.creature.add_part(None, false).unwrap();
    game = game.after(Command::Sever(arm)).after(Command::Remove(arm)).after(Command::Sever(Part::FEET));
    game.pass(1);
    assert_eq!(game.missing(), []);
}

#[test]
fn removing_leaves_a_gap_and_never_kills() {
    let mut game = game(CLASSIC).after(Command::Sever(Part::FEET)).after(Command::Sever(Part::FACE));
    game = game.after(Command::Sever(Part::LEFT_HAND));
    assert_eq!(game.apply(Command::Remove(Part::HEAD)), Ok(vec![]));
    let body = game.creature.body();
    assert_eq!((body.part_count(), body.parts().len(), body.in_use().bits()), (7, 5, 0b111_1100));
    assert_eq!((game.creature.death(), game.missing()), (None, vec![Part::FEET, Part::LEFT_HAND]));
    for command in [Command::Sever, Command::Attach, Command::Remove] {
        game.refuses(command(Part::FACE), Refusal::NoSuchPart);
    }
    assert_eq!(game.creature.add_part(Some(Part::HEAD), false), Err(Refusal::NoSuchPart));
    assert_eq!(game.outlook().regrowth(Part::FACE), Err(Refusal::NoSuchPart));
}

#[test]
fn a_new_part_takes_the_lowest_free_number_above_its_parent() {
    let mut creature = game(CLASSIC).after(Command::Remove(Part::FACE)).after(Command::Remove(Part::LEFT_ARM)).creature;
    let added = [Some(Part::FEET), Some(Part::RIGHT_ARM), None, None].map(|parent| creature.add_part(parent, false));
    assert_eq!(added, [7, 4, 1, 5].map(|number| Ok(Part(number))));
    while creature.add_part(None, false).is_ok() {}
    creature.apply(&CLASSIC, Command::Remove(Part(9))).unwrap();
    assert_eq!(creature.add_part(Some(Part(10)), false), Err(Refusal::TooManyParts));
    assert_eq!(creature.add_part(Some(Part(8)), false), Ok(Part(9)));
}

#[test]
fn a_body_keeps_no_trace_of_its_last_parts() {
    let mut game = game(CLASSIC).after(Command::Damage(Hp::LIMIT));
    let before = save(&game.creature);
    let [first, second] = [true, false].map(|vital| game.creature.add_part(Some(Part::FEET), vital).unwrap());
    assert_eq!(save(&game.after(Command::Remove(first)).after(Command::Remove(second)).creature), before);
}

#[test]
fn a_dram_that_would_overfill_is_kept() {
    let mut game = game(CLASSIC).with(Field::Drams, 3).after(QUAFF).after(QUAFF);
    game.refuses(QUAFF, Refusal::WouldOverfill);
    assert_eq!((game.water(), game.get(Field::Drams)), (Water::new(50_000), 1));
    let events = game.rolling(Command::Quaff { force: true }, &[(10_001, 1)]);
    assert_eq!(events, [Event::OutOfDrams, Event::Vomited, Event::Level(Level::Quenched)]);
}

#[test]
fn quaffing_is_refused_in_order() {
    let full = game(CLASSIC).with_water(50_000);
    full.refuses(QUAFF, Refusal::NoDrams);
    full.clone().with_flags(Flags::ASLEEP).refuses(QUAFF, Refusal::Asleep);
    full.clone().with_flags(Flags::ASLEEP | Flags::FROZEN).refuses(QUAFF, Refusal::Frozen);
    let dead = full.after(Command::Damage(Hp::LIMIT));
    [QUAFF, Command::Spend, Command::EndTurn].into_iter().for_each(|command| dead.refuses(command, Refusal::Dead));
    assert_eq!(game(CLASSIC).with(Field::Drams, 2).creature.apply(&CLASSIC, QUAFF).unwrap().drams_drunk, 1);
}
