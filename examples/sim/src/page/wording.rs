//! Puts the command's names and messages into the page's words. The page has labels, and no flags.

use crate::{rules::RuleSet, words::sentence};
use qud_vitals_core::Rule;

/// The label for a name or a link's key: `max-hp` is "Max HP", and `rule.max_water` is "Max water".
pub fn label(key: &str) -> String {
    if key == "sever" {
        return "Missing parts".into();
    }
    let name = key.rsplit('.').next().unwrap_or(key).trim_start_matches('-');
    let word = |word: &str| if ["hp", "npc"].contains(&word) { word.to_uppercase() } else { word.into() };
    capitalised(&name.split(['-', '_']).map(word).collect::<Vec<String>>().join(" "))
}

/// A control's help, with labels in place of the names of other settings and rules.
pub fn help(about: &str) -> String {
    relabel(about, is_identifier)
}

/// An answer, with the page's labels for the rule set and for the values that are tuned.
pub fn answer(text: &str, rule_set: &RuleSet) -> String {
    let rules = rule_set.to_string();
    text.replace(&format!("Rules: {rules}"), &format!("Rules: {}", capitalised(&relabel(&rules, is_name))))
}

/// The command's reason for refusing an entry, as a sentence about the control with this key.
pub fn fault(key: &str, cause: &str) -> String {
    let cause = match cause.split_once(' ') {
        Some((_, rest)) if rest.starts_with("must ") || rest.starts_with("takes ") => format!("{} {rest}", label(key)),
        _ => capitalised(cause),
    };
    sentence(&requoted(&cause, |prose| relabel(prose, is_name)))
}

/// The command's message about a line of a scenario.
pub fn note(cause: &str) -> String {
    requoted(cause, str::to_string)
}

/// Puts quotation marks in place of backticks, and rewords what is outside them. What is inside stays as it is, since
/// it may be the user's text.
fn requoted(mut message: &str, reword: impl Fn(&str) -> String) -> String {
    let mut out = String::new();
    while let Some((prose, rest)) = message.split_once('`')
        && let Some((end, _)) = rest.match_indices('`').find(|&(at, _)| ends_quote(&rest[at + 1..]))
    {
        out += &format!("{}“{}”", reword(prose), &rest[..end]);
        message = &rest[end + 1..];
    }
    out + &reword(message)
}

/// A backtick in the middle of a word is the user's own.
fn ends_quote(after: &str) -> bool {
    after.is_empty() || after.starts_with([' ', ',', '.', ';', ':', '?', ')'])
}

fn is_name(word: &str) -> bool {
    is_identifier(word) || Rule::ALL.iter().any(|rule| rule.name() == word)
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
