//! Reads requests that the user supplies, from a file for `--replay` or from standard input for `--serve`.

use super::{
    case::{Case, excerpt},
    library::Library,
    port::{MAX_LINE, read_line},
};
use qud_vitals_console::{
    failure::Failure,
    input,
    number::grouped,
    text::{Limit, check_decoded},
};
use std::{
    io::{self, Write},
    path::Path,
};

const LIMIT: Limit = Limit { kind: "transcript", bytes: 16 << 20 };
/// The limit bounds memory, because each request is stored with a reply that may be a hundred times as long.
const MAX_REQUESTS: usize = 100_000;

/// Reads a transcript's headings and requests. Its replies are ignored, and the library works them out again.
pub fn read(file: &Path) -> Result<Vec<Case>, Failure> {
    let bad = |reason: String| Failure::Input(format!("{}: {reason}", input::name(file)));
    let text = input::read(file, LIMIT)?;
    let (mut cases, mut heading, mut count) = (Vec::<(&str, Vec<String>)>::new(), Some("unnamed"), 0);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let request = line.strip_prefix("> ");
        check_decoded(request.unwrap_or_default(), line)
            .map_err(|cause| Failure::Input(format!("{}:{number}: {cause}", input::name(file))))?;
        heading = line.strip_prefix("= ").or(heading);
        let Some(request) = request else { continue };
        count += 1;
        if count > MAX_REQUESTS {
            return Err(bad(format!("a transcript may have at most {} requests", grouped(MAX_REQUESTS))));
        }
        cases.extend(heading.take().map(|name| (name, Vec::new())));
        if let Some((_, requests)) = cases.last_mut() {
            requests.push(Vec::from_iter(request.split_ascii_whitespace()).join(" "));
        }
    }
    if cases.is_empty() {
        return Err(bad("the file has no requests; a request is a line that begins with \"> \"".into()));
    }
    cases.into_iter().map(|(name, requests)| Case::record(&excerpt(name), requests).map_err(bad)).collect()
}

/// Answers standard input as a whole port would.
pub fn serve(out: &mut impl Write) -> Result<(), Failure> {
    let (mut library, mut requests) = (Library::default(), io::stdin().lock());
    let unreadable = |error| Failure::Input(format!("cannot read a request: {error}"));
    while let Some(line) = read_line(&mut requests).map_err(unreadable)? {
        let request =
            line.ok_or_else(|| Failure::Input(format!("a request may be at most {} bytes", grouped(MAX_LINE))))?;
        if !request.is_empty() {
            let bad = |reason| Failure::Input(format!("cannot play `{}`: {reason}", excerpt(&request)));
            writeln!(out, "{}", library.answer(&request).map_err(bad)?)?;
            out.flush()?;
        }
    }
    Ok(())
}
