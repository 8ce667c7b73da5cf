//! `pass` and `rest` against single turns, and a turn against its pieces.

use crate::{random::*, *};
use proptest::{collection::vec, prelude::*};

/// What one report says, or the sum of several.
#[derive(Debug, PartialEq)]
struct Totals {
    turns: u32,
    actions: u32,
    drams_drunk: u32,
    saves_failed: u32,
    events: Events,
    parts: Parts,
    death: Option<Death>,
    level: Level,
}

impl Totals {
    /// The totals of playing no turn at all.
    fn nothing(game: &Game) -> Self {
        Self {
            turns: 0,
            actions: 0,
            drams_drunk: 0,
            saves_failed: 0,
            events: Events::empty(),
            parts: Parts::default(),
            death: None,
            level: game.creature.level(&game.rules),
        }
    }

    fn of(report: Report) -> Self {
        let Report { actions, drams_drunk, saves_failed, events, parts, death, level, .. } = report;
        Self { turns: report.turns(), actions, drams_drunk, saves_failed, events, parts, death, level }
    }

    fn add(&mut self, report: Report) {
        self.turns += report.turns();
        self.actions += report.actions;
        self.drams_drunk += report.drams_drunk;
        self.saves_failed += report.saves_failed;
        self.events |= report.events;
        self.parts = self.parts.iter().chain(report.parts.iter()).collect();
        (self.death, self.level) = (report.death, report.level);
    }
}

