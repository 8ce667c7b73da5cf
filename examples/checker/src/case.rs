//! A case is a list of requests with the library's replies. This file prints cases, and compares replies.

use super::{
    leeway::{Leeway, are_close},
    library::Library,
    wire::{Malformed, UNKNOWN, value},
};
use qud_vitals_console::words;
use std::fmt;

/// A request, and the library's reply to it.
#[derive(Clone)]
pub struct Exchange {
    pub request: String,
    pub reply: String,
    pub leeway: Option<Leeway>,
}

impl Exchange {
    /// Sends a request to the library, and records its reply.
    pub fn record(library: &mut Library, request: &str) -> Result<Self, Malformed> {
        let reply = library.answer(request)?;
        Ok(Self { leeway: Leeway::of(library, request, &reply), request: request.into(), reply })
    }

    /// The first word of the request.
    pub fn operation(&self) -> &str {
        self.request.split(' ').next().unwrap_or_default()
    }
}

/// A list of exchanges that does not depend on any earlier case.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub exchanges: Vec<Exchange>,
}

impl Case {
    /// Sends some requests to the library, and records its replies. It fails if a request breaks the protocol.
    pub fn record(name: &str, requests: impl IntoIterator<Item: Into<String>>) -> Result<Self, String> {
        let mut library = Library::default();
        let exchanges = requests.into_iter().map(Into::into).map(|request| {
            let bad = |reason| format!("cannot play `{}` in the case \"{name}\": {reason}", excerpt(&request));
            Exchange::record(&mut library, &request).map_err(bad)
        });
        Ok(Self { name: name.into(), exchanges: exchanges.collect::<Result<_, _>>()? })
    }

    pub fn requests(&self) -> impl Iterator<Item = &str> {
        self.exchanges.iter().map(|exchange| exchange.request.as_str())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "= {}", self.name)?;
        self.exchanges.iter().try_for_each(|exchange| {
            writeln!(f, "> {}\n< {}", words::printable(&exchange.request), exchange.reply)?;
            exchange.leeway.iter().try_for_each(|leeway| writeln!(f, "# {leeway}"))
        })
    }
}

/// What is wrong with a port's reply.
#[derive(Debug, PartialEq)]
pub enum Mismatch {
    /// The reply is not `key=value` words with a status among them.
    Nonsense,
    /// The reply says that the port does not know the operation.
    Unknown,
    /// The first of our keys that the reply lacks, or gives a different value for.
    Key { key: String, ours: String, theirs: Option<String> },
}

/// Compares a port's reply with ours. It may have more keys, in any order. A partial port may also leave keys out.
pub fn compare(exchange: &Exchange, theirs: &str, is_partial: bool) -> Result<(), Mismatch> {
    let ours = exchange.reply.as_str();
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
        let is_allowed = |theirs| exchange.leeway.as_ref().is_some_and(|leeway| leeway.allows(key, theirs));
        if !theirs.map_or(is_partial, |theirs| ours == theirs || are_close(key, ours, theirs) || is_allowed(theirs)) {
            return Err(Mismatch::Key { key: key.into(), ours: ours.into(), theirs: theirs.map(Into::into) });
        }
    }
    Ok(())
}

/// Shortens text that came from outside, and makes it safe to print to a terminal.
pub fn excerpt(text: &str) -> String {
    words::shorten(text, 600)
}
