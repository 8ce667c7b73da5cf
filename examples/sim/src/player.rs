//! Plays a scenario to an observer.

use crate::{
    rule_set::RuleSet,
    scenario::{Outline, Scenario, Step},
    setting::Change,
};
use qud_vitals_core::{Command, Creature, Events, Part, Refusal, Report, Rules};
use std::io;

/// A run in progress.
pub struct Stage<'a> {
    pub outline: &'a Outline,
    /// The outline's, unless a plan has put others in their place.
    pub rule_set: &'a RuleSet,
    pub creature: Creature,
    /// The actions run so far.
    pub action: u32,
    /// For each of the creature's parts, its number in the scenario.
    declared: Vec<Part>,
}

/// What has just happened on the stage.
#[derive(Clone, Copy)]
pub enum Moment {
    /// The creature is new.
    Start,
    /// Some actions ran. Only the last can have raised an event that the observer stops at.
    Waited(Report),
    /// A step that takes no time was carried out. Only commands have a report.
    Done(Deed, Option<Report>),
    Refused {
        line: u32,
        reason: Refusal,
    },
    Show,
    End,
}

/// A step that takes no time, with its parts numbered as the creature has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    AddPart { part: Part, parent: Option<Part>, vital: bool },
    Set(Change),
    Do(Command),
}

/// Watches a run.
pub trait Observer {
    /// The events after which a wait should pause for it.
    fn stops(&self) -> Events;

    /// The most actions, at least 1, that may pass before it looks again.
    fn stride(&self) -> u32 {
        u32::MAX
    }

    /// Looks at the stage. An error ends the run.
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()>;
}

/// Plays a scenario, and returns the stage as it was left.
pub fn play<'a>(scenario: &'a Scenario, observer: &mut impl Observer) -> io::Result<Stage<'a>> {
    let mut stage = Stage::new(&scenario.outline, &scenario.outline.rule_set);
    let rules = stage.rules();
    observer.observe(Moment::Start, &stage)?;
    for (line, step) in scenario.steps() {
        let outcome = match step {
            Step::Wait(actions) => {
                stage.wait(actions, observer)?;
                continue;
            }
            Step::Show => Ok(Moment::Show),
            Step::AddPart { part, parent, vital } => stage.add_part(part, parent, vital),
            Step::Set(change) => {
                change.apply(&mut stage.creature, rules).map(|()| Moment::Done(Deed::Set(change), None))
            }
            Step::Do(order) => {
                let command = order.command(|part| stage.number(part));
                stage.creature.apply(rules, command).map(|report| Moment::Done(Deed::Do(command), Some(report)))
            }
        };
        observer.observe(outcome.unwrap_or_else(|reason| Moment::Refused { line, reason }), &stage)?;
    }
    observer.observe(Moment::End, &stage)?;
    Ok(stage)
}

impl<'a> Stage<'a> {
    pub fn new(outline: &'a Outline, rule_set: &'a RuleSet) -> Self {
        let creature = Creature::new(rule_set.rules(), outline.seed, outline.anatomy);
        Self { outline, rule_set, declared: creature.body().parts().collect(), creature, action: 0 }
    }

    pub fn rules(&self) -> &'a Rules {
        self.rule_set.rules()
    }

    /// The name of one of the creature's parts.
    pub fn name(&self, part: Part) -> &'a str {
        &self.outline.part_names[usize::from(self.declared[usize::from(part.0)].0)]
    }

    /// The creature's number for a part of the scenario's. One that was never added gets a number
    /// that no body has, so that the core gives the refusal.
    pub fn number(&self, declared: Part) -> Part {
        Part(self.declared.iter().position(|&part| part == declared).map_or(u8::MAX, |number| number as u8))
    }

    fn add_part(&mut self, declared: Part, parent: Option<Part>, vital: bool) -> Result<Moment, Refusal> {
        let parent = parent.map(|parent| self.number(parent));
        let part = self.creature.add_part(parent, vital)?;
        self.declared.push(declared);
        Ok(Moment::Done(Deed::AddPart { part, parent, vital }, None))
    }

    fn wait(&mut self, actions: u32, observer: &mut impl Observer) -> io::Result<()> {
        let end = self.action + actions;
        while self.action < end && self.creature.death().is_none() {
            let most = observer.stride().min(end - self.action);
            let report = self.creature.advance(self.rules(), most, observer.stops());
            self.action += report.actions;
            observer.observe(Moment::Waited(report), self)?;
        }
        Ok(())
    }
}

/// Watches nothing, for when only the end of a run matters.
impl Observer for () {
    fn stops(&self) -> Events {
        Events::empty()
    }

    fn observe(&mut self, _: Moment, _: &Stage) -> io::Result<()> {
        Ok(())
    }
}

/// Passes on only the states, and so lets each wait run without a pause.
pub struct Quiet<O>(pub O);

impl<O: Observer> Observer for Quiet<O> {
    fn stops(&self) -> Events {
        Events::empty()
    }

    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        match moment {
            Moment::Show | Moment::End => self.0.observe(moment, stage),
            _ => Ok(()),
        }
    }
}