/// What a call for many turns must equal: single ones, and the sum of their reports.
fn summed(game: &mut Game, most: u32, stop: Events, step: fn(&mut Game) -> Option<Report>) -> Totals {
    let mut sum = Totals::nothing(game);
    while sum.turns < most && !sum.events.intersects(stop) {
        let Some(report) = step(game) else { break };
        sum.add(report);
    }
    sum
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
    let has_enough_water = copy.water() > Water::ZERO || game.creature.flags().contains(Flags::NPC);
    (game.hp() < 100 * game.get(Field::MaxHp) && rate >= 100 && has_enough_water).then(|| {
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

/// One of those who is an NPC, and whose lowered maximum hides part of its wound.
fn drained_npcs() -> impl Strategy<Value = Game> {
    parched().prop_map(|game| game.with_flags(Flags::NPC).with(Field::MaxHp, 40))
}

fn anyone() -> impl Strategy<Value = Game> {
    prop_oneof![games(), travellers(), rested(), parched(), drained_npcs()]
}

/// Some calls, each with its turns, its stop set, and a command to follow it.
fn legs() -> impl Strategy<Value = Vec<(u32, Events, Command)>> {
    vec((prop_oneof![0..=10_u32, 0..700_u32], stops(), commands()), 5)
}

fn stops() -> impl Strategy<Value = Events> {
    any::<[u32; 3]>().prop_map(|[a, b, c]| Events::from_bits_truncate(if c % 4 == 0 { 0 } else { a & (b | c) }))
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn pass_equals_single_turns(mut fast in anyone(), legs in legs()) {
        let mut slow = fast.clone();
        for (turns, stop, command) in legs {
            prop_assert_eq!(Totals::of(fast.until(turns, stop)), summed(&mut slow, turns, stop, turn));
            prop_assert_eq!(&fast, &slow);
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
    }

    /// A long run of short calls puts each drink, wound and regrowth at the start or the end of some call.
    #[test]
    fn short_calls_equal_single_turns(mut fast in anyone(), stop in stops(), calls in vec((0..=20_u32, any::<bool>()), 40)) {
        let mut slow = fast.clone();
        for (turns, rests) in calls {
            let call = if rests { Creature::rest } else { Creature::pass };
            let step = if rests { restful_turn } else { turn };
            let report = call(&mut fast.creature, &fast.rules, turns, stop).unwrap();
            prop_assert_eq!(Totals::of(report), summed(&mut slow, turns, stop, step));
            prop_assert_eq!(&fast, &slow);
        }
    }

    #[test]
    fn rest_equals_single_turns_and_never_hurts(mut fast in anyone(), legs in legs()) {
        let mut slow = fast.clone();
        for (turns, stop, command) in legs {
            let report = fast.creature.rest(&fast.rules, turns, stop).unwrap();
            prop_assert_eq!(Totals::of(report), summed(&mut slow, turns, stop, restful_turn));
            prop_assert_eq!((&fast, report.saves_failed), (&slow, 0));
            prop_assert_eq!(fast.apply(command), slow.apply(command));
        }
    }

    #[test]
    fn a_turn_is_its_spends_and_an_end(mut whole in anyone()) {
        let mut pieces = whole.clone();
        for _ in 0..20 {
            let mut sum = Totals::nothing(&pieces);
            let (level, energy) = (sum.level, pieces.get(Field::Energy) + 10 * pieces.get(Field::Quickness));
            let commands = (0..energy / 1_000).map(|_| Command::Spend).chain([Command::EndTurn]);
            commands.flat_map(|command| pieces.creature.apply(&pieces.rules, command)).for_each(|report| sum.add(report));
            let Some(report) = turn(&mut whole) else {
                prop_assert_eq!((sum, &pieces), (Totals::nothing(&whole), &whole));
                break;
            };
            // A fatal turn counts though it never ends, and a turn compares only the levels at its two ends.
            sum.turns = 1;
            sum.events.set(Events::LEVEL, sum.level != level);
            pieces = pieces.with(Field::Energy, energy % 1_000);
            prop_assert_eq!((Totals::of(report), &whole), (sum, &pieces));
        }
    }

    #[test]
    fn it_does_not_matter_how_turns_are_split(mut whole in games(), splits in vec(0..300_u32, 1..6)) {
        let mut split = whole.clone();
        let report = whole.pass(splits.iter().sum());
        let reports: Vec<_> = splits.into_iter().map(|turns| split.pass(turns)).collect();
        prop_assert_eq!(split, whole);
        prop_assert_eq!(reports.iter().map(|report| report.actions).sum::<u32>(), report.actions);
        prop_assert_eq!(reports.iter().map(|report| report.events).collect::<Events>(), report.events);
    }
}

#[test]
fn a_long_life_equals_single_turns_at_every_event() {
    for rules in [CLASSIC, OVERHAUL] {
        let game = game(rules).with(Field::Regeneration, 2).with(Field::Drams, 30).with(Field::Autodrink, 5_000);
        let game = game.with(Field::Toughness, 22).with(Field::MaxHp, 90).with(Field::Debuff, Debuff::Minor);
        let mut fast = game.after(Command::Damage(Hp::new(80))).after(Command::Sever(Part::LEFT_ARM));
        let mut slow = fast.clone();
        for _ in 0..200 {
            assert_eq!(Totals::of(fast.until(1_000, Events::all())), summed(&mut slow, 1_000, Events::all(), turn));
        }
        assert_eq!((&fast, fast.creature.death()), (&slow, Some(Death::Thirst)));
    }
}

#[test]
fn a_jump_may_end_in_the_middle_of_a_turn_or_just_before_a_cure() {
    let dry = game(CLASSIC).with_water(0).with(Field::Quickness, 750).with(Field::Toughness, 40);
    let ill = game(OVERHAUL).with(Field::Regeneration, 1).with(Field::Debuff, Debuff::Minor);
    for (mut fast, event) in [(dry, Events::THIRST_DAMAGE), (ill, Events::CURED)] {
        let mut slow = fast.clone();
        let totals = Totals::of(fast.until(5_000, event));
        assert!(totals.events.contains(event));
        assert_eq!((totals, fast), (summed(&mut slow, 5_000, event, turn), slow));
    }
}

/// Single turns would take minutes over each of these.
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
        let report = hasted.until(MAX_TURNS, stop);
        assert_eq!((report.turns(), report.actions, hasted.hp()), (MAX_TURNS, 4_000_000_000, hp));
        assert_eq!((game.until(MAX_TURNS, stop).turns(), game.hp()), (MAX_TURNS, hp));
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
    assert_eq!((game.pass(1_000).events, game.water()), (Events::AUTODRANK | Events::LEVEL, Water::new(25_000)));
    assert_eq!(game.until(9_999, Events::OUT_OF_DRAMS).actions, 3_500);
}
