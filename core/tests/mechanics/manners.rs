//! What makes the crate feel like Rust: operators, text, iterators and typed access.

use crate::{random::*, *};
use proptest::prelude::*;

#[test]
fn amounts_do_arithmetic_and_saturate() {
    let mut water = Water::new(10);
    water += Water::from_milli(500);
    water -= Water::ONE;
    water *= 2;
    assert_eq!([water, -water, water * -3, 3 * water, water * 2_u32], [19, -19, -57, 57, 38].map(Water::new));
    assert_eq!([water, Water::ONE].into_iter().sum::<Water>(), Water::new(20));
    assert_eq!((Hp::ONE * 2).centi(), 200);

    let (least, most) = (Hp::from_centi(i32::MIN), Hp::from_centi(i32::MAX));
    assert_eq!([-least, least * -1, most * u32::MAX, least * i32::MIN], [most; 4]);
    assert_eq!([most * -2, least * u32::MAX], [least; 2]);
}

#[test]
fn a_precision_pads_or_rounds_with_ties_to_even() {
    for (centi, precision, text) in [
        (1_524, 1, "15.2"),
        (1_526, 1, "15.3"),
        (1_525, 1, "15.2"),
        (1_535, 1, "15.4"),
        (1_600, 2, "16.00"),
        (1_505, 5, "15.05000"),
        (999, 1, "10.0"),
        (50, 0, "0"),
        (-150, 0, "-2"),
        (-4, 1, "0.0"),
        (i32::MIN, 2, "-21474836.48"),
    ] {
        assert_eq!(format!("{:.precision$}", Hp::from_centi(centi)), text);
    }
    assert_eq!(format!("{:.300}", Water::ONE), format!("1.{}", "0".repeat(300)));
}

#[test]
fn an_amount_is_laid_out_as_a_float_is() {
    macro_rules! alike {
        ($($format:literal)*) => {
            // Eighths are exact as floats, so their ties are true ties.
            for eighths in (-90..=90).filter(|eighths| !(-4..0).contains(eighths)) {
                let (water, float) = (Water::from_milli(125 * eighths), f64::from(eighths) / 8.0);
                $(assert_eq!(format!($format, water), format!($format, float), "{}", $format);)*
            }
        };
    }
    alike!("{}" "{:+}" "{:8}" "{:08}" "{:<8.1}" "{:é^9.2}" "{:>+12.5}" "{:<+09.4}" "{:2.0}");
}

#[test]
fn text_is_read_exactly_or_not_at_all() {
    use ParseAmountError::*;
    for (text, centi) in [("16", 1_600), ("-2.5", -250), ("+.05", 5), ("007.", 700), ("1.25000", 125), ("-0", 0)] {
        assert_eq!(text.parse(), Ok(Hp::from_centi(centi)));
    }
    for text in ["", "-", ".", "--1", "1.2.3", " 1", "1,000", "1e3", "1.-5", "NaN", "٣"] {
        assert_eq!(text.parse::<Water>(), Err(NotANumber), "{text}");
    }
    assert_eq!(("0.001".parse(), "0.001".parse::<Hp>()), (Ok(Water::from_milli(1)), Err(TooPrecise)));
    assert_eq!("-2147483.648".parse(), Ok(Water::from_milli(i32::MIN)));
    assert_eq!("2147483.648".parse::<Water>(), Err(TooLarge));
}

#[test]
fn an_amount_that_cannot_be_read_says_why() {
    let message = |text: &str| text.parse::<Hp>().unwrap_err().to_string();
    assert!(message("lots").contains("not a number"));
    assert!(message("0.001").contains("too many decimals"));
    assert!(message("99999999999").contains("too large"));
}

#[test]
fn a_creature_is_read_and_set_in_its_own_types() {
    let mut creature = Creature::default();
    assert_eq!(creature, Creature::new(&CLASSIC, 0, Anatomy::Humanoid));
    creature.set_hp(&CLASSIC, Hp::from_centi(1_050)).unwrap();
    creature.set_max_hp(&CLASSIC, Hp::new(20)).unwrap();
    creature.set_water(&CLASSIC, Water::from_milli(1)).unwrap();
    creature.set_drams(&CLASSIC, 3).unwrap();
    assert_eq!((creature.hp().centi(), creature.max_hp(), creature.drams()), (1_450, Hp::new(20), 3));
    assert_eq!(creature.water(&CLASSIC).milli(), 1);

    let before = creature.clone();
    let results = [
        creature.set_hp(&CLASSIC, Hp::from_centi(2_001)),
        creature.set_max_hp(&CLASSIC, Hp::from_centi(2_050)),
        creature.set_water(&CLASSIC, -Water::ONE),
        creature.set_drams(&CLASSIC, u32::MAX),
    ];
    assert_eq!((results, &creature), ([Err(Refusal::OutOfRange); 4], &before));

    creature.apply(&CLASSIC, Command::Sever(Part::HEAD)).unwrap();
    assert_eq!((before.is_alive(), creature.is_alive()), (true, false));
}

