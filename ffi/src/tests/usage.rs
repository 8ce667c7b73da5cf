//! Each function gives `core`'s answer in C's terms.

use super::constants::text;
use crate::{commands::*, constants::*, creature::*, forecast::*, play::*, rules::*, save::*, status::*, time::*};
use qud_vitals_core::{Creature, Field, Rules};
use std::{
    mem::{MaybeUninit, transmute_copy, zeroed},
    ptr::{null, null_mut},
};

pub(super) const CLASSIC: *const Rules = &Rules::CLASSIC;
pub(super) const OVERHAUL: *const Rules = &Rules::OVERHAUL;

/// The output of a call that must succeed.
#[track_caller]
pub(super) fn get<T>(call: impl FnOnce(*mut T) -> QvStatus) -> T {
    let mut output = MaybeUninit::uninit();
    assert_eq!(call(output.as_mut_ptr()), QV_OK);
    unsafe { output.assume_init() }
}

/// The first `N` words of a struct. The rest must be 0.
#[track_caller]
fn words<T, const N: usize>(value: T) -> [i32; N] {
    let all = unsafe { std::slice::from_raw_parts((&raw const value).cast::<i32>(), size_of::<T>() / 4) };
    assert!(all[N..].iter().all(|&word| word == 0), "{all:?}");
    unsafe { transmute_copy(&value) }
}

pub(super) fn creature(fields: &[(i32, i32)]) -> Creature {
    let mut creature = get(|out| unsafe { qv_creature_init(out, CLASSIC, 7, QV_ANATOMY_HUMANOID) });
    for &(field, value) in fields {
        assert_eq!(unsafe { qv_creature_set(&mut creature, CLASSIC, field, value) }, QV_OK);
    }
    creature
}

fn view(creature: &Creature) -> QvView {
    get(|out| unsafe { qv_creature_view(creature, CLASSIC, out) })
}

#[test]
fn the_formulas_answer_and_check_their_arguments() {
    unsafe {
        assert_eq!((*qv_rules_classic(), *qv_rules_overhaul()), (Rules::CLASSIC, Rules::OVERHAUL));
        assert_eq!(get(|out| qv_rules_water_loss(CLASSIC, 100, QV_FLAG_FASTING_WAY, out)), 13_200);
        assert_eq!(get(|out| qv_rules_level(CLASSIC, 20_000_000, out)), QV_LEVEL_THIRSTY);
        assert_eq!(get(|out| qv_rules_heal_rate(CLASSIC, 20, 18, 1, out)), 50);
        assert_eq!(words(get(|out| qv_rules_mutation(CLASSIC, 1, out))), [24, 0, 0, 0, 0, 4_601, 14_600]);
        assert_eq!(words(get(|out| qv_rules_mutation(OVERHAUL, 6, out))), [0, 70, 3, 1, 60]);
        assert_eq!([15, 20].map(|score| qv_modifier(score)), [-1, 2]);
        let refused = [
            qv_rules_water_loss(CLASSIC, 10_001, 0, &mut 0),
            qv_rules_water_loss(CLASSIC, 100, 128, &mut 0),
            qv_rules_level(CLASSIC, -1, &mut 0),
            qv_rules_heal_rate(CLASSIC, 0, 16, 0, &mut 0),
            qv_rules_heal_rate(CLASSIC, 16, 0, 0, &mut 0),
            qv_rules_heal_rate(CLASSIC, 16, 16, 101, &mut 0),
            qv_rules_mutation(CLASSIC, -1, &mut zeroed()),
        ];
        assert_eq!(refused, [QV_OUT_OF_RANGE; 7]);
    }
}

#[test]
fn the_check_names_the_culprit() {
    let (mut rules, mut culprit) = (Rules::CLASSIC, null());
    unsafe {
        assert_eq!((qv_rules_check(&rules, &mut culprit), culprit), (QV_OK, null()));
        rules.vomit_max = 50_001;
        assert_eq!((qv_rules_check(&rules, &mut culprit), text(culprit)), (QV_RULE_OUT_OF_ORDER, "vomit_max"));
        rules.mutation_cost = -1;
        assert_eq!((qv_rules_check(&rules, &mut culprit), text(culprit)), (QV_RULE_OUT_OF_RANGE, "mutation_cost"));
        assert_eq!(qv_creature_init(&mut creature(&[]), &rules, 0, QV_ANATOMY_NONE), QV_RULE_OUT_OF_RANGE);
        assert_eq!(qv_outlook_healed(&creature(&[]), &rules, QV_IN_TURNS, &mut 0), QV_RULE_OUT_OF_RANGE);
        assert_eq!(qv_rules_save(&rules, null_mut(), 0, &mut 0), QV_RULE_OUT_OF_RANGE);
    }
}

