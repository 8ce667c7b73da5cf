use crate::*;

#[test]
fn a_modifier_is_a_true_floor() {
    assert_eq!([1, 14, 15, 16, 17, 18, 1_000].map(modifier), [-8, -1, -1, 0, 0, 1, 492]);
}

#[test]
fn how_fast_do_i_heal() {
    for (toughness, willpower, level, classic, overhaul) in [
        (16, 16, 0, 20, 20),
        (20, 15, 0, 22, 22),
        (1, 1, 0, 0, 0),
        (1, 1, 1, 12, 0),
        (16, 16, 1, 44, 24),
        (18, 16, 1, 46, 27),
        (16, 16, 10, 80, 42),
        (1_000, 1_000, 100, 2_408, 22_067),
    ] {
        for (rules, rate) in [(CLASSIC, classic), (OVERHAUL, overhaul)] {
            let game = game(rules).with(Field::Toughness, toughness).with(Field::Willpower, willpower);
            let game = game.with(Field::Regeneration, level).with(Field::MaxHp, 1_000).with(Field::HpCenti, 100);
            assert_eq!(game.after(Command::EndTurn).hp() - 100, rate, "{toughness} {willpower} {level}");
        }
    }
}

#[test]
fn the_highest_rate_that_rules_allow_does_not_overflow() {
    use Rule::*;
    let most = [HealBase, HealPerModifier, BonusBase, BonusPerLevel, BonusPercentBase, BonusPercentPerLevel];
    let rules = tuned(CLASSIC, &most.map(|rule| (rule, *rule.range().end())));
    // (1,000 + 100 x 984 + 1,000 + 100 x 100) HP, and 11,000 percent more.
    assert_eq!(rules.heal_rate(1_000, 1_000, 100), Hp::new(110_400 * 111));
}

#[test]
fn fully_healed_comes_once() {
    let mut game = game(CLASSIC).after(Command::Damage(Hp::from_centi(30)));
    assert_eq!([game.turn(), game.turn(), game.turn()], [vec![], vec![Event::FullyHealed], vec![]]);
    assert_eq!((game.apply(Command::Heal(Hp::ONE)), game.hp()), (Ok(vec![]), 1_600));
    let mut game = game.after(Command::Damage(Hp::new(5))).after(Command::Heal(Hp::from_centi(1)));
    assert_eq!(game.hp(), 1_101);
    assert_eq!((game.apply(Command::Heal(Hp::LIMIT)), game.hp()), (Ok(vec![Event::FullyHealed]), 1_600));
}

#[test]
fn overhaul_pauses_healing_for_five_turns_unless_you_regenerate() {
    let mut hurt = game(OVERHAUL).after(Command::Damage(Hp::new(6)));
    let mutant = hurt.clone().with(Field::Regeneration, 1).after(Command::EndTurn);
    assert_eq!((mutant.hp(), mutant.creature.heal_pause()), (1_024, 4));
    let hp_after_each = [(); 7].map(|()| (hurt.turn(), hurt.hp()).1);
    assert_eq!(hp_after_each, [1_000, 1_000, 1_000, 1_000, 1_000, 1_020, 1_040]);
}

#[test]
fn below_1_hp_is_death_and_only_revive_undoes_it() {
    let mut game = game(CLASSIC).after(Command::Sever(Part::FEET)).after(Command::Damage(Hp::new(15)));
    assert_eq!(game.apply(Command::Damage(Hp::from_centi(1))), Ok(vec![Event::Died(Death::Damage)]));
    game.refuses(Command::Heal(Hp::ONE), Refusal::Dead);
    let game = game.with(Field::MaxHp, 30);
    assert_eq!((game.hp(), game.creature.death()), (0, Some(Death::Damage)));
    for hp in [500, 0, i32::MAX] {
        let mut copy = game.creature.clone();
        assert_eq!((copy.set(&CLASSIC, Field::HpCenti, hp), &copy), (Err(Refusal::Dead), &game.creature));
    }
    let game = game.after(Command::Revive(Hp::new(30)));
    assert_eq!((game.creature.death(), game.missing()), (None, vec![Part::FEET]));
}

#[test]
fn damage_and_healing_have_a_range() {
    for amount in [-1, 100_000_001].map(Hp::from_centi) {
        game(CLASSIC).refuses(Command::Damage(amount), Refusal::OutOfRange);
        game(CLASSIC).refuses(Command::Heal(amount), Refusal::OutOfRange);
    }
}

#[test]
fn a_new_maximum_moves_hp_with_it() {
    let hurt = game(CLASSIC).with(Field::HpCenti, 1_050);
    assert_eq!([20, 10, 3].map(|most| hurt.clone().with(Field::MaxHp, most).hp()), [1_450, 450, 100]);
}

/// A creature at 2 HP of 40 whose maximum has fallen to 20. That hides 19 HP of its wound.
fn stripped() -> Game {
    game(CLASSIC).with(Field::MaxHp, 40).with(Field::HpCenti, 200).with(Field::MaxHp, 20)
}

#[test]
fn a_maximum_that_comes_back_gives_no_hp_for_free() {
    let hp_at = |most| stripped().with(Field::MaxHp, most).hp();
    assert_eq!([1, 20, 39, 40, 45].map(hp_at), [100, 100, 100, 200, 700]);
    assert_eq!(stripped().with(Field::MaxHp, 1).with(Field::MaxHp, 30).with(Field::MaxHp, 40).hp(), 200);
    let with_a_fraction = game(CLASSIC).with(Field::HpCenti, 250).with(Field::MaxHp, 3);
    assert_eq!([14, 15, 16].map(|most| with_a_fraction.clone().with(Field::MaxHp, most).hp()), [100, 150, 250]);
}

