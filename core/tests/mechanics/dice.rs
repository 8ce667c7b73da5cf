use crate::*;

#[test]
fn seeds_give_the_documented_stream() {
    // Worked out from docs/reference/rules.md with a separate program.
    let streams = [
        (0, [8_063, 10_041, 20_400, 18_271]),
        (7, [29_392, 58_315, 54_225, 26_686]),
        (u64::MAX, [269, 27_275, 15_571, 29_770]),
    ];
    for (seed, rolls) in streams {
        let mut game = game(tuned(CLASSIC, &[(Rule::MaxWater, 1_000_000_000)])).with_water(1_000_000);
        game.creature.reseed(seed);
        let drains = [(); 4].map(|()| (game.water() - (game.apply(Command::HitThistle), game.water()).1).whole());
        assert_eq!(drains, rolls);
    }
}

#[test]
fn a_roll_draws_again_only_in_the_last_incomplete_run_of_faces() {
    let roll_with = |sides, words: &[u32]| {
        let mut words = words.iter().copied();
        (roll(sides, || words.next().unwrap()), words.len())
    };
    assert_eq!((roll_with(0, &[5]), roll_with(1, &[5])), ((1, 1), (1, 1)));
    // 2^32 mod 100 is 96, and 2^32 mod 3 is 1.
    assert_eq!(roll_with(100, &[4_294_967_199, 5]), (100, 1));
    assert_eq!(roll_with(100, &[4_294_967_200, u32::MAX, 5]), (6, 0));
    assert_eq!(roll_with(3, &[u32::MAX, u32::MAX - 1]), (3, 0));
    assert_eq!(roll_with(2, &[u32::MAX]), (2, 0));
}

#[test]
fn a_bad_roll_is_refused_and_ends_the_asking() {
    for face in [0, 5, u32::MAX] {
        let mut game = game(CLASSIC).with(Field::Toughness, 24).with_water(20);
        let (before, mut asked) = (game.clone(), 0);
        let outcome = game.creature.apply_with(&CLASSIC, Command::Spend, |_| {
            asked += 1;
            face
        });
        assert_eq!((outcome, asked, game), (Err(Refusal::BadRoll), 1, before));
    }
}

#[test]
fn the_busiest_commands_stay_within_max_rolls() {
    let most_saves = *Rule::SaveRolls.range().end();
    let game = game(tuned(OVERHAUL, &[(Rule::SaveRolls, most_saves)])).with(Field::Toughness, 20).with_water(0);
    let mut game =
        game.with(Field::Regeneration, 1).with(Field::Debuff, Debuff::Minor).after(Command::Sever(Part::FEET));
    let saves = vec![(2, 1); most_saves as usize];
    assert_eq!(game.rolling(Command::Spend, &saves), [Event::ThirstDamage]);
    assert_eq!(game.rolling(Command::EndTurn, &[(100, 1); 2]), [Event::Cured, Event::Regrown(Part::FEET)]);
    assert!(saves.len() <= MAX_ROLLS);
}
