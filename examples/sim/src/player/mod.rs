//! Plays a scenario to an observer.

pub mod clock;
mod observer;
pub mod refusal;

pub use observer::{CutShort, Deed, Moment, Observer, Quiet};

use crate::{
    scenario::{Fact, Instruction, Outline, Scenario, Slot, Wait, setting::Change, time::TimeUnit},
    words::short_name,
};
use clock::Clock;
use qud_vitals_core::{Body, Command, Creature, Field, MAX_TURNS, Part, Refusal, Report, Rules};
use refusal::Reason;
use std::{io, rc::Rc};

/// The most actions that are played before an observer is called. They take a few hundredths of a second.
const GLANCE: u32 = 250_000;
const _: () = assert!(GLANCE <= MAX_TURNS);

/// A number that no body has, so that the core gives the refusal for a part that was never added.
const NO_PART: Part = Part(u8::MAX);

/// A run in progress.
#[derive(Clone)]
pub struct Stage {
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

/// Plays a scenario, and returns the stage as it was left.
pub fn play(scenario: &Scenario, observer: &mut impl Observer) -> io::Result<Stage> {
    let mut stage = Stage::new(scenario.outline.clone());
    observer.observe(Moment::Start, &stage)?;
    for (line, instruction) in scenario.instructions() {
        let outcome = match instruction {
            Instruction::Wait(wait) => {
                stage.wait(wait, observer)?;
                continue;
            }
            Instruction::Expect(expected) => {
                stage.expect(line, &expected, observer)?;
                continue;
            }
            Instruction::Show => Ok(Moment::Show),
            Instruction::AddPart { name, slot, parent, vital } => {
                stage.add_part(name, slot, parent, vital).map_err(|refusal| Reason::new(refusal, None))
            }
            Instruction::Set(change) => match stage.set(change) {
                Ok(()) => Ok(Moment::Done(Deed::Set(change), None)),
                Err(refusal) => Err(Reason::new(refusal, change.missed_range(&stage.creature, stage.rules()))),
            },
            Instruction::Do(command) => stage.obey(command.numbered(|slot| stage.number(slot))),
            Instruction::Sync { hp, water } => stage.obey(Command::Sync { hp, water }),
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
            let turns = self.turn - start;
            observer.observe(Moment::Done(Deed::Rest { turns, cut_short: self.rest_cut_short() }, None), self)?;
        }
        Ok(())
    }

    /// Why the rest that has just ended left the creature hurt, if it did.
    fn rest_cut_short(&self) -> Option<CutShort> {
        let further = self.creature.forecast(self.rules()).expect("a rule set has passed its check").rest();
        if further.turns > 0 { Some(CutShort::Limit) } else { further.healed.err().map(CutShort::Cannot) }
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
