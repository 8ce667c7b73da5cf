//! Compares the library with a hand-written C loop. docs/reference/performance.md gives the method and the figures.
//!
//! It prints the ratios of their times, and fails only if the two end in different states. With
//! `--instructions` it counts instructions instead, and also fails if a ratio is over its limit.
//! Any other argument picks the rows whose names contain it.

use qud_vitals_core::{Anatomy, Creature, Events, Field, Hp, MAX_TURNS, Rule, Rules};
use qud_vitals_tests::{build, link_shared, run, scratch};
use std::{
    env, fs,
    path::Path,
    process::{Command, ExitCode},
    time::Instant,
};

/// Each row has a name, the arguments for work.c, and limits on the instructions of `turn` and of
/// `pass_many` for each of the baseline's. A limit is a tenth above the count.
const ROWS: &[(&str, &str, [f64; 2])] = &[
    ("varied creatures, one turn each", "varied 2000 500 1", [2.32, 1.89]),
    ("varied creatures, 2 turns each", "varied 2000 500 2", [2.40, 2.24]),
    ("varied creatures, 10 turns each", "varied 2000 500 10", [2.45, 0.63]),
    ("varied creatures, 100 turns each", "varied 2000 500 100", [2.46, 1.0 / 14.0]),
    ("varied creatures, a day each", "varied 2000 1200 1200", [2.44, 1.0 / 40.0]),
    ("a steady drinker, 1,000,000 turns", "steady 1 1000000 1000000", [2.46, 1.0 / 13_000.0]),
    ("Regeneration 20, 1,000,000 turns", "level-20 1 1000000 1000000", [2.28, 0.23]),
    ("no water, 1,000,000 turns", "dry 1 1000000 1000000", [2.16, 0.30]),
    ("no water and Regeneration 20, 1,000,000 turns", "dry-level-20 1 1000000 1000000", [2.00, 1.62]),
    ("no water and Regeneration 20, 10 turns at a time", "dry-level-20 1 1000000 10", [1.99, 1.83]),
];

fn main() -> ExitCode {
    let counting = env::args().any(|argument| argument == "--instructions");
    let (measure, unit): (Measure, _) = if counting { (count, "instructions") } else { (time, "ns") };
    let picks: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let is_picked = |name: &str| picks.is_empty() || picks.iter().any(|pick| name.contains(pick));
    let work = link_shared("work", &["tests/bench/work.c", "tests/bench/baseline.c"]);

    println!("| Work | C, {unit} a turn | `turn` / C | `pass_many` / C | `pass_many` / `turn` |");
    println!("|---|---|---|---|---|");
    let mut status = ExitCode::SUCCESS;
    for &(name, arguments, limits) in ROWS.iter().filter(|row| is_picked(row.0)) {
        let [by_hand, by_turn, by_pass] = measure(&work, arguments);
        let ratios = [by_turn / by_hand, by_pass / by_hand, by_pass / by_turn];
        println!("| {name} | {by_hand:.2} | {} |", ratios.map(in_words).join(" | "));
        if counting && (ratios[0] > limits[0] || ratios[1] > limits[1]) {
            eprintln!("The row for {name} is over its limits of {}.", limits.map(in_words).join(" and "));
            status = ExitCode::FAILURE;
        }
    }
    if !counting && picks.is_empty() {
        print_slow_calls();
        println!("\n`vitals run --quiet`, 40,000,000 turns: {}", quiet_run());
    }
    status
}

fn in_words(ratio: f64) -> String {
    if ratio < 0.1 { format!("1/{:.0}", 1.0 / ratio) } else { format!("{ratio:.2}") }
}

/// Takes the built work.c and its arguments. Returns the cost of a turn in each of its three ways.
type Measure = fn(&Path, &str) -> [f64; 3];

/// Keeps the best times of a few runs, because the machine can be busy for the whole of one.
fn time(work: &Path, arguments: &str) -> [f64; 3] {
    const ROUNDS: u32 = 21;
    let mut best = [f64::MAX; 3];
    for _ in 0..5 {
        let output = run(Command::new(work).args(arguments.split(' ')).arg(ROUNDS.to_string()));
        for (best, time) in best.iter_mut().zip(output.split_whitespace()) {
            *best = best.min(number(time));
        }
    }
    best
}

