//! Writes a run as JSON, with one object on each line.

use crate::{
    player::{Moment, Observer, Stage, clock::Stretch},
    scenario::Fact,
    words::is_unsafe,
};
use qud_vitals_core::{Death, Event, Events, Field};
use serde::Serialize;
use std::io::{self, Write};

/// Writes a run for programs to read.
pub struct Json<W>(pub W);

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Record<'a> {
    State {
        action: u32,
        turn: u32,
        #[serde(flatten)]
        state: State<'a>,
    },
    Event {
        action: u32,
        turn: u32,
        event: &'a str,
        #[serde(flatten)]
        detail: Option<Detail<'a>>,
    },
    Refused {
        line: u32,
        reason: &'a str,
    },
    Unmet {
        line: u32,
        found: &'a Fact,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Detail<'a> {
    Part(&'a str),
    Cause(&'a str),
    Level(&'a str),
}

/// The values of a creature that JSON output shows.
#[derive(Serialize)]
pub struct State<'a> {
    water_milli: i32,
    level: &'a str,
    hp_centi: i32,
    drams: i32,
    missing: Vec<&'a str>,
    debuff: &'a str,
    dead: Option<&'a str>,
    energy: i32,
}

impl<'a> State<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        let (creature, rules) = (&stage.creature, stage.rules());
        Self {
            water_milli: creature.water(rules).milli(),
            level: creature.level(rules).name(creature.flags()),
            hp_centi: creature.hp().centi(),
            drams: creature.get(rules, Field::Drams),
            missing: creature.body().missing().map(|part| &**stage.name(part)).collect(),
            debuff: creature.debuff().name(),
            dead: creature.death().map(Death::name),
            energy: creature.get(rules, Field::Energy),
        }
    }
}

/// Writes a value and ends the line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping))?;
    writeln!(out)
}

/// Escapes the characters that JSON allows in a string, but that would control a terminal.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        while let Some((start, letter)) = text.char_indices().find(|&(_, letter)| is_unsafe(letter)) {
            write!(out, "{}\\u{:04x}", &text[..start], u32::from(letter))?;
            text = &text[start + letter.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

impl<W: Write> Observer for Json<W> {
    fn stops(&self) -> Events {
        Events::all()
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        let (out, action, turn) = (&mut self.0, stage.action, stage.turn);
        match moment {
            Moment::Start | Moment::Done(_, None) => Ok(()),
            Moment::Waited(Stretch { report, .. }) | Moment::Done(_, Some(report)) => {
                report.iter().try_for_each(|event| {
                    write_line(out, &Record::Event { action, turn, event: event.name(), detail: detail(event, stage) })
                })
            }
            Moment::Refused { line, reason } => {
                write_line(out, &Record::Refused { line, reason: reason.refusal.name() })
            }
            Moment::Unmet { line, found, .. } => write_line(out, &Record::Unmet { line, found }),
            Moment::Show | Moment::End => write_line(out, &Record::State { action, turn, state: State::new(stage) }),
        }
    }
}

fn detail<'a>(event: Event, stage: &'a Stage) -> Option<Detail<'a>> {
    match event {
        Event::Severed(part) | Event::Regrown(part) => Some(Detail::Part(stage.name(part))),
        Event::Died(cause) => Some(Detail::Cause(cause.name())),
        Event::Level(level) => Some(Detail::Level(level.name(stage.creature.flags()))),
        _ => None,
    }
}
