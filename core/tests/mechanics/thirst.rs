use crate::*;

#[test]
fn the_five_levels_have_the_wiki_s_bounds_and_names() {
    let table = [
        (0, 0, "Dehydrated!", "Desiccated!"),
        (1, 10_000_000, "Parched", "Dry"),
        (10_000_001, 20_000_000, "Thirsty", "Moist"),
        (20_000_001, 30_000_000, "Quenched", "Wet"),
        (30_000_001, 50_000_000, "Tumescent", "Soaked"),
    ];
    for (level, (least, most, usual, amphibious)) in Level::ALL.into_iter().zip(table) {
        assert_eq!([least, most].map(|water| CLASSIC.level(Water::from_milli(water))), [level; 2]);
        assert_eq!(CLASSIC.upper_bound(level).milli(), most);
        assert_eq!((level.name(Flags::NPC), level.name(Flags::AMPHIBIOUS)), (usual, amphibious));
    }
}

#[test]
fn what_does_an_action_cost() {
    let both = Flags::FASTING_WAY | Flags::MIND_OVER_BODY;
    for (quickness, flags, classic, overhaul) in [
        (100, Flags::empty(), 20_000, 20_000),
        (100, Flags::FROZEN, 20_000, 20_000),
        (100, Flags::FASTING_WAY, 13_200, 10_000),
        (100, Flags::MIND_OVER_BODY, 3_200, 3_000),
        (100, both, 2_112, 1_000),
        (100, Flags::AMPHIBIOUS, 33_333, 33_000),
        (100, Flags::AMPHIBIOUS | both, 3_519, 2_000),
        (60, both, 1_267, 1_000),
        (59, both, 1_246, 833),
        (0, Flags::empty(), 0, 0),
        (10_000, Flags::AMPHIBIOUS | Flags::FASTING_WAY, 2_199_999, 1_666_000),
        (500, Flags::FATTY_HUMP | Flags::AMPHIBIOUS | both, 1_000, 1_000),
        (100, Flags::ASLEEP | Flags::FATTY_HUMP, 0, 0),
        (100, Flags::NPC, 0, 0),
    ] {
        for (rules, loss) in [(CLASSIC, classic), (OVERHAUL, overhaul)] {
            let game = game(rules).with(Field::Quickness, quickness).with_flags(flags).after(Command::Spend);
            assert_eq!(30_000_000 - game.water().milli(), loss, "{quickness} {flags:?}");
        }
    }
}

#[test]
fn autodrink_fires_on_reaching_the_threshold_and_gives_10_000() {
    for flags in [Flags::empty(), Flags::AMPHIBIOUS] {
        let loss = CLASSIC.water_loss(100, flags);
        let at = |water: Water| {
            game(CLASSIC).with_flags(flags).with(Field::Drams, 2).with(Field::WaterMilli, (water + loss).milli())
        };
        assert_eq!(at(Water::from_milli(20_000_001)).turn(), []);
        let mut game = at(Water::new(20_000));
        assert_eq!(game.turn(), [Event::Autodrank]);
        assert_eq!((game.water(), game.get(Field::Drams)), (Water::new(30_000), 1));
    }
}

#[test]
fn the_frozen_the_sleeping_and_those_who_turned_it_off_do_not_autodrink() {
    let thirsty = game(CLASSIC).with(Field::Drams, 2).with_water(10);
    for mut game in [
        thirsty.clone().with_flags(Flags::FROZEN),
        thirsty.clone().with_flags(Flags::ASLEEP),
        thirsty.clone().with(Field::Autodrink, 0),
    ] {
        assert_eq!(game.pass(3).drams_drunk, 0);
    }
    assert_eq!(thirsty.with_flags(Flags::NPC).pass(3).drams_drunk, 2);
}

#[test]
fn autodrink_never_makes_you_vomit() {
    let mut game = game(CLASSIC).with(Field::Autodrink, 50_000).with(Field::Drams, 100);
    assert!(!game.pass(1_000).events.contains(Events::VOMITED));
    assert_eq!((game.get(Field::Drams), game.water()), (96, Water::new(50_000)));
}

