//! Tells a run as a story for a person to read.

use super::fold::{Folder, Tally};
use crate::{
    number::{count, grouped},
    player::{CutShort, Deed, Moment, Observer, Stage, clock::Stretch, refusal::Reason},
    words::{list, printable, sentence},
};
use qud_vitals_core::{Command, Debuff, Event, Events, Field, Flags, Hp, Report, Water};
use std::io::{self, Write};

/// A row is held back for at most this many actions, in case it repeats. They take a fraction of a second.
const PATIENCE: u32 = 3_000_000;

/// Writes a run as lines of what happened when, with repeats folded.
pub struct Story<W> {
    out: W,
    folder: Folder<Beat, Snapshot>,
    /// The number of moments so far, which is used to put snapshots in order.
    moments: u32,
    /// Whether the last thing written was the title or a state, so that rows need a heading.
    needs_heading: bool,
    has_rows: bool,
    /// Whether a refused line gets a sentence, because there is no table to give it a row.
    is_quiet: bool,
}

/// What one deed or action did. Two beats are equal if they would be printed in the same way.
#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Happened { deed: Option<Deed>, report: Option<Told>, flags: Flags },
    Refused(Reason),
}

/// A report that is compared only by the things that the story prints.
#[derive(Clone, Copy)]
struct Told(Report);

impl PartialEq for Told {
    fn eq(&self, other: &Self) -> bool {
        let told = |Self(it): &Self| {
            (it.events, it.parts, it.death, it.drams_drunk, it.events.contains(Events::LEVEL).then_some(it.level))
        };
        told(self) == told(other)
    }
}

/// How things stood after a beat.
#[derive(Clone, Copy)]
struct Snapshot {
    moment: u32,
    time: u32,
    length: u32,
    /// The scenario's line, for a refusal.
    line: u32,
    water: Water,
    hp: Hp,
}

impl<W: Write> Story<W> {
    /// A story to be written to `out`.
    pub fn new(out: W) -> Self {
        Self { out, folder: Folder::new(), moments: 0, needs_heading: true, has_rows: false, is_quiet: false }
    }

    /// A story that is shown only what `--quiet` prints.
    pub(crate) fn without_rows(out: W) -> Self {
        Self { is_quiet: true, ..Self::new(out) }
    }

    fn note(&mut self, beat: Beat, line: u32, stage: &Stage) -> io::Result<()> {
        self.moments += 1;
        let (water, hp) = (stage.creature.water(stage.rules()), stage.creature.hp());
        let snapshot = Snapshot { moment: self.moments, time: stage.time(), length: stage.length(), line, water, hp };
        self.folder.push(beat, snapshot).map_or(Ok(()), |group| self.write_group(&group, stage))
    }

    fn write_group(&mut self, group: &[Tally<Beat, Snapshot>], stage: &Stage) -> io::Result<()> {
        if std::mem::take(&mut self.needs_heading) {
            writeln!(self.out)?;
            let pace = stage.outline.pace;
            self.write_row([pace.tick().name(), pace.name(), "water", "HP", "what happened"], stage)?;
        }
        self.has_rows = true;
        let first = group[0].first;
        let last = group.iter().map(|tally| tally.last).max_by_key(|last| last.moment).unwrap_or(first);
        let mut when = grouped(first.time);
        if last.time != first.time {
            when = format!("{when} to {}", grouped(last.time));
        }
        let told: Vec<String> = group.iter().map(|tally| tell(tally, stage)).collect();
        let long = grouped(format_args!("{:.2}", stage.outline.pace.measure(last.time)));
        self.write_row([&when, &long, &grouped(last.water), &grouped(last.hp), &told.join("; ")], stage)
    }

    /// `long` is the time in hours or days. It is printed only if the scenario uses those units.
    fn write_row(&mut self, [when, long, water, hp, what]: [&str; 5], stage: &Stage) -> io::Result<()> {
        let (digits, pace) = (grouped(stage.outline.length).len(), stage.outline.pace);
        write!(self.out, "{when:>0$}  ", 2 * digits + " to ".len())?;
        if pace != pace.tick() {
            write!(self.out, "{long:>0$}  ", digits + ".00".len())?;
        }
        writeln!(self.out, "{water:>10}  {hp:>8}  {}", printable(what))
    }

