//! Puts the command's names and messages into the page's words. The page has labels, and no flags.

use crate::words::sentence;
use qud_vitals_core::Rule;

/// The label for a name or a link's key: `max-hp` is "Max HP", and `rule.max_water` is "Max water".
pub fn label(key: &str) -> String {
    let name = key.rsplit('.').next().unwrap_or(key).trim_start_matches('-');
    let word = |word: &str| if ["hp", "npc"].contains(&word) { word.to_uppercase() } else { word.into() };
    capitalised(&name.split(['-', '_']).map(word).collect::<Vec<String>>().join(" "))
}

/// A control's help, with labels in place of the names of other settings and rules.
pub fn help(about: &str) -> String {
    relabel(about, is_identifier)
}

/// The command's reason for refusing an entry, as a sentence about the control with this key.
pub fn fault(key: &str, cause: &str) -> String {
    let is_name = |word: &str| is_identifier(word) || Rule::ALL.iter().any(|rule| rule.name() == word);
    let cause = match cause.split_once(' ') {
        Some((_, rest)) if rest.starts_with("must ") || rest.starts_with("takes ") => format!("{} {rest}", label(key)),
        _ => capitalised(cause),
    };
    // The odd pieces stood between backticks. They quote the user, so they must stay as they are.
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => relabel(piece, is_name),
        _ => format!("“{piece}”"),
    };
    sentence(&cause.split('`').enumerate().map(piece).collect::<String>())
}

fn is_identifier(word: &str) -> bool {
    word.contains('_') || word.starts_with("--")
}

fn relabel(text: &str, is_name: impl Fn(&str) -> bool) -> String {
    let relabel_word = |word: &str| {
        let name = word.trim_end_matches(['.', ',', ';', ':']);
        if is_name(name) { label(name) + &word[name.len()..] } else { word.into() }
    };
    text.split(' ').map(relabel_word).collect::<Vec<String>>().join(" ")
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
