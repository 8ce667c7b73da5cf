//! Reads a file that a user names, or standard input for `-`.

use crate::{failure::Failure, text::Limit, words::printable};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The name by which messages refer to this file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { printable(&path.to_string_lossy()).into() }
}

/// Reads a file as UTF-8, or as the encoding that its byte order mark names. Bytes that do not decode become U+FFFD.
pub fn read(path: &Path, limit: Limit) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to show that even endless input is too long.
    let mut read = |source: &mut dyn Read| source.take(limit.bytes as u64 + 1).read_to_end(&mut bytes);
    let size = if is_stdin(path) { read(&mut io::stdin()) } else { File::open(path).and_then(|mut f| read(&mut f)) };
    let size = size.map_err(|error| Failure::Input(format!("cannot read {}: {error}", name(path))))?;
    limit.check(size).map_err(|cause| Failure::Input(format!("{}: {cause}", name(path))))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}