fn count(work: &Path, arguments: &str) -> [f64; 3] {
    let turns: f64 = arguments.split(' ').skip(1).take(2).map(number).product();
    ["by_hand", "by_turn", "by_pass"].map(|function| {
        let profile = scratch("callgrind.out");
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=callgrind", &format!("--toggle-collect={function}")]);
        valgrind.arg(format!("--callgrind-out-file={}", profile.display()));
        run(valgrind.arg(work).args(arguments.split(' ')).arg("1"));
        let profile = fs::read_to_string(profile).expect("callgrind's profile");
        let total = number(profile.lines().find_map(|line| line.strip_prefix("totals: ")).expect("a total"));
        assert!(total > 0.0, "{function} did not run");
        total / turns
    })
}

fn number(text: &str) -> f64 {
    text.parse().expect("a number")
}

/// A name, the changes to the classic rules, and the fields of a creature that has the most HP possible.
type SlowCall = (&'static str, &'static [(Rule, i32)], &'static [(Field, i32)]);

const DRY: (Field, i32) = (Field::WaterMilli, 0);
const FASTEST: (Field, i32) = (Field::Quickness, 10_000);
const TOUGHEST: (Field, i32) = (Field::Toughness, 1_000);
const LEVEL_20: (Field, i32) = (Field::Regeneration, 20);
const HARMLESS: (Rule, i32) = (Rule::SaveDamage, 0);

/// In each of these, the creature lives through the longest call, and rolls dice all the while.
const SLOW_CALLS: &[SlowCall] = &[
    ("the timer fires on every turn", &[], &[LEVEL_20, (Field::Drams, 1_000_000)]),
    ("no water", &[], &[DRY, TOUGHEST]),
    ("no water, at Quickness 10,000", &[], &[DRY, TOUGHEST, FASTEST]),
    ("the same, and the timer fires on every turn", &[], &[DRY, TOUGHEST, FASTEST, LEVEL_20]),
    (
        "the same, with ten rolls to a saving throw",
        &[HARMLESS, (Rule::SaveRolls, 10), (Rule::SaveTarget, 1_000)],
        &[DRY, TOUGHEST, FASTEST, LEVEL_20],
    ),
];

/// Times a short call of each kind, and multiplies that out to the longest call.
fn print_slow_calls() {
    const TURNS: u32 = 100_000;
    println!("\n| Slow call | Seconds for the most turns |\n|---|---|");
    for (name, values, fields) in SLOW_CALLS {
        let mut rules = Rules::CLASSIC;
        values.iter().for_each(|&(rule, value)| rules.set(rule, value));
        let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
        creature.set_max_hp(&rules, Hp::LIMIT).expect("in range");
        fields.iter().for_each(|&(field, value)| creature.set(&rules, field, value).expect("in range"));
        let seconds = |_| {
            let start = Instant::now();
            assert_eq!(creature.pass(&rules, TURNS, Events::empty()).expect("in range").turns(), TURNS);
            start.elapsed().as_secs_f64()
        };
        let best = (0..10).map(seconds).fold(f64::MAX, f64::min);
        println!("| {name} | {:.1} |", best * f64::from(MAX_TURNS / TURNS));
    }
}

/// Peak memory and time, as GNU time reports them.
fn quiet_run() -> String {
    let (scenario, figures) = (scratch("long.txt"), scratch("long.time"));
    fs::write(&scenario, "set regeneration 5\nset drams 1000000\nwait 40000000 turns\n").expect("a scenario");
    let mut time = Command::new("time");
    time.args(["-f", "%M KiB at most, %e s", "-o"]).arg(&figures).arg(build("qud-vitals-sim").join("vitals"));
    run(time.args(["run", "--quiet"]).arg(scenario));
    fs::read_to_string(figures).expect("GNU time's figures").trim().into()
}
