//! Reads the lines that are the core's commands. Their grammar comes from the core's table. A line has the words of a
//! command's name, and then its arguments. A switch is on if its name is there.

use super::{
    roster::{Roster, Slot},
    text::{Misfit, Words},
};
use crate::{number, words::choose};
use qud_vitals_core::{
    Command, Part, Unit,
    vocabulary::{Argument, Form, Kind},
};

const MOST_ARGUMENTS: usize = 4;

/// A command in which each part is a slot in the roster, instead of the creature's number for that part.
#[derive(Clone, Copy, Debug)]
pub struct SlottedCommand {
    form: &'static Form,
    arguments: [i32; MOST_ARGUMENTS],
}

/// Splits a command's name into its first word and its second, which may be empty.
fn name(form: &Form) -> (&'static str, &'static str) {
    form.name.split_once('_').unwrap_or((form.name, ""))
}

/// The words with which a command can begin.
pub fn verbs() -> Vec<&'static str> {
    let mut verbs: Vec<_> = Command::FORMS.iter().map(|form| name(form).0).collect();
    verbs.sort_unstable();
    verbs.dedup();
    verbs
}

fn family(verb: &str) -> impl Iterator<Item = &'static Form> + Clone {
    Command::FORMS.iter().filter(move |form| name(form).0 == verb)
}

/// How the commands that begin with this verb are written: `drink WATER [force]`.
pub fn usage(verb: &str) -> String {
    let placeholder = |argument: &Argument| match argument.kind {
        Kind::Water => "WATER".into(),
        Kind::Hp => "HP".into(),
        Kind::Switch => format!("[{}]", argument.name),
        Kind::Whole | Kind::Part => argument.name.to_uppercase(),
    };
    let rest = |form: &Form| {
        let words = [name(form).1.into()].into_iter().chain(form.arguments.iter().map(placeholder));
        words.collect::<Vec<String>>().join(" ").trim().to_owned()
    };
    format!("{verb} {}", family(verb).map(rest).collect::<Vec<_>>().join("|")).trim_end().into()
}

impl SlottedCommand {
    /// Reads the words after one of the [`verbs`].
    pub fn read(verb: &str, words: &mut Words, roster: &Roster) -> Result<Self, Misfit> {
        let mut kinds = family(verb).map(|form| (name(form).1, form)).filter(|kind| !kind.0.is_empty()).peekable();
        let form = match family(verb).find(|form| form.name == verb) {
            Some(plain) if kinds.peek().is_none() || !words.rest().starts_with(char::is_alphabetic) => plain,
            _ => choose(words.next()?, &format!("kind of {verb}"), kinds)?,
        };
        let mut arguments = [0; MOST_ARGUMENTS];
        for (index, argument) in form.arguments.iter().enumerate() {
            let mut number = |unit, range| -> Result<i32, Misfit> {
                Ok(number::read(words.next()?, format_args!("the {} of `{verb}`", argument.name), unit, range)?)
            };
            arguments[index] = match argument.kind {
                Kind::Water => number(Unit::Water, argument.range.clone())?,
                Kind::Hp => number(Unit::Hp, argument.range.clone())?,
                Kind::Whole => number(Unit::Number, argument.range.clone())?,
                Kind::Switch => words.take(argument.name).into(),
                Kind::Part => roster.find(words.next()?)?.into(),
            };
        }
        Ok(Self { form, arguments })
    }

    /// Returns the core's command. `number` gives the creature's number for the part in each slot.
    pub fn numbered(mut self, number: impl Fn(Slot) -> Part) -> Command {
        for (raw, argument) in self.arguments.iter_mut().zip(self.form.arguments) {
            if argument.kind == Kind::Part {
                *raw = number(*raw as Slot).0.into();
            }
        }
        self.form.command(&self.arguments)
    }
}
