//! Rules and fields as data: their ranges, their check and their names.

use crate::*;

#[test]
fn a_check_names_a_value_out_of_range() {
    assert_eq!((Rules::default(), CLASSIC.check(), OVERHAUL.check()), (CLASSIC, Ok(()), Ok(())));
    for &rule in Rule::ALL {
        let (least, most) = rule.range().into_inner();
        for value in [least - 1, most + 1] {
            assert_eq!(tuned(CLASSIC, &[(rule, value)]).check(), Err(RuleError::OutOfRange(rule)));
        }
    }
    let error = tuned(CLASSIC, &[(Rule::LossDivisor, 0), (Rule::SaveRolls, 0)]).check().unwrap_err();
    assert_eq!((error.rule(), error.to_string()), (Rule::LossDivisor, "loss_divisor is out of range".into()));
}

#[test]
fn a_check_names_values_out_of_order() {
    use Rule::*;
    for (low, highest, high) in [
        (Dram, 50_000_000, MaxWater),
        (Parched, 19_999_999, Thirsty),
        (Thirsty, 29_999_999, Quenched),
        (Quenched, 50_000_000, MaxWater),
        (FastingWayNumerator, 2, FastingWayDenominator),
        (MindOverBodyNumerator, 6, MindOverBodyDenominator),
        (VomitMin, 30_000, VomitMax),
        (VomitMax, 50_000, MaxWater),
        (ThistleMin, 60_000, ThistleMax),
    ] {
        assert_eq!(tuned(OVERHAUL, &[(low, highest)]).check(), Ok(()));
        let error = tuned(OVERHAUL, &[(low, highest + 1)]).check().unwrap_err();
        assert_eq!((error, error.rule()), (RuleError::OutOfOrder(low, high), low));
        // The C ABI names only the low value, so its description must lead the user to the other one.
        assert!(low.about().ends_with(&format!(" {}.", high.name())), "{}", low.about());
    }
    assert_eq!(RuleError::OutOfOrder(Dram, MaxWater).to_string(), "dram is too high for max_water");
}

/// A new field needs no row here, since a property in manners.rs holds every field to its range.
#[test]
fn a_new_creature_is_ordinary_and_its_fields_have_the_manual_s_ranges() {
    let table = [
        (Field::Quickness, 100, 0, 10_000),
        (Field::Toughness, 16, 1, 1_000),
        (Field::Willpower, 16, 1, 1_000),
        (Field::Regeneration, 0, 0, 100),
        (Field::MaxHp, 16, 1, 1_000_000),
        (Field::HpCenti, 1_600, 100, 1_600),
        (Field::WaterMilli, 30_000_000, 0, 50_000_000),
        (Field::Drams, 0, 0, 1_000_000),
        (Field::Autodrink, 20_000, 0, 1_000_000),
        (Field::Debuff, 0, 0, 2),
        (Field::TimerCount, 0, 0, 1_000_000_000),
        (Field::TimerTarget, 5_000, 1, 1_000_000_000),
        (Field::ThirstPercent, 100, 0, 1_000),
        (Field::HealPercent, 100, 0, 1_000),
        (Field::Energy, 0, 0, 999),
    ];
    for (field, new, least, most) in table {
        assert_eq!(
            [new, least, most],
            [game(CLASSIC), game(CLASSIC).with(field, least), game(CLASSIC).with(field, most)]
                .map(|game| game.get(field))
        );
        for value in [least - 1, most + 1, i32::MIN, i32::MAX] {
            let mut copy = game(CLASSIC);
            assert_eq!((copy.creature.set(&CLASSIC, field, value), copy), (Err(Refusal::OutOfRange), game(CLASSIC)));
        }
    }
    assert_eq!(game(tuned(CLASSIC, &[(Rule::TimerFirst, 9)])).get(Field::TimerTarget), 9);
}

#[test]
fn a_new_creature_is_quenched_and_drinks_at_thirsty_on_any_bar() {
    use Rule::*;
    let start = |parched, thirsty, quenched| {
        let bar = [(MaxWater, 200_000_000), (Parched, parched), (Thirsty, thirsty), (Quenched, quenched)];
        let game = game(tuned(CLASSIC, &bar));
        (game.creature.level(&game.rules), game.water().milli(), game.get(Field::Autodrink))
    };
    assert_eq!(start(40_000_000, 80_000_000, 120_000_000), (Level::Quenched, 120_000_000, 80_000));
    assert_eq!(start(1_000, 2_999, 3_500), (Level::Quenched, 3_500, 2));
    assert_eq!(start(200, 400, 600), (Level::Quenched, 600, 1));
}

#[test]
fn flags_turn_on_and_off_without_touching_the_others() {
    let mut game = game(CLASSIC).with_flags(Flags::NPC | Flags::FROZEN | Flags::from_bits_retain(1 << 20));
    game.creature.set_flags(Flags::FROZEN | Flags::ASLEEP, false);
    assert_eq!(game.creature.flags(), Flags::NPC);
}

#[test]
fn things_have_their_documented_names() {
    use {Event::*, Refusal::*};
    let events = [Autodrank, OutOfDrams, Vomited, ThirstDamage, FullyHealed, Cured, Severed(Part(0)), Regrown(Part(0))];
    assert_eq!(
        events.map(Event::name).join(" "),
        "autodrank out_of_drams vomited thirst_damage fully_healed cured severed regrown"
    );
    assert_eq!([Died(Death::Thirst), Level(crate::Level::Parched)].map(Event::name), ["died", "level"]);
    assert_eq!(
        [Death::Thirst, Death::Damage, Death::Decapitation].map(Death::name),
        ["thirst", "damage", "decapitation"]
    );
    assert!(Debuff::ALL.iter().map(|debuff| debuff.name()).eq(["none", "minor", "major"]));
    assert_eq!([Dead, WouldOverfill, TooManyParts].map(Refusal::name), ["dead", "would_overfill", "too_many_parts"]);
    assert_eq!([Dead.to_string(), LoadError::Truncated.to_string()], ["the creature is dead", "the save is cut short"]);
}
