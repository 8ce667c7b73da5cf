//! When is my arm back?

use super::{
    TOLERANCE, chances,
    exact::{self, Timer},
    reaches,
};
use crate::{random::*, *};
use proptest::prelude::*;

/// A creature of level 100 that has lost a chain of parts, and the last of them.
fn maimed(rules: Rules, parts: u8) -> (Game, Part) {
    let mut creature = Creature::new(&rules, 7, Anatomy::None);
    let last = (0..parts).fold(None, |parent, _| creature.add_part(parent, false).ok()).unwrap();
    let game = Game { rules, creature }.with_flags(Flags::NPC).with(Field::Regeneration, 100);
    (game.after(Command::Sever(Part(0))), last)
}

/// Rules that give that timer at level 100.
fn timed(Timer { base, die }: Timer) -> Rules {
    let per_level = (99 - base).max(0) / 100;
    let values =
        [(Rule::TimerBase, base + 100 * per_level), (Rule::TimerPerLevel, per_level), (Rule::TimerDieStep, die)];
    tuned(CLASSIC, &values.map(|(rule, value)| (rule, value as i32)))
}

fn lost_arm(rules: Rules, level: i32) -> Game {
    game(rules).with(Field::Regeneration, level).after(Command::Sever(Part::LEFT_ARM))
}

