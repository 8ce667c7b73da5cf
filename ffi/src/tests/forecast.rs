//! Each forecast gives `core`'s answer in C's terms.

use super::usage::{CLASSIC, OVERHAUL, creature, get};
use crate::{commands::*, constants::*, creature::*, forecast::*};
use std::ptr::null_mut;

#[test]
fn forecasts_say_never_in_c_s_way() {
    let mut hurt = creature(&[(QV_FIELD_HP_CENTI, 1_500)]);
    let dry = creature(&[
        (QV_FIELD_WATER_MILLI, 0),
        (QV_FIELD_TOUGHNESS, 20),
        (QV_FIELD_MAX_HP, 20),
        (QV_FIELD_AUTODRINK, 0),
    ]);
    unsafe {
        assert_eq!(get(|out| qv_outlook_level(&hurt, CLASSIC, QV_IN_TURNS, QV_LEVEL_PARCHED, out)), 1_000);
        assert_eq!(
            [-1, 5].map(|level| qv_outlook_level(&hurt, CLASSIC, QV_IN_TURNS, level, &mut 0)),
            [QV_OUT_OF_RANGE; 2]
        );
        assert_eq!(get(|out| qv_outlook_healed(&hurt, CLASSIC, QV_IN_TURNS, out)), 5);
        assert_eq!(get(|out| qv_outlook_drams_drunk(&hurt, CLASSIC, QV_IN_TURNS, 10_000, out)), 20);
        assert_eq!(
            [&hurt, &dry].map(|c| get(|out| qv_outlook_drams_needed(c, CLASSIC, QV_IN_TURNS, 10_000, out))),
            [18, QV_NEVER]
        );
        assert!((get(|out| qv_outlook_survival(&dry, CLASSIC, QV_IN_TURNS, 50, out)) - 0.912_107).abs() < 1e-6);

        assert_eq!(qv_creature_sever(&mut hurt, CLASSIC, QV_PART_LEFT_ARM, null_mut()), QV_OK);
        let mut hand = |rules, level| {
            let mut wait = (0, 0.0, 0);
            assert_eq!(qv_creature_set(&mut hurt, rules, QV_FIELD_REGENERATION, level), QV_OK);
            assert_eq!(
                qv_outlook_regrowth(
                    &hurt,
                    rules,
                    QV_IN_TURNS,
                    QV_PART_LEFT_HAND,
                    &mut wait.0,
                    &mut wait.1,
                    &mut wait.2
                ),
                QV_OK
            );
            wait
        };
        assert_eq!(hand(CLASSIC, 10), (6_001, 6_500.5, 7_000));
        assert_eq!(hand(OVERHAUL, 4), (2, 5.0, QV_NEVER));
        assert_eq!(hand(CLASSIC, 0), (QV_NEVER, f64::INFINITY, QV_NEVER));
    }
}

#[test]
fn quickness_decides_how_many_actions_a_turn_holds() {
    let quick = creature(&[(QV_FIELD_QUICKNESS, 150), (QV_FIELD_HP_CENTI, 1_500), (QV_FIELD_WATER_MILLI, 30_000_000)]);
    let parched = creature(&[(QV_FIELD_QUICKNESS, 200), (QV_FIELD_HP_CENTI, 1_500), (QV_FIELD_WATER_MILLI, 240_000)]);
    let dry = creature(&[(QV_FIELD_QUICKNESS, 200), (QV_FIELD_TOUGHNESS, 24), (QV_FIELD_WATER_MILLI, 0)]);
    let how = QV_IN_TURNS;
    unsafe {
        assert_eq!(get(|out| qv_outlook_level(&quick, CLASSIC, how, QV_LEVEL_DEHYDRATED, out)), 667);
        assert_eq!(get(|out| qv_outlook_healed(&parched, CLASSIC, how, out)), QV_NEVER);
        assert_eq!(get(|out| qv_outlook_drams_drunk(&quick, CLASSIC, how, 3_600, out)), 16);
        assert_eq!(get(|out| qv_outlook_drams_needed(&quick, CLASSIC, how, 3_600, out)), 14);
        assert_eq!(get(|out| qv_outlook_lifetime(&dry, CLASSIC, how, 0.5, out)), 245);
        let survival = |turns| get(|out| qv_outlook_survival(&dry, CLASSIC, how, turns, out));
        assert!(survival(245) >= 0.5 && survival(246) < 0.5);

        let mut rest = (0, 0, 0);
        for (creature, expected) in [(&quick, (5, 210_000, 1)), (&parched, (2, 160_000, 0))] {
            assert_eq!(qv_forecast_rest(creature, CLASSIC, &mut rest.0, &mut rest.1, &mut rest.2), QV_OK);
            assert_eq!(rest, expected);
        }
    }
}

