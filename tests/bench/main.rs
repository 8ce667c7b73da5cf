//! The library against a hand-written C step. docs/performance.md gives the method and figures.
//! It fails if it misses a target. With `--instructions` it counts those, and reads no clock.
//! Other words pick the rows whose names hold them.

use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules};
use qud_vitals_tests::{build, link_shared, run, scratch};
use std::{
    env, fs,
    hint::black_box,
    path::Path,
    process::{Command, ExitCode},
    time::Instant,
};

/// Each row's work, its arguments for work.c, and the most that the library may take for each
/// unit of the baseline's: in time, and in instructions. The second is a tenth above the count.
const ROWS: &[(&str, &str, f64, f64)] = &[
    (IN_RUST, "level-5 100 1 1000000 act", 1.0, 1.1),
    ("one action", "level-5 100 1 1000000 act", 1.5, 1.8),
    ("one turn at Quickness 100", "level-5 100 1 1000000 turn", 1.5, 1.8),
    ("one turn at Quickness 137", "level-5 137 1 1000000 turn", 1.5, 1.75),
    ("1,200 actions, a game day", "level-5 100 1 1200 advance", 1.0 / 150.0, 1.0 / 200.0),
    ("1,000,000 actions", "level-5 100 1 1000000 advance", 1.0 / 1_000.0, 1.0 / 7_800.0),
    ("1,000,000 turns at Quickness 137", "level-5 137 1 1000000 pass", 1.0 / 500.0, 1.0 / 9_500.0),
    ("10,000 varied creatures, 100 actions each", "varied 100 10000 100 many", 1.0 / 20.0, 1.0 / 25.0),
    ("nothing to jump: no water", "dry 100 1 1000000 advance", 1.2, 1.5),
    ("a roll on every action: level 20", "level-20 100 1 1000000 advance", 1.0, 0.42),
];
const IN_RUST: &str = "one action, in Rust";
const ACTIONS: u32 = 1_000_000;

fn main() -> ExitCode {
    let asked = |flag: &str| env::args().any(|argument| argument == flag);
    if asked("--once") {
        by_rust();
        return ExitCode::SUCCESS;
    }
    let (counting, work) = (
        asked("--instructions"),
        link_shared("work", &["tests/bench/work.c", "tests/bench/baseline.c", "tests/bench/baseline-turn.c"]),
    );
    let unit = if counting { "instructions" } else { "ns" };
    println!("| Work | Baseline, {unit} a step | Library | Result | Target |\n|---|---|---|---|---|");
    let mut all_met = true;
    let picks: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let is_picked = |name: &str| picks.is_empty() || picks.iter().any(|pick| name.contains(pick));
    for &(name, arguments, most_time, most_instructions) in ROWS.iter().filter(|row| is_picked(row.0)) {
        let (measure, target): (Measure, _) = if counting { (count, most_instructions) } else { (time, most_time) };
        let (baseline, library) = measure(&work, arguments, name == IN_RUST);
        let words = |ratio: f64| if target < 0.1 { format!("1/{:.0}", 1.0 / ratio) } else { format!("{ratio:.2}") };
        let (ratio, met) = (library / baseline, library / baseline <= target);
        let verdict = if met { "met" } else { "missed" };
        println!("| {name} | {baseline:.2} | {library:.4} | {} | {}: {verdict} |", words(ratio), words(target));
        all_met &= met;
    }
    if !counting {
        println!("\n`vitals run --quiet`, 100,000,000 actions: {}", quiet_run());
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Given work.c, its arguments, and whether Rust stands in for the ABI: the baseline's cost and the library's.
type Measure = fn(&Path, &str, bool) -> (f64, f64);

/// The best of each time over a few tries, since a busy moment can outlast one.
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
    let within = |function: &str, program: &Path, arguments: &str| {
        let profile = scratch("callgrind.out");
        let options = [format!("--toggle-collect={function}"), format!("--callgrind-out-file={}", profile.display())];
        run(Command::new("valgrind").arg("--tool=callgrind").args(options).arg(program).args(arguments.split(' ')));
        let profile = fs::read_to_string(profile).expect("callgrind's profile");
        let total = number(profile.lines().find_map(|line| line.strip_prefix("totals: ")).expect("a total"));
        assert!(total > 0.0, "{function} did not run");
        total / f64::from(ACTIONS)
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

/// Peak memory and time, as GNU time reports them.
fn quiet_run() -> String {
    let (scenario, figures) = (scratch("long.txt"), scratch("long.time"));
    fs::write(&scenario, "set regeneration 5\nset drams 1000000\nwait 100000000\n").expect("a scenario");
    let mut time = Command::new("time");
    time.args(["-f", "%M KiB at most, %e s", "-o"]).arg(&figures).arg(build("qud-vitals-sim").join("vitals"));
    run(time.args(["run", "--quiet"]).arg(scenario));
    fs::read_to_string(figures).expect("GNU time's figures").trim().into()
}
