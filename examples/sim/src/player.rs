//! Plays a scenario to an observer.

use crate::{
    clock::{Clock, Stretch},
    refusal::Reason,
    scenario::{Fact, Outline, Scenario, Slot, Step, Wait},
    setting::Change,
    time::TimeUnit,
    words::short_name,
};
use qud_vitals_core::{Body, Command, Creature, Events, Field, MAX_TURNS, Part, Refusal, Report, Rules};
use std::{io, rc::Rc};

/// The most actions that are played before an observer is called. They take a few hundredths of a second.
const GLANCE: u32 = 250_000;
const _: () = assert!(GLANCE <= MAX_TURNS);

/// A number that no body has, so that the core gives the refusal for a part that was never added.
const NO_PART: Part = Part(u8::MAX);

/// A run in progress.
#[derive(Clone)]
pub struct Stage {
    /// The scenario's outline. A plan may replace the rules in it.
    pub outline: Outline,
    pub creature: Creature,
    /// The actions run so far.
    pub action: u32,
    /// The turns so far.
    pub turn: u32,
    /// Whether every `expect` so far was met.
    pub as_expected: bool,
    /// The name of each part, indexed by the creature's number for it. A removed part keeps its name until another part
    /// takes its number.
    names: Vec<Rc<str>>,
    /// The creature's number for each part, indexed by the part's slot in the scenario.
    numbers: Vec<Part>,
}

/// What has just happened on the stage.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    /// The creature is new.
    Start,
    /// Some turns ran. Only the last can have raised an event that the observer stops at.
    Waited(Stretch),
    /// A step was carried out. Only commands have a report.
    Done(Deed, Option<Report>),
    Refused {
        line: u32,
        reason: Reason,
    },
    Unmet {
        line: u32,
        expected: &'a Fact,
        found: &'a Fact,
    },
    Show,
    End,
}

impl Moment<'_> {
    /// If a line was refused or not met, returns its number and the words that should follow that number.
    pub fn trouble(self) -> Option<(u32, String)> {
        match self {
            Self::Refused { line, reason } => Some((line, format!("is refused: {reason}"))),
            Self::Unmet { line, expected, found } => Some((line, format!("expects {expected}, and finds {found}"))),
            _ => None,
        }
    }
}

/// A step that was carried out, with its parts numbered as the creature has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    AddPart { part: Part, parent: Option<Part>, vital: bool },
    Set(Change),
    Do(Command),
    Rest { turns: u32 },
}

/// Watches a run.
pub trait Observer {
    /// The events at which a wait should stop, so that this observer sees them.
    fn stops(&self) -> Events {
        Events::empty()
    }

    /// The most actions or turns that may pass before this observer is called again. It must be at least 1.
    fn stride(&self) -> u32 {
        u32::MAX
    }

    /// Looks at the stage. An error ends the run.
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()>;
}

/// Plays a scenario, and returns the stage as it was left.
pub fn play(scenario: &Scenario, observer: &mut impl Observer) -> io::Result<Stage> {
    let mut stage = Stage::new(scenario.outline.clone());
    observer.observe(Moment::Start, &stage)?;
    for (line, step) in scenario.steps() {
        let outcome = match step {
            Step::Wait(wait) => {
                stage.wait(wait, observer)?;
                continue;
            }
            Step::Expect(expected) => {
                stage.expect(line, &expected, observer)?;
                continue;
            }
            Step::Show => Ok(Moment::Show),
            Step::AddPart { name, slot, parent, vital } => {
                stage.add_part(name, slot, parent, vital).map_err(|refusal| Reason::new(refusal, None))
            }
            Step::Set(change) => match stage.set(change) {
                Ok(()) => Ok(Moment::Done(Deed::Set(change), None)),
                Err(refusal) => Err(Reason::new(refusal, change.missed_range(&stage.creature, stage.rules()))),
            },
            Step::Do(order) => stage.obey(order.command(|slot| stage.number(slot))),
            Step::Sync { hp, water } => stage.obey(Command::Sync { hp, water }),
        };
        observer.observe(outcome.unwrap_or_else(|reason| Moment::Refused { line, reason }), &stage)?;
    }
    observer.observe(Moment::End, &stage)?;
    Ok(stage)
}

impl Stage {
    pub fn new(outline: Outline) -> Self {
        let creature = Creature::new(outline.rule_set.rules(), outline.seed, outline.anatomy);
        let mut names = Vec::from_iter(outline.anatomy.part_names().iter().map(|&name| Rc::from(name)));
        let mut numbers = Vec::from_iter(creature.body().parts());
        names.resize(Body::MAX_PARTS.into(), Rc::default());
        numbers.resize(Body::MAX_PARTS.into(), NO_PART);
        Self { outline, creature, action: 0, turn: 0, as_expected: true, names, numbers }
    }

