//! What was entered on the page.

use crate::words::quote;
use serde::Deserialize;

/// Each control's key, with the text that was typed in it. The latest change comes last. Only the key
/// `sever` may appear more than once.
#[derive(Default, Deserialize)]
pub struct Entries(Vec<(String, String)>);

impl Entries {
    /// Returns this key's entries that are not blank, in the form that the command's flags accept.
    pub fn all(&self, key: &str) -> impl Iterator<Item = String> {
        self.typed(key).map(with_decimal_point)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.0.as_str()).filter(|key| self.get(key).is_some())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.all(key).next()
    }

    /// Makes a message about this key quote what was really typed.
    pub fn requote(&self, key: &str, message: &str) -> String {
        match self.typed(key).next() {
            Some(typed) => message.replace(&quote(&with_decimal_point(typed)), &quote(typed)),
            None => message.into(),
        }
    }

    fn typed(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |entry| entry.0 == key).map(|entry| entry.1.trim()).filter(|text| !text.is_empty())
    }
}

/// Turns a comma into a point where it can only be a decimal mark. Some phones have no point on their number pad.
fn with_decimal_point(typed: &str) -> String {
    let Some((whole, fraction)) = typed.split_once(',') else {
        return typed.into();
    };
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let may_mark_thousands = fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if is_digits(whole) && is_digits(fraction) && !may_mark_thousands {
        format!("{whole}.{fraction}")
    } else {
        typed.into()
    }
}