#[test]
fn a_view_shows_what_was_set() {
    let values = [130, 22, 19, 6, 40, 3_050, 12_345_678, 9, 15_000, 2, 77, 88, 250, 40, 999];
    let mut creature = creature(&(0..).zip(values).collect::<Vec<_>>());
    unsafe {
        assert!(
            (0..).zip(values).all(|(field, value)| get(|out| qv_creature_get(&creature, CLASSIC, field, out)) == value)
        );
        assert_eq!(qv_creature_set_flags(&mut creature, QV_FLAG_NPC | QV_FLAG_FROZEN, -1), QV_OK);
        assert_eq!(qv_creature_set_flags(&mut creature, QV_FLAG_FROZEN, 0), QV_OK);
        assert_eq!(qv_creature_damage(&mut creature, OVERHAUL, 100, null_mut()), QV_OK);
        assert_eq!(qv_creature_sever(&mut creature, CLASSIC, QV_PART_HEAD + 1, null_mut()), QV_OK);
        let refused = [
            qv_creature_set_flags(&mut creature, 128, 1),
            qv_creature_set(&mut creature, CLASSIC, Field::ALL.len() as i32, 1),
            qv_creature_get(&creature, CLASSIC, Field::ALL.len() as i32, &mut 0),
            qv_creature_set(&mut creature, CLASSIC, -1, 1),
            qv_creature_set(&mut creature, CLASSIC, QV_FIELD_TOUGHNESS, 0),
            qv_creature_init(&mut creature, CLASSIC, 0, 2),
        ];
        assert_eq!(refused, [QV_OUT_OF_RANGE; 6]);
    }
    let expected = [12_345_678, 12_346, 2, 2_950, 29, 40, 0, 64, 130, 22, 19, 6, 9, 15_000, 2, 77, 88, 5, 7, 1, 127];
    assert_eq!(words(view(&creature)), expected);
}

#[test]
fn a_custom_body_can_be_built_read_and_severed_past_part_31() {
    unsafe {
        let mut worm = get(|out| qv_creature_init(out, CLASSIC, 0, QV_ANATOMY_NONE));
        for part in 0..QV_MAX_PARTS {
            assert_eq!(get(|out| qv_creature_add_part(&mut worm, part - 1, (part == 63).into(), out)), part);
        }
        assert_eq!(qv_creature_add_part(&mut worm, QV_PART_NONE, 0, null_mut()), QV_TOO_MANY_PARTS);
        for part in [-2, 64, 256] {
            assert_eq!(qv_creature_add_part(&mut worm, part, 0, null_mut()), QV_NO_SUCH_PART);
            assert_eq!(qv_creature_part(&worm, part, &mut zeroed()), QV_NO_SUCH_PART);
            assert_eq!(qv_creature_sever(&mut worm, CLASSIC, part, null_mut()), QV_NO_SUCH_PART);
            assert_eq!(
                qv_outlook_regrowth(&worm, CLASSIC, QV_IN_TURNS, part, &mut 0, &mut 0.0, &mut 0),
                QV_NO_SUCH_PART
            );
        }
        let report = get(|out| qv_creature_sever(&mut worm, CLASSIC, 30, out));
        assert_eq!(words(report), [0, 64 + 256, -1 << 30, -1, 0, 0, QV_DEATH_DECAPITATION, QV_LEVEL_QUENCHED]);
        assert_eq!([0, 63].map(|part| words(get(|out| qv_creature_part(&worm, part, out)))), [[-1, 0, 0], [62, 1, 1]]);
        assert_eq!([0, 33].map(|place| get(|out| qv_creature_missing(&worm, place, out))), [30, 63]);
        assert_eq!([-1, 34].map(|place| qv_creature_missing(&worm, place, &mut 0)), [QV_OUT_OF_RANGE; 2]);
        assert_eq!((view(&worm).death, qv_creature_turn(&mut worm, CLASSIC, null_mut())), (3, QV_DEAD));
    }
}

