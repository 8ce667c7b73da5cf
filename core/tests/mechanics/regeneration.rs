use crate::*;

/// The wiki's advancement table: bonus in hundredths, then shortest, mean and longest interval.
const TABLE: [(i32, u32, f64, u32); 10] = [
    (24, 4_601, 9_600.5, 14_600),
    (28, 4_201, 8_700.5, 13_200),
    (32, 3_801, 7_800.5, 11_800),
    (36, 3_401, 6_900.5, 10_400),
    (40, 3_001, 6_000.5, 9_000),
    (44, 2_601, 5_100.5, 7_600),
    (48, 2_201, 4_200.5, 6_200),
    (52, 1_801, 3_300.5, 4_800),
    (56, 1_401, 2_400.5, 3_400),
    (60, 1_001, 1_500.5, 2_000),
];

fn mutant(rules: Rules, level: i32) -> Game {
    game(rules).with_flags(Flags::NPC).with(Field::Regeneration, level)
}

#[test]
fn the_formulas_give_the_advancement_table() {
    for (level, (bonus, least, mean, most)) in (1..).zip(TABLE) {
        let (row, wait) = (CLASSIC.mutation(level), CLASSIC.regrowth_interval(level).unwrap());
        assert_eq!((row.heal_bonus.centi(), row.timer_min as u32, row.timer_max as u32), (bonus, least, most));
        assert_eq!((row.heal_bonus_percent, row.cure_percent, row.cures_major, row.regrow_percent), (0, 0, false, 0));
        assert_eq!((wait.earliest, wait.mean, wait.latest), (least.into(), mean, Some(most.into())));
    }
    assert_eq!((CLASSIC.mutation(0), CLASSIC.regrowth_interval(0)), (Mutation::default(), None));
    assert_eq!((CLASSIC.mutation_cost, OVERHAUL.mutation_cost), (5, 4));
}

#[test]
fn play_gives_the_advancement_table_for_every_face_of_the_die() {
    for (level, (bonus, least, mean, most)) in (1..).zip(TABLE) {
        let healed = |level| mutant(CLASSIC, level).with(Field::HpCenti, 100).after(Command::EndTurn).hp();
        assert_eq!(healed(level) - healed(0), bonus);

        let about_to_fire = mutant(CLASSIC, level).after(Command::Sever(Part::LEFT_ARM)).with(Field::TimerCount, 4_999);
        let sides = most - least + 1;
        let intervals = (1..=sides).map(|face| {
            let mut game = about_to_fire.clone();
            game.rolling(Command::EndTurn, &[(sides, face)]);
            game.until(20_000, Events::REGROWN).turns()
        });
        let intervals: Vec<_> = intervals.collect();
        assert_eq!((intervals.iter().min(), intervals.iter().max()), (Some(&least), Some(&most)));
        assert_eq!(f64::from(intervals.iter().sum::<u32>()) / f64::from(sides), mean);
    }
}

#[test]
fn the_creature_s_own_dice_give_the_table_s_means() {
    for (level, (_, least, mean, most)) in (1..).zip(TABLE) {
        let mut game = mutant(CLASSIC, level);
        let mut interval = || {
            game.apply(Command::Sever(Part::FEET)).unwrap();
            game.until(20_000, Events::REGROWN).turns()
        };
        assert_eq!(interval(), 5_000);
        let total: u32 = (0..1_600).map(|_| interval()).inspect(|wait| assert!((least..=most).contains(wait))).sum();
        let standard_error = f64::from(most - least) / 12_f64.sqrt() / 40.0;
        assert!((f64::from(total) / 1_600.0 - mean).abs() < 4.0 * standard_error, "level {level}");
    }
}

#[test]
fn the_timer_runs_and_rolls_with_nothing_missing_but_not_without_the_mutation() {
    let mut game = mutant(CLASSIC, 12).with(Field::TimerCount, 9_000);
    assert_eq!(game.rolling(Command::EndTurn, &[(1_000, 77)]), []);
    assert_eq!((game.get(Field::TimerCount), game.get(Field::TimerTarget)), (0, 277));
    let mut game = game.with(Field::Regeneration, 0).after(Command::Sever(Part::FEET)).after(Command::EndTurn);
    game.pass(10_000);
    assert_eq!((game.get(Field::TimerCount), game.get(Field::TimerTarget), game.missing().len()), (0, 277, 1));
}