    fn write_held(&mut self, stage: &Stage) -> io::Result<()> {
        while let Some(group) = self.folder.pop() {
            self.write_group(&group, stage)?;
        }
        Ok(())
    }

    /// Writes a sentence between the rows.
    fn write_aside(&mut self, clause: &str, stage: &Stage) -> io::Result<()> {
        self.write_held(stage)?;
        if std::mem::take(&mut self.has_rows) {
            writeln!(self.out)?;
        }
        self.needs_heading = true;
        writeln!(self.out, "{}", sentence(&printable(clause)))
    }

    fn write_state(&mut self, opening: &str, stage: &Stage) -> io::Result<()> {
        self.write_aside(&format!("{opening} {}: {}", stage.elapsed(), describe(stage)), stage)
    }
}

impl<W: Write> Observer for Story<W> {
    fn stops(&self) -> Events {
        Events::all()
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        match moment {
            Moment::Start => writeln!(self.out, "Rules: {}. Seed: {}.", stage.outline.rule_set, stage.outline.seed),
            Moment::Waited(Stretch { report, .. }) => {
                if !report.events.is_empty() {
                    self.note(Beat::new(None, Some(report), stage), 0, stage)?;
                }
                while let Some(group) = self.folder.pop_stale(|then| stage.length() - then.length > PATIENCE) {
                    self.write_group(&group, stage)?;
                }
                Ok(())
            }
            Moment::Done(deed @ Deed::Do(Command::Remove(_)), report) => {
                // Write the held rows now, because their part numbers may soon be given to other parts.
                self.note(Beat::new(Some(deed), report, stage), 0, stage)?;
                self.write_held(stage)
            }
            Moment::Unmet { line, expected, found } => {
                self.write_aside(&format!("Line {line} is not met: it expects {expected}, and finds {found}"), stage)
            }
            Moment::Done(deed, report) => self.note(Beat::new(Some(deed), report, stage), 0, stage),
            Moment::Refused { line, reason } if self.is_quiet => {
                self.write_aside(&format!("Line {line} is refused: {reason}"), stage)
            }
            Moment::Refused { line, reason } => self.note(Beat::Refused(reason), line, stage),
            Moment::Show => self.write_state("After", stage),
            Moment::End => self.write_state("At the end, after", stage),
        }
    }
}

impl Beat {
    fn new(deed: Option<Deed>, report: Option<Report>, stage: &Stage) -> Self {
        let report = report.map(Told);
        Self::Happened { deed, report, flags: stage.creature.flags() & Flags::AMPHIBIOUS }
    }
}

/// Describes the creature's state in one line.
pub fn describe(stage: &Stage) -> String {
    let (creature, rules) = (&stage.creature, stage.rules());
    let mut facts = Vec::from_iter(creature.death().map(|cause| format!("dead of {}", cause.name())));
    facts.extend([
        format!("water {} ({})", grouped(creature.water(rules)), creature.level(rules).name(creature.flags())),
        format!("HP {} of {}", grouped(creature.hp()), grouped(creature.get(rules, Field::MaxHp))),
        count(creature.get(rules, Field::Drams), "dram"),
    ]);
    if creature.debuff() != Debuff::None {
        facts.push(format!("a {} debuff", creature.debuff().name()));
    }
    if creature.body().missing().len() > 0 {
        facts.push(format!("missing {}", list(creature.body().missing().map(|part| stage.short_name(part)), "and")));
    }
    facts.join(", ")
}

fn tell(tally: &Tally<Beat, Snapshot>, stage: &Stage) -> String {
    let (first, last) = (tally.first.line, tally.last.line);
    let told = match tally.what {
        Beat::Refused(reason) if first == last => format!("line {first} is refused: {reason}"),
        Beat::Refused(reason) => format!("refused from line {first} to line {last}: {reason}"),
        Beat::Happened { deed, report, flags } => {
            let mut phrases = Vec::from_iter(deed.and_then(|deed| tell_deed(deed, stage)));
            phrases.extend(report.iter().flat_map(|report| tell_events(&report.0, flags, stage)));
            phrases.join(", ")
        }
    };
    if tally.times > 1 { format!("{told} ({})", count(tally.times, "time")) } else { told }
}

