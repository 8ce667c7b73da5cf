//! Seeded random rules, creatures and commands for the properties.

use crate::*;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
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

pub fn commands() -> impl Strategy<Value = Command> {
    (0..16, any::<u64>(), any::<bool>()).prop_map(|(kind, bits, force)| {
        let amount = Water::from_milli(spread(0..=1_100_000_000, bits) * if bits % 3 == 0 { -1 } else { 1 });
        let (hp, part) = (Hp::from_centi(spread(0..=5_000, bits)), Part(bits as u8 % 8));
        match kind {
            0 => Command::Drink { amount, force },
            1 => Command::Hit(amount),
            2 => Command::HitThistle,
            3 => Command::HitWatery,
            4 => Command::HitSalty,
            5 => Command::Damage(hp),
            6 => Command::Heal(hp),
            7..=9 => Command::Sever(part),
            10 => Command::RestorePart,
            11 => Command::RestoreLimb,
            12 => Command::Attach(part),
            13 => Command::Sync { hp: hp.whole(), water: amount.whole() },
            _ => Command::Act,
        }
    })
}

/// A creature with a short past, under valid rules.
pub fn games() -> impl Strategy<Value = Game> {
    (rules(), any::<[u64; 14]>(), vec(commands(), 0..4)).prop_map(|(rules, bits, past)| {
        let mut creature = Creature::new(&rules, bits[12], Anatomy::Humanoid);
        creature.set_flags(Flags::from_bits_truncate((bits[13] & (bits[13] >> 8) & (bits[13] >> 16 | 7)) as u32), true);
        for (&field, bits) in Field::ALL.iter().zip(bits).filter(|(_, bits)| (bits >> 50) % 4 != 0) {
            let _ = creature.set(&rules, field, spread(field.range(), bits));
        }
        for command in past {
            let _ = creature.apply(&rules, command);
        }
        Game { rules, creature }
    })
}
