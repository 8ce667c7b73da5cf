//! Forecasts in actions, against playing those actions. The modules have the rest.

mod dry;
mod exact;
mod lifetime;
mod regrowth;
mod turns;

use crate::{random::*, *};
use proptest::prelude::*;

const HORIZON: u32 = 1_500;

/// A hundredth of the error that a chance is allowed.
const TOLERANCE: f64 = 1e-11;

/// Chances to ask about, many of them very near 0 or 1.
fn chances() -> impl Strategy<Value = f64> {
    let tiny = || (1.0..15.0).prop_map(|digits| 0.1_f64.powf(digits));
    prop_oneof![2 => 0.001..0.999, 1 => tiny(), 1 => tiny().prop_map(|tiny| 1.0 - tiny)]
}

/// Whether one exact chance reaches the chance asked, given its slack of 1e-10, and another does not.
fn reaches(asked: f64, enough: f64, too_little: f64) -> bool {
    let threshold = (asked - 1e-10).max(asked / 2.0);
    enough >= threshold - TOLERANCE && too_little < threshold + TOLERANCE
}

/// The first action within the horizon after which `reached` holds. Nothing kills the creature
/// before the questions here are settled, so it is made immortal.
fn first_action(game: &Game, reached: impl Fn(&Game) -> bool) -> Option<u64> {
    let mut game = game.clone();
    game.rules.save_damage = Hp::ZERO;
    (1..=HORIZON.into()).find(|_| game.creature.act(&game.rules).is_ok() && reached(&game))
}

fn within_horizon(actions: Option<u64>) -> Option<u64> {
    actions.filter(|&actions| actions <= HORIZON.into())
}

/// Whether none of these actions ends at 0 water.
fn stays_wet(game: &Game, drams: u32, actions: u32) -> bool {
    let mut game = game.clone().with(Field::Drams, drams as i32);
    (0..actions).all(|_| game.creature.act(&game.rules).is_ok() && game.water() > Water::ZERO)
}

fn check_drams(game: &Game, actions: u32) {
    let drunk = game.clone().with(Field::Drams, 1_000_000).wait(actions).drams_drunk;
    assert_eq!(game.forecast().drams_drunk(actions), drunk);
    match game.forecast().drams_needed(actions) {
        Some(needed) => {
            assert!(stays_wet(game, needed, actions) && (needed == 0 || !stays_wet(game, needed - 1, actions)))
        }
        None => assert!(!stays_wet(game, 1_000_000, actions)),
    }
}

