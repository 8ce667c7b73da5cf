//! Forecasts, against playing the turns that they are about.

use super::survival;
use crate::{random::*, *};
use proptest::{prelude::*, sample::select};

const HORIZON: u32 = 1_500;

fn living() -> impl Strategy<Value = Game> {
    games().prop_filter("alive", |game| game.creature.death().is_none())
}

/// Some are any living creature. The rest are hurt and within a few turns of running dry, at a
/// Quickness that gives turns with no action or with several.
pub fn travellers() -> impl Strategy<Value = Game> {
    let pace = (select(vec![0, 1, 30, 99, 100, 101, 150, 730]), 0..1_000, 0..300, 0..300);
    let supply = (0..24, 1..24, 0..12, prop_oneof![Just(0), 0..90], 0..20);
    let health = (0..9, 1..900, 0..2);
    let on_the_edge = (pace, supply, health).prop_map(|(pace, supply, (pause, wound, level))| {
        let ((quickness, energy, thirst, healing), (loss, dram, threshold, water, drams)) = (pace, supply);
        let rules =
            tuned(CLASSIC, &[(Rule::FattyHumpLoss, loss * 730), (Rule::Dram, dram * 730), (Rule::HealPause, pause)]);
        let fields = [
            (Field::Quickness, quickness),
            (Field::Energy, energy),
            (Field::ThirstPercent, thirst),
            (Field::HealPercent, healing),
            (Field::Autodrink, threshold),
            (Field::WaterMilli, water * 730),
            (Field::Drams, drams),
            (Field::Regeneration, level),
        ];
        let hurt = game(rules).with_flags(Flags::FATTY_HUMP).after(Command::Damage(Hp::from_centi(wound)));
        fields.into_iter().fold(hurt, |game, (field, value)| game.with(field, value))
    });
    let dry_npcs = on_the_edge.clone().prop_map(|game| game.with_flags(Flags::NPC).with_water(0));
    prop_oneof![3 => living(), 3 => on_the_edge, 1 => dry_npcs]
}

fn immortal(game: &Game) -> Game {
    Game { rules: tuned(game.rules, &[(Rule::SaveDamage, 0)]), ..game.clone() }
}

/// The first turn within the horizon after which `reached` holds, from 0.
fn first_turn(mut game: Game, reached: impl Fn(&Game) -> bool) -> Option<u64> {
    (0..=HORIZON.into()).find(|&turn| (turn == 0 || game.creature.turn(&game.rules).is_ok()) && reached(&game))
}

fn within_horizon(turns: Answer<u64>) -> Option<u64> {
    turns.ok().filter(|&turns| turns <= HORIZON.into())
}

/// Whether none of the actions in these turns ends at 0 water.
fn stays_wet(game: &Game, drams: u32, turns: u32) -> bool {
    let mut game = immortal(game).with(Field::Drams, drams as i32);
    (0..turns).all(|_| game.pass(1).actions == 0 || game.water() > Water::ZERO)
}

