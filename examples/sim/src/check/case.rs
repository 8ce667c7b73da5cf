//! Cases: requests with the library's replies, their transcripts, and how replies are compared.

use super::{
    leeway::{Leeway, are_close},
    library::Library,
    sets::Sets,
    wire::{Malformed, UNKNOWN, value},
};
use crate::words;
use std::fmt;

#[derive(Clone)]
pub struct Step {
    pub request: String,
    pub reply: String,
    pub leeway: Option<Leeway>,
}

impl Step {
    /// Has the library answer a request.
    pub fn record(library: &mut Library, request: &str) -> Result<Self, Malformed> {
        let reply = library.answer(request)?;
        Ok(Self { leeway: Leeway::of(library, request, &reply), request: request.into(), reply })
    }

    /// The sets that a port must have to play it.
    pub fn needs(&self) -> Sets {
        Sets::of_line(&self.request) | Sets::of_line(&self.reply)
    }
}

/// Steps that need nothing from the cases before them.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub steps: Vec<Step>,
}

impl Case {
    /// Has the library answer some requests. It fails on one that breaks the protocol.
    pub fn record(name: &str, requests: impl IntoIterator<Item: Into<String>>) -> Result<Self, String> {
        let mut library = Library::default();
        let steps = requests.into_iter().map(Into::into).map(|request| {
            let bad = |reason| format!("cannot play `{}` in the case \"{name}\": {reason}", excerpt(&request));
            Step::record(&mut library, &request).map_err(bad)
        });
        Ok(Self { name: name.into(), steps: steps.collect::<Result<_, _>>()? })
    }

    pub fn requests(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|step| step.request.as_str())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "= {}", self.name)?;
        self.steps.iter().try_for_each(|step| {
            writeln!(f, "> {}\n< {}", words::printable(&step.request), step.reply)?;
            step.leeway.iter().try_for_each(|leeway| writeln!(f, "# {leeway}"))
        })
    }
}

/// How a reply falls short.
#[derive(Debug, PartialEq)]
pub enum Mismatch {
    /// It is not `key=value` words with a status among them.
    Nonsense,
    /// It says that the operation is not known.
    Unknown,
    /// The first of our keys that it lacks, or has another value for.
    Key { key: String, ours: String, theirs: Option<String> },
}

/// Compares replies. Theirs may have more keys, and any order. If it is partial, it may have fewer too.
pub fn compare(step: &Step, theirs: &str, is_partial: bool) -> Result<(), Mismatch> {
    let ours = step.reply.as_str();
    if ours == theirs {
        return Ok(());
    }
    let is_pairs = !theirs.is_empty() && theirs.split_ascii_whitespace().all(|word| word.contains('='));
    match value(theirs, "status") {
        _ if !is_pairs => return Err(Mismatch::Nonsense),
        None if !is_partial => return Err(Mismatch::Nonsense),
        Some("unknown") if ours != UNKNOWN => return Err(Mismatch::Unknown),
        _ => {}
    }
    for (key, ours) in ours.split(' ').filter_map(|word| word.split_once('=')) {
        let theirs = value(theirs, key);
        let is_allowed = |theirs| step.leeway.as_ref().is_some_and(|leeway| leeway.allows(key, theirs));
        if !theirs.map_or(is_partial, |theirs| ours == theirs || are_close(key, ours, theirs) || is_allowed(theirs)) {
            return Err(Mismatch::Key { key: key.into(), ours: ours.into(), theirs: theirs.map(Into::into) });
        }
    }
    Ok(())
}

/// Someone else's text, cut short and made safe for a terminal.
pub fn excerpt(text: &str) -> String {
    words::shorten(text, 600)
}