#[test]
fn a_caller_can_stop_at_the_last_dram() {
    let report = game(CLASSIC).with(Field::Drams, 2).until(3_000, Events::OUT_OF_DRAMS);
    assert_eq!((report.actions, report.drams_drunk), (1_000, 2));
    assert!(report.iter().eq([Event::Autodrank, Event::OutOfDrams]));
}

#[test]
fn a_drain_leaves_no_hidden_debt() {
    let game = game(CLASSIC).with_water(5_000).after(Command::Hit(Water::new(-60_000))).after(drink(10_000, false));
    assert_eq!(game.water(), Water::new(10_000));
    assert_eq!(game.after(drink(-1_000_000, false)).water(), Water::ZERO);
}

#[test]
fn you_are_warned_before_you_overfill() {
    game(CLASSIC).with_water(40_001).refuses(drink(10_000, false), Refusal::WouldOverfill);
    for force in [false, true] {
        assert_eq!(game(CLASSIC).with_water(40_000).after(drink(10_000, force)).water(), Water::new(50_000));
    }
}

#[test]
fn vomiting_leaves_you_20_000_to_30_000_below_the_maximum() {
    for command in [drink(20_001, true), Command::HitWatery, Command::Hit(Water::new(20_001))] {
        let (mut least, mut most) = (game(CLASSIC), game(CLASSIC));
        assert_eq!(least.rolling(command, &[(10_001, 1)]), [Event::Vomited]);
        assert_eq!(most.rolling(command, &[(10_001, 10_001)]), [Event::Vomited, Event::Level(Level::Thirsty)]);
        assert_eq!((least.water(), most.water()), (Water::new(30_000), Water::new(20_000)));
    }
    assert!(game(CLASSIC).with_water(0).apply(Command::HitWatery).unwrap().contains(&Event::Vomited));
}

#[test]
fn the_amphibious_vomit_only_from_a_classic_drink() {
    let soaked = |rules| game(rules).with_flags(Flags::AMPHIBIOUS).with_water(48_000);
    for (rules, command) in
        [(CLASSIC, Command::HitWatery), (OVERHAUL, drink(10_000, false)), (OVERHAUL, drink(10_000, true))]
    {
        let mut game = soaked(rules);
        assert_eq!((game.rolling(command, &[]), game.water()), (vec![], Water::new(50_000)));
    }
    soaked(CLASSIC).refuses(drink(10_000, false), Refusal::WouldOverfill);
    assert_eq!(soaked(CLASSIC).apply(drink(10_000, true)).unwrap()[0], Event::Vomited);
    game(OVERHAUL).refuses(drink(20_001, false), Refusal::WouldOverfill);
}

#[test]
fn the_amphibious_feel_a_tenth_of_a_hit_rounded_toward_zero() {
    let after =
        |command| game(CLASSIC).with_flags(Flags::AMPHIBIOUS | Flags::FROZEN | Flags::ASLEEP).after(command).water();
    assert_eq!(after(Command::HitWatery), Water::new(36_000));
    assert_eq!(after(Command::Hit(Water::from_milli(19))).milli(), 30_000_001);
    assert_eq!(after(Command::Hit(Water::from_milli(-19))).milli(), 29_999_999);
    assert_eq!(after(Command::HitSalty), Water::ZERO);
}

#[test]
fn a_thistle_drains_1_to_60_000() {
    for (flags, roll, left) in
        [(Flags::empty(), 1, 29_999_000), (Flags::empty(), 60_000, 0), (Flags::AMPHIBIOUS, 59_999, 24_000_100)]
    {
        let mut game = game(CLASSIC).with_flags(flags);
        game.rolling(Command::HitThistle, &[(60_000, roll)]);
        assert_eq!(game.water().milli(), left);
    }
    let mut game = game(OVERHAUL).with_flags(Flags::AMPHIBIOUS).with_water(50_000);
    assert_eq!(game.rolling(Command::HitThistle, &[]), [Event::Level(Level::Dehydrated)]);
}