/// Checks the time at which a part is back, and the chances on both sides of it.
#[track_caller]
fn check_back_at(outlook: Outlook, part: Part, chance: f64, exactly: impl Fn(u64) -> f64) {
    let time = outlook.back_at(part, chance).unwrap().unwrap();
    let (before, then) = (exactly(time - 1), exactly(time));
    assert!(reaches(chance, then, before), "{chance} at {time}: {before} then {then}");
    for (time, exact) in [(time - 1, before), (time, then)] {
        if let Ok(time @ ..=MAX_TURNS) = time.try_into() {
            let ours = outlook.back_by(part, time).unwrap().value();
            assert!((ours - exact).abs() < TOLERANCE, "by {time}: {ours} for {exact}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn small_timers_agree_with_counting_every_roll(
        (base, die, first) in (-12..6_i64, 1..14_i64, proptest::option::of(1..9_usize)),
        parts in prop_oneof![4 => 1..6_u8, 1 => 1..=64_u8],
        chance in chances(),
    ) {
        let timer = Timer { base, die };
        let (game, part) = maimed(timed(timer), parts);
        let game = game.with(Field::TimerTarget, first.unwrap_or(77) as i32);
        let outlook = game.outlook();
        let outlook = if first.is_some() { outlook } else { outlook.at_any_time() };
        let exact = timer.counted(first, u64::from(parts) - 1);

        let wait = outlook.regrowth(part).unwrap().unwrap();
        let earliest = first.unwrap_or(1) as u64 + (u64::from(parts) - 1) * (base + 1).max(1) as u64;
        prop_assert_eq!((wait.earliest, wait.latest), (earliest, Some(exact.len() as u64 - 1)));
        prop_assert!((wait.mean - exact.iter().map(|back| 1.0 - back).sum::<f64>()).abs() < 1e-9);
        prop_assert_eq!(outlook.back_at(part, 1.0), Ok(wait.latest.ok_or(Never::NoBound)));
        for (time, exact) in (0..).zip(&exact) {
            let ours = outlook.back_by(part, time).unwrap();
            prop_assert!((ours.value() - exact).abs() < TOLERANCE, "by {}: {:?} for {}", time, ours, exact);
            let time = u64::from(time);
            prop_assert_eq!((ours == Chance::Impossible, ours == Chance::Certain), (time < earliest, Some(time) == wait.latest));
        }
        check_back_at(outlook, part, chance, |time| exact[time as usize]);
    }

    #[test]
    fn large_timers_agree_with_exact_sums(
        (die, held) in (1..=1_000_000_i64, -1.0..1.0_f64),
        (parts, at_any_time, chance) in (1..12_u8, any::<bool>(), chances()),
    ) {
        let timer = Timer { base: (die as f64 * held) as i64, die };
        let (game, part) = maimed(timed(timer), parts);
        let outlook = game.outlook();
        let (outlook, first) = if at_any_time { (outlook.at_any_time(), None) } else { (outlook, Some(5_000)) };
        check_back_at(outlook, part, chance, |time| timer.over_by(first, i64::from(parts) - 1, time as i64));
    }

    #[test]
    fn chance_rules_agree_with_exact_sums(percent in 1..=100, parts in 1..=64_u8, chance in chances()) {
        let (game, part) = maimed(tuned(OVERHAUL, &[(Rule::RegrowPercentPerLevel, 1)]), parts);
        let game = game.with(Field::Regeneration, percent);
        let outlook = game.outlook();
        check_back_at(outlook, part, chance, |time| 1.0 - exact::at_most(u64::from(parts) - 1, time, (percent, 100, 1)));
        prop_assert_eq!(outlook.at_any_time().back_at(part, chance), outlook.back_at(part, chance));
        prop_assert_eq!(outlook.back_at(part, 1.0), Ok(if percent == 100 { Ok(parts.into()) } else { Err(Never::NoBound) }));
    }
}

#[test]
fn the_longest_queue_agrees_with_exact_sums_at_the_limits_of_the_rules() {
    // At level 1 with the cap at 100, the die has a hundred steps. Here: the classic level 1; the
    // widest timer; a fixed one; and those with 1 face in 100, and all but 1 face, not held up.
    for (base, per_level, step, chance) in [
        (5_000, 400, 100, 0.5),
        (100_000_000, 0, 1_000_000, 0.999_999),
        (100_000_000, 0, 1, 0.1),
        (0, 990_000, 10_000, 0.9),
        (0, 1, 1_000_000, 1e-6),
    ] {
        let changes = [(Rule::TimerBase, base), (Rule::TimerPerLevel, per_level), (Rule::TimerDieStep, step)];
        let (game, part) = maimed(tuned(tuned(CLASSIC, &changes), &[(Rule::TimerLevelCap, 100)]), 64);
        let game = game.with(Field::Regeneration, 1);
        let timer = Timer { base: (base - per_level).into(), die: 100 * i64::from(step) };
        let outlook = game.outlook();
        check_back_at(outlook, part, chance, |time| timer.over_by(Some(5_000), 63, time as i64));
        check_back_at(outlook.at_any_time(), part, chance, |time| timer.over_by(None, 63, time as i64));
    }
}

#[test]
fn arms_lost_at_any_moment_come_back_as_often_as_forecast_at_any_quickness() {
    const RUNS: u32 = 1_500;
    for (rules, quickness) in
        [(timed(Timer { base: -10, die: 60 }), 0), (timed(Timer { base: 9, die: 30 }), 250), (OVERHAUL, 37)]
    {
        let mut whole =
            game(rules).with_flags(Flags::NPC).with(Field::Quickness, quickness).with(Field::TimerTarget, 1);
        whole = whole.with(Field::Regeneration, if rules == OVERHAUL { 1 } else { 100 });
        let waits: Vec<u32> = (0..RUNS)
            .map(|_| {
                whole.creature.pass(&rules, 211, Events::empty()).unwrap();
                let mut lost = whole.clone().after(Command::Sever(Part::LEFT_ARM));
                lost.creature.reseed(whole.creature.fingerprint());
                let turns = (0..2).map(|_| lost.creature.pass(&rules, 9_999, Events::REGROWN).unwrap().turns()).sum();
                whole.creature.reseed(lost.creature.fingerprint());
                turns
            })
            .collect();
        let lost = whole.after(Command::Sever(Part::LEFT_ARM));
        for turns in [5, 15, 30, 45, 70] {
            let seen = waits.iter().filter(|&&wait| wait <= turns).count() as f64 / f64::from(RUNS);
            let ours = lost.outlook().at_any_time().back_by(Part::LEFT_HAND, turns).unwrap().value();
            assert!((seen - ours).abs() < 0.04, "by {turns}: {seen} seen, {ours} forecast");
        }
    }
}

#[test]
fn when_is_my_arm_back_if_i_do_not_know_the_timer() {
    let game = lost_arm(CLASSIC, 4);
    let known = game.outlook();
    assert_eq!([0.5, 0.9].map(|chance| known.back_at(Part::LEFT_ARM, chance)), [Ok(Ok(5_000)); 2]);
    let unknown = known.at_any_time();
    assert_eq!(
        [0.5, 0.9, 1.0].map(|it| unknown.back_at(Part::LEFT_ARM, it)),
        [3_451, 7_293, 10_400].map(|it| Ok(Ok(it)))
    );
    assert!((unknown.regrowth(Part::LEFT_ARM).unwrap().unwrap().mean - 3_746.6).abs() < 0.05);
}

#[test]
fn a_chance_that_is_met_exactly_is_reached() {
    // At level 10 the hand follows the arm after 1,001 to 2,000 turns, each one time in a thousand.
    let game = lost_arm(CLASSIC, 10);
    for thousandths in 1..=1_000_u32 {
        let time = game.outlook().back_at(Part::LEFT_HAND, f64::from(thousandths) / 1_000.0);
        assert_eq!(time, Ok(Ok(6_000 + u64::from(thousandths))));
    }
    assert_eq!(game.outlook().back_at(Part::LEFT_HAND, 5e-324), Ok(Ok(6_001)));
}

#[test]
fn a_part_that_never_comes_back_says_why() {
    let hopeless = tuned(OVERHAUL, &[(Rule::RegrowPercentPerLevel, 0)]);
    for (game, never) in [
        (lost_arm(CLASSIC, 0), Never::NoRegeneration),
        (lost_arm(OVERHAUL, 0), Never::NoRegeneration),
        (lost_arm(hopeless, 5), Never::NoRegrowth),
        (lost_arm(CLASSIC, 5).after(Command::Sever(Part::HEAD)), Never::Dead),
    ] {
        let outlook = game.outlook().at_any_time();
        assert_eq!(outlook.regrowth(Part::LEFT_ARM), Ok(Err(never)));
        assert_eq!(outlook.back_at(Part::LEFT_ARM, 1e-12), Ok(Err(never)));
        assert_eq!(outlook.back_by(Part::LEFT_ARM, MAX_TURNS), Ok(Chance::Impossible));
        assert_eq!(
            (outlook.back_by(Part::FEET, 0), outlook.back_at(Part::FEET, 1.0)),
            (Ok(Chance::Certain), Ok(Ok(0)))
        );
    }
}
