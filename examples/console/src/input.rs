//! Reads a file that a user names, or standard input for `-`.

use crate::{failure::Failure, words::printable};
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

/// Reads up to `most + 1` bytes of a file, so that the caller can tell that even endless input is too long.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if is_stdin(path) { read(&mut io::stdin()) } else { File::open(path).and_then(|mut f| read(&mut f)) };
    bytes.map_err(|error| Failure::Input(format!("cannot read {}: {error}", name(path))))
}

/// Turns UTF-16 into UTF-8, and leaves anything else as it is.
pub fn from_utf16(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    // If there is no byte order mark, the first letter shows the order, because it is ASCII in every file that we read.
    let unit = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => {
            return Err("this is not UTF-8 or UTF-16 text; save it as UTF-8".into());
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return Ok(bytes),
    };
    let (pairs, []) = bytes.as_chunks() else {
        return Err("this looks like UTF-16 text that ends in the middle of a character".into());
    };
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    Ok(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into_bytes())
}
