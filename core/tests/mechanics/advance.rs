use crate::{random::*, *};
use proptest::{collection::vec, prelude::*};

/// What a call for many turns must equal: single ones, and the sum of their reports.
fn summed(game: &mut Game, most: u32, stop: Events, step: fn(&mut Game) -> Option<Report>) -> Totals {
    let (mut sum, mut turns) = (game.wait(0), 0);
    while turns < most && !sum.events.intersects(stop) {
        let Some(report) = step(game) else { break };
        turns += report.turns();
        sum.actions += report.actions;
        sum.events |= report.events;
        sum.drams_drunk += report.drams_drunk;
        sum.saves_failed += report.saves_failed;
        (sum.death, sum.level) = (report.death, report.level);
        sum.parts = sum.parts.iter().chain(report.parts.iter()).collect();
    }
    (turns, totals(sum).1)
}

type Totals = (u32, ([u32; 3], Events, Parts, Option<Death>, Level));

fn totals(it: Report) -> Totals {
    (it.turns(), ([it.actions, it.drams_drunk, it.saves_failed], it.events, it.parts, it.death, it.level))
}

fn stepped(game: &mut Game, actions: u32, stop: Events) -> Totals {
    summed(game, actions, stop, |game| game.creature.act(&game.rules).ok())
}

fn turn(game: &mut Game) -> Option<Report> {
    game.creature.turn(&game.rules).ok()
}

/// A turn of rest as docs/reference/rules.md has it, tried on a copy.
fn restful_turn(game: &mut Game) -> Option<Report> {
    let [toughness, willpower, level] =
        [Field::Toughness, Field::Willpower, Field::Regeneration].map(|it| game.get(it));
    let rate =
        i64::from(game.rules.heal_rate(toughness, willpower, level).centi()) * i64::from(game.get(Field::HealPercent));
    let mut copy = game.clone();
    let report = turn(&mut copy)?;
    (game.hp() < 100 * game.get(Field::MaxHp) && rate >= 100 && copy.water() > Water::ZERO).then(|| {
        *game = copy;
        report
    })
}

/// A traveller at full HP.
fn rested() -> impl Strategy<Value = Game> {
    travellers().prop_map(|game| game.with(Field::HpCenti, 20_000))
}

/// A traveller with little or no water, under saving throws of any difficulty and a timer that fires often.
fn parched() -> impl Strategy<Value = Game> {
    let saves = (1..=10, 1..6, 0..400);
    (travellers(), saves, 10..40, 0..2, 0..3).prop_map(
        |(mut game, (rolls, target, damage), toughness, drams, water)| {
            let saves = [(Rule::SaveRolls, rolls), (Rule::SaveTarget, target), (Rule::SaveDamage, damage)];
            game.rules = tuned(tuned(game.rules, &saves), &[(Rule::TimerBase, 0), (Rule::TimerDieStep, 60)]);
            game.with(Field::Toughness, toughness).with(Field::Drams, drams).with_water(100 * water)
        },
    )
}

fn legs() -> impl Strategy<Value = Vec<(u32, Events, Command)>> {
    vec((prop_oneof![0..4_u32, 0..700_u32], stops(), commands()), 4)
}

