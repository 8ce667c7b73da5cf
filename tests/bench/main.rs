//! Compares the library with a hand-written C loop. docs/reference/performance.md gives the method and the figures.
//!
//! It prints the ratios of their times, and fails only if the two end in different states. With
//! `--instructions` it counts instructions instead, and also fails if a ratio is over its limit.
//! Any other argument picks the rows whose names contain it.

use qud_vitals_core::{Anatomy, Creature, Events, Field, Hp, Rules};
use qud_vitals_tests::{build, link_shared, run, scratch};
use std::{
    env, fs,
    hint::black_box,
    path::Path,
    process::{Command, ExitCode},
    time::Instant,
};

/// Each row has a name, the arguments for work.c, and a limit on the library's instructions for
/// each of the baseline's. The limit is a tenth above the count.
const ROWS: &[(&str, &str, f64)] = &[
    ("varied creatures, one action at a time", "varied 100 10000 100 act", 2.44),
    ("varied creatures, 100 actions in one call", "varied 100 10000 100 many", 1.0 / 21.5),
    ("varied creatures, a day of actions in one call", "varied 100 2500 1200 advance", 1.0 / 77.0),
    ("varied creatures, a day of turns in one call", "varied 100 2500 1200 pass", 1.0 / 41.0),
    ("a hurt creature, one action", "hurt 100 1 1000000 act", 2.41),
    ("an unhurt creature, one action", "level-5 100 1 1000000 act", 2.38),
    (IN_RUST, "level-5 100 1 1000000 act", 1.4),
    ("an unhurt creature, one turn at Quickness 100", "level-5 100 1 1000000 turn", 2.55),
    ("an unhurt creature, one turn at Quickness 137", "level-5 137 1 1000000 turn", 2.5),
    ("a steady drinker, a day of actions", "level-5 100 833 1200 advance", 1.0 / 215.0),
    ("a steady drinker, 1,000,000 actions", "level-5 100 1 1000000 advance", 1.0 / 8_250.0),
    ("a steady drinker, 1,000,000 turns at Quickness 137", "level-5 137 1 1000000 pass", 1.0 / 11_500.0),
    ("no water, a long advance", "dry 100 1 1000000 advance", 0.6),
    ("Regeneration 20, a long advance", "level-20 100 1 1000000 advance", 0.39),
];
const IN_RUST: &str = "an unhurt creature, one action, from Rust";
const ACTIONS: u32 = 1_000_000;

fn main() -> ExitCode {
    let asked = |flag: &str| env::args().any(|argument| argument == flag);
    if asked("--once") {
        by_rust();
        return ExitCode::SUCCESS;
    }
    let counting = asked("--instructions");
    let (measure, unit): (Measure, _) = if counting { (count, "instructions") } else { (time, "ns") };
    let picks: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let is_picked = |name: &str| picks.is_empty() || picks.iter().any(|pick| name.contains(pick));
    let work = link_shared("work", &["tests/bench/work.c", "tests/bench/baseline.c", "tests/bench/baseline-turn.c"]);

    println!("| Work | Baseline, {unit} a step | Library | Ratio |\n|---|---|---|---|");
    let mut status = ExitCode::SUCCESS;
    for &(name, arguments, limit) in ROWS.iter().filter(|row| is_picked(row.0)) {
        let (baseline, library) = measure(&work, arguments, name == IN_RUST);
        let ratio = library / baseline;
        println!("| {name} | {baseline:.2} | {library:.4} | {} |", in_words(ratio));
        if counting && ratio > limit {
            eprintln!("The row for {name} is over its limit of {}.", in_words(limit));
            status = ExitCode::FAILURE;
        }
    }
    if !counting && picks.is_empty() {
        println!("\nThe slowest call known: {}", slowest_call());
        println!("`vitals run --quiet`, 100,000,000 actions: {}", quiet_run());
    }
    status
}

fn in_words(ratio: f64) -> String {
    if ratio < 0.1 { format!("1/{:.0}", 1.0 / ratio) } else { format!("{ratio:.2}") }
}

/// Takes the built work.c, its arguments, and whether to call the library from Rust instead.
/// Returns the cost of a step for the baseline and for the library.
type Measure = fn(&Path, &str, bool) -> (f64, f64);

