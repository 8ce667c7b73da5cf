//! Matches names as people type them, and makes their text safe to quote back to them.

use std::{borrow::Cow, fmt::Display};

/// The most characters of a user's word that a message repeats.
pub const LONGEST_QUOTE: usize = 40;
/// The most choices that a message lists.
const LONGEST_LIST: usize = 20;

/// Returns a name's letters in a form that ignores letter case and the difference between `-` and `_`.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_uppercase).map(|letter| if letter == '-' { '_' } else { letter })
}

/// Returns a key that is the same for every spelling of a name.
pub fn key(name: &str) -> String {
    letters(name).collect()
}

/// Whether two spellings are the same name.
pub fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// Finds a word among named choices. The error calls it an unknown `what`, and offers help.
pub fn choose<'a, T>(
    word: &str,
    what: &str,
    choices: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, String> {
    let choices = choices.into_iter();
    if let Some((_, choice)) = choices.clone().find(|(name, _)| same(name, word)) {
        return Ok(choice);
    }
    let names: Vec<&str> = choices.map(|(name, _)| name).collect();
    Err(unknown(word, what, &names))
}

/// The message for a word that is none of these names.
pub fn unknown(word: &str, what: &str, names: &[&str]) -> String {
    format!("unknown {what} {}{}", quote(word), advice(word, names))
}

fn advice(word: &str, names: &[&str]) -> String {
    let start = |name| letters(name).take(LONGEST_QUOTE).collect::<String>();
    let likeness = |name| {
        let (typed, name) = (start(word), start(name));
        // The first measure favours a shared beginning; the second forgives a slip in a short word.
        (strsim::jaro_winkler(&typed, &name) + strsim::normalized_damerau_levenshtein(&typed, &name)) / 2.0
    };
    match names.iter().rev().map(|&name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > 0.6 => format!("; did you mean {}?", quote(name)),
        Some((_, name)) if names.len() > LONGEST_LIST => format!("; the nearest is {}", quote(name)),
        Some(_) => format!("; expected {}", list(names.iter().map(|name| short_name(name)), "or")),
        None => String::new(),
    }
}

/// Reads on or off, however it is spelt.
pub fn switch(word: &str, what: impl Display) -> Result<bool, String> {
    let among = |spellings: [&str; 4]| spellings.iter().any(|spelling| same(spelling, word));
    match (among(["on", "true", "yes", "1"]), among(["off", "false", "no", "0"])) {
        (false, false) => Err(format!("{what} must be on or off, not {}", quote(word))),
        (on, _) => Ok(on),
    }
}

/// Whether this character would control a terminal, break or reorder a line, or be rejected by XML.
pub fn is_unsafe(letter: char) -> bool {
    let reorders =
        matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || reorders || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// Replaces each unsafe character in a user's text.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

/// Makes text printable, and cuts it to at most `most` characters and an ellipsis.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into(),
    }
}

/// A user's name for something, cut to a length that can be repeated on every line.
pub fn short_name(name: &str) -> String {
    shorten(name, LONGEST_QUOTE)
}

/// Shortens a user's word and puts it in backticks, for use in a message.
pub fn quote(word: &str) -> String {
    format!("`{}`", short_name(word))
}

/// Adds a full stop to a clause, unless the clause ends in a name such as `Dehydrated!`.
pub fn sentence(clause: &str) -> String {
    format!("{clause}{}", if clause.ends_with(['!', '?', '.']) { "" } else { "." })
}

/// Joins items as in "a, b and c", using the given conjunction.
pub fn list(items: impl IntoIterator<Item = impl Into<String>>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