/// Describes a deed. Returns `None` if the deed's events already say everything.
fn tell_deed(deed: Deed, stage: &Stage) -> Option<String> {
    let name = |part| stage.short_name(part);
    Some(match deed {
        Deed::AddPart { part, parent, vital } => {
            let place = parent.map(|parent| format!(" on {}", name(parent))).unwrap_or_default();
            format!("has a new {}part, {}{place}", if vital { "vital " } else { "" }, name(part))
        }
        Deed::Set(change) => change.to_string(),
        Deed::Do(Command::Drink { amount, .. }) => format!("drinks {}", grouped(amount)),
        Deed::Do(Command::Hit(amount)) => format!("is hit for {} water", grouped(amount)),
        Deed::Do(Command::HitThistle) => "is hit by a thirst thistle".into(),
        Deed::Do(Command::HitWatery) => "is hit by a watery pseudopod".into(),
        Deed::Do(Command::HitSalty) => "is hit by a salty pseudopod".into(),
        Deed::Do(Command::Damage(Hp::ZERO)) => "takes no damage".into(),
        Deed::Do(Command::Damage(amount)) => format!("takes {} damage", grouped(amount)),
        Deed::Do(Command::Heal(Hp::ZERO)) => "gains no HP".into(),
        Deed::Do(Command::Heal(amount)) => format!("is healed by {}", grouped(amount)),
        Deed::Do(Command::RestorePart | Command::RestoreLimb) => "is restored".into(),
        Deed::Do(Command::Attach(_)) => "has a part attached".into(),
        Deed::Do(Command::Sync { hp, water }) => format!("syncs to {} HP and {} water", grouped(hp), grouped(water)),
        Deed::Do(Command::Follow { hp, max_hp, water }) => {
            format!("follows the game to {} of {} HP and {} water", grouped(hp), grouped(max_hp), grouped(water))
        }
        Deed::Do(Command::Spend) => "spends an action".into(),
        Deed::Do(Command::EndTurn) => "ends its turn".into(),
        Deed::Do(Command::Quaff { .. }) => "drinks a dram by hand".into(),
        Deed::Do(Command::Remove(part)) => format!("has {} removed for good", name(part)),
        Deed::Rest { turns, cut_short } => {
            let rested = format!("has rested for {}", count(turns, "turn"));
            match cut_short {
                None => rested,
                Some(CutShort::Limit) => format!("{rested}, and stops still hurt, since that is this rest's limit"),
                Some(CutShort::Cannot(why)) => format!("{rested}, and stops, since {why}"),
            }
        }
        Deed::Do(Command::Sever(_) | Command::Revive(_)) => return None,
        Deed::Do(other) => other.form().name.replace('_', " "),
    })
}

fn tell_events(report: &Report, flags: Flags, stage: &Stage) -> Vec<String> {
    let parts = || list(report.parts.iter().map(|part| stage.short_name(part)), "and");
    let drams = || if report.drams_drunk > 1 { count(report.drams_drunk, "dram") } else { "a dram".into() };
    let phrase = |event| match event {
        Event::Revived => "is revived".into(),
        Event::Autodrank if flags.contains(Flags::AMPHIBIOUS) => format!("pours {} on itself", drams()),
        Event::Autodrank => format!("drinks {}", drams()),
        Event::OutOfDrams => "has none left".into(),
        Event::Vomited => "vomits".into(),
        Event::ThirstDamage => "is hurt by thirst".into(),
        Event::FullyHealed => "is back to full HP".into(),
        Event::Cured => "is cured of its debuff".into(),
        Event::Severed(_) => format!("loses {}", parts()),
        Event::Regrown(_) => format!("regrows {}", parts()),
        Event::Died(cause) => format!("dies of {}", cause.name()),
        Event::Level(level) => format!("is now {}", level.name(flags)),
        other => other.name().into(),
    };
    let mut events: Vec<Event> = report.iter().collect();
    events.dedup_by_key(|event| event.name());
    events.into_iter().map(phrase).collect()
}
