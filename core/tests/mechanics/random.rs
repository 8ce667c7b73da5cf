//! Seeded random rules, creatures and commands for the properties.

use crate::*;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use qud_vitals_core::vocabulary::{Argument, Kind};
use std::ops::RangeInclusive;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_time: 1_000,
        ..Config::default()
    }
}

/// Spreads bits over a range so that every magnitude, and both ends, are likely.
fn spread(range: RangeInclusive<i32>, bits: u64) -> i32 {
    let width = range.end().abs_diff(*range.start());
    let offset = (bits as u32 % (width + 1)) >> ((bits >> 32) as u32 % (33 - width.leading_zeros()));
    if bits >> 60 == 0 { range.end() - offset as i32 } else { range.start() + offset as i32 }
}

/// A preset with those of some random changes that keep it valid.
pub fn rules() -> impl Strategy<Value = Rules> {
    (select(vec![CLASSIC, OVERHAUL]), vec((select(Rule::ALL), any::<u64>()), 0..25)).prop_map(|(preset, changes)| {
        let changes = changes.into_iter().map(|(rule, bits)| (rule, spread(rule.range(), bits)));
        changes.fold(preset, |rules, change| {
            Some(tuned(rules, &[change])).filter(|new| new.check().is_ok()).unwrap_or(rules)
        })
    })
}

/// Any command in the table. Its arguments are mostly in range, and mostly of everyday size.
pub fn commands() -> impl Strategy<Value = Command> {
    let argument = |argument: &Argument, bits: u64| match argument.kind {
        Kind::Switch => bits as i32 & 1,
        Kind::Part => (bits % 9) as i32,
        Kind::Water => spread(0..=1_100_000_000, bits) * if bits.is_multiple_of(3) { -1 } else { 1 },
        _ if bits.is_multiple_of(11) => bits as i32,
        Kind::Hp => spread(0..=5_000, bits),
        Kind::Whole => spread(0..=60_000, bits),
    };
    let likelier = [Command::Spend, Command::EndTurn, Command::Sever(Part::HEAD), Command::Sever(Part::HEAD)];
    let only_stored = [Command::Act, Command::Sync { hp: 0, water: 0 }];
    let forms: Vec<_> =
        Command::FORMS.iter().chain(likelier.into_iter().chain(only_stored).map(Command::form)).collect();
    select(forms).prop_flat_map(move |form| {
        vec(any::<u64>(), form.arguments.len()).prop_map(move |bits| {
            form.command(&form.arguments.iter().zip(bits).map(|(it, bits)| argument(it, bits)).collect::<Vec<_>>())
        })
    })
}

/// A creature with a short past, under valid rules. Any field or flag may be off its default.
pub fn games() -> impl Strategy<Value = Game> {
    let draws = (rules(), any::<u64>(), any::<[u32; 3]>(), vec(any::<u64>(), Field::ALL.len()), vec(commands(), 0..4));
    draws.prop_map(|(rules, seed, [a, b, c], fields, past)| {
        let mut creature = Creature::new(&rules, seed, Anatomy::Humanoid);
        creature.set_flags(Flags::from_bits_truncate(a & b & (c | 7)), true);
        for (&field, bits) in Field::ALL.iter().zip(fields).filter(|(_, bits)| (bits >> 50) % 4 != 0) {
            let _ = creature.set(&rules, field, spread(field.range(), bits));
        }
        if c % 3 == 0 {
            // If the creature is hurt, this may hide part of its wound.
            let _ = creature.set(&rules, Field::MaxHp, spread(1..=creature.max_hp().whole(), seed));
        }
        for command in past {
            let _ = creature.apply(&rules, command);
        }
        Game { rules, creature }
    })
}

/// A hurt creature with everyday numbers, that goes through a few drams in some hundreds of turns.
pub fn travellers() -> impl Strategy<Value = Game> {
    let drinking = (1..30_000_000, 0..50_000, 0..50_000_000, 0..12);
    let pace = (prop_oneof![Just(100), 0..400], 0..1_000, 0..1_000, 0..300);
    (any::<bool>(), drinking, pace, 0..20, any::<u64>()).prop_map(|(classic, drinking, pace, level, seed)| {
        let ((dram, autodrink, water, drams), (quickness, energy, thirst, heal)) = (drinking, pace);
        let rules = tuned(
            if classic { CLASSIC } else { OVERHAUL },
            &[(Rule::Dram, dram >> (seed % 12) | 1), (Rule::TimerFirst, 90)],
        );
        let mut game = game(rules)
            .with(Field::Autodrink, autodrink >> (seed / 12 % 12))
            .with(Field::WaterMilli, water >> (seed / 144 % 6));
        game.creature.reseed(seed);
        game = game.with(Field::Drams, drams * drams).with(Field::Quickness, quickness).with(Field::Energy, energy);
        game = game.with(Field::ThirstPercent, thirst).with(Field::HealPercent, heal).with(Field::Regeneration, level);
        game.with(Field::MaxHp, 200).with(Field::HpCenti, 2_000).with(Field::Toughness, 24)
    })
}