/// Keeps the best times of a few runs, because the machine can be busy for the whole of one.
fn time(work: &Path, arguments: &str, in_rust: bool) -> (f64, f64) {
    const ROUNDS: u32 = 41;
    let once = |_| {
        let output = run(Command::new(work).args(arguments.split(' ')).arg(ROUNDS.to_string()));
        let (baseline, library) = output.trim().split_once(' ').expect("two times");
        let library = if in_rust { (0..ROUNDS).map(|_| by_rust()).fold(f64::MAX, f64::min) } else { number(library) };
        (number(baseline), library)
    };
    (0..5).map(once).fold((f64::MAX, f64::MAX), |best, next| (best.0.min(next.0), best.1.min(next.1)))
}

fn count(work: &Path, arguments: &str, in_rust: bool) -> (f64, f64) {
    let steps: f64 = arguments.split(' ').skip(2).take(2).map(number).product();
    let within = |function: &str, program: &Path, arguments: &str| {
        let profile = scratch("callgrind.out");
        let options = [format!("--toggle-collect={function}"), format!("--callgrind-out-file={}", profile.display())];
        run(Command::new("valgrind").arg("--tool=callgrind").args(options).arg(program).args(arguments.split(' ')));
        let profile = fs::read_to_string(profile).expect("callgrind's profile");
        let total = number(profile.lines().find_map(|line| line.strip_prefix("totals: ")).expect("a total"));
        assert!(total > 0.0, "{function} did not run");
        total / steps
    };
    let (arguments, this) = (format!("{arguments} 1"), env::current_exe().expect("a path to this executable"));
    let library = if in_rust { within("*by_rust", &this, "--once") } else { within("by_library", work, &arguments) };
    (within("by_hand", work, &arguments), library)
}

fn number(text: &str) -> f64 {
    text.parse().expect("a number")
}

/// The work of the row for one action, in nanoseconds each. The compiler is kept from knowing the
/// rules or the creature from one action to the next, as it is for the baseline.
#[inline(never)]
fn by_rust() -> f64 {
    let rules = Rules::CLASSIC;
    let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    creature.set(&rules, Field::Regeneration, 5).expect("in range");
    creature.set(&rules, Field::Drams, 1_000_000).expect("in range");
    let (start, mut seen) = (Instant::now(), Events::empty());
    for _ in 0..ACTIONS {
        if let Ok(report) = black_box(&mut creature).act(black_box(&rules)) {
            seen |= report.events;
        }
    }
    let time = start.elapsed();
    assert_eq!((seen, creature.get(&rules, Field::Drams)), (Events::AUTODRANK, 998_000));
    time.as_secs_f64() * 1e9 / f64::from(ACTIONS)
}

/// Nothing can be skipped here. Every action rolls ten saving throw dice and the timer's die, and
/// none of them can kill. The longest call is `u32::MAX` such actions.
fn slowest_call() -> String {
    let mut rules = Rules::CLASSIC;
    (rules.save_damage, rules.save_rolls, rules.save_target) = (Hp::ZERO, 10, 1_000);
    let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    for (field, value) in [(Field::WaterMilli, 0), (Field::Toughness, 1_000), (Field::Regeneration, 20)] {
        creature.set(&rules, field, value).expect("in range");
    }
    let seconds_an_action = |_| {
        let start = Instant::now();
        assert_eq!(creature.advance(&rules, ACTIONS, Events::empty()).saves_failed, ACTIONS);
        start.elapsed().as_secs_f64() / f64::from(ACTIONS)
    };
    let best = (0..20).map(seconds_an_action).fold(f64::MAX, f64::min);
    format!("{:.0} ns an action, so {:.0} s for the most actions", best * 1e9, best * f64::from(u32::MAX))
}

/// Peak memory and time, as GNU time reports them.
fn quiet_run() -> String {
    let (scenario, figures) = (scratch("long.txt"), scratch("long.time"));
    fs::write(&scenario, "set regeneration 5\nset drams 1000000\nwait 100000000\n").expect("a scenario");
    let mut time = Command::new("time");
    time.args(["-f", "%M KiB at most, %e s", "-o"]).arg(&figures).arg(build("qud-vitals-sim").join("vitals"));
    run(time.args(["run", "--quiet"]).arg(scenario));
    fs::read_to_string(figures).expect("GNU time's figures").trim().into()
}