#[test]
fn debug_shows_the_character() {
    let game = game(OVERHAUL).with_flags(Flags::NPC).with(Field::Energy, 5);
    let game = game.after(Command::Damage(Hp::from_centi(76))).after(Command::Sever(Part::LEFT_ARM));
    let text = format!("{:#?}", game.creature);
    let start = "Creature {
    quickness: 100,
    toughness: 16,
    willpower: 16,
    regeneration: 0,
    max_hp: 16,
    hp: 15.24,
    water: 30000,
    drams: 0,
    energy: 5,
    flags: Flags(NPC),
    heal_pause: 5,
    body: Body { parts: [0 vital, 1 on 0, 2, 3 on 2, 4, 5 on 4, 6], missing: [4, 5] },
    dice: ";
    assert!(text.starts_with(start) && text.lines().count() == 16, "{text}");
    assert!(format!("{:?}", game.clone().with(Field::MaxHp, 1).creature).contains("hidden_wound: 0.76"));
    assert!(format!("{:?}", game.after(Command::Sever(Part::HEAD)).creature).contains("death: Decapitation"));
    assert!(!format!("{:?}", Creature::default()).contains("heal_pause"));
    assert_eq!(format!("{:?}", Parts::from_bits(0b110)), "{1, 2}");
}

#[test]
fn levels_and_events_display_in_a_few_words() {
    assert_eq!(format!("{:>8}|{}", Level::Parched, Level::Dehydrated), " Parched|Dehydrated!");
    let events = [Event::OutOfDrams, Event::Severed(Part(4)), Event::Died(Death::Thirst), Event::Level(Level::Thirsty)];
    assert_eq!(events.map(|it| it.to_string()), ["out of drams", "severed part 4", "died of thirst", "level Thirsty"]);
    assert_eq!(format!("{:7}|{}", Event::Cured, Debuff::Minor), "cured  |minor");
}

#[test]
fn a_report_is_a_loop_over_its_events() {
    let mut report = Creature::default().apply(&CLASSIC, Command::Sever(Part::HEAD)).unwrap();
    let events = [Event::Severed(Part::HEAD), Event::Severed(Part::FACE), Event::Died(Death::Decapitation)];
    assert_eq!(Vec::from_iter(&report), events);
    assert_eq!(Vec::from_iter(Parts::from_bits(1 << 63 | 5)), [0, 2, 63].map(Part));

    (report.events, report.parts) = (Events::all(), Parts::from_bits(u64::MAX));
    assert!(report.into_iter().map(|event| event.to_string()).eq(report.iter().map(|event| event.to_string())));
}

#[test]
fn the_humanoid_s_parts_have_names() {
    for term in Part::TERMS {
        let (part, name) = (Part(term.number as u8), term.name.replace('_', "-"));
        assert_eq!(Anatomy::Humanoid.part_name(part), Some(name.as_str()));
        assert_eq!(Anatomy::Humanoid.part_named(&name), Some(part));
    }
    assert_eq!((Anatomy::Humanoid.part_name(Part(7)), Anatomy::None.part_named("head")), (None, None));
}

#[test]
fn a_missed_range_is_told_in_whole_units() {
    let creature = Creature::default();
    let told = |command| creature.missed_by_command(&CLASSIC, command).unwrap().to_string();
    assert_eq!(told(Command::Damage(-Hp::ONE)), "amount must be 0 to 1000000, not -1");
    assert_eq!(told(drink(-1_000_001, true)), "amount must be -1000000 to 1000000, not -1000001");
    assert_eq!(told(Command::Sync { hp: 17, water: 0 }), "hp must be 0 to 16, not 17");
    assert_eq!(told(Command::Sync { hp: 16, water: 50_001 }), "water must be 0 to 50000, not 50001");
    assert_eq!(told(Command::Revive(Hp::new(17))), "hp must be 1 to 16, not 17");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_displayed_parses_back(raw: i32) {
        prop_assert_eq!(Water::from_milli(raw).to_string().parse(), Ok(Water::from_milli(raw)));
        prop_assert_eq!(format!("{:+.4}", Hp::from_centi(raw)).parse(), Ok(Hp::from_centi(raw)));
    }

    #[test]
    fn a_field_s_range_is_what_set_takes(Game { rules, creature } in games()) {
        for &field in Field::ALL {
            let (least, most) = creature.range(&rules, field).into_inner();
            for value in [least - 1, least, most, most + 1] {
                let missed = creature.missed_by_field(&rules, field, value).map(|_| Refusal::OutOfRange);
                let refusal = if field == Field::HpCenti && !creature.is_alive() { Some(Refusal::Dead) } else { missed };
                prop_assert_eq!(creature.clone().set(&rules, field, value).err(), refusal);
            }
        }
    }

    #[test]
    fn a_command_misses_a_range_when_it_is_refused_for_one(game in games(), dead: bool) {
        let Game { rules, mut creature } = game;
        if dead {
            _ = creature.apply(&rules, Command::Damage(Hp::LIMIT));
        }
        let (hp, water) = (creature.max_hp(), rules.max_water);
        let marks = [0, Hp::ONE.centi(), hp.whole(), hp.centi(), water.whole(), water.milli()];
        for form in Command::FORMS {
            for (place, argument) in form.arguments.iter().enumerate() {
                let marks = marks.into_iter().chain([*argument.range.start(), *argument.range.end()]);
                for value in marks.flat_map(|mark| [mark.saturating_sub(1), mark, mark.saturating_add(1)]) {
                    let mut arguments = Vec::from_iter(form.arguments.iter().map(|it| *it.range.start()));
                    arguments[place] = value;
                    let command = form.command(&arguments);
                    let missed = creature.missed_by_command(&rules, command).map(|it| (it.name, it.value));
                    match creature.clone().apply(&rules, command) {
                        Err(Refusal::Dead | Refusal::Alive) => {}
                        Err(Refusal::OutOfRange) => prop_assert_eq!(missed, Some((argument.name, value))),
                        _ => prop_assert_eq!(missed, None),
                    }
                }
            }
        }
    }
}