#[test]
fn healing_counts_while_part_of_the_wound_is_hidden() {
    let healed = stripped().after(Command::Heal(Hp::new(10)));
    assert_eq!([15, 30, 40].map(|most| healed.clone().with(Field::MaxHp, most).hp()), [600, 1_100, 1_200]);
}

#[test]
fn the_hidden_wound_is_forgotten_at_full_hp_at_death_and_when_the_host_gives_the_hp() {
    let mut rested = stripped();
    rested.rest();
    for (game, hp) in [
        (rested, 4_000),
        (stripped().after(Command::Heal(Hp::new(19))), 4_000),
        (stripped().after(Command::Damage(Hp::ONE)).after(Command::Revive(Hp::new(3))), 2_300),
        (stripped().with(Field::HpCenti, 100), 2_100),
        (stripped().after(Command::Follow { hp: 1, max_hp: 20, water: 30_000 }), 2_100),
    ] {
        assert_eq!(game.with(Field::MaxHp, 40).hp(), hp);
    }
}

#[test]
fn damage_or_healing_of_0_changes_nothing_and_starts_no_pause() {
    let hurt = game(OVERHAUL).with(Field::HpCenti, 100);
    for command in [Command::Damage(Hp::ZERO), Command::Heal(Hp::ZERO)] {
        let mut copy = hurt.clone();
        assert_eq!((copy.apply(command), &copy), (Ok(vec![]), &hurt));
        hurt.clone().after(Command::Damage(Hp::ONE)).refuses(command, Refusal::Dead);
    }
}

#[test]
fn only_an_npc_heals_and_rests_with_no_water() {
    let drained = |flags| game(CLASSIC).with_flags(flags).after(Command::HitSalty).after(Command::Damage(Hp::new(6)));
    let mut npc = drained(Flags::NPC);
    let rest = npc.forecast().rest();
    assert_eq!((npc.outlook().until_healed(), rest.turns, rest.healed), (Ok(30), 30, Ok(())));
    assert_eq!(npc.clone().rest().turns(), 30);
    assert_eq!((npc.pass(30).events, npc.hp()), (Events::FULLY_HEALED, 1_600));

    let mut sleeper = drained(Flags::ASLEEP);
    assert_eq!((sleeper.rest().turns(), sleeper.pass(30).events, sleeper.hp()), (0, Events::empty(), 1_000));
}

#[test]
fn a_host_with_whole_numbers_heals_and_thirsts_as_if_nothing_were_copied() {
    for rules in [CLASSIC, OVERHAUL] {
        for flags in [Flags::empty(), Flags::FASTING_WAY | Flags::MIND_OVER_BODY] {
            let mut alone =
                game(rules).with_flags(flags).with_water(900).with(Field::MaxHp, 99).with(Field::HpCenti, 100);
            let mut hosted = alone.clone();
            for _ in 0..alone.clone().pass(2_000).turns() {
                let (hp, water) = (hosted.creature.hp().whole(), hosted.water().whole());
                assert_eq!(hosted.apply(Command::Follow { hp, max_hp: 99, water }), Ok(vec![]));
                assert_eq!((hosted.turn(), &hosted), (alone.turn(), &alone));
            }
            assert_eq!(hosted.creature.death(), Some(Death::Thirst));
        }
    }
}

#[test]
fn follow_takes_the_host_s_changes_and_keeps_the_fractions() {
    let ours = game(OVERHAUL).with(Field::HpCenti, 1_060).with(Field::WaterMilli, 25_000_400);
    let follow = |hp, water| {
        let game = ours.clone().after(Command::Follow { hp, max_hp: 16, water });
        (game.hp(), game.water().milli(), game.creature.heal_pause())
    };
    assert_eq!(follow(7, 24_001), (760, 24_000_400, 5));
    assert_eq!(follow(12, 50_000), (1_260, 49_999_400, 0));
    assert_eq!(follow(16, 0), (1_600, 0, 0));
    let events = ours.clone().apply(Command::Follow { hp: 0, max_hp: 16, water: 0 });
    assert_eq!(events, Ok(vec![Event::Died(Death::Damage), Event::Level(Level::Dehydrated)]));
}

#[test]
fn fixed_point_numbers_print_round_and_saturate() {
    let printed = [0, 10_000, 13_200, -5, i32::MIN].map(|milli| Water::from_milli(milli).to_string());
    assert_eq!(printed, ["0", "10", "13.2", "-0.005", "-2147483.648"]);
    assert_eq!(format!("{:>6}|{:+}", Hp::from_centi(105), Hp::ZERO), "  1.05|+0");
    assert_eq!([-1_500, 0, 1, 1_000, 1_001].map(|milli| Water::from_milli(milli).whole()), [-1, 0, 1, 1, 2]);
    assert_eq!([-1, 99, 100, 199].map(|centi| Hp::from_centi(centi).whole()), [-1, 0, 1, 1]);
    assert_eq!((Water::new(i32::MAX) + Water::ONE).milli(), i32::MAX);
    assert_eq!((Hp::new(i32::MIN) - Hp::ONE).centi(), i32::MIN);
}
