//! `vitals check --partial` plays every case as far as the port can answer, and counts the results by topic.

use super::{
    case::{Case, Mismatch},
    explain,
    port::{Fault, Port, Program},
    wire,
};
use qud_vitals_console::{failure::Failure, grid::Grid, number, words};
use std::{collections::BTreeSet, fmt, process::Stdio};

/// The results for one topic's requests.
#[derive(Default)]
struct Row {
    name: &'static str,
    /// The number of replies that had a value to compare, whether it was right or wrong.
    compared: usize,
    different: usize,
    unanswered: usize,
    /// The report on the topic's first difference.
    report: Option<String>,
    /// Whether the program broke down in this topic. The rest of it is then skipped, because each case
    /// might need a restart.
    is_given_up: bool,
}

#[derive(Default)]
pub struct Tally {
    rows: Vec<Row>,
    keys: BTreeSet<String>,
    /// The operations in whose replies a value matched.
    operations: BTreeSet<String>,
    /// The fewest requests that must be compared.
    at_least: usize,
}

impl Tally {
    /// Plays cases, each with the name of its topic.
    pub fn of(
        program: &Program<'_>,
        port: Port,
        cases: impl Iterator<Item = (&'static str, Case)>,
        at_least: usize,
    ) -> Result<Self, Failure> {
        let (mut tally, mut running, mut hangs) = (Self { at_least, ..Self::default() }, Some(port), false);
        let mut fatal = BTreeSet::new();
        for (name, case) in cases {
            let at = tally.rows.iter().position(|topic| topic.name == name).unwrap_or_else(|| {
                tally.rows.push(Row { name, ..Row::default() });
                tally.rows.len() - 1
            });
            let topic = &mut tally.rows[at];
            if topic.is_given_up || hangs {
                topic.unanswered += case.exchanges.len();
                continue;
            }
            let mut port = running.take().map_or_else(|| program.start(Stdio::piped()), Ok)?;
            let (replies, fault) = port.play(&case);
            for (exchange, theirs) in case.exchanges.iter().zip(&replies) {
                let keys = Vec::from_iter(shared_keys(&exchange.reply, theirs).map(String::from));
                if !keys.is_empty() {
                    topic.compared += 1;
                    tally.operations.insert(exchange.operation().to_owned());
                }
                tally.keys.extend(keys);
            }
            let is_difference = matches!(fault, Some(Fault::Reply(_, Mismatch::Key { .. })));
            topic.is_given_up = fault.is_some() && !is_difference;
            // A program that broke down is dropped, which ends it.
            running = (!topic.is_given_up).then_some(port);
            let Some(fault) = fault else {
                topic.unanswered += case.exchanges.len() - replies.len();
                continue;
            };
            hangs = matches!(fault, Fault::Silence);
            topic.compared += 1;
            topic.different += 1;
            // One operation may break the program in every topic, so it is reported only once.
            let operation = case.exchanges[replies.len()].operation();
            let is_news = if is_difference { topic.report.is_none() } else { fatal.insert(operation.to_owned()) };
            if is_news {
                topic.report.get_or_insert_default().push_str(&explain(program, case, replies.len(), fault));
            }
        }
        running.into_iter().for_each(Port::finish);
        Ok(tally)
    }

    fn total(&self, count: fn(&Row) -> usize) -> usize {
        self.rows.iter().map(count).sum()
    }

    pub fn passes(&self) -> bool {
        self.total(|topic| topic.compared) >= self.at_least.max(1) && self.total(|topic| topic.different) == 0
    }

    fn write_verdict(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (compared, different) = (self.total(|topic| topic.compared), self.total(|topic| topic.different));
        let requests = number::count(compared, "request");
        if compared == 0 {
            return writeln!(
                out,
                "No value was compared. Answer `rules classic` and `new` with status=ok, and `spend` with water=NUMBER too."
            );
        }
        if different > 0 {
            return writeln!(out, "Failed: {} in {requests}.", number::count(different, "difference"));
        }
        if compared < self.at_least {
            let least = number::grouped(self.at_least);
            return writeln!(out, "Failed: the check compared only {requests}, and --at-least asks for {least}.");
        }
        if compared > self.at_least {
            writeln!(out, "To make this check fail if the port ever answers less, use --at-least {compared}.")?;
        }
        let unanswered = number::count(self.total(|topic| topic.unanswered), "request");
        writeln!(out, "A partial check only: no difference in {requests}, and {unanswered} not answered.")
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = Grid::new(&self.rows);
        grid.words("topic", |topic| topic.name.to_owned());
        grid.figures("compared", |topic| number::grouped(topic.compared));
        grid.figures("different", |topic| number::grouped(topic.different));
        grid.figures("not answered", |topic| number::grouped(topic.unanswered));
        let mut table = Vec::new();
        grid.write_text(&mut table).or(Err(fmt::Error))?;
        out.write_str(&String::from_utf8_lossy(&table))?;
        for report in self.rows.iter().filter_map(|topic| topic.report.as_ref()) {
            write!(out, "\n{report}")?;
        }
        writeln!(out)?;
        for (mechanic, step) in [("Water loss", "spend"), ("Healing", "end_turn")] {
            if ![step, "turn", "pass"].iter().any(|&operation| self.operations.contains(operation)) {
                writeln!(out, "{mechanic} was not checked, because no reply to `{step}`, `turn` or `pass` matched.")?;
            }
        }
        if !self.keys.is_empty() {
            writeln!(out, "Keys that matched: {}.", words::list(&self.keys, "and"))?;
        }
        self.write_verdict(out)
    }
}

/// The keys that are in both replies. `status=ok` does not count, because it says nothing about the rules.
fn shared_keys<'a>(ours: &'a str, theirs: &'a str) -> impl Iterator<Item = &'a str> {
    let values = ours.split(' ').filter(|&word| word != "status=ok" && word != wire::UNKNOWN);
    values.filter_map(|word| word.split('=').next()).filter(|key| wire::value(theirs, key).is_some())
}
