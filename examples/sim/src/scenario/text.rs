//! Turns a file's text into lines of words, however an editor saved it.

use super::Mistake;
use crate::{number, words};
use qud_vitals_console::text::check_decoded;

pub struct Line<'a> {
    pub number: u32,
    /// What comes before any `#`.
    text: &'a str,
    comment: &'a str,
}

fn split(mut rest: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).map_while(move |number| {
        let length = rest.bytes().position(|byte| byte == b'\r' || byte == b'\n').unwrap_or(rest.len());
        let (line, end) = (!rest.is_empty()).then(|| rest.split_at(length))?;
        rest = end.strip_prefix("\r\n").or(end.get(1..)).unwrap_or_default();
        let (text, comment) = line.split_once('#').unwrap_or((line, ""));
        Some(Line { number, text, comment })
    })
}

/// Finds the first comment that holds a character which an editor may show as a line break, but which does not end the
/// comment.
pub fn false_line_end(text: &str) -> Option<Mistake> {
    const BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    split(text).find_map(|Line { number, comment, .. }| {
        let code = u32::from(comment.chars().find(|letter| BREAKS.contains(letter))?);
        let cause = format!("U+{code:04X} may look like the end of a line, but what follows it is still a comment");
        Some(Mistake::at(number, cause))
    })
}

/// Returns the lines that hold an instruction, or that are not text.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    split(text).filter(|line| !line.text.chars().all(is_space) || line.check_decoded().is_err())
}

/// A byte order mark, a zero-width space and the DOS end-of-file mark all count as white space.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl Line<'_> {
    pub fn words(&self) -> Words<'_> {
        Words(self.text)
    }

    pub fn check_decoded(&self) -> Result<(), &'static str> {
        check_decoded(self.text, self.comment)
    }

    /// A warning about a number that may not be what the author meant.
    pub fn doubt(&self) -> Option<Mistake> {
        self.text.split(is_space).find_map(number::doubt).map(|cause| Mistake::at(self.number, cause))
    }
}

/// The words of a line that have not been read yet.
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The text from the next word on.
    pub fn rest(&self) -> &'a str {
        self.0.trim_start_matches(is_space)
    }

    fn next_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let text = self.rest();
        let (word, rest) = text.split_once(is_space).unwrap_or((text, ""));
        (!word.is_empty() && wanted(word)).then(|| {
            self.0 = rest;
            word
        })
    }

    /// The next word, which must be there.
    pub fn next(&mut self) -> Result<&'a str, Misfit> {
        self.next_if(|_| true).ok_or_else(|| Misfit::Shape("the line ends too soon".into()))
    }

    /// Takes the next word if it is this one.
    pub fn take(&mut self, keyword: &str) -> bool {
        self.next_if(|word| words::same(word, keyword)).is_some()
    }

    /// Checks that nothing is left.
    pub fn end(mut self) -> Result<(), Misfit> {
        self.next().map_or(Ok(()), |word| Err(Misfit::Shape(format!("unexpected {}", words::quote(word)))))
    }
}

/// What is wrong with a line.
pub enum Misfit {
    /// It has too few words or too many, so the message should show the right form.
    Shape(String),
    /// One of its words is wrong.
    Word(String),
    /// It names a part that an earlier line failed to declare. That line has the mistake, and this one may be good.
    Excused,
}

impl From<String> for Misfit {
    fn from(cause: String) -> Self {
        Self::Word(cause)
    }
}