    pub fn rules(&self) -> &Rules {
        self.outline.rule_set.rules()
    }

    pub fn get(&self, field: Field) -> i32 {
        self.creature.get(self.rules(), field)
    }

    /// A lower bound on how much of [`Outline::length`] has been played.
    pub fn length(&self) -> u32 {
        self.action.max(self.turn)
    }

    /// The time so far. It is in turns if the scenario passes turns, and otherwise in actions.
    pub fn time(&self) -> u32 {
        if self.outline.pace == TimeUnit::Action { self.action } else { self.turn }
    }

    /// The time so far, in words.
    pub fn elapsed(&self) -> String {
        self.outline.pace.tell(self.turn, self.action)
    }

    /// The name of one of the creature's parts.
    pub fn name(&self, part: Part) -> &Rc<str> {
        &self.names[usize::from(part.0)]
    }

    /// A part's name for people to read, which is cut if it is long.
    pub fn short_name(&self, part: Part) -> String {
        short_name(self.name(part))
    }

    fn number(&self, slot: Slot) -> Part {
        self.numbers[usize::from(slot)]
    }

    fn add_part(
        &mut self,
        name: Rc<str>,
        slot: Slot,
        parent: Option<Slot>,
        vital: bool,
    ) -> Result<Moment<'static>, Refusal> {
        let parent = parent.map(|parent| self.number(parent));
        let added = self.creature.add_part(parent, vital);
        self.numbers[usize::from(slot)] = added.unwrap_or(NO_PART);
        let part = added?;
        self.names[usize::from(part.0)] = name;
        Ok(Moment::Done(Deed::AddPart { part, parent, vital }, None))
    }

    pub fn set(&mut self, change: Change) -> Result<(), Refusal> {
        change.apply(&mut self.creature, self.outline.rule_set.rules())
    }

    pub fn apply(&mut self, command: Command) -> Result<Report, Refusal> {
        self.creature
            .apply(self.outline.rule_set.rules(), command)
            .inspect(|report| self.count(report.actions, report.turns()))
    }

    fn obey(&mut self, command: Command) -> Result<Moment<'static>, Reason> {
        match self.apply(command) {
            Ok(report) => Ok(Moment::Done(Deed::Do(command), Some(report))),
            Err(refusal) => Err(Reason::new(refusal, self.creature.missed_by_command(self.rules(), command))),
        }
    }

    fn count(&mut self, actions: u32, turns: u32) {
        self.action += actions;
        self.turn += turns;
    }

    fn wait(&mut self, Wait { clock, ticks, cost }: Wait, observer: &mut impl Observer) -> io::Result<()> {
        let (start, lives) = (self.turn, self.creature.death().is_none());
        let (stride, stops) = (observer.stride().min(GLANCE / cost), observer.stops());
        loop {
            let most = stride.min(start + ticks - self.turn);
            let Some(stretch) = clock.run(&mut self.creature, self.outline.rule_set.rules(), most, stops) else {
                break;
            };
            self.count(stretch.actions, stretch.turns);
            observer.observe(Moment::Waited(stretch), self)?;
        }
        if clock == Clock::Rest && lives {
            observer.observe(Moment::Done(Deed::Rest { turns: self.turn - start }, None), self)?;
        }
        Ok(())
    }

    fn expect(&mut self, line: u32, expected: &Fact, observer: &mut impl Observer) -> io::Result<()> {
        let found = &expected.found(self);
        if found == expected {
            return Ok(());
        }
        self.as_expected = false;
        observer.observe(Moment::Unmet { line, expected, found }, self)
    }
}

/// This observer ignores everything. Use it when only the end of a run matters.
impl Observer for () {
    fn observe(&mut self, _: Moment, _: &Stage) -> io::Result<()> {
        Ok(())
    }
}

/// A pair of observers watch the same run.
impl<A: Observer, B: Observer> Observer for (&mut A, &mut B) {
    fn stops(&self) -> Events {
        self.0.stops() | self.1.stops()
    }

    fn stride(&self) -> u32 {
        self.0.stride().min(self.1.stride())
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        self.0.observe(moment, stage).and_then(|()| self.1.observe(moment, stage))
    }
}

/// Passes on only the states and the unmet lines. A wait then does not have to stop at each event.
pub struct Quiet<O>(pub O);

impl<O: Observer> Observer for Quiet<O> {
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        match moment {
            Moment::Show | Moment::End | Moment::Unmet { .. } => self.0.observe(moment, stage),
            _ => Ok(()),
        }
    }
}
