//! The library against a hand-written C step. docs/performance.md gives the method and figures.

use qud_vitals_core::{Anatomy, Creature, Events, Field, Rules};
use qud_vitals_tests::{build, link_shared, run, scratch};
use std::{fs, hint::black_box, process::Command, time::Instant};

/// Each row's work, its arguments for work.c, and its target as library time over baseline time.
const ROWS: [(&str, &str, f64); 7] = [
    ("one action, through the C ABI", "level-5 1 1000000 act", 2.0),
    ("1,200 actions", "level-5 1 1200 advance", 1.0 / 75.0),
    ("1,000,000 actions", "level-5 1 1000000 advance", 1.0 / 100.0),
    ("10,000 varied creatures, 100 actions", "varied 10000 100 many", 1.0 / 12.0),
    ("100,000 varied creatures, 100 actions", "varied 100000 100 many", 1.0 / 12.0),
    ("nothing to jump: no water", "dry 1 1000000 advance", 1.5),
    ("nothing to jump: level 20", "level-20 1 1000000 advance", 1.5),
];

fn main() {
    let work = link_shared("work", &["tests/bench/work.c", "tests/bench/baseline.c"]);
    let time = |arguments: &str| {
        let output = run(Command::new(&work).args(arguments.split(' ')));
        let (baseline, library) = output.trim().split_once(' ').expect("two times");
        (baseline.parse::<f64>().expect("a time"), library.parse::<f64>().expect("a time"))
    };
    println!("| Work | Baseline, ns an action | Library | Result | Target |\n|---|---|---|---|---|");
    print_row("one action, in Rust", best(|| (time(ROWS[0].1).0, one_action_in_rust())), 1.3);
    for (work, arguments, target) in ROWS {
        print_row(work, best(|| time(arguments)), target);
    }
    println!("\n`vitals run --quiet`, 100,000,000 actions: {}", quiet_run());
}

/// The best of each time over a few tries, since a busy moment can outlast one.
fn best(measure: impl Fn() -> (f64, f64)) -> (f64, f64) {
    (0..4).map(|_| measure()).fold(measure(), |best, next| (best.0.min(next.0), best.1.min(next.1)))
}

fn print_row(work: &str, (baseline, library): (f64, f64), target: f64) {
    let words = |ratio: f64| {
        if target < 1.0 { format!("{:.1} times faster", 1.0 / ratio) } else { format!("{ratio:.2} times the time") }
    };
    let ratio = library / baseline;
    let verdict = if ratio <= target { "met" } else { "missed" };
    println!("| {work} | {baseline:.2} | {library:.3} | {} | {}: {verdict} |", words(ratio), words(target));
}

/// The work of `work level-5 1 1000000 act`. The compiler is kept from knowing the rules or the
/// creature from one action to the next, as it is for the baseline.
fn one_action_in_rust() -> f64 {
    const ACTIONS: u32 = 1_000_000;
    let rules = Rules::CLASSIC;
    let round = |_| {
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
    };
    (0..41).map(round).fold(f64::INFINITY, f64::min)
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