#[test]
fn high_levels_hold_the_target_at_1() {
    let row = |level| (CLASSIC.mutation(level).timer_max, CLASSIC.regrowth_interval(level).unwrap().mean);
    // At level 14, 600 faces give 1 and the others 1 to 400: (600 + 80,200) / 1,000.
    assert_eq!([14, 15, 100].map(row), [(400, 80.8), (1, 1.0), (1, 1.0)]);
}

#[test]
fn overhaul_s_figures_grow_with_the_level() {
    for (level, figures) in
        [(1, (20, 1, false, 10)), (4, (50, 2, false, 40)), (5, (60, 2, true, 50)), (12, (130, 5, true, 100))]
    {
        let row = OVERHAUL.mutation(level);
        assert_eq!((row.heal_bonus_percent, row.cure_percent, row.cures_major, row.regrow_percent), figures);
        assert_eq!((row.heal_bonus, row.timer_min, row.timer_max), (Hp::ZERO, 0, 0));
    }
    assert_eq!(tuned(OVERHAUL, &[(Rule::CurePercentPerStep, 7)]).mutation(10).cure_percent, 22);
    assert_eq!(tuned(OVERHAUL, &[(Rule::CurePercentPerStep, 7)]).mutation(100).cure_percent, 100);
}

#[test]
fn under_overhaul_a_part_regrows_by_chance_and_the_timer_stands_still() {
    let mut game = mutant(OVERHAUL, 3);
    assert_eq!(game.rolling(Command::EndTurn, &[]), []);
    game.apply(Command::Sever(Part::LEFT_ARM)).unwrap();
    assert_eq!(game.rolling(Command::EndTurn, &[(100, 31)]), []);
    assert_eq!(game.rolling(Command::EndTurn, &[(100, 30)]), [Event::Regrown(Part::LEFT_ARM)]);
    let mut game = game.with(Field::Regeneration, 10);
    assert_eq!(game.rolling(Command::EndTurn, &[]), [Event::Regrown(Part::LEFT_HAND)]);
    assert_eq!(game.get(Field::TimerCount), 0);
}

#[test]
fn the_cure_is_rolled_before_the_limb_and_major_ones_wait_for_level_5() {
    let sick = |rules, level, debuff: Debuff| mutant(rules, level).with(Field::Debuff, debuff);
    let mut game = sick(OVERHAUL, 3, Debuff::Minor).after(Command::Sever(Part::FEET));
    assert_eq!(
        (game.rolling(Command::EndTurn, &[(100, 3), (100, 99)]), game.creature.debuff()),
        (vec![], Debuff::Minor)
    );
    assert_eq!(game.rolling(Command::EndTurn, &[(100, 2), (100, 9)]), [Event::Cured, Event::Regrown(Part::FEET)]);
    assert_eq!(game.creature.debuff(), Debuff::None);
    assert_eq!(sick(OVERHAUL, 5, Debuff::Major).rolling(Command::EndTurn, &[(100, 2)]), [Event::Cured]);
    for mut game in
        [sick(OVERHAUL, 4, Debuff::Major), sick(OVERHAUL, 0, Debuff::Minor), sick(CLASSIC, 9, Debuff::Minor)]
    {
        assert_eq!(game.rolling(Command::EndTurn, &[]), []);
    }
}

#[test]
fn only_a_certain_regrowth_protects_the_head() {
    mutant(OVERHAUL, 10).refuses(Command::Sever(Part::HEAD), Refusal::Protected);
    assert_eq!(mutant(OVERHAUL, 10).apply(Command::Sever(Part::FACE)), Ok(vec![Event::Severed(Part::FACE)]));
    for mut game in [mutant(OVERHAUL, 9), mutant(CLASSIC, 100)] {
        let events = [Event::Severed(Part::HEAD), Event::Severed(Part::FACE), Event::Died(Death::Decapitation)];
        assert_eq!((game.apply(Command::Sever(Part::HEAD)), game.hp()), (Ok(events.into()), 0));
    }
}
