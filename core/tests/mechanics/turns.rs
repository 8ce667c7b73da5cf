use crate::*;

fn hurt(rules: Rules) -> Game {
    game(rules).with(Field::HpCenti, 600)
}

#[test]
fn haste_costs_water_and_does_not_speed_healing() {
    let mut game = hurt(CLASSIC).with(Field::Quickness, 150);
    let report = game.pass(11);
    // 16,500 energy is 16 actions of 30 water.
    assert_eq!((report.turns(), report.actions, game.get(Field::Energy)), (11, 16, 500));
    assert_eq!((game.water(), game.hp()), (Water::new(29_520), 820));
}

#[test]
fn a_turn_with_no_action_heals_and_costs_nothing() {
    let mut game = hurt(CLASSIC).with(Field::Quickness, 0).with(Field::Energy, 999);
    assert_eq!((game.pass(10).actions, game.water(), game.hp()), (0, Water::new(30_000), 800));
    // Nor does it store water that a lowered maximum has capped.
    game = game.with_water(50_000);
    game.rules.max_water = Water::new(40_000);
    game.pass(10);
    assert_eq!(game.creature.water(&CLASSIC), Water::new(50_000));
}

#[test]
fn spend_and_end_turn_leave_energy_alone() {
    let game = game(CLASSIC).with(Field::Quickness, 137).with(Field::Energy, 5);
    assert_eq!(game.after(Command::Spend).after(Command::EndTurn).get(Field::Energy), 5);
}

#[test]
fn a_fatal_turn_counts_with_only_the_actions_spent() {
    let mut game = hurt(CLASSIC).with_water(0).with(Field::Quickness, 1_050);
    let report = game.pass(5);
    assert_eq!((report.turns(), report.actions, report.death), (1, 3, Some(Death::Thirst)));
    assert_eq!((game.get(Field::Energy), game.pass(5).turns()), (500, 0));
    assert_eq!(game.creature.turn(&CLASSIC), Err(Refusal::Dead));
}

#[test]
fn a_dip_and_a_drink_within_a_turn_change_no_level() {
    // Two actions of 40: to 19,990, which is Thirsty, and to 19,950, where it drinks.
    let mut game = game(CLASSIC).with(Field::Quickness, 200).with_water(20_030).with(Field::Autodrink, 19_960);
    game = game.with(Field::Drams, 1);
    assert!(game.creature.turn(&CLASSIC).unwrap().iter().eq([Event::Autodrank, Event::OutOfDrams]));
}

#[test]
fn spend_and_end_turn_are_the_halves_of_a_turn() {
    let mut game = hurt(CLASSIC);
    let counts = |report: Report| (report.actions, report.turns());
    assert_eq!(game.creature.apply(&CLASSIC, Command::Spend).map(counts), Ok((1, 0)));
    assert_eq!((game.water(), game.hp()), (Water::new(29_980), 600));
    assert_eq!(game.creature.apply(&CLASSIC, Command::EndTurn).map(counts), Ok((0, 1)));
    assert_eq!((game.water(), game.hp()), (Water::new(29_980), 620));
}

#[test]
fn the_rates_scale_after_all_other_rounding() {
    let mut ascetic =
        game(OVERHAUL).with_flags(Flags::FASTING_WAY | Flags::MIND_OVER_BODY).with(Field::ThirstPercent, 50);
    ascetic.pass(1_000);
    assert_eq!(ascetic.water(), Water::new(29_500));
    let mut ill = hurt(CLASSIC).with(Field::HealPercent, 33);
    ill.pass(10);
    assert_eq!(ill.hp(), 660);
}

#[test]
fn a_rate_past_32_bits_is_exact_or_saturates() {
    // r = 1,000 + 100 x 984 + 1,000 + 100 x 100 = 110,400 HP, and 11,000 percent more: 12,254,400.
    let most = [
        Rule::HealBase,
        Rule::HealPerModifier,
        Rule::BonusBase,
        Rule::BonusPerLevel,
        Rule::BonusPercentBase,
        Rule::BonusPercentPerLevel,
    ];
    let rules = tuned(CLASSIC, &most.map(|rule| (rule, *rule.range().end())));
    let titan = game(rules).with(Field::Toughness, 1_000).with(Field::Willpower, 1_000).with(Field::Regeneration, 100);
    let titan = titan.with(Field::MaxHp, 1_000_000).with(Field::HpCenti, 100);
    let healed = |percent| titan.clone().with(Field::HealPercent, percent).after(Command::EndTurn).hp();
    assert_eq!([7, 351, 1_000].map(healed), [100 + 85_780_800, 100_000_000, 100_000_000]);
}

#[test]
fn resting_ends_at_full_hp_and_does_not_begin_there() {
    let mut game = game(OVERHAUL).after(Command::Damage(Hp::new(10)));
    assert_eq!([game.rest().turns(), game.rest().turns()], [5 + 50, 0]);
    assert_eq!(hurt(CLASSIC).with(Field::HealPercent, 4).rest().turns(), 0);
}

#[test]
fn resting_stops_short_of_the_last_drop() {
    let mut game = hurt(CLASSIC).with_water(100);
    assert_eq!((game.rest().turns(), game.water(), game.hp()), (4, Water::new(20), 680));
    assert_eq!(hurt(CLASSIC).with_water(0).with_flags(Flags::FROZEN).rest().turns(), 0);
    assert_eq!(hurt(CLASSIC).with_water(0).with(Field::Drams, 1).rest().turns(), 50);
}

#[test]
fn too_many_turns_are_refused() {
    let mut game = game(CLASSIC);
    assert_eq!(game.creature.pass(&CLASSIC, MAX_TURNS + 1, Events::empty()), Err(Refusal::OutOfRange));
    assert_eq!(game.creature.rest(&CLASSIC, MAX_TURNS + 1, Events::empty()), Err(Refusal::OutOfRange));
    assert_eq!(game, crate::game(CLASSIC));
}
