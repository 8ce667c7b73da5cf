//! The vectors are the fixed test cases. Their requests come from the scripts in this folder and from
//! the code beside them. Their replies come from the library.
//!
//! In a script, `= ` begins a case, `; ` separates requests, `new` alone makes a humanoid, and a last word
//! with a decimal point stands for the bits of that double.

mod base;
mod sets;

use super::{
    case::{Case, Step},
    sets::Sets,
};
use qud_vitals_core::RULES_VERSION;
use std::fmt;

const NEW: &str = "new 0000000000000007 humanoid";

pub struct File {
    pub name: String,
    about: &'static str,
    pub needs: Sets,
    pub cases: Vec<Case>,
}

impl File {
    fn new(name: String, about: &'static str, cases: Vec<Case>) -> Self {
        Self { name, about, needs: cases.iter().flat_map(|case| &case.steps).map(Step::needs).collect(), cases }
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# qud-vitals vectors, rules version {RULES_VERSION}: {}.", self.about)?;
        if !Sets::ASSUMED.contains(self.needs) {
            writeln!(f, "# For a port with these sets: {}.", Vec::from_iter(self.needs.names()).join(", "))?;
        }
        writeln!(f, "# Written by `vitals check --write-vectors`. docs/porting.md gives the format.")?;
        [&greeting()].into_iter().chain(&self.cases).try_for_each(|case| write!(f, "\n{case}"))
    }
}

/// The case that opens every file and every check.
pub fn greeting() -> Case {
    case("versions", ["hello"])
}

/// The files that need no more than these sets.
pub fn files(sets: Sets) -> Vec<File> {
    base::files().into_iter().chain(self::sets::files()).filter(|file| sets.contains(file.needs)).collect()
}

/// The cases of those files, each with its topic. The sets for partial ports come first, and each of
/// their cases takes its topic from the start of its name. Any other case takes the name of its file.
pub fn by_topic(sets: Sets) -> Vec<(String, Case)> {
    let has_sections = |file: &File| Sets::wordless().names().any(|name| file.needs.has(name));
    let (in_sections, rest): (Vec<_>, _) = files(sets).into_iter().partition(has_sections);
    let by_section = |case: Case| (case.name.split(':').next().unwrap_or_default().into(), case);
    let by_file = |File { name, cases, .. }| {
        let topic = name.trim_end_matches(".txt").rsplit(['-', '/']).next().unwrap_or_default().to_owned();
        cases.into_iter().map(move |case| (topic.clone(), case))
    };
    let first = in_sections.into_iter().flat_map(|file| file.cases).map(by_section);
    first.chain(rest.into_iter().flat_map(by_file)).collect()
}

#[cfg(test)]
pub fn cases(sets: Sets) -> Vec<Case> {
    files(sets).into_iter().flat_map(|file| file.cases).collect()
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
