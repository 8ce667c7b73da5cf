//! `vitals plan`.

use super::{defaults, input, output::OutputFile, progress::Progress};
use crate::{
    failure::Failure,
    plan::Question,
    player::{Moment, Observer, Stage},
    plot,
    scenario::Overrides,
    words,
};
use qud_vitals_console::terminal::warn;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Plan {
    /// A scenario to play first, or - for standard input; the flags then change the creature that it leaves
    file: Option<PathBuf>,
    /// Also draw the chance of being alive, and of each part being back, over time
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    question: Question,
}

impl Plan {
    pub fn execute(mut self, out: &mut impl Write) -> Result<(), Failure> {
        let file = self.file.as_deref();
        if let Some(word) = file.filter(|file| !file.exists()).and_then(Path::to_str)
            && words::switch(word, "").is_ok()
        {
            return Err(Failure::Input(format!("join `{word}` to its flag with =, as in --amphibious={word}")));
        }
        input::load_rules(&mut self.question.rules, file)?;
        let overrides = Overrides { seed: None, rules: self.question.rules.file_only() };
        let scenario = file.map(|file| input::scenario(file, overrides)).transpose()?;
        let picture = self.plot.as_deref().map(|target| OutputFile::for_plot(target, file)).transpose()?;
        let plan = self.question.plan(scenario.as_ref(), &mut (&mut Warnings, &mut Progress::new()))?;
        let is_set = |field| self.question.creature.sets(field) || plan.stage.outline.fields_set.contains(&field);
        defaults::warn_if_misplaced(plan.stage.rules(), is_set);
        if let Some(picture) = picture {
            picture.write(plot::plan(&plan, plot::Layout::FILE).as_bytes())?;
        }
        Ok(plan.write(out)?)
    }
}

/// Warns of each line of the scenario that is refused or not met, since a plan does not print the story.
struct Warnings;

impl Observer for Warnings {
    fn observe(&mut self, moment: Moment, _: &Stage) -> io::Result<()> {
        if let Some((line, trouble)) = moment.trouble() {
            warn(&format!("line {line} {trouble}"));
        }
        Ok(())
    }
}
