//! Cases: requests with the library's replies, their transcripts, and how replies are compared.

use super::{library::Library, sets::Sets, wire::UNKNOWN};
use std::fmt;

/// How far a port's survival may be from ours, whose last bits follow the order of a sum.
const SURVIVAL_TOLERANCE: f64 = 1e-9;

#[derive(Clone)]
pub struct Step {
    pub request: String,
    pub reply: String,
}

impl Step {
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
        let steps = requests.into_iter().map(Into::into).map(|request| match library.answer(&request) {
            Ok(reply) => Ok(Step { request, reply }),
            Err(reason) => Err(format!("cannot play `{}` in the case \"{name}\": {reason}", excerpt(&request))),
        });
        Ok(Self { name: name.into(), steps: steps.collect::<Result<_, _>>()? })
    }

    /// Reads a transcript's headings and requests. The replies are the library's, not the text's.
    pub fn read(transcript: &str) -> Result<Vec<Self>, String> {
        let mut cases = vec![("unnamed", Vec::new())];
        for line in transcript.trim_start_matches('\u{feff}').lines().map(str::trim) {
            if let Some(name) = line.strip_prefix("= ") {
                cases.push((name, Vec::new()));
            } else if let (Some(request), Some((_, requests))) = (line.strip_prefix("> "), cases.last_mut()) {
                requests.push(request);
            }
        }
        cases.retain(|(_, requests)| !requests.is_empty());
        cases.into_iter().map(|(name, requests)| Self::record(name, requests)).collect()
    }

    pub fn requests(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|step| step.request.as_str())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "= {}", self.name)?;
        self.steps.iter().try_for_each(|step| writeln!(f, "> {}\n< {}", step.request, step.reply))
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

/// Compares replies. Theirs may have more keys, and any order.
pub fn compare(ours: &str, theirs: &str) -> Result<(), Mismatch> {
    if ours == theirs {
        return Ok(());
    }
    let pairs = theirs.split_ascii_whitespace().map(|word| word.split_once('='));
    let pairs: Vec<_> = pairs.collect::<Option<_>>().ok_or(Mismatch::Nonsense)?;
    let find = |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
    if find("status").ok_or(Mismatch::Nonsense)? == "unknown" && ours != UNKNOWN {
        return Err(Mismatch::Unknown);
    }
    for (key, ours) in ours.split(' ').filter_map(|word| word.split_once('=')) {
        let theirs = find(key);
        if !theirs.is_some_and(|theirs| ours == theirs || (key == "survival" && are_close(ours, theirs))) {
            return Err(Mismatch::Key { key: key.into(), ours: ours.into(), theirs: theirs.map(Into::into) });
        }
    }
    Ok(())
}

fn are_close(ours: &str, theirs: &str) -> bool {
    double(ours).zip(double(theirs)).is_some_and(|(ours, theirs)| (ours - theirs).abs() <= SURVIVAL_TOLERANCE)
}

pub fn double(bits: &str) -> Option<f64> {
    u64::from_str_radix(bits, 16).ok().filter(|_| bits.len() == 16).map(f64::from_bits)
}

/// Someone else's text, cut short and made safe for a terminal.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 600;
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
