use crate::{random::*, *};
use proptest::{collection::vec, prelude::*};

/// What `advance` must equal: single actions, and the sum of their reports.
fn stepped(game: &mut Game, actions: u32, stop: Events) -> Report {
    let mut sum = game.wait(0);
    let mut parts = 0;
    while sum.actions < actions && !sum.events.intersects(stop) {
        let Ok(report) = game.creature.act(&game.rules) else { break };
        sum.actions += report.actions;
        sum.events |= report.events;
        sum.drams_drunk += report.drams_drunk;
        sum.saves_failed += report.saves_failed;
        (sum.death, sum.level) = (report.death, report.level);
        parts |= report.parts.bits();
    }
    sum.parts = Parts::from_bits(parts);
    sum
}

fn stops() -> impl Strategy<Value = Events> {
    any::<[u32; 3]>().prop_map(|[a, b, c]| Events::from_bits_truncate(if c % 4 == 0 { 0 } else { a & (b | c) }))
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn advance_equals_single_actions(mut fast in games(), legs in vec((prop_oneof![0..4_u32, 0..700_u32], stops(), commands()), 4)) {
        let mut slow = fast.clone();
        for (actions, stop, command) in legs {
            prop_assert_eq!(fast.until(actions, stop), stepped(&mut slow, actions, stop));
            prop_assert_eq!(&fast, &slow);
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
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
            assert_eq!(fast.until(1_000, Events::all()), stepped(&mut slow, 1_000, Events::all()));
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
        assert_eq!((game.until(u32::MAX, stop).actions, game.hp()), (u32::MAX, hp));
    }
}