fn stops() -> impl Strategy<Value = Events> {
    any::<[u32; 3]>().prop_map(|[a, b, c]| Events::from_bits_truncate(if c % 4 == 0 { 0 } else { a & (b | c) }))
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn advance_equals_single_actions(mut fast in prop_oneof![games(), travellers(), rested(), parched()], legs in legs()) {
        let mut slow = fast.clone();
        for (actions, stop, command) in legs {
            prop_assert_eq!(totals(fast.until(actions, stop)), stepped(&mut slow, actions, stop));
            prop_assert_eq!(&fast, &slow);
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
    }

    #[test]
    fn pass_equals_single_turns(mut fast in prop_oneof![games(), travellers(), rested(), parched()], legs in legs()) {
        let mut slow = fast.clone();
        for (turns, stop, command) in legs {
            prop_assert_eq!(fast.creature.pass(&fast.rules, turns, stop).map(totals), Ok(summed(&mut slow, turns, stop, turn)));
            prop_assert_eq!(&fast, &slow);
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
    }

    #[test]
    fn rest_equals_single_turns_and_never_hurts(mut fast in prop_oneof![games(), travellers(), parched()], legs in legs()) {
        let mut slow = fast.clone();
        for (turns, stop, command) in legs {
            let report = fast.creature.rest(&fast.rules, turns, stop).unwrap();
            prop_assert_eq!(totals(report), summed(&mut slow, turns, stop, restful_turn));
            prop_assert_eq!((&fast, report.saves_failed), (&slow, 0));
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
    }

    #[test]
    fn a_turn_is_its_spends_and_an_end(mut whole in prop_oneof![games(), rested()]) {
        let (mut parts, alive) = (whole.clone(), whole.creature.death().is_none());
        let energy = whole.get(Field::Energy) + 10 * whole.get(Field::Quickness);
        (0..energy / 1_000).for_each(|_| _ = parts.apply(Command::Spend));
        let _ = parts.apply(Command::EndTurn);
        prop_assert_eq!(turn(&mut whole).is_some(), alive);
        prop_assert_eq!(whole, if alive { parts.with(Field::Energy, energy % 1_000) } else { parts });
    }

    #[test]
    fn it_does_not_matter_how_actions_are_split(mut whole in games(), splits in vec(0..300_u32, 1..6)) {
        let mut split = whole.clone();
        let report = whole.wait(splits.iter().sum());
        let reports: Vec<_> = splits.into_iter().map(|actions| split.wait(actions)).collect();
        prop_assert_eq!(split, whole);
        prop_assert_eq!(reports.iter().map(|report| report.actions).sum::<u32>(), report.actions);
        prop_assert_eq!(reports.iter().map(|report| report.events).collect::<Events>(), report.events);
    }
}

#[test]
fn a_long_life_equals_single_actions_at_every_event() {
    for rules in [CLASSIC, OVERHAUL] {
        let game = game(rules).with(Field::Regeneration, 2).with(Field::Drams, 30).with(Field::Autodrink, 5_000);
        let game = game.with(Field::Toughness, 22).with(Field::MaxHp, 90).with(Field::Debuff, Debuff::Minor);
        let mut fast = game.after(Command::Damage(Hp::new(80))).after(Command::Sever(Part::LEFT_ARM));
        let mut slow = fast.clone();
        for _ in 0..200 {
            assert_eq!(totals(fast.until(1_000, Events::all())), stepped(&mut slow, 1_000, Events::all()));
        }
        assert_eq!((&fast, fast.creature.death()), (&slow, Some(Death::Thirst)));
    }
}

/// Single actions would take minutes over each of these.
#[test]
fn four_billion_quiet_actions_are_one_jump() {
    let hurt = |rules| game(rules).after(Command::Damage(Hp::new(9))).after(Command::Sever(Part::FEET));
    let rare_timer = tuned(CLASSIC, &[(Rule::TimerBase, 100_000_000)]);
    for (mut game, hp) in [
        (hurt(OVERHAUL).with_flags(Flags::NPC).with(Field::Debuff, Debuff::Minor), 1_600),
        (hurt(OVERHAUL).with_flags(Flags::ASLEEP).with_water(0).with(Field::Drams, 5), 700),
        (
            hurt(OVERHAUL).with(Field::Quickness, 0).with(Field::Regeneration, 4).with(Field::Debuff, Debuff::Major),
            1_600,
        ),
        (hurt(CLASSIC).with_flags(Flags::NPC).with_water(5).with(Field::Toughness, 1).with(Field::Willpower, 1), 700),
        (
            hurt(rare_timer).with_flags(Flags::NPC).with(Field::Regeneration, 9).with(Field::Debuff, Debuff::Minor),
            1_600,
        ),
    ] {
        let stop = if hp == 700 { Events::all() } else { Events::LEVEL };
        let mut hasted =
            game.clone().with(Field::ThirstPercent, 0).with(Field::Quickness, 10_000).with(Field::Energy, 999);
        let report = hasted.creature.pass(&hasted.rules, MAX_TURNS, stop).unwrap();
        assert_eq!((report.turns(), report.actions, hasted.hp()), (MAX_TURNS, 4_000_000_000, hp));
        assert_eq!((game.until(u32::MAX, stop).actions, game.hp()), (u32::MAX, hp));
    }
}

#[test]
fn a_year_of_drinks_is_what_arithmetic_says() {
    // 438,000 turns at Quickness 137 are 600,060 actions of 27.4 water: 16,441,644 in all.
    let mut game = game(CLASSIC).with(Field::Quickness, 137).with(Field::Drams, 2_000);
    let report = game.pass(365 * TURNS_PER_DAY);
    assert_eq!((report.actions, report.drams_drunk, report.events), (600_060, 1_644, Events::AUTODRANK));
    assert_eq!((game.water(), game.get(Field::Drams)), (Water::new(28_356), 356));
}

#[test]
fn a_jump_over_drinks_misses_no_change_of_level_and_not_the_last_dram() {
    // Each cycle dips into Thirsty, and 1,000 actions are two whole cycles.
    let mut game = game(CLASSIC).with(Field::Autodrink, 15_000).with_water(25_000).with(Field::Drams, 9);
    assert_eq!((game.wait(1_000).events, game.water()), (Events::AUTODRANK | Events::LEVEL, Water::new(25_000)));
    assert_eq!(game.until(9_999, Events::OUT_OF_DRAMS).actions, 3_500);
}
