//! Turns a file's bytes into lines of words, however an editor saved them.

use super::Mistake;
use crate::words;
use std::borrow::Cow;

/// A line that holds an instruction.
pub struct Line<'a> {
    pub number: u32,
    text: Cow<'a, str>,
}

/// Splits text into lines, and returns each line's number, the text before any `#`, and the comment.
fn split(mut rest: &[u8]) -> impl Iterator<Item = (u32, &[u8], &[u8])> {
    (1..).map_while(move |number| {
        let length = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
        let (line, end) = (!rest.is_empty()).then(|| rest.split_at(length))?;
        rest = end.strip_prefix(b"\r\n").or(end.get(1..)).unwrap_or_default();
        let (instruction, comment) = line.split_at(line.iter().position(|&byte| byte == b'#').unwrap_or(length));
        Some((number, instruction, comment))
    })
}

/// Finds the first comment that holds a character which an editor may show as a line break, but which does not end the
/// comment.
pub fn false_line_end(text: &[u8]) -> Option<Mistake> {
    const BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    split(text).find_map(|(number, _, comment)| {
        let code = u32::from(String::from_utf8_lossy(comment).chars().find(|letter| BREAKS.contains(letter))?);
        let cause = format!("U+{code:04X} may look like the end of a line, but what follows it is still a comment");
        Some(Mistake::at(number, cause))
    })
}

/// Returns the lines that are not blank, without their comments. A comment may be in any encoding.
pub fn lines(text: &[u8]) -> impl Iterator<Item = Result<Line<'_>, Mistake>> {
    split(text).filter_map(|(number, bytes, _)| match decode(bytes) {
        Some(text) if text.chars().all(is_space) => None,
        Some(text) => Some(Ok(Line { number, text })),
        None => Some(Err(Mistake::at(number, "this line is not UTF-8 text; save the file as UTF-8".into()))),
    })
}

fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // A line that is not UTF-8 may hold only ASCII and the no-break space, on which legacy code pages agree.
    let legacy = |&byte: &u8| (byte.is_ascii() || byte == 0xa0).then_some(char::from(byte));
    str::from_utf8(bytes).ok().map(Cow::from).or_else(|| bytes.iter().map(legacy).collect())
}

/// A byte order mark, a zero-width space and the DOS end-of-file mark all count as white space.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl Line<'_> {
    pub fn words(&self) -> Words<'_> {
        Words(&self.text)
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
}

impl From<String> for Misfit {
    fn from(cause: String) -> Self {
        Self::Word(cause)
    }
}