#[test]
fn refusals_to_drink_come_in_order() {
    let stuck = game(CLASSIC).with_flags(Flags::FROZEN | Flags::ASLEEP);
    stuck.clone().after(Command::Damage(Hp::LIMIT)).refuses(drink(1_000_001, false), Refusal::Dead);
    for milli in [1_000_000_001, -1_000_000_001] {
        let amount = Water::from_milli(milli);
        stuck.refuses(Command::Drink { amount, force: true }, Refusal::OutOfRange);
        stuck.refuses(Command::Hit(amount), Refusal::OutOfRange);
    }
    stuck.refuses(drink(1_000_000, false), Refusal::Frozen);
    game(CLASSIC).with_flags(Flags::ASLEEP).refuses(drink(1_000_000, false), Refusal::Asleep);
}

#[test]
fn at_0_water_you_get_three_tries_to_roll_a_2() {
    let mut game = game(CLASSIC).with(Field::Toughness, 24).with_water(0);
    assert_eq!(game.rolling(Command::Spend, &[(4, 2)]), []);
    assert_eq!(game.rolling(Command::Spend, &[(4, 1), (4, 1), (4, 4)]), []);
    assert_eq!(game.rolling(Command::Spend, &[(4, 1); 3]), [Event::ThirstDamage]);
    assert_eq!((game.hp(), game.creature.heal_pause()), (1_400, 0));
    assert_eq!(game.with(Field::Toughness, 19).rolling(Command::Spend, &[]), [Event::ThirstDamage]);
}

#[test]
fn twenty_hp_last_ten_actions_without_water() {
    let mut game = game(CLASSIC).with(Field::MaxHp, 21).after(Command::Damage(Hp::ONE)).with_water(0);
    let report = game.pass(100);
    assert_eq!((report.actions, report.saves_failed, report.death), (10, 10, Some(Death::Thirst)));
    assert_eq!((game.hp(), game.creature.death()), (0, Some(Death::Thirst)));
    assert_eq!((game.pass(5).actions, game.creature.turn(&CLASSIC)), (0, Err(Refusal::Dead)));
}

#[test]
fn death_skips_the_later_steps_but_not_the_level() {
    let mut game = game(CLASSIC).with(Field::Regeneration, 1).with(Field::HpCenti, 299).with_water(20);
    assert_eq!(game.turn(), [Event::ThirstDamage, Event::Died(Death::Thirst), Event::Level(Level::Dehydrated)]);
    assert_eq!(game.get(Field::TimerCount), 0);
}

#[test]
fn npcs_and_sleepers_take_no_saves() {
    for flags in [Flags::NPC, Flags::ASLEEP] {
        let mut game = game(CLASSIC).with_flags(flags).with_water(0);
        assert_eq!((game.turn(), game.pass(100).events, game.hp()), (vec![], Events::empty(), 1_600));
    }
}

#[test]
fn water_above_a_lowered_maximum_counts_as_it_until_it_is_stored() {
    let mut game = game(CLASSIC).with_water(50_000).with_flags(Flags::NPC);
    game.rules.max_water = Water::new(35_000);
    assert_eq!((game.water(), game.get(Field::WaterMilli)), (Water::new(35_000), 35_000_000));
    game.refuses(drink(1, false), Refusal::WouldOverfill);
    let stored = |command| game.clone().after(command).creature.water(&CLASSIC);
    assert_eq!(stored(Command::Heal(Hp::ONE)), Water::new(50_000));
    assert_eq!([Command::Spend, drink(0, false), Command::Hit(Water::ZERO)].map(stored), [Water::new(35_000); 3]);
}

#[test]
fn a_loss_is_never_rounded_away() {
    let loss = |divisor, flags| tuned(OVERHAUL, &[(Rule::LossDivisor, divisor)]).water_loss(100, flags).milli();
    assert_eq!(loss(20, Flags::MIND_OVER_BODY), 833);
    assert_eq!(loss(100, Flags::FASTING_WAY), 500);
    assert_eq!(loss(300, Flags::empty()), 333);
    assert_eq!(loss(300, Flags::FASTING_WAY | Flags::MIND_OVER_BODY), 27);
    // Fasting Way's 2.5 is still rounded down to 2.
    assert_eq!(loss(20, Flags::FASTING_WAY | Flags::MIND_OVER_BODY), 333);
}
