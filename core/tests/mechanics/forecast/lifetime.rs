//! How long do I have?

use super::{TOLERANCE, chances, dry, exact, play::travellers, reaches, survival};
use crate::{random::*, *};
use proptest::{prelude::*, sample::select};

/// The chance that it is alive after some turns. Play shows how many saves it takes and
/// with how much HP, under rules in which each fails and does no harm.
fn exact_survival(game: &Game, turns: u32) -> f64 {
    let (rules, mut played) = (game.rules, game.creature.clone());
    let rigged = tuned(rules, &[(Rule::SaveTarget, 1_000), (Rule::SaveDamage, 0)]);
    let report = played.pass(&rigged, turns, Events::empty()).unwrap();
    let bearable = (played.hp().centi() - 100).checked_div(rules.save_damage.centi()).unwrap_or(i32::MAX);
    exact::at_most(bearable as u64, report.saves_failed.into(), failing(game))
}

fn failing(game: &Game) -> (i32, i32, i32) {
    let sides = modifier(game.get(Field::Toughness)).max(1);
    (sides.min(game.rules.save_target - 1), sides, game.rules.save_rolls)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn survival_and_lifetime_agree_with_play_and_exact_sums(
        (game, toughness) in (travellers(), 18..26),
        (time, chance) in (0..300_u32, chances()),
    ) {
        let game = game.with(Field::Toughness, toughness);
        let outlook = game.outlook();
        let alive = |time: u32| exact_survival(&game, time);
        prop_assert!((outlook.survival(time).unwrap().value() - alive(time)).abs() < TOLERANCE);
        match outlook.lifetime(chance).unwrap() {
            Ok(time @ ..1_000) => prop_assert!(reaches(chance, alive(time as u32), alive(time as u32 + 1)), "{}", time),
            _ => prop_assert!(reaches(chance, alive(1_000), 0.0)),
        }
    }

    #[test]
    fn lifetime_agrees_with_survival_at_any_size(
        (toughness, hp, damage, quickness) in (20..=1_000, 0.0..6.0_f64, 0.0..3.0_f64, select(vec![100, 10_000])),
        (rolls, target, chance) in (1..4, 0.0..1.0_f64, chances()),
    ) {
        let target = 2 + (target.powi(3) * f64::from(modifier(toughness) - 1)) as i32;
        let changes = [(Rule::SaveRolls, rolls), (Rule::SaveTarget, target), (Rule::SaveDamage, 10_f64.powf(damage) as i32)];
        let game = Game { rules: tuned(CLASSIC, &changes), ..dry(toughness, 10_f64.powf(hp) as i32) };
        let game = game.with(Field::Quickness, quickness);
        let alive = |turns: u64| survival(&game, turns as u32);
        match game.outlook().lifetime(chance).unwrap() {
            Ok(turns) => prop_assert!(reaches(chance, alive(turns), alive(turns + 1)), "{}", turns),
            Err(never) => prop_assert!(never == Never::Outlasts && reaches(chance, alive(MAX_TURNS.into()), 0.0)),
        }
    }
}

#[test]
fn the_longest_lives_agree_with_exact_sums() {
    for (toughness, hp, damage, rolls, target, chance) in [
        (94, 1_000_000, 1, 1, 2, 0.5),
        (1_000, 1_000_000, 1, 1, 492, 0.999_999),
        (56, 1_000_000, 200, 3, 2, 0.9),
        (1_000, 40, 200, 3, 2, 0.01),
        (1_000, 1, 200, 3, 2, 0.5),
    ] {
        let changes = [(Rule::SaveDamage, damage), (Rule::SaveRolls, rolls), (Rule::SaveTarget, target)];
        let game = Game { rules: tuned(CLASSIC, &changes), ..dry(toughness, hp) };
        // Each turn holds a hundred saving throws.
        let game = game.with(Field::Quickness, 10_000);
        let turns = game.outlook().lifetime(chance).unwrap().unwrap();
        let alive = |turns| exact::at_most(((hp - 1) * 100 / damage) as u64, 100 * turns, failing(&game));
        assert!(reaches(chance, alive(turns), alive(turns + 1)), "{toughness} {hp}: {turns}");
    }
}

#[test]
fn how_long_do_i_have_with_no_water() {
    let game = dry(24, 16);
    let outlook = game.outlook();
    // It can bear 7 failures of 2 HP each.
    assert_eq!([0.5, 0.9, 1.0].map(|chance| outlook.lifetime(chance)), [490, 299, 7].map(|it| Ok(Ok(it))));
    assert_eq!(outlook.survival(7), Ok(Chance::Certain));
    assert!(matches!(outlook.survival(8), Ok(Chance::Possible(_))));
    assert_eq!(outlook.survival(MAX_TURNS), Ok(Chance::Possible(0.0)));
    assert_eq!(dry(16, 16).outlook().survival(8), Ok(Chance::Impossible));
    // Two actions a turn.
    assert_eq!(game.with(Field::Quickness, 200).outlook().lifetime(0.9), Ok(Ok(149)));
}

#[test]
fn a_chance_that_is_met_exactly_is_reached() {
    // Any failure kills, and each saving throw fails one time in two.
    let game = Game { rules: tuned(CLASSIC, &[(Rule::SaveRolls, 1)]), ..dry(20, 1) };
    for turns in 0..30 {
        assert_eq!(game.outlook().lifetime(0.5_f64.powi(turns)), Ok(Ok(turns as u64)));
    }
}

#[test]
fn a_life_ends_only_within_the_times_that_can_be_asked_about() {
    // It loses a thousandth an action, and dies of its first save.
    let rules = tuned(CLASSIC, &[(Rule::FattyHumpLoss, 1), (Rule::Dram, 1 << 20)]);
    let frail = game(rules).with_flags(Flags::FATTY_HUMP).with(Field::MaxHp, 1);
    let with = |milli: u64| {
        frail
            .clone()
            .with(Field::Drams, (milli >> 20) as i32 - 1)
            .with(Field::WaterMilli, (milli % (1 << 20) + (1 << 20)) as i32)
    };
    assert_eq!(with(40_000_000).outlook().lifetime(0.5), Ok(Ok(39_999_999)));
    assert_eq!(with(40_000_001).outlook().lifetime(0.5), Ok(Err(Never::Outlasts)));
    let hasted = |milli| with(milli).with(Field::Quickness, 10_000);
    assert_eq!(hasted(4_000_000_000).outlook().lifetime(1.0), Ok(Ok(39_999_999)));
    assert_eq!(hasted(4_000_000_001).outlook().lifetime(1.0), Ok(Err(Never::Outlasts)));
}
