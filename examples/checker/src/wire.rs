//! The protocol's text format. This file reads the words of a request, and writes the words of a reply.

use qud_vitals_core::{
    Command, Events, Flags, Part, Parts, Refusal, Water,
    vocabulary::{Argument, Kind, Raw},
};
use std::{
    fmt::{Display, Write},
    str::{FromStr, SplitAsciiWhitespace},
};

/// Why a request breaks the protocol.
pub type Malformed = &'static str;

/// The words of a request that have not been read yet.
pub struct Words<'a>(pub SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn word(&mut self) -> Result<&'a str, Malformed> {
        self.0.next().ok_or("the request has too few words")
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Malformed> {
        number(self.word()?)
    }

    pub fn water(&mut self) -> Result<Water, Malformed> {
        self.number().map(Water::from_milli)
    }

    pub fn double(&mut self) -> Result<f64, Malformed> {
        double(self.word()?).ok_or("a chance is the 16 hex digits of a double")
    }

    pub fn part(&mut self) -> Result<Part, Malformed> {
        self.number().map(Part::from_raw)
    }

    pub fn one_of<T>(&mut self, choices: [(&str, T); 2]) -> Result<T, Malformed> {
        let word = self.word()?;
        choices.into_iter().find_map(|(name, choice)| (name == word).then_some(choice)).ok_or(UNKNOWN_WORD)
    }

    pub fn switch(&mut self) -> Result<bool, Malformed> {
        self.one_of([("0", false), ("1", true)])
    }

    pub fn items(&mut self) -> Result<impl Iterator<Item = &'a str> + use<'a>, Malformed> {
        self.word().map(items)
    }

    pub fn set<T: Named>(&mut self) -> Result<T, Malformed> {
        self.items()?.map(named::<T>).collect()
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>, Malformed> {
        let digits = Some(self.word()?).filter(|&word| word != "-").unwrap_or_default();
        let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>().ok_or("each byte must be two hex digits")
    }

    pub fn seed(&mut self) -> Result<u64, Malformed> {
        self.bytes()
            .ok()
            .and_then(|bytes| bytes.try_into().ok())
            .map(u64::from_be_bytes)
            .ok_or("a seed is 16 hex digits")
    }

    /// Reads the arguments of the command that has this name. It gives `None` if there is no such command.
    pub fn command(&mut self, name: &str) -> Result<Option<Command>, Malformed> {
        let Some(form) = Command::FORMS.iter().find(|form| form.name == name) else { return Ok(None) };
        let read = |argument: &Argument| match argument.kind {
            Kind::Switch => self.switch().map(i32::from),
            _ => self.number(),
        };
        Ok(Some(form.command(&form.arguments.iter().map(read).collect::<Result<Vec<_>, _>>()?)))
    }
}

const UNKNOWN_WORD: Malformed = "the request has a word that the protocol does not allow there";

pub fn double(bits: &str) -> Option<f64> {
    u64::from_str_radix(bits, 16).ok().filter(|_| bits.len() == 16).map(f64::from_bits)
}

pub fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(',').filter(|&item| item != "-")
}

/// What a reply says for a key.
pub fn value<'a>(reply: &'a str, key: &str) -> Option<&'a str> {
    reply.split_ascii_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

pub fn number<T: FromStr>(word: &str) -> Result<T, Malformed> {
    word.parse().or(Err("the request has a number that is not a 32-bit integer"))
}

/// A set whose members are sent by name.
pub trait Named: Copy + FromIterator<Self> {
    /// The name, in capitals, and the value of each member.
    fn members(self) -> impl Iterator<Item = (&'static str, Self)>;
    const EVERY: Self;
}

impl Named for Flags {
    const EVERY: Self = Self::all();
    fn members(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.iter_names()
    }
}

impl Named for Events {
    const EVERY: Self = Self::all();
    fn members(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.iter_names()
    }
}

pub fn named<T: Named>(word: &str) -> Result<T, Malformed> {
    T::EVERY.members().find_map(|(name, member)| name.eq_ignore_ascii_case(word).then_some(member)).ok_or(UNKNOWN_WORD)
}

pub fn names(set: impl Named) -> String {
    list(set.members().map(|(name, _)| name)).to_ascii_lowercase()
}

pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    or_dash(items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    or_dash(digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect())
}

fn or_dash(text: String) -> String {
    if text.is_empty() { "-".into() } else { text }
}

/// The reply to an operation that is not known.
pub const UNKNOWN: &str = "status=unknown";

/// A line of `key=value` words.
pub struct Reply(pub String);

pub fn status(name: &str) -> Reply {
    Reply(format!("status={name}"))
}

pub fn ok() -> Reply {
    status("ok")
}

pub fn refused(refusal: Refusal) -> Reply {
    status(refusal.name())
}

impl Reply {
    pub fn key(mut self, key: &str, value: impl Display) -> Self {
        // Writing to a string does not fail.
        let _ = write!(self.0, " {key}={value}");
        self
    }

    pub fn wide(self, key: &str, value: Option<u64>) -> Self {
        match value {
            Some(value) => self.key(key, format_args!("{value:016x}")),
            None => self.key(key, "never"),
        }
    }

    pub fn parts(self, key: &str, parts: Parts) -> Self {
        self.wide(key, Some(parts.bits()))
    }
}