fn check_drams(game: &Game, turns: u32) {
    let (outlook, report) = (game.outlook(), immortal(game).with(Field::Drams, 1_000_000).pass(turns));
    assert_eq!((outlook.actions(turns), outlook.drams_drunk(turns)), (Ok(report.actions), Ok(report.drams_drunk)));
    match outlook.drams_needed(turns).unwrap() {
        Ok(needed) => assert!(stays_wet(game, needed, turns) && (needed == 0 || !stays_wet(game, needed - 1, turns))),
        Err(_) => assert!(!stays_wet(game, 1_000_000, turns)),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn levels_come_when_forecast(game in travellers(), level in select(&Level::ALL)) {
        let seen = first_turn(immortal(&game).with(Field::Drams, 0), |game| game.creature.level(&game.rules) <= level);
        prop_assert_eq!(within_horizon(game.outlook().until(level)), seen);
    }

    #[test]
    fn full_health_comes_when_forecast(game in travellers()) {
        let seen = first_turn(immortal(&game), |game| game.hp() == game.get(Field::MaxHp) * 100);
        prop_assert_eq!(within_horizon(game.outlook().until_healed()), seen);
    }

    #[test]
    fn drams_go_as_forecast(game in travellers(), turns in prop_oneof![0..100_u32, 0..HORIZON]) {
        check_drams(&game, turns);
    }

    /// Losses near the dram and above the threshold, where water touches 0 between drinks.
    #[test]
    fn drams_go_as_forecast_on_the_edge_of_dryness(
        (loss, dram, threshold, water, turns) in (0..24, 1..24, 1..12, 0..60, 0..150_u32),
    ) {
        for unit in [1_000, 730, 250] {
            let rules = tuned(CLASSIC, &[(Rule::FattyHumpLoss, loss * unit), (Rule::Dram, dram * unit)]);
            let game = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::Autodrink, threshold);
            check_drams(&game.with(Field::WaterMilli, water * unit), turns);
        }
    }

    #[test]
    fn a_creature_that_always_fails_its_save_dies_when_forecast(game in living()) {
        let game = game.with(Field::Toughness, 16);
        let report = game.clone().pass(HORIZON);
        prop_assert_eq!(survival(&game, report.turns()), f64::from(report.death.is_none()));
        prop_assert_eq!(survival(&game, report.turns() - 1), 1.0);
    }

    #[test]
    fn parts_come_back_within_the_forecast_at_the_best_and_worst_luck(game in living(), level in 1..16) {
        let rules = tuned(game.rules, &[(Rule::TimerBase, 40), (Rule::TimerPerLevel, 4), (Rule::TimerDieStep, 5), (Rule::TimerLevelCap, 8)]);
        let game = Game { rules, ..game }.with_flags(Flags::NPC).with(Field::Regeneration, level).with(Field::TimerTarget, 30);
        for part in game.missing() {
            let wait_with = |dice: fn(u32) -> u32| {
                let mut creature = game.creature.clone();
                (1..=800).find(|_| creature.apply_with(&rules, Command::EndTurn, dice).unwrap().parts.contains(part))
            };
            let wait = game.outlook().regrowth(part).unwrap().ok();
            prop_assert_eq!(wait.map(|wait| wait.earliest), wait_with(|_| 1));
            prop_assert_eq!(wait.and_then(|wait| wait.latest), wait_with(|sides| sides));
        }
    }

    #[test]
    fn the_worst_luck_kills_just_after_the_certain_lifetime(game in travellers()) {
        let doomed = Game { rules: tuned(game.rules, &[(Rule::SaveTarget, 1_000)]), ..game.clone() };
        let seen = first_turn(doomed.clone(), |game| game.creature.death().is_some());
        let outlook = doomed.outlook();
        prop_assert_eq!(within_horizon(outlook.lifetime(1.0).unwrap().map(|turns| turns + 1)), seen);
        if let Some(turn) = seen {
            prop_assert_eq!([1, 0].map(|less| outlook.survival(turn as u32 - less)), [Ok(Chance::Certain), Ok(Chance::Impossible)]);
            prop_assert_eq!(outlook.lifetime(1e-12), Ok(Ok(turn - 1)));
        }
        if game.rules.save_target > 1 {
            prop_assert_eq!(game.outlook().lifetime(1.0), outlook.lifetime(1.0));
        }
    }

    #[test]
    fn a_rest_goes_as_forecast(game in travellers()) {
        let (rest, mut rested) = (game.forecast().rest(), game.clone());
        let report = rested.creature.rest(&game.rules, HORIZON, Events::empty()).unwrap();
        prop_assert_eq!(rest.turns.min(HORIZON.into()), report.turns().into());
        if rest.turns <= HORIZON.into() {
            let drunk = i64::from(report.drams_drunk) * i64::from(game.rules.dram.milli());
            prop_assert_eq!(rest.water_milli as i64, i64::from((game.water() - rested.water()).milli()) + drunk);
            prop_assert_eq!(rest.healed.is_ok(), rested.hp() == game.get(Field::MaxHp) * 100);
        }
    }
}

#[test]
fn what_do_three_days_take_at_quickness_150() {
    let game = game(CLASSIC).with(Field::Quickness, 150);
    let (outlook, turns) = (game.outlook(), 3 * TURNS_PER_DAY);
    assert_eq!((outlook.actions(turns), outlook.drams_needed(turns)), (Ok(5_400), Ok(Ok(14))));
    // 1,000 actions of 30 water each.
    assert_eq!(outlook.until(Level::Dehydrated), Ok(667));
}