fn living() -> impl Strategy<Value = Game> {
    games().prop_filter("alive", |game| game.creature.death().is_none())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn levels_come_when_forecast(game in living(), level in proptest::sample::select(&Level::ALL)) {
        let reached = |game: &Game| game.creature.level(&game.rules) <= level;
        let seen = if reached(&game) { Some(0) } else { first_action(&game.clone().with(Field::Drams, 0), reached) };
        prop_assert_eq!(within_horizon(game.forecast().actions_until(level)), seen);
    }

    #[test]
    fn full_health_comes_when_forecast(game in living(), wound in 0..3_000_i32) {
        let hp = (game.get(Field::MaxHp) * 100 - wound).max(100);
        let game = game.with(Field::HpCenti, hp);
        let healed = |game: &Game| game.hp() == game.get(Field::MaxHp) * 100;
        let seen = if healed(&game) { Some(0) } else { first_action(&game, healed) };
        prop_assert_eq!(within_horizon(game.forecast().actions_until_healed()), seen);
    }

    #[test]
    fn drams_go_as_forecast(game in living(), actions in 0..HORIZON) {
        check_drams(&game, actions);
    }

    /// Losses near the dram and above the threshold, where water touches 0 between drinks.
    #[test]
    fn drams_go_as_forecast_on_the_edge_of_dryness(
        (loss, dram, threshold, water, actions) in (0..24, 1..24, 1..12, 0..60, 0..150_u32),
    ) {
        for unit in [1_000, 730, 250] {
            let rules = tuned(CLASSIC, &[(Rule::FattyHumpLoss, loss * unit), (Rule::Dram, dram * unit)]);
            let game = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::Autodrink, threshold);
            check_drams(&game.with(Field::WaterMilli, water * unit), actions);
        }
    }

    #[test]
    fn a_creature_that_always_fails_its_save_dies_when_forecast(game in living()) {
        let game = game.with(Field::Toughness, 16);
        let report = game.clone().wait(HORIZON);
        prop_assert_eq!(game.forecast().survival(report.actions), f64::from(report.death.is_none()));
        prop_assert_eq!(game.forecast().survival(report.actions - 1), 1.0);
    }

    #[test]
    fn parts_come_back_within_the_forecast_at_the_best_and_worst_luck(game in living(), level in 1..16) {
        let rules = tuned(game.rules, &[(Rule::TimerBase, 40), (Rule::TimerPerLevel, 4), (Rule::TimerDieStep, 5), (Rule::TimerLevelCap, 8)]);
        let game = Game { rules, ..game }.with_flags(Flags::NPC).with(Field::Regeneration, level).with(Field::TimerTarget, 30);
        for part in game.missing() {
            let wait_with = |dice: fn(u32) -> u32| {
                let mut creature = game.creature.clone();
                (1..=800).find(|_| creature.apply_with(&rules, Command::Act, dice).unwrap().parts.contains(part))
            };
            let wait = game.forecast().regrowth(part);
            prop_assert_eq!(wait.map(|wait| wait.earliest), wait_with(|_| 1));
            prop_assert_eq!(wait.and_then(|wait| wait.latest), wait_with(|sides| sides));
        }
    }
}

#[test]
fn what_does_an_ordinary_journey_take() {
    let game = game(CLASSIC);
    let forecast = game.forecast();
    assert_eq!(Level::ALL.map(|level| forecast.actions_until(level)), [1_500, 1_000, 500, 0, 0].map(Some));
    assert_eq!((forecast.drams_drunk(10_000), forecast.drams_needed(10_000)), (20, Some(18)));
    // A dram every 500 actions; the 30,000 that it starts with stand in for two of them.
    assert_eq!((forecast.drams_drunk(u32::MAX), forecast.drams_needed(u32::MAX)), (8_589_934, Some(8_589_932)));
    assert_eq!([1_506, 1_507].map(|actions| forecast.survival(actions)), [1.0, 0.0]);
}

#[test]
fn a_drink_cycle_may_be_millions_of_drinks_long() {
    // Each dram leaves 0.001 more than an action costs. After 9,999,000 such drinks one action goes
    // without, and the next ends at 0 and drinks: 9,999,001 drams in each 9,999,002 actions.
    let rules = tuned(CLASSIC, &[(Rule::LossDivisor, 1), (Rule::Dram, 10_000_001)]);
    let game = game(rules).with(Field::Quickness, 10_000).with(Field::Autodrink, 9_999);
    let game = game.with(Field::WaterMilli, 10_000_001);
    let drunk = [9_999_000, 9_999_001, 9_999_002, 4_000_000_000].map(|actions| game.forecast().drams_drunk(actions));
    assert_eq!(drunk, [9_999_000, 9_999_000, 9_999_001, 4_000_000_000 - 400]);
}

#[test]
fn healing_must_finish_before_the_water_does() {
    let hurt = game(CLASSIC).with(Field::HpCenti, 1_400);
    assert_eq!(
        [201, 200].map(|water| hurt.clone().with_water(water).forecast().actions_until_healed()),
        [Some(10), None]
    );
}

