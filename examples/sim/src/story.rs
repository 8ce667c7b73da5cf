//! A run told to a person.

use crate::{
    fold::{Folder, Tally},
    number::{count, grouped},
    player::{Deed, Moment, Observer, Stage},
    words::{list, printable},
};
use qud_vitals_core::{Command, Debuff, Event, Events, Field, Flags, Hp, Level, Refusal, Report, Water};
use std::io::{self, Write};

/// Writes a run as lines of what happened when, with repeats folded.
pub struct Story<W> {
    out: W,
    folder: Folder<Beat, Snapshot>,
    /// The moments so far, to put snapshots in order.
    moments: u32,
    /// Whether the last thing written was the title or a state, so that rows need a heading.
    needs_heading: bool,
    has_rows: bool,
}

/// What one step or action did. Beats that read the same are equal.
#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Happened { step: Option<Deed>, report: Option<Report>, flags: Flags },
    Refused(Refusal),
}

/// How things stood after a beat.
#[derive(Clone, Copy)]
struct Snapshot {
    moment: u32,
    action: u32,
    /// The scenario's line, for a refusal.
    line: u32,
    water: Water,
    hp: Hp,
}

impl<W: Write> Story<W> {
    /// A story to be written to `out`.
    pub fn new(out: W) -> Self {
        Self { out, folder: Folder::new(), moments: 0, needs_heading: true, has_rows: false }
    }

    fn note(&mut self, beat: Beat, line: u32, stage: &Stage) -> io::Result<()> {
        self.moments += 1;
        let (water, hp) = (stage.creature.water(stage.rules()), stage.creature.hp());
        let snapshot = Snapshot { moment: self.moments, action: stage.action, line, water, hp };
        self.folder.push(beat, snapshot).map_or(Ok(()), |group| self.write_group(&group, stage))
    }

    fn write_group(&mut self, group: &[Tally<Beat, Snapshot>], stage: &Stage) -> io::Result<()> {
        if std::mem::take(&mut self.needs_heading) {
            writeln!(self.out)?;
            self.write_row(["action", "water", "HP", "what happened"], stage)?;
        }
        self.has_rows = true;
        let first = group[0].first;
        let last = group.iter().map(|tally| tally.last).max_by_key(|last| last.moment).unwrap_or(first);
        let mut when = grouped(first.action);
        if last.action != first.action {
            when = format!("{when} to {}", grouped(last.action));
        }
        let told: Vec<String> = group.iter().map(|tally| tell(tally, stage)).collect();
        self.write_row([&when, &grouped(last.water), &grouped(last.hp), &told.join("; ")], stage)
    }

    fn write_row(&mut self, [when, water, hp, what]: [&str; 4], stage: &Stage) -> io::Result<()> {
        let width = 2 * grouped(stage.outline.actions).len() + " to ".len();
        writeln!(self.out, "{when:>width$}  {water:>10}  {hp:>8}  {}", printable(what))
    }

    fn write_state(&mut self, opening: &str, stage: &Stage) -> io::Result<()> {
        while let Some(group) = self.folder.pop() {
            self.write_group(&group, stage)?;
        }
        if std::mem::take(&mut self.has_rows) {
            writeln!(self.out)?;
        }
        self.needs_heading = true;
        writeln!(self.out, "{opening} {}: {}.", count(stage.action, "action"), describe(stage))
    }
}

impl<W: Write> Observer for Story<W> {
    fn stops(&self) -> Events {
        Events::all()
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        match moment {
            Moment::Start => writeln!(self.out, "Rules: {}. Seed: {}.", stage.rule_set, stage.outline.seed),
            Moment::Waited(report) if report.events.is_empty() => Ok(()),
            Moment::Waited(report) => self.note(Beat::new(None, Some(report), stage), 0, stage),
            Moment::Done(step, report) => self.note(Beat::new(Some(step), report, stage), 0, stage),
            Moment::Refused { line, reason } => self.note(Beat::Refused(reason), line, stage),
            Moment::Show => self.write_state("After", stage),
            Moment::End => self.write_state("At the end, after", stage),
        }
    }
}

impl Beat {
    fn new(step: Option<Deed>, mut report: Option<Report>, stage: &Stage) -> Self {
        // Blank out what is not told, so that it does not set equal beats apart.
        if let Some(report) = &mut report {
            report.actions = 0;
            if !report.events.contains(Events::LEVEL) {
                report.level = Level::Dehydrated;
            }
        }
        Self::Happened { step, report, flags: stage.creature.flags() & Flags::AMPHIBIOUS }
    }
}

/// How the creature is, in a line.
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
        facts.push(format!("missing {}", list(creature.body().missing().map(|part| stage.name(part)), "and")));
    }
    printable(&facts.join(", ")).into()
}

fn tell(tally: &Tally<Beat, Snapshot>, stage: &Stage) -> String {
    let (first, last) = (tally.first.line, tally.last.line);
    let told = match tally.what {
        Beat::Refused(reason) if first == last => format!("line {first} is refused: {reason}"),
        Beat::Refused(reason) => format!("refused from line {first} to line {last}: {reason}"),
        Beat::Happened { step, report, flags } => {
            let mut phrases = Vec::from_iter(step.and_then(|step| tell_step(step, stage)));
            phrases.extend(report.iter().flat_map(|report| tell_events(report, flags, stage)));
            phrases.join(", ")
        }
    };
    if tally.times > 1 { format!("{told} ({})", count(tally.times, "time")) } else { told }
}

/// Nothing for a step whose events say it all.
fn tell_step(step: Deed, stage: &Stage) -> Option<String> {
    let name = |part| stage.name(part);
    Some(match step {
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
        Deed::Do(Command::Damage(amount)) => format!("takes {} damage", grouped(amount)),
        Deed::Do(Command::Heal(amount)) => format!("is healed by {}", grouped(amount)),
        Deed::Do(Command::RestorePart | Command::RestoreLimb) => "is restored".into(),
        Deed::Do(Command::Attach(_)) => "has a part attached".into(),
        Deed::Do(Command::Sync { hp, water }) => format!("syncs to {} HP and {} water", grouped(hp), grouped(water)),
        Deed::Do(Command::Sever(_)) => return None,
        Deed::Do(other) => other.form().name.replace('_', " "),
    })
}

fn tell_events(report: &Report, flags: Flags, stage: &Stage) -> Vec<String> {
    let parts = || list(report.parts.iter().map(|part| stage.name(part)), "and");
    let phrase = |event| match event {
        Event::Autodrank if flags.contains(Flags::AMPHIBIOUS) => "pours a dram on itself".into(),
        Event::Autodrank => "drinks a dram".into(),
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
