//! Shows how far a slow run has come.

use crate::player::{Moment, Observer, Stage};
use qud_vitals_console::{number::grouped, terminal::ProgressLine};
use std::io;

pub struct Progress {
    line: ProgressLine,
    /// How far the run had come when the line was last updated.
    length: u32,
}

impl Progress {
    /// An update reads the clock, so there is at most one in this many actions.
    const STRIDE: u32 = 10_000;

    pub fn new() -> Self {
        Self { line: ProgressLine::start(), length: 0 }
    }
}

impl Observer for Progress {
    fn observe(&mut self, _: Moment, stage: &Stage) -> io::Result<()> {
        if stage.length().abs_diff(self.length) >= Self::STRIDE {
            self.length = stage.length();
            self.line
                .update(|| format!("Playing: {} of at most {}", grouped(self.length), grouped(stage.outline.length)));
        }
        Ok(())
    }
}