#[test]
fn a_rest_may_be_longer_than_can_be_played_at_once() {
    // 99,999,900 turns of 0.01 HP, each with 100 actions that cost 0.001.
    let rules = tuned(CLASSIC, &[(Rule::HealBase, 1), (Rule::FattyHumpLoss, 1)]);
    let game = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::Quickness, 10_000).with(Field::Drams, 1_000_000);
    let rest = game.with(Field::MaxHp, 1_000_000).with(Field::HpCenti, 100).forecast().rest();
    assert_eq!((rest.turns, rest.water_milli, rest.healed), (99_999_900, 9_999_990_000, Ok(())));
}

#[test]
fn each_never_gives_its_reason() {
    let hurt = game(CLASSIC).with(Field::HpCenti, 100);
    let (still, dead) =
        (hurt.clone().with(Field::Quickness, 0), hurt.clone().with_water(0).after(Command::Sever(Part::HEAD)));
    let thirstless = hurt.clone().with(Field::ThirstPercent, 0);
    for (game, never) in [(&still, Never::NoActions), (&thirstless, Never::NoLoss)] {
        let outlook = game.outlook();
        assert_eq!((outlook.until(Level::Parched), outlook.lifetime(0.5)), (Err(never), Ok(Err(never))));
    }
    assert_eq!(hurt.clone().with_flags(Flags::NPC).outlook().lifetime(1.0), Ok(Err(Never::Harmless)));
    assert_eq!(dead.outlook().lifetime(0.5), Ok(Ok(0)));

    let (dry, unhealing) = (hurt.clone().with_water(0), hurt.clone().with(Field::HealPercent, 0));
    for (game, never) in [(&dry, Never::NoWater), (&unhealing, Never::NoHealing), (&dead, Never::Dead)] {
        let rest = game.forecast().rest();
        assert_eq!((game.outlook().until_healed(), rest.turns, rest.healed), (Err(never), 0, Err(never)));
    }
    for (game, never) in [
        (dry.clone().with_flags(Flags::FROZEN), Never::Frozen),
        (dry.clone().with_flags(Flags::ASLEEP), Never::Asleep),
        (dry.with(Field::Autodrink, 0), Never::NoAutodrink),
        (dead, Never::Dead),
    ] {
        assert_eq!(game.outlook().drams_needed(1), Ok(Err(never)));
    }
    assert_eq!(format!("never, since {}", Never::Frozen), "never, since it is frozen");
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let game = game(CLASSIC).with(Field::Quickness, 10_000).with(Field::Energy, 999);
    let (outlook, stranger) = (game.outlook(), Part(7));
    assert_eq!(outlook.actions(MAX_TURNS), Ok(4_000_000_000));
    let too_many = MAX_TURNS + 1;
    let refusals = [
        outlook.actions(too_many).err(),
        outlook.drams_drunk(too_many).err(),
        outlook.drams_needed(too_many).err(),
        outlook.survival(too_many).err(),
        outlook.back_by(stranger, too_many).err(),
    ];
    assert_eq!(refusals, [Some(Refusal::OutOfRange); 5]);
    for chance in [f64::NAN, 0.0, -0.5, 1.0 + f64::EPSILON, f64::INFINITY] {
        assert_eq!([outlook.lifetime(chance), outlook.back_at(stranger, chance)], [Err(Refusal::OutOfRange); 2]);
    }
    let refusals =
        [outlook.regrowth(stranger).err(), outlook.back_by(stranger, 1).err(), outlook.back_at(stranger, 1.0).err()];
    assert_eq!(refusals, [Some(Refusal::NoSuchPart); 3]);
}

#[test]
fn a_creature_that_thirst_cannot_hurt_is_told_so() {
    for harmless in [(Rule::SaveDamage, 0), (Rule::SaveTarget, 1)] {
        let game = game(tuned(CLASSIC, &[harmless]));
        assert_eq!(game.outlook().lifetime(0.5), Ok(Err(Never::Harmless)));
    }
}

#[test]
fn a_dry_creature_that_takes_no_actions_never_heals() {
    let game = game(CLASSIC).with(Field::Quickness, 0).with(Field::Drams, 5).with(Field::HpCenti, 100).with_water(0);
    assert_eq!(game.outlook().until_healed(), Err(Never::NoWater));
}

#[test]
fn only_the_living_lose_water() {
    let [living, dead] = [game(CLASSIC), game(CLASSIC).after(Command::Sever(Part::HEAD))];
    assert_eq!([living.forecast().water_loss(), dead.forecast().water_loss()], [Water::new(20), Water::ZERO]);
}
