//! The vectors are the fixed test cases. Their requests come from each topic's script in `scripts`, and
//! from the code beside this file. Their replies come from the library.
//!
//! In a script, `= ` begins a case, `; ` separates requests, `new` alone makes a humanoid, and a last word
//! with a decimal point stands for the bits of that double.

mod loads;
mod sweeps;

use super::{case::Case, optional::Optional};
use qud_vitals_core::RULES_VERSION;
use std::fmt;

const HEADING: &str = "# The qud-vitals vectors";
const NEW: &str = "new 0000000000000007 humanoid";

pub struct Topic {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

/// Makes a topic from the script that has its name, and from any cases that code writes before or after it.
macro_rules! topic {
    ($([$before:expr],)? $name:literal $(, $after:expr)*) => {
        Topic::new($name, [$($before,)? script(include_str!(concat!("scripts/", $name, ".txt"))) $(, $after)*].concat())
    };
}

/// The topics in the order in which a check plays them, apart from those that are left out.
pub fn topics(without: &[Optional]) -> Vec<Topic> {
    let mut topics = vec![
        topic!("dice"),
        topic!("formulas", sweeps::formulas()),
        topic!("rules", sweeps::rule_ranges()),
        topic!("creatures", sweeps::field_ranges()),
        topic!("loss"),
        topic!("levels"),
        topic!("autodrink"),
        topic!("drinking"),
        topic!("combat"),
        topic!("dehydration"),
        topic!("healing"),
        topic!([sweeps::healing_by_level()], "regeneration"),
        topic!("timer"),
        topic!("regrowth"),
        topic!("body", sweeps::full_bodies()),
        topic!("turns"),
        topic!("rest"),
        topic!("hosting"),
        topic!("tuned"),
        topic!("journeys"),
        topic!("saves", loads::format_1(), loads::format_3(), loads::format_4(), loads::rules()),
        topic!("forecasts", sweeps::long_waits()),
    ];
    topics.retain(|topic| without.iter().all(|left_out| left_out.name() != topic.name));
    topics
}

impl Topic {
    fn new(name: &'static str, mut cases: Vec<Case>) -> Self {
        for case in &mut cases {
            case.name = format!("{name}: {}", case.name);
        }
        Self { name, cases }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} of the topic \"{}\", for rules version {RULES_VERSION}.", self.name)?;
        writeln!(f, "# Written by `vitals check --write-vectors`. docs/reference/protocol.md gives the format.")?;
        [&greeting()].into_iter().chain(&self.cases).try_for_each(|case| write!(f, "\n{case}"))
    }
}

/// Whether these bytes come from the start of a topic's file.
pub fn is_start_of_file(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).contains(HEADING)
}

/// The case that opens every file and every check.
pub fn greeting() -> Case {
    case("versions", ["hello"])
}

fn case(name: &str, lines: impl IntoIterator<Item: AsRef<str>>) -> Case {
    let mut requests = Vec::new();
    for line in lines {
        let written = line.as_ref().split("; ").filter(|request| !request.is_empty());
        requests.extend(written.map(|request| match request.rsplit_once(' ') {
            Some((start, p)) if p.contains('.') => {
                format!("{start} {:016x}", p.parse::<f64>().expect("a script's chance is a number").to_bits())
            }
            _ => String::from(if request == "new" { NEW } else { request }),
        }));
    }
    Case::record(name, requests).expect("the vectors follow the protocol")
}

fn script(text: &str) -> Vec<Case> {
    let cases = text.trim_start_matches("= ").split("\n= ").filter_map(|text| text.split_once('\n'));
    cases.map(|(name, requests)| case(name, requests.lines())).collect()
}

/// Makes a case from an opening line, followed by one line for each item.
fn sweep<T>(name: &str, opening: &str, items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> Case {
    case(name, [opening.into()].into_iter().chain(items.into_iter().map(line)))
}