#[test]
fn never_is_an_answer() {
    let slow = game(OVERHAUL).with_flags(Flags::FASTING_WAY | Flags::MIND_OVER_BODY).with(Field::Quickness, 59);
    assert_eq!((slow.forecast().actions_until(Level::Thirsty), slow.forecast().survival(u32::MAX)), (None, 1.0));
    assert_eq!(game(CLASSIC).with_flags(Flags::FROZEN).forecast().drams_needed(1_500), None);
    assert_eq!(game(CLASSIC).after(Command::Sever(Part::FEET)).forecast().regrowth(Part::FEET), None);
    assert_eq!(game(CLASSIC).forecast().regrowth(Part(7)), None);

    let dead = game(CLASSIC).with(Field::Regeneration, 5).with_water(100).after(Command::Sever(Part::HEAD));
    let forecast = dead.forecast();
    assert_eq!((forecast.actions_until(Level::Dehydrated), forecast.actions_until_healed()), (None, None));
    assert_eq!((forecast.drams_drunk(9), forecast.survival(0), forecast.regrowth(Part::HEAD)), (0, 0.0, None));

    let broken = tuned(CLASSIC, &[(Rule::Dram, 0)]);
    assert_eq!(dead.creature.forecast(&broken).unwrap_err(), RuleError::OutOfRange(Rule::Dram));
}

fn dry(toughness: i32, hp: i32) -> Game {
    game(CLASSIC).with_water(0).with(Field::Toughness, toughness).with(Field::MaxHp, hp)
}

#[test]
fn survival_is_accurate_at_any_size() {
    // Binomial sums at 50 digits, by a separate program.
    for (toughness, hp, actions, chance) in [
        (20, 20, 50, 0.9121065807156),
        (22, 3, 40, 0.5609884761408),
        (20, 1_000_000, 4_000_000, 0.4997738209929),
        (20, 1_000_000, 4_003_000, 0.285234204185),
        (56, 1_000_000, 4_000_000_000, 0.4998119015390),
        (1_000, 72, 4_294_967_295, 0.4736430012203),
    ] {
        let ours = dry(toughness, hp).forecast().survival(actions);
        assert!((ours - chance).abs() < 1e-11, "{toughness} {hp} {actions}: {ours}");
    }
    assert_eq!([9, 1_000_000].map(|actions| dry(20, 20).forecast().survival(actions)), [1.0, 0.0]);
}

#[test]
fn survival_and_mean_regrowth_match_simulation() {
    const RUNS: u32 = 1_500;
    let mean = |game: &Game, measure: &dyn Fn(Game) -> u32| {
        let runs = (0..RUNS).map(|seed| {
            let mut game = game.clone();
            game.creature.reseed(seed.into());
            f64::from(measure(game))
        });
        runs.sum::<f64>() / f64::from(RUNS)
    };
    let rules = tuned(OVERHAUL, &[(Rule::SaveTarget, 3), (Rule::SaveRolls, 2), (Rule::Dram, 300_000)]);
    let thirsty = game(rules)
        .with(Field::Toughness, 26)
        .with(Field::Drams, 1)
        .with_water(100)
        .after(Command::Damage(Hp::new(12)));
    let alive = mean(&thirsty, &|mut game| game.wait(45).death.is_none().into());
    assert!((0.2..0.8).contains(&alive) && (thirsty.forecast().survival(45) - alive).abs() < 0.05, "{alive}");

    for (rules, expected) in [(CLASSIC, 4_000.0 + 2.0 * 6_900.5), (OVERHAUL, 7.5)] {
        let game = game(rules).with_flags(Flags::NPC).with(Field::Regeneration, 4).with(Field::TimerCount, 1_000);
        let game = game.after(Command::Sever(Part::FEET)).after(Command::Sever(Part::LEFT_ARM));
        let seen = mean(&game, &|mut game| (0..3).map(|_| game.until(20_000, Events::REGROWN).actions).sum());
        assert_eq!(game.forecast().regrowth(Part::LEFT_HAND).unwrap().mean, expected);
        assert!((seen / expected - 1.0).abs() < 0.05, "{seen}");
        let attached = game.forecast().regrowth(Part::HEAD).unwrap();
        assert_eq!((attached.earliest, attached.mean, attached.latest), (0, 0.0, Some(0)));
    }
}