#[test]
fn each_command_does_its_own_job() {
    let (dice, report) = (null_mut(), null_mut());
    let after = |command: &dyn Fn(*mut Creature) -> QvStatus| {
        let mut creature = creature(&[(QV_FIELD_HP_CENTI, 1_000)]);
        assert_eq!(unsafe { qv_creature_sever(&mut creature, CLASSIC, QV_PART_LEFT_ARM, report) }, QV_OK);
        assert_eq!(unsafe { qv_creature_set_flags(&mut creature, QV_FLAG_AMPHIBIOUS, 1) }, QV_OK);
        let (status, view) = (command(&mut creature), view(&creature));
        [status, view.water_whole, view.hp_centi, view.missing_count]
    };
    unsafe {
        assert_eq!(after(&|c| qv_creature_turn(c, CLASSIC, report)), [0, 29_967, 1_020, 2]);
        assert_eq!(after(&|c| qv_creature_spend(c, CLASSIC, dice, report)), [0, 29_967, 1_000, 2]);
        assert_eq!(after(&|c| qv_creature_end_turn(c, CLASSIC, dice, report)), [0, 30_000, 1_020, 2]);
        assert_eq!(after(&|c| qv_creature_drink(c, CLASSIC, 5_000_000, 0, dice, report)), [0, 35_000, 1_000, 2]);
        assert_eq!(after(&|c| qv_creature_drink(c, CLASSIC, 25_000_000, 0, dice, report))[0], QV_WOULD_OVERFILL);
        assert_eq!(after(&|c| qv_creature_drink(c, CLASSIC, 25_000_000, 1, dice, report))[0], QV_OK);
        assert_eq!(after(&|c| qv_creature_hit(c, CLASSIC, 5_000_000, dice, report)), [0, 30_500, 1_000, 2]);
        // Seed 7's first roll of 1d60000 is 29,392, and seed 0's is 8,063.
        assert_eq!(after(&|c| qv_creature_hit_thistle(c, CLASSIC, dice, report)), [0, 27_061, 1_000, 2]);
        assert_eq!(after(&|c| qv_creature_reseed(c, 0) + qv_creature_hit_thistle(c, CLASSIC, dice, report))[1], 29_194);
        assert_eq!(after(&|c| qv_creature_hit_watery(c, CLASSIC, dice, report)), [0, 36_000, 1_000, 2]);
        assert_eq!(after(&|c| qv_creature_hit_salty(c, CLASSIC, report)), [0, 0, 1_000, 2]);
        assert_eq!(after(&|c| qv_creature_damage(c, CLASSIC, 250, report)), [0, 30_000, 750, 2]);
        assert_eq!(after(&|c| qv_creature_heal(c, CLASSIC, 250, report)), [0, 30_000, 1_250, 2]);
        assert_eq!(after(&|c| qv_creature_restore_part(c, CLASSIC, report)), [0, 30_000, 1_000, 1]);
        assert_eq!(after(&|c| qv_creature_restore_limb(c, CLASSIC, report)), [0, 30_000, 1_000, 0]);
        assert_eq!(after(&|c| qv_creature_attach(c, CLASSIC, QV_PART_LEFT_HAND, report))[0], QV_PARENT_MISSING);
        assert_eq!(after(&|c| qv_creature_follow(c, CLASSIC, 12, 16, 25_000, report)), [0, 25_000, 1_200, 2]);
    }
}

#[test]
fn host_dice_are_asked_for_one_at_a_time() {
    let fields =
        [(QV_FIELD_WATER_MILLI, 0), (QV_FIELD_TOUGHNESS, 24), (QV_FIELD_REGENERATION, 9), (QV_FIELD_TIMER_TARGET, 1)];
    let mut creature = creature(&fields);
    unsafe {
        let mut dice: QvDice = zeroed();
        let mut play = |command: unsafe extern "C" fn(_, _, _, _) -> QvStatus| {
            let (mut asked, mut report) = (Vec::new(), zeroed::<QvReport>());
            while command(&raw mut creature, CLASSIC, &raw mut dice, &raw mut report) == QV_NEED_ROLL && asked.len() < 9
            {
                asked.push(dice.sides);
                dice.rolls[dice.count as usize] = 1;
                dice.count += 1;
            }
            (asked, dice.count, words(report))
        };
        assert_eq!(play(qv_creature_spend), (vec![4, 4, 4], 0, [1, 8, 0, 0, 0, 1, 0, 0, 0]));
        assert_eq!(play(qv_creature_end_turn), (vec![2_000], 0, [0, 0, 0, 0, 0, 0, 0, 0, 1]));
        for (count, first) in [(1, 0), (1, 5), (17, 2)] {
            (dice.count, dice.rolls[0]) = (count, first);
            assert_eq!(qv_creature_spend(&mut creature, CLASSIC, &mut dice, null_mut()), QV_BAD_ROLL);
        }
        (dice.count, dice.reserved[1]) = (1, 1);
        assert_eq!(qv_creature_spend(&mut creature, CLASSIC, &mut dice, null_mut()), QV_BAD_ROLL);
    }
    assert_eq!((view(&creature).hp_centi, view(&creature).timer_target), (1_400, 1_401));
}

