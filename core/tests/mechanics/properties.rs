use crate::{random::*, saves::save, *};
use proptest::{collection::vec, prelude::*};
use rand_core::{Rng, SeedableRng};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// A creature whose next action and end of turn roll every kind of die, and may cure it and regrow a part.
fn unlucky() -> impl Strategy<Value = Game> {
    proptest::sample::select(vec![CLASSIC, OVERHAUL]).prop_map(|rules| {
        let game = game(rules).with_water(0).with(Field::Toughness, 24).with(Field::Regeneration, 9);
        game.with(Field::Debuff, Debuff::Minor).with(Field::TimerTarget, 1).after(Command::Sever(Part::FEET))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ranges_hold_and_a_refusal_changes_nothing(mut game in games(), commands in vec(commands(), 30)) {
        for command in commands {
            let before = game.clone();
            if game.apply(command).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert!((Water::ZERO..=game.rules.max_water).contains(&game.water()));
            let hp_range = if game.creature.death().is_some() { 0..=0 } else { 100..=100 * game.get(Field::MaxHp) };
            prop_assert!(hp_range.contains(&game.hp()));
            prop_assert!(game.creature.is_valid());
        }
    }

    #[test]
    fn no_run_of_new_maximums_changes_the_size_of_a_wound(game in games(), maximums in vec(1..=1_000_000_i32, 1..6)) {
        let mut copy = game.clone();
        for (shift, most) in (0_u32..).step_by(5).zip(maximums) {
            copy = copy.with(Field::MaxHp, (most >> shift).max(1));
            prop_assert!(copy.creature.is_valid());
        }
        // The highest maximum hides nothing.
        prop_assert_eq!(copy.with(Field::MaxHp, 1_000_000), game.with(Field::MaxHp, 1_000_000));
    }

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(mut game in games(), commands in vec(commands(), 8)) {
        for command in commands {
            let _ = game.apply(command);
            prop_assert_eq!(Creature::load(&save(&game.creature)), Ok(game.creature.clone()));
        }
        prop_assert_eq!(Rules::load(game.rules.save(&mut [0; MAX_SAVE_SIZE]).unwrap()), Ok(game.rules));
    }

    #[test]
    fn fingerprints_are_equal_only_for_equal_values(game in games(), command in commands(), rules in rules()) {
        let mut other = game.clone();
        let _ = other.apply(command);
        prop_assert_eq!(other.creature.fingerprint() == game.creature.fingerprint(), other == game);
        prop_assert_eq!(rules.fingerprint() == game.rules.fingerprint(), rules == game.rules);
    }

    #[test]
    fn host_dice_equal_own_dice_given_the_same_rolls(mut own in games(), seed: u64, commands in vec(commands(), 30)) {
        own.creature.reseed(seed);
        let mut hosted = own.creature.clone();
        let mut rng = rand_xorshift::XorShiftRng::seed_from_u64(seed);
        rng.fill_bytes(&mut [0; 16]);
        for command in commands {
            let outcome = hosted.apply_with(&own.rules, command, |sides| roll(sides, || rng.next_u32()));
            prop_assert_eq!(outcome, own.creature.apply(&own.rules, command));
        }
        // Equal after this only if the host's dice left the generator alone.
        own.creature.reseed(seed);
        prop_assert_eq!(hosted, own.creature);
    }

    #[test]
    fn a_bad_roll_or_a_panic_at_any_die_changes_nothing(game in prop_oneof![games(), unlucky()], command in commands()) {
        for good_rolls in 0..MAX_ROLLS {
            let (mut refused, mut unwound, mut asked) = (game.creature.clone(), game.creature.clone(), 0);
            let result = refused.apply_with(&game.rules, command, |_| {
                asked += 1;
                u32::from(asked <= good_rolls)
            });
            if asked <= good_rolls {
                break;
            }
            let mut faces = std::iter::repeat_n(1, good_rolls);
            let dice = |_| faces.next().unwrap_or_else(|| resume_unwind(Box::new(())));
            prop_assert!(catch_unwind(AssertUnwindSafe(|| unwound.apply_with(&game.rules, command, dice))).is_err());
            prop_assert_eq!((result, asked), (Err(Refusal::BadRoll), good_rolls + 1));
            prop_assert_eq!([&refused, &unwound], [&game.creature; 2]);
        }
    }

    #[test]
    fn unchecked_rules_cannot_spoil_a_creature(
        mut game in games(),
        changes in vec((proptest::sample::select(Rule::ALL), prop_oneof![any::<i32>(), -1..2, Just(i32::MIN), Just(i32::MAX)]), 1..60),
        commands in vec(commands(), 10),
    ) {
        game.rules = tuned(game.rules, &changes);
        prop_assert!(Creature::new(&game.rules, 0, Anatomy::None).is_valid());
        let _ = game.rules.regrowth_interval(game.get(Field::Regeneration));
        for command in commands {
            let _ = game.apply(command);
            game.until(40, Events::LEVEL | Events::FULLY_HEALED);
            game.pass(40);
            let _ = (game.creature.turn(&game.rules), game.creature.rest(&game.rules, 9, Events::empty()));
            prop_assert!(game.creature.is_valid());
        }
    }
}