#[test]
fn drams_put_off_running_dry() {
    let stocked = creature(&[(QV_FIELD_QUICKNESS, 150), (QV_FIELD_DRAMS, 10)]);
    let thirstless = creature(&[(QV_FIELD_THIRST_PERCENT, 0)]);
    let until_dry = |creature| get(|out| unsafe { qv_outlook_dry(creature, CLASSIC, QV_IN_TURNS, out) });
    assert_eq!(until_dry(&stocked), 2_890);
    assert_eq!(until_dry(&thirstless), QV_NEVER);
}

#[test]
fn how_chooses_between_the_known_timer_and_any_time() {
    let (mut maimed, arm) = (creature(&[(QV_FIELD_REGENERATION, 4)]), QV_PART_LEFT_ARM);
    unsafe {
        assert_eq!(qv_creature_sever(&mut maimed, CLASSIC, arm, null_mut()), QV_OK);
        assert_eq!(get(|out| qv_outlook_back_at(&maimed, CLASSIC, QV_IN_TURNS, arm, 0.9, out)), 5_000);
        let how = QV_IN_TURNS | QV_AT_ANY_TIME;
        assert_eq!(get(|out| qv_outlook_back_at(&maimed, CLASSIC, how, arm, 0.9, out)), 7_293);
        assert_eq!(get(|out| qv_outlook_back_at(&maimed, OVERHAUL, how, arm, 1.0, out)), QV_NEVER);
        assert!(
            (get(|out| qv_outlook_back_by(&maimed, CLASSIC, how, arm, 1_000, out)) - 1_000.0 / 6_900.5).abs() < 1e-12
        );
        let mut wait = (0, 0.0, 0);
        assert_eq!(qv_outlook_regrowth(&maimed, CLASSIC, how, arm, &mut wait.0, &mut wait.1, &mut wait.2), QV_OK);
        assert_eq!((wait.0, wait.1.round(), wait.2), (1, 3_747.0, 10_400));
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let creature = creature(&[]);
    unsafe {
        assert_eq!(qv_outlook_healed(&creature, CLASSIC, QV_IN_TURNS | 4, &mut 0), QV_OUT_OF_RANGE);
        let ask = |turns| qv_outlook_survival(&creature, CLASSIC, QV_IN_TURNS, turns, &mut 0.0);
        assert_eq!([40_000_000, 40_000_001].map(ask), [QV_OK, QV_OUT_OF_RANGE]);
        for chance in [f64::NAN, 0.0, 1.5] {
            assert_eq!(qv_outlook_lifetime(&creature, CLASSIC, QV_IN_TURNS, chance, &mut 0), QV_OUT_OF_RANGE);
            assert_eq!(qv_outlook_back_at(&creature, CLASSIC, QV_IN_TURNS, 0, chance, &mut 0), QV_OUT_OF_RANGE);
        }
        for part in [-1, 7, 256] {
            assert_eq!(qv_outlook_back_by(&creature, CLASSIC, QV_IN_TURNS, part, 1, &mut 0.0), QV_NO_SUCH_PART);
        }
    }
}
