//! Forecasts, against hand arithmetic and simulation. The modules have the rest.

mod dry;
mod exact;
mod lifetime;
mod play;
mod regrowth;

use crate::*;
use proptest::prelude::*;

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

#[test]
fn what_does_an_ordinary_journey_take() {
    let game = game(CLASSIC);
    let outlook = game.outlook();
    assert_eq!(Level::ALL.map(|level| outlook.until(level)), [1_500, 1_000, 500, 0, 0].map(Ok));
    assert_eq!((outlook.drams_drunk(10_000), outlook.drams_needed(10_000)), (Ok(20), Ok(Ok(18))));
    // A dram every 500 turns; the 30,000 that it starts with stand in for two of them.
    assert_eq!((outlook.drams_drunk(MAX_TURNS), outlook.drams_needed(MAX_TURNS)), (Ok(80_000), Ok(Ok(79_998))));
    assert_eq!([1_506, 1_507].map(|turns| outlook.survival(turns)), [Chance::Certain, Chance::Impossible].map(Ok));
}

#[test]
fn a_drink_cycle_may_be_millions_of_drinks_long() {
    // Each dram leaves 0.001 more than an action costs. After 9,999,000 such drinks one action goes
    // without, and the next ends at 0 and drinks: 9,999,001 drams in each 9,999,002 actions.
    let rules = tuned(CLASSIC, &[(Rule::FattyHumpLoss, 10_000_000), (Rule::Dram, 10_000_001)]);
    let game = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::Autodrink, 9_999);
    let game = game.with(Field::WaterMilli, 10_000_001);
    let drunk = [9_999_000, 9_999_001, 9_999_002].map(|turns| game.outlook().drams_drunk(turns));
    assert_eq!(drunk, [9_999_000, 9_999_000, 9_999_001].map(Ok));
    assert_eq!(game.with(Field::Quickness, 10_000).outlook().drams_drunk(MAX_TURNS), Ok(4_000_000_000 - 400));
}

#[test]
fn healing_must_finish_before_the_water_does() {
    let hurt = game(CLASSIC).with(Field::HpCenti, 1_400);
    assert_eq!(
        [201, 200].map(|water| hurt.clone().with_water(water).outlook().until_healed()),
        [Ok(10), Err(Never::NoWater)]
    );
}

#[test]
fn never_is_an_answer() {
    let thirstless = game(OVERHAUL).with(Field::ThirstPercent, 0);
    assert_eq!(thirstless.outlook().until(Level::Thirsty), Err(Never::NoLoss));
    assert_eq!(thirstless.outlook().survival(MAX_TURNS), Ok(Chance::Certain));
    assert_eq!(game(CLASSIC).with_flags(Flags::FROZEN).outlook().drams_needed(1_500), Ok(Err(Never::Frozen)));

    let dead = game(CLASSIC).with(Field::Regeneration, 5).with_water(100).after(Command::Sever(Part::HEAD));
    let outlook = dead.outlook();
    assert_eq!([outlook.until(Level::Dehydrated), outlook.until_healed()], [Err(Never::Dead); 2]);
    assert_eq!((outlook.drams_drunk(9), outlook.survival(0)), (Ok(0), Ok(Chance::Impossible)));
    assert_eq!(outlook.regrowth(Part::HEAD), Ok(Err(Never::Dead)));

    let broken = tuned(CLASSIC, &[(Rule::Dram, 0)]);
    assert_eq!(dead.creature.forecast(&broken).unwrap_err(), RuleError::OutOfRange(Rule::Dram));
}

fn dry(toughness: i32, hp: i32) -> Game {
    game(CLASSIC).with_water(0).with(Field::Toughness, toughness).with(Field::MaxHp, hp)
}

fn survival(game: &Game, turns: u32) -> f64 {
    game.outlook().survival(turns).unwrap().value()
}

#[test]
fn survival_is_accurate_at_any_size() {
    // Binomial sums at 50 digits, by a separate program.
    for (toughness, hp, quickness, turns, chance) in [
        (20, 20, 100, 50, 0.9121065807156),
        (22, 3, 100, 40, 0.5609884761408),
        (20, 1_000_000, 100, 4_000_000, 0.4997738209929),
        (20, 1_000_000, 100, 4_003_000, 0.285234204185),
        // These two make 4,000,000,000 saving throws.
        (56, 1_000_000, 10_000, MAX_TURNS, 0.4998119015390),
        (1_000, 72, 10_000, MAX_TURNS, 0.6389676096067),
    ] {
        let ours = survival(&dry(toughness, hp).with(Field::Quickness, quickness), turns);
        assert!((ours - chance).abs() < TOLERANCE, "{toughness} {hp} {turns}: {ours}");
    }
    assert_eq!([9, 1_000_000].map(|turns| survival(&dry(20, 20), turns)), [1.0, 0.0]);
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
    let alive = mean(&thirsty, &|mut game| game.pass(45).death.is_none().into());
    assert!((0.2..0.8).contains(&alive) && (survival(&thirsty, 45) - alive).abs() < 0.05, "{alive}");

    for (rules, expected) in [(CLASSIC, 4_000.0 + 2.0 * 6_900.5), (OVERHAUL, 7.5)] {
        let game = game(rules).with_flags(Flags::NPC).with(Field::Regeneration, 4).with(Field::TimerCount, 1_000);
        let game = game.after(Command::Sever(Part::FEET)).after(Command::Sever(Part::LEFT_ARM));
        let seen = mean(&game, &|mut game| (0..3).map(|_| game.until(20_000, Events::REGROWN).turns()).sum());
        assert_eq!(game.outlook().regrowth(Part::LEFT_HAND).unwrap().unwrap().mean, expected);
        assert!((seen / expected - 1.0).abs() < 0.05, "{seen}");
        let attached = game.outlook().regrowth(Part::HEAD).unwrap().unwrap();
        assert_eq!((attached.earliest, attached.mean, attached.latest), (0, 0.0, Some(0)));
    }
}
