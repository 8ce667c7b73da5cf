//! Nothing that a caller passes can crash it, or leave anything half changed.

use super::any_call::*;
use crate::{creature::*, rules::*, save::*, status::*, time::*};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use qud_vitals_core::{Anatomy, Creature, Field, Rule, Rules};
use std::ptr::{null, null_mut};

/// In a creature, after the tag, the flags, the fields and the pause.
const DEATH_AT: usize = 4 * (3 + Field::ALL.len());

fn caller() -> Caller {
    Caller::new(Rules::CLASSIC, || 0)
}

/// Each function with each of its pointers: the function, the pointer's place and its role.
fn each_pointer() -> impl Iterator<Item = (Function, usize, Role)> {
    FUNCTIONS.iter().flat_map(|&function| {
        let mut caller = caller();
        caller.call(function);
        caller.buffers.into_iter().enumerate().map(move |(place, buffer)| (function, place, buffer.role))
    })
}

fn spoiling(function: Function, place: usize, spoil: impl Fn(&[*mut u8]) -> *mut u8 + 'static) -> QvStatus {
    let mut caller = caller();
    caller.spoil = Box::new(move |all| if all.len() == place + 1 { spoil(all) } else { all[all.len() - 1] });
    caller.call(function)
}

#[test]
fn no_function_that_takes_a_pointer_is_left_out() {
    let sources = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let sources = sources.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let exported: usize = sources.map(|source| source.matches("pub unsafe extern").count()).sum();
    assert_eq!(FUNCTIONS.len(), exported);
}

#[test]
fn every_pointer_is_refused_as_null_unless_it_is_optional() {
    for (function, place, role) in each_pointer() {
        let optional = matches!(role, Role::Dice | Role::Culprit | Role::Line | Role::Optional);
        assert_eq!(spoiling(function, place, |_| null_mut()) == QV_BAD_POINTER, !optional, "{} {role:?}", function.0);
    }
}

#[test]
fn every_misaligned_pointer_is_refused() {
    for (function, place, role) in each_pointer().filter(|&(_, _, role)| !matches!(role, Role::Save | Role::Text)) {
        for offset in 1..4 {
            let status = spoiling(function, place, move |all| all[place].wrapping_add(offset));
            assert_eq!(status, QV_BAD_POINTER, "{} {role:?}", function.0);
        }
    }
}

#[test]
fn every_pair_of_pointers_is_refused_when_they_overlap() {
    for (function, place, role) in each_pointer() {
        for earlier in 0..place {
            assert_eq!(spoiling(function, place, move |all| all[earlier]), QV_OVERLAP, "{} {role:?}", function.0);
        }
    }
}

#[test]
fn buffers_may_touch_but_not_share_a_byte() {
    let mut arena = vec![Creature::new(&Rules::CLASSIC, 0, Anatomy::Humanoid); 3];
    let creature = arena.as_mut_ptr().wrapping_add(1);
    for (offset, status) in [(-97, QV_OK), (-96, QV_OVERLAP), (255, QV_OVERLAP), (256, QV_OK)] {
        let bytes = creature.cast::<u8>().wrapping_offset(offset);
        assert_eq!(unsafe { qv_creature_save(creature, bytes, 97, &mut 0) }, status, "{offset}");
        assert_eq!(unsafe { qv_creature_load(creature, bytes, 97) }, status, "{offset}");
    }
}

#[test]
fn a_zeroed_or_foreign_struct_is_caught_by_every_function() {
    for (function, _, role) in each_pointer() {
        let (mut zeroed, mut swapped) = (caller(), caller());
        let status = match role {
            // These write the creature whole, or answer for each element.
            Role::Creature if ["init", "load", "many"].iter().any(|end| function.0.ends_with(end)) => QV_OK,
            Role::Creature => QV_BAD_CREATURE,
            Role::Rules | Role::RulesToTune => QV_BAD_RULES,
            _ => continue,
        };
        if status == QV_BAD_RULES {
            (zeroed.rules, swapped.rules) = ([0; 256], swapped.creature);
        } else {
            (zeroed.creature, swapped.creature) = ([0; 256], swapped.rules);
        }
        assert_eq!([zeroed.call(function), swapped.call(function)], [status; 2], "{} {role:?}", function.0);
    }
}

