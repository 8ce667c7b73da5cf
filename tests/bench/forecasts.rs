//! Times each forecast on the slowest input known for it. With `search` as an argument, it changes
//! those inputs at random to look for slower ones, and prints the slowest that it finds.
//! Under `cargo test` it only checks that every forecast in the C header has a row.

use qud_vitals_core::{Anatomy, Command, Creature, Field, Flags, Forecast, Level, MAX_TURNS, Part, Rule, Rules, roll};
use std::{collections::BTreeSet, env, hint::black_box, ops::RangeInclusive, time::Instant};

/// A question, about the last part of a chain of 64 that are all missing.
#[derive(Clone, Debug)]
struct Input {
    rules: Vec<(Rule, i32)>,
    fields: Vec<(Field, i32)>,
    flags: Flags,
    time: u32,
    chance: f64,
}

const LAST: Part = Part(63);

/// The last part of a forecast's name in C, its slowest input, and a call of it.
type Row = (&'static str, fn() -> Input, fn(Forecast, &Input));

const ROWS: &[Row] = &[
    ("level", drink_cycle, |it, _| _ = black_box(it.in_turns().until(Level::Dehydrated))),
    ("dry", drink_cycle, |it, _| _ = black_box(it.in_turns().until_dry())),
    ("healed", drink_cycle, |it, _| _ = black_box(it.in_turns().until_healed())),
    ("drams_drunk", drink_cycle, |it, input| _ = black_box(it.in_turns().drams_drunk(input.time))),
    ("drams_needed", drink_cycle, |it, input| _ = black_box(it.in_turns().drams_needed(input.time))),
    ("rest", drink_cycle, |it, _| _ = black_box(it.rest())),
    ("survival", widest_sum, |it, input| _ = black_box(it.in_turns().survival(input.time))),
    ("lifetime", widest_sum, |it, input| _ = black_box(it.in_turns().lifetime(input.chance))),
    ("regrowth", widest_timer, |it, _| _ = black_box(it.in_turns().at_any_time().regrowth(LAST))),
    ("back_by", widest_timer, |it, input| _ = black_box(it.in_turns().at_any_time().back_by(LAST, input.time))),
    ("back_at", widest_timer, |it, input| _ = black_box(it.in_turns().at_any_time().back_at(LAST, input.chance))),
];

/// The loss and the dram are neighbouring Fibonacci numbers, on which Euclid's algorithm is slowest.
fn drink_cycle() -> Input {
    Input {
        rules: vec![(Rule::FattyHumpLoss, 9_227_465), (Rule::Dram, 14_930_352), (Rule::MaxWater, 1_000_000_000)],
        fields: vec![
            (Field::Quickness, 10_000),
            (Field::Autodrink, 9_227),
            (Field::Drams, 1_000_000),
            (Field::MaxHp, 1_000_000),
            (Field::HpCenti, 100),
        ],
        flags: Flags::FATTY_HUMP,
        time: MAX_TURNS,
        chance: 0.5,
    }
}

/// The longest forecast holds four billion saving throws. One in 42 fails, and that is just enough to kill the creature.
fn widest_sum() -> Input {
    Input {
        rules: vec![(Rule::SaveRolls, 1), (Rule::SaveDamage, 1)],
        fields: vec![(Field::Quickness, 10_000), (Field::Toughness, 100), (Field::MaxHp, 952_381)],
        ..drink_cycle()
    }
}

/// The timer has the largest die, and some of its faces give a target that must be raised to 1.
fn widest_timer() -> Input {
    Input {
        rules: vec![(Rule::TimerDieStep, 1_000_000), (Rule::TimerLevelCap, 100), (Rule::TimerPerLevel, 1_000_000)],
        fields: vec![(Field::Regeneration, 1)],
        ..drink_cycle()
    }
}

impl Input {
    /// The best time of a few calls, in microseconds, with the checks that a call from C makes. It
    /// is 0 if the rules are not valid.
    fn time(&self, (.., ask): Row, calls: u32) -> f64 {
        let mut rules = Rules::CLASSIC;
        self.rules.iter().for_each(|&(rule, value)| rules.set(rule, value));
        let mut creature = Creature::new(&rules, 0, Anatomy::None);
        (0..=LAST.0).fold(None, |parent, _| creature.add_part(parent, false).ok());
        creature.apply(&rules, Command::Sever(Part(0))).expect("a part that is not vital");
        creature.set_flags(self.flags, true);
        self.fields.iter().for_each(|&(field, value)| _ = creature.set(&rules, field, value));
        let call = |_| {
            let start = Instant::now();
            assert!(black_box(&creature).is_valid());
            ask(creature.forecast(black_box(&rules)).ok()?, black_box(self));
            Some(start.elapsed().as_secs_f64() * 1e6)
        };
        (0..calls).map_while(call).reduce(f64::min).unwrap_or(0.0)
    }

    /// Changes one thing to a value of any magnitude.
    fn vary(&mut self, die: &mut impl FnMut(u32) -> u32) {
        let mut within = |range: RangeInclusive<i32>| {
            let (width, scale) = (range.start().abs_diff(*range.end()), die(48).saturating_sub(16));
            let offset = (die(width + 1) - 1).checked_shr(scale).unwrap_or(0) as i32;
            if die(3) == 1 { range.end() - offset } else { range.start() + offset }
        };
        fn change<T: Copy + PartialEq>(values: &mut Vec<(T, i32)>, key: T, value: i32) {
            values.retain(|&(other, _)| other != key);
            values.push((key, value));
        }
        let choice = within(0..=i32::MAX - 1) as usize;
        let (rule, field) = (Rule::ALL[choice % Rule::ALL.len()], Field::ALL[choice % Field::ALL.len()]);
        match choice % 11 {
            0 => self.flags = Flags::from_bits_truncate(within(0..=127) as u32),
            1 => self.time = within(0..=MAX_TURNS as i32) as u32,
            2 => self.chance = f64::from(within(1..=i32::MAX)) / f64::from(i32::MAX),
            3..6 => change(&mut self.fields, field, within(field.range())),
            _ => change(&mut self.rules, rule, within(rule.range())),
        }
    }
}

/// Keeps each change that makes the forecast slower, from every known input in turn.
fn search(row: Row) -> (f64, Input) {
    let mut state = 7_u64;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 32) as u32
    };
    let mut die = |sides: u32| roll(sides, &mut next);
    let climbs = [drink_cycle, widest_sum, widest_timer].map(|start| {
        (0..3_000).fold((0.0, start()), |(slowest, best), _| {
            let mut input = best.clone();
            (0..die(4)).for_each(|_| input.vary(&mut die));
            // One slow call may only mean that the machine was busy, so it is timed again.
            let time = if input.time(row, 1) > slowest { input.time(row, 15) } else { 0.0 };
            if time > slowest { (time, input) } else { (slowest, best) }
        })
    });
    climbs.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).expect("some climbs")
}

fn check_that_every_forecast_has_a_row() {
    let header = include_str!("../../include/qud_vitals.h");
    let words = header.split(|letter: char| letter != '_' && !letter.is_alphanumeric());
    let names = words.filter_map(|word| word.strip_prefix("qv_outlook_").or(word.strip_prefix("qv_forecast_")));
    let in_header: BTreeSet<_> = names.filter(|name| !name.is_empty()).collect();
    let in_rows: BTreeSet<_> = ROWS.iter().map(|row| row.0).collect();
    assert_eq!(in_rows, in_header, "Give each forecast in the header one row in tests/bench/forecasts.rs.");
}

fn main() {
    check_that_every_forecast_has_a_row();
    let asked = |word: &str| env::args().any(|argument| argument == word);
    if !asked("--bench") {
        return;
    }
    println!("| Forecast | Slowest, microseconds |\n|---|---|");
    for &row @ (name, known, _) in ROWS {
        let input = if asked("search") { search(row).1 } else { known() };
        let time = input.time(row, 200);
        assert!(time > 0.0, "{input:?} is not valid");
        println!("| `{name}` | {time:.0} |");
        if asked("search") {
            println!("{input:?}");
        }
    }
}