#[test]
fn one_bad_creature_does_not_spoil_a_batch() {
    unsafe {
        let mut crowd = [creature(&[(QV_FIELD_DRAMS, 2)]), zeroed(), creature(&[])];
        let (mut alone, mut statuses, mut reports) = (crowd[0].clone(), [-1; 3], zeroed::<[QvReport; 3]>());
        let (stop, outputs) = (QV_EVENT_OUT_OF_DRAMS, (reports.as_mut_ptr(), statuses.as_mut_ptr()));
        assert_eq!(qv_creature_pass_many(crowd.as_mut_ptr(), 3, CLASSIC, 3_000, stop, outputs.0, outputs.1), QV_OK);
        assert_eq!(statuses, [QV_OK, QV_BAD_CREATURE, QV_OK]);
        let expected = [[1_000, 3, 0, 0, 2, 0, 0, 3, 1_000], [0; 9], [1_507, 8 + 256 + 512, 0, 0, 0, 8, 1, 0, 1_507]];
        assert_eq!(reports.map(words), expected);
        assert_eq!(words(get(|out| qv_creature_pass(&mut alone, CLASSIC, 3_000, stop, out))), expected[0]);
        assert_eq!((&crowd[0], &crowd[1]), (&alone, &zeroed()));
        assert_eq!(
            qv_creature_pass_many(crowd.as_mut_ptr(), 3, CLASSIC, 5, 0, null_mut(), statuses.as_mut_ptr()),
            QV_OK
        );
        assert_eq!(view(&crowd[0]).water_whole, 29_900);
    }
}

#[test]
fn turns_are_counted_beside_actions() {
    let hasted = || creature(&[(QV_FIELD_QUICKNESS, 250), (QV_FIELD_HP_CENTI, 1_500)]);
    let counts = |report: QvReport| (report.turns, report.actions);
    unsafe {
        assert_eq!(counts(get(|out| qv_creature_turn(&mut hasted(), CLASSIC, out))), (1, 2));
        assert_eq!(counts(get(|out| qv_creature_pass(&mut hasted(), CLASSIC, 9, 0, out))), (9, 22));
        assert_eq!(counts(get(|out| qv_creature_rest(&mut hasted(), CLASSIC, 9, 0, out))), (5, 12));
        let many = |turns, out| qv_creature_pass_many(&mut hasted(), 1, CLASSIC, turns, QV_EVENT_ALL, out, &mut 0);
        assert_eq!(counts(get(|out| many(QV_MAX_TURNS, out))), (5, 12));
        assert_eq!(many(QV_MAX_TURNS + 1, null_mut()), QV_OUT_OF_RANGE);
    }
}

#[test]
fn a_view_shows_the_gap_that_a_removed_limb_leaves() {
    let mut creature = creature(&[]);
    assert_eq!(unsafe { qv_creature_remove(&mut creature, CLASSIC, QV_PART_RIGHT_ARM, null_mut()) }, QV_OK);
    assert_eq!((view(&creature).part_count, view(&creature).parts_in_use), (7, [0b111_0011, 0]));
    assert_eq!(unsafe { qv_creature_part(&creature, QV_PART_RIGHT_HAND, &mut zeroed()) }, QV_NO_SUCH_PART);
}

#[test]
fn rules_are_saved_and_both_have_fingerprints() {
    let (mut bytes, creature) = ([0; QV_MAX_SAVE_SIZE], creature(&[]));
    unsafe {
        let size = get(|out| qv_rules_save(OVERHAUL, bytes.as_mut_ptr(), bytes.len(), out));
        assert_eq!((size, get(|out| qv_rules_load(out, bytes.as_ptr(), size))), (184, Rules::OVERHAUL));
        assert_eq!(get(|out| qv_rules_fingerprint(OVERHAUL, out)), Rules::OVERHAUL.fingerprint());
        assert_eq!(get(|out| qv_creature_fingerprint(&creature, out)), creature.fingerprint());
    }
}

#[test]
fn a_bad_save_gets_its_own_status_and_leaves_the_target() {
    let (saved, mut target, mut bytes) = (creature(&[(QV_FIELD_DRAMS, 3)]), creature(&[]), [0; QV_MAX_SAVE_SIZE]);
    let size = get(|out| unsafe { qv_creature_save(&saved, bytes.as_mut_ptr(), bytes.len(), out) });
    let mut flipped = bytes;
    flipped[20] ^= 1;
    // Format 2 with no contents, and its CRC-32.
    let newer = b"QVSV\x02\x00\x0c\x00\x09\x37\x5e\x87";
    let statuses = [&[0; 99], &[0xFF; 99], &bytes[..size - 1], &flipped, newer]
        .map(|bytes: &[u8]| unsafe { qv_creature_load(&mut target, bytes.as_ptr(), bytes.len()) });
    assert_eq!(statuses, [QV_NOT_A_SAVE, QV_NOT_A_SAVE, QV_SAVE_TRUNCATED, QV_SAVE_DAMAGED, QV_SAVE_TOO_NEW]);
    assert_eq!(target, creature(&[]));
    assert_eq!(get(|out| unsafe { qv_creature_load(out, bytes.as_ptr(), size) }), saved);
}