#[test]
fn the_full_checks_see_every_reserved_and_unused_byte() {
    let named = |name| *FUNCTIONS.iter().find(|function| function.0 == name).unwrap();
    // A humanoid with one part missing uses 7 of the 64 links, and 1 place in the queue after them.
    // The queue is followed by the hidden wound, and then by the reserved words.
    let links = DEATH_AT + 24;
    for offset in (links + 7..links + 64).chain(links + 65..links + 128).chain(links + 132..256) {
        let mut caller = caller();
        caller.creature[offset] = 1;
        for name in ["qv_creature_check", "qv_creature_save", "qv_outlook_healed"] {
            assert_eq!(caller.call(named(name)), QV_BAD_CREATURE, "{name} {offset}");
        }
    }
    for offset in 4 + 4 * Rule::ALL.len()..256 {
        let mut caller = caller();
        caller.rules[offset] = 1;
        for name in ["qv_rules_check", "qv_rules_save", "qv_creature_init", "qv_outlook_healed"] {
            assert_eq!(caller.call(named(name)), QV_BAD_RULES, "{name} {offset}");
        }
    }
}

#[test]
fn every_number_is_tried_at_its_limits() {
    for &function in FUNCTIONS {
        for (first, second) in LIMITS.into_iter().flat_map(|first| LIMITS.map(|second| (first, second))) {
            let mut numbers = [first, second].into_iter().cycle();
            Caller::new(Rules::CLASSIC, move || numbers.next().unwrap()).call(function);
        }
    }
}

#[test]
fn sizes_are_tried_at_their_limits() {
    let (rules, mut bytes, mut size) = (qv_rules_classic(), [0xAA; 256], 0);
    let mut creature = Creature::new(&Rules::CLASSIC, 0, Anatomy::Humanoid);
    unsafe {
        for capacity in 0..97 {
            assert_eq!(qv_creature_save(&creature, bytes.as_mut_ptr(), capacity, &mut size), QV_BUFFER_TOO_SMALL);
        }
        assert_eq!(qv_creature_save(&creature, null_mut(), 0, &mut size), QV_BUFFER_TOO_SMALL);
        assert_eq!((bytes, size), ([0xAA; 256], 0));
        assert_eq!(qv_creature_save(&creature, bytes.as_mut_ptr(), usize::MAX, &mut size), QV_OK);
        assert_eq!((size, &bytes[97..]), (97, &[0xAA; 159][..]));
        assert_eq!(qv_creature_load(&mut creature, bytes.as_ptr(), usize::MAX), QV_OK);
        assert_eq!(qv_creature_load(&mut creature, null(), 0), QV_SAVE_TRUNCATED);
        assert_eq!(qv_creature_pass_many(null_mut(), 0, rules, 1, 0, null_mut(), null_mut()), QV_OK);
        for count in [usize::MAX, usize::MAX / 512 + 1] {
            assert_eq!(qv_creature_pass_many(&mut creature, count, rules, 1, 0, null_mut(), &mut 0), QV_OUT_OF_RANGE);
        }
        assert_eq!(qv_creature_check(&creature), QV_OK);
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_time: 1_000, ..Config::default() })]

    #[test]
    fn any_calls_keep_the_promises(script in vec(any::<u8>(), 0..600)) {
        play(&script);
    }

    #[test]
    fn any_bytes_behind_a_good_tag_are_safe(words in vec(prop_oneof![any::<i32>(), 0..3, proptest::sample::select(&LIMITS)], 126), number in 0..9) {
        let bytes: Vec<_> = words.into_iter().flat_map(i32::to_ne_bytes).collect();
        let mut caller = Caller::new(Rules::CLASSIC, move || number);
        caller.rules[4..].copy_from_slice(&bytes[..252]);
        for &function in FUNCTIONS {
            caller.creature[4..].copy_from_slice(&bytes[252..]);
            // Alive, or most calls would refuse at once.
            caller.creature[DEATH_AT..][..4].fill(0);
            caller.call(function);
        }
    }
}
