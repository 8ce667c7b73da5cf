//! What is shown of a run, and the trait for watching it.

use super::{Stage, clock::Stretch, refusal::Reason};
use crate::scenario::{Fact, setting::Change};
use qud_vitals_core::{Command, Events, Never, Part, Report};
use std::io;

/// What has just happened on the stage.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    /// The creature is new.
    Start,
    /// Some turns ran. Only the last can have raised an event that the observer stops at.
    Waited(Stretch),
    /// An instruction was carried out. Only commands have a report.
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

/// An instruction that was carried out, with its parts numbered as the creature has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    AddPart { part: Part, parent: Option<Part>, vital: bool },
    Set(Change),
    Do(Command),
    Rest { turns: u32, cut_short: Option<CutShort> },
}

/// Why a rest ended before the creature had healed.
#[derive(Clone, Copy, PartialEq)]
pub enum CutShort {
    /// It had taken all the turns that its line allows.
    Limit,
    /// The creature cannot rest any longer.
    Cannot(Never),
}

/// Watches a run.
pub trait Observer {
    /// The events at which a wait should stop, so that this observer sees them.
    fn stops(&self) -> Events {
        Events::empty()
    }

    /// The most turns that may pass before this observer is called again. It must be at least 1.
    fn stride(&self) -> u32 {
        u32::MAX
    }

    /// Looks at the stage. An error ends the run.
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()>;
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

/// Passes on only the states, and the lines that are refused or not met. A wait then need not stop at each event.
pub struct Quiet<O>(pub O);

impl<O: Observer> Observer for Quiet<O> {
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        match moment {
            Moment::Show | Moment::End | Moment::Refused { .. } | Moment::Unmet { .. } => self.0.observe(moment, stage),
            _ => Ok(()),
        }
    }
}
